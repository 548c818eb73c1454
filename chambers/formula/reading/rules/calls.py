"""Function application, and the choice between `f(x)` and `a(b + c)`."""

from chambers.formula import tree as t
from chambers.formula import vocabulary as v
from chambers.formula.printer import key
from chambers.formula.reading import names
from chambers.formula.reading.items import Item
from chambers.formula.reading.nesting import PREFIXES, SCRIPTS, base_before, has_relation
from chambers.formula.reading.pratt import Context, Parser, applies
from chambers.formula.reading.rules.enclosures import content, pieces
from chambers.formula.shapes import PARAMETERS, head, is_transpose, is_word, layers, number_in

_SEPARATORS = {",": ",", ";": ";", r"\mid": "|", r"\|": "||"}
_FUNCTIONS = v.words(r"f g h F \sigma \phi \psi \Phi \Psi \Gamma \ell L J O o \Theta \Omega \delta u")
_COUNTERS = v.words("i j k l m n t")
_WEIGHTS = v.words(r"\alpha \beta \gamma \lambda \eta w")
_SURELY_FUNCTIONS = v.words(r"f \Phi \Gamma O")


def survey(context: Context, items: list[Item]) -> None:
    """Note which letters are plainly called somewhere in the formula, which stand alone and which count."""
    for at, item in enumerate(items):
        for part in item.parts:
            if item.tag != "_":
                survey(context, part)
        if item.tag == "_" and (owner := base_before(items, at)) and owner.tag in v.BIG_OPERATORS:
            context.counters |= {each.text for each in item.parts[0][:1]} & _COUNTERS
        if item.text == "()" and at + 1 < len(items) and items[at + 1].text == "()":
            inside = content(item)
            if [each.tag for each in inside] in (["name", "*", "name"], ["name", r"\circ", "name"]):
                context.called |= {(each.text, each.font, False) for each in inside[::2]}
        if item.tag == "name":
            end = at + 1
            while end < len(items) and items[end].tag in SCRIPTS:
                end += 1
            signature = item.text, item.font, any(each.tag == "_" for each in items[at + 1 : end])
            if end == len(items) or items[end].text != "()":
                context.uncalled.add(signature)
            elif _is_simple(content(items[end])):
                context.called.add(signature)


def _is_simple(items: list[Item]) -> bool:
    """One name, number or call: nobody would put brackets round it only to multiply."""
    bases = [item for item in items if item.tag not in SCRIPTS]
    if len(bases) == 2 and bases[1].text == "()":
        bases.pop()
    return len(bases) == 1 and (bases[0].tag in ("name", "number", "text", r"\cdot", *v.ACCENTS))


def _mentions_alone(items: list[Item], name: str) -> bool:
    return any(
        item.text == name and not any(each.text == "()" for each in items[at + 1 : at + 3])
        for at, item in enumerate(items)
    )


def _is_call(context: Context, node: t.Node, symbol: t.Symbol, bracket: Item) -> bool:
    items = content(bracket)
    tags = {item.tag for item in items}
    keys = {key(layer) for layer in layers(node)}
    if key(node) in context.functions or symbol.name in v.BARE_FUNCTIONS | v.OPTIMISERS:
        return True
    if (
        isinstance(node, t.Sup)
        and is_transpose(node.script)
        and not (is_word(symbol) or tags & {",", r"\mid"})
    ):
        return False
    indicates = symbol.name == "1" and (bracket.text != "()" or bool(tags & {"text", "words"}))
    if symbol.name in _WEIGHTS and bracket.text == "[]" and has_relation(items):
        return False
    worded = bool(items) and len(items[0].text) > 2 and items[0].font == "rm"
    event = symbol.name in ("P", "p") and (worded or bool(tags & {r"\land", r"\lor", r"\neg"}))
    event |= bracket.text == "()" and bool(tags & v.SET_SIGNS)  # Nothing multiplies a set.
    if has_relation(items) or r"\mid" in tags or symbol.font == "bb" or indicates or event:
        return symbol.name not in ("R", "0") or bracket.text == "()"
    if keys & context.variables or key(node) in context.counters:
        return "," in tags and bracket.text == "()" and not tags <= {"number", ",", "-"}
    if is_word(symbol):
        return symbol.name not in names.QUANTITIES or _is_simple(items) or "," in tags
    if bracket.text != "()":
        return _takes_other_brackets(symbol, bracket.text, items)
    matrix = symbol.name == "W" or (symbol.font == "bold" and symbol.name.isupper() and len(items) > 1)
    if matrix and isinstance(node, t.Sup) and "," not in tags:
        return False
    if tags & _SEPARATORS.keys() or keys & context.functions or _is_simple(items) or not items:
        return True
    return _takes_expression(context, node, symbol, items)


def _takes_other_brackets(symbol: t.Symbol, brackets: str, items: list[Item]) -> bool:
    """These mostly group, but for an operator, as in `P[A]`, or an entry, as in `x[j]`."""
    tags = {item.tag for item in items}
    if symbol.name == "U" and symbol.font != "cal" and ";" in tags:
        return "number" in tags or items[0].text == "a"  # the ends of a range, or else stacked vectors
    if symbol.font in ("cal", "rm") or symbol.name in ("P", "H", "D", "U", "L", r"\Pi"):
        return True
    if r"\|" in tags:
        return symbol.name == "d" or (symbol.name.isupper() and symbol.name != "W")
    tags -= {"brackets"} if all(item.text == "[]" for item in items if item.tag == "brackets") else set()
    if symbol.name == r"\pi":
        return False
    position = 0 < len(items) < 6 and tags <= {"name", "number", "+", "-", ",", ":"}
    return brackets == "[]" and position and [item.text or item.tag for item in items[:2]] != ["1", "-"]


