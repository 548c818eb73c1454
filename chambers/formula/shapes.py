"""Small questions about the shape of a node, asked by the parser and by what reads its trees."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import TypeGuard

from chambers.formula import tree as t
from chambers.formula.vocabulary import GREEK, UPRIGHT, words

PARAMETERS = words(r"\theta \phi \psi \Theta \Phi \omega")
# Made once: `head` is asked hundreds of times for each formula.
DRESSES = t.Sub, t.Sup, t.Prime, t.Accent


def layers(node: t.Node) -> Iterator[t.Node]:
    r"""A dressed name from the outside in: `\hat{x}_i`, then `\hat{x}`, then `x`."""
    yield node
    while isinstance(node, DRESSES):
        node = node.base
        yield node


def head(node: t.Node) -> t.Symbol | None:
    """The symbol under a name's scripts and accents, or None if this is not a name."""
    while isinstance(node, DRESSES):
        node = node.base
    return node if isinstance(node, t.Symbol) else None


def callee(node: t.Node) -> t.Node:
    """The `f` of `f(x)`, or the node itself if it is no call."""
    return node.function if isinstance(node, t.Call) else node


def is_word(node: t.Node) -> bool:
    return isinstance(node, t.Symbol) and len(node.name) > 1 and node.name[0].isalpha()


def is_label(node: t.Node) -> bool:
    """Whether a script is words, or a sign, and so can only be a name."""
    symbol = head(node)
    if isinstance(node, t.Text | t.Statements) or symbol is None:
        return isinstance(node, t.Text | t.Statements)
    sign = not (symbol.name.isalnum() or symbol.name in GREEK or symbol.name in (r"\ell", r"\infty"))
    return is_word(symbol) or sign or symbol.font in UPRIGHT or symbol.font == "cal"


def is_frobenius(index: t.Node) -> bool:
    return name_of(index).lower() in ("f", "fro", "frob")


def is_transpose(script: t.Node) -> bool:
    """Whether a superscript is written as a transpose is."""
    return isinstance(script, t.Symbol) and script.name in (r"\top", "T")


def is_row(node: t.Node) -> bool:
    """Whether this is written with a transpose."""
    return any(isinstance(layer, t.Sup) and is_transpose(layer.script) for layer in layers(node))


def number_in(node: t.Node) -> Fraction | None:
    """The value of a number, with or without a minus sign."""
    if isinstance(node, t.Unary) and node.op == "-" and isinstance(node.operand, t.Number):
        return -node.operand.value
    return node.value if isinstance(node, t.Number) else None


def factors(node: t.Node) -> tuple[t.Node, ...]:
    return node.factors if isinstance(node, t.Product) else (node,)


def factors_after(product: t.Node, factor: t.Node) -> tuple[t.Node, ...]:
    """The factors that follow this very one, or none if it is not among them."""
    beside = factors(product)
    return next((beside[at + 1 :] for at, each in enumerate(beside) if each is factor), ())


def listed(node: t.Node) -> tuple[t.Node, ...]:
    """The entries of a list without brackets, or the node alone."""
    return node.items if isinstance(node, t.Listing) and not node.brackets else (node,)


def entries_of(index: t.Node) -> list[t.Node]:
    """The entries of a script, whether commas part them or they stand side by side."""
    return [each for entry in listed(t.unwrap(index)) for each in factors(entry)]


def product_of(nodes: tuple[t.Node, ...]) -> t.Node:
    if len(nodes) < 2:
        return nodes[0] if nodes else t.Blank()
    first, last = nodes[0].span, nodes[-1].span
    return t.Product(nodes, span=t.Span(first.start, last.end, first.first, last.last))


def _after_d(node: t.Node) -> tuple[str, tuple[t.Node, ...]]:
    """The d or ∂ that a product starts with, and the factors after it."""
    first, *rest = factors(node)
    if isinstance(first, t.Call) and len(first.args) == 1:
        rest.insert(0, t.Group(first.args[0], first.brackets or "()", span=first.span))
        first = first.function
    if isinstance(first, t.Sup):
        first = first.base
    if isinstance(first, t.Symbol) and first.name in ("d", r"\partial"):
        return first.name, tuple(rest)
    return "", ()


def derivative(top: t.Node, bottom: t.Node, variables: Collection[str]) -> t.Derivative | None:
    """The derivative that this fraction spells, if it spells one."""
    (sign, body), (below, rest) = _after_d(top), _after_d(bottom)
    if not (sign and sign == below and rest) or sign in variables:
        return None
    first = factors(top)[0]
    order = number_in(first.script) if isinstance(first, t.Sup) else 1
    found: list[t.Node] = []
    for factor in rest:
        if isinstance(factor, t.Sup) and order != 1 and (power := number_in(factor.script)) in (2, 3, 4):
            found += [factor.base] * int(power or 0)
        elif not (isinstance(factor, t.Symbol) and factor.name == sign):
            found.append(factor)
    if len(found) == 1 and order == 2:
        found *= 2
    return t.Derivative(product_of(body), tuple(found), sign != "d") if found else None


def name_of(node: t.Node) -> str:
    """The name of the symbol under any scripts and accents, or "" if this is not a name."""
    return symbol.name if (symbol := head(node)) else ""


def names_in(node: t.Node | None) -> set[str]:
    return {each.name for each in t.walk(node) if isinstance(each, t.Symbol)} if node else set()


def contains(node: t.Node | None, *kinds: type[t.Node]) -> bool:
    return node is not None and any(isinstance(each, kinds) for each in t.walk(node))


def joins(node: t.Node | None, *signs: str) -> TypeGuard[t.Binary]:
    """Whether this is two things with one of these signs between them."""
    return isinstance(node, t.Binary) and node.op in signs


def spelling(node: t.Node) -> str:
    """The letters of a short mark, however it is typeset and without full stops: "iid" for i.i.d."""
    pieces = (each.name if isinstance(each, t.Symbol) else getattr(each, "text", "") for each in t.walk(node))
    return "".join(pieces).replace(".", "")


def subscript(node: t.Node) -> t.Node | None:
    """The outermost subscript of a dressed name."""
    return next((layer.index for layer in layers(node) if isinstance(layer, t.Sub)), None)


def superscript(node: t.Node) -> t.Node | None:
    return next((layer.script for layer in layers(node) if isinstance(layer, t.Sup)), None)
