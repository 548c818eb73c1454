"""The Python and the steps for a pasted formula, on suggested values and whatever the reader has typed."""

from __future__ import annotations

from contextlib import suppress

from chambers.formula import tree
from chambers.formula.evaluation import Environment, NoValue
from chambers.formula.evaluation.names import mentioned, name_of
from chambers.formula.evaluation.result import every_value, prepared
from chambers.formula.evaluation.trace import traced
from chambers.formula.python import program_of
from chambers.formula.python.program import Program
from chambers.formula.suggest import Suggestion


def settled(suggestion: Suggestion, env: Environment) -> Environment:
    """The code and the steps would each work out which arrays count from 0, and will say what is wrong."""
    with suppress(NoValue):
        return prepared(env, suggestion.plan.lines, every_value)
    return env


def program_for(suggestion: Suggestion, env: Environment) -> Program | None:
    """The values settle what is a matrix. But what the formula calls, the code calls."""
    roles, plan = suggestion.roles, suggestion.plan
    hidden = {name for name, letter in roles.letters.items() if mentioned(letter) & plan.freed}
    hidden |= {name for name, node in roles.stand_ins.items() if not _is_a_parameter(suggestion, node)}
    bare = env.copy()
    bare.names = {name: value for name, value in env.names.items() if name not in hidden}
    return program_of(roles.reading, bare, seen=traced(env, plan.lines))


def _is_a_parameter(suggestion: Suggestion, stand_in: tree.Node) -> bool:
    """Whether the code takes it as a value, as it takes the `P(A)` of Bayes' rule."""
    roles, name = suggestion.roles, name_of(stand_in)
    if name in roles.chances or isinstance(stand_in, tree.Text) or roles.gaps.is_own_list(stand_in):
        return True
    return roles.gaps.is_measure(stand_in) and not roles.listed[name] and not suggestion.plan.reason
