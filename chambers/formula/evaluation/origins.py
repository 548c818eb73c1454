"""Which of a reader's arrays a formula counts from 0, as `\\sum_{i=0}^{n-1} x_i` counts x."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from chambers.formula.evaluation.environment import Environment
from chambers.formula.evaluation.errors import NoValue, OutOfRange, Uncomputable
from chambers.formula.evaluation.kinds import FromZero, Value
from chambers.formula.evaluation.library import FUNCTIONS, library_name
from chambers.formula.evaluation.names import applied, root_name
from chambers.formula.evaluation.sets import equal
from chambers.formula.tree import BigOp, Binary, Call, Node, Number, Unary, walk

Work = Callable[[Environment], Value]


def _from_zero(value: Value) -> Value:
    return FromZero(map(_from_zero, value)) if isinstance(value, tuple) else value


def _shifted(env: Environment, names: Iterable[str]) -> Environment:
    twin = env.copy()
    twin.names |= {name: _from_zero(env.names[name]) for name in names}
    return twin


def _holds(whole: Value, part: object) -> bool:
    return whole is part or (isinstance(whole, tuple) and any(_holds(row, part) for row in whole))


def _has_zero(value: Value) -> bool:
    return any(map(_has_zero, value)) if isinstance(value, tuple | frozenset) else value == 0


def _is_standard_call(env: Environment, node: Node) -> bool:
    is_standard = isinstance(node, Call) and library_name(root_name(node)) in FUNCTIONS
    return is_standard and env.known(root_name(node)) is None


def _may_reach_zero(env: Environment, pieces: list[Node]) -> bool:
    """Whether an index could come to 0. Outside a loop, `x_{t-1}` at t = 1 is more likely a slip."""
    if not any(isinstance(value, tuple) for value in env.names.values()):
        return False
    if 0 in env.names.values() or Number("0") in pieces:
        return True
    if not (loops := [piece for piece in pieces if isinstance(piece, BigOp)]):
        return False
    lookups = [each for piece in pieces if not _is_standard_call(env, piece) for each in applied(piece)]
    places = [index for _, indices in lookups for index in indices]
    places += [loop.below for loop in loops if loop.below]
    is_worked_out = any(isinstance(each, Binary | Unary) for place in places for each in walk(place))
    return is_worked_out or any(map(_has_zero, env.names.values()))


def _least_shifted(env: Environment, work: Work) -> tuple[Environment, Value | None]:
    """Each array that the work reads at 0 is shifted in turn, until it has a value or some other fault."""
    while True:
        try:
            return env, work(env)
        except NoValue as error:
            array = error.array if isinstance(error, OutOfRange) and error.place == 0 else None
        if not (names := [name for name, value in env.names.items() if array and _holds(value, array)]):
            return env, None
        env = _shifted(env, names[:1])


def counted(env: Environment, lines: Sequence[Node], work: Work) -> Environment:
    """An array that is read at 0 starts there. The others might, so it must not matter whether they do."""
    if not _may_reach_zero(env, [piece for line in lines for piece in walk(line)]):
        return env.copy()
    least, value = _least_shifted(env.copy(), work)
    if len({isinstance(each, FromZero) for each in least.names.values() if isinstance(each, tuple)}) < 2:
        return least
    try:
        other = work(most := _shifted(env, env.names))
    except NoValue:
        return least
    if value is not None and not equal(value, other):
        raise Uncomputable("one of its lists counts from 0, and nothing says whether the others do")
    return most
