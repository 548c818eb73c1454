"""What the rules for writing Python share: names in scope, shapes, imports and templates."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from chambers.formula import tree
from chambers.formula.evaluation import Environment, Value
from chambers.formula.evaluation.ambiguity import SET_SIGNS
from chambers.formula.evaluation.kinds import shape
from chambers.formula.evaluation.names import (
    indexing,
    is_name,
    is_transpose_sign,
    mentioned,
    name_of,
    regrouped,
    root,
    root_name,
)
from chambers.formula.evaluation.sets import NUMBER_SETS
from chambers.formula.evaluation.tables import listed_along
from chambers.formula.python.naming import Names, variable_name
from chambers.formula.tree import Node

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

HELPERS = {
    "sigmoid": "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))",
    "silu": "def silu(z):\n    return z / (1 + np.exp(-z))",
    "gelu": "def gelu(z):\n    erf = np.vectorize(math.erf)\n    return z * (1 + erf(z / np.sqrt(2))) / 2",
    "softmax": "def softmax(z):\n    weights = np.exp(z - np.max(z, axis=-1, keepdims=True))\n"
    "    return weights / weights.sum(axis=-1, keepdims=True)",
    "cosine": "def cosine(a, b):\n    return np.dot(a, b) / np.linalg.norm(a) / np.linalg.norm(b)",
    "leaky_relu": "def leaky_relu(z, slope):\n    return np.where(z > 0, z, slope * z)",
    "fractional_power": "def fractional_power(A, p):\n    scales, V = np.linalg.eig(A)\n"
    "    return np.real(V * scales**p @ np.linalg.inv(V))",
    "normal_pdf": "def normal_pdf(x, mu, cov):\n    gap = np.atleast_1d(x - mu)\n"
    "    if np.ndim(cov) < 2:\n        cov = cov * np.eye(len(gap))\n"
    "    distance = gap @ np.linalg.solve(cov, gap)\n    volume = np.linalg.det(2 * np.pi * cov)\n"
    "    return np.exp(-distance / 2) / np.sqrt(volume)",
    "normal_cdf": "def normal_cdf(z):\n    return (1 + np.vectorize(math.erf)(z / np.sqrt(2))) / 2",
    "kl": "def kl(p, q):\n    return sum(a * np.log(a / b) for a, b in zip(p, q) if a > 0)",
    "grad": "def grad(f, x, h=1e-6):\n    shape = np.shape(x)\n    steps = h * np.eye(np.size(x))\n"
    "    rises = [\n        f(x + step) - f(x - step)\n        for step in steps.reshape(-1, *shape)\n    ]\n"
    "    return np.reshape(rises, shape) / (2 * h)",
}
IMPORTS = {
    "itertools": "import itertools",
    "math": "import math",
    "mean": "from statistics import fmean as mean",
    "np": "import numpy as np",
    "quad": "from scipy.integrate import quad",
}
RULES: dict[type[Node], Callable[[Writer, Any], ast.expr]] = {}


class Unwritable(Exception):
    """This notation has no faithful Python."""


def writes(*kinds: type[Node]) -> Callable[[Callable[..., ast.expr]], Callable[..., ast.expr]]:
    def register(rule: Callable[..., ast.expr]) -> Callable[..., ast.expr]:
        RULES.update(dict.fromkeys(kinds, rule))
        return rule

    return register


def fill(template: str, *parts: ast.expr) -> ast.expr:
    """One of our own templates, with `_0`, `_1`... replaced by trees. No formula's text is ever parsed."""

    class Filler(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return parts[int(node.id[1:])] if node.id[0] == "_" else node

    filled: ast.expr = Filler().visit(ast.parse(template, mode="eval").body)
    return filled


def shifted(number: ast.expr, by: int) -> ast.expr:
    """`number + by`, folded so that `i + 1 - 1` is `i`."""
    match number:
        case ast.Constant(int(value)):
            return ast.Constant(value + by) if value + by >= 0 else fill("-_0", ast.Constant(-value - by))
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, ast.Constant(int(value))):
            number, by = left, by + (value if isinstance(op, ast.Add) else -value)
    return fill("_0 + _1" if by > 0 else "_0 - _1", number, ast.Constant(abs(by))) if by else number


def _is_space(node: Node) -> bool:
    symbol = root(node)
    return (
        symbol is not None
        and symbol.font == "bb"
        and symbol.name in NUMBER_SETS
        and not isinstance(node, tree.Call)
    )


