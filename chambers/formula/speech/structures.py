"""How brackets, calls, operators and statements are said."""

from chambers.formula import tree as t
from chambers.formula.meanings import Reading
from chambers.formula.reading.names import SUCH_THAT
from chambers.formula.shapes import PARAMETERS, factors, head, is_word, listed, name_of, number_in, subscript
from chambers.formula.speech import spoken as s
from chambers.formula.speech.phrases import (
    Phrase,
    Piece,
    binding,
    by_meaning,
    closed,
    fill,
    is_short,
    limits_of,
    phrase,
    series,
)
from chambers.formula.vocabulary import OPTIMISERS, words

_COVARIANCES = words(r"I \Sigma \Lambda A C K S")


@phrase(t.Group)
def group(reading: Reading, node: t.Group) -> Phrase:
    if reading.means(node, "index-range"):
        return ["the whole numbers from 1 to", node.body]
    if reading.means(node, "indicator"):
        return ["the indicator of", node.body, ","]
    plain = isinstance(node.body, t.Chain) or (is_short(node.body) and head(node.body))
    return [node.body] if plain else ["the quantity", node.body, ","]


@phrase(t.Listing)
def listing(reading: Reading, node: t.Listing) -> Phrase:
    if not node.items:
        return ["the empty set" if node.brackets == "{}" else "the empty list"]
    if node.brackets == "{}" and len(node.items) == 1 and isinstance(node.items[0], t.Chain | t.SetBuilder):
        return node.items
    if reading.means(node, "interval"):
        return ["the interval from", *series(node.items, "to")]
    if reading.means(node, "concatenation"):
        return [*series(node.items), "joined end to end", ","]
    opening = {
        "{}": "the set of",
        "[]": "the vector",
        "()": "the pair" if len(node.items) == 2 else "the list",
    }
    return [opening.get(node.brackets), *series(node.items, "and" * (node.brackets in ("{}", "")))]


@phrase(t.Interval)
def interval(_: Reading, node: t.Interval) -> Phrase:
    return fill(s.INTERVALS[node.brackets], node.low, node.high)


@phrase(t.SetBuilder)
def set_builder(_: Reading, node: t.SetBuilder) -> Phrase:
    if isinstance(pair := node.element, t.Listing) and pair.brackets == "()":
        kind = "pairs" if len(pair.items) == 2 else "lists"
        return ["the set of all", kind, *series(pair.items, ""), "such that", node.condition, ","]
    return ["the set of all", *binding(node.element), "such that", node.condition, ","]


@phrase(t.Fence)
def fence(reading: Reading, node: t.Fence) -> Phrase:
    if reading.means(node, "index-range"):
        return ["the whole numbers from", *series(listed(node.body), "to")]
    opening = by_meaning(reading, node, s.FUNCTIONS, "the norm of" if node.kind == "norm" else "")
    return [opening, *series(listed(node.body)), None if is_short(node.body) else ","]


def _is_over_draws(reading: Reading, node: t.Call) -> bool:
    return reading.means(node, "probability") and isinstance(subscript(node.function), t.Chain)


@phrase(t.Call)
def call(reading: Reading, node: t.Call) -> Phrase:
    function, index = node.function, subscript(node.function)
    opening: list[Piece] = [function, "of"]
    if not node.args:
        return [function]
    if reading.means(node, "kl-divergence") and len(node.args) == 2:
        return ["the KL divergence of", node.args[0], "from", node.args[1], ","]
    if reading.means(function, "mutual-information") and node.separators in ((";",), (",",)):
        return ["the mutual information between", node.args[0], "and", *closed(node.args[1])]
    normal = reading.means(function, "normal-distribution") or reading.means(node, "normal-distribution")
    if normal and len(node.args) in (2, 3):
        square = any(name_of(each) in _COVARIANCES for each in t.walk(node.args[-1]))
        spread = "covariance" if square else "variance"
        kind = ["density at", node.args[0], ","] if len(node.args) == 3 else ["distribution"]
        return ["the normal", *kind, "with mean", node.args[-2], f"and {spread}", node.args[-1], ","]
    if isinstance(function, t.Symbol):
        name = s.NAMES.get(function.name) or by_meaning(reading, function, s.FUNCTIONS, "")
        name = name or by_meaning(reading, node, s.FUNCTIONS, "")
        opening = (
            [name]
            if name and not (reading.means(node, "probability") and function.name not in ("P", "Pr"))
            else opening
        )
    elif index is not None and reading.means(node, "variance"):
        opening = ["the variance, over", *binding(index), ", of"]
    elif index is not None and (name_of(function) == "Pr" or _is_over_draws(reading, node)):
        opening = ["the probability", ",", *limits_of(index, None), ",", "of"]
    if reading.means(node, "subscript-index", "slice", "row-column-slice"):
        opening = [function, None if reading.means(node, "slice") else "at"]
    if len(node.args) == 1 and isinstance(node.args[0], t.Binary) and node.args[0].op in ("+", "-"):
        opening.append("the quantity")
    # In L(θ; x) the parameters come first.
    separators = s.SEPARATORS | ({";": "for"} if node.args and name_of(node.args[0]) in PARAMETERS else {})
    pieces = list(opening)
    start = 0
    for at, separator in enumerate([*node.separators, ""], 1):
        if separator != ",":
            pieces += [*series(node.args[start:at]), separators.get(separator)]
            start = at
    return [*pieces, None if all(map(is_short, node.args)) else ","]


