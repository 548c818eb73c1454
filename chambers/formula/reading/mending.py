"""The one slip that is mended: a round bracket that is left open inside square ones.

Several well-known papers are printed so, and the bracket can only close where the square ones do.
"""

import re

LEFT_OPEN = "A round bracket was left open, so it has been closed where the square brackets end."
_MARKS = re.compile(r"\\(?:left|right)\s*\\?.|(?:\\[bB]igg?[lr]?\s*)?([()\[\],])|\\.", re.DOTALL)


def closed(latex: str) -> str:
    """With the missing bracket put in, or as it was if that is not the only fault in its brackets."""
    marks = [each for each in _MARKS.finditer(latex) if each[1]]
    written = [each[1] for each in marks]
    if written.count("(") != written.count(")") + 1 or written.count("[") != written.count("]"):
        return latex
    still_open: list[str] = []
    for mark in marks:
        if mark[1] == "]" and still_open[-2:] == ["[", "("]:
            return f"{latex[: mark.start()]}){latex[mark.start() :]}"
        if mark[1] == "," and still_open[-1:] == ["("]:
            still_open[-1] = "(,"  # It may be the start of an interval.
        elif mark[1] in "([":
            still_open.append(mark[1])
        elif mark[1] in ")]" and still_open:
            still_open.pop()
    return latex