class Writer:
    def __init__(self, reading: Reading, env: Environment, seen: dict[int, Value]) -> None:
        self.reading, self.env, self.seen = reading, env, seen
        self.names = Names(frozenset(HELPERS))
        self.parameters: dict[str, Node] = {}
        self.local: set[str] = set()  # defined by an earlier line
        self.bound: set[str] = set()  # loop variables
        self.smooth: set[str] = set()  # those of integrals and slopes, which are no places in a list
        self.indexed: set[str] = set()  # names that are arrays, because a loop runs along them
        self.families: dict[str, tuple[tuple[Node, ...], Node]] = {}  # written as functions of their indices
        self.from_zero: set[str] = set()
        self.origins: list[tuple[ast.AST, Node]] = []
        self.shifts = False

    def __call__(self, node: Node) -> ast.expr:
        if counters := [each for each in listed_along(self.env, node) if name_of(each) in self.bound]:
            code: ast.expr = self.variable(node)
            for counter in counters:
                code = ast.Subscript(code, shifted(self(counter), -self.first_place(node)))
            self.shifts |= bool(self.first_place(node))
            return self.tied(code, node)
        if self.is_named(node):
            return self.tied(self.variable(node), node)
        for other in regrouped(node):
            if isinstance(node, tree.Accent) and (self.is_named(other) or self.is_array(indexing(other)[0])):
                return self.tied(self(other), node)
        if type(node) not in RULES or _is_space(node):
            raise Unwritable
        return self.tied(RULES[type(node)](self, node), node)

    def tied(self, code: ast.expr, node: Node) -> ast.expr:
        self.origins.append((code, node))
        return code

    def form(self, template: str, *nodes: Node) -> ast.expr:
        return fill(template, *map(self, nodes))

    def is_named(self, node: Node) -> bool:
        """Whether it is a variable as it stands, as `σ²` is once it has been given or defined."""
        name = name_of(node)
        if name in self.bound or name in self.local:
            return True
        given = name in self.env.names and not isinstance(node, tree.Number | tree.Symbol)
        return given and not (mentioned(node) - {root_name(node)}) & self.bound

    def known(self, name: str) -> object:
        return True if name in self.bound or name in self.local else self.env.known(name)

    def is_array(self, node: Node) -> bool:
        return isinstance(self.env.known(name_of(node)), tuple)

    def first_place(self, array: Node) -> int:
        return int(name_of(array) not in self.from_zero)

    def array_in(self, base: Node, indices: tuple[Node, ...]) -> tuple[Node, tuple[Node, ...]]:
        """The array and its indices. The first index may be part of its name, as in `h^{(l)}`."""
        if is_name(base) and len(indices) > 1 and self.known(name_of(base)) is None:
            for named in (tree.Sub(base, indices[0]), tree.Sup(base, tree.Group(indices[0]))):
                if self.known(name_of(named)) is not None:
                    return named, indices[1:]
        return base, indices

    def variable(self, node: Node, wanted: str = "") -> ast.Name:
        """The variable for a name. One that nothing defines becomes a parameter."""
        key = wanted if wanted and not isinstance(node, tree.Derivative | tree.Gradient) else name_of(node)
        name = self.names.of(key, wanted or variable_name(node))
        if key not in self.bound and key not in self.local:
            self.parameters.setdefault(name, node)
        return ast.Name(name)

    @contextmanager
    def binding(self, letters: Sequence[Node]) -> Iterator[None]:
        outer, self.bound = self.bound, self.bound | set(map(name_of, letters))
        try:
            yield
        finally:
            self.bound = outer

    def function_of(self, letters: Sequence[Node], body: Node) -> ast.expr:
        with self.binding(letters):
            inputs = [ast.arg(self.variable(letter).id) for letter in letters]
            return ast.Lambda(ast.arguments([], inputs, None, [], [], None, []), self(body))

    def is_set(self, node: Node) -> bool:
        node = tree.unwrap(node)
        if id(node) in self.seen:
            return isinstance(self.seen[id(node)], frozenset)
        if isinstance(node, tree.Binary):
            return node.op in SET_SIGNS
        return isinstance(node, tree.SetBuilder) or (isinstance(node, tree.Listing) and node.brackets == "{}")

    def rank(self, node: Node) -> int:
        """How many axes it has: from its value if it has one, and otherwise from how it is written."""
        if (value := self.seen.get(id(node), self.env.known(name_of(node)))) is not None:
            return len(shape(value))
        if self.reading.means(node, "dot-product") or isinstance(node, tree.Fence | tree.Number):
            return 0
        if isinstance(node, tree.Matrix) or self.reading.means(node, "outer-product", "matrix-inverse"):
            return 2
        if isinstance(node, tree.Sup):
            return max(
                self.rank(node.base), is_transpose_sign(node.script) and self.reading.means(node, "transpose")
            )
        if isinstance(node, tree.Call) and self.is_array(indexing(node.function)[0]):
            return max(0, self.rank(node.function) - len(node.args))
        if isinstance(node, tree.Call):
            return max(map(self.rank, node.args), default=0) if not node.separators else 0
        if symbol := root(node):
            return (1 + symbol.name.lstrip("\\")[0].isupper()) * (symbol.font == "bold")
        if isinstance(node, tree.BigOp | tree.Expectation | tree.Gradient):
            return self.rank(node.body)
        inner = max(map(self.rank, tree.children(node)), default=0)
        return max(inner, self.reading.means(node, "matrix-product", "hadamard"))
