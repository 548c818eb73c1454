"""What needs a value, and what each one is for: a count, a place in a list, a set or an array."""

from __future__ import annotations

from collections.abc import Iterator

from chambers.formula import tree
from chambers.formula.evaluation import Environment
from chambers.formula.evaluation.ambiguity import SET_SIGNS
from chambers.formula.evaluation.binding import Binding, binding_of, indices_of
from chambers.formula.evaluation.ellipses import run_of
from chambers.formula.evaluation.lookup import indexing_as_read, unknowns
from chambers.formula.evaluation.names import (
    COUNTING_LETTERS,
    conditions_first,
    indexing,
    is_indicator,
    is_letter,
    is_name,
    is_sign,
    is_symbol,
    is_whole_axis,
    mentioned,
    name_of,
    root,
)
from chambers.formula.evaluation.operators import CONSTANTS
from chambers.formula.evaluation.result import sides
from chambers.formula.evaluation.scalars import ONE
from chambers.formula.shapes import callee, joins
from chambers.formula.suggest.gaps import is_lookup
from chambers.formula.suggest.plan import Plan, defined_by
from chambers.formula.tree import Call, Node, unwrap


class Roles:
    def __init__(self, plan: Plan) -> None:
        self.gaps, self.reading = plan.gaps, plan.gaps.reading
        self._env = Environment(None, self.reading)
        self.indexed: dict[str, int] = {}  # with how many indices run over it
        self.entries: dict[int, tuple[str, int]] = {}  # by id: the array, and how many indices pick from it
        self.counts: set[str] = set()
        self.places: set[str] = set()
        self.sets: dict[str, int] = {}  # with how many parts each member has
        self.chances: set[str] = set()  # lists that a letter is drawn from
        self.stand_ins: dict[str, Node] = {}
        self.listed: dict[str, tuple[Node, ...]] = {}  # the counters that each stand-in has an entry for
        self.ruled: dict[str, Call] = {}
        self._tests: set[str] = set()  # such as the δ of `δ_ij`, which needs no value
        self._arrays: dict[str, Node] = {}
        self._bound: dict[int, frozenset[str]] = {}
        self._set_nodes: list[tuple[Node, int]] = []
        self.nodes = [
            each for line in plan.lines for each in self._survey(sides(line)[1][0], _reused(line, plan.lines))
        ]
        for node, parts in self._set_nodes:
            array = self.entries.get(id(node), ("",))[0]
            name = array if array in self.indexed else name_of(node)
            self.sets[name] = max(parts, self.sets.get(name, 1))
        self.letters = self._letters(plan.lines)

    def _survey(self, node: Node, bound: frozenset[str]) -> Iterator[Node]:
        """Gives back each node that is to be worked out."""
        yield node
        if self.gaps.is_stand_in(node):
            self._note_stand_in(node, bound)
            return
        binding = binding_of(node, lambda name: True if name in bound else None)
        bound |= {name_of(name) for index in binding.indices for name in index.names}
        self._note_loops(node, binding)
        self._note_indices(node, bound)
        self._note_signs(node)
        self._bound[id(node)] = bound
        inner = tree.children(node)
        if isinstance(node, tree.Expectation):
            inner = [node.body]
        elif isinstance(node, Call) and is_name(node.function):
            inner = list(node.args)
        elif is_name(node) and (indices := indexing_as_read(self._env, node, bound)[1]):
            inner = list(indices)
        for child in inner:
            yield from self._survey(child, bound)

    def _note_stand_in(self, node: Node, bound: frozenset[str]) -> None:
        inner = [node.function, *conditions_first(node, node.args)] if isinstance(node, Call) else [node]
        counters = dict.fromkeys(each for part in inner for each in _outermost(part, bound))
        self.stand_ins.setdefault(name_of(node), node)
        if len(counters) >= len(self.listed.get(name_of(node), ())):
            self.listed[name_of(node)] = tuple(counters)

    def _note_loops(self, node: Node, binding: Binding) -> None:
        for index in binding.indices:
            self.counts |= mentioned(index.stop) if index.stop else set()
            self.places |= mentioned(index.start) if index.start else set()
            if index.source and isinstance(node, tree.Expectation):
                self.chances.add(name_of(callee(index.source)))
                self.stand_ins[name_of(callee(index.source))] = callee(index.source)
            elif index.source and is_name(index.source):
                self._set_nodes.append((index.source, len(index.names)))
            elif index.source and isinstance(index.source, tree.Group):
                self.counts |= mentioned(index.source)
        self.places |= {name for each in binding.conditions for name in mentioned(each)} & COUNTING_LETTERS

    def _note_indices(self, node: Node, bound: frozenset[str]) -> None:
        base, indices = indexing_as_read(self._env, node, bound)
        picks = any(mentioned(index) & bound for index in indices)
        if picks and (is_indicator(base) or self._is_kronecker(node, base, indices)):
            self._tests.add(name_of(base))
            self.places |= _letters_in(indices).keys() - bound
            return
        if is_lookup(node) and isinstance(node, Call):
            base, indices, picks = node.function, node.args, True
        if indices:
            self.entries[id(node)] = name_of(base), sum(not _is_slice(index) for index in indices)
        if picks or (indices and not is_name(base)):
            self.places |= _letters_in(indices).keys() - bound
        if picks and is_name(base):
            self._arrays[name_of(base)] = base
            self.indexed[name_of(base)] = max(len(indices), self.indexed.get(name_of(base), 0))
        items = run_of(node, [node.op]) if joins(node, "+", r"\cdot", r"\times") else tree.children(node)
        if tree.Dots() in items:
            self._note_run(node, bound)

    def _is_kronecker(self, node: Node, base: Node, indices: tuple[Node, ...]) -> bool:
        is_test = is_symbol(base, r"\delta") and isinstance(indices[0], tree.Chain)
        return is_test or any(self.reading.means(each, "kronecker-delta") for each in (node, base))

    def _note_run(self, node: Node, bound: frozenset[str]) -> None:
        """`x_1 + ⋯ + x_n`."""
        for base, indices in map(indexing, tree.walk(node)):
            self.indexed |= {name_of(base): len(indices)} if indices else {}
            self.counts |= {name for index in indices for name in mentioned(index)} - bound
        if isinstance(node, tree.Listing) and is_letter(node.items[-1]):
            self.counts.add(name_of(node.items[-1]))

    def _note_signs(self, node: Node) -> None:
        if isinstance(node, Call) and self.gaps.has_rule(node):
            self.ruled.setdefault(name_of(node.function), node)
        if isinstance(node, tree.Binomial) or (isinstance(node, tree.Unary) and node.op == "!"):
            self.places |= mentioned(node)
        if self.reading.means(node, "cardinality") or joins(node, *SET_SIGNS):
            members = map(unwrap, tree.children(node))
            self._set_nodes += [(each, 1) for each in members if is_name(each)]
        if isinstance(node, tree.Link) and node.op in (r"\in", r"\notin") and is_name(node.right):
            self._set_nodes.append((node.right, 1))

    def _letters(self, lines: list[Node]) -> dict[str, Node]:
        """An entry of an array that some loop runs along needs the array and its index."""
        self._env.names |= dict.fromkeys(self.stand_ins, ONE)
        found = {name: base for name, base in self._arrays.items() if name in CONSTANTS}
        for letter in (each for line in lines for each in unknowns(self._env, sides(line)[1][0])):
            (base, indices), bound = indexing(letter), self._bound.get(id(letter), frozenset())
            if isinstance(letter, tree.Sup) and any(_outermost(letter, bound)):
                self._note_stand_in(letter, bound)  # `y_i^*` is no entry of y.
            elif is_sign(letter):
                continue
            elif indices and name_of(base) in self.indexed and not is_symbol(indices[0], "+", "-"):
                places = _letters_in(indices)
                self.places |= places.keys()
                found |= {name_of(base): base, **places}
            else:
                found[name_of(letter)] = letter
        defined = {name for line in lines for name in defined_by(line)} if len(lines) > 1 else set()
        called = {name_of(node.function) for node in self.nodes if isinstance(node, Call)} - set(self.indexed)
        units = {name for name, letter in found.items() if self._is_unit(letter)}
        needless = defined | called | units | self._tests
        found = {name: letter for name, letter in found.items() if name not in needless}
        found |= {name: node for name, node in self.stand_ins.items() if name not in defined}
        return dict(sorted(found.items(), key=lambda pair: pair[1].span.start))

    def _is_unit(self, letter: Node) -> bool:
        return self.reading.means(letter, "identity-matrix") and root(letter) is letter