@phrase(t.Product)
def product(_: Reading, node: t.Product) -> Phrase:
    pieces: list[Piece] = [node.factors[0]]
    # With no commas, 1 ... n is a range.
    multiplies = "times" * (not isinstance(node.factors[0], t.Number))
    for before, factor in zip(node.factors, node.factors[1:], strict=False):
        if t.Dots() in (before, factor):
            pieces += ["up to", factor] if before == t.Dots() else [multiplies, ",", factor]
            continue
        quick = isinstance(before, t.Number | t.Symbol) and head(factor) and not is_word(before)
        differential = name_of(before) == "d" and isinstance(factor, t.Call)
        operator = name_of(before) == r"\nabla" or (head(before) == t.Symbol("T", "cal") and not quick)
        pieces += ["of" if operator else None if quick or differential else "times", factor]
    return pieces


@phrase(t.Binary)
def binary(reading: Reading, node: t.Binary) -> Phrase:
    if node.op == "/" and number_in(node.left) in (1, -1) and node.right == t.Number("2"):
        return ["minus" * (number_in(node.left) == -1), "one half"]
    if node.op == "/" and number_in(node.left) is not None and isinstance(node.right, t.Number):
        return [node.left, "over", node.right]
    # Without a pause, what is added after a sum would sound like part of its term.
    last = node.left.right if isinstance(node.left, t.Binary) else node.left
    pause = "," if isinstance(factors(last)[-1], t.BigOp) else None
    return [node.left, pause, by_meaning(reading, node, s.PRODUCTS, s.OPERATORS[node.op]), node.right]


@phrase(t.Unary)
def unary(_: Reading, node: t.Unary) -> Phrase:
    return [node.operand, "factorial"] if node.op == "!" else [s.OPERATORS[node.op], node.operand]


@phrase(t.Frac)
def fraction(_: Reading, node: t.Frac) -> Phrase:
    if node.top == t.Number("1"):
        if named := s.FRACTIONS.get(str(number_in(node.bottom))):
            return [named]
        return ["one over", *closed(node.bottom)]
    if is_short(node.top):
        return [node.top, "over", *closed(node.bottom)]
    return ["the fraction", node.top, ",", "all over", node.bottom, ","]


@phrase(t.Binomial)
def binomial(_: Reading, node: t.Binomial) -> Phrase:
    return [*closed(node.top), "choose", *closed(node.bottom)]


@phrase(t.Root)
def root(_: Reading, node: t.Root) -> Phrase:
    if node.degree not in (None, t.Number("3")):
        return ["root number", node.degree, "of", *closed(node.body)]
    return [f"the {'cube' if node.degree else 'square'} root of", *closed(node.body)]


@phrase(t.BigOp)
def big_operator(_: Reading, node: t.BigOp) -> Phrase:
    name = s.BIG_OPERATORS.get(node.op, f"the {node.op.removeprefix('big')}")
    limits: list[Piece] = (
        ["as", node.below] if node.op.startswith("lim") and node.below else limits_of(node.below, node.above)
    )
    pause = "," if limits else None
    return [name, pause, *limits, pause, "of", *closed(node.body)]


@phrase(t.Integral)
def integral(_: Reading, node: t.Integral) -> Phrase:
    below, above = node.below, node.above
    limits: list[Piece] = ["from", below, "to", above] if below and above else limits_of(below, above)
    variables: list[Piece] = [",", "with respect to", *series(node.variables)] if node.variables else []
    return ["the integral", *limits, "of" * (node.body != t.Blank()), node.body, *variables, ","]


@phrase(t.Expectation)
def expectation(_: Reading, node: t.Expectation) -> Phrase:
    name = "the estimated expectation" if isinstance(node.symbol, t.Accent) else "the expectation"
    over: list[Piece] = [",", *limits_of(node.below, None), ","] if node.below else []
    return [name, *over, "of", *closed(t.unwrap(node.body))]


