"""What the decoder page asks through `web/lib/python/`. `web/lib/decode/answers.ts` mirrors the results.

Nodes are named by their numbers in `Parts`. Explaining is apart from calculating, so that a long
calculation holds nothing else up.
"""

import json
import re
from functools import lru_cache
from typing import Any

from chambers.catalogue import course_chambers, meanings
from chambers.formula import tree
from chambers.formula.calculation import program_for, settled
from chambers.formula.decode import Equation, read, refusal, sections_for
from chambers.formula.evaluation import Free, Mismatch, NoValue, Undefined
from chambers.formula.fields import filled_in
from chambers.formula.impostors import check_is_arithmetic
from chambers.formula.limits import Refused
from chambers.formula.marking import marked
from chambers.formula.meanings import Reading
from chambers.formula.paper import decode_paper
from chambers.formula.parser import unknown
from chambers.formula.parts import Parts
from chambers.formula.plain import plain_text
from chambers.formula.printer import latex
from chambers.formula.reach import reaches
from chambers.formula.reading.paste import LOST_LAYOUT
from chambers.formula.reading.tokens import join
from chambers.formula.steps import steps_of
from chambers.formula.suggest import Suggestion, suggestion_for
from chambers.formula.words import speak

_LONGEST_SAMPLE = 9


@lru_cache(maxsize=1)
def _read(tex: str, macros: str, choices: str) -> tuple[Equation, Parts]:
    equation = read(tex, macros, choices=json.loads(choices))
    return equation, Parts(equation.reading)


def explain(tex: str, macros: str = "", choices: dict[str, str] | None = None) -> dict[str, Any]:
    try:
        equation, parts = _read(tex, macros, json.dumps(choices))
    except Refused as error:
        return refusal(str(error))
    reading, assumed = equation.reading, equation.source.assumed
    speech, unread = speak(reading), unknown(reading.tree)
    found = {each for part in reading.parts for each in (part.meaning, *part.rivals)}
    return {
        "status": "partial" if unread else "read",
        "standalone": join(equation.source.tokens) if macros.strip() else tex,
        "marked": marked(equation.source, reading, parts.tappable),
        "words": speech.text,
        "nodes": [{"last": parts.last(node), "said": speech.stretch(node)} for node in parts.nodes],
        "explained": parts.explained,
        "readings": [
            {
                "node": parts.numbers[id(part.node)],
                "sample": _sample(part.node, part.meaning),
                "meaning": part.meaning,
                "rivals": part.rivals,
                "chosen": reading.chosen(part.node) == part.meaning,
            }
            for part in reading.parts
        ],
        "meanings": {name: _entry(name) for name in sorted(found)},
        "indices": _indices(parts),
        "unknown": unread,
        "notes": [note for note in equation.notes if note.partition(" ")[0] not in assumed],
        "assumed": {name: re.sub(r"#\d", r"\\square ", meaning) for name, meaning in assumed.items()},
        "course": _course([part.meaning for part in reading.parts]),
    }


def calculate(
    tex: str, macros: str = "", choices: dict[str, str] | None = None, values: dict[str, str] | None = None
) -> dict[str, Any]:
    """The Python and the steps, with what the reader typed and suggestions for the rest."""
    equation, parts = _read(tex, macros, json.dumps(choices))
    answer: dict[str, Any] = {
        "fields": [],
        "python": "",
        "segments": [],
        "steps": [],
        "remark": "",
        "problem": "",
    }
    if LOST_LAYOUT in equation.notes:
        return answer | {"problem": "Put the layout back first, or the result would be a guess."}
    if unknown(equation.reading.tree):
        return answer | {"problem": "Part of the formula could not be read, so it has no value."}

    try:
        suggestion = _suggestion(equation.reading)
    except NoValue as error:
        return answer | {"problem": _refusal(error)}

    env, fields = filled_in(suggestion, values or {})
    env, plan = settled(suggestion, env), suggestion.plan
    answer["fields"] = [vars(field) for field in fields]
    if program := program_for(suggestion, env):
        answer["python"] = program.source
        answer["segments"] = [
            (parts.numbers[id(node)], start, end)
            for start, end, node in program.segments
            if id(node) in parts.numbers
        ]
    if any(field.error for field in fields):
        return answer
    if not plan.lines:
        return answer | {"problem": f"There is nothing here to work out, because {plan.reason}."}
    if plan.reason:
        answer["remark"] = f"The steps show only parts of the equation, because {plan.reason}."
    try:
        steps = steps_of(equation.reading, env, plan.lines)
    except (NoValue, Refused) as error:
        is_untouched = all((values or {}).get(each.key, each.suggested) == each.suggested for each in fields)
        return answer | {"remark": "", "problem": _refusal(error, bool(fields) and is_untouched)}
    answer["steps"] = [
        {"node": parts.numbers.get(id(step.node), 0), "title": step.title, "pieces": step.pieces}
        for step in steps
    ]
    return answer


