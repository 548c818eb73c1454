"""Write a tree as LaTeX. Reading what is written gives the same tree again."""

import re
from collections.abc import Iterable
from itertools import pairwise

from chambers.formula import tree as t
from chambers.formula import vocabulary as v
from chambers.formula.shapes import is_word

_FONTS = v.pairs(r"bold \mathbf cal \mathcal bb \mathbb frak \mathfrak rm \mathrm sf \mathsf tt \mathtt")
_FENCES = {
    "abs": (r"\lvert ", r" \rvert"),
    "norm": (r"\lVert ", r" \rVert"),
    "floor": (r"\lfloor ", r" \rfloor"),
    "ceil": (r"\lceil ", r" \rceil"),
    "round": (r"\lfloor ", r" \rceil"),
    "angle": (r"\langle ", r" \rangle"),
    "iverson": (r"\llbracket ", r" \rrbracket"),
}
_SEPARATORS = {",": ", ", ";": "; ", "|": r" \mid ", "||": r" \,\|\, "}
_MATRICES = {"[]": "bmatrix", "()": "pmatrix", "{}": "Bmatrix"}
_OPERATORS = {"argmax": r"\operatorname*{arg\,max}", "argmin": r"\operatorname*{arg\,min}", "concat": r"\|"}
_ESCAPES = {"\\": r"\textbackslash ", "^": r"\textasciicircum ", "~": r"\textasciitilde "}


def escape(text: str) -> str:
    r"""Text made safe to stand inside `\text{...}`."""
    return re.sub(r"[\\^~{}$&#%_]", lambda match: _ESCAPES.get(match[0], "\\" + match[0]), text)


def level(node: t.Node) -> int:
    """How tightly a node holds together. One that is looser than its place needs brackets."""
    match node:
        case t.Binary(op=op):
            return v.OPERATORS.get(op, v.MULTIPLY)
        case t.Chain(links=links):
            return v.IMPLIES if links[0].op in v.IMPLICATIONS else v.RELATION
        case t.Unary(op=op) if op != "!":
            return v.NOT if op == r"\neg" else v.INTERSECT
        case t.Product():
            return v.JUXTAPOSE
    return v.JUXTAPOSE + 1


