"""Small values for the letters of a formula, of the shapes that their places call for."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from chambers.formula import tree
from chambers.formula.evaluation import Environment, NoValue, OutOfRange, Undefined, value_of
from chambers.formula.evaluation.ambiguity import MULTIPLYING, SET_SIGNS
from chambers.formula.evaluation.binding import binding_of
from chambers.formula.evaluation.ellipses import run_of
from chambers.formula.evaluation.errors import Tied
from chambers.formula.evaluation.kinds import Scalar
from chambers.formula.evaluation.lookup import indexing_as_read, unknowns
from chambers.formula.evaluation.names import (
    indexing,
    is_letter,
    is_name,
    is_symbol,
    is_transpose_sign,
    key_of,
    mentioned,
    name_of,
    root,
    root_name,
)
from chambers.formula.evaluation.result import main_lines, sides, stem
from chambers.formula.evaluation.scalars import ONE
from chambers.formula.shapes import factors
from chambers.formula.tree import Binary, Call, Node, Sub, Sup

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

_TRIES = 12
_CHANCES = {2: (0.25, 0.75), 3: (0.2, 0.3, 0.5)}
_FRACTIONS = frozenset(
    {
        "p",
        "q",
        "P",
        "Pr",
        r"\pi",
        r"\sigma",
        r"\alpha",
        r"\beta",
        r"\gamma",
        r"\lambda",
        r"\eta",
        r"\epsilon",
        r"\tau",
        r"\rho",
    }
)


_MEASURES = ("probability", "conditional", "policy", "expectation", "variance", "kl-divergence")
_AXES = {
    "determinant": 2,
    "matrix-inverse": 2,
    "pseudo-inverse": 2,
    "trace": 2,
    "frobenius-norm": 2,
    "norm": 1,
}
_ARRAY_MEANINGS = ("transpose", "matrix-product", "dot-product", "outer-product", "hadamard", "softmax")


@dataclass
class _Roles:
    """What each letter must be: a count, a place in a list, a set, or an array with so many axes."""

    env: Environment
    reading: Reading
    axes: dict[str, int] = field(default_factory=dict)
    indexed: dict[str, int] = field(default_factory=dict)  # with how many indices run over it
    counts: set[str] = field(default_factory=set)
    places: set[str] = field(default_factory=set)
    sets: dict[str, int] = field(default_factory=dict)  # with how many parts each member has
    functions: set[str] = field(default_factory=set)
    widths: dict[str, int] = field(default_factory=dict)  # how many vectors, end to end, each one multiplies
    measures: dict[str, Node] = field(default_factory=dict)  # such as `p(x | y)`, each one number as a whole

    def note(self, body: Node) -> None:
        """Loops come first, because a vector that is picked from a list makes that list a matrix."""
        for node in list(self._note_loops(body, frozenset())):
            self._note_meanings(node)
            self._note_joins(node)

    def _note_loops(self, node: Node, bound: frozenset[str]) -> Iterator[Node]:
        """Gives back each node that is to be worked out."""
        if self._is_measure(node) and not mentioned(node) & bound:
            self.measures[name_of(node)] = node
            return
        binding = binding_of(node, lambda name: True if name in bound else self.env.known(name))
        bound |= {name_of(name) for index in binding.indices for name in index.names}
        for index in binding.indices:
            self.counts |= mentioned(index.stop) if index.stop else set()
            self.places |= mentioned(index.start) if index.start else set()
            self.sets |= {name_of(index.source): len(index.names)} if index.source else {}
        self.places |= {name for each in binding.conditions for name in mentioned(each)} & set("ijklt")
        self._note_indices(node, bound)
        yield node
        for child in tree.children(node):
            yield from self._note_loops(child, bound)

    def _is_measure(self, node: Node) -> bool:
        is_plain = isinstance(node, Call) or (isinstance(node, tree.Expectation) and node.below is None)
        return is_plain and self.reading.means(node, *_MEASURES) and self.env.known(name_of(node)) is None

    def _note_indices(self, node: Node, bound: frozenset[str]) -> None:
        base, indices = indexing_as_read(self.env, node, bound)
        if running := sum(bool(mentioned(index) & bound) for index in indices):
            self.indexed[name_of(base)] = max(running, len(indices), self.indexed.get(name_of(base), 0))
        if not is_name(node) and any(isinstance(piece, tree.Dots) for piece in tree.walk(node)):
            for base, indices in map(indexing, tree.walk(node)):
                self.indexed |= {name_of(base): len(indices)} if indices else {}
                self.counts |= {name for index in indices for name in mentioned(index)} - bound

    def _note_meanings(self, node: Node) -> None:
        meanings = self.reading.meanings(node)
        operands = _operands(node)
        if isinstance(node, Call):
            self.functions.add(name_of(node.function))
        if isinstance(node, tree.Binomial) or (isinstance(node, tree.Unary) and node.op == "!"):
            self.places |= mentioned(node)
        if "cardinality" in meanings or (isinstance(node, Binary) and node.op in SET_SIGNS):
            self.sets = {name_of(each): 1 for each in operands} | self.sets
        if (
            isinstance(node, Binary)
            and node.op in ("+", "-")
            and any(
                self.reading.means(each, "identity-matrix")
                for side in tree.children(node)
                for each in factors(side)
            )
        ):
            self.axes |= {name_of(each): 2 for each in operands if root_name(each).isupper()}
        for each in operands:
            name = name_of(indexing(each)[0]) if name_of(indexing(each)[0]) in self.indexed else name_of(each)
            if axes := max((_AXES.get(meaning, 0) for meaning in meanings), default=0):
                self.axes[name] = max(axes, self.axes.get(name, 0))
            elif set(meanings) & set(_ARRAY_MEANINGS) and root_name(each) not in _FRACTIONS - {"p", "q", "P"}:
                self.axes.setdefault(name, _axes_by_case(each))

    def _note_joins(self, node: Node) -> None:
        """What multiplies `[h, x]` must be as wide as both."""
        if isinstance(node, tree.Product) or (isinstance(node, Binary) and node.op in MULTIPLYING):
            for weights, joined in pairwise(map(tree.unwrap, tree.children(node))):
                if self.reading.means(joined, "concatenation"):
                    is_turned = isinstance(weights, Sup) and is_transpose_sign(weights.script)
                    name = name_of(weights.base if isinstance(weights, Sup) and is_turned else weights)
                    pieces = (
                        run_of(joined, [joined.op]) if isinstance(joined, Binary) else tree.children(joined)
                    )
                    self.widths[name] = len(pieces)
                    self.axes |= {name_of(piece): 1 for piece in pieces}

    def value(self, letter: Node, size: int, spare: int, chance: random.Random) -> Any:
        """Every axis is `size` long, so that they fit together. Counts stop `spare` short of that."""
        name, symbol = name_of(letter), root(letter)
        if name in self.measures:
            return chance.choice((0.2, 0.4, 0.5, 0.8))
        if name not in self.indexed and self.reading.means(symbol or letter, "kronecker-delta"):
            return 1
        if name in self.sets and name not in self.indexed:
            members = sorted(chance.sample(range(1, size + (1 if spare else 3)), size))
            return (
                members
                if self.sets[name] == 1
                else [chance.choices(range(1, size + 1), k=self.sets[name]) for _ in members]
            )
        is_bold = name.startswith(r"\vec") or (symbol is not None and symbol.font == "bold")
        own = _axes_by_case(letter) if is_bold else self.axes.get(name, 0)
        own *= self.indexed.get(name, 0) < 2  # Two indices already pick a number.
        if not (axes := own + self.indexed.get(name, 0)) and name in self.counts | self.places:
            return max(1, size - spare) if name in self.counts else chance.randint(1, max(1, size - spare))
        if axes == 1 and root_name(letter) in ("p", "q", "P"):
            return chance.sample(_CHANCES[size], size)

        def array(axes: int) -> Any:
            if axes:
                return [array(axes - 1) for _ in range(size * (self.widths.get(name, 1) if axes == 1 else 1))]
            return (
                chance.choice((0.1, 0.2, 0.5, 0.8))
                if root_name(letter) in _FRACTIONS
                else chance.randint(1, 4)
            )

        return array(axes)


def _axes_by_case(name: Node) -> int:
    return 1 + root_name(name).lstrip("\\")[:1].isupper()


def _operands(node: Node) -> list[Node]:
    """The names that a sign works on, looking through brackets, sums and the tops of fractions."""

    def names(piece: Node) -> list[Node]:
        if isinstance(piece, tree.Group | tree.Fence):
            return names(piece.body)
        if isinstance(piece, Binary) and piece.op in ("+", "-", "/"):
            return names(piece.left) + names(piece.right) * (piece.op != "/")
        if isinstance(piece, tree.Frac):
            return names(piece.top)
        return [piece] * (is_name(piece) and not isinstance(piece, Call))

    inner = (
        node.args
        if isinstance(node, Call)
        else [node.base]
        if isinstance(node, Sub | Sup)
        else tree.children(node)
    )
    return [name for piece in inner for name in names(piece)]


def _letters(roles: _Roles, lines: Sequence[Node]) -> list[Node]:
    """What needs a value. An entry of an array that some loop runs along needs the array and its index."""
    found = dict(roles.measures)
    roles.env.names |= dict.fromkeys(found, ONE)
    defined = {name for line in lines for name in _defined_by(line)}
    for letter in (each for line in lines for each in unknowns(roles.env, sides(line)[1][0])):
        base, indices = indexing(letter)
        if indices and name_of(base) in roles.indexed and not is_symbol(indices[0], "+", "-"):
            places = [each for index in indices for each in tree.walk(index) if is_letter(each)]
            roles.places |= set(map(name_of, places))
            found |= {name_of(each): each for each in (base, *places)}
        else:
            found[name_of(letter)] = letter
    units = {name for name, letter in found.items() if roles.reading.means(letter, "identity-matrix")}
    return [letter for name, letter in found.items() if name not in defined | roles.functions | units]


def _defined_by(line: Node) -> set[str]:
    target, (body, *_) = sides(line)
    if target is None or not is_name(target):
        return set()
    return {name_of(target), stem(target)} - mentioned(body)


def _is_impossible(reading: Reading, line: Node, result: object) -> bool:
    """Whether the probability of an event has come out below 0 or above 1."""
    target = sides(line)[0]
    is_event = target is not None and reading.means(target, "probability") and stem(target) in ("P", "Pr")
    return is_event and isinstance(result, Scalar) and not 0 <= result <= 1


def suggested_values(reading: Reading, given: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Values by key, drawn again while they lead to something like a division by zero."""
    roles, chance = _Roles(Environment(given, reading), reading), random.Random(0)
    try:
        for line in (lines := main_lines(reading.tree)):
            roles.note(sides(line)[1][0])
        letters = _letters(roles, lines)
    except NoValue:
        return {}
    size = 2 if 2 in roles.axes.values() else 3
    spare = 0
    for _ in range(_TRIES):
        values = {key_of(letter): roles.value(letter, size, spare, chance) for letter in letters}
        try:
            if _is_impossible(reading, lines[-1], value_of(reading, {**values, **(given or {})})):
                continue
        except NoValue as error:
            spare += isinstance(error, OutOfRange)
            if isinstance(error, Undefined | Tied) and spare <= size:
                continue
        break
    return values
