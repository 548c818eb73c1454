"""A guess at whether a piece of a formula is a number, a vector, a matrix or a set."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from chambers.formula import tree as t
from chambers.formula.printer import key
from chambers.formula.shapes import (
    callee,
    entries_of,
    factors,
    head,
    is_row,
    is_transpose,
    is_word,
    listed,
    name_of,
    number_in,
    superscript,
)
from chambers.formula.vocabulary import GREEK, SET_SIGNS, words

NUMBER, VECTOR, MATRIX, SET, UNSURE = "number", "vector", "matrix", "set", ""
_RANKS = (NUMBER, VECTOR, MATRIX)
_ENTRYWISE = words(r"softmax Softmax tanh ReLU relu \sigma exp sigmoid GELU LeakyReLU max")
_OF_MATRICES = words("det tr Tr trace rank logdet vec")
_COUNTS = words("N T L Z")
_VECTOR_GREEK = words(r"\theta \phi \mu \beta \delta \psi \xi")
_MATRIX_GREEK = words(r"\Sigma \Lambda \Phi \Theta \Omega \Psi \Gamma")
_MATRIX_LETTERS = words("A B C D H K M P Q S U V X")
_ENTRY_LETTERS = words("i j k l m n")
_Name = tuple[str, str]


def _signature(node: t.Node) -> _Name | None:
    symbol = head(node)
    return (symbol.name, symbol.font) if symbol else None


def _is_capital(symbol: t.Symbol) -> bool:
    return symbol.name.lstrip("\\")[:1].isupper() and not is_word(symbol)


def _are_sizes(nodes: Sequence[t.Node]) -> bool:
    """Whether these are plain letters with a count among them, as in 6NBS."""
    plain = all(isinstance(each, t.Symbol) and not each.font for each in nodes)
    return plain and any(name_of(each) in ("N", "H") for each in nodes)


def _picks_entry(node: t.Sub) -> bool:
    """Whether a subscript names a row and a column."""
    entries = entries_of(node.index)
    if len(entries) != 2 or isinstance(node.base, t.Group):
        return len(entries) == 2 and not any(isinstance(each, t.Slice) for each in entries)
    if getattr(head(node), "font", "") == "bold" and name_of(entries[0]) in ("m", "n"):
        return False  # a block, named by its two sizes
    return all(name_of(each) in _ENTRY_LETTERS or isinstance(each, t.Sub | t.Binary) for each in entries)


def _rank(value: object) -> int:
    return 1 + _rank(value[0]) if isinstance(value, list | tuple) and value else 0


class Kinds:
    """Call it with a node. It goes by typeface, by given values, and by how each letter is used."""

    def __init__(self, nodes: list[t.Node], values: Mapping[str, Any]) -> None:
        self._values = values
        self._letters: dict[_Name | None, str] = {}
        self._set_valued: set[str] = set()
        self._found: dict[int, str] = {}
        self.linear = False
        for node in nodes:
            self._note(node)
        labels = {id(node.index) for node in nodes if isinstance(node, t.Sub)}
        labels |= {id(node.right) for node in nodes if isinstance(node, t.Link) and node.op == r"\in"}
        labels |= {id(node.script) for node in nodes if isinstance(node, t.Sup) and name_of(node) != "e"}
        for node in nodes:
            if isinstance(node, t.Product) and id(node) not in labels:
                self._note_product(node)
        self._found.clear()

    def _learn(self, node: t.Node, kind: str) -> None:
        node = t.unwrap(node)
        symbol = head(node)
        if symbol and (symbol.name == "Re" or not is_word(symbol)):
            array = MATRIX if _is_capital(symbol) else VECTOR
            self._letters.setdefault(_signature(node), array if kind == UNSURE else kind)
        elif isinstance(node, t.Call) and kind == SET:
            self._set_valued.add(name_of(node.function))
        elif isinstance(node, t.Binary) and (node.op in ("+", "-") or kind == SET):
            self._learn(node.left, kind)
            self._learn(node.right, kind)

    def _note(self, node: t.Node) -> None:
        match node:
            case t.Symbol(name, font):
                self.linear |= name in ("W", r"\top") or (font == "bold" and _is_capital(node))
            case t.Chain():
                for left, link in zip(node.operands, node.links, strict=False):
                    self._note_link(left, link)
            case t.Binary(
                r"\times" | r"\cdot", t.Symbol("H", "") | t.Binary(right=t.Symbol("H", "")), t.Symbol("W", "")
            ):
                self._letters |= {("H", ""): NUMBER, ("W", ""): NUMBER}  # an image's height and width
            case t.Binary(op) if op in SET_SIGNS:
                self._learn(node, SET)
            case t.Sup(base, script) if is_transpose(script) and name_of(base) not in ("R", r"\gamma", "e"):
                self.linear |= not (isinstance(base, t.Sub) and isinstance(base.index, t.Chain))
                self._learn(base, UNSURE)
            case t.Sup(base, t.Unary("-", t.Number("1"))) if (symbol := head(base)) and _is_capital(symbol):
                self.linear |= symbol.name not in _COUNTS | {"F", r"\Phi"}
            case t.Fence("norm", body):
                self._learn(body, UNSURE)
            case t.Call(function, (argument,)) if name_of(function) in _OF_MATRICES:
                self.linear = True
                self._learn(argument, MATRIX)
            case t.BigOp(above=t.Symbol() | t.Sub() as count) | t.Frac(bottom=t.Symbol() as count):
                self._learn(count, NUMBER)
            case t.Frac(bottom=t.Product(sizes)) | t.Product((t.Number(), *sizes)) if _are_sizes(sizes):
                for size in sizes:
                    self._learn(size, NUMBER)
            case t.Product((t.Prime(one) | t.Sub(t.Prime(one)), *rest)) if (
                rest and name_of(one).isupper() and name_of(rest[0]).isupper()
            ):
                self.linear = True
            case t.Matrix() | t.Sub(t.Fence("norm"), t.Symbol("F")):
                self.linear = True

    def _note_link(self, left: t.Node, link: t.Link) -> None:
        right = link.right
        if link.op in SET_SIGNS:
            self._learn(left, SET)
            self._learn(right, SET)
        elif link.op in (r"\succ", r"\succeq") and (isinstance(right, t.Number) or name_of(right) == "0"):
            self._learn(left, MATRIX)
        elif link.op in (":", r"\to") and isinstance(right, t.Sup) and right.base == t.Symbol("R"):
            self._learn(right, SET)
        elif link.op in (r"\in", r"\notin"):
            self._learn(right, SET)
            if isinstance(right, t.Sup) and name_of(right) in ("R", "C"):
                shaped = isinstance(right.script, t.Binary) and right.script.op == r"\times"
                for each in listed(left):
                    self._learn(each, MATRIX if shaped else VECTOR)

    def _note_product(self, node: t.Product) -> None:
        for left, right in pairwise(node.factors):
            first, second = head(left), head(callee(right))
            if first and second and not self.linear and self._acts_on(left, first, right, second):
                self.linear = True
                self._found.clear()
            transposed = isinstance(left, t.Sup) and is_transpose(left.script)
            may_be_array = head(right) and name_of(right) not in set(GREEK) - _VECTOR_GREEK
            if may_be_array and (transposed or self(left) == MATRIX):
                self._learn(right, UNSURE)

    def _acts_on(self, left: t.Node, first: t.Symbol, right: t.Node, second: t.Symbol) -> bool:
        """Whether two letters side by side look like a matrix and what it multiplies: Ax, or UV."""
        inverted = number_in(superscript(left) or left) == -1 and first.name not in _COUNTS
        inverted |= superscript(left) == t.Symbol("+") and first.name in ("X", r"\Phi")
        if _is_capital(first) and (inverted or second.name == r"\Theta"):
            return True
        if first.name in _MATRIX_GREEK and second.font == "bold":
            return True
        if first.font or first.name not in _MATRIX_LETTERS or NUMBER in (self(left), self(right)):
            return False
        if left == second:
            return False  # a name spelt in capitals, such as MMD or SS
        if isinstance(right, t.Call):
            return first.name == "A" and second.name in "xhc" and right.args == (t.Symbol("t"),)
        if second.font == "bold" or (second.name in _MATRIX_LETTERS and not second.font):
            return not isinstance(left, t.Sub) or not isinstance(right, t.Sub)
        if superscript(left) in (t.Symbol("+"), t.Symbol(r"\dagger")):
            return True
        if (first.name, second.name) == ("X", r"\beta"):
            return True
        if first.name in "AB" and second.name in "sahezo" and isinstance(right, t.Sub):
            return name_of(right.index) != "i"  # a state or an input of a linear system
        return first.name in "AMBHQX" and second.name in "xvuw" and not isinstance(left, t.Sub)

    def __call__(self, node: t.Node) -> str:
        if id(node) not in self._found:
            self._found[id(node)] = self._given(node) or self._guess(node)
        return self._found[id(node)]

    def _given(self, node: t.Node) -> str:
        if not self._values or not (symbol := head(node)) or symbol.font == "cal":
            return UNSURE
        if (name := key(node)) in self._values:
            return _RANKS[min(_rank(self._values[name]), 2)]
        if isinstance(node, t.Sub) and (name := key(node.base)) in self._values:
            taken = sum(len(factors(entry)) for entry in listed(node.index))
            return _RANKS[min(max(_rank(self._values[name]) - taken, 0), 2)]
        return UNSURE

    def _symbol(self, node: t.Symbol) -> str:
        if node.name in ("R", "Re") and self._letters.get((node.name, node.font)) == SET:
            return SET
        if node.font == "bold" and not is_word(node):
            return MATRIX if _is_capital(node) else VECTOR
        if node.name == r"\emptyset" or (node.font == "bb" and node.name in "RNZQC"):
            return SET
        if known := self._letters.get((node.name, node.font)):
            return known
        if node.font == "cal":
            return SET
        capital = (
            _is_capital(node) and node.name not in _COUNTS and node.name not in set(GREEK) - _MATRIX_GREEK
        )
        return MATRIX if node.name in ("W", r"\Sigma") or (capital and self.linear) else UNSURE

    def _guess(self, node: t.Node) -> str:
        match node:
            case t.Number() | t.Fence() | t.Unary(r"\#"):
                return NUMBER
            case t.Symbol():
                return self._symbol(node)
            case t.Accent("vec", base):  # Books often define \vec as bold, for matrices too.
                return MATRIX if self.linear and name_of(base).isupper() else VECTOR
            case t.Sub(base):
                return NUMBER if self(base) in (MATRIX, SET) and _picks_entry(node) else self(base)
            case t.Sup(t.Symbol("w"), script) if any(name_of(each) == "l" for each in t.walk(script)):
                return MATRIX if self.linear else UNSURE
            case t.Accent(base=inner) | t.Prime(base=inner) | t.Sup(base=inner) | t.Group(body=inner):
                return self(inner)
            case t.Unary(operand=inner) | t.Labelled(body=inner) | t.Root(body=inner) | t.Frac(top=inner):
                return self(inner)
            case t.BigOp(body=inner):
                return self(inner)
            case t.Expectation(body=inner):
                return UNSURE if self(inner) == SET else self(inner)
            case t.Listing(brackets="{}") | t.Interval() | t.SetBuilder():
                return SET
            case t.Listing(brackets="[]"):
                return VECTOR
            case t.Matrix(rows):
                return MATRIX if len(rows) > 1 and len(rows[0]) > 1 else VECTOR
            case t.Binary("+" | "-", t.Symbol("I")) | t.Binary("+", right=t.Product((*_, t.Symbol("I")))):
                return MATRIX
            case t.Derivative(variables=(_, _)) | t.Gradient(body=t.Gradient() | t.Product((t.Sup(), _))):
                return MATRIX
            case t.Gradient(order=order):
                return MATRIX if order == 2 else VECTOR
            case t.EvaluatedAt(body=inner):
                return self(inner)
            case t.Binary(op, left, right):
                kinds = self(left), self(right)
                if op == r"\cdot" and kinds == (VECTOR, VECTOR):
                    return NUMBER
                return (
                    SET if op in SET_SIGNS else next((k for k in (MATRIX, VECTOR, SET) if k in kinds), UNSURE)
                )
            case t.Product():
                return self._product(node)
            case t.Call():
                return self._call(node)
        return UNSURE

    def _product(self, node: t.Product) -> str:
        arrays = [each for each in node.factors if self(each) in (VECTOR, MATRIX)]
        if not arrays:
            return UNSURE
        row = is_row(arrays[0]) and self(arrays[0]) == VECTOR
        if self(arrays[-1]) == VECTOR:
            return (
                MATRIX if len(arrays) > 1 and is_row(arrays[-1]) else NUMBER if row and arrays[1:] else VECTOR
            )
        return self(arrays[0])

    def _call(self, node: t.Call) -> str:
        symbol = head(node.function)
        if symbol is None or not node.args:
            return UNSURE
        kinds = [self(argument) for argument in node.args]
        gram = kinds == [MATRIX, MATRIX] or [name_of(each) for each in node.args] == ["X", "X"]
        if symbol.name == "diag" or (symbol.name in ("k", "K") and gram):
            return MATRIX
        if symbol.name in _ENTRYWISE or symbol.name.lower() == "concat":
            return kinds[-1] or (MATRIX if symbol.name.lower() == "concat" else UNSURE)
        if symbol.name in self._set_valued or (symbol == t.Symbol("N", "cal") and len(kinds) == 1):
            return SET
        if symbol.font == "bold" or self._letters.get((symbol.name, symbol.font)) == SET:
            return self(symbol)
        return NUMBER if symbol.name in _OF_MATRICES - {"vec"} else UNSURE
