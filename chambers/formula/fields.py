"""The boxes in which a reader gives a formula's letters their values, and its unknown functions a rule."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from chambers.formula import tree
from chambers.formula.answers.keyboard import as_latex
from chambers.formula.evaluation import Environment, NoValue, show
from chambers.formula.evaluation.kinds import shape
from chambers.formula.limits import Refused
from chambers.formula.parser import unknown
from chambers.formula.plain import plain_text
from chambers.formula.printer import latex
from chambers.formula.suggest import Suggestion

MAX_TYPED = 500


@dataclass
class Field:
    key: str  # LaTeX: `\mu`, or `f(x)` for a function
    suggested: str
    is_function: bool = False
    hint: str = ""
    error: str = ""


def filled_in(suggestion: Suggestion, typed: Mapping[str, str]) -> tuple[Environment, list[Field]]:
    """Each field takes what was typed for it, or else its suggestion."""
    env = suggestion.environment()
    hints = {key: _layout(counters) for key, counters in env.listed.items()}
    hints |= dict.fromkeys(suggestion.roles.chances, "The chances of drawing 1, 2 and so on.")
    fields = [
        Field(key, _as_text(value), hint=hints.get(key, "")) for key, value in suggestion.values.items()
    ]
    fields += [
        Field(key, rule, is_function=True, hint="A made-up rule, as the equation gives none.")
        for key, rule in suggestion.rules.items()
    ]
    for field in fields:
        try:
            if (text := typed.get(field.key, "").strip()) and text != field.suggested:
                _fill(env, field, text)
        except (NoValue, Refused) as error:
            example = (
                "a rule such as 2x + 1" if field.is_function else "a number, or a list such as [2, 4, 9]"
            )
            field.error = f"Type {example} ({str(error).rstrip('.')})."
        else:
            if len(shape(env.names.get(field.key, ""))) < len(env.listed.get(field.key, ())):
                field.error = f"Type a list such as {field.suggested}."
    return env, fields


def _layout(counters: tuple[tree.Node, ...]) -> str:
    """How a value that changes from term to term is laid out."""
    *outer, last = [plain_text(latex(each)) for each in counters] or [""]
    rows = "".join(f"a list for each {name}, with " for name in outer)
    layout = f"{rows}one for each {last}."
    return layout[0].upper() + layout[1:] if last else ""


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


def _as_text(value: Any) -> str:
    return f"[{', '.join(map(_as_text, value))}]" if isinstance(value, list) else show(Fraction(value))
