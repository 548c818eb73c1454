"""Probabilities, expectations and measures of information, over finite distributions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction

from chambers.formula.evaluation import arrays, scalars, series, sets
from chambers.formula.evaluation.ambiguity import check_nats
from chambers.formula.evaluation.binding import binding_of
from chambers.formula.evaluation.distributions import categorical, checked, distribution
from chambers.formula.evaluation.environment import Environment, valuer
from chambers.formula.evaluation.errors import Free, Mismatch, NoValue, Uncomputable
from chambers.formula.evaluation.kinds import Distribution, Scalar, Value, shape
from chambers.formula.evaluation.library import FUNCTIONS, library_name
from chambers.formula.evaluation.lookup import unknowns
from chambers.formula.evaluation.names import COUNTING_LETTERS, is_name, key_of, mentioned, name_of, root_name
from chambers.formula.evaluation.ranges import extent, holds, scopes, unpacked
from chambers.formula.evaluation.scalars import ONE, TWO, ZERO, scalar
from chambers.formula.tree import Binary, Call, Chain, Expectation, Node, unwrap

World = tuple[Environment, Scalar]


def _split(worlds: Iterable[World], draw: Callable[[Environment], Iterable[World]]) -> list[World]:
    found = []
    for outer, chance in worlds:
        for inner, further in draw(outer):
            inner.spend()
            found += [(inner, scalars.multiply(chance, further))] * bool(further)
    return found


def _drawing(target: Node, source: Node) -> Callable[[Environment], Iterable[World]]:
    return lambda env: [(env.bind(unpacked(target, x)), p) for x, p in distribution(env, source).chances]


def _tabled(group: tuple[str, ...]) -> Callable[[Environment], Iterable[World]]:
    def draw(env: Environment) -> Iterable[World]:
        try:
            chances = checked(env.tables[group].items()).chances
        except NoValue:
            raise Free(*group) from None
        for outcome, chance in chances:
            values = sets.members(outcome) if len(group) > 1 else [outcome]
            yield env.bind(dict(zip(group, values, strict=True))), chance

    return draw


def _sample(env: Environment, nodes: tuple[Node, ...]) -> list[World]:
    """Letters that are given lists of numbers take them in step, each equally often, as in `E[x - y]`."""
    if any(
        isinstance(unwrap(node), Call | Chain) or not isinstance(env.attempt(node), tuple) for node in nodes
    ):
        return []
    data = {
        name: each for node in nodes for name in mentioned(node) if isinstance(each := env.known(name), tuple)
    }
    if len(shapes := set(map(shape, data.values()))) != 1 or len(sides := shapes.pop()) != 1:
        return []
    draws = zip(*data.values(), strict=True)
    return [(env.bind(dict(zip(data, draw, strict=True))), Fraction(1, sides[0])) for draw in draws]


def worlds_of(env: Environment, *nodes: Node) -> list[World]:
    """Every way that the random variables in these formulas can turn out, with its chance."""
    names = {name for node in nodes for name in mentioned(env.expand(node))} - env.bound.keys()
    worlds: list[World] = [(env, ONE)]
    drawn: set[str] = set()
    for group in sorted(env.tables, key=len, reverse=True):
        if names & set(group) and not drawn & set(group):
            worlds = _split(worlds, _tabled(group))
            drawn |= set(group)
    if not drawn and env.reading and (sample := _sample(env, nodes)):
        return sample
    if not drawn:
        missing = [name for node in nodes for name in env.free(node)]
        raise Free(*missing) if missing else Uncomputable("nothing here has been given a distribution")
    return worlds


def _given(worlds: list[World], conditions: Iterable[Node]) -> list[World]:
    for condition in conditions:
        worlds = [(scope, chance) for scope, chance in worlds if holds(scope, condition)]
    weight = scalar(arrays.total(chance for _, chance in worlds))
    if not weight:
        scalars.divide(ONE, weight)
    return [(scope, scalars.divide(chance, weight)) for scope, chance in worlds]


def _mean(worlds: list[World], quantity: Callable[[Environment], Value]) -> Value:
    return arrays.total(arrays.hadamard(chance, quantity(scope)) for scope, chance in worlds)


def _conditioned(env: Environment, call: Call) -> tuple[tuple[Node, ...], list[World]]:
    cut = call.separators.index("|") + 1 if "|" in call.separators else len(call.args)
    return call.args[:cut], _given(worlds_of(env, *call.args), call.args[cut:])


def probability(env: Environment, call: Call) -> Value:
    events, worlds = _conditioned(env, call)
    return _mean(worlds, lambda scope: all(holds(scope, event) for event in events))


def mean(env: Environment, call: Call) -> Value:
    quantities, worlds = _conditioned(env, call)
    return _mean(worlds, lambda scope: scope.value(quantities[0]))


def covariance(env: Environment, call: Call) -> Value:
    quantities, worlds = _conditioned(env, call)
    first, second = quantities[0], quantities[-1]
    centres = (
        _mean(worlds, lambda scope: scope.value(first)),
        _mean(worlds, lambda scope: scope.value(second)),
    )

    def together(scope: Environment) -> Value:
        return arrays.product(map(arrays.subtract, (scope.value(first), scope.value(second)), centres))

    return _mean(worlds, together)


def _under(env: Environment, node: Expectation, below: Node) -> list[World]:
    binding = binding_of(node, env.known)
    if binding.indices and all(index.op == r"\sim" for index in binding.indices):
        worlds: list[World] = [(env, ONE)]
        for index in binding.indices:
            worlds = _split(worlds, _drawing(index.target, index.source or below))
        return _given(worlds, binding.conditions)
    if isinstance(below, Call) and len(below.args) == 1:
        return _split([(env, ONE)], _drawing(below.args[0], below))
    if (name_of(below),) in env.tables:
        return worlds_of(env, below, node.body)
    if is_name(below) and env.attempt(below) is not None and len(free := unknowns(env, node.body)) == 1:
        return _split([(env, ONE)], _drawing(free[0], below))
    is_count = key_of(below) in COUNTING_LETTERS and extent(env, below, node.body) is None
    if is_count and env.attempt(node.body) is not None:
        return [(env, ONE)]  # An average over time, given one step.
    evenly = list(scopes(env, binding, node.body))
    return _given([(scope, ONE) for scope in evenly], ())


def worlds_for(env: Environment, node: Expectation) -> list[World]:
    return _under(env, node, node.below) if node.below else worlds_of(env, node.body)


@valuer(Expectation)
def _expectation(env: Environment, node: Expectation) -> Value:
    body = unwrap(node.body)
    if isinstance(body, Binary) and body.op == r"\mid":
        return mean(env, Call(node.symbol, (body.left, body.right), ("|",)))
    return _mean(worlds_for(env, node), lambda scope: scope.value(body))


def _chances(env: Environment, node: Node) -> Distribution:
    if (name_of(node),) in env.tables:
        return checked(env.tables[name_of(node),].items())
    is_worked_out = library_name(root_name(node)) in FUNCTIONS or isinstance(env.known(name_of(node)), tuple)
    if is_name(node) and not is_worked_out and (isinstance(node, Call) or env.attempt(node) is None):
        return distribution(env, node)
    return categorical(env.value(node))


def _surprise(p: Distribution, q: Distribution) -> Value:
    """The cross-entropy in nats, with 0 log 0 taken as 0."""
    if len(p.chances) != len(q.chances):
        raise Mismatch("the two distributions must be over the same outcomes")
    model = dict(q.chances)
    if any(chance and not model.get(outcome) for outcome, chance in p.chances):
        return scalars.INFINITY
    terms = (scalars.multiply(chance, scalars.log(model[x])) for x, chance in p.chances if chance)
    return arrays.negate(arrays.total(terms))


def entropy(env: Environment, call: Call) -> Value:
    check_nats(env, call)
    random = any((name_of(each),) in env.tables for each in call.args)
    if set(call.separators) - {","} or len(call.args) > 2 or (random and len(call.args) > 1):
        raise Uncomputable("joint and conditional entropies are not worked out")
    return _surprise(_chances(env, call.args[0]), _chances(env, call.args[-1]))


def divergence(env: Environment, call: Call) -> Value:
    if len(call.args) != 2:
        raise Free(key_of(call))
    check_nats(env, call)
    p, q = (_chances(env, each) for each in call.args)
    return arrays.subtract(_surprise(p, q), _surprise(p, p))


def normal_density(env: Environment, call: Call) -> Value:
    if len(call.args) != 3 or any(isinstance(each, Chain) for each in call.args):
        raise Uncomputable("a normal distribution is no number, and has infinitely many outcomes")
    point, centre = env.value(call.args[0]), env.value(call.args[1])
    gap = arrays.subtract(point, centre)
    gap = gap if isinstance(gap, tuple) else (gap,)
    unit = arrays.identity(len(gap))
    if (spread := env.attempt(call.args[2])) is None:
        spread = env.bind({"I": unit} if env.known("I") is None else {}).value(call.args[2])
    if len(shape(spread)) < 2:
        spread = arrays.hadamard(spread, unit)
    distance = scalar(arrays.dot(gap, arrays.times(arrays.inverse(spread), gap)))
    turns = scalars.power(scalars.multiply(TWO, series.pi()), Fraction(len(gap)))
    volume = scalars.square_root(scalars.multiply(turns, arrays.determinant(spread)))
    return scalars.divide(scalars.exp(scalars.divide(distance, -TWO)), volume)


def chance_of(distribution: Distribution, outcome: Value) -> Scalar:
    return dict(distribution.chances).get(outcome, ZERO)
