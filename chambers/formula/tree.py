r"""The typed tree that a formula is read into.

The tree records how a formula is *written*. What a piece *means* (whether a superscript is a power,
a label or a transpose; whether bars are a size or an absolute value) is settled afterwards, in
`meanings.py`, so that a reader can overrule it without parsing again.

The one choice that changes the tree's shape is the parser's: `f(x)` is a `Call`, and `a(b + c)` is a
`Product` with a `Group` in it. It goes by the name, by what is in the brackets and by the `variables`
and `functions` that its caller knows about, so a walker never has to guess again.

Operators are named by one spelling each (`\le` and `≤` are both `\leq`); `vocabulary.py` lists them.
Nodes compare and hash by content. To tell two equal nodes apart, use `is` or `id`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from dataclasses import replace as copy_with
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple


class Span(NamedTuple):
    """Where a node is: `source[start:end]`, and `tokens[first:last]` once macros are expanded."""

    start: int = 0
    end: int = 0
    first: int = 0
    last: int = 0


@dataclass(frozen=True)
class Node:
    span: Span = field(default=Span(), compare=False, repr=False, kw_only=True)

    @cached_property
    def _children(self) -> tuple[Node, ...]:
        return tuple(_nodes_in(tuple(getattr(self, name) for name in _fields(self))))

    @cached_property
    def _descendants(self) -> tuple[Node, ...]:
        found, stack = [], list(reversed(self._children))
        while stack:
            found.append(current := stack.pop())
            stack += current._children[::-1]
        return tuple(found)


@dataclass(frozen=True)
class Number(Node):
    r"""`8.67`, `1{,}024`, `1e-5`, `12.5\%`, `0.333\ldots`. It is never negative: the sign is a `Unary`."""

    digits: str  # as written, with "," between thousands
    percent: bool = False
    cut_off: bool = False

    @property
    def value(self) -> Fraction:
        """The exact value, so 12.5% is 1/8."""
        return Fraction(self.digits.replace(",", "")) / (100 if self.percent else 1)

    @property
    def last_place(self) -> Fraction:
        """What one unit of the last digit shown is worth: 1/100 for 8.67, 1/1000 for 12.5%."""
        mantissa, _, exponent = self.digits.lower().partition("e")
        places = len(mantissa.partition(".")[2]) - int(exponent or 0) + 2 * self.percent
        return Fraction(10) ** -places


@dataclass(frozen=True)
class Symbol(Node):
    r"""A letter (`x`, `\alpha`), a word (`log`, `softmax`, `step_num`) or a lone sign (`\infty`, `\top`).

    `\log` and `\operatorname{log}` are both the word "log" in the font "rm". A sign with nothing to work
    on is a symbol too: the `*` of `x^*`, the `\cdot` of `f(\cdot)`. `\mathbf{1}` is the symbol "1".
    """

    name: str
    font: str = ""  # "", "rm", "bold", "cal", "bb", "frak", "sf" or "tt"


@dataclass(frozen=True)
class Text(Node):
    """Prose, such as "where" or "otherwise". One word that acts as a name is a `Symbol` instead."""

    text: str


@dataclass(frozen=True)
class Dots(Node):
    """An ellipsis: an item of a list, a term of a sum or a factor of a product."""


@dataclass(frozen=True)
class Blank(Node):
    """Nothing, where something could stand: before the `<` of `x_{<t}`, or in an empty cell."""


@dataclass(frozen=True)
class Unknown(Node):
    """What could not be read."""

    latex: str


@dataclass(frozen=True)
class Accent(Node):
    r"""A mark that makes a new name of an old one. The `\Delta` of `\Delta W` is one, called "Delta"."""

    accent: str  # "hat", "bar", "tilde", "vec", "dot", "ddot", "check", "breve", "underline" ...
    base: Node


@dataclass(frozen=True)
class Prime(Node):
    base: Node
    count: int = 1


@dataclass(frozen=True)
class Sub(Node):
    r"""A subscript. `x_{i,j}` has a bare `Listing` for its index and `x_{ij}` a `Product`.

    Whatever order they are typed in, scripts nest as `Sup(Sub(Prime(base)))`. So `\|x\|_2^2` is
    `Sup(Sub(Fence("norm", x), 2), 2)`,
    `\log_2 x` is a `Call` of `Sub(log, 2)`, and `\sin^2 x` one of `Sup(sin, 2)`.
    """

    base: Node
    index: Node


@dataclass(frozen=True)
class Sup(Node):
    """A superscript of any meaning. In `x^{(i)}` the script is a `Group`."""

    base: Node
    script: Node


@dataclass(frozen=True)
class Group(Node):
    """Visible brackets round one thing. TeX's own braces leave no node."""

    body: Node
    brackets: str = "()"  # "()", "[]" or "{}" (braces that only group; a set is a `Listing`)


