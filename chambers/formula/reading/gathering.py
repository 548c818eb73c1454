"""Gather tokens into items: whole numbers, words, signs, and commands with their arguments."""

import re
from collections.abc import Collection

from chambers.formula import vocabulary as v
from chambers.formula.reading.items import Gatherer, Item, Reader
from chambers.formula.reading.literals import DIGITS, read_dots, read_letters, read_number, read_text
from chambers.formula.reading.tokens import Token, join

_COMPOUNDS = {
    tuple(spelling.split()): sign
    for spelling, sign in {
        ": =": ":=",
        "= :": "=:",
        "< =": r"\leq",
        "> =": r"\geq",
        "= =": "=",
        "+ =": "+=",
        "- =": "-=",
        "- >": r"\to",
        "= >": r"\Rightarrow",
        "< <": r"\ll",
        "> >": r"\gg",
        r"\mid \mid": r"\|",
        r"\perp \perp": r"\perp",
        r"\bot \bot": r"\perp",
        r"\exists !": r"\exists!",
        **{rf"\not {sign}": negated for sign, negated in v.NEGATED.items()},
    }.items()
}
_SIDED = {
    r"\lvert": ("|", "left"),
    r"\rvert": ("|", "right"),
    r"\lVert": (r"\|", "left"),
    r"\rVert": (r"\|", "right"),
}


def _sign(source: Gatherer, text: str) -> None:
    follows = bool(source.items) and source.items[-1].tag in ("name", "_", "^", ")")
    if text == r"\bot" and follows and not source.in_script and source.peek() not in ("", r"\!", r"\bot"):
        text = r"\perp"
    letter = text in v.GREEK or text in v.CONSTANTS or (len(text) == 1 and text.isalpha())
    if letter and not (text == r"\bot" and source.peek() in (r"\!", r"\bot")):
        source.add("name", text, font=source.font if source.font not in v.UPRIGHT else "")
        return
    ahead = 0
    while source.peek(ahead) == r"\!":
        ahead += 1
    if (compound := _COMPOUNDS.get((text, source.peek(ahead)))) and not source.side:
        source.at += ahead + 1
        text = compound
    text, side = _SIDED.get(text, (text, ""))
    source.side = side or source.side
    source.open_brackets += (text in ("(", "[", r"\{")) - (text in (")", "]", r"\}"))
    source.add(text)


def _space(source: Gatherer, text: str) -> None:
    source.spaces += 3 if text in v.WIDE_SPACES else 1


def _size(source: Gatherer, text: str) -> None:
    if source.peek() == ".":
        source.at += 1
    elif source.peek() in ("<", ">"):
        source.texts[source.at] = r"\langle" if source.peek() == "<" else r"\rangle"
    else:
        sides = {r"\left": "left", r"\right": "right", r"\middle": "middle"}
        source.side = sides.get(text) or {"l": "left", "r": "right", "m": "middle"}.get(text[-1], "any")


def _braces(source: Gatherer, text: str) -> None:
    source.at -= text == "{"
    if text == r"\smash":
        source.raw("[", "]")
    items = source.argument()
    if any(item.tag in (r"\over", r"\choose") for item in items):
        source.add("braces", "", items)
    else:
        source.splice(items)


def _font(source: Gatherer, text: str) -> None:
    source.at += source.peek() == "*"
    font = v.FONTS[text]
    items = source.argument(source.font if source.font == "bold" and font in v.UPRIGHT else font)
    source.splice(items)


def _font_switch(source: Gatherer, text: str) -> None:
    source.font = v.FONT_SWITCHES[text]


def _word_command(source: Gatherer, text: str) -> None:
    source.add("name", text[1:], font="rm")


def _command(source: Gatherer, text: str) -> None:
    script = text in ("^", "_")
    option = [source.argument(closer="]")] if source.peek() == "[" else []
    side, source.side = source.side, ""
    # Type that is set round a whole expression, as in \mathbf{x_t}, says nothing of its scripts.
    arguments = [source.argument("" if script else None, script) for _ in range(v.ARITY[text])]
    source.add(text, "", *arguments, *option)
    source.side = side


def _decoration(source: Gatherer, _: str) -> None:
    source.raw("[", "]")
    source.raw()


def _tag(source: Gatherer, _: str) -> None:
    source.at += source.peek() == "*"
    if re.search("[A-Za-z]{3}", label := join(source.raw())):
        source.add("note", rf"\text{{{label}}}")


def _environment(source: Gatherer, text: str) -> None:
    name = join(source.raw()).rstrip("*").strip()
    if text == r"\begin":
        if source.peek(1) in ("t", "b", "c", "l", "r") and source.peek(2) == "]":
            source.raw("[", "]")
        if name in v.WITH_COLUMNS:
            source.raw()
    source.add(text, name)


def _row(source: Gatherer, _: str) -> None:
    source.at += source.peek() == "*"
    if source.peek() == "[" and re.match(r"\[-?[\d.]+[a-z]{2}\]", "".join(map(source.peek, range(12)))):
        source.raw("[", "]")
    source.add("\\\\")


def _delimiter(source: Gatherer, text: str) -> None:
    """Dollar signs and their kin: where one formula ends, another may start."""
    if source.items and text in ("$", r"\]", r"\)") and source.items[-1].tag != "\\\\":
        source.add("\\\\")


_READERS: dict[str, Reader] = {
    **dict.fromkeys(v.ARITY, _command),
    **dict.fromkeys("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", read_letters),
    **dict.fromkeys([*DIGITS, "."], read_number),
    **dict.fromkeys(v.THIN_SPACES | v.WIDE_SPACES, _space),
    **dict.fromkeys(v.SIZES, _size),
    **dict.fromkeys(["{", *v.WRAPPERS], _braces),
    **dict.fromkeys(v.FONTS, _font),
    **dict.fromkeys(v.FONT_SWITCHES, _font_switch),
    **dict.fromkeys(v.TEXT_FONTS, read_text),
    **dict.fromkeys((f"\\{word}" for word in v.WORD_COMMANDS), _word_command),
    **dict.fromkeys(v.DECORATIONS, _decoration),
    **dict.fromkeys(v.IGNORED, lambda _source, _text: None),
    **dict.fromkeys([r"\begin", r"\end"], _environment),
    **dict.fromkeys(["$", r"\[", r"\]", r"\(", r"\)"], _delimiter),
    r"\dots": read_dots,
    r"\tag": _tag,
    "\\\\": _row,
}


def gather(tokens: list[Token], known: Collection[str] = ()) -> list[Item]:
    return Gatherer(tokens, known, lambda text: _READERS.get(text, _sign)).read(
        len(tokens), "", in_script=False
    )