def _letters_in(indices: tuple[Node, ...]) -> dict[str, Node]:
    return {name_of(each): each for index in indices for each in tree.walk(index) if is_letter(each)}


def _is_slice(index: Node) -> bool:
    return isinstance(index, tree.Slice | tree.Chain) or is_whole_axis(index)


def _reused(line: Node, lines: list[Node]) -> frozenset[str]:
    """The indices of a definition such as `w_i = …`, if another line runs a loop along w."""
    target = sides(line)[0]
    if len(lines) < 2 or target is None or isinstance(target, Call) or not is_name(target):
        return frozenset()
    base, indices = indexing(target)
    for node in (each for other in lines if other is not line for each in tree.walk(other)):
        counters = set(map(name_of, indices_of(node, lambda _: None)))
        for array, places in map(indexing, tree.walk(node)) if counters else ():
            if array == base and any(mentioned(place) & counters for place in places):
                return frozenset(name_of(index) for index in indices if is_letter(index))
    for other in lines:  # It may be needed by a definition that is itself used so.
        if (
            other is not line
            and base in tree.walk(sides(other)[1][0])
            and lines.index(other) < lines.index(line)
        ):
            return _reused(other, lines) & set(map(name_of, indices))
    return frozenset()


def _outermost(node: Node, names: frozenset[str]) -> Iterator[Node]:
    """Each of these names in it. The a of `a'` or `a^*` is not a."""
    if name_of(node) in names:
        yield node
    elif not is_letter(node):
        is_dressed = isinstance(node, tree.Sub | tree.Sup) and is_letter(node.base)
        for child in tree.children(node)[is_dressed:]:
            yield from _outermost(child, names)
