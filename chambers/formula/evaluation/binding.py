"""What the writing under a sum, a max or a quantifier says: its indices, and the conditions on them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from chambers.formula import tree
from chambers.formula.evaluation.kinds import shape
from chambers.formula.evaluation.library import SUMMARIES
from chambers.formula.evaluation.names import (
    COUNTING_LETTERS,
    applied,
    indexing,
    is_letter,
    is_name,
    key_of,
    mentioned,
    name_of,
    root_name,
)
from chambers.formula.tree import BigOp, Binary, Call, Chain, Link, Listing, Node, Sub, Sup

DRAWING = (r"\in", r"\sim", r"\subseteq")
ORDERS = {"<": (1, 1), r"\leq": (1, 0), ">": (-1, 1), r"\geq": (-1, 0)}  # direction, and whether strict
Known = Callable[[str], object]
_MAY_BIND = frozenset(
    {BigOp, tree.Quantifier, tree.Expectation, tree.SetBuilder, Call, tree.Integral, Sub, Sup}
)


@dataclass(frozen=True)
class Index:
    """One loop: over `start` to `stop`, over `source`, or else over whatever it indexes."""

    target: Node
    start: Node | None = None
    stop: Node | None = None
    source: Node | None = None
    op: str = ""

    @property
    def names(self) -> tuple[Node, ...]:
        return self.target.items if isinstance(self.target, Listing) else (self.target,)


@dataclass
class Binding:
    indices: list[Index] = field(default_factory=list)
    conditions: list[Node] = field(default_factory=list)


def clauses(node: Node | None) -> Iterator[Node]:
    """The separate things said in a list, a stack or a conjunction."""
    if isinstance(node, tree.Statements) or (isinstance(node, Listing) and not node.brackets):
        for item in node.items:
            yield from clauses(item)
    elif isinstance(node, Binary) and node.op == r"\land":
        yield from (*clauses(node.left), *clauses(node.right))
    elif isinstance(node, Chain) and (cut := _colon(node)) is not None:
        before, after = node.links[:cut], node.links[cut + 1 :]
        yield from clauses(Chain(node.first, before) if before else node.first)
        yield from clauses(Chain(node.links[cut].right, after) if after else node.links[cut].right)
    elif isinstance(node, Binary) and node.op == r"\mid":
        yield from (*clauses(node.left), *clauses(node.right))
    elif node is not None and not _is_joining_word(node):
        yield node


def _colon(chain: Chain) -> int | None:
    return next((place for place, link in enumerate(chain.links) if link.op == ":"), None)


def _is_joining_word(node: Node) -> bool:
    return isinstance(node, tree.Text) and node.text.strip() in ("and", "s.t.", "such that", "where", "with")


def _is_target(node: Node) -> bool:
    if isinstance(node, Listing):
        return node.brackets in ("", "()") and all(map(_is_target, node.items))
    return is_name(node) and not isinstance(node, Call)


def read_binding(below: Node | None, above: Node | None, known: Known) -> Binding:
    binding, waiting = Binding(), list[Node]()
    for clause in clauses(below):
        if _is_target(clause):
            waiting.append(clause)
            continue
        if isinstance(clause, tree.Product) and all(map(is_letter, clause.factors)):
            waiting += clause.factors
            continue
        taken = {name_of(name) for index in binding.indices for name in index.names}
        if isinstance(clause, Chain) and not taken and _is_pair_drawn(clause):
            # In `u ≠ v ∈ V`, both are drawn from V.
            condition = Chain(clause.first, clause.links[:1])
            drawn = [each for each in condition.operands if is_letter(each) and known(name_of(each)) is None]
            binding.indices += [_drawn(each, clause.links[1], None) for each in drawn or [clause.first]]
            binding.conditions.append(condition)
            continue
        if isinstance(clause, Chain) and _is_target(clause.first) and name_of(clause.first) not in taken:
            link = clause.links[0]
            fresh = clause.first not in waiting
            alone = not (taken or waiting or indexing(clause.first)[1])  # `y_i = 1` is a test on i.
            if link.op in DRAWING or (link.op == "=" and fresh and (above or alone)):
                bare = isinstance(clause.first, Listing) and not clause.first.brackets
                targets = [*waiting, *(clauses(clause.first) if bare else [clause.first])]
                if _are_drawn_together(targets, link, known):
                    targets = [Listing(tuple(targets), "()")]
                binding.indices += [_drawn(target, link, above) for target in dict.fromkeys(targets)]
                binding.conditions += [Chain(clause.first, clause.links[1:])] * (len(clause.links) > 1)
                waiting = []
                continue
        if not taken and not waiting and isinstance(clause, Chain):
            waiting = _implied(clause, known)
        binding.conditions.append(clause)
    binding.indices += [Index(target, stop=above) for each in waiting for target in Index(each).names]
    return binding


def _are_drawn_together(targets: list[Node], link: Link, known: Known) -> bool:
    """As they are in `s, a ∼ π`, and in `x, y ∈ D` when D is a list of pairs."""
    if len(set(map(root_name, targets))) < 2:
        return False
    source = known(name_of(link.right))
    is_data = root_name(link.right) not in {root_name(each).upper() for each in targets}
    return link.op == r"\sim" or (
        is_data
        and isinstance(source, tuple)
        and all(isinstance(each, tuple) and len(each) == len(targets) for each in source)
    )


def _is_pair_drawn(clause: Chain) -> bool:
    return [link.op for link in clause.links] in ([r"\neq", r"\in"], ["<", r"\in"]) and is_letter(
        clause.first
    )


def _drawn(target: Node, link: Link, above: Node | None) -> Index:
    if link.op == "=":
        return Index(target, start=link.right, stop=above)
    return Index(target, source=link.right, op=link.op)


def _implied(condition: Chain, known: Known) -> list[Node]:
    """The indices of a lone condition: j in `j ≠ i` or `-c ≤ j ≤ c`, and both in `i < j`."""
    operands = condition.operands
    if len(operands) > 2:
        return [operand for operand in operands[1:-1] if is_letter(operand)]
    letters = [operand for operand in operands if is_letter(operand)]
    unknown = [letter for letter in letters if known(name_of(letter)) is None]
    inside = [
        letter for letter in tree.walk(condition) if is_letter(letter) and known(name_of(letter)) is None
    ]
    if len(unknown) == 2 and key_of(unknown[1]) not in COUNTING_LETTERS | {f"{key_of(unknown[0])}'"}:
        return unknown[:1]
    if len(unknown) == 2 and key_of(unknown[1]) < key_of(unknown[0]):
        return unknown[:1]  # In `j ≠ i`, the i belongs to something further out.
    return unknown or letters[:1] or [letter for letter in inside if key_of(letter) in COUNTING_LETTERS]


def binding_of(node: Node, known: Known) -> Binding:
    """The loops that a node opens. A sum with nothing under it runs over the indices that have no value."""
    if isinstance(node, BigOp) and isinstance(node.below, tree.Number | None):
        return Binding([Index(letter, node.below, node.above) for letter in loose_indices(node.body, known)])
    if isinstance(node, BigOp):
        return _bounded(node) or read_binding(node.below, node.above, known)
    if isinstance(node, tree.Quantifier | tree.Expectation):
        return read_binding(node.binding if isinstance(node, tree.Quantifier) else node.below, None, known)
    if isinstance(node, tree.SetBuilder):
        binds_itself = isinstance(node.element, Chain)
        head = [node.element] if binds_itself or not _draws(node.condition) else []
        return read_binding(tree.Statements((*head, node.condition)), None, known)
    if isinstance(node, Call):
        return Binding([Index(letter) for letter in _summarised(node, known)])
    if isinstance(node, tree.Integral):
        return Binding([Index(variable, node.below, node.above) for variable in node.variables])
    if isinstance(node, Sup) and isinstance(node.base, Sub) and _is_family(node.base):
        return read_binding(node.base.index, node.script, known)
    return read_binding(node.index, None, known) if isinstance(node, Sub) and _is_family(node) else Binding()


def _bounded(node: BigOp) -> Binding | None:
    """Under `‖ε‖ ≤ ρ` it is ε that varies."""
    match node.below:
        case Chain(tree.Fence("norm", letter) | Sub(tree.Fence("norm", letter))) as limit:
            return Binding([Index(letter)], [limit]) if is_letter(letter) else None
    return None


def _summarised(call: Call, known: Known) -> list[Node]:
    r"""The i of `\text{median}(|y_i|)`, where y is a list of numbers and i has no value."""
    if len(call.args) != 1 or root_name(call) not in SUMMARIES:
        return []
    given = [known(name) for name in mentioned(call.args[0])]
    are_lists = {len(shape(each)) for each in given if isinstance(each, tuple)} == {1}
    return loose if are_lists and len(loose := loose_indices(call.args[0], known)) == 1 else []


def _draws(condition: Node) -> bool:
    return any(isinstance(c, Chain) and c.links[0].op in (*DRAWING, "=") for c in clauses(condition))


def _is_family(node: Sub) -> bool:
    r"""`\{x_i\}_{i=1}^N` and its like."""
    return isinstance(node.base, Listing | tree.Group) and isinstance(node.index, Chain)


def indices_of(node: Node, known: Known) -> list[Node]:
    if type(node) not in _MAY_BIND:
        return []
    return [name for index in binding_of(node, known).indices for name in index.names]


def loose_indices(node: Node, known: Known) -> list[Node]:
    """The letters that stand as indices in it, with no value and nothing to bind them."""
    if isinstance(node, tree.Symbol | tree.Number) or (is_name(node) and known(name_of(node)) is not None):
        return []
    bound = {name for index in indices_of(node, known) for name in mentioned(index)}
    places = [
        index
        for base, indices in applied(node)
        if not isinstance(base, tree.Fence)  # The F of a norm is no index.
        and (not isinstance(node, Call | tree.Product) or isinstance(known(name_of(base)), tuple))
        for index in indices
    ]
    own = [index for index in places if is_letter(index) and known(name_of(index)) is None]
    inner = [index for child in tree.children(node) for index in loose_indices(child, known)]
    return [index for index in dict.fromkeys(own + inner) if name_of(index) not in bound]


def bounds(letter: Node, conditions: Sequence[Node]) -> Iterator[tuple[int, Node, int]]:
    """The limits that inequalities put on a letter: -1 below or 1 above, the limit, and whether strict."""
    for chain in conditions:
        if not isinstance(chain, Chain) or len({ORDERS.get(link.op, (0,))[0] for link in chain.links}) > 1:
            continue
        for (left, right), link in zip(pairwise(chain.operands), chain.links, strict=True):
            if link.op in ORDERS:
                direction, strict = ORDERS[link.op]
                if name_of(left) == name_of(letter) and name_of(letter) not in mentioned(right):
                    yield direction, right, strict
                    if right is not chain.operands[-1]:
                        yield direction, chain.operands[-1], 0
                if name_of(right) == name_of(letter) and name_of(letter) not in mentioned(left):
                    yield -direction, left, strict
