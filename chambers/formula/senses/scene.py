"""What a rule may ask about the formula round a node, and the register of rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from chambers.formula import tree as t
from chambers.formula.reach import bound
from chambers.formula.senses.kinds import VECTOR, Kinds
from chambers.formula.senses.topics import Topics
from chambers.formula.shapes import (
    DRESSES,
    callee,
    head,
    joins,
    listed,
    name_of,
    number_in,
    subscript,
    superscript,
)
from chambers.formula.vocabulary import BARE_FUNCTIONS, words

INDICES = words(r"i j k l m n t \ell")
LAYERS = words(r"l \ell L")
_TAKE_POWERS = BARE_FUNCTIONS | words(r"O o \Theta \Omega E Var poly tr Tr det rank max min sqrt abs")
_DEFINING = words(r"= := \leftarrow \approx \equiv")
_SCALING = words(r"\cdot \times * / \odot \circ")
Kind = TypeVar("Kind", bound=t.Node)
# Rules compare one use of a letter with its others, so this bounds their work.
_USES_CONSULTED = 16
# A rule answers with meaning ids parted by spaces, the best first, or with "" if it has nothing to say.
_RULES: dict[type, list[Callable[["Scene", Any], str]]] = defaultdict(list)


def sense(kind: type[Kind]) -> Callable[[Callable[["Scene", Kind], str]], Callable[["Scene", Kind], str]]:
    """Register a rule for one kind of node. Each rule that answers makes a part."""

    def register(rule: Callable[["Scene", Kind], str]) -> Callable[["Scene", Kind], str]:
        _RULES[kind].append(rule)
        return rule

    return register


def readings(scene: "Scene") -> Iterator[tuple[t.Node, tuple[str, ...]]]:
    for node in scene.nodes:
        for rule in _RULES[type(node)]:
            if answer := rule(scene, node):
                yield node, tuple(dict.fromkeys(answer.split()))


def stepped(index: t.Node) -> tuple[str, int] | None:
    """The letter and offset of `t`, `t + 1` or `(k - 1)`."""
    index = t.unwrap(index)
    if isinstance(index, t.Binary) and index.op in ("+", "-") and isinstance(index.left, t.Symbol):
        size = int(index.right.value) if isinstance(index.right, t.Number) else 0
        return index.left.name, size if index.op == "+" else -size
    return (index.name, 0) if isinstance(index, t.Symbol) else None


def letter_of(index: t.Node | None) -> str:
    """The t of `t` or `t + 1`, or "" for any other kind of script."""
    return step[0] if index and (step := stepped(index)) else ""


class Scene:
    def __init__(self, tree: t.Node, values: Mapping[str, Any]) -> None:
        self.nodes: list[t.Node] = []
        self._parents: dict[int, t.Node] = {}
        self.symbols: dict[str, list[t.Symbol]] = defaultdict(list)
        self._by_kind: dict[type, list[Any]] = defaultdict(list)
        self._outer: dict[int, t.Node] = {}
        self._ever: dict[tuple[str, object], bool] = {}
        self._visit(tree)
        self._names, self._kinds = set(self.symbols), set(self._by_kind)
        self.bound = {name_of(index) for node in self.nodes for index in bound(node)}
        self.kind = Kinds(self.nodes, values)
        self.about = Topics(self)

    def _visit(self, node: t.Node) -> None:
        self.nodes.append(node)
        self._by_kind[type(node)].append(node)
        if isinstance(node, t.Symbol) and len(self.symbols[node.name]) < _USES_CONSULTED:
            self.symbols[node.name].append(node)
        if isinstance(node, DRESSES):
            self._outer[id(node.base)] = self.dressed(node)
        # A brace's label is a remark, and says nothing about the maths.
        for child in [node.body] if isinstance(node, t.Labelled) else t.children(node):
            self._parents[id(child)] = node
            self._visit(child)

    def parent(self, node: t.Node) -> t.Node | None:
        return self._parents.get(id(node))

    def ancestors(self, node: t.Node) -> Iterator[t.Node]:
        while parent := self.parent(node):
            yield (node := parent)

    def has(self, *names: str) -> bool:
        return not self._names.isdisjoint(names)

    def any(self, *kinds: type[t.Node]) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def some(self, kind: type[Kind]) -> list[Kind]:
        """The nodes of one kind: all of them, unless the formula is far longer than any in a paper."""
        return self._by_kind[kind][: 3 * _USES_CONSULTED]

    def dressed(self, node: t.Node) -> t.Node:
        """The whole name of which this node is the base, with all its scripts and accents."""
        return self._outer.get(id(node), node)

    def call(self, node: t.Node) -> t.Call | None:
        """The call of which this name is the function."""
        whole = self.dressed(node)
        parent = self.parent(whole)
        return parent if isinstance(parent, t.Call) and parent.function is whole else None

    def whole(self, node: t.Node) -> t.Node:
        """This name with its scripts, its accents and any arguments."""
        return self.call(node) or self.dressed(node)

    def holder(self, node: t.Node) -> t.Node | None:
        """What the whole of this name stands in."""
        return self.parent(self.whole(node))

    def label(self, node: t.Node) -> str:
        """The letter or word in this name's subscript, or "" if there is none."""
        return name_of(index) if (index := subscript(self.dressed(node))) else ""

    def exponent(self, node: t.Node) -> Fraction | None:
        """The number in this name's superscript."""
        return number_in(script) if (script := superscript(self.dressed(node))) else None

    def ever(self, node: t.Symbol, test: Callable[["Scene", t.Symbol], object]) -> bool:
        """Whether this holds for any use of the same letter."""
        if (node.name, test) not in self._ever:
            self._ever[node.name, test] = any(test(self, each) for each in self.symbols[node.name])
        return self._ever[node.name, test]

    def is_called(self, name: str) -> bool:
        return any(map(self.call, self.symbols.get(name, ())))

    def inside(self, node: t.Node, *names: str) -> bool:
        """Whether this node is within a call of one of these functions."""
        return any(
            isinstance(each, t.Call) and name_of(each.function) in names for each in self.ancestors(node)
        )

    def is_input(self, node: t.Node) -> bool:
        """Whether this is a whole argument of one of the author's own functions, where a power is rare."""
        call = self.parent(node)
        given = isinstance(call, t.Call) and call.function is not node
        return given and isinstance(call, t.Call) and name_of(call.function) not in _TAKE_POWERS

    def in_script(self, node: t.Node) -> bool:
        for parent in self.ancestors(node):
            if isinstance(parent, t.Sub | t.Sup) and parent.base is not node:
                return True
            if isinstance(parent, t.BigOp | t.Integral) and parent.body is not node:
                return True
            node = parent
        return False

    def after(self, node: t.Node, *relations: str) -> bool:
        """Whether this name, or the call of it, is what one of these relations leads to."""
        parent = self.holder(node)
        return isinstance(parent, t.Link) and parent.op in relations

    def is_defined(self, node: t.Node) -> bool:
        """Whether this name, or the call of it, is all that stands on the left of an equation."""
        parent = self.holder(node)
        return isinstance(parent, t.Chain) and parent.links[0].op in _DEFINING

    def is_used(self, name: str) -> bool:
        """Whether this letter is bound, or stands anywhere but in a script."""
        return name in self.bound or not all(map(self.in_script, self.symbols.get(name, ())))

    def is_drawn(self, name: str) -> bool:
        r"""Whether this letter is anywhere on the left of a `\sim`."""
        drawn = (each.first for each in self.some(t.Chain) if each.links[0].op == r"\sim")
        return any(name_of(one) == name for each in drawn for one in listed(each))

    def is_share(self, name: str) -> bool:
        """Whether one minus this letter is there too, as in a blend of two things."""
        return any(
            each.op == "-" and each.left == t.Number("1") and name_of(each.right) == name
            for each in self.some(t.Binary)
        )

    def subscripts(self, name: str) -> list[t.Node]:
        return [each.index for each in self.some(t.Sub) if name_of(each) == name]

    def carriers(self, index: t.Node) -> set[str]:
        """The letters that have this same subscript."""
        return {name_of(each) for each in self.some(t.Sub) if each.index == index}

    def definition(self, node: t.Node) -> t.Node | None:
        """What this name, or the call of it, is set to."""
        parent = self.holder(node)
        return parent.links[0].right if isinstance(parent, t.Chain) and self.is_defined(node) else None

    def divides(self, node: t.Node) -> bool:
        whole = self.dressed(node)
        parent = self.parent(whole)
        if isinstance(parent, t.Binary):
            return parent.op == "/" and parent.right is whole
        return isinstance(parent, t.Frac) and parent.bottom is whole

    def term(self, node: t.Node) -> t.Node:
        """The product in which this name is a factor, or the name itself if it is in none."""
        node = self.dressed(node)
        while parent := self.parent(node):
            divided = isinstance(parent, t.Frac) and parent.top is node
            if not (divided or isinstance(parent, t.Product) or joins(parent, *_SCALING)):
                break
            node = parent
        return node

    @cached_property
    def steps(self) -> set[str]:
        """The letters that count the steps of a recurrence, as k does in `x_{k+1} = g(x_k)`."""
        found = set()
        offsets: dict[tuple[str, str, type], set[int]] = defaultdict(set)
        defined = set()
        for node in self._by_kind[t.Sub] + self._by_kind[t.Sup]:
            if symbol := head(node):
                step = stepped(node.index if isinstance(node, t.Sub) else node.script)
                if step:
                    offsets[symbol.name, step[0], type(node)].add(step[1])
                    if step[1] and isinstance(node, t.Sup) and self.kind(node.base) == VECTOR:
                        found.add(step[0])  # A vector has no powers.
                    if self.is_defined(node) or (step[1] and isinstance(node, t.Sup) and self.is_input(node)):
                        defined.add(step[0])
                        found |= {step[0]} if step[1] == 1 and self.is_defined(node) else set()
        return found | {
            letter for (_, letter, _), seen in offsets.items() if len(seen) > 1 and letter in defined
        }

    @cached_property
    def updated(self) -> set[str]:
        """The letters that are given a new value from their old one."""
        found = set()
        for node in self.some(t.Chain):
            target, link = name_of(callee(node.first)), node.links[0]
            again = target and any(name_of(each) == target for each in t.walk(link.right))
            stated = not isinstance(self.parent(node), t.Call | t.Sub | t.BigOp)
            if link.op in (r"\leftarrow", "-=", "+=") or (link.op in ("=", ":=") and again and stated):
                found.add(target)
        return found
