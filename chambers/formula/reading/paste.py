"""Find the LaTeX in what people paste: web pages, docstrings, Markdown, plain text and PDFs."""

import html
import re
import unicodedata
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from chambers.formula import vocabulary as v
from chambers.formula.limits import MAX_PASTE_CHARACTERS
from chambers.formula.plain import plain_text
from chambers.formula.reading.source import check_length

LOST_LAYOUT = (
    "This looks like text from a PDF, which loses subscripts, superscripts and fraction bars. "
    "Check the typeset formula against the paper, and put back what is missing with _, ^ and /."
)
_IN_MARKUP = [
    r"<annotation[^<>]*application/x-tex[^<>]*>([^<]*)</annotation>",
    r"<math[^<>]*\balttext=\"([^\"]*)\"",
    r"<script[^<>]*math/tex[^<>]*>((?:(?!</?script).)*)</script>",
    r"<img[^<>]*\balt=\"(\{\\(?:display|text)style[^\"]*)\"",
    r"<math(?: display=\"?\w+\"?)?>((?:(?!</?m[a-z]+[ >]).){0,10000})</math>",
]
_SPOKEN = re.compile(
    r"(?:italic|bold|roman|caligraphic|blackboard|sansserif|script|fraktur|typewriter)_(?!\{)|start_[A-Z]+"
    r"|(?:divide|square-root|over.|under.) start_"
)
_DISPLAYS = re.compile(r"\$\$(.+?)\$\$|(?<!\\)\\\[(.+?)\\\]", re.DOTALL)
_INLINE = re.compile(r"(?<!\\)\$([^$]+)\$|\\\((.+?)\\\)|:math:`([^`]+)`", re.DOTALL)
_KNOWN = {*v.GLYPHS, *v.ARITY, *v.ALIASES, *v.SIZES, *(f"\\{word}" for word in v.WORD_COMMANDS)}
_PLAIN_TEXT = [
    (r"\*\*", "^"),
    (r"(?<=\s)!=", r"\\neq "),
    (r"~=", r"\\approx "),
    (r"(?<=\s)~(?=\s)", r"\\sim "),
    (r"(?<=\s)<-(?=\s)", r"\\leftarrow "),
    (r"(?<=\d)\s?%", r"\\%"),
    (r"\b(subject to|such that|for all)\b", r"\\text{ \1 }"),
    (r"\b(sum|prod)(?=_)", r"\\\1"),
    (r"\bsqrt(?=\()", r"\\sqrt"),
    (r"(?<![\\\w])([a-z]{3,})_(?=[a-z]{3,})", r"\1\\_"),
    (r"(?<!\\)([\^_])(-?\d+(?:\.\d+)?|-[^\W\d_]|[ijk]{2,3}\b|[a-z]{3,}\b)", r"\1{\2}"),
    (r"(?<![\^_}])\{(?!.\})([^{}]*[,|:∣][^{}]*)\}", r"\\{\1\\}"),
]


class Pasted(NamedTuple):
    latex: str
    notes: tuple[str, ...] = ()  # what the reader should be told about it


def clean(pasted: str) -> Pasted:
    """The LaTeX in a paste. Ordinary LaTeX comes back as it was. Raises `Refused` if it is too long."""
    if len(pasted) <= MAX_PASTE_CHARACTERS and (text := _from_markup(pasted)):
        return Pasted(text)
    check_length(pasted)
    if text := _from_wikipedia(pasted) or _from_arxiv(pasted) or _from_katex(pasted):
        return Pasted(text)
    text = _from_prose(_unescaped(_undoubled(_from_docs(pasted))))
    if re.search(r"\\[A-Za-z{|\\]", text):
        return Pasted(text)
    text = re.sub(r"(?<=[^\s(])[,.]?\s{2,}\(\d{1,3}\)\s*$|(?<=[,.])\s\(\d{1,3}\)\s*$", "", text)
    notes = (LOST_LAYOUT,) if _lost_layout(text) else ()
    for pattern, replacement in _PLAIN_TEXT:
        text = re.sub(pattern, replacement, text)
    lines = [line for line in text.splitlines() if line.strip()]
    return Pasted(_rows(lines) if len(lines) > 1 and all("=" in line for line in lines) else text, notes)


def _rows(formulas: list[str]) -> str:
    return " \\\\\n".join(dict.fromkeys(formula.strip() for formula in formulas))


def _from_markup(text: str) -> str:
    for pattern in _IN_MARKUP if "<" in text else ():
        if found := re.findall(pattern, text, re.DOTALL):
            return _rows([re.sub(r"(?<!\\)%\n", "", html.unescape(each)) for each in found])
    return ""


