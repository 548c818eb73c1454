"""The letters that have values, and the one method through which every piece of a formula is valued."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, TypeVar

from chambers.formula import parser
from chambers.formula.evaluation import definitions, lookup
from chambers.formula.evaluation.display import from_json
from chambers.formula.evaluation.errors import MAX_OPERATIONS, Free, TooBig, Uncomputable
from chambers.formula.evaluation.kinds import Scalar, Value
from chambers.formula.evaluation.names import CALLIGRAPHIC, is_name, key_of, name_of
from chambers.formula.evaluation.recursion import Rule
from chambers.formula.tree import BigOp, Call, Derivative, EvaluatedAt, Gradient, Integral, Node

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

Valuer = TypeVar("Valuer", bound=Callable[..., Value])
_VALUERS: dict[type[Node], Callable[[Environment, Any], Value]] = {}
_CALCULUS = (BigOp, Call, Derivative, EvaluatedAt, Gradient, Integral)


def valuer(*kinds: type[Node]) -> Callable[[Valuer], Valuer]:
    """Register how to value a kind of node."""

    def register(function: Valuer) -> Valuer:
        _VALUERS.update(dict.fromkeys(kinds, function))
        return function

    return register


@dataclass
class Effort:
    """What one evaluation has spent, shared by all the scopes that it opens."""

    operations: int = 0
    depth: int = 0
    under_way: set[str] = field(default_factory=set)


class Environment:
    """Values and definitions that carry on from one formula to the next."""

    def __init__(self, values: Mapping[str, Any] | None = None, reading: Reading | None = None) -> None:
        self.names: dict[str, Value] = {key: from_json(value) for key, value in (values or {}).items()}
        self.bound: dict[str, Value] = {}  # indices and arguments, which hide names
        self.formulas: dict[str, Node] = {}  # how each name was defined
        self.rules: list[Rule] = []  # definitions with indices or arguments
        self.listed: Mapping[str, tuple[Node, ...]] = {}  # what a name's axes run along, where that is known
        self.tables: dict[tuple[str, ...], dict[Value, Scalar]] = {}  # chances, by random variables
        self.memory: dict[tuple[Any, ...], Value] = {}
        self.worked: dict[int, tuple[Node, Value]] = {}  # in this scope, by id, which the node keeps its own
        self.effort = Effort()
        self.reading = reading
        self.has_origins = False  # whether it is settled which arrays count from 0
        self.fallback: Callable[[Node, Environment], Value] | None = None

    def copy(self) -> Self:
        twin = self.scope(self.bound)
        twin.names, twin.formulas, twin.rules = dict(self.names), dict(self.formulas), list(self.rules)
        twin.tables, twin.memory = {group: dict(table) for group, table in self.tables.items()}, {}
        return twin

    def bind(self, values: Mapping[str, Value]) -> Self:
        """A scope inside this one, in which indices or arguments have these values."""
        return self.scope({**self.bound, **values})

    def scope(self, bound: dict[str, Value]) -> Self:
        inner = object.__new__(type(self))
        inner.__dict__ = {**self.__dict__, "bound": bound, "worked": {}}
        return inner

    def parse(self, latex: str) -> Node:
        """Read a formula, knowing which letters are numbers and which are functions."""
        return parser.parse(latex, variables=self.variables(), functions=self.functions())

    def functions(self) -> set[str]:
        called = {key_of(rule.target.function) for rule in self.rules if isinstance(rule.target, Call)}
        return called | {
            name.removeprefix(CALLIGRAPHIC) for name, value in self.names.items() if callable(value)
        }

    def variables(self) -> set[str]:
        return {name.removeprefix(CALLIGRAPHIC) for name in self.names} - self.functions()

    def evaluate(self, node: Node) -> Value:
        """The value of a whole formula, within a fresh allowance of work."""
        self.effort, self.memory = Effort(), {}
        try:
            return self.value(node)
        except RecursionError:
            raise TooBig("its definitions are nested too deeply") from None

    def value(self, node: Node) -> Value:
        if self.reading is None:  # The claim checker changes `names` freely, so nothing can be kept for it.
            return self._work_out(node)
        if id(node) not in self.worked:
            self.worked[id(node)] = node, self._work_out(node)
        return self.worked[id(node)][1]

    def _work_out(self, node: Node) -> Value:
        self.spend()
        if (found := lookup.look_up(self, node)) is not None:
            return found
        try:
            if type(node) not in _VALUERS:
                raise Uncomputable("this notation has no value that can be worked out from numbers alone")
            return _VALUERS[type(node)](self, node)
        except Uncomputable:
            if self.fallback and isinstance(node, _CALCULUS):
                return self.fallback(node, self)
            raise

    def spend(self, operations: int = 1) -> None:
        self.effort.operations += operations
        if self.effort.operations > MAX_OPERATIONS:
            raise TooBig(f"it takes more than {MAX_OPERATIONS:,} operations, which is the limit")

    def known(self, name: str) -> Value | None:
        for each in (name, name.removeprefix(CALLIGRAPHIC)):
            if (found := self.bound.get(each, self.names.get(each))) is not None:
                return found
        return None

    def attempt(self, node: Node) -> Value | None:
        """Its value, or None if some letter has none."""
        try:
            return self.value(node)
        except Free:
            return None

    def means(self, node: Node, *meanings: str) -> bool:
        return self.reading is not None and self.reading.means(node, *meanings)

    def chosen(self, node: Node) -> str | None:
        return self.reading.chosen(node) if self.reading else None

    def assign(self, target: Node | str, value: Any) -> None:
        definitions.assign(self, target if isinstance(target, str) else name_of(target), from_json(value))
        self.worked = {}

    def define(self, target: Node, body: Node) -> bool:
        """Let a name, an indexed name or a function stand for `body`. False if the target is no name."""
        defined, self.worked = definitions.define(self, target, body), {}
        return defined

    def learn(self, statement: Node) -> bool:
        """Take in whatever a statement defines, without checking it."""
        return definitions.learn(self, statement)

    def free(self, node: Node) -> list[str]:
        """The keys of the letters that it needs and that have no value."""
        return [key_of(name) for name in lookup.unknowns(self, node)]

    def expand(self, node: Node) -> Node:
        """The same formula, with defined functions and unvalued names written out."""
        return definitions.expand(self, node)

    is_name = staticmethod(is_name)
