"""Notation that looks like letters multiplied and is not, so that any code or value for it would be wrong."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from chambers.formula import tree
from chambers.formula.evaluation import Uncomputable
from chambers.formula.evaluation.binding import indices_of
from chambers.formula.evaluation.names import (
    indexing,
    is_name,
    is_symbol,
    is_word,
    mentioned,
    name_of,
    root_name,
)
from chambers.formula.evaluation.tables import counters_in
from chambers.formula.shapes import factors, joins
from chambers.formula.tree import Call, Node, Product, Sup, Symbol, unwrap

_MOVING = frozenset("tsxzWBw") | {r"\tau", r"\theta", r"\mu"}


def check_is_arithmetic(formula: Node, given: Collection[str] = ()) -> None:
    """Raises `Uncomputable`. A letter that has been given a value is what its value says."""
    nodes = list(tree.walk(formula))
    if "d" not in given and _has_differential(nodes):
        raise Uncomputable("its d marks a tiny change in what follows, and is no number")
    if units := _imaginary_units(formula, nodes).difference(given):
        raise Uncomputable(
            f"its {min(units)} is the square root of −1, and complex numbers are not worked out"
        )
    explained = {id(side) for node in nodes if isinstance(node, tree.Chain) for side in node.operands[:-1]}
    compounds = (node for node in nodes if id(node) not in explained and applies_a_compound(node))
    if any(mentioned(each).difference(given) for each in compounds):
        raise Uncomputable("it joins functions into a new one, and does not define them")
    if word := next(_words_of_indices(nodes), ""):
        raise Uncomputable(f"its subscript {word} was read as a word, so put commas between its indices")
    if any(_is_dotted_list(node) for node in nodes):
        raise Uncomputable("the dots in its brackets could stand for a list or for a product")


def _has_differential(nodes: list[Node]) -> bool:
    """An upright d, a d that opens a statement, or one that ends a product as `dt` does."""
    firsts = {id(node.first) for node in nodes if isinstance(node, tree.Chain)}
    for node in nodes:
        for d, moved in pairwise(node.factors if isinstance(node, Product) else ()):
            if isinstance(d, Symbol) and d.name == "d" and is_name(moved):
                opens = id(node) in firsts and d is factors(node)[0]
                ends = moved is factors(node)[-1] and root_name(moved) in _MOVING
                if d.font == "rm" or opens or ends:
                    return True
    return False


def _imaginary_units(formula: Node, nodes: list[Node]) -> set[str]:
    """An i or a j that multiplies an exponent, and that neither counts nor picks anything."""
    powers = [node.script for node in nodes if isinstance(node, Sup) and is_symbol(node.base, "e")]
    powers += [
        node.args[0] for node in nodes if isinstance(node, Call) and root_name(node) == "exp" and node.args
    ]
    found = {name_of(each) for power in powers for each in _multipliers(power) if is_symbol(each, "i", "j")}
    if not found:
        return found
    picking = {name for node in nodes for index in indexing(node)[1] for name in mentioned(index)}
    return found - picking - counters_in(formula, lambda _: None)


def _multipliers(node: Node) -> Iterator[Node]:
    node = unwrap(node)
    if isinstance(node, tree.Frac):
        yield from _multipliers(node.top)
    elif isinstance(node, Product | tree.Unary) or joins(node, "+", "-", "/", r"\cdot", r"\times"):
        for each in tree.children(node):
            yield from _multipliers(each)
    else:
        yield node.function if isinstance(node, Call) else node


def applies_a_compound(node: Node) -> bool:
    r"""`(I * K)(i, j)` and `\frac{f}{g}(t, x)`."""
    if isinstance(node, Call) and isinstance(node.function, tree.Group):
        return joins(node.function.body, "*", r"\star", "+", "-")
    for function, inputs in pairwise(node.factors if isinstance(node, Product) else ()):
        is_compound = isinstance(function, tree.Group) or (
            isinstance(function, tree.Frac) and is_name(function.top)
        )
        if (
            is_compound
            and isinstance(inputs, tree.Listing)
            and inputs.brackets == "()"
            and all(map(is_name, inputs.items))
        ):
            return True
    return False


def _words_of_indices(nodes: list[Node]) -> Iterator[str]:
    """The `nchw` of `x_{nchw}`, under a sum over h that has no other h."""
    for loop in (node for node in nodes if isinstance(node, tree.BigOp) and node.op in ("sum", "prod")):
        idle = set(map(name_of, indices_of(loop, lambda _: None))) - mentioned(loop.body)
        for piece in tree.walk(loop.body) if idle else ():
            if isinstance(piece, tree.Sub) and is_word(piece.index) and idle & set(name_of(piece.index)):
                yield name_of(piece.index)


def _is_dotted_list(node: Node) -> bool:
    r"""`[x_1 \cdots x_n]`."""
    inner = node.body if isinstance(node, tree.Group) and node.brackets != "()" else None
    if isinstance(node, tree.Listing) and len(node.items) == 1:
        inner = node.items[0]
    return isinstance(inner, Product) and tree.Dots() in inner.factors