class _Printer:
    def __init__(self, *, plain: bool) -> None:
        self.plain = plain
        self._slot = "_key" if plain else "_latex"

    def __call__(self, node: t.Node) -> str:
        if isinstance(node, t.Symbol):
            return self._symbol(node)
        # Kept on the node, or to name every part of a formula would print the deep ones many times over.
        kept: dict[str, str] = node.__dict__
        if self._slot not in kept:
            written = self._name(node) or self._operation(node) or self._enclosure(node)
            kept[self._slot] = written or self._statement(node)
        return kept[self._slot]

    def _at(self, node: t.Node, least: int) -> str:
        return self(node) if level(node) >= least else f"({self(node)})"

    def _all(self, nodes: Iterable[t.Node], separator: str) -> str:
        return separator.join(map(self, nodes))

    def _limits(self, below: t.Node | None, above: t.Node | None) -> str:
        return "".join(f"{sign}{{{self(node)}}}" for sign, node in (("_", below), ("^", above)) if node)

    def _symbol(self, node: t.Symbol) -> str:
        if self.plain:
            return node.name
        if node.name in v.WORD_COMMANDS:
            return _OPERATORS.get(node.name, f"\\{node.name}")
        name = escape(node.name) if is_word(node) else node.name
        if node.font == "bold" and name in v.GREEK:
            return rf"\boldsymbol{{{name}}}"
        if is_word(node) and (node.font == "bold" or not node.name.isascii() or "." in name):
            return rf"\text{'bf' * (node.font == 'bold')}{{{name}}}"
        return f"{_FONTS[node.font]}{{{name}}}" if node.font else name

    def _base(self, node: t.Node, *, under: type | tuple[type, ...]) -> str:
        text = self._at(node, v.JUXTAPOSE + 1)
        return f"{{{text}}}" if isinstance(node, under) else text

    def _name(self, node: t.Node) -> str:
        match node:
            case t.Number(digits, percent, cut_off):
                return digits.replace(",", "{,}") + r"\ldots" * cut_off + r"\%" * percent
            case t.Text(text):
                return text if self.plain else rf"\text{{{escape(text)}}}"
            case t.Unknown(written):
                return written if self.plain else rf"\texttt{{{escape(written)}}}"
            case t.Dots():
                return r"\dots"
            case t.Accent("Delta", base):
                return rf"\Delta {self(base)}"
            case t.Accent(accent, base):
                return f"\\{accent}{{{self(base)}}}"
            case t.Prime(base, count):
                return self._base(base, under=(t.Sup, t.Prime)) + "'" * count
            case t.Sub(base, index):
                return f"{self._base(base, under=(t.Sub, t.Sup))}_{{{self(index)}}}"
            case t.Sup(base, script):
                primed = isinstance(base, t.Sub) and isinstance(base.base, t.Prime)
                return f"{self._base(base, under=(t.Sup, t.Sub) if primed else t.Sup)}^{{{self(script)}}}"
        return ""

    def _product(self, node: t.Product) -> str:
        text = ""
        for factor in node.factors:
            written = self._at(factor, v.JUXTAPOSE)
            if self.plain and not re.search(r"\\[a-zA-Z]+$", text):
                text += written
            elif text[-1:].isdigit() and written[:1].isdigit():
                text += f" {{{written}}}"
            else:
                text += f" {written}"
        return text.lstrip()

    def _derivative(self, node: t.Derivative) -> str:
        d = r"\partial" if node.partial else "d"
        order = f"^{{{len(node.variables)}}}" if len(node.variables) > 1 else ""
        if order and len(set(node.variables)) == 1:
            below = f"{d} {self._base(node.variables[0], under=t.Sup)}{order}"
        else:
            below = " ".join(f"{d} {self(variable)}" for variable in node.variables)
        return rf"\frac{{{d}{order} {self._at(node.body, v.JUXTAPOSE)}}}{{{below}}}"

    def _operation(self, node: t.Node) -> str:
        match node:
            case t.Product():
                return self._product(node)
            case t.Binary(r"\mid", left, right):
                return rf"{self(left)} \mid {self(right)}"
            case t.Binary(op, left, right):
                signed = isinstance(right, t.Unary) and right.op != r"\neg"
                return (
                    f"{self._at(left, level(node))} {op} {self._at(right, 0 if signed else level(node) + 1)}"
                )
            case t.Unary("!", operand):
                return self._at(operand, v.JUXTAPOSE + 1) + "!"
            case t.Unary(op, operand):
                return op + " " * (len(op) > 1) + self._at(operand, level(node))
            case t.Frac(top, bottom):
                return rf"\frac{{{self(top)}}}{{{self(bottom)}}}"
            case t.Binomial(top, bottom):
                return rf"\binom{{{self(top)}}}{{{self(bottom)}}}"
            case t.Root(body, degree):
                return rf"\sqrt{f'[{self(degree)}]' if degree else ''}{{{self(body)}}}"
            case t.BigOp(op, below, above, body):
                return _OPERATORS.get(op, f"\\{op}") + f"{self._limits(below, above)} {self(body)}"
            case t.Integral(below, above, body, variables):
                differentials = "".join(rf" \, d {self(variable)}" for variable in variables)
                return rf"\int{self._limits(below, above)} {self(body)}{differentials}"
            case t.Expectation(symbol, below, body):
                return f"{self(symbol)}{self._limits(below, None)} {self(body)}"
            case t.Derivative():
                return self._derivative(node)
            case t.Gradient(body, variable, order):
                return rf"\nabla{self._limits(variable, t.Number('2') if order == 2 else None)} {self(body)}"
            case t.EvaluatedAt(body, below, above):
                return rf"\left. {self(body)} \right|{self._limits(below, above)}"
        return ""

    def _enclosure(self, node: t.Node) -> str:
        match node:
            case t.Group(body, brackets):
                return _between(brackets, self(body))
            case t.Listing(items, brackets, separator):
                return _between(brackets, self._all(items, separator + " " * (not self.plain)))
            case t.Interval(low, high, brackets):
                return _between(brackets, self._all((low, high), ", "))
            case t.SetBuilder(element, condition):
                return _between("{}", rf"{self(element)} \mid {self(condition)}")
            case t.Slice(start, stop):
                return f"{self(start)}:{self(stop)}"
            case t.Fence(kind, body):
                return self(body).join(_FENCES[kind])
            case t.Call(function, args, separators, brackets):
                joins = ("", *(_SEPARATORS[each] for each in separators))
                inside = "".join(join + self(arg) for join, arg in zip(joins, args, strict=False))
                return self(function) + (_between(brackets, inside) if brackets else f" {inside}")
            case t.Matrix(rows, brackets):
                return _environment(
                    _MATRICES.get(brackets, "matrix"), (self._all(row, " & ") for row in rows)
                )
            case t.Cases(cases):
                return _environment("cases", map(self, cases))
            case t.Case(value, condition):
                rule = rf"\text{{if }} {self(condition)}" if condition else r"\text{otherwise}"
                return f"{self(value)} & {rule}"
            case t.Labelled(body, label):
                return rf"\underbrace{{{self(body)}}}_{{{self(label)}}}"
        return ""

    def _statement(self, node: t.Node) -> str:
        match node:
            case t.Link(op, right, _, over):
                sign = rf"\overset{{{self(over)}}}{{{op}}}" if over else op
                return f"{sign} {self(right)}"
            case t.Chain(first, links):
                return f"{self(first)} {self._all(links, ' ')}".strip()
            case t.Quantifier(kind, binding, body, such_that):
                joiner = r" \text{ such that } " if such_that else " : "
                return f"\\{kind} {self(binding)}" + (joiner + self(body) if body else "")
            case t.Statements(items):
                text = self(items[0])
                for before, item in pairwise(items):
                    prose = isinstance(before, t.Text) or isinstance(item, t.Text)
                    text += "," * (isinstance(before, t.Chain) and not prose) + rf" \quad {self(item)}"
                return text
        return ""


def _between(brackets: str, inside: str) -> str:
    return rf"\{{{inside}\}}" if brackets == "{}" else brackets[:1] + inside + brackets[1:]


def _environment(name: str, rows: Iterable[str]) -> str:
    return rf"\begin{{{name}}} " + r" \\ ".join(rows) + rf" \end{{{name}}}"


_FULL, _PLAIN = _Printer(plain=False), _Printer(plain=True)


def latex(node: t.Node) -> str:
    """The node as LaTeX on one line, without macros or the notes beside its rows."""
    return _FULL(node)


def key(node: t.Node) -> str:
    r"""The name under which a node's value is given: `x`, `\beta_{1}`, `\hat{y}`, `d_{model}`, `x^{(i)}`."""
    return node.name if isinstance(node, t.Symbol) else _PLAIN(node)
