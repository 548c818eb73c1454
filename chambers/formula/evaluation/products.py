"""Values of factors side by side, which may also spell a word or pick an entry."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from itertools import combinations

from chambers.formula import tree
from chambers.formula.evaluation import arrays, sets
from chambers.formula.evaluation.ambiguity import goes_by_entry, is_between_rows, matrices_go_by_entry
from chambers.formula.evaluation.ellipses import filled
from chambers.formula.evaluation.environment import Environment, valuer
from chambers.formula.evaluation.errors import Free, Uncomputable
from chambers.formula.evaluation.kinds import Row, Scalar, Value, shape
from chambers.formula.evaluation.names import (
    indexing,
    is_letter,
    is_transposed,
    mentioned,
    name_of,
    root_name,
    with_lookups,
    without_inputs,
)
from chambers.formula.evaluation.operators import dot_or_times, values_of
from chambers.formula.evaluation.scalars import ONE, ZERO
from chambers.formula.evaluation.tables import places_in
from chambers.formula.tree import Listing, Node, Product

_LONGEST_WORDS = 12


@valuer(Product)
def _product(env: Environment, node: Product) -> Value:
    written = without_inputs(node.factors, env.known) if env.reading else node.factors
    factors = with_lookups(filled(env, written), partial(_is_lookup, env))
    if not factors:
        return ONE
    if len(factors) == 2 and isinstance(factors[0], tree.Number) and _is_proper_fraction(factors[1]):
        raise Uncomputable("a whole number beside a fraction could be their sum or their product")
    match factors:
        case [tree.Derivative(function, (letter,)), tree.Group(point)] if _is_open(env, function, letter):
            return env.bind({name_of(letter): env.value(point)}).value(factors[0])
    if _is_zero_log_zero(env, factors):
        return ZERO
    try:
        values = values_of(env, factors)
    except Free:
        if len(factors) > _LONGEST_WORDS or len(named := _with_words(env, factors)) == len(factors):
            raise
        values = values_of(env, factors := named)
    for place in reversed(range(len(values) - 1)):
        value, after = values[place], factors[place + 1]
        if callable(value):
            spreads = isinstance(after, Listing) and after.brackets == "()"
            arguments = sets.members(values[place + 1]) if spreads else [values[place + 1]]
            values[place : place + 2] = [value(*arguments)]
    ranks = list(map(arrays.rank_of, values))
    are_alike = sum(ranks) > max(ranks) == 1 and len({type(v) is Row for v in values if shape(v)}) == 1
    if env.chosen(node) == "hadamard" or (are_alike and goes_by_entry(env, node, factors)):
        return reduce(arrays.hadamard, values)
    if len(values) == 2 and matrices_go_by_entry(env, node, factors, values):
        return arrays.hadamard(*values)
    if len(values) == 2 and _is_row_of_matrix(env, factors[0]) and root_name(factors[1]).islower():
        return dot_or_times(*values)
    return reduce(partial(_times, env, node), values)


def _times(env: Environment, node: Product, a: Value, b: Value) -> Value:
    r"""For authors whose vectors are rows, a transpose stands one up: `W x^\top`, `q k^\top`."""
    is_turned = is_transposed(node.factors[-1])
    if env.reading and is_turned and isinstance(b, Row) and shape(a)[-1:] == shape(b) != (1,):
        if arrays.rank_of(a) == 2:
            return arrays.times(a, tuple(b))
        if isinstance(a, Row) or is_between_rows(env, node):
            return arrays.dot(a, b)
    return arrays.times(a, b)


def _is_open(env: Environment, function: Node, letter: Node) -> bool:
    r"""Whether the bracket in `\frac{df}{dx}(1)` says where: f is a function, and x has no value."""
    return env.known(name_of(letter)) is None and callable(env.attempt(function))


def _with_words(env: Environment, factors: list[Node]) -> list[Node]:
    """Letters side by side as one name, where that name has a value: the `SS_{res}` of `2 SS_{res}^2`."""
    for start, end in combinations(range(len(factors)), 2):
        last = factors[end]
        word = Product((*factors[start:end], last.base if isinstance(last, tree.Sup) else last))
        if env.known(name_of(word)) is not None:
            whole = tree.Sup(word, last.script) if isinstance(last, tree.Sup) else word
            return [*factors[:start], whole, *_with_words(env, factors[end + 1 :])]
    return factors


def _is_lookup(env: Environment, call: tree.Call) -> bool:
    """Whether a name and a bracket pick an entry. `p(x)` is no product even if p is one number."""
    if isinstance(env.attempt(call.function), tuple):
        return all(
            isinstance(env.attempt(place), Scalar) for place in places_in(env, call.function, call.args)
        )
    return call.brackets == "()" and is_letter(call.function) and all(map(is_letter, call.args))


def _is_row_of_matrix(env: Environment, node: Node) -> bool:
    base, indices = indexing(node)
    return (
        len(indices) == 1
        and root_name(base).isupper()
        and arrays.rank_of(env.known(name_of(base)) or ZERO) == 2
    )


def _is_zero_log_zero(env: Environment, factors: Sequence[Node]) -> bool:
    """In a sum such as an entropy, p log p counts as 0 where p is 0."""
    logs = len(factors) == 2 and root_name(factors[1]) in ("log", "ln")
    return (
        bool(env.bound)
        and logs
        and name_of(factors[0]) in mentioned(factors[1])
        and env.value(factors[0]) == 0
    )


def _is_proper_fraction(node: Node) -> bool:
    if not (isinstance(node, tree.Frac) and isinstance(node.top, tree.Number)):
        return False
    return isinstance(node.bottom, tree.Number) and node.top.value < node.bottom.value
