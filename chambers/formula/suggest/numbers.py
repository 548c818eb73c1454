"""Drawing small numbers that suit each name: chances that add up, places that exist, matrices with roots."""

from __future__ import annotations

import random
from fractions import Fraction
from itertools import pairwise, product
from typing import Any

from chambers.formula import tree
from chambers.formula.evaluation import TooBig
from chambers.formula.evaluation.names import is_name, mentioned, name_of, root, root_name
from chambers.formula.shapes import joins, layers, number_in
from chambers.formula.suggest.axes import SETTINGS, Axes
from chambers.formula.suggest.gaps import is_flag
from chambers.formula.tree import Call, Node, unwrap

_CHANCES = frozenset({"p", "q", "P", "Pr", r"\pi"})
_MOST_AXES = 6
_LONGEST = {1: 10, 2: 5}  # by how many axes there are
_SATURATING = ("exponential", "softmax", "sigmoid", "tanh")
_SPREADS = frozenset({r"\Sigma", r"\Lambda"})
Table = dict[tuple[int, ...], Any]  # by place, counted from 0


def _nested(table: Table, sides: list[int], at: tuple[int, ...] = ()) -> Any:
    if len(at) == len(sides):
        return table[at]
    return [_nested(table, sides, (*at, place)) for place in range(sides[len(at)])]


