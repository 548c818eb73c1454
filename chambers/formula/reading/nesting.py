"""Pair up environments, brackets and bars, so that the parser sees each pair as one item."""

from chambers.formula import vocabulary as v
from chambers.formula.limits import MAX_NESTING
from chambers.formula.reading.items import Item
from chambers.formula.reading.tokens import too_deep

SCRIPTS = v.words("^ _ '")
BREAKS = v.words(r"\\ & gap break note words , ; .")
RELATIONS = frozenset([*v.RELATIONS, *v.IMPLICATIONS])
INFIXES = RELATIONS | frozenset(v.OPERATORS)
PREFIXES = frozenset([*v.BIG_OPERATORS, *v.INTEGRALS, *v.QUANTIFIERS, r"\neg", r"\nabla"])
_PAIRS = {
    **v.pairs(r"() () [] [] [) [) (] (] \{\} {} \langle\rangle angle \lfloor\rfloor floor \lceil\rceil ceil"),
    **v.pairs(r"\lfloor\rceil round \lceil\rfloor round \llbracket\rrbracket iverson || abs \|\| norm"),
}
_OPENERS = v.words(r"( [ \{ \langle \lfloor \lceil \llbracket")
_CLOSERS = v.words(r") ] \} \rangle \rfloor \rceil \rrbracket")
_BARS = v.words(r"| \| \mid")
_AFTER_OPERAND = (INFIXES | SCRIPTS | BREAKS) - {r"\cdot"}


def base_before(items: list[Item], at: int) -> Item | None:
    """The item before this place, passing over its scripts."""
    while at > 0 and items[at - 1].tag in SCRIPTS:
        at -= 1
    return items[at - 1] if at > 0 else None


def ends_operand(items: list[Item], at: int) -> bool:
    """Whether the items before this place end in something complete."""
    item = base_before(items, at)
    if item is None or (item.tag == "name" and item.text in v.OPTIMISERS):
        return False
    return not (item.tag in INFIXES or item.tag in BREAKS or item.tag in PREFIXES or item.tag in _BARS)


def has_relation(items: list[Item]) -> bool:
    return any(item.tag in RELATIONS and item.tag != ":" for item in items)


def is_range(items: list[Item]) -> bool:
    r"""As in `i = 1, \dots, n`."""
    return [each.tag for each in items[:2]] == ["name", "="] and not has_relation(items[2:])


def split(items: list[Item], *tags: str) -> list[list[Item]]:
    pieces: list[list[Item]] = [[]]
    for item in items:
        if item.tag in tags:
            pieces.append([])
        else:
            pieces[-1].append(item)
    return pieces


def nest(items: list[Item], depth: int = 0) -> list[Item]:
    if depth > MAX_NESTING:
        raise too_deep()
    if len(items) == 1 and items[0].tag in ("name", "number"):
        return items
    for item in items:
        if item.parts:
            item.parts = tuple(nest(part, depth + 1) for part in item.parts)
    _angles(items)
    return _brackets(_environments(_stacked(items), depth), depth)


def _angles(items: list[Item]) -> None:
    """A < that compares nothing opens a bracket, if a > comes to close it: <x, y>."""
    opener = None
    for at, item in enumerate(items):
        if item.tag == ">" and opener and ends_operand(items, at):
            opener.tag, item.tag = r"\langle", r"\rangle"
        if item.tag in RELATIONS or item.tag in (r"\rangle", "\\\\"):
            follows = at == 0 or items[at - 1].tag in RELATIONS | {"+", "-", "(", "["}
            opener = item if item.tag == "<" and follows else None


