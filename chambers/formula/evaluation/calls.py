"""Values of functions applied to their arguments."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from chambers.formula.evaluation import arrays, chance, scalars, sets, slopes
from chambers.formula.evaluation.ambiguity import check_exponent, is_diagonal_part, is_namesake
from chambers.formula.evaluation.arrays import entry, entry_at
from chambers.formula.evaluation.binding import binding_of, loose_indices
from chambers.formula.evaluation.distributions import NAMED, distribution
from chambers.formula.evaluation.ellipses import filled
from chambers.formula.evaluation.environment import Environment, valuer
from chambers.formula.evaluation.errors import Free, Mismatch, Uncomputable
from chambers.formula.evaluation.kinds import Distribution, Scalar, Value, describe, shape
from chambers.formula.evaluation.library import ENTRYWISE, FUNCTIONS, STATISTICS, library_name, softmax
from chambers.formula.evaluation.lookup import look_up
from chambers.formula.evaluation.loops import mask
from chambers.formula.evaluation.names import (
    applied,
    as_list,
    conditions_first,
    has_idle_inputs,
    is_indicator,
    is_name,
    is_symbol,
    key_of,
    name_of,
    root,
    root_name,
)
from chambers.formula.evaluation.ranges import extent, scopes
from chambers.formula.evaluation.recursion import argument
from chambers.formula.evaluation.scalars import scalar
from chambers.formula.evaluation.tables import places_in
from chambers.formula.tree import Call, Chain, Node, Number, Prime, Sub, Sup, Symbol, Unary, walk

SPECIAL: dict[str, Callable[[Environment, Call], Value]] = {
    **dict.fromkeys(("P", "Pr", "p"), chance.probability),
    **dict.fromkeys(("Var", "var", "V", "Cov", "cov"), chance.covariance),
    **dict.fromkeys(("KL", "D_{KL}"), chance.divergence),
    "E": chance.mean,
    "H": chance.entropy,
    "N": chance.normal_density,
}
INVERSES = {
    r"\sigma": "logit",
    "sigmoid": "logit",
    "logit": "sigmoid",
    "sin": "arcsin",
    "cos": "arccos",
    "tan": "arctan",
}


def _indicator(env: Environment, node: Call) -> Value:
    return arrays.product((mask(env, each) for each in node.args), arrays.hadamard)


def _standard(env: Environment, function: Node) -> Callable[..., Value] | None:
    r"""A function from the library, perhaps with a base or a power: `\log_2`, `\sin^2`, `\sigma^{-1}`."""
    name = library_name(root_name(function))
    if name not in FUNCTIONS or is_namesake(env, function):
        return None
    if isinstance(function, Symbol):
        return FUNCTIONS[name]
    if isinstance(function, Sub) and name == "log":
        return partial(arrays.each, partial(scalars.log, base=scalar(env.value(function.index))))
    if isinstance(function, Sup) and function.script == Unary("-", Number("1")) and name in INVERSES:
        return FUNCTIONS[INVERSES[name]]
    if isinstance(function, Sup) and isinstance(function.script, Number):
        inner, exponent = _standard(env, function.base), function.script.value
        return None if inner is None else lambda x: arrays.pairwise(scalars.power, inner(x), exponent)
    return None


def is_standard(env: Environment, call: Call) -> bool:
    """Whether it has a value without the formula defining it."""
    function, name, count = call.function, library_name(root_name(call)), len(call.args)
    if is_indicator(function) or (isinstance(function, Sub) and is_indicator(function.base)):
        return any(isinstance(each, Chain) for each in walk(call))
    if name == r"\delta":
        return count == 1 and isinstance(call.args[0], Chain)
    if key_of(function) == "N":
        return count == 3 and not any(
            isinstance(each, Chain) or is_symbol(each, r"\cdot") for each in call.args
        )
    if isinstance(function, Sub) and name == "softmax":
        return True
    takes = count == 1 if name in ENTRYWISE and name != "cos" else count == 3 or name not in ("clip", "clamp")
    inner = function.base if isinstance(function, Prime) else function
    try:
        return takes and name != "std" and _standard(env, inner) is not None
    except Free:
        return True  # A logarithm's base has no value yet.


def _function(env: Environment, function: Node) -> Value | None:
    is_row = any(
        places and isinstance(env.known(name_of(table)), tuple) for table, places in applied(function)
    )
    known = look_up(env, function) if is_name(function) and not is_row else env.attempt(function)
    if callable(known) or isinstance(known, tuple | Distribution):
        return known
    if isinstance(function, Prime) and callable(inner := _function(env, function.base)):
        return slopes.derived(inner, function.count)
    return _standard(env, function)


def _softmax_along(env: Environment, node: Call, index: Node) -> Value:
    r"""`\operatorname{softmax}_j(e_{ij})`, or entry j of the softmax of a vector."""
    axis = extent(env, index, node.args[0])
    if axis is None:
        return entry(softmax(env.value(node.args[0])), env.value(index))
    scores = tuple(env.bind({name_of(index): place}).value(node.args[0]) for place in axis)
    return entry(softmax(scores), env.value(index))


def _softmax_of_entry(env: Environment, node: Call, values: list[Value]) -> Value:
    r"""`\operatorname{softmax}(z_i)` is loose for entry i of the softmax of z."""
    if len(values) > 1:
        return softmax(tuple(values))
    if len(indices := loose_indices(node.args[0], lambda _: None)) != 1:
        raise Uncomputable("softmax is written on one entry, so nothing says what it is shared among")
    return _softmax_along(env, node, indices[0])


def _looked_up(table: Value, node: Call, values: list[Value]) -> Value:
    if isinstance(table, Distribution):
        return chance.chance_of(table, values[0] if len(values) == 1 else tuple(values))
    if len(values) == 1 and isinstance(values[0], tuple) and len(shape(table)) == 2:
        return arrays.times(table, values[0])
    if (
        set(node.separators) - {",", "|"}
        or len(values) > len(shape(table))
        or not all(map(scalars.is_whole, values))
    ):
        raise Uncomputable(f"{key_of(node.function)} is {describe(table)}, but it is used as a function")
    if "|" in node.separators:
        *conditions, outcome = conditions_first(node, values)
        chances = entry_at(table, conditions)
        if arrays.rank_of(chances) != 1 or not sets.equal(arrays.total(arrays.entries(chances)), scalars.ONE):
            raise Uncomputable(f"{key_of(node.function)} needs a row that adds up to 1 for each condition")
        return entry(chances, outcome)
    return entry_at(table, values)


def is_multiplication(node: Call, counter: object) -> bool:
    """Whether this is `k(k + 1)` under a sum over k, which the parser could not know to be a number."""
    return isinstance(counter, Scalar) and len(node.args) == 1 and bool(node.brackets)


def _special(env: Environment, node: Call) -> Value:
    function, symbol = node.function, root(node.function)
    if is_multiplication(node, env.bound.get(name_of(function))):
        return arrays.times(env.value(function), env.value(node.args[0]))
    if is_indicator(function) or (is_symbol(function, r"\delta") and isinstance(node.args[0], Chain)):
        return _indicator(env, node)
    if isinstance(function, Sub) and is_indicator(function.base):
        return Fraction(sets.contains(env.value(function.index), argument(env, node.args[0])))
    if isinstance(function, Sub) and library_name(root_name(function)) == "softmax":
        return _softmax_along(env, node, function.index)
    if symbol and symbol.name == "P" and symbol.font == "cal":
        return sets.power_set(env.value(node.args[0]))
    if library_name(root_name(function)) in NAMED and len(root_name(function)) > 1:
        return distribution(env, node)
    if key_of(function) in SPECIAL:
        return SPECIAL[key_of(function)](env, node)
    if "||" in node.separators and is_symbol(function, "D"):
        return chance.divergence(env, node)
    if isinstance(env.known(name_of(function)), Scalar):
        raise Uncomputable(f"{key_of(function)} is a number, but it is used as a function")
    raise Free(key_of(function))


@valuer(Call)
def _call(env: Environment, node: Call) -> Value:
    if not node.args:
        raise Free(key_of(node.function))
    is_listed = env.reading and has_idle_inputs(node.function, node.args, env.known)
    if is_listed and isinstance(result := env.value(node.function), Scalar):
        return result
    if (function := _function(env, node.function)) is None:
        return _special(env, node)
    if callable(function) and (binding := binding_of(node, env.known)).indices:
        return function(tuple(scope.value(node.args[0]) for scope in scopes(env, binding, node.args[0])))
    inputs = places_in(env, node.function, node.args)
    is_statistic = library_name(root_name(node.function)) in STATISTICS
    values = [argument(env, as_list(each) if is_statistic else each) for each in filled(env, inputs)]
    if not callable(function):
        return _looked_up(function, node, values)
    if function is softmax and not isinstance(values[0], tuple):
        return _softmax_of_entry(env, node, values)
    if function is FUNCTIONS["exp"]:
        check_exponent(env, node.args[0], values[0])
    if function is FUNCTIONS["diag"] and len(shape(tuple(values))) == 3 and is_diagonal_part(env, node):
        return arrays.diag(function(*values))
    try:
        return function(*values)
    except TypeError:
        raise Mismatch(f"{key_of(node.function)} does not take {len(values)} inputs like these") from None
