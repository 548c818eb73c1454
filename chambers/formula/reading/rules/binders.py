"""Operators that bind a letter: sums, optimisers, expectations, integrals, gradients and quantifiers."""

from collections.abc import Iterator
from dataclasses import replace

from chambers.formula import tree as t
from chambers.formula import vocabulary as v
from chambers.formula.reach import bound_by
from chambers.formula.reading import names
from chambers.formula.reading.items import Item
from chambers.formula.reading.nesting import BREAKS, RELATIONS, SCRIPTS, ends_operand, has_relation
from chambers.formula.reading.pratt import APPLIES, END, STARTS, Parser, starts
from chambers.formula.reading.rules import atoms
from chambers.formula.shapes import head, is_transpose, layers, name_of

_LOOK_AHEAD = 200
_LETTER_OPERATORS = {r"\Sigma": "sum", r"\Pi": "prod"}


def _is_prime(item: Item) -> bool:
    return item.tag == "^" and [each.tag for each in item.parts[0]] == ["'"]


def _free_names(items: list[Item]) -> set[str]:
    """The letters in these items, but for those that an operator among them binds afresh."""
    found: set[str] = set()
    rebound: set[str] = set()
    for at, item in enumerate(items):
        if item.tag == "name":
            primed = any(each.tag == "'" or _is_prime(each) for each in items[at + 1 : at + 2])
            found.add(item.text + "'" * primed)
        inside = {name for part in item.parts for name in _free_names(part)}
        owner = next((each for each in items[max(at - 2, 0) : at][::-1] if each.tag != "^"), END)
        if item.tag == "_" and (owner.tag in v.BIG_OPERATORS or owner.text in {*v.OPTIMISERS, "E"}):
            sign = next((n for n, each in enumerate(item.parts[0]) if each.tag in RELATIONS), None)
            own = _free_names(item.parts[0][:sign]) if sign else inside
            rebound |= own
        found |= inside
    return found - rebound


def _terms(parser: Parser) -> Iterator[list[Item]]:
    """The terms that are added on from here, each with its sign."""
    term: list[Item] = []
    for item in parser.items[parser.at : parser.at + _LOOK_AHEAD]:
        if item.tag in BREAKS or item.tag in RELATIONS or v.OPERATORS.get(item.tag, v.ADD) < v.ADD:
            break
        if term and item.tag in ("+", "-") and ends_operand(term, len(term)):
            yield term
            term = []
        term.append(item)
    yield term


def _body(parser: Parser, below: t.Node | None, *, objective: bool = False) -> t.Node:
    """One term, and any more up to the last that uses the index. An objective takes them all."""
    if parser.at_end() or parser.peek().tag in RELATIONS:
        return parser.blank()
    body = parser.expression(v.INTERSECT)
    if parser.peek().tag not in ("+", "-"):
        return body
    indices = {name_of(index) + "'" * isinstance(index, t.Prime) for index in bound_by(below)}
    terms = list(_terms(parser))
    wanted = [number for number, term in enumerate(terms, 1) if indices & _free_names(term)]
    if objective and not any(item.text in v.OPTIMISERS for term in terms for item in term):
        wanted = [len(terms)]
    for _ in range(max(wanted, default=0)):
        if not (sign := parser.take_if("+", "-")):
            break
        right = t.Unknown(sign.tag, span=parser.span(sign)) if parser.at_end() else parser.expression(v.ADD)
        body = t.Binary(sign.tag, body, right, span=parser.span(body))
    return body


@starts(*v.BIG_OPERATORS)
def big_operator(parser: Parser, item: Item) -> t.Node:
    below, above = atoms.limits(parser)
    op = _LETTER_OPERATORS.get(item.text) or item.tag[1:]
    return t.BigOp(op, below, above, _body(parser, below), span=parser.span(item))


