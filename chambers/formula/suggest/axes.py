"""How many axes each piece of a formula has, and how a need for an array reaches the names inside it."""

from __future__ import annotations

from chambers.formula import tree
from chambers.formula.evaluation.ambiguity import MULTIPLYING
from chambers.formula.evaluation.ellipses import run_of
from chambers.formula.evaluation.library import SUMMARIES, library_name
from chambers.formula.evaluation.names import (
    is_name,
    is_transposed,
    name_of,
    root,
    root_name,
    slots,
)
from chambers.formula.shapes import factors, joins
from chambers.formula.suggest.roles import Roles
from chambers.formula.tree import Binary, Call, Node, Sub, Sup, unwrap
from chambers.formula.vocabulary import words

# Numbers wherever they stand, unless they are bold, transposed or acted on by a matrix.
SETTINGS = words(r"\alpha \beta \gamma \lambda \eta \epsilon \tau \rho \sigma \kappa \nu \pi")
_TO_NUMBERS = SUMMARIES | {"tr", "trace", "det", "rank", "logsumexp", "argmax", "argmin", "absmax", "len"}


def is_capital(node: Node) -> bool:
    name = root_name(node)
    return name.lstrip("\\")[:1].isupper() and (len(name) == 1 or name[0] == "\\")


def is_bold(node: Node) -> bool:
    symbol = root(node)
    is_marked = name_of(node).startswith(r"\vec") or (symbol is not None and symbol.font == "bold")
    return is_marked and (len(root_name(node)) == 1 or root_name(node)[:1] == "\\")


def multiplied(node: Node) -> list[Node]:
    return [part for each in run_of(node, MULTIPLYING[:2]) for part in factors(each)]


class Axes:
    """`of_name` counts every axis of a name's value, including those that indices run along."""

    def __init__(self, roles: Roles, targets: set[str]) -> None:
        self.roles, self.means = roles, roles.reading.means
        self.of_name = roles.indexed | {name: len(counters) for name, counters in roles.listed.items()}
        self.widths: dict[str, int] = {}  # how many vectors, end to end, each one multiplies
        self._names = set(roles.letters) | targets

    def slot(self, node: Node) -> tuple[str, int] | None:
        """The name whose value this is, or is an entry of, and how many indices pick it."""
        name = name_of(node)
        if name in self.roles.listed:
            return name, len(self.roles.listed[name])
        array, taken = self.roles.entries.get(id(node), ("", 0))
        if array in self.roles.indexed and name not in self.roles.letters:
            return array, taken
        return (name, 0) if name in self._names and is_name(node) else None

    def rank(self, node: Node) -> int:
        if slot := self.slot(node):
            return max(0, self.of_name.get(slot[0], 0) - slot[1])
        match node:
            case tree.Product() | Binary(r"\cdot" | r"\times"):
                return self._rank_of_product(node)
            case tree.Symbol():
                return 2 * self.means(node, "identity-matrix")
            case tree.Fence(kind, body):
                return self.rank(body) * (kind in ("floor", "ceil", "round"))
            case Sub(base, index):
                return max(0, self.rank(base) - len(slots(index)) * (not self.means(node, "positive-part")))
            case Sup(base, script):
                return self.rank(script if root_name(base) == "e" and not self.slot(base) else base)
            case Call(function, arguments):
                name = library_name(root_name(function))
                if self._is_score(node) or name in (("cos", "n") if arguments[1:] else _TO_NUMBERS):
                    return 0
                return 2 if name == "diag" else max(map(self.rank, arguments), default=0)
            case tree.Gradient(body, variable):
                return self.rank(variable or operand(unwrap(body)))
            case tree.BigOp(op, body=body):
                return self.rank(body) * (not op.startswith("arg"))
            case tree.Listing(brackets="[]") | tree.Matrix():
                return max([1, *map(self.rank, tree.children(node))])
            case tree.Chain():
                return 0
        return max(map(self.rank, tree.children(node)), default=0)

    def _is_score(self, call: Call) -> bool:
        return name_of(call.function) in self.roles.gaps.scoring

    def _rank_of_product(self, node: Node) -> int:
        arrays = [(rank, is_transposed(each)) for each in multiplied(node) if (rank := self.rank(each))]
        if len(arrays) < 2:
            return arrays[0][0] if arrays else 0
        if arrays[0] == (1, True) or self.means(node, "dot-product"):
            return int(arrays[-1][0] == 2)
        return 2 if arrays[-1] == (1, True) and arrays[-2][0] == 1 else min(arrays[0][0], arrays[-1][0])

    def can_be_array(self, node: Node, insist: bool = False) -> bool:
        node = unwrap(node)
        if slot := self.slot(node):
            roles, symbol = self.roles, root(node) or node
            if slot[0] in roles.counts or slot[0] in roles.places or slot[0] in roles.sets:
                return False
            is_entry = slot[1] > 1 and not isinstance(node, Call) and self.rank(node) == 0
            is_setting = root_name(node) in SETTINGS and not self.means(symbol, "epsilon-noise")
            return insist or not (is_entry or is_setting or roles.gaps.is_measure(node))
        return any(self.can_be_array(each, insist) for each in self._carriers(node))

    def _carriers(self, node: Node) -> list[Node]:
        """The parts of a node whose shape it takes."""
        match node:
            case tree.Product() | Binary(r"\cdot" | r"\times"):
                return multiplied(node)
            case tree.Frac(top) | Binary("/", top):
                return [top]
            case Sup(base, script):
                return [script if root_name(base) == "e" and not self.slot(base) else base]
            case Call(function, arguments):
                name = library_name(root_name(function))
                passes_on = name not in _TO_NUMBERS | {"diag"} or len(arguments) > 1
                return list(arguments) * (passes_on and not self._is_score(node))
            case tree.Gradient(body, variable):
                return [variable or operand(unwrap(body))]
            case tree.BigOp(body=body) | tree.Expectation(body=body) | tree.Root(body):
                return [body]
            case Binary() | tree.Unary() | tree.Group() | tree.Labelled():
                return tree.children(node)
        return []

    def want(self, node: Node, rank: int | None = None, insist: bool = False) -> None:
        """Make it an array. With no `rank`, a capital is a matrix and a small letter a vector.

        To `insist` overrules a letter's usual job, and with a `rank` it overrules earlier signs too.
        """
        node = unwrap(node)
        if rank == 0 or not self.can_be_array(node, insist):
            return
        if slot := self.slot(node):
            is_matrix = is_capital(node) and (is_bold(node) or not isinstance(node, Call))
            if not self.rank(node) or (insist and rank):
                self.of_name[slot[0]] = slot[1] + (rank or 1 + is_matrix)
            return
        inner = self._carriers(node)
        if isinstance(node, tree.Product) or joins(node, *MULTIPLYING[:2]):
            if any(map(self.rank, inner)):
                return
            inner = ([each for each in inner if self.can_be_array(each)] or inner)[-1:]
        elif len(inner) > 1:
            rank, insist = self.rank(node) or rank, False
        for each in inner:
            self.want(each, rank, insist)


def operand(node: Node) -> Node:
    """What a function, a script or a pair of bars works on."""
    if isinstance(node, Call) and node.args:
        return node.args[0]
    inner = node.base if isinstance(node, Sub | Sup) else node
    return inner.body if isinstance(inner, tree.Fence) else inner
