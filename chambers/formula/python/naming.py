"""Python names for a formula's names. They hold only letters, digits and underscores."""

from __future__ import annotations

import builtins
import keyword
import re

from chambers.formula import tree
from chambers.formula.evaluation.names import key_of
from chambers.formula.tree import Binary, Call, Node, Number, Sub, Sup

_SIGNS = {"*": "star", "+": "plus", "-": "minus", "'": "prime", "<": "before", ">": "after", "|": "given"}
_RESERVED = frozenset({*keyword.kwlist, *dir(builtins), "np", "math", "mean", "quad", "itertools"})


def _pieces(node: Node) -> list[str]:
    match node:
        case tree.Symbol(name) if "-" in name.strip("-"):
            return re.findall(r"[A-Za-z0-9]+", name)
        case tree.Accent("Delta", base):
            return ["delta", *_pieces(base)]
        case tree.Accent(accent, base):
            return _pieces(base) + [accent] * (accent != "vec")
        case Sub(base, Binary("+" | "-" as op, tree.Symbol(), Number("1"))):
            return [*_pieces(base), "next" if op == "+" else "prev"]
        case Sub(base, index):
            return _pieces(base) + _pieces(index)
        case Sup(base, Number("2")):
            return [*_pieces(base), "sq"]
        case Sup(base, script):
            return _pieces(base) + _pieces(script)
        case Call(function, (argument,)) if key_of(function) == "log":
            return _pieces(function) + _pieces(argument)
        case tree.Fence("abs" | "norm" as kind, body):
            return [{"abs": "size", "norm": "norm"}[kind], *_pieces(body)]
        case tree.Listing(items):
            return [piece for item in items for piece in _pieces(item)]
        case Call(function):
            return _pieces(function)
    return [_SIGNS.get(piece, piece) for piece in re.findall(r"[A-Za-z0-9]+|[*+'<>|-]", key_of(node))]


def variable_name(node: Node) -> str:
    """A call that stands for one value keeps its inputs, so that P(A) and P(B) can be told apart."""
    return identifier(tree.Listing((node.function, *node.args)) if isinstance(node, Call) else node)


def identifier(node: Node) -> str:
    name = "_".join(_pieces(node))[:40] or "value"
    name = f"n{name}" if name[0].isdigit() else name
    return f"{name}_" if name in _RESERVED else name


class Names:
    """Gives each name one identifier, and no two names the same."""

    def __init__(self, taken: frozenset[str]) -> None:
        self._taken = set(taken)
        self._given: dict[str, str] = {}

    def of(self, key: str, wanted: str) -> str:
        if key not in self._given:
            while wanted in self._taken:
                wanted += "_"
            self._taken.add(wanted)
            self._given[key] = wanted
        return self._given[key]
