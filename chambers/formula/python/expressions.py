"""Python for numbers, names, brackets and relations."""

from __future__ import annotations

import ast
from fractions import Fraction

from chambers.formula import tree
from chambers.formula.evaluation.ambiguity import (
    is_counted,
    is_matrix_root,
    is_transposing_prime,
    meaning_of_bars,
)
from chambers.formula.evaluation.binding import ORDERS
from chambers.formula.evaluation.kinds import shape
from chambers.formula.evaluation.names import (
    is_name,
    is_sign,
    is_symbol,
    key_of,
    name_of,
)
from chambers.formula.python import loops
from chambers.formula.python.writer import Unwritable, Writer, fill, writes
from chambers.formula.tree import (
    Chain,
    Dots,
    Fence,
    Group,
    Listing,
    Node,
    Number,
)

CONSTANTS = {"e": "math.e", r"\pi": "math.pi", r"\infty": "math.inf", r"\emptyset": "set()"}
UNARY = {"-": "-_0", "+": "+_0", r"\neg": "not _0", "!": "math.factorial(_0)", r"\#": "len(_0)"}
RELATIONS: dict[str, type[ast.cmpop]] = {
    "=": ast.Eq,
    r"\neq": ast.NotEq,
    r"\in": ast.In,
    r"\notin": ast.NotIn,
    **dict.fromkeys(("<", r"\subsetneq"), ast.Lt),
    **dict.fromkeys((r"\leq", r"\subseteq", r"\subset"), ast.LtE),
    **dict.fromkeys((r"\geq", r"\supseteq", r"\supset"), ast.GtE),
    ">": ast.Gt,
}
CONNECTIVES = {r"\Rightarrow": "not _0 or _1", r"\Leftarrow": "_0 or not _1", r"\Leftrightarrow": "_0 == _1"}
# Each function on numbers, then on arrays.
FUNCTIONS = {
    **{
        name: (f"math.{name}(_0)", f"np.{name}(_0)")
        for name in ["exp", "log", "sqrt", "sin", "cos", "tan", "sinh", "cosh", "tanh", "floor", "ceil"]
    },
    **{f"arc{name}": (f"math.a{name}(_0)", f"np.arc{name}(_0)") for name in ("sin", "cos", "tan")},
    **dict.fromkeys((r"\sigma", "sigmoid"), ("sigmoid(_0)",) * 2),
    **dict.fromkeys(("sign", "sgn"), ("np.sign(_0)",) * 2),
    **dict.fromkeys(("tr", "trace"), ("np.trace(_0)",) * 2),
    **{name: (f"np.{name}(_0)",) * 2 for name in ("diag", "mean", "median", "sum", "max", "min")},
    **{name: (f"np.{name}(_0) + 1",) * 2 for name in ("argmax", "argmin")},
    "logit": ("math.log(_0 / (1 - _0))", "np.log(_0 / (1 - _0))"),
    "absmax": ("np.abs(_0).max()",) * 2,
    "ln": ("math.log(_0)", "np.log(_0)"),
    "abs": ("abs(_0)", "np.abs(_0)"),
    "round": ("round(_0)", "np.round(_0)"),
    "relu": ("max(0, _0)", "np.maximum(0, _0)"),
    "softplus": ("math.log1p(math.exp(_0))", "np.log1p(np.exp(_0))"),
    "erf": ("math.erf(_0)", "np.vectorize(math.erf)(_0)"),
    r"\Phi": ("normal_cdf(_0)",) * 2,
    "logsoftmax": ("np.log(softmax(_0))",) * 2,
    "logsigmoid": ("np.log(sigmoid(_0))",) * 2,
    "logsumexp": ("np.logaddexp.reduce(_0)",) * 2,
    **dict.fromkeys(("sg", "stopgrad"), ("_0",) * 2),
    **dict.fromkeys(("silu", "swish"), ("silu(_0)",) * 2),
    "gelu": ("gelu(_0)",) * 2,
    "softmax": ("softmax(_0)",) * 2,
    "det": ("np.linalg.det(_0)",) * 2,
    "rank": ("np.linalg.matrix_rank(_0)",) * 2,
}
_BARS = {
    "absolute-value": "np.abs(_0)",
    "cardinality": "len(_0)",
    "determinant": "np.linalg.det(_0)",
    "norm": "np.linalg.norm(_0)",
}
_SCALING = (ast.Mult, ast.Div, ast.MatMult)