@starts("name")
def named_operator(parser: Parser, item: Item) -> t.Node:
    r"""A name that binds an index, such as `\max_i`, or else an ordinary name."""
    script = parser.peek(parser.peek().tag == "^")
    if item.text in _LETTER_OPERATORS and script.tag == "_" and has_relation(script.parts[0]):
        return big_operator(parser, item)
    if item.text not in v.OPTIMISERS or (script.tag != "_" and not parser.at_operand()):
        return atoms.name(parser, item)
    if script.tag != "_" and parser.peek().text in ("()", "[]", "{}"):
        return atoms.name(parser, item)
    leads = parser.at == 1 or parser.peek(-2).tag in BREAKS or item.text.startswith("arg")
    # In r + max_a Q(s', a) - Q(s, a), the max is one term among others, whatever letters they use.
    among_terms = ends_operand(parser.items, parser.at - 1) or parser.peek(-2).tag in ("+", "-")
    below, above = atoms.limits(parser)
    body = _body(
        parser,
        None if among_terms and not leads else below,
        objective=leads and not parser.nested and item.text != "lim",
    )
    return t.BigOp(item.text, below, above, body, span=parser.span(item))


def expectation(parser: Parser, node: t.Node) -> t.Node | None:
    after = parser.peek()
    symbol = head(node)
    if not symbol or symbol.name != "E" or after.tag in SCRIPTS or symbol.font == "cal":
        return None
    below = next((layer.index for layer in layers(node) if isinstance(layer, t.Sub)), None)
    sampled = below and any(isinstance(each, t.Link) and each.op == r"\sim" for each in t.walk(below))
    sampled = sampled or (isinstance(below, t.Call) and name_of(below.function) in ("p", "q"))
    marked = symbol.font == "bb" or (symbol.font in v.UPRIGHT and after.tag == "brackets")
    nested = after.text == "E" and parser.peek(1).tag == "_" and symbol.font != "bold"
    marked |= (after.text == "{}" and (below is not None or node is symbol)) or (below is not None and nested)
    if not (marked or sampled or after.text == "[]") or not (
        parser.at_operand() or (sampled and after.tag == "-")
    ):
        return None
    body: t.Node
    if after.text in ("[]", "{}") or (after.text == "()" and not (below and parser.peek(1).tag == "^")):
        body = STARTS["brackets"](parser, parser.take())
        if isinstance(body, t.Listing) and len(body.items) == 1:
            body = t.Group(body.items[0], body.brackets, span=body.span)
    else:
        body = _body(parser, below)
    sign = t.replace(node, lambda each: each.base if isinstance(each, t.Sub) else None)
    return t.Expectation(sign, below, body, span=parser.span(node))


# An expectation's brackets would otherwise be taken for a call's.
APPLIES.insert(0, expectation)


def _is_differential(items: list[Item], at: int) -> bool:
    after = items[at + 1].tag if at + 1 < len(items) else ""
    return items[at].tag == "name" and items[at].text == "d" and (after == "name" or after in v.ACCENTS)


def _differential(parser: Parser) -> int | None:
    """Where the integral that starts here has its d."""
    inner = 0
    for at in range(parser.at, min(len(parser.items), parser.at + _LOOK_AHEAD)):
        tag = parser.items[at].tag
        if tag in RELATIONS or tag in BREAKS:
            break
        inner += v.INTEGRALS.get(tag, 0)
        if _is_differential(parser.items, at):
            if inner == 0:
                return at
            inner -= 1
    return None


@starts(*v.INTEGRALS)
def integral(parser: Parser, item: Item) -> t.Node:
    below, above = atoms.limits(parser)
    end = _differential(parser)
    if end is None:
        return t.Integral(below, above, _body(parser, None), (), span=parser.span(item))
    inside = parser.items[parser.at : end]
    body = parser.read(inside[:-1] if inside and inside[-1].tag == r"\cdot" else inside)
    parser.at = end
    variables = []
    while parser.peek() is not END and _is_differential(parser.items, parser.at):
        parser.take()
        variables.append(parser.factor())
    if not inside and parser.at_operand():
        body = _body(parser, None)
    return t.Integral(below, above, body, tuple(variables), span=parser.span(item))


def _differentiated(parser: Parser) -> t.Node:
    """The next factor, and the one after if the first only scales it."""
    body = parser.factor()
    if isinstance(body, t.Frac | t.Number) and parser.at_operand():
        return t.Product((body, parser.factor()), span=parser.span(body))
    return body


