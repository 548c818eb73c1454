"""Derivatives at a point, by a difference so small that its error falls among the doubtful digits."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Context
from fractions import Fraction
from functools import partial

from chambers.formula import tree
from chambers.formula.evaluation import arrays, scalars, sets
from chambers.formula.evaluation.binding import clauses
from chambers.formula.evaluation.environment import Environment, valuer
from chambers.formula.evaluation.errors import TooBig, Uncomputable, Undefined
from chambers.formula.evaluation.kinds import Function, Scalar, Value
from chambers.formula.evaluation.names import (
    indexing,
    input_named,
    is_name,
    key_of,
    mentioned,
    name_of,
    root_name,
    stands_bare,
)
from chambers.formula.evaluation.scalars import ONE, scalar
from chambers.formula.tree import Call, Chain, Node, unwrap

_MOST_DIGITS = scalars.DIGITS * 9  # enough for a second derivative


def _slope(function: Callable[[Value], Value], point: Scalar) -> Value:
    digits = scalars.digits()
    if digits * 3 > _MOST_DIGITS:
        raise Uncomputable("derivatives beyond the second are not worked out from numbers alone")
    step = Fraction(1, 10**digits)
    with scalars.precision(digits * 3):
        below, here, above = (function(scalars.add(point, shift)) for shift in (-step, Fraction(0), step))
        rise, fall = arrays.subtract(above, here), arrays.subtract(here, below)
        if arrays.norm(arrays.subtract(rise, fall), ONE) > step / 10 ** (digits // 2):
            raise Undefined("the function has a corner or a jump here, so it has no derivative")
        slope = arrays.divide(arrays.add(rise, fall), 2 * step)

    def tidy(number: Scalar) -> Scalar:
        return Fraction(0) if scalars.absolute(number) < step else scalars.inexact(Context.plus, number)

    return arrays.each(tidy, slope)


def slope_at(function: Callable[[Value], Value], point: Value) -> Value:
    """The derivative, gradient or Jacobian (one row an output) at a number, vector or matrix."""
    if not isinstance(point, tuple):
        return _slope(function, scalar(point))
    if len(list(arrays.entries(point))) > 64:
        raise TooBig("gradients are worked out for up to 64 numbers")

    def varying(place: int, entry: Value) -> Value:
        return function(type(point)((*point[:place], entry, *point[place + 1 :])))

    slopes = tuple(slope_at(partial(varying, place), entry) for place, entry in enumerate(point))
    is_jacobian = arrays.rank_of(point) == 1 and arrays.rank_of(slopes) == 2
    return arrays.transpose(slopes) if is_jacobian else slopes


def derived(function: Callable[..., Value], order: int) -> Value:
    for _ in range(order):
        function = partial(arrays.each, partial(_slope, function))
    return Function("a derivative", function)


def _moving(env: Environment, variable: Node) -> Callable[[Value], Environment]:
    """Scopes in which the variable has moved, and whatever was defined from it follows."""
    base, indices = indexing(variable)
    array = env.known(name_of(base))
    is_entry = isinstance(array, tuple) and len(indices) == 1 and env.known(name_of(variable)) is None

    def moved(value: Value) -> Environment:
        scope, name = env.copy(), name_of(base if is_entry else variable)
        if is_entry and isinstance(array, tuple):
            place = scalars.whole(env.value(indices[0]), "an index")
            value = (*array[: place - 1], value, *array[place:])
        scope.names = {key: old for key, old in scope.names.items() if key not in scope.formulas} | {
            name: value
        }
        scope.bound = scope.bound | {name: value} if name in scope.bound else scope.bound
        return scope

    return moved


def _reaches(env: Environment, node: Node, variable: Node) -> bool:
    """Whether we know how the formula depends on the variable, as opposed to having been told a number."""
    seen, waiting = set[str](), mentioned(node)
    while waiting:
        seen.add(name := waiting.pop())
        bodies = [rule.body for rule in env.rules if name in mentioned(rule.target)]
        waiting |= {
            each for body in (*bodies, env.formulas.get(name)) if body for each in mentioned(body)
        } - seen
    return not seen or bool({name_of(variable), name_of(indexing(variable)[0])} & seen)


def _is_told(env: Environment, node: Node, variable: Node) -> bool:
    """Whether the variable is hidden in a given number, such as `V_θ(s)`, or is only there as `θ_t`."""
    if env.reading is None:
        return False
    name = name_of(variable)
    given = env.names.keys() - env.formulas.keys() - {name}
    holders = [p for p in tree.walk(node) if name_of(p) in given and name in mentioned(p)]
    is_hidden = any(root_name(each) != name for each in holders)
    return is_hidden or (bool(holders) and not stands_bare(variable, node))


def _differentiate(env: Environment, body: Node, variables: tuple[Node, ...]) -> Value:
    if not variables:
        return env.value(body)
    variable, moved = variables[0], _moving(env, variables[0])
    point = env.value(variable)
    if callable(env.value(body)):
        body = _applied(env, body)
    if (
        _is_told(env, body, variable)
        or not _reaches(env, body, variable)
        or not sets.equal(moved(point).value(body), env.value(body))
    ):
        raise Uncomputable(f"nothing says how {key_of(body)} depends on {key_of(variable)}")
    return slope_at(lambda value: _differentiate(moved(value), body, variables[1:]), point)


def _applied(env: Environment, function: Node) -> Node:
    """`f` as `f(x, y)`, with the letters of its definition."""
    for rule in reversed(env.rules):
        if isinstance(rule.target, Call) and name_of(rule.target.function) == name_of(function):
            return rule.target
    raise Uncomputable(f"nothing says which inputs {key_of(function)} takes")


@valuer(tree.Derivative)
def _derivative(env: Environment, node: tree.Derivative) -> Value:
    body = unwrap(node.body)
    if (
        isinstance(body, Call)
        and len(node.variables) == 1
        and input_named(node.variables[0], body) is not None
    ):
        place = _moving_input(env, body, node.variables[0])
        if place is not None and callable(env.attempt(body.function)):
            return _at_arguments(env, body, range(place, place + 1), 1)
    return _differentiate(env, node.body, node.variables)


def _moving_input(env: Environment, call: Call, variable: Node) -> int | None:
    """The input that a slope is taken in, if the variable has no value or the point has one of its own."""
    place = call.args.index(variable) if variable in call.args else input_named(variable, call)
    if place is None or env.known(name_of(variable)) is None:
        return place
    return (
        place if call.args[place] != variable and env.known(name_of(call.args[place])) is not None else None
    )


def _at_arguments(env: Environment, call: Call, moving: range, order: int) -> Value:
    """The gradient of a function in some of its inputs, at the values that they are given."""
    stand_ins = tuple(tree.Symbol(f"input{place}", "rm") for place in range(len(call.args)))

    def function(point: Value) -> Value:
        values = sets.members(point) if len(moving) > 1 else [point]
        scope = env.bind(
            {name_of(stand_ins[place]): value for place, value in zip(moving, values, strict=True)}
        )
        arguments = tuple(
            stand_ins[place] if place in moving else each for place, each in enumerate(call.args)
        )
        return scope.value(Call(call.function, arguments, call.separators))

    point = tuple(env.value(call.args[place]) for place in moving)
    slope: Callable[[Value], Value] = partial(slope_at, function)
    return (slope if order == 1 else partial(slope_at, slope))(point if len(point) > 1 else point[0])


@valuer(tree.Gradient)
def _gradient(env: Environment, node: tree.Gradient) -> Value:
    body, variable = unwrap(node.body), node.variable
    body = _applied(env, body) if is_name(body) and callable(env.attempt(body)) else body
    if isinstance(body, Call) and callable(env.attempt(body.function)):
        if variable is None:
            return _at_arguments(env, body, range(len(body.args)), node.order)
        if (place := _moving_input(env, body, variable)) is not None:
            return _at_arguments(env, body, range(place, place + 1), node.order)
    if variable is None:
        env.value(body)
        raise Uncomputable("nothing says which letters this gradient is taken in")
    return _differentiate(env, body, (variable,) * node.order)


@valuer(tree.EvaluatedAt)
def _evaluated_at(env: Environment, node: tree.EvaluatedAt) -> Value:
    def at(where: Node, letter: str) -> Value:
        scope = env.copy()
        scope.names = {name: value for name, value in env.names.items() if name not in env.formulas}
        for clause in clauses(where):
            named = isinstance(clause, Chain) and clause.links[0].op == "="
            name = name_of(clause.first) if isinstance(clause, Chain) and named else letter
            scope.names[name] = env.value(clause.links[0].right if isinstance(clause, Chain) else clause)
        return scope.value(node.body)

    letters = [name_of(node.below.first)] if isinstance(node.below, Chain) else env.free(node.body)
    if len(letters) != 1 and not all(isinstance(clause, Chain) for clause in clauses(node.below)):
        raise Uncomputable("nothing says which letter takes this value")
    letter = letters[0] if letters else ""
    return (
        arrays.subtract(at(node.above, letter), at(node.below, letter))
        if node.above
        else at(node.below, letter)
    )
