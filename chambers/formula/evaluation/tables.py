"""Which arrays an index runs along, including those that a reader gives in place of a function."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from chambers.formula import tree
from chambers.formula.evaluation.binding import Known, binding_of, indices_of, loose_indices
from chambers.formula.evaluation.kinds import shape
from chambers.formula.evaluation.names import (
    applied,
    indexing,
    is_letter,
    matrix_of,
    name_of,
    root_name,
    slots,
)
from chambers.formula.tree import BigOp, Call, Node, Sub, Sup

if TYPE_CHECKING:
    from chambers.formula.evaluation.environment import Environment
    from chambers.formula.meanings import Reading


def counters_in(formula: Node, known: Known) -> set[str]:
    """The letters that some loop in it runs over."""
    return {name_of(index) for node in tree.walk(formula) for index in indices_of(node, known)}


@lru_cache(maxsize=4)
def _counters(reading: Reading, given: frozenset[str]) -> set[str]:
    return counters_in(reading.tree, dict.fromkeys(given, True).get)


def _ends(node: Node, known: Known) -> list[tuple[Node, Node]]:
    """Each index of a sum or product, with any end of its range that is a letter with no value."""
    loops = binding_of(node, known).indices if isinstance(node, BigOp) else []
    ends = ((loop.target, end) for loop in loops for end in (loop.start, loop.stop) if end and is_letter(end))
    return [(counter, end) for counter, end in ends if known(name_of(end)) is None]


def open_indices(node: Node, known: Known, wanted: Sequence[Node]) -> list[Node]:
    r"""Its loose indices, the wanted ones first. The t of `G_t = \sum_{i=t}^T r_i` is one too."""
    loose = loose_indices(node, known)
    ends = [end for piece in tree.walk(node) for _, end in _ends(piece, known)] if wanted else []
    return list(dict.fromkeys([*(index for index in wanted if index in loose or index in ends), *loose]))


def places_in(env: Environment, table: Node, inputs: tuple[Node, ...]) -> tuple[Node, ...]:
    """Where a table is read. If V lists results in turn and the states have no values, `V(s_t)` is at t."""
    match inputs:
        case (Sub(state, step),) if env.reading and len(shape(env.names.get(name_of(table), ""))) == 1:
            stems = {name.partition("_")[0] for name in (*env.names, *env.bound)}
            return inputs if root_name(state) in stems or len(slots(step)) > 1 else (step,)
    return inputs


def lookups_in(env: Environment, node: Node) -> Iterator[tuple[Node, tuple[Node, ...]]]:
    """Everything that could tell how far an index runs: what this node may look up, and where."""
    yield node, listed_along(env, node)
    yield from [(matrix, indexing(node)[1])] if (matrix := matrix_of(node, env.known)) else []
    yield from ((table, places_in(env, table, inputs)) for table, inputs in applied(node))
    if env.reading and isinstance(node, Sup) and len(shape(env.names.get(name_of(node.base), ""))) in (1, 3):
        yield node.base, (node.script,)  # Above a matrix, a letter is more likely a power.
    for counter, end in _ends(node, env.known) if env.reading else ():
        for table, places in (each for piece in tree.walk(node) for each in applied(piece)):
            yield from [(table, tuple(end if p == counter else p for p in places))] * (counter in places)


def listed_along(env: Environment, node: Node) -> tuple[Node, ...]:
    """The counters in a name that is given as written, as `p(x_i)` may be, with an entry for each turn."""
    array = None if isinstance(node, tree.Symbol) else env.names.get(name_of(node))
    if env.reading is None or not isinstance(array, tuple):
        return ()
    if name_of(node) in env.listed:
        return env.listed[name_of(node)]
    counters = _counters(env.reading, frozenset(env.names))
    found = tuple(dict.fromkeys(p for p in tree.walk(node) if p is not node and name_of(p) in counters))
    is_conditional = isinstance(node, Call) and "|" in node.separators
    fits = len(found) == len(shape(array)) == 1 if is_conditional else len(found) <= len(shape(array))
    is_plain_entry = root_name(node) in counters or any(
        base is not node and isinstance(env.names.get(name_of(base)), tuple) for base, _ in applied(node)
    )
    return found if fits and not is_plain_entry else ()