class Numbers:
    """Counts are `size`. Arrays start as long as that, and grow if the formula reads past their ends."""

    def __init__(self, axes: Axes) -> None:
        self.axes, self.roles, self._chance = axes, axes.roles, random.Random(0)
        roles, most = self.roles, max(axes.of_name.values(), default=0)
        if most > _MOST_AXES:
            raise TooBig(f"an array in it has more than {_MOST_AXES} axes, which is the limit")
        has_matrix = any(axes.rank(node) == 2 for node in roles.nodes)
        self.size = 2 if has_matrix or most > 2 or any(len(each) > 1 for each in roles.listed.values()) else 3
        self._length, self._longest = self.size, _LONGEST.get(most, 3)
        self._fractions: set[str] = set()
        self._packs: dict[tuple[int, ...], list[int]] = {}
        self._saturates = any(part.meaning in _SATURATING for part in roles.reading.parts)
        self._logged: set[str] = set()
        self._rooted: set[str] = set()
        for node in roles.nodes:
            if joins(node, "-") and number_in(node.left) == 1:
                self._fractions |= _bases(node.right)
            if isinstance(node, tree.Root) or (isinstance(node, tree.Sup) and _is_fraction(node.script)):
                self._rooted |= {name_of(unwrap(tree.children(node)[0]))}
            if isinstance(node, Call) and root_name(node) == "log" and len(node.args) == 1:
                self._logged |= _bases(node.args[0])
        self._fractions |= {name for name in self._logged if name.startswith(("D(", "D_", r"\hat{y}"))}

    def reach(self, place: int) -> None:
        if self._length < place <= self._longest:
            self._length = place

    def drawn(self) -> dict[str, Any]:
        values = {name: self._value(name, letter) for name, letter in self.roles.letters.items()}
        for name, node in self.roles.stand_ins.items():
            if (
                name in values
                and isinstance(node, Call)
                and (agreed := self._in_keeping(node, values)) is not None
            ):
                values[name] = agreed
        return values

    def _value(self, name: str, letter: Node) -> Any:
        roles, length = self.roles, self._length
        count = self.axes.of_name.get(name, 0)
        if name in roles.chances:
            return self._shares(length)
        if name in roles.sets:
            return self._table([length] * count, lambda: self._members(name, letter))
        if name not in roles.indexed and roles.reading.means(root(letter) or letter, "kronecker-delta"):
            return 1
        if count == 2 and any(roles.reading.means(each, "identity-matrix") for each in layers(letter)):
            return [[int(row == column) for column in range(length)] for row in range(length)]
        if name in roles.counts:
            return self._table([length] * count, lambda: self.size)
        if name in roles.places:
            return self._table([length] * count, lambda: self._chance.randint(1, self.size))
        is_chance = root_name(letter) in _CHANCES or roles.reading.means(letter, "probability")
        if count and is_chance and (outcomes := self._outcomes(letter, count)):
            return self._table([length] * (count - outcomes), lambda: self._joint([length] * outcomes))
        if (
            count >= 2
            and self.axes.rank(letter) == 2
            and (name in self._rooted or root_name(letter) in _SPREADS)
        ):
            return self._table([length] * (count - 2), lambda: self._square(length, name in self._rooted))
        sides = [length] * count
        sides[-1:] = [side * self.axes.widths.get(name, 1) for side in sides[-1:]]
        return self._table(sides, lambda: self._number(name, letter))

    def _table(self, sides: list[int], entry: Any) -> Any:
        return _nested({at: entry() for at in product(*map(range, sides))}, sides)

    def _number(self, name: str, letter: Node) -> Any:
        if is_flag(letter) or (name in self._fractions and name.startswith("y") and name not in self._logged):
            return self._chance.randint(0, 1)  # a label
        is_measure = self.roles.gaps.is_measure(letter) and name in self.roles.stand_ins
        if is_measure or name in self._fractions or root_name(letter) in SETTINGS | _CHANCES:
            return Fraction(self._dealt((1, 2, 5, 8)), 10)
        is_score = self._saturates and self.axes.rank(letter) and name not in self._logged
        return self._dealt((-1, 0, 1, 2) if is_score else (1, 2, 3, 4))

    def _dealt(self, pack: tuple[int, ...]) -> int:
        """As from a shuffled pack, so that neighbours differ and their difference is not 0."""
        if not self._packs.get(pack):
            self._packs[pack] = self._chance.sample(pack, len(pack))
        return self._packs[pack].pop()

    def _members(self, name: str, letter: Node) -> list[Any]:
        places = range(1, self.size + 1)
        if self.roles.sets[name] > 1:
            return [self._chance.choices(places, k=self.roles.sets[name]) for _ in places]
        is_ranged_over = any(self.axes.of_name.values())
        return list(places) if is_ranged_over else sorted(self._chance.sample(range(1, 7), self.size))

    def _outcomes(self, letter: Node, count: int) -> int:
        """How many of its last axes a table of chances adds up to 1 over."""
        if not isinstance(letter, Call):
            return int(count == 1)
        cut = letter.separators.index("|") + 1 if "|" in letter.separators else len(letter.args)
        given = set().union(mentioned(letter.function), *map(mentioned, letter.args[cut:]))
        return sum(name_of(counter) not in given for counter in self.roles.listed.get(name_of(letter), ()))

    def _shares(self, count: int) -> list[Fraction]:
        whole = 10 if count <= 5 else 20 if count <= 10 else 10 * count
        cuts = [0, *sorted(self._chance.sample(range(1, whole), count - 1)), whole]
        return [Fraction(high - low, whole) for low, high in pairwise(cuts)]

    def _joint(self, sides: list[int]) -> Any:
        places = list(product(*map(range, sides)))
        return _nested(dict(zip(places, self._shares(len(places)), strict=True)), sides)

    def _square(self, side: int, is_diagonal: bool) -> list[list[int]]:
        """Positive definite, as a covariance is. A diagonal of squares has a plain root."""
        choices = (1, 4, 16) if is_diagonal else (side, side + 1)
        return [
            [
                self._chance.choice(choices) if row == column else int(not is_diagonal)
                for column in range(side)
            ]
            for row in range(side)
        ]

    def _in_keeping(self, call: Call, values: dict[str, Any]) -> Any:
        """A value that agrees with a fuller table of the same function, if there is one."""
        own = self.roles.listed[name_of(call)]
        for name, other in self.roles.stand_ins.items():
            if not (name in values and isinstance(other, Call) and other.function == call.function):
                continue
            counters = self.roles.listed[name]
            if (
                len(counters) == len(own) == 1
                and other is not call
                and _is_renamed(call, own[0], other, counters[0])
            ):
                return values[name]
            if len(counters) <= len(own):
                continue
            if set(own) == set(call.args) < set(other.args) == set(counters) and "|" not in other.separators:
                return _marginal(values[name], counters, own) if root_name(call) in _CHANCES else None
            is_alike = other.separators == call.separators and len(counters) == 1 and not own
            if is_alike and self.axes.rank(call) == self.axes.rank(other):
                return values[name][0]  # The top of a softmax is one of the terms below it.
        return None


def _is_renamed(call: Call, counter: Node, other: Call, other_counter: Node) -> bool:
    """As `s(x_i)` is of `s(x_j)`."""
    return tree.replace(call, lambda node: other_counter if node == counter else None) == other


def _marginal(joint: Any, counters: tuple[Node, ...], kept: tuple[Node, ...]) -> Any:
    totals: Table = {}
    for at in product(range(len(joint)), repeat=len(counters)):
        entry = joint
        for place in at:
            entry = entry[place]
        where = tuple(at[counters.index(each)] for each in kept)
        totals[where] = totals.get(where, 0) + entry
    return _nested(totals, [len(joint)] * len(kept))


def _bases(node: Node) -> set[str]:
    """The names that it is made of, apart from exponents and what functions are given."""
    if isinstance(node, Call | tree.Accent) or not (inner := tree.children(node)):
        return {name_of(node)}
    return {name_of(node)}.union(
        *map(_bases, inner[:1] if is_name(node) or isinstance(node, tree.Sup) else inner)
    )


def _is_fraction(script: Node) -> bool:
    return any(isinstance(each, tree.Frac) or joins(each, "/") for each in tree.walk(script))
