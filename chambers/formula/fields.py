"""The boxes in which a reader gives a formula's letters their values, and its unknown functions a rule."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from chambers.formula import tree
from chambers.formula.answers.keyboard import as_latex
from chambers.formula.evaluation import Environment, NoValue
from chambers.formula.evaluation.library import FUNCTIONS, library_name
from chambers.formula.evaluation.names import is_name, key_of, mentioned, name_of, root_name
from chambers.formula.evaluation.result import lines_of, sides
from chambers.formula.limits import Refused
from chambers.formula.meanings import Reading
from chambers.formula.parser import unknown
from chambers.formula.printer import latex
from chambers.formula.suggest import suggested_values

MAX_TYPED = 500
_ARGUMENTS = "xyzw"
_CHANCES = ("p", "q", "P", r"\pi")

# Each key that the reader presses in a field asks again about the same reading.
_suggested = lru_cache(maxsize=1)(suggested_values)


@dataclass
class Field:
    key: str  # LaTeX: `\mu`, or `f(x)` for a function
    suggested: str
    is_function: bool = False
    error: str = ""


def filled_in(reading: Reading, typed: Mapping[str, str]) -> tuple[Environment, list[Field]]:
    """Each field takes what was typed for it, or else its suggestion."""
    suggested = _suggested(reading)
    env = Environment(suggested, reading)
    fields = [Field(key, _as_text(value)) for key, value in suggested.items()]
    fields += {field.key: field for field in _functions(env, reading)}.values()
    for field in fields:
        text = typed.get(field.key, "").strip() or (field.suggested if field.is_function else "")
        try:
            if text:
                _fill(env, field, text)
        except (NoValue, Refused) as error:
            example = (
                "a rule such as 2x + 1" if field.is_function else "a number, or a list such as [2, 4, 9]"
            )
            field.error = f"Type {example} ({str(error).rstrip('.')})."
    return env, fields


def _fill(env: Environment, field: Field, text: str) -> None:
    if len(text) > MAX_TYPED:
        raise Refused(f"the limit is {MAX_TYPED} characters")
    if re.search(r"\d\s+[\d.]", text):
        raise Refused("put commas between the numbers")
    if re.fullmatch(r"-?\d+,\d+", text):
        raise Refused("write a decimal with a point, and a list in brackets")
    if text.startswith("{"):
        text = text.replace("{", r"\{").replace("}", r"\}")
    node = env.parse(as_latex(text))
    if unread := unknown(node):
        raise Refused(f"{unread[0]} cannot be read")
    if field.is_function:
        env.define(Environment().parse(field.key), node)
    else:
        # [5] is a list of one here, though in a formula its brackets would only group.
        lone = isinstance(node, tree.Group) and node.brackets == "[]"
        value = Environment().evaluate(node)
        env.assign(field.key, (value,) if lone else value)


def _functions(env: Environment, reading: Reading) -> Iterator[Field]:
    """A field for each function that the formula calls and does not define."""
    lines = lines_of(reading.tree)
    defined = {name_of(target.function) for line in lines if isinstance(target := sides(line)[0], tree.Call)}
    bodies = [body for line in lines for body in sides(line)[1][:1]]
    calls = [node for body in bodies for node in tree.walk(body) if isinstance(node, tree.Call)]
    calls = [call for call in calls if library_name(root_name(call)) not in FUNCTIONS]
    free = {name for body in bodies for name in env.free(body)} - defined if calls else set()
    for call in calls:
        spare = [letter for letter in _ARGUMENTS if letter not in mentioned(call.function)]
        if is_name(call.function) and key_of(call.function) in free and 0 < len(call.args) <= len(spare):
            letters = tuple(map(tree.Symbol, spare[: len(call.args)]))
            rule = " + ".join(map(latex, letters)) if letters[1:] else f"{spare[0]}^2"
            # No rule that we could guess would be a probability.
            is_chance = name_of(call.function).startswith(_CHANCES)
            key = latex(tree.Call(call.function, letters, call.separators))
            yield Field(key, "" if is_chance else rule, is_function=True)


def _as_text(value: Any) -> str:
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(_as_text, value))) + "}"
    return f"[{', '.join(map(_as_text, value))}]" if isinstance(value, list | tuple) else str(value)
