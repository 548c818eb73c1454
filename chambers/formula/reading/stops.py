"""A full stop that multiplies, as in `w.x + b`, and so ends no statement."""

from itertools import takewhile

from chambers.formula import vocabulary as v
from chambers.formula.reading.items import Item
from chambers.formula.reading.nesting import BREAKS, base_before, has_relation

_ENDS = (BREAKS - {"."}) | {"text"}
_FACTORS = v.words(r"name number brackets \frac \sqrt \nabla \sum") | set(v.ACCENTS)
_ABBREVIATIONS = v.words("ii id st wr rt ie eg")


def mark_products(items: list[Item]) -> None:
    for at, item in enumerate(items):
        for part in item.parts:
            mark_products(part)
        if item.tag == "." and _multiplies(items, at):
            item.tag = r"\cdot"


def _multiplies(items: list[Item], at: int) -> bool:
    left, after = base_before(items, at), _clause(items[at + 1 :])
    if not (left and after and left.tag in _FACTORS and after[0].tag in _FACTORS):
        return False
    before = _clause(items[at - 1 :: -1])
    is_code = after[0].text == "T" or (left.tag == "name" and left.text.isalpha() and len(left.text) > 1)
    binds = any(item.tag in v.QUANTIFIERS for item in before)
    parts_statements = has_relation(before) and has_relation(after)
    return not (is_code or binds or parts_statements or left.text + after[0].text in _ABBREVIATIONS)


def _clause(items: list[Item]) -> list[Item]:
    return list(takewhile(lambda item: item.tag not in _ENDS, items))
