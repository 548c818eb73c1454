"""Decide what rows, columns and wide spaces mean: one statement running on, a new one, or a note."""

from chambers.formula import vocabulary as v
from chambers.formula.reading import names
from chambers.formula.reading.items import Item
from chambers.formula.reading.nesting import (
    BREAKS,
    INFIXES,
    RELATIONS,
    SCRIPTS,
    ends_operand,
    has_relation,
    is_range,
    split,
)
from chambers.formula.reading.tokens import Token, join

_LAYOUT = v.words(r"\\ & gap note")
_PUNCTUATION = v.words(", . ;")
_CONDITIONS = names.CONDITIONAL | names.SUCH_THAT | v.words("where with and")


def trim(items: list[Item]) -> list[Item]:
    """Without the punctuation and layout at either end."""
    start, end = 0, len(items)
    while start < end and items[start].tag in _LAYOUT | _PUNCTUATION:
        start += 1
    while start < end and items[end - 1].tag in _LAYOUT | _PUNCTUATION:
        end -= 1
    return items[start:end]


def one_line(items: list[Item], tokens: list[Token], *, nested: bool) -> list[Item]:
    """The items with no layout left in them: just a "break" wherever a new statement starts."""
    if len(items) == 1 and items[0].tag in ("name", "number"):
        return items
    if any(item.tag in _LAYOUT for item in items):
        rows = [row for row in split(items, "\\\\") if trim(row)]
        items = []
        for number, whole in enumerate(rows):
            in_chain = any(trim(row)[0].tag in RELATIONS for row in rows[number : number + 2])
            row, note = _without_note(whole, tokens, in_chain)
            _add_row(items, row)
            links = [item for item in row if item.tag in RELATIONS]
            if note and (links := links or [item for item in items if item.tag in RELATIONS][-1:]):
                links[0].note = note
    return _with_prose(items if nested else _range_apart(items), nested)


def _range_apart(items: list[Item]) -> list[Item]:
    r"""A closing `(i = 1, \dots, n)` after a space is a remark, and not a factor."""
    for at, item in enumerate(items):
        counts = item.spaced and item.text == "()" and item.parts and is_range(item.parts[0])
        if counts and at and items[at - 1].tag in ("number", "brackets") and not trim(items[at + 1 :]):
            return [*items[:at], Item("break", item.first, item.first), *items[at:]]
    return items


def _is_prose(item: Item) -> bool:
    if item.text == "()" and item.parts and item.parts[0]:
        return _is_prose(item.parts[0][0])
    return item.tag in ("text", "words") or (item.tag == "name" and item.font == "rm" and len(item.text) > 3)


def _without_note(row: list[Item], tokens: list[Token], in_chain: bool) -> tuple[list[Item], str]:
    tags = [item.text for item in row if item.tag == "note"]
    row = [item for item in row if item.tag != "note"]
    for at, item in enumerate(row):
        if item.tag not in ("&", "gap") or not (rest := trim(row[at:])) or not (before := trim(row[:at])):
            continue
        far = [each.tag for each in row[at : at + 2]] == ["&", "&"]
        if not far and not (
            (has_relation(before) or before[0].tag in INFIXES) and ends_operand(before, len(before))
        ):
            continue
        condition = rest[0].tag == r"\forall" or (rest[0].text in _CONDITIONS and len(rest) > 1)
        if _is_prose(rest[0]):
            set_apart = far or (in_chain and rest[0].tag != "name") or len(rest) == 1
        else:
            set_apart = far and in_chain and not any(each.tag == "&" for each in rest)
        if set_apart and not condition:
            start = max(each.last for each in row[at : row.index(rest[0])])
            return row[:at], _whole(tokens, start, rest[-1].last)
    return row, tags[0] if tags else ""


def _whole(tokens: list[Token], start: int, end: int) -> str:
    """These tokens as LaTeX, taken on to the end of any brace that they leave open."""
    depth = sum((token.text == "{") - (token.text == "}") for token in tokens[start:end])
    while depth > 0 and end < len(tokens):
        depth += (tokens[end].text == "{") - (tokens[end].text == "}")
        end += 1
    return join(tokens[start:end])


def _add_row(items: list[Item], row: list[Item]) -> None:
    content = trim(row)
    if not content:
        return
    if [item.tag for item in content[:2]] == [r"\to", "+"]:
        # A hooked arrow that only shows where a long line was folded.
        row = [item for item in row if item is not content[0]]
        content = content[1:]
    lead = content[0].tag
    indented = row[0].tag in ("&", "gap")
    runs_on = lead in INFIXES and (
        lead != "-" or indented or not (has_relation(content) and has_relation(items))
    )
    if runs_on:
        while items and items[-1].tag in _PUNCTUATION:
            items.pop()
        # An author who ends a row with a sign often starts the next with it too.
        if items and items[-1].tag == lead and lead != "-":
            items.pop()
    elif ends_operand(items, len(items)) or (items and items[-1].tag in _PUNCTUATION):
        items.append(Item("break", content[0].first, content[0].first))
    apart = False
    for at, item in enumerate(row):
        if item.tag in _LAYOUT:
            apart = item is not row[0] and bool(items) and not _only_aligns(items, row, at)
            continue
        starts = item.tag not in INFIXES and item.tag not in SCRIPTS and item.tag not in _PUNCTUATION
        if apart and starts and (ends_operand(items, len(items)) or _ends_clause(items, item)):
            items.append(Item("break", item.first, item.first))
        items.append(item)
        apart = False


def _only_aligns(items: list[Item], row: list[Item], at: int) -> bool:
    r"""Whether this `&` falls between two factors, as in `l = \frac{1}{n} & \sum_i x_i`."""
    if row[at].tag != "&" or row[at - 1].tag in _LAYOUT | _PUNCTUATION or not (rest := trim(row[at:])):
        return False
    is_remark = (
        _is_prose(rest[0]) or rest[0].tag in v.QUANTIFIERS or [each.tag for each in rest] == ["brackets"]
    )
    return row[at + 1] is rest[0] and not is_remark and has_relation(items[-200:]) and not has_relation(rest)


def _ends_clause(items: list[Item], after: Item) -> bool:
    """Whether a comma and a wide space part two statements, and not two entries of a list."""
    return items[-1].tag == "," and after.tag not in ("number", r"\dots") and has_relation(items[-50:])


def _with_prose(items: list[Item], nested: bool) -> list[Item]:
    """Prose that follows something complete is a remark on it, as in `12 \\text{ tokens}`."""
    for at, item in enumerate(items):
        after = items[at + 1].tag if at + 1 < len(items) else "break"
        if item.tag == "words" and after in SCRIPTS:
            item.tag, item.font = "name", "rm"
        elif item.tag == "words" and item.text == "and" and nested and 0 < at < len(items) - 1:
            item.tag = r"\land"
        elif item.tag == "text" or (item.spaced and _is_prose(item) and item.tag == "name"):
            operates = after in INFIXES or after in SCRIPTS or after == "brackets"
            unit = item.tag == "text" or (after in BREAKS and not nested)
            if unit and not operates and (ends_operand(items, at) or after not in BREAKS):
                item.tag = "words"
    return items