@phrase(t.Derivative)
def derivative(_: Reading, node: t.Derivative) -> Phrase:
    order = {1: "", 2: "second ", 3: "third "}.get(len(node.variables), "higher ")
    name = f"the {order}{'partial ' * node.partial}derivative"
    body: list[Piece] = [] if isinstance(node.body, t.Blank) else ["of", *closed(node.body)]
    return [name, *body, "with respect to", *series(dict.fromkeys(node.variables)), ","]


@phrase(t.Gradient)
def gradient(reading: Reading, node: t.Gradient) -> Phrase:
    names = {"hessian": "the Hessian", "jacobian": "the Jacobian", "divergence": "the Laplacian"}
    name = by_meaning(reading, node, names, "the gradient")
    variable: list[Piece] = [",", "with respect to", node.variable, ","] if node.variable else []
    return [name, *variable, "of", node.body]


@phrase(t.EvaluatedAt)
def evaluated(_: Reading, node: t.EvaluatedAt) -> Phrase:
    place: list[Piece] = (
        ["from", node.below, "to", node.above]
        if node.above
        else ["where" if isinstance(node.below, t.Chain) else "at", node.below]
    )
    return [node.body, ",", "worked out", *place, ","]


@phrase(t.Matrix)
def matrix(_: Reading, node: t.Matrix) -> Phrase:
    if all(len(row) == 1 for row in node.rows):
        return ["the column", *series((row[0] for row in node.rows), ""), ","]
    if len(node.rows) == 1:
        return ["the row", *series(node.rows[0], ""), ","]
    return ["the matrix with rows", *(piece for row in node.rows for piece in (*series(row, ""), ";"))]


@phrase(t.Cases)
def cases(_: Reading, node: t.Cases) -> Phrase:
    return [piece for case in node.cases for piece in (case, ";")]


@phrase(t.Case)
def case(_: Reading, node: t.Case) -> Phrase:
    if node.condition is None:
        return [node.value, None if isinstance(node.value, t.Chain) else "otherwise"]
    heading = isinstance(node.value, t.Text) and node.value.text.lower() in SUCH_THAT
    heading |= name_of(node.value) in OPTIMISERS
    return [node.value, None if heading else "if", node.condition]


@phrase(t.Labelled)
def labelled(_: Reading, node: t.Labelled) -> Phrase:
    return [node.body]


@phrase(t.Link)
def link(reading: Reading, node: t.Link) -> Phrase:
    if node.op == r"\to" and not reading.meanings(node):
        return ["to", node.right]
    if node.op == r"\in" and isinstance(node.right, t.Call) and reading.means(node.right.function, "big-o"):
        return ["is of", node.right]
    sign = by_meaning(reading, node, s.LINKS.get(node.op, {}), s.RELATIONS[node.op])
    if reading.means(node, "positive-definite") and (
        number_in(node.right) == 0 or name_of(node.right) == "0"
    ):
        return [
            f"is {'positive' if 'succ' in node.op else 'negative'} {'semi-' * node.op.endswith('eq')}definite"
        ]
    return [sign, node.right]


@phrase(t.Chain)
def chain(reading: Reading, node: t.Chain) -> Phrase:
    if len(node.links) == 2 and node.links[0].op == ":" and reading.means(node.links[1], "function-type"):
        return [node.first, "is a function from", node.links[0].right, node.links[1]]
    pieces: list[Piece] = [node.first, node.links[0]]
    for before, each in zip(node.links, node.links[1:], strict=False):
        if each.right == t.Dots() and each is not node.links[-1]:
            pieces += [",", "and so on"]
        else:
            pieces += [each] if before.op == ":" else [",", "which", each]
    return pieces


@phrase(t.Quantifier)
def quantifier(_: Reading, node: t.Quantifier) -> Phrase:
    joiner = None if node.body is None else "," if node.kind == "forall" else "such that"
    return [s.QUANTIFIERS[node.kind], *binding(node.binding), joiner, node.body]


@phrase(t.Statements)
def statements(_: Reading, node: t.Statements) -> Phrase:
    pieces: list[Piece] = [node.items[0]]
    for before, item in zip(node.items, node.items[1:], strict=False):
        joins = isinstance(item, t.Text | t.Quantifier)
        pause = None if isinstance(before, t.Text) or (joins and head(before)) else "," if joins else ";"
        remark = isinstance(before, t.Text) and before.text.startswith(("is ", "are "))
        pieces += [";" if remark else pause, item]
    return pieces