def _takes_expression(context: Context, node: t.Node, symbol: t.Symbol, items: list[Item]) -> bool:
    """Whether a letter before a bracketed calculation is a function, going by habit and by its other uses."""
    subscripts = [layer.index for layer in layers(node) if isinstance(layer, t.Sub)]
    if symbol.font == "cal" or any((found := head(each)) and found.name in PARAMETERS for each in subscripts):
        return True
    signature = symbol.name, symbol.font, bool(subscripts)
    if signature in context.called:
        return True
    if _mentions_alone(items, symbol.name) and not subscripts:
        return False
    if symbol.name in _SURELY_FUNCTIONS:
        return True
    power = number_in(node.script) if isinstance(node, t.Sup) else None
    if signature in context.uncalled or (power or 0) > 0:
        return False
    spelt = [item.text or item.tag for item in items]
    if spelt[:2] == ["1", "-"]:
        return False
    timed = len(spelt) == 3 and spelt[0] == "t" and symbol.name not in v.GREEK
    layered = isinstance(node, t.Sub) and symbol.name in ("H", "G", "D") and items[0].tag == "brackets"
    plain = symbol.font != "bold" and not (subscripts and symbol.name in (r"\sigma", "u", "o", r"\delta"))
    pools = symbol.name == r"\rho" and items[0].tag in v.BIG_OPERATORS
    return timed or layered or pools or (symbol.name in _FUNCTIONS and plain)


@applies
def call(parser: Parser, node: t.Node) -> t.Node | None:
    bracket = parser.peek()
    if bracket.tag != "brackets" or bracket.text not in ("()", "[]", "{}"):
        return None
    symbol = head(node)
    if symbol:
        if not (_is_placed_as_call(parser, node) or _is_call(parser.context, node, symbol, bracket)):
            return None
    elif bracket.text != "()" or not (isinstance(node, t.Text | t.Unknown) or _is_function(node, bracket)):
        return None
    items = content(parser.take())
    tags = set(_SEPARATORS) if bracket.text != "{}" or not any(each.tag == ":" for each in items) else set()
    if any(each.tag in v.QUANTIFIERS for each in items):
        tags = set()
    if symbol and bracket.text == "{}" and symbol.name in v.OPTIMISERS and _builds_set(items):
        return t.Call(node, (parser.read([bracket]),), (), "", span=parser.span(node))
    separators = tuple(_SEPARATORS[item.tag] for item in items if item.tag in tags)
    # `rand()` takes nothing, but after a letter the input is only missing.
    missing = () if symbol and is_word(symbol) else (t.Blank(span=parser.span(node)),)
    return t.Call(
        node, pieces(parser, items, *tags) or missing, separators, bracket.text, span=parser.span(node)
    )


def _is_placed_as_call(parser: Parser, node: t.Node) -> bool:
    r"""`p(x) = ...` and `x \sim p(x)` are calls even when the letter has a value of its own."""
    if parser.peek().text != "()":
        return False
    before = next(
        (item for item in reversed(parser.items[: parser.at]) if item.last <= node.span.first), None
    )
    if before is not None:
        return before.tag == r"\sim"
    return parser.peek(1).tag in ("=", ":=") and [item.tag for item in content(parser.peek())] == ["name"]


def _builds_set(items: list[Item]) -> bool:
    return any(item.tag in (":", r"\mid") for item in items)


def _is_function(node: t.Node, bracket: Item) -> bool:
    r"""As in `(f \circ g)(x)` and `(f * g)(t)`."""
    while isinstance(node, t.Sup | t.Prime):
        node = node.base
    inside = t.unwrap(node)
    if not (isinstance(node, t.Group) and isinstance(inside, t.Binary)):
        return False
    items = content(bracket)
    plain = _is_simple(items) or any(item.tag == "," for item in items)
    return inside.op in (r"\circ", "*") and plain


@applies
def bare_call(parser: Parser, node: t.Node) -> t.Node | None:
    r"""`\log 2\pi` takes both factors, but `\log p(x) R` and `\sin x \cos x` stop after one."""
    symbol = head(node)
    if not symbol or symbol.name not in v.BARE_FUNCTIONS or key(node) in parser.context.variables:
        return None
    if not (parser.at_operand() or (parser.peek().tag == "-" and symbol.name == "exp")):
        return _raised_exp(parser, node)

    def stop(last: t.Node) -> bool:
        after = parser.peek()
        operator = after.tag in PREFIXES or after.text in v.BARE_FUNCTIONS | v.OPTIMISERS
        apart = after.spaced or after.tag == "brackets" or parser.peek(1).text == "()"
        return (
            operator
            or (apart and not isinstance(last, t.Number))
            or isinstance(last, t.Call | t.Frac | t.Fence)
        )

    argument = parser.product(stop)
    if argument == t.Number("1") and parser.peek().tag == "/":
        parser.take()
        argument = t.Binary("/", argument, parser.expression(v.MULTIPLY), span=parser.span(argument))
    return t.Call(node, (argument,), (), "", span=parser.span(node))


def _raised_exp(parser: Parser, node: t.Node) -> t.Node | None:
    r"""`\exp^{x}` is a common slip for `e^x`, but `\exp^{-1}` is the inverse function."""
    if not (isinstance(node, t.Sup) and isinstance(node.base, t.Symbol) and node.base.name == "exp"):
        return None
    if number_in(node.script) is not None:
        return None
    return t.Call(node.base, (node.script,), (), "()", span=parser.span(node))
