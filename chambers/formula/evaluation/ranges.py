"""The values that an index runs through, and a scope for each of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from chambers.formula import tree
from chambers.formula.evaluation import scalars, sets
from chambers.formula.evaluation.binding import ORDERS, Binding, Index, bounds, clauses, indices_of
from chambers.formula.evaluation.errors import Free, Mismatch, NeedsOneNumber, Uncomputable
from chambers.formula.evaluation.kinds import Distribution, Region, Value, describe, first_place
from chambers.formula.evaluation.names import (
    COUNTING_LETTERS,
    is_letter,
    is_name,
    key_of,
    mentioned,
    name_of,
    root_name,
)
from chambers.formula.evaluation.recursion import matching
from chambers.formula.evaluation.tables import listed_along, lookups_in, open_indices
from chambers.formula.tree import Call, Chain, Listing, Node, Sub, Sup

if TYPE_CHECKING:
    from chambers.formula.evaluation.environment import Environment


def _lengths(env: Environment, letter: str, node: Node, depth: int = 0) -> Iterator[Sequence[Value]]:
    """The range of a letter, as told by each thing that it indexes."""
    if letter not in mentioned(node) or letter in map(name_of, indices_of(node, env.known)):
        return
    uses = [(base, indices, [name_of(index) for index in indices]) for base, indices in lookups_in(env, node)]
    uses = [use for use in uses if letter in use[2]]
    axes = (_axis(env, node, base, indices[: names.index(letter)]) for base, indices, names in uses)
    if (found := next((axis for axis in axes if axis is not None), None)) is not None:
        yield found
        if isinstance(node, Sup) and isinstance(node.base, Sub):
            return  # The `x_j` inside `x_j^{(i)}` says nothing of j.
    elif env.rules and is_name(node) and depth < 4 and (used := matching(env, node)):
        for parameter, actual in used[1].items():
            if name_of(actual) == letter:
                yield from _lengths(env, parameter, used[0].body, depth + 1)
    elif isinstance(node, Chain) and name_of(node.links[0].right) == letter:
        table = env.tables.get((name_of(node.first),))
        yield from [sets.members(frozenset(table))] if table else []
    for child in tree.children(node):
        yield from _lengths(env, letter, child, depth)


def _axis(env: Environment, node: Node, base: Node, before: tuple[Node, ...]) -> Sequence[Value] | None:
    if isinstance(base, tree.Fence):
        return None
    whole = env.known(name_of(base))
    if whole is None and before and isinstance(node, Sub):
        labelled = env.known(name_of(Sub(base, before[0])))
        whole, before = labelled, before[labelled is not None :]
    if whole is None and (not is_name(base) or name_of(base) in env.formulas):
        whole = env.attempt(base)
    if isinstance(whole, Distribution):
        return [outcome for outcome, _ in whole.chances]
    if isinstance(node, Call) and (table := env.tables.get((f"{key_of(base)}()",))):
        return list(table)
    if whole is None and not before and isinstance(node, Sub):
        count = 0
        while env.known(name_of(Sub(base, tree.Number(str(count + 1))))) is not None:
            count += 1
        return sets.whole_numbers(1, count) or None
    for index in before:
        if isinstance(whole, tuple) and whole:
            place = env.attempt(index) if is_letter(index) else None
            row = int(place) - first_place(whole) if isinstance(place, Fraction) else 0
            whole = whole[row if 0 <= row < len(whole) else 0]
    if not isinstance(whole, tuple):
        return None
    return sets.whole_numbers(first_place(whole), first_place(whole) + len(whole) - 1)


def extent(env: Environment, letter: Node, *nodes: Node) -> Sequence[Value] | None:
    """The whole axis that a letter indexes in these formulas."""
    found = [axis for node in nodes for axis in _lengths(env, name_of(letter), node)]
    if len(lengths := sorted({len(axis) for axis in found})) > 1:
        raise Mismatch(
            f"{key_of(letter)} indexes things of different lengths: {lengths[0]} and {lengths[-1]}"
        )
    if len({axis[0] for axis in found if axis}) > 1:
        raise Mismatch(f"{key_of(letter)} indexes things that start at different places")
    return found[0] if found else None


def spread(env: Environment, node: Node, first: Sequence[Node] = ()) -> Value:
    """Its value, or the whole vector or matrix of values if an index has none."""
    try:
        return env.value(node)
    except Free:
        for letter in open_indices(node, env.known, first):
            if (axis := extent(env, letter, node)) is not None:
                return tuple(spread(env.bind({name_of(letter): place}), node, first) for place in axis)
        raise


def _limits(env: Environment, index: Index, binding: Binding) -> tuple[int | None, int | None]:
    later = {name_of(each.target) for each in binding.indices[binding.indices.index(index) :]}
    lows, highs = list[int](), list[int]()
    for side, limit, _ in bounds(index.target, binding.conditions):
        if not mentioned(limit) & later and not scalars.is_infinite(end := scalars.scalar(env.value(limit))):
            (highs if side > 0 else lows).append(
                int(scalars.floor(end) if side > 0 else scalars.ceiling(end))
            )
    return max(lows, default=None), min(highs, default=None)


def _end(env: Environment, node: Node) -> int:
    if scalars.is_infinite(end := env.value(node)):
        raise Uncomputable("it has infinitely many terms")
    return scalars.whole(end, "each end of a range")


def _is_everything(env: Environment, index: Index, source: Node, body: Node) -> bool:
    """Whether a set with no value can only be the whole axis: by its name, as in `x ∈ 𝒳`, or by its size."""
    if (
        env.reading is None
        or not is_name(source)
        or isinstance(source, Call)
        or env.attempt(source) is not None
    ):
        return False
    if (size := env.known(name_of(tree.Fence("abs", source)))) is not None:
        return size == len(extent(env, index.target, body) or ())
    is_listed = any(index.target in listed_along(env, piece) for piece in tree.walk(body))
    return is_listed or key_of(source) == root_name(index.target).upper()


def _domain(env: Environment, index: Index, binding: Binding, body: Node, counts: bool) -> Sequence[Value]:
    if index.start and index.stop:
        return sets.whole_numbers(_end(env, index.start), _end(env, index.stop))
    if index.start and isinstance(listed := env.value(index.start), tuple):
        if isinstance(index.start, Listing) and [*map(type, index.start.items)] == [tree.Number, tree.Symbol]:
            raise Uncomputable("this could list two values, or the two ends of a range")
        return listed
    is_drawn = index.source and not _is_everything(env, index, index.source, body)
    source = env.value(index.source) if index.source and is_drawn else None
    if env.reading and index.op == r"\in" and isinstance(source, Fraction) and source > 0:
        return sets.whole_numbers(1, scalars.whole(source, "a count"))  # `i ∈ N` is loose for i from 1 to N.
    if source is not None and not (isinstance(source, Region) and source.whole):
        return sets.members(sets.power_set(source) if index.op == r"\subseteq" else source)
    low, high = _limits(env, index, binding)
    if source is not None:
        low = 0 if source is sets.NUMBER_SETS["N"] and low is None else low
        if low is None or high is None:
            return sets.members(source)
        return [n for n in sets.whole_numbers(low, high) if _may_hold(env, index, binding, n, source)]
    low, high = _end(env, index.start) if index.start else low, _end(env, index.stop) if index.stop else high
    axis = (
        None if low is not None and high is not None else extent(env, index.target, body, *binding.conditions)
    )
    if axis is not None and not index.start and not index.stop:
        return axis
    if index.source:
        raise Free(key_of(index.source))
    if low is None and high is None and isinstance(own := env.names.get(name_of(index.target)), tuple):
        return own
    high = (scalars.whole(axis[-1], "an index") if axis else 0) if high is None and axis is not None else high
    if high is None or (low is None and not index.stop):
        raise Uncomputable(f"nothing says which values {key_of(index.target)} runs through")
    if not (counts or index.stop or axis or key_of(index.target) in COUNTING_LETTERS):
        raise Uncomputable(f"{key_of(index.target)} can be any real number in its range")
    return sets.whole_numbers(1 if low is None else low, high)


def _may_hold(env: Environment, index: Index, binding: Binding, number: Value, source: Value) -> bool:
    """The conditions go first, so that whether 0 is in ℕ comes up only if it matters."""
    if len(binding.indices) == 1 and not _allowed(env.bind({name_of(index.target): number}), binding):
        return False
    return sets.contains(source, number)


def holds(env: Environment, condition: Node) -> bool:
    inner = tree.unwrap(condition)
    ordered = inner.operands if isinstance(inner, Chain) and inner.links[0].op in ORDERS else ()
    if any(isinstance(env.value(operand), tuple) for operand in ordered):
        raise NeedsOneNumber("this condition is about one number, but it is given several")
    parts = list(clauses(inner))
    if len(parts) > 1:
        return all(holds(env, part) for part in parts)
    if not isinstance(result := env.value(condition), bool):
        raise Uncomputable(f"a condition must be true or false, but this is {describe(result)}")
    return result


def _allowed(env: Environment, binding: Binding) -> bool:
    return all(holds(env, condition) for condition in binding.conditions)


def unpacked(target: Node, value: Value) -> dict[str, Value]:
    if not isinstance(target, Listing):
        return {name_of(target): value}
    if not isinstance(value, tuple) or len(value) != len(target.items):
        raise Mismatch(f"{key_of(target)} has {len(target.items)} parts, but it is given {describe(value)}")
    return {
        name: part for pair in zip(target.items, value, strict=True) for name, part in unpacked(*pair).items()
    }


def scopes(env: Environment, binding: Binding, body: Node, *, counts: bool = False) -> Iterator[Environment]:
    """A scope for each turn of the loops. With `counts`, an index between two limits is a whole number."""
    if not binding.indices:
        raise Uncomputable("nothing says which letter runs through which values")

    def loop(scope: Environment, position: int) -> Iterator[Environment]:
        if position == len(binding.indices):
            yield from [scope] * _allowed(scope, binding)
            return
        index = binding.indices[position]
        for value in _domain(scope, index, binding, body, counts):
            scope.spend()
            yield from loop(scope.bind(unpacked(index.target, value)), position + 1)

    return loop(env, 0)
