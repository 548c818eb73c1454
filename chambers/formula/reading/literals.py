"""Gather the items that are spelt out: words, numbers and prose."""

import re

from chambers.formula import vocabulary as v
from chambers.formula.limits import MAX_DIGITS, Refused
from chambers.formula.reading import names
from chambers.formula.reading.items import Gatherer, Item
from chambers.formula.reading.tokens import Token, text_at

DIGITS = frozenset("0123456789")
_NUMBER = re.compile(
    r"(?:[1-9]\d{0,2}(?:[,;]\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:[eE][-+]?\d{1,3}(?![\d^]))?|\.\d+", re.ASCII
)
_DECIMAL_COMMA = re.compile(r"(?:0|\d{4,}|\d+(?=:(?!\d{3}(?!\d)))):\d+(?![\d:]|\.\d)", re.ASCII)
_JOINED_TO_FUNCTION = re.compile("(tr|det)[A-Z]|([nNkd])log")  # as in trA and nlog
_ABBREVIATION = re.compile(r"s\.t\.|w\.p\.|w\.r\.t\.|i\.e\.|e\.g\.|a\.s\.|a\.e\.")
_NAME = re.compile(r"[^\W\d][\w\-.]*\w|[^\W\d]")
# A bracket whose partner is outside the text, as in \text{max(0,} x \text{)}.
_OPENS_CALL, _CLOSES_CALL = re.compile(r"([\w\-]+)([(\[])([\w.]*)(,?)"), re.compile(r"([)\]])([,.]?)")


def _run(source: Gatherer) -> str:
    """The letters from here that could be one word. In an upright font, spaces do not part them."""
    upright = source.font in v.UPRIGHT
    letters = source.texts[source.start]
    for at in range(source.at, min(source.end, source.at + 60)):
        text = source.texts[at]
        joined = r"\_" in (text, source.texts[at - 1])
        before_letter = at + 1 < source.end and source.texts[at + 1].isalpha()
        inside = text.isalpha() or text == r"\_" or (text in DIGITS and (joined or upright))
        if not (inside or (upright and text == "-" and before_letter and len(letters) > 1)):
            break
        if source.tokens[at].spaced and not (upright or joined):
            break
        letters += text[-1]
    return letters


def read_letters(source: Gatherer, text: str) -> None:
    if source.peek() == "." and (short := _ABBREVIATION.match(text + "".join(map(source.peek, range(5))))):
        source.at += short.end() - 1
        source.add("words", short[0])
        return
    letters = _run(source)
    if not source.font and letters not in source.known and (joined := _JOINED_TO_FUNCTION.fullmatch(letters)):
        letters = joined[1] or joined[2]
    whole = source.texts[source.start : source.end] if source.in_script else []
    if len(whole) > 2 and source.texts[source.start - 1] == "{" and "".join(whole).isalpha():
        # Scanned papers space out their labels: L^{C L I P}.
        spelt = "".join(whole)
        letters = spelt if spelt.isupper() or len(spelt) > 3 else letters
    end = source.start + len(letters)
    before = (
        text_at(source.tokens, end + 1)
        if end == source.end and source.font
        else source.peek(len(letters) - 1)
    )
    upright = source.font in v.UPRIGHT
    if len(letters) > 1 and (
        "_" in letters
        or (upright and not re.fullmatch("d[a-z]", letters))
        or names.is_word(letters, source.known, in_script=source.in_script, before=before)
    ):
        source.at += len(letters) - 1
        _word(source, letters, source.font or "rm")
        return
    source.add("name", text, font=source.font)
    # The rest of the run is taken now, so that its end is not tried as a word of its own.
    for letter in letters[1:] if letters.isalpha() else "":
        source.start, source.at = source.at, source.at + 1
        source.add("name", letter, font=source.font)


def _word(source: Gatherer, word: str, font: str) -> None:
    word = names.OPTIMISER_SPELLINGS.get(word, word)
    before = source.items[-1] if source.items else None
    if before and before.tag == "words" and f"{before.text} {word}" in names.SUCH_THAT:
        before.text, before.last = f"{before.text} {word}", source.at
    elif not source.in_script and word in names.SIGNS and not _is_called_mod(source, word):
        source.add(names.SIGNS[word])
    elif len(word) > 1 and names.is_connective(word) and not (source.in_script and not source.items):
        source.add("words", word)
    else:
        source.add("name", word, font=font)


def _is_called_mod(source: Gatherer, word: str) -> bool:
    """`mod(a, b)` has nothing before it to divide."""
    starts = not source.items or source.items[-1].tag in ("(", "=", "+", "-", ",")
    return word == "mod" and starts and source.peek() in ("(", r"\left")


def read_dots(source: Gatherer, text: str) -> None:
    r"""The second comma of `x_1, \dots, x_n` is often left out, and so are both of `i = 1, \dots, n`."""
    goes_on = source.peek().isalpha() or source.peek() in v.GREEK
    if _opens_range(source.items) and (goes_on or source.peek() in (*DIGITS, "(", "|", ",")):
        source.add(",")
        goes_on = source.peek() != ","
    listed = bool(source.items) and source.items[-1].tag == ","
    source.add(text)
    if listed and goes_on:
        source.add(",")