@starts(r"\nabla")
def gradient(parser: Parser, item: Item) -> t.Node:
    sign: t.Node = t.Symbol(item.tag, span=parser.span(item))
    below, above = atoms.limits(parser)
    if not parser.at_operand() or above not in (None, t.Number("2")):
        sign = t.Sub(sign, below, span=parser.span(item)) if below else sign
        return t.Sup(sign, above, span=parser.span(item)) if above else sign
    body = _differentiated(parser)
    node = t.Gradient(body, below, 2 if above else 1, span=parser.span(item))
    if isinstance(body, t.Sup) and (is_transpose(body.script) or isinstance(body.script, t.Unary)):
        # It is the gradient that is transposed or inverted, not the function.
        inner = replace(node, body=body.base, span=parser.between(item.first, body.base.span.last))
        return t.Sup(inner, body.script, span=node.span)
    return node


@starts(r"\partial")
def partial(parser: Parser, item: Item) -> t.Node:
    if parser.peek().tag == "_" and parser.peek(1).tag not in ("end", *BREAKS):
        below, _ = atoms.limits(parser)
        if below:
            body = _differentiated(parser) if parser.at_operand() else parser.blank()
            return t.Derivative(body, (below,), partial=True, span=parser.span(item))
    return t.Symbol(item.tag, span=parser.span(item))


def _binding_end(parser: Parser) -> int:
    items, start = parser.items, parser.at
    for at in range(start + 1, len(items)):
        item, binding = items[at], items[start:at]
        if item.tag == ",":
            if not _list_goes_on(binding, items[at + 1 : at + 4]):
                return at
        elif item.tag in BREAKS or item.tag in (":", *v.QUANTIFIERS, *v.IMPLICATIONS) or at - start > 40:
            return at
        elif ends_operand(binding, len(binding)) and item.tag in STARTS and item.tag not in RELATIONS:
            statement = item.tag == "brackets" and item.text != "{}" and not has_relation(binding)
            holds = item.tag == "brackets" and has_relation(item.parts[0])
            if item.tag not in v.OPERATORS and (
                item.spaced or statement or holds or not has_relation(binding)
            ):
                return at
    return len(items)


def _list_goes_on(binding: list[Item], after: list[Item]) -> bool:
    r"""Whether a comma is inside a binding: `\forall x, y \in S` and `\forall i = 1, \dots, n`."""
    tags = [item.tag for item in after]
    if not after:
        return False
    if has_relation(binding):
        return r"\dots" in (tags[0], binding[-1].tag) or (tags[0] == "number" and tags[1:2] in ([], [","]))
    scripted = tags[1:2] in (["_"], ["'"])
    fresh = not {item.text for item in binding} & _free_names(after[:2] if scripted else after[:1])
    again = scripted and after[0].text == binding[0].text
    ends = tags[1 + scripted : 2 + scripted] in ([], [","], [r"\in"], [":"], [">"], [r"\geq"], ["break"])
    return tags[0] == r"\dots" or (tags[0] == "name" and (fresh or again) and ends)


@starts(*v.QUANTIFIERS)
def quantifier(parser: Parser, item: Item) -> t.Node:
    kind = item.tag[1:]
    if parser.at_end():
        return t.Quantifier(kind, parser.blank(), span=parser.span(item))
    earlier = [each for each in parser.items[: parser.at - 1] if each.tag not in (",", "break")]
    trails = ends_operand(earlier, len(earlier)) and not any(each.tag in v.QUANTIFIERS for each in earlier)
    script = parser.take_if("_")
    end = parser.at if script else _binding_end(parser)
    binding = parser.read(script.parts[0] if script else parser.items[parser.at : end])
    parser.at = end
    span = parser.span(item)
    such_that = False
    while parser.peek().tag in (",", ".", ":", "break") or parser.peek().text in names.SUCH_THAT:
        joiner = parser.take()
        such_that |= joiner.tag == "words"
        trails &= joiner.tag not in (":", "words")
    if trails or parser.at_end() or parser.peek().tag in v.IMPLICATIONS:
        parser.at = end
        return t.Quantifier(kind, binding, span=span)
    return t.Quantifier(kind, binding, parser.expression(), such_that, span=parser.span(item))
