"""Brackets of every kind, matrices and cases."""

from dataclasses import replace

from chambers.formula import tree as t
from chambers.formula import vocabulary as v
from chambers.formula.reading import names
from chambers.formula.reading.items import Item
from chambers.formula.reading.nesting import BREAKS, is_range, split
from chambers.formula.reading.pratt import END, Parser, starts
from chambers.formula.reading.rows import trim
from chambers.formula.reading.rules.atoms import entries
from chambers.formula.reading.tokens import join
from chambers.formula.shapes import number_in

_BEFORE_SETS = v.SET_SIGNS | v.words(r"\in \notin")


def content(item: Item) -> list[Item]:
    """What is inside a bracket. Rows and columns there are only a long line being folded."""
    items = [each for each in item.parts[0] if each.tag not in ("\\\\", "&", "gap")]
    for at, each in enumerate(items):
        beside = items[max(at - 1, 0) : at] + items[at + 1 : at + 2]
        if each.tag == "." and all(other.tag in (",", ";", r"\mid") for other in beside):
            each.tag = r"\cdot"  # f(.) is f(·)
    return items


def pieces(parser: Parser, items: list[Item], *tags: str) -> tuple[t.Node, ...]:
    return tuple(entries(parser, piece) for piece in split(items, *tags)) if items else ()


@starts("brackets")
def brackets(parser: Parser, item: Item) -> t.Node:
    items, kind, span = content(item), item.text, parser.span(item)
    tags = {each.tag for each in items}
    if kind == "{}":
        return _braces(parser, item, items)
    if kind.isalpha():
        return t.Fence(kind, parser.read(items), span=span)
    if kind in ("[)", "(]") and len(split(items, ",", ";")) != 2:
        return t.Unknown(join(parser.context.tokens[item.first : item.last]), span=span)
    if r"\mid" in tags:
        at = next(at for at, each in enumerate(items) if each.tag == r"\mid")
        sides = parser.read(items[:at]), parser.read(items[at + 1 :])
        return t.Group(t.Binary(r"\mid", *sides, span=parser.over(sides)), kind, span=span)
    if tags & {",", ";"} and not tags & {*v.QUANTIFIERS, "words"} and not is_range(items):
        separator = ";" if ";" in tags else ","
        found = pieces(parser, items, separator)
        if len(found) == 2 and _is_interval(parser, kind, *found):
            return t.Interval(found[0], found[1], kind, span=span)
        return t.Listing(found, kind, separator, span=span)
    body = entries(parser, items)
    if isinstance(body, t.Matrix) and not body.brackets:
        return replace(body, brackets=kind, span=span)
    return t.Group(body, kind, span=span) if items else t.Listing((), kind, span=span)


def _is_interval(parser: Parser, kind: str, *ends: t.Node) -> bool:
    before, after = parser.peek(-2), parser.peek()
    if kind in ("[)", "(]") or before.tag in _BEFORE_SETS or after.tag in v.SET_SIGNS:
        return True
    if any(node == t.Symbol(r"\infty") for end in ends for node in t.walk(end)):
        return True
    low, high = map(number_in, ends)
    if low is not None and high is not None and low >= high:
        return False
    if kind == "()":
        return before.tag in (r"\to", r"\mapsto") and low is not None and high is not None
    powered = after.tag == "^" and low is not None and not _is_transpose(after)
    alone = before is END and after is END and not parser.nested and low in (0, -1) and high == 1
    return powered or alone or bool({before.tag, after.tag} & {r"\to", r"\times", r"\sim", r"\mapsto"})


def _is_transpose(script: Item) -> bool:
    return [item.text for item in script.parts[0]] in (["T"], [r"\top"])


def _braces(parser: Parser, item: Item, items: list[Item]) -> t.Node:
    span = parser.span(item)
    for at, each in enumerate(items):
        if at and (each.tag in (r"\mid", ":") or (each.tag == "words" and each.text in names.SUCH_THAT)):
            return t.SetBuilder(parser.read(items[:at]), parser.read(items[at + 1 :]), span=span)
    found = pieces(parser, items, ",", ";")
    if len(found) == 2 and _picks_members(*found):
        return t.SetBuilder(*found, span=span)
    set_is_due = parser.peek(-2).tag in _BEFORE_SETS or parser.peek().tag in {"_", *v.SET_SIGNS}
    squared = parser.peek().tag == "^" and [each.text for each in parser.peek().parts[0]] == ["2"]
    if len(found) == 1 and not set_is_due and (squared or _is_calculation(found[0])):
        return t.Group(found[0], "{}", span=span)
    return t.Listing(found, "{}", span=span)


def _picks_members(first: t.Node, second: t.Node) -> bool:
    r"""Some write a comma for the bar: `\{x \in S, f(x) > 0\}`."""
    member = isinstance(first, t.Chain) and [each.op for each in first.links] == [r"\in"]
    return member and isinstance(second, t.Chain) and t.children(first)[0] in t.walk(second)


def _is_calculation(node: t.Node) -> bool:
    if isinstance(node, t.Unary):
        return _is_calculation(node.operand)
    return isinstance(node, t.Binary | t.Product | t.BigOp | t.Integral | t.Expectation)


@starts("environment")
def environment(parser: Parser, item: Item) -> t.Node:
    rows = [row for row in split(item.parts[0], "\\\\") if trim(row)]
    span = parser.span(item)
    if item.text in v.CASES and rows:
        return t.Cases(tuple(_case(parser, trim(row)) for row in rows), span=span)
    if item.text not in v.MATRICES or not rows:
        return t.Unknown(rf"\begin{{{item.text}}}", span=span)
    cells = tuple(tuple(parser.read(trim(cell)) for cell in split(row, "&")) for row in rows)
    kind = v.MATRICES[item.text]
    if kind.isalpha():
        return t.Fence(kind, t.Matrix(cells, "", span=span), span=span)
    return t.Matrix(cells, kind, span=span)


def _condition_starts(row: list[Item]) -> int:
    for at, item in enumerate(row):
        after = row[at + 1].tag if at + 1 < len(row) else ""
        if at and (item.tag == "words" or (item.tag in ("&", "gap") and after not in ("=", "+", "-", ":="))):
            return at
    return next((at for at, item in enumerate(row) if item.tag == ","), len(row))


def _case(parser: Parser, row: list[Item]) -> t.Case:
    span = parser.between(row[0].first, row[-1].last)
    at = _condition_starts(row)
    value, rest = parser.read(trim(row[:at])), trim(row[at:])
    if rest and rest[0].tag == ":":
        rest = trim(rest[1:])
    if rest and rest[0].tag == "words":
        opening, _, remainder = rest[0].text.partition(" ")
        if opening.lower().rstrip(".,") in names.OTHERWISE and len(rest) == 1:
            rest = []
        elif opening.lower() in names.CONDITIONAL:
            prose = [Item("text", rest[0].first, rest[0].last, remainder)] if remainder else []
            rest = prose + trim(rest[1:])
    rest = [each for each in rest if each.tag not in BREAKS - {",", "words"}]
    return t.Case(value, parser.read(rest) if rest else None, span=span)