def entrywise_call(write: Writer, name: str, operand: Node) -> ast.expr:
    return write.form(FUNCTIONS[name][write.rank(operand) > 0], tree.unwrap(operand))


@writes(Number)
def _number(_: Writer, node: Number) -> ast.expr:
    if len(node.digits) > 30 or len(node.digits.lower().partition("e")[2]) > 4 or node.value > 10**300:
        raise Unwritable
    return ast.Constant(
        int(node.value) if node.digits.replace(",", "").isdigit() and not node.percent else float(node.value)
    )


@writes(tree.Symbol, tree.Accent, tree.Prime)
def _name(write: Writer, node: Node) -> ast.expr:
    if (
        is_symbol(node, *CONSTANTS)
        and write.known(name_of(node)) is None
        and name_of(node) not in write.indexed
    ):
        return fill(CONSTANTS[key_of(node)])
    if (
        isinstance(node, tree.Accent)
        and node.accent == "bar"
        and write.rank(node.base) == 1
        and write.rank(node) == 0
    ):
        return write.form("np.mean(_0)", node.base)
    if isinstance(node, tree.Accent) and node.accent == "vec" and write.known(name_of(node.base)) is not None:
        return write(node.base)
    if isinstance(node, tree.Prime) and id(node) in write.seen and is_transposing_prime(write.env, node):
        return write.form("_0.T" if write.rank(node) == 2 else "_0", node.base)
    if is_symbol(node, "0"):
        return ast.Constant(0)
    if not is_name(node) or is_sign(node) or (isinstance(node, tree.Symbol) and node.font == "bb"):
        raise Unwritable
    return write.variable(node)


@writes(Group, tree.Labelled)
def _group(write: Writer, node: Group | tree.Labelled) -> ast.expr:
    return write(node.body)


@writes(tree.Unary)
def _unary(write: Writer, node: tree.Unary) -> ast.expr:
    if node.op not in UNARY:
        raise Unwritable
    code = leftmost = write(node.operand)
    # -a * b says the same as -(a * b), with less to read.
    while node.op == "-" and isinstance(leftmost, ast.BinOp) and isinstance(leftmost.op, _SCALING):
        if not (isinstance(leftmost.left, ast.BinOp) and isinstance(leftmost.left.op, _SCALING)):
            leftmost.left = fill("-_0", leftmost.left)
            return code
        leftmost = leftmost.left
    return fill(UNARY[node.op], code)


@writes(tree.Frac)
def _fraction(write: Writer, node: tree.Frac) -> ast.expr:
    return write.form("_0 / _1", node.top, node.bottom)


@writes(tree.Binomial)
def _binomial(write: Writer, node: tree.Binomial) -> ast.expr:
    return write.form("math.comb(_0, _1)", node.top, node.bottom)


@writes(tree.Root)
def _root(write: Writer, node: tree.Root) -> ast.expr:
    if id(node) in write.seen and is_matrix_root(write.env, node, write.seen.get(id(node.body), "")):
        return write.form("fractional_power(_0, 1 / _1)", node.body, node.degree or Number("2"))
    return (
        write.form("_0 ** (1 / _1)", node.body, node.degree)
        if node.degree
        else entrywise_call(write, "sqrt", node.body)
    )