def _from_wikipedia(text: str) -> str:
    r"""Copied text has the glyphs of each formula, then its source as `{\displaystyle ...}`."""
    found, end = [], 0
    for opening in re.finditer(r"\{\\(?:display|text)style", text):
        if opening.start() < end:
            continue
        if re.search(r"[\\_^]", text[end : opening.start()]):
            return ""
        depth = 0
        for brace in re.compile(r"\\.|[{}]", re.DOTALL).finditer(text, opening.start()):
            depth += (brace[0] == "{") - (brace[0] == "}")
            end = brace.end()
            if depth == 0:
                break
        found.append(text[opening.end() : end - 1])
    return "" if re.search(r"[\\_^=]", text[end:]) else _rows(found)


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _from_arxiv(text: str) -> str:
    """Copied text has the glyphs, a description, the source, and then the formula spelt out for speech."""
    speech, special = _SPOKEN.search(text), re.search(r"[\\_^{]", text)
    if not speech or text[: speech.start()].isascii():
        return ""
    before = text[: min(speech.start(), special.start() if special else len(text))]
    start = max((each.end() for each in re.finditer(r"[^\x00-\x7f]|su(?:b|per)script", before)), default=0)
    first = _ascii(text.lstrip())[0]
    start = place if (place := before.find(first, start)) >= 0 else len(before)
    latex = re.sub(r"(?<!\\)%\s", "", text[start : speech.start()])
    # Speech starts as the glyphs do, so whatever came before their first letter is here again.
    opening = re.match(r"[^\w∑∏∫∇]*\d*[∑∏∫∇]?", text.lstrip().replace("−", "-"))
    return latex.rstrip().removesuffix(opening[0] if opening else "").strip()


def _letters(text: str) -> Counter[str]:
    return Counter(
        each for each in unicodedata.normalize("NFKD", text) if each.isalnum() and each not in "ˆˉ"
    )


def _from_katex(text: str) -> str:
    """Copied text has the glyphs, the source, and often the glyphs again. They have the same letters."""
    text = text.strip()
    marks = list(re.finditer(r"\\[A-Za-z]+|\\.|[_^]\w?|\}", text))
    start = next(
        (each.start() for each in marks if each[0] != "^" or text[each.end() : each.end() + 1] != "="), 0
    )
    if not marks or start < 2 or "$" in text or "%" in text or len(text) > 3000:
        return ""
    opening = _ascii(text)[0]
    counts = {each: _letters(each).total() for each in set(text)}
    letters_left = list(accumulate(counts[each] for each in reversed(text)))[::-1]
    for first in [at for at in range(start, 1, -1) if text[at] in (opening, "\\")][:8]:
        glyphs = _letters(text[:first])
        count = glyphs.total()
        ends = [at for at in range(first, len(text)) if letters_left[at] == count]
        ends = [at for at in ends if _ascii(text[at]) == opening] + ends[::-1]
        if not text[:first].isascii() and re.search(r"[=≈≤≥←∑∈∼\u2061-\u2064]", text[:first]):
            ends.append(len(text))
        for end in ends[:6]:
            source = text[first:end]
            repeated = end == len(text) or _letters(text[end:]) == glyphs
            if (
                repeated
                and glyphs.total() > 1
                and re.search(r"[\\_^]", source)
                and _letters(plain_text(source)) == glyphs
            ):
                return source.strip()
    return ""


def _from_docs(text: str) -> str:
    """Without the wrapping of a Markdown fence or a reStructuredText directive."""
    text = re.sub(r"^\s*```\{?\w*\}?\s*$", "", text, flags=re.MULTILINE)
    if not re.search(r"\.\. math ?::", text):
        return text
    text = re.sub(r"\.\. math ?::|^\s*:(?:label|nowrap|name):.*$", "\n\n", text, flags=re.MULTILINE)
    blocks = [block for block in re.split(r"\n\s*\n", text) if block.strip()]
    return "\n".join(blocks) if r"\begin" in text else _rows(blocks)


def _undoubled(text: str) -> str:
    """A string in a program has each backslash twice."""
    runs = re.findall(r"(\\+)([A-Za-z]*)", text)
    doubled = any(len(slashes) == 2 and f"\\{name}" in _KNOWN for slashes, name in runs)
    single = sum(len(slashes) % 2 for slashes, name in runs if name)
    if doubled and single * 2 < sum(len(slashes) == 2 for slashes, name in runs if name):
        return text.replace("\\\\", "\\")
    return text


def _unescaped(text: str) -> str:
    """Writers of Markdown put a backslash before underscores and stars, to keep them from making italics."""
    escaped = re.search(r"\\_[{\\]|(?:[})]|\\sum|\\prod)\\_|(?<![\w\\{])[A-Za-z]\\_\w\b", text)
    if not escaped or (re.search(r"(?<!\\)_", text) and "$" not in text):
        return text
    return re.sub(r"\\([_*\[\]])" if "$" in text else r"\\([_*])", r"\1", text)


def _from_prose(text: str) -> str:
    """If formulas are set off within sentences, the displayed ones, or failing those the others."""
    for pattern in (_DISPLAYS, _INLINE):
        outside = pattern.sub(" ", text)
        is_latex = re.search(r"\\(?:text|begin|[a-z]*box|def|[a-z]*command|Declare)", outside)
        if outside != text and not is_latex and (re.search(r"[A-Za-z]{2}", outside) or ":math:" in text):
            return _rows(["".join(groups) for groups in pattern.findall(text)])
    return text


def _lost_layout(text: str) -> bool:
    if re.search("[_^]", text) or any(unicodedata.decomposition(each).startswith("<su") for each in text):
        return False
    lines = [line for line in text.splitlines() if line.strip()]
    broken = len(lines) > 1 and not all("=" in line for line in lines)
    flattened = re.search(r"[^\W\d]\d|[)‖∥]\d|[∑∏]|\b[^\W\d][ijt]\b|[ijkt]=1", text)
    return bool(flattened and (broken or not text.isascii())) or (broken and not text.isascii())
