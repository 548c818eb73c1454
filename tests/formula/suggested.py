"""A formula on its suggested values, worked out once by the evaluator and once by its own Python."""

import numpy as np

from chambers.formula.calculation import settled
from chambers.formula.decode import read
from chambers.formula.evaluation import to_json
from chambers.formula.evaluation.names import key_of, name_of
from chambers.formula.evaluation.result import every_value
from chambers.formula.evaluation.trace import traced
from chambers.formula.python import program_of
from chambers.formula.suggest import suggestion_for


def _function(rule):
    if "||" in rule:
        return lambda *inputs: sum(np.sum(np.square(each)) for each in inputs)
    if "+" in rule:
        return lambda *inputs: sum(inputs)
    return (lambda x: 2 * x) if rule.startswith("2") else np.square


def _argument(value):
    array = np.array(to_json(value))
    array = array.astype(int) if (array == array.round()).all() else array
    return array if array.ndim else array.item()


def _is_close(found, expected):
    try:
        found = np.squeeze(np.array(sorted(found) if isinstance(found, set) else found, float))
        expected = np.squeeze(np.array(expected, float))
    except (TypeError, ValueError):
        return False
    return found.shape == expected.shape and np.allclose(found, expected, rtol=1e-4, atol=1e-6)


def agree(latex, macros=""):
    """None if there is no code that takes just the suggested values. Stand-ins are passed to it as tables."""
    reading = read(latex, macros).reading
    suggestion = suggestion_for(reading)
    env, lines = settled(suggestion, suggestion.environment()), suggestion.plan.lines
    expected = [to_json(each) for each in every_value(env, lines)]
    rules = zip(suggestion.roles.ruled, suggestion.rules.values(), strict=True)
    functions = {name: _function(rule) for name, rule in rules}
    program, namespace = program_of(reading, env, seen=traced(env, lines)), {}
    wanted = program.parameters.values() if program else ()
    if not program or not all(name_of(node) in functions or key_of(node) in env.names for node in wanted):
        return None
    exec(program.source, namespace)
    inputs = [functions.get(name_of(node)) or _argument(env.names[key_of(node)]) for node in wanted]
    try:
        found = namespace[program.name](*inputs)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
    results = found if isinstance(found, tuple) and len(expected) > 1 else [found]
    return all(any(_is_close(result, each) for each in expected) for result in results)