@writes(Fence)
def _fence(write: Writer, node: Fence) -> ast.expr:
    body = node.body
    if node.kind == "abs" and id(node) in write.seen and isinstance(array := write.seen.get(id(body)), tuple):
        return write.form(_BARS[meaning_of_bars(write.env, node, array)], body)
    if node.kind == "abs":
        is_number = isinstance(write.seen.get(id(body)), Fraction)
        counts = write.reading.means(node, "cardinality") or (
            write.rank(body) and is_counted(write.env, node)
        )
        if write.is_set(body) or (counts and not is_number):
            return write.form("len(_0)", body)
        is_matrix = write.rank(body) == 2 or (write.reading.means(node, "determinant") and not is_number)
        return entrywise_call(write, "det" if is_matrix and not write.rank(node) else "abs", body)
    if node.kind == "angle":
        if not isinstance(body, Listing) or len(body.items) != 2:
            raise Unwritable
        return write.form("np.vdot(_0, _1)", *body.items)
    templates = {"norm": "np.linalg.norm(_0)", "iverson": "int(_0)"}
    return (
        write.form(templates[node.kind], body)
        if node.kind in templates
        else entrywise_call(write, node.kind, body)
    )


def item_of(write: Writer, node: Node) -> ast.expr:
    return ast.Constant(node.text) if isinstance(node, tree.Text) else write(node)


@writes(Listing)
def _listing(write: Writer, node: Listing) -> ast.expr:
    if any(isinstance(item, Dots) for item in node.items):
        items = loops.dotted(write, node.items)
        return fill("set(_0)" if node.brackets == "{}" else "np.array(list(_0))", items)
    parts = [item_of(write, item) for item in node.items]
    if node.brackets == "{}":
        return ast.Set(parts)
    if node.separator == ";" or (node.brackets == "[]" and any(map(write.rank, node.items))):
        stacks = node.separator == ";" and all(write.rank(item) == 2 for item in node.items)
        return fill("np.vstack(_0)" if stacks else "np.hstack(_0)", ast.List(parts))
    return fill("np.array(_0)", ast.List(parts)) if node.brackets and not write.bound else ast.Tuple(parts)


@writes(tree.Matrix)
def _matrix(write: Writer, node: tree.Matrix) -> ast.expr:
    entries = [entry for row in node.rows for entry in row]
    ranks = {len(shape(write.seen.get(id(entry), ""))) for entry in entries}
    if ranks == {2}:
        return fill("np.block(_0)", ast.List([ast.List(list(map(write, row))) for row in node.rows]))
    if 2 in ranks:
        raise Unwritable
    if len(node.rows) == 1 or all(len(row) == 1 for row in node.rows):
        joined = (
            "np.hstack" if write.rank(node) == 1 else "np.column_stack" if len(node.rows) == 1 else "np.array"
        )
        return fill(f"{joined if 1 in ranks else 'np.array'}(_0)", ast.List(list(map(write, entries))))
    return fill("np.array(_0)", ast.List([ast.List(list(map(write, row))) for row in node.rows]))


@writes(tree.Cases)
def _cases(write: Writer, node: tree.Cases) -> ast.expr:
    code: ast.expr = ast.Constant(None)
    for case in reversed(node.cases):
        value = item_of(write, case.value)
        if (
            isinstance(test := case.condition, Chain)
            and test.links[0].op in ORDERS
            and any(map(write.rank, test.operands))
        ):
            if len(test.links) > 1:
                raise Unwritable
            is_last = case is node.cases[-1]
            code = fill("np.where(_0, _1, _2)", write(test), value, fill("np.nan") if is_last else code)
        else:
            code = ast.IfExp(loops.condition(write, test), value, code) if test else value
    return code


@writes(Chain)
def _chain(write: Writer, node: Chain) -> ast.expr:
    first, (link, *_) = node.first, node.links
    if link.op == r"\mapsto":
        return write.function_of(first.items if isinstance(first, Listing) else (first,), link.right)
    if link.op in CONNECTIVES and len(node.links) == 1:
        return write.form(CONNECTIVES[link.op], first, link.right)
    if link.op == r"\in" and isinstance(ends := link.right, tree.Interval):
        signs = ("<=" if bracket in "[]" else "<" for bracket in ends.brackets)
        return write.form("_0 {} _1 {} _2".format(*signs), ends.low, first, ends.high)
    if any(each.op not in RELATIONS for each in node.links):
        raise Unwritable
    operators = [RELATIONS[each.op]() for each in node.links]
    return ast.Compare(item_of(write, first), operators, [item_of(write, each.right) for each in node.links])
