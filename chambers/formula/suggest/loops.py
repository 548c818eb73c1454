"""Which loops cannot be run on a handful of numbers, and why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chambers.formula import tree
from chambers.formula.evaluation.binding import Index, binding_of
from chambers.formula.evaluation.distributions import CHANCE_LETTERS
from chambers.formula.evaluation.names import (
    COUNTING_LETTERS,
    indexing,
    is_letter,
    is_name,
    key_of,
    mentioned,
    name_of,
    root,
    root_name,
)
from chambers.formula.shapes import joins
from chambers.formula.tree import BigOp, Call, Node

if TYPE_CHECKING:
    from chambers.formula.suggest.gaps import Gaps

ADDING = ("sum", "prod", "bigcup", "bigcap")
CHOOSING = ("max", "min", "argmax", "argmin", "sup", "inf")


def why_open(gaps: Gaps, node: Node) -> str:
    """Why a loop cannot be run on a few numbers, or nothing if it can."""
    if isinstance(node, tree.Integral):
        return "an integral adds up infinitely many values"
    if gaps.is_big_o(node):
        return "O hides a constant"
    if isinstance(node, tree.EvaluatedAt) and any(map(gaps.is_stand_in, tree.walk(node.body))):
        return "it takes a slope at a point where nothing gives one"
    if isinstance(node, tree.SetBuilder) and not all(
        index.source and is_letter(index.target) for index in binding_of(node, lambda _: None).indices
    ):
        return "nothing lists what its set is chosen from"
    if isinstance(node, tree.Expectation) and not (gaps.is_stand_in(node) or _is_finite(node)):
        return "an expectation averages over every possible draw"
    if isinstance(node, tree.Quantifier) and any(
        not isinstance(index.source, tree.Listing) for index in binding_of(node, lambda _: None).indices
    ):
        return "it is a claim about every value"
    if not isinstance(node, BigOp):
        return ""
    if node.op.startswith("lim"):
        return "a limit is never reached"
    indices = binding_of(node, lambda _: None).indices
    if node.op in ADDING:
        ends = [end for index in indices for end in (index.start, index.stop) if end]
        return "it has infinitely many terms" * any(r"\infty" in mentioned(end) for end in ends)
    is_listed = all(_is_listed(gaps, index, node.body) for index in indices)
    if node.op in CHOOSING and (not is_listed or (node.below is not None and not indices)):
        return "finding the best value takes a search"
    return ""


def _is_finite(node: tree.Expectation) -> bool:
    match binding_of(node, lambda _: None).indices:
        case [Index(target, source=None)]:
            return key_of(target) in COUNTING_LETTERS and _picks(target, node.body)
        case [Index(target, source=source)] if source is not None and _is_small_letter(target):
            name = source.function if isinstance(source, Call) and source.args == (target,) else source
            is_table = root_name(name) in CHANCE_LETTERS and is_name(name) and not isinstance(name, Call)
            is_table &= isinstance(node.below, tree.Chain) and node.below.links[0].op == r"\sim"
            is_alone = name_of(name) not in map(name_of, tree.walk(node.body))
            return is_table and is_alone and name_of(target) in mentioned(node.body) and not _is_given(node)
    return False


def _picks(counter: Node, body: Node) -> bool:
    """Whether it is used as an index."""
    return any(counter in indexing(each)[1] for each in tree.walk(body) if not isinstance(each, Call))


def _is_listed(gaps: Gaps, index: Index, body: Node) -> bool:
    """Whether a max or a min chooses among a few things."""
    if (index.start and index.stop) or isinstance(index.source or index.start, tree.Listing):
        return True
    if not _is_small_letter(index.target) or (index.source and not is_name(index.source)):
        return False
    if index.source and (symbol := root(index.source)) and symbol.font == "bb":
        return False
    if any(isinstance(each, Call) and each.function == index.target for each in tree.walk(body)):
        return False
    return _picks(index.target, body) or _is_only_looked_up(gaps, index.target, body)


def _is_only_looked_up(gaps: Gaps, counter: Node, node: Node) -> bool:
    if gaps.is_stand_in(node):
        return root_name(counter) not in ("w", "x", "z")
    return node != counter and all(_is_only_looked_up(gaps, counter, each) for each in tree.children(node))


def _is_small_letter(node: Node) -> bool:
    symbol = root(node)
    return is_letter(node) and symbol is not None and not symbol.font and symbol.name[0].islower()


def _is_given(node: tree.Expectation) -> bool:
    return any(joins(each, r"\mid") for each in tree.walk(node.body))