@lru_cache(maxsize=1)  # Each key that the reader presses in a field asks again about the same reading.
def _suggestion(reading: Reading) -> Suggestion:
    check_is_arithmetic(reading.tree)
    return suggestion_for(reading)


def _refusal(error: Exception, is_suggested: bool = False) -> str:
    if isinstance(error, Free):
        names = " and ".join(map(plain_text, error.names))
        return f"The result depends on {names}, which the equation does not define."
    reason = str(error).rstrip(".")
    if is_suggested and isinstance(error, Mismatch | Undefined):
        return f"The suggested values do not suit this equation: {reason}. Try your own."
    return f"This cannot be worked out: {reason}."


def open_paper(files: dict[str, str]) -> dict[str, Any]:
    paper = decode_paper(files)
    if paper["status"] == "refused":
        return paper
    return {
        "status": paper["status"],
        "macros": paper["macros"],
        "equations": [
            {name: each[name] for name in ("file", "line", "latex", "status")} for each in paper["equations"]
        ],
        "course": _course([each["meaning"] for each in paper["meanings"]]),
    }


def typesettable(equations: list[str], macros: str) -> list[str]:
    """Each of a paper's equations with its macros applied; nothing for one that is refused."""
    shown = []
    for each in equations:
        try:
            equation = read(each, macros)
            shown.append(marked(equation.source, equation.reading))
        except Refused:
            shown.append("")
    return shown


def _indices(parts: Parts) -> list[dict[str, Any]]:
    """Indices that reach equally far share an entry."""
    sharing: dict[int, list[str]] = {}
    for each in reaches(parts.reading.tree):
        sharing.setdefault(parts.numbers[id(each.scope)], []).append(latex(each.index))
    return [
        {"index": ", ".join(names), "count": len(names), "reach": latex(parts.nodes[node]), "node": node}
        for node, names in sharing.items()
    ]


def _sample(node: tree.Node, meaning: str) -> str:
    """The piece as the formula has it, or the catalogue's own spelling if that would be long."""
    if isinstance(node, tree.BigOp):
        node = tree.BigOp(node.op, None, None, tree.Blank())
    is_small = isinstance(node, tree.Link) or sum(1 for _ in tree.walk(node)) <= 2 * _LONGEST_SAMPLE
    written = node.op if isinstance(node, tree.Link) else latex(node) if is_small else ""
    return written if written and _fits(written) else meanings()[meaning].latex[0]


@lru_cache(maxsize=256)
def _fits(sample: str) -> bool:
    return len(plain_text(sample)) <= _LONGEST_SAMPLE


def _entry(name: str) -> dict[str, Any]:
    meaning = meanings()[name]
    entry: dict[str, Any] = {"name": meaning.name, "means": meaning.means}
    if lesson := meaning.lesson:
        entry["lesson"] = (lesson.label, lesson.url)
    return entry


def _course(found: list[str]) -> list[dict[str, Any]]:
    """The sections that teach these meanings, in the order of the course."""
    needed = {section["url"]: section["meanings"] for section in sections_for(found)}
    chambers = []
    for chamber in course_chambers().values():
        sections = [
            {
                "title": each.title,
                "url": each.url,
                "teaches": [meanings()[name].name for name in needed[each.url]],
            }
            for each in chamber.lessons
            if each.url in needed
        ]
        if sections:
            chambers.append({"number": chamber.number, "title": chamber.title, "sections": sections})
    return chambers