@dataclass(frozen=True)
class Listing(Node):
    """A tuple "()", a vector "[]", a set "{}" or a bare list ""."""

    items: tuple[Node, ...]
    brackets: str = ""
    separator: str = ","  # ";" in [a; b]


@dataclass(frozen=True)
class Interval(Node):
    r"""Two ends. `[a, b]` is one only where a set is due, as after `\in`; elsewhere it is a `Listing`."""

    low: Node
    high: Node
    brackets: str  # "[]", "[)", "(]" or "()"


@dataclass(frozen=True)
class SetBuilder(Node):
    element: Node
    condition: Node


@dataclass(frozen=True)
class Slice(Node):
    """`1:T` in a subscript. Either end may be `Blank`, and both are in `A_{i,:}`."""

    start: Node
    stop: Node


@dataclass(frozen=True)
class Fence(Node):
    kind: str  # "abs", "norm", "floor", "ceil", "round", "angle" (a bare `Listing` inside) or "iverson"
    body: Node


@dataclass(frozen=True)
class Call(Node):
    r"""`f(x, y; \theta)`, `p(y \mid x)`, `\max\{a, b\}`, `\mathbf{1}[x > 0]`, or a bare `\log x`."""

    function: Node
    args: tuple[Node, ...]
    separators: tuple[str, ...] = ()  # one between each pair of arguments: ",", ";", "|" or "||"
    brackets: str = "()"  # "()", "[]", "{}" or ""


@dataclass(frozen=True)
class Product(Node):
    """Two or more factors side by side. It binds tighter than any sign, so `a/2b` is a over 2b."""

    factors: tuple[Node, ...]


@dataclass(frozen=True)
class Binary(Node):
    r"""`+`, `-`, `\pm`, `\cdot`, `\times`, `*`, `/`, `\bmod`, `\odot`, `\circ`, `\cup`, `\land` and so on."""

    op: str
    left: Node
    right: Node


@dataclass(frozen=True)
class Unary(Node):
    r"""`-`, `+`, `\pm`, `\mp`, `\neg`, `\setminus` (in `x_{\setminus i}`), `\#`, or `!` after its operand."""

    op: str
    operand: Node


@dataclass(frozen=True)
class Frac(Node):
    top: Node
    bottom: Node


@dataclass(frozen=True)
class Binomial(Node):
    top: Node
    bottom: Node


@dataclass(frozen=True)
class Root(Node):
    body: Node
    degree: Node | None = None


@dataclass(frozen=True)
class BigOp(Node):
    r"""An operator that binds an index. `below` is as written: `i = 1` is a `Chain`, `i, j` a `Listing`.

    `\max(a, b)`, with nothing below it, is a `Call`.
    """

    op: str  # "sum", "prod", "bigcup", "bigcap", "max", "min", "argmax", "argmin", "sup", "inf", "lim" ...
    below: Node | None
    above: Node | None
    body: Node


@dataclass(frozen=True)
class Integral(Node):
    below: Node | None
    above: Node | None
    body: Node  # without its differentials; `Blank` in \int dx
    variables: tuple[Node, ...]


@dataclass(frozen=True)
class Expectation(Node):
    r"""`\mathbb{E}_{x \sim p}[f(x)]`. The body keeps its brackets, as a `Group`."""

    symbol: Node
    below: Node | None
    body: Node


