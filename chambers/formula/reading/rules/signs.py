"""Operators and relations."""

from dataclasses import replace

from chambers.formula import tree as t
from chambers.formula import vocabulary as v
from chambers.formula.reading.items import Item
from chambers.formula.reading.pratt import END, FOLLOWS, Parser, follows, starts
from chambers.formula.reading.rules.atoms import limits
from chambers.formula.shapes import derivative, spelling

_SIGNS = v.words(r"- + \pm \mp \setminus \#")
_MARKS = v.words(r"* \odot \circ \otimes \cdot /")
# Small signs that authors give limits, as if they were the large ones.
_REPEATED = v.pairs(
    r"""\| concat \cup bigcup \cap bigcap \oplus bigoplus \otimes bigotimes \odot bigodot \land bigwedge
    \lor bigvee \times prod"""
)
_SLIDING = v.words(r"\star \circledast")
_LINKS = dict.fromkeys(v.RELATIONS, v.RELATION) | dict.fromkeys(v.IMPLICATIONS, v.IMPLIES)
_DEFINING = v.words(r"def \Delta \triangle df defn")


def _operand(parser: Parser, sign: Item, level: int) -> t.Node:
    if parser.at_end() or parser.peek().tag in _LINKS:
        return t.Unknown(sign.tag, span=parser.span(sign))
    return parser.expression(level)


@starts(*v.OPERATORS, r"\neg", r"\#")
def prefix(parser: Parser, item: Item) -> t.Node:
    """A sign with nothing before it: a minus, or a symbol in its own right, as in `x^*` and `f(\\cdot)`."""
    operand_follows = parser.at_operand() or parser.peek().tag in _SIGNS
    if item.tag in _SIGNS and operand_follows and parser.peek().tag not in ("^", "_"):
        after_product = v.OPERATORS.get(parser.peek(-2).tag) == v.MULTIPLY
        operand = parser.expression(v.MULTIPLY if after_product else v.INTERSECT)
        return t.Unary(item.tag, operand, span=parser.span(item))
    if item.tag == r"\neg" and operand_follows:
        return t.Unary(item.tag, parser.expression(v.NOT), span=parser.span(item))
    if item.tag in _REPEATED and parser.peek().tag == "_":
        below, above = limits(parser)
        body = parser.expression(v.INTERSECT)
        return t.BigOp(_REPEATED[item.tag], below, above, body, span=parser.span(item))
    # A script may open with a sign, as an entrywise power does: v^{\odot 2}.
    opens_script = item.tag in _MARKS and parser.at == 1 and parser.nested
    if parser.at_operand() and not opens_script and parser.peek().tag not in ("^", "_"):
        return t.Unknown(item.tag, span=parser.span(item))
    return t.Symbol(item.tag, span=parser.span(item))


def _ends_sentence(node: t.Node) -> bool:
    """After a fraction, some authors raise the full stop to the level of its bar."""
    return isinstance(node.right if isinstance(node, t.Binary) else node, t.Frac)


def _is_index(node: t.Node) -> bool:
    r"""As the i is in `A_{i\cdot}`, where the dot stands for every column."""
    return isinstance(node, t.Symbol) and (node.name in "ijklmnst" or node.name == r"\cdot")


@follows(v.OPERATORS)
def binary(parser: Parser, left: t.Node, item: Item) -> t.Node:
    if item.tag == "*" and (parser.at_end() or parser.peek().tag in _LINKS):
        star = t.Symbol("*", span=parser.span(item))
        if left == star:
            return t.Product((left, star), span=parser.span(left))
        return t.Sup(left, star, span=parser.span(left))
    if item.tag == r"\cdot" and parser.peek() is END and not parser.nested and _ends_sentence(left):
        return left
    if item.tag == r"\cdot" and parser.peek() is END and parser.nested and _is_index(left):
        dot = t.Symbol(item.tag, span=parser.span(item))
        return t.Product((left, dot), span=parser.span(left))
    if parser.peek().tag == "_":
        limits(parser)
    right = _operand(parser, item, v.OPERATORS[item.tag])
    if item.tag == "/" and (found := derivative(left, right, parser.context.variables)):
        return replace(found, span=parser.span(left))
    # As a script, any star is just a star. Between two things, these ones are never plain multiplication.
    slides = any(token.text in _SLIDING for token in parser.context.tokens[item.first : item.last])
    return t.Binary(r"\star" if slides else item.tag, left, right, span=parser.span(left))


@follows({r"\over": v.IMPLIES, r"\choose": v.IMPLIES})
def stacked(parser: Parser, top: t.Node, item: Item) -> t.Node:
    bottom = _operand(parser, item, v.IMPLIES)
    if item.tag == r"\choose":
        return t.Binomial(top, bottom, span=parser.span(top))
    found = derivative(top, bottom, parser.context.variables)
    return replace(found or t.Frac(top, bottom), span=parser.span(top))


@follows({r"\pmod": v.MOD})
def modulo(parser: Parser, left: t.Node, item: Item) -> t.Node:
    return t.Binary(r"\bmod", left, parser.read(item.parts[0]), span=parser.span(left))


@follows({"evaluated": v.MULTIPLY})
def evaluated(parser: Parser, body: t.Node, _: Item) -> t.Node:
    below, above = limits(parser)
    node = t.EvaluatedAt(body, below or parser.blank(), above, span=parser.span(body))
    return t.Product((node, parser.product()), span=parser.span(body)) if parser.at_operand() else node


def _link(parser: Parser, item: Item) -> t.Link:
    op = item.tag
    below, above = limits(parser)
    over = parser.read(item.parts[0]) if item.parts and item.parts[0] else above or below
    if op == "=" and over and spelling(over) in _DEFINING:
        op, over = ":=", None
    right = parser.expression(_LINKS[item.tag])
    return t.Link(op, right, item.note, over, span=parser.span(item))


@follows(_LINKS)
def chain(parser: Parser, first: t.Node, item: Item) -> t.Node:
    links = [_link(parser, item)]
    while parser.peek().tag in _LINKS and FOLLOWS[parser.peek().tag][0] == _LINKS[item.tag]:
        links.append(_link(parser, parser.take()))
    return t.Chain(first, tuple(links), span=parser.span(first))


@starts(*_LINKS)
def open_chain(parser: Parser, item: Item) -> t.Node:
    """A relation with nothing before it: `x_{<t}`, a formula that carries on, or the sign as a label."""
    if parser.at_end() and not item.parts:
        return t.Symbol(item.tag, span=parser.span(item))
    return chain(parser, t.Blank(span=parser.between(item.first, item.first)), item)
