"""Everything that the engine can say about one pasted equation."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from chambers.catalogue import meanings
from chambers.formula import tree as t
from chambers.formula.calculation import program_for, settled
from chambers.formula.evaluation import NoValue, to_json, value_of
from chambers.formula.impostors import check_is_arithmetic
from chambers.formula.keys import fitted
from chambers.formula.limits import Refused
from chambers.formula.marking import marked
from chambers.formula.meanings import Reading
from chambers.formula.parser import key_of, parse_source, unknown
from chambers.formula.printer import latex
from chambers.formula.python import python_of
from chambers.formula.reach import reaches
from chambers.formula.reading.mending import LEFT_OPEN, closed
from chambers.formula.reading.paste import LOST_LAYOUT, clean
from chambers.formula.reading.source import Source, prepare
from chambers.formula.shapes import is_word
from chambers.formula.suggest import suggestion_for
from chambers.formula.words import speak

_OF_MATHS = t.Chain | t.Call | t.Sub | t.Sup | t.Frac | t.BigOp | t.Binary | t.Accent


class Equation(NamedTuple):
    latex: str  # what was found in the paste; every span points into this
    source: Source
    reading: Reading
    values: dict[str, Any]  # by key
    notes: tuple[str, ...]


def read(
    pasted: str,
    macros: str = "",
    values: Mapping[str, Any] | None = None,
    choices: Mapping[Any, str] | None = None,
) -> Equation:
    """Find the maths in a paste and read it. Raises `Refused` if there is none, or past a limit."""
    found = clean(pasted)
    source = prepare(found.latex, macros)
    keyed = fitted({key_of(name, macros): value for name, value in (values or {}).items()}, source)
    tree = parse_source(source, variables=keyed)
    _check_is_maths(tree)
    if unknown(tree) and (mended := closed(found.latex)) != found.latex:
        equation = read(mended, macros, values, choices)
        return equation._replace(notes=(*found.notes, LEFT_OPEN, *equation.notes))
    assumed = tuple(
        f"{name} is not defined here, so it was given its usual meaning, {meaning}."
        for name, meaning in source.assumed.items()
    )
    reading = Reading(tree, choices, keyed, weigh=True)
    return Equation(found.latex, source, reading, keyed, found.notes + assumed)


def _check_is_maths(tree: t.Node) -> None:
    if isinstance(tree, t.Blank):
        raise Refused("There is no formula here. Paste an equation, as LaTeX or as text.")
    nodes = list(t.walk(tree))
    prose = sum(is_word(node) or isinstance(node, t.Text) for node in nodes)
    signs = sum(isinstance(node, _OF_MATHS) for node in nodes)
    commands = any(isinstance(node, t.Unknown) and node.latex[1:].isalpha() for node in nodes)
    empty = not commands and not any(isinstance(node, t.Symbol | t.Number | t.Dots) for node in nodes)
    empty &= not (prose > 2 and signs > 1)  # An equation may be all in words.
    if (empty and not isinstance(tree, t.Listing)) or (prose > 1 and not signs) or prose > 6 * max(signs, 1):
        raise Refused("This reads as prose, not as a formula. Paste just the equation.")


def chambers_for(found: Iterable[str]) -> list[int]:
    catalogue = meanings()
    return sorted({catalogue[meaning].chamber for meaning in found})


def sections_for(found: Iterable[str]) -> list[dict[str, Any]]:
    """The sections of the course that teach these meanings, each once, chamber by chamber."""
    catalogue = meanings()
    wanted = set(found)
    sections: dict[str, dict[str, Any]] = {}
    for meaning in catalogue.values():
        if meaning.id in wanted and (lesson := meaning.lesson):
            entry = {"chamber": lesson.chamber, "title": lesson.title, "url": lesson.url, "meanings": []}
            sections.setdefault(lesson.url, entry)["meanings"].append(meaning.id)
    return sorted(sections.values(), key=lambda section: section["chamber"])


def describe(equation: Equation) -> dict[str, Any]:
    """What reading alone tells: the words, the parts, the reach of each index and where to learn it."""
    reading = equation.reading
    speech = speak(reading)
    found = [part.meaning for part in reading.parts]
    unread = unknown(reading.tree)
    return {
        "status": "partial" if unread else "read",
        "latex": equation.latex,
        "marked": marked(equation.source, reading),
        "words": speech.text,
        "parts": [
            {
                "latex": latex(part.node),
                "meaning": part.meaning,
                "rivals": list(part.rivals),
                "span": list(part.node.span[:2]),
                "words": speech.text[slice(*speech.stretch(part.node))],
                "words_span": list(speech.stretch(part.node)),
            }
            for part in reading.parts
        ],
        "indices": [
            {"index": latex(reach.index), "reach": latex(reach.scope), "span": list(reach.scope.span[:2])}
            for reach in reaches(reading.tree)
        ],
        "unknown": unread,
        "notes": list(equation.notes),
        "chambers": chambers_for(found),
        "sections": sections_for(found),
    }


def refusal(reason: str) -> dict[str, Any]:
    empty: dict[str, Any] = {"words": "", "parts": [], "unknown": [], "python": None, "value": None}
    return {"status": "refused", "error": reason, **empty, "chambers": []}


def _python(equation: Equation) -> str | None:
    """With no values to go by, it is written for the shapes that the decoder page would suggest."""
    if equation.values or unknown(equation.reading.tree):
        return python_of(equation.reading, equation.values)
    suggestion = suggestion_for(equation.reading)
    program = program_for(suggestion, settled(suggestion, suggestion.environment()))
    return program.source if program else None


def decode(
    pasted: str,
    macros: str = "",
    values: Mapping[str, Any] | None = None,
    choices: Mapping[Any, str] | None = None,
) -> dict[str, Any]:
    """The answer that `chambers decode --json` prints."""
    try:
        equation = read(pasted, macros, values, choices)
    except Refused as error:
        return refusal(str(error))
    answer: dict[str, Any] = describe(equation) | {"python": None, "value": None}
    if LOST_LAYOUT in equation.notes:
        return answer
    try:
        check_is_arithmetic(equation.reading.tree, equation.values)
        answer["python"] = _python(equation)
        answer["value"] = to_json(value_of(equation.reading, equation.values))
    except (NoValue, Refused) as error:
        if values:
            answer["notes"].append(f"There is no value. {error}")
    return answer