@dataclass(frozen=True)
class Derivative(Node):
    r"""`\frac{df}{dx}` and `\frac{d}{dx} f` alike. A second derivative lists its variable twice."""

    body: Node
    variables: tuple[Node, ...]
    partial: bool = False


@dataclass(frozen=True)
class Gradient(Node):
    r"""`\nabla_\theta L`. With `order` 2 it is `\nabla^2`."""

    body: Node
    variable: Node | None = None
    order: int = 1


@dataclass(frozen=True)
class EvaluatedAt(Node):
    r"""`\left. f \right|_{x = 0}`, or `\left. F \right|_a^b`."""

    body: Node
    below: Node
    above: Node | None = None


@dataclass(frozen=True)
class Matrix(Node):
    rows: tuple[tuple[Node, ...], ...]
    brackets: str = "[]"  # "[]", "()", "{}" or ""; a vmatrix is a matrix inside a `Fence`


@dataclass(frozen=True)
class Case(Node):
    value: Node
    condition: Node | None  # without its "if"; None for "otherwise"


@dataclass(frozen=True)
class Cases(Node):
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Labelled(Node):
    r"""`\underbrace{body}_{label}`, which is worth what its body is."""

    body: Node
    label: Node


@dataclass(frozen=True)
class Link(Node):
    r"""One relation of a chain, with what is to its right. Its span starts at the sign."""

    op: str  # "=", "\approx", "<", "\leq", "\neq", "\in", ":=", "\leftarrow", "\sim", "\to", ":" ...
    right: Node
    note: str = ""  # the LaTeX of the rule given beside the row, as in `&& \text{linearity}`
    over: Node | None = None  # what is written above the sign, as in \overset{\text{iid}}{\sim}


@dataclass(frozen=True)
class Chain(Node):
    r"""`a = b \leq c`, on one row or on many. `f : X \to Y` is a chain with the links ":" and "\to".

    "\Rightarrow", "\Leftarrow" and "\Leftrightarrow" bind more loosely, in a chain of their own whose
    operands are whole statements. `first` is `Blank` when a formula opens with a relation.
    """

    first: Node
    links: tuple[Link, ...]

    @property
    def operands(self) -> tuple[Node, ...]:
        return (self.first, *(link.right for link in self.links))


@dataclass(frozen=True)
class Quantifier(Node):
    r"""`\forall x \in S, P(x)`. The body is None when the quantifier trails the statement before it."""

    kind: str  # "forall", "exists", "nexists" or "exists!"
    binding: Node
    body: Node | None = None
    such_that: bool = False  # whether those words join the binding to the body


@dataclass(frozen=True)
class Statements(Node):
    r"""Several statements, parted by rows, commas, `\quad` or words. The words stay, as `Text` items."""

    items: tuple[Node, ...]


def _fields(node: Node) -> tuple[str, ...]:
    """The names of a node's fields, without its span."""
    return node.__match_args__


def _nodes_in(value: object) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _nodes_in(item)


def children(node: Node) -> list[Node]:
    """The nodes directly inside this one."""
    return list(node._children)


def walk(node: Node) -> Iterator[Node]:
    """This node and every node inside it, each before its children."""
    return iter((node, *node._descendants))


def map_children(node: Node, change: Callable[[Node], Node]) -> Node:
    """A copy of this node with `change` applied to each child."""

    def changed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        return change(value) if isinstance(value, Node) else value

    return copy_with(node, **{name: changed(getattr(node, name)) for name in _fields(node)})


def replace(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """Rebuild a tree from the top. Where `change` returns a node, that node stands in, unvisited."""
    return change(node) or map_children(node, lambda child: replace(child, change))


def unwrap(node: Node) -> Node:
    """What is inside any brackets and labels that only group."""
    while isinstance(node, Group | Labelled):
        node = node.body
    return node


def statements(node: Node) -> tuple[Node, ...]:
    """The statements of a formula, be there one or many."""
    return node.items if isinstance(node, Statements) else (node,)
