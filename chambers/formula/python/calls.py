"""Python for functions applied to their arguments."""

from __future__ import annotations

import ast
from functools import reduce

from chambers.formula import tree
from chambers.formula.evaluation.ambiguity import is_namesake
from chambers.formula.evaluation.binding import Binding, Index, binding_of, loose_indices
from chambers.formula.evaluation.calls import INVERSES, is_multiplication
from chambers.formula.evaluation.kinds import Scalar
from chambers.formula.evaluation.library import COSINES, STATISTICS, library_name
from chambers.formula.evaluation.names import (
    as_list,
    conditions_first,
    has_idle_inputs,
    is_indicator,
    is_name,
    is_symbol,
    key_of,
    mentioned,
    name_of,
    root_name,
    slots,
)
from chambers.formula.evaluation.tables import places_in
from chambers.formula.python import loops
from chambers.formula.python.expressions import FUNCTIONS, entrywise_call, item_of
from chambers.formula.python.naming import identifier
from chambers.formula.python.scripts import entry_of
from chambers.formula.python.writer import Unwritable, Writer, fill, writes
from chambers.formula.shapes import factors, number_in, product_of
from chambers.formula.tree import (
    Binary,
    Call,
    Chain,
    Dots,
    Listing,
    Node,
    Number,
    Sub,
    Sup,
)

_SPREADS = {("var", 1): "np.var(_0)", ("cov", 2): "np.cov(_0, _1, bias=True)[0, 1]"}
_SLOPES = {
    r"\sigma": "sigmoid(_0) * (1 - sigmoid(_1))",
    "tanh": "1 - np.tanh(_0) ** 2",
    "relu": "1 * (_0 > 0)",
}


def _is_condition(node: Node) -> bool:
    return isinstance(node, Chain) or (isinstance(node, Binary) and node.op in (r"\land", r"\lor"))


def _standard(write: Writer, node: Call) -> ast.expr | None:
    function, arguments, name = node.function, node.args, library_name(root_name(node.function))
    is_given = write.known(name_of(function)) is not None or key_of(function) in write.env.functions()
    if (is_given and getattr(function, "font", "") not in ("bb", "cal")) or is_namesake(write.env, function):
        return None
    if (is_indicator(function) or is_symbol(function, r"\delta")) and _is_condition(arguments[0]):
        return write.form("1 * _0" if write.rank(arguments[0]) else "int(_0)", arguments[0])
    if name == "log" and isinstance(function, Sub):
        if key_of(function.index) in ("2", "10"):
            return write.form(f"np.log{key_of(function.index)}(_0)", arguments[0])
        return write.form("math.log(_0, _1)", arguments[0], function.index)
    if isinstance(function, Sup) and number_in(function.script) == -1 and INVERSES.get(name) in FUNCTIONS:
        return entrywise_call(write, INVERSES[name], arguments[0])
    if isinstance(function, Sup) and isinstance(function.script, Number) and name in FUNCTIONS:
        return fill("_0 ** _1", entrywise_call(write, name, arguments[0]), write(function.script))
    if (
        isinstance(function, tree.Prime)
        and function.count == 1
        and name in _SLOPES
        and id(node) in write.seen
    ):
        return write.form(_SLOPES[name], arguments[0], arguments[0])
    is_vector = [write.rank(each) == 1 for each in arguments]
    if key_of(function) in ("KL", "D_{KL}") and is_vector == [True, True] and id(node) in write.seen:
        return write.form("kl(_0, _1)", *arguments)
    if not isinstance(function, tree.Symbol):
        return None
    if name in ("cos", *COSINES) and len(arguments) == 2:
        return write.form("cosine(_0, _1)", *arguments)
    if (name, len(arguments)) in _SPREADS and id(node) in write.seen and not write.env.tables:
        return write.form(_SPREADS[name, len(arguments)], *arguments)
    if key_of(function) == "N" and len(arguments) == 3 and id(node) in write.seen:
        scales = [each for each in factors(arguments[2]) if key_of(each) != "I" or write.known("I")]
        variance = (
            arguments[2]
            if len(scales) == len(factors(arguments[2]))
            else product_of(tuple(scales) or (Number("1"),))
        )
        return write.form("normal_pdf(_0, _1, _2)", *arguments[:2], variance)
    if name == "leakyrelu" and len(arguments) < 3:
        slope = write(arguments[1]) if arguments[1:] else write.variable(function, "slope")
        return fill("leaky_relu(_0, _1)", write(arguments[0]), slope)
    if name == r"\Gamma" and id(node) in write.seen:
        return write.form("math.gamma(_0)", *arguments)
    if name == "pow" and len(arguments) == 2:
        return write.form("_0 ** _1", *arguments)
    if name == "concat":
        return fill("np.hstack(_0)", ast.List(_arguments(write, arguments)))
    if name == "softmax" and len(arguments) == 1 and isinstance(write.seen.get(id(arguments[0])), Scalar):
        # Written on one entry, it is shared among all the values of that entry's index.
        if len(indices := loose_indices(arguments[0], lambda _: None)) != 1 or write.from_zero:
            raise Unwritable
        scores = loops.over(write, Binding([Index(indices[0])]), arguments[0])
        listed = ast.ListComp(scores.elt, scores.generators)
        return fill("softmax(np.array(_0))[_1 - 1]", listed, write(indices[0]))
    if name in FUNCTIONS and (binding := binding_of(node, write.known)).indices:
        entries = loops.over(write, binding, arguments[0])
        return fill(FUNCTIONS[name][1], ast.ListComp(entries.elt, entries.generators))
    if name in ("max", "min") and len(arguments) == 1 and write.is_set(arguments[0]):
        return write.form(f"{name}(_0)", arguments[0])
    if name in STATISTICS and name in FUNCTIONS:
        items = as_list(arguments[0]) if len(arguments) == 1 else Listing(arguments, "()")
        return entrywise_call(write, name, items)
    if name in ("max", "min") and len(arguments) > 1:
        if any(isinstance(each, Dots) for each in arguments):
            return fill(f"{name}(_0)", loops.dotted(write, arguments))
        if any(map(write.rank, arguments)):
            return reduce(lambda a, b: fill(f"np.{name}imum(_0, _1)", a, b), map(write, arguments))
        return ast.Call(ast.Name(name), list(map(write, arguments)), [])
    if name in ("clip", "clamp") and len(arguments) == 3:
        return write.form("np.clip(_0, _1, _2)", *arguments)
    if name == "diag" and write.rank(arguments[0]) == write.rank(node) == 2 and id(node) in write.seen:
        return write.form("np.diag(np.diag(_0))", arguments[0])
    return entrywise_call(write, name, arguments[0]) if name in FUNCTIONS and len(arguments) == 1 else None