def _stacked(items: list[Item]) -> list[Item]:
    r"""Rewrite what is set above or below a sign as the sign with a script."""
    result: list[Item] = []
    for item in items:
        if item.tag in (r"\overset", r"\underset") and item.parts[1]:
            script, base = item.parts
            if len(base) == 1 and base[0].tag in RELATIONS:
                result.append(Item(base[0].tag, item.first, item.last, parts=(script,)))
                continue
            base[0].first = item.first
            script_tag = "^" if item.tag == r"\overset" else "_"
            _append(result, base[0])
            result += [*base[1:], Item(script_tag, item.first, item.last, parts=(script,))]
        elif item.tag in (r"\xrightarrow", r"\xleftarrow"):
            item.tag = r"\to" if item.tag == r"\xrightarrow" else r"\leftarrow"
            result.append(item)
        elif item.tag == r"\substack":
            result += item.parts[0]
        else:
            _append(result, item)
    return result


def _append(items: list[Item], item: Item) -> None:
    r"""Add an item, or join it to the last if the two were only typeset apart, as \arg and \max are."""
    last = items[-1] if items else item
    word = last.text + item.text if items and item.tag == last.tag == "name" else ""
    if word.lower() in v.OPTIMISERS and item.text in v.OPTIMISERS:
        last.text, last.last = word.lower(), item.last
    elif word in ("Var", "Cov") and last.font == "bb":
        last.text, last.font, last.last = word, "rm", item.last
    elif items and last.tag + item.tag in (":=", "+=", "-=") and last.last == item.first:
        last.tag, last.last = last.tag + item.tag, item.last
    else:
        items.append(item)


def _environments(items: list[Item], depth: int) -> list[Item]:
    stack: list[list[Item]] = [[]]
    for item in items:
        if item.tag == r"\begin":
            if len(stack) + depth > MAX_NESTING:
                raise too_deep()
            stack.append([item])
        elif item.tag != r"\end":
            stack[-1].append(item)
        elif len(stack) > 1:
            inside = stack.pop()
            _close(stack[-1], inside, item.last, depth)
    while len(stack) > 1:
        inside = stack.pop()
        _close(stack[-1], inside, inside[-1].last, depth)
    return stack[0]


def _close(outer: list[Item], inside: list[Item], last: int, depth: int) -> None:
    begin, *body = inside
    name = begin.text
    if (
        outer
        and outer[-1].tag == r"\{"
        and outer[-1].side
        and (name in v.LAYOUTS or v.MATRICES.get(name) == "")
    ):
        begin, name = outer.pop(), "cases"
    enclosed = bool(outer) and outer[-1].tag in _OPENERS | _BARS
    if name in v.LAYOUTS or (v.MATRICES.get(name) == "" and not enclosed and has_relation(body)):
        ends_formula = name not in ("aligned", "split", "array", "gathered", "subarray", "multlined")
        outer += [*body, Item("\\\\", last, last)] if ends_formula else body
    else:
        outer.append(Item("environment", begin.first, last, name, parts=(_brackets(body, depth + 1),)))


def _brackets(items: list[Item], depth: int) -> list[Item]:
    stack: list[list[Item]] = [[]]
    for item in items:
        bar = item.tag in _BARS
        if (
            len(stack) > 2
            and stack[-1][0].tag in _BARS
            and item.tag in _CLOSERS
            and _closes(stack[-2][0], item)
        ):
            stack[-2:] = [stack[-2] + stack[-1]]  # \left| ... \right. only makes "given" tall
        if item.tag in _OPENERS or (bar and item.side == "left"):
            if len(stack) + depth > MAX_NESTING:
                raise too_deep()
            stack.append([item])
        elif len(stack) > 1 and (kind := _closes(stack[-1][0], item)):
            opener, *inside = stack.pop()
            stack[-1].append(_pair(kind, opener, _bars(inside, kind), item))
        elif not (item.tag == r"\}" and stack[-1] and stack[-1][-1].text == "cases"):
            stack[-1].append(item)
    return _bars([item for level in stack for item in level], "")


def _closes(opener: Item, item: Item) -> str | None:
    if item.tag in _CLOSERS or (item.tag in _BARS and item.side == "right"):
        return _PAIRS.get(opener.tag + item.tag)
    return None


