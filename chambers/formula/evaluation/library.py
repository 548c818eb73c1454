"""The functions that every reader of a paper is expected to know, by their names in lower case."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce

from chambers.formula.evaluation import arrays, scalars, series, sets
from chambers.formula.evaluation.errors import Mismatch, Tied, Uncomputable
from chambers.formula.evaluation.kinds import Array, Scalar, Value, describe
from chambers.formula.evaluation.scalars import (
    ONE,
    TWO,
    ZERO,
    add,
    divide,
    exp,
    log,
    multiply,
    negate,
    subtract,
)


def sigmoid(x: Scalar) -> Scalar:
    return divide(ONE, add(ONE, exp(negate(x))))


def _softplus(x: Scalar) -> Scalar:
    return log(add(ONE, exp(x)))


def _tanh(x: Scalar) -> Scalar:
    return subtract(multiply(TWO, sigmoid(multiply(TWO, x))), ONE)


def _gamma(x: Scalar) -> Scalar:
    if scalars.is_whole(x):
        return scalars.factorial(subtract(x, ONE))
    if not scalars.is_whole(n := subtract(x, ONE / 2)) or n < 0:
        raise Uncomputable("the gamma function is worked out only at positive whole numbers and halves")
    top = multiply(scalars.factorial(multiply(TWO, n)), scalars.square_root(series.pi()))
    return divide(top, multiply(scalars.power(Fraction(4), n), scalars.factorial(n)))


def normal_cdf(x: Scalar) -> Scalar:
    return divide(add(ONE, series.erf(divide(x, scalars.square_root(TWO)))), TWO)


ENTRYWISE: dict[str, Callable[[Scalar], Scalar]] = {
    "exp": exp,
    "log": log,
    "ln": log,
    "sqrt": scalars.square_root,
    "abs": scalars.absolute,
    "sign": scalars.sign,
    "sgn": scalars.sign,
    "floor": scalars.floor,
    "ceil": scalars.ceiling,
    "round": scalars.nearest,
    "sin": series.sin,
    "tan": lambda x: divide(series.sin(x), series.cos(x)),
    "arctan": series.arctan,
    "arcsin": series.arcsin,
    "arccos": lambda x: subtract(divide(series.pi(), TWO), series.arcsin(x)),
    "sinh": lambda x: divide(subtract(exp(x), exp(negate(x))), TWO),
    "cosh": lambda x: divide(add(exp(x), exp(negate(x))), TWO),
    "tanh": _tanh,
    "erf": series.erf,
    r"\Phi": normal_cdf,
    r"\sigma": sigmoid,
    "sigmoid": sigmoid,
    "sigm": sigmoid,
    "logistic": sigmoid,
    "logsigmoid": lambda x: log(sigmoid(x)),
    "logit": lambda p: log(divide(p, subtract(ONE, p))),
    "relu": lambda x: max(ZERO, x),
    "elu": lambda x: x if x > 0 else subtract(exp(x), ONE),
    r"\Gamma": _gamma,
    "softplus": _softplus,
    "silu": lambda x: multiply(x, sigmoid(x)),
    "swish": lambda x: multiply(x, sigmoid(x)),
    "mish": lambda x: multiply(x, _tanh(_softplus(x))),
    "gelu": lambda x: multiply(x, normal_cdf(x)),
}


def _vector(value: Value, need: str) -> Array:
    value = arrays.squeezed(value)
    if isinstance(value, frozenset):
        return tuple(sets.members(value))
    if not isinstance(value, tuple) or not value or arrays.rank_of(value) != 1:
        raise Mismatch(f"{need} needs a vector, but this is {describe(value)}")
    return value


def softmax(value: Value) -> Value:
    if isinstance(value, tuple) and arrays.rank_of(value) > 1:
        return tuple(map(softmax, value))
    scores = _vector(value, "softmax")
    weights = arrays.each(exp, arrays.subtract(scores, max(arrays.entries(scores))))
    return arrays.divide(weights, arrays.total(arrays.entries(weights)))


def _some(choices: list[Scalar]) -> list[Scalar]:
    if not choices:
        raise Uncomputable("there is nothing to take the largest or smallest of")
    return choices


def extreme(pick: Callable[..., Scalar], *values: Value) -> Value:
    """The largest or smallest of one collection, or entry by entry of several."""
    if len(values) == 1:
        is_matrix = arrays.rank_of(values[0]) > 1
        entries = arrays.entries(values[0] if is_matrix else _vector(values[0], "a lone max or min"))
        return pick(_some(list(entries)))
    return reduce(partial(arrays.pairwise, pick), values)


def best_place(pick: Callable[..., Scalar], places: list[Value], scores: list[Value]) -> Value:
    best = pick(_some([scalars.scalar(each) for each in scores]))
    winners = [place for place, score in zip(places, scores, strict=True) if sets.equal(score, best)]
    if len(winners) > 1:
        raise Tied("several inputs tie for the best value")
    return winners[0]


def _position(pick: Callable[..., Scalar], *values: Value) -> Value:
    scores = list(_vector(values[0] if len(values) == 1 else values, "arg max or arg min"))
    return best_place(pick, list(sets.whole_numbers(1, len(scores))), scores)


def _mean(*values: Value) -> Value:
    items = _vector(values[0], "a mean") if len(values) == 1 else values
    return arrays.divide(arrays.total(items), Fraction(len(items)))


def _median(*values: Value) -> Value:
    items = sorted(_vector(values[0] if len(values) == 1 else values, "a median"))
    return _mean(items[len(items) // 2], items[(len(items) - 1) // 2])


def _deviation(_: Value) -> Value:
    raise Uncomputable(
        "authors differ on whether std divides by n or by n - 1, so give it a value of its own"
    )


def _cosine(a: Value, b: Value) -> Value:
    return arrays.divide(arrays.dot(a, b), multiply(arrays.norm(a), arrays.norm(b)))


def _cos(*values: Value) -> Value:
    """Of two vectors, it is the cosine of the angle between them."""
    return _cosine(*values) if len(values) > 1 else arrays.each(series.cos, *values)


def _leaky_relu(value: Value, slope: Value | None = None) -> Value:
    below = extreme(min, value, ZERO)
    if slope is None and any(arrays.entries(below)):
        raise Uncomputable("authors differ on LeakyReLU's slope below 0, so give it as a second input")
    return arrays.add(extreme(max, value, ZERO), arrays.hadamard(slope or ZERO, below))


def _clip(value: Value, low: Value, high: Value) -> Value:
    return extreme(min, extreme(max, value, low), high)


def _whole(function: Callable[..., int], *values: Value) -> Value:
    return Fraction(function(*(scalars.whole(value, "each input") for value in values)))


COSINES = ("cosine", "cossim", "cosinesim", "cosinesimilarity")
SUMMARIES = frozenset({"mean", "avg", "median", "sum", "max", "min"})  # one number from a list
STATISTICS = SUMMARIES - {"max", "min"} | {"softmax", "argmax", "argmin"}
FUNCTIONS: dict[str, Callable[..., Value]] = {
    **{name: partial(arrays.each, function) for name, function in ENTRYWISE.items()},
    **dict.fromkeys(("sg", "stopgrad", "id"), lambda value: value),
    **dict.fromkeys(("clip", "clamp"), _clip),
    **dict.fromkeys(
        ("tr", "trace"), lambda value: arrays.total(arrays.diag(arrays.matrix(value, "a trace")))
    ),
    **dict.fromkeys(COSINES, _cosine),
    **dict.fromkeys(("mean", "avg"), _mean),
    **dict.fromkeys(("len", "card"), sets.size),
    "cos": _cos,
    "leakyrelu": _leaky_relu,
    "max": partial(extreme, max),
    "min": partial(extreme, min),
    "argmax": partial(_position, max),
    "argmin": partial(_position, min),
    "softmax": softmax,
    "logsoftmax": lambda value: arrays.each(log, softmax(value)),
    "logsumexp": lambda value: log(scalars.scalar(arrays.total(map(exp, _vector(value, "log-sum-exp"))))),
    "sum": lambda value: arrays.total(_vector(value, "a sum")),
    "pow": partial(arrays.pairwise, scalars.power),
    "median": _median,
    "std": _deviation,
    "absmax": lambda value: arrays.norm(value, scalars.INFINITY),
    "det": arrays.determinant,
    "rank": arrays.matrix_rank,
    "diag": lambda *values: arrays.diag(values[0] if len(values) == 1 else values),
    "concat": arrays.concatenate,
    "gcd": partial(_whole, math.gcd),
    "lcm": partial(_whole, math.lcm),
}


def library_name(name: str) -> str:
    """`ReLU` and `relu` are one function, but `\\Phi` and `\\phi` are not, nor a layer norm and `ln`."""
    return name if name.startswith("\\") or name == "LN" else name.lower().replace("_", "").replace("-", "")