def _arguments(write: Writer, nodes: tuple[Node, ...]) -> list[ast.expr]:
    if any(isinstance(each, Dots) for each in nodes):
        return [ast.Starred(loops.dotted(write, nodes))]
    whole = [each.items[0] if isinstance(each, Listing) and len(each.items) == 1 else each for each in nodes]
    return [item_of(write, each) for each in whole if not is_symbol(each, r"\cdot")]


@writes(Call)
def _call(write: Writer, node: Call) -> ast.expr:
    if node.args and (standard := _standard(write, node)):
        if isinstance(standard, ast.Call):
            write.tied(standard.func, node.function)
        return standard
    function = node.function
    if isinstance(write.seen.get(id(function)), Scalar) and has_idle_inputs(function, node.args, write.known):
        return write(function)
    if name_of(function) in write.bound and is_multiplication(node, write.seen.get(id(function))):
        return write.form("_0 * _1", function, node.args[0])
    if write.is_array(function) and write.rank(function) == 2 and write.rank(node.args[0]) == 1:
        return write.form("_0 @ _1", function, node.args[0])
    if isinstance(function, Sub) and write.is_array(function.base):
        return entry_of(write, node, function.base, slots(function.index) + node.args)
    if (
        isinstance(function, Sup)
        and isinstance(function.base, Sub)
        and write.is_array(table := Sup(function.base.base, function.script))
    ):
        return entry_of(write, node, table, slots(function.base.index) + node.args)
    if write.is_array(function):
        return entry_of(
            write, node, function, conditions_first(node, places_in(write.env, function, node.args))
        )
    if isinstance(function, tree.Symbol) and function.font == "bb":
        callee: ast.expr = write.variable(function, identifier(function))
    else:
        is_labelled = isinstance(function, Sub) and function.index in node.args  # as in `p_x(x)`
        callee = (
            write.tied(write.variable(function), function)
            if is_name(function) and (is_labelled or not mentioned(function) & write.bound)
            else write(function)
        )
    cut = node.separators.index("|") + 1 if "|" in node.separators else len(node.args)
    inputs, given = _arguments(write, node.args[:cut]), _arguments(write, node.args[cut:])
    condition = given[0] if len(given) == 1 and not isinstance(given[0], ast.Starred) else ast.Tuple(given)
    return ast.Call(callee, inputs, [ast.keyword("given", condition)] * bool(given))