def _opens_range(items: list[Item]) -> bool:
    r"""Whether they end as `i = 1`, `\{1` or `[0` do. In `n! = 1 \cdots n` the dots multiply."""
    if len(items) < 2 or items[-1].tag != "number" or not items[-1].text.isdigit():
        return False
    if items[-2].tag == "=":
        return len(items) > 2 and items[-3].tag == "name" and items[-3].text.islower()
    return items[-2].tag in (r"\{", "[", r"\in", ",")


def read_number(source: Gatherer, text: str) -> None:
    if text == "." and source.peek() == ".":
        while source.peek() == ".":
            source.at += 1
        read_dots(source, r"\dots")
        return
    if source.font in ("bold", "bb") and text in "01" and source.peek() == "" and not source.items:
        source.add("name", text, font=source.font)
        return
    written, ends = _number_text(source)
    match = _NUMBER.match(written.replace(":", "." if _has_decimal_comma(source, written, ends) else ";"))
    if not match or (text == "." and source.items and source.items[-1].tag in ("name", ")", "_", "^")):
        source.add(".")
        return
    if match.end() > MAX_DIGITS:
        raise Refused(f"A number here has more than {MAX_DIGITS:,} digits, which is the limit.")
    source.at = ends[match.end() - 1]
    source.add("number", match[0].replace(";", ","))


def _has_decimal_comma(source: Gatherer, written: str, ends: list[int]) -> bool:
    """Where `{,}` parts neither thousands nor a tightly set pair, such as [0{,}1] or A_{1{,}2}."""
    if not (match := _DECIMAL_COMMA.match(written)):
        return False
    before = "".join(source.texts[max(0, source.start - 2) : source.start])
    after = text_at(source.tokens, ends[match.end() - 1])
    return not (before.endswith(("(", "[", r"\{", "_{")) and after in (")", "]", r"\}", "}", r"\right"))


def _number_text(source: Gatherer) -> tuple[str, list[int]]:
    r"""The characters that could be part of this number, with the token at which each ends.

    `{,}` is given as a colon, and `\,` as a semicolon.
    """
    written, ends, at = "", [], source.start
    while at < source.end and len(written) <= MAX_DIGITS:
        text, spaced = source.texts[at], source.tokens[at].spaced
        if source.texts[at : at + 3] == ["{", ",", "}"] and at + 3 < source.end:
            text, at = ":", at + 2
        elif text == r"\,":
            text = ";"
        elif text == ",":
            # A bare comma parts thousands only where it could not be parting a list.
            listed = (source.open_brackets > 0 or source.in_script) and text_at(source.tokens, at + 1) != "0"
            if listed or at + 1 >= source.end or source.tokens[at + 1].spaced:
                break
        elif (text not in DIGITS and text != "." and (text not in ("e", "E", "-", "+", "^") or spaced)) or (
            text in "-+" and written[-1:] not in ("e", "E")
        ):
            break
        at += 1
        written += text
        ends.append(at)
    return written, ends


def _prose(tokens: list[Token]) -> str:
    pieces = []
    for token in tokens:
        text = v.ALIASES.get(token.text, token.text) if token.text[0] == "\\" else token.text
        if text in v.THIN_SPACES or text in v.WIDE_SPACES or text == "\\\\":
            text = " "
        elif text[0] == "\\":
            text = v.GLYPHS.get(text) or ("" if text[1:].isalpha() or text in v.IGNORED else text[1:])
        elif text in "{}":
            text = ""
        pieces.append(" " * token.spaced + text)
    return re.sub(r"\s+", " ", "".join(pieces))


def read_text(source: Gatherer, command: str) -> None:
    """Prose, and any maths between dollar signs inside it."""
    start = source.at + 1
    end = start + len(source.raw())
    after, font = source.at, v.TEXT_FONTS[command]
    marks = [at for at in range(start, end) if source.texts[at] in ("$", r"\(", r"\)")]
    for number, (low, high) in enumerate(zip([start - 1, *marks], [*marks, end], strict=True)):
        if number % 2:
            source.at = low + 1
            maths = source.read(high, "", source.in_script)
            source.start = low + 1
            source.splice(maths)
        else:
            if marks:
                source.start, source.at = low + 1, high
            _phrase(source, _prose(source.tokens[low + 1 : high]), font)
    source.at = after


def _phrase(source: Gatherer, prose: str, font: str) -> None:
    source.spaces += prose.startswith(" ")
    text = prose.strip()
    if text[:1] in (",", ";", ".") and not text[1:2].isdigit():
        source.add(text[0])
        text = text[1:].strip()
    if lone := _OPENS_CALL.fullmatch(text) or (source.open_brackets > 0 and _CLOSES_CALL.fullmatch(text)):
        for piece in filter(None, lone.groups()):
            if piece in "([])":
                source.reader_for(piece)(source, piece)
            else:
                _phrase(source, piece, font)
    elif (
        text.lower() in names.SIGNS
        and (source.items or not source.in_script)
        and not _is_called_mod(source, text)
    ):
        source.add(names.SIGNS[text.lower()])
    elif _NUMBER.fullmatch(text) and len(text) < MAX_DIGITS and ";" not in text:
        source.add("name" if font == "bold" and text in "01" else "number", text, font=font)
    elif text.replace(" ", "") in v.OPTIMISERS or (
        _NAME.fullmatch(text) and text.lower() not in names.SUCH_THAT
    ):
        _word(source, text.replace(" ", ""), font)
    elif text:
        source.add("words" if names.is_connective(text) else "text", text)
