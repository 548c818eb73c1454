"""Small values for a pasted formula, of the shapes that their places call for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from chambers.formula import tree
from chambers.formula.evaluation import Environment, NoValue, OutOfRange, Undefined, Value
from chambers.formula.evaluation.errors import Tied
from chambers.formula.evaluation.kinds import Scalar, first_place
from chambers.formula.evaluation.names import key_of, mentioned, name_of, root_name
from chambers.formula.evaluation.result import every_value, prepared, sides
from chambers.formula.printer import latex
from chambers.formula.suggest.axes import Axes
from chambers.formula.suggest.evidence import axes_for
from chambers.formula.suggest.numbers import Numbers
from chambers.formula.suggest.plan import Plan, plan_for
from chambers.formula.suggest.roles import Roles

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

_TRIES = 12
_ARGUMENTS = "xyzwuv"


@dataclass
class Suggestion:
    plan: Plan
    roles: Roles
    rules: dict[str, str]  # such as `x^2`, by `f(x)`
    values: dict[str, Any]  # by key
    is_sound: bool = False  # whether they give a result, and a possible one

    def environment(self) -> Environment:
        env = Environment(self.values, self.roles.reading)
        env.listed = self.roles.listed
        for key, rule in self.rules.items():
            env.define(Environment().parse(key), Environment().parse(rule))
        return env


def suggestion_for(reading: Reading) -> Suggestion:
    """Raises `NoValue` if no values could be of use."""
    found = _tried(plan_for(reading))
    if not found.is_sound and any(isinstance(sides(line)[1][0], tree.Chain) for line in found.plan.lines):
        return _tried(plan_for(reading, compares=False))
    return found


def _tried(plan: Plan) -> Suggestion:
    """Values are drawn again while they lead to something like a division by zero."""
    roles = Roles(plan)
    axes = axes_for(roles, plan.lines)
    numbers, rules = Numbers(axes), dict(_rule(call, axes) for call in roles.ruled.values())
    best = None
    for _ in range(_TRIES):
        values = {key_of(roles.letters[name]): value for name, value in numbers.drawn().items()}
        found = Suggestion(plan, roles, rules, values)
        try:
            results = every_value(prepared(found.environment(), plan.lines, every_value), plan.lines)
        except (Undefined, Tied) as error:
            if isinstance(error, OutOfRange):
                numbers.reach((error.place or 0) + 1 - first_place(error.array))
        except NoValue:
            break
        else:
            best = best or found
            if all(_is_possible(roles.reading, *each) for each in zip(plan.lines, results, strict=True)):
                found.is_sound = True
                return found
        if not values:
            break
    return best or found


def _rule(call: tree.Call, axes: Axes) -> tuple[str, str]:
    spare = [letter for letter in _ARGUMENTS if letter not in mentioned(call.function)][: len(call.args)]
    key = latex(tree.Call(call.function, tuple(map(tree.Symbol, spare)), (",",) * (len(spare) - 1)))
    if name_of(call.function) in axes.roles.gaps.scoring and any(map(axes.rank, call.args)):
        return key, " + ".join(f"||{letter}||^2" for letter in spare)
    if len(spare) > 1:
        return key, " + ".join(spare)
    return key, f"2{spare[0]}" if axes.rank(call) > 1 else f"{spare[0]}^2"


def _is_possible(reading: Reading, line: tree.Node, result: Value) -> bool:
    """A claim should hold, a chance lie between 0 and 1, and a variance not be negative."""
    if result is False:
        return not mentioned(line)
    if (target := sides(line)[0]) is None or not isinstance(result, Scalar):
        return True
    if reading.means(target, "probability", "policy") and root_name(target) != name_of(target):
        return 0 <= result <= 1
    return result >= 0 or not reading.means(target, "variance", "entropy", "kl-divergence")