def _pair(kind: str, opener: Item, inside: list[Item], closer: Item) -> Item:
    if kind == "abs" and len(inside) == 1 and inside[0].text == "abs" and opener.side:
        kind, inside = "norm", inside[0].parts[0]
    return Item("brackets", opener.first, closer.last, kind, parts=(inside,), spaced=opener.spaced)


def _double_bars(items: list[Item]) -> list[Item]:
    """Read || as one sign, unless it is two absolute values meeting, as in |a||b| or ||a| - b|."""
    result: list[Item] = []
    singles_open, closed_at, at = 0, -1, 0
    while at < len(items):
        item = items[at]
        if item.tag == "|":
            later = [index for index in range(at + 1, min(len(items), at + 200)) if items[index].tag == "|"]
            complete = ends_operand(items, at) or closed_at == at - 1 >= 0
            inner_single = len(later) % 2 == 0 if complete else len(later) > 2 and later[2] != later[1] + 1
            if singles_open and complete:
                singles_open, closed_at = singles_open - 1, at
            elif later[:1] == [at + 1] and not inner_single:
                at += 1
                item = Item(r"\|", item.first, items[at].last, spaced=item.spaced)
            elif not complete or (len(later) % 2 and later[0] != at + 1):
                singles_open += 1
        result.append(item)
        at += 1
    return result


def _bars(items: list[Item], within: str) -> list[Item]:
    r"""Pair the bars that enclose something. Those left mean "given", "such that" or "joined to"."""
    if not any(item.tag in _BARS for item in items):
        return items
    items = _double_bars(items)
    left = {tag: sum(item.tag == tag for item in items) for tag in _BARS}
    stack: list[list[Item]] = [[]]
    for at, item in enumerate(items):
        level = stack[-1]
        if item.tag not in _BARS:
            level.append(item)
            continue
        left[item.tag] -= 1
        complete = ends_operand(level, len(level)) or [each.tag for each in level[1:]] == [r"\cdot"]
        after = items[at + 1].tag if at + 1 < len(items) else ""
        if len(stack) > 1 and level[0].tag == item.tag and complete:
            stack.pop()
            stack[-1].append(_pair("norm" if item.tag == r"\|" else "abs", level[0], level[1:], item))
        elif after == "_" and complete and item.tag != r"\|":
            level.append(Item("evaluated", item.first, item.last))
        elif left[item.tag] and (not complete or _opens(items, at, left[item.tag], within)):
            if len(stack) > MAX_NESTING:
                raise too_deep()
            stack.append([item])
        else:
            level.append(item)
    result = [item for level in stack for item in level]
    for item in result:
        item.tag = r"\mid" if item.tag == "|" else item.tag
    return result


def _opens(items: list[Item], at: int, later: int, within: str) -> bool:
    """Whether a bar that follows a complete thing opens a pair, as in 2|x|."""
    bar = items[at]
    if bar.side == "middle" or later % 2 == 0:
        return False
    end = next(index for index in range(at + 1, len(items)) if items[index].tag == bar.tag)
    if has_relation(items[at:end]) or (bar.tag == r"\|" and any(each.tag == "," for each in items[at:end])):
        return False
    if bar.tag == r"\mid":  # It is meant for "given", unless the next one has nothing after it to give.
        return all(each.tag in _AFTER_OPERAND for each in items[end + 1 : end + 2])
    # Between three like things, as in [a ‖ b ‖ c], double bars join them.
    before, after = base_before(items, at), items[end + 1] if end + 1 < len(items) else bar
    if before is not None and before.text == items[end - 1].text == "()" and within == "[]":
        before = base_before(items, items.index(before))  # Calls are alike if their names are.
    alike = before is not None and before.tag == after.tag and after.tag in ("name", *v.ACCENTS)
    apart = within == "[]" or (bar.spaced and items[end].spaced) or after.font == "bold"
    return not (bar.tag == r"\|" and alike and apart and before is not None and before.text not in v.GREEK)
