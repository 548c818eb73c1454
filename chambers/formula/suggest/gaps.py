"""What a formula leaves undefined, and whether each such thing gets a rule or a value."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from chambers.formula import tree
from chambers.formula.evaluation import Environment
from chambers.formula.evaluation.binding import indices_of
from chambers.formula.evaluation.calls import is_standard
from chambers.formula.evaluation.ellipses import run_of
from chambers.formula.evaluation.names import (
    COUNTING_LETTERS,
    indexing,
    input_named,
    is_letter,
    is_name,
    is_parameter,
    is_symbol,
    key_of,
    mentioned,
    name_of,
    root,
    root_name,
    stands_bare,
)
from chambers.formula.evaluation.result import lines_of, sides, stem
from chambers.formula.shapes import contains, factors, joins
from chambers.formula.suggest.loops import ADDING, CHOOSING, why_open
from chambers.formula.tree import BigOp, Call, Node, Sub, Sup, Symbol, unwrap

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

SLOPES = (tree.Derivative, tree.Gradient)
_MEASURES = ("probability", "conditional", "policy", "expectation", "variance", "kl-divergence", "likelihood")
_LOSSES = ("L", "J", "R", r"\ell", r"\Omega")
_MOST_INPUTS = 4


def is_lookup(node: Node) -> bool:
    """`x[n - k]`, as writers on signals pick an entry."""
    if not (isinstance(node, Call) and node.brackets == "[]" and is_letter(node.function)):
        return False
    return (
        root_name(node) not in ("E", "P", "V", "I")
        and set().union(*map(mentioned, node.args)) <= COUNTING_LETTERS
    )


def is_flag(node: Node) -> bool:
    r"""`\mathbb{1}_i^{obj}`, an indicator whose test is given only in the prose."""
    symbol = root(node)
    is_marked = symbol is not None and symbol.font == "bb" and symbol.name in ("1", "I")
    return is_marked and isinstance(node, Sub | Sup) and not contains(node, tree.Chain, Call, tree.Fence)


class Gaps:
    """A function that nothing defines gets a made-up rule if that lets its input be worked out.

    Otherwise each call of it is a *stand-in*, which is given a value as a whole. So is a gradient of one.
    """

    def __init__(self, reading: Reading, defined: Collection[str]) -> None:
        self.reading, self.defined = reading, defined
        self._slopes: dict[int, bool] = {}
        self._env = Environment(None, reading)
        nodes = list(tree.walk(reading.tree))
        self._counters = {
            name_of(index)
            for node in nodes
            if isinstance(node, BigOp) and node.op in ADDING
            for index in indices_of(node, lambda _: None)
        }
        targets = [sides(line)[0] for line in lines_of(reading.tree)]
        # Of several lines, `u[t] = 2 u[t - 1]` would be run back for ever, as nothing says where it starts.
        self._recurring = {stem(each) for each in targets * (len(targets) > 1) if isinstance(each, Call)}
        calls = [node for node in nodes if isinstance(node, Call) and self._is_undefined(node)]
        self._undefined = set(map(id, calls))
        self._namesakes = _namesakes(nodes)
        self._phrases = {
            id(each)
            for node in nodes
            if isinstance(node, tree.Frac) or joins(node, r"\times", r"\cdot", "/", "-", "+")
            for each in tree.children(node)
            if isinstance(each, tree.Text) and each.text[:1].isalpha()
        }
        unruly = {name_of(call.function) for call in calls if not self._could_have_rule(call)}
        unruly |= self._recurring
        counts = {name_of(call.function): len(call.args) for call in calls}
        unruly |= {
            name_of(call.function) for call in calls if counts[name_of(call.function)] != len(call.args)
        }
        sloped = {id(unwrap(node.body)) for node in nodes if isinstance(node, SLOPES)}
        goals = [node.body for node in nodes if isinstance(node, BigOp) and node.op in CHOOSING]
        scores = sloped | {
            id(factors(term)[-1]) for goal in goals for term in run_of(unwrap(goal), ("+", "-"))
        }
        self.scoring = {  # A loss is one number, and so is whatever is minimised or has a gradient.
            name_of(call.function) for call in calls if id(call) in scores or root_name(call) in _LOSSES
        }
        self.ruled = {
            name_of(call.function) for call in calls if self._wants_rule(call, id(call) in sloped)
        } - unruly

    def _is_undefined(self, call: Call) -> bool:
        function = name_of(call.function)
        multiplies = function in self._counters and len(call.args) == 1 and not is_name(call.args[0])
        is_entry = is_lookup(call) and function not in self._recurring
        if not is_name(call.function) or function in self.defined or multiplies or is_entry:
            return False
        return not (is_standard(self._env, call) or self.is_big_o(call))

    def is_big_o(self, node: Node) -> bool:
        is_o = isinstance(node, Call) and key_of(node.function) == "O" and len(node.args) == 1
        return is_o or self.reading.means(node, "big-o")

    def is_measure(self, node: Node) -> bool:
        """Such as `p(x | y)`, which is one number whatever its inputs are."""
        return self.reading.means(node, *_MEASURES) and not isinstance(node, Sub)

    def _could_have_rule(self, call: Call) -> bool:
        is_plain = 0 < len(call.args) <= _MOST_INPUTS and set(call.separators) <= {","}
        is_odd = contains(call, tree.Chain, tree.Dots, tree.Slice, tree.Text, tree.Listing)
        is_odd &= not any(self.reading.means(each, "concatenation") for each in tree.walk(call))
        is_odd |= any(is_symbol(each, r"\cdot") for each in call.args)
        is_odd |= bool({*mentioned(call.function), *map(name_of, call.args)} & self._counters)
        is_special = self.is_measure(call) or self.reading.means(call, "neighbourhood", "normal-distribution")
        return is_plain and not is_odd and not is_special and root_name(call) not in ("p", "P", "Pr", r"\pi")

    def _wants_rule(self, call: Call, is_sloped: bool) -> bool:
        if call.brackets == "[]":
            return False
        if isinstance(call.function, Symbol) and call.function.name in ("f", "g"):
            return True
        is_sloped &= not any(map(is_parameter, indexing(call.function)[1]))
        return len(call.args) == 1 and (is_sloped or self.has_arithmetic(call.args[0]))

    def has_rule(self, node: Node) -> bool:
        return id(node) in self._undefined and isinstance(node, Call) and name_of(node.function) in self.ruled

    def has_arithmetic(self, node: Node) -> bool:
        """Whether there is more to it than a name, a number or an undefined function of those."""
        node = unwrap(node)
        if id(node) in self._undefined and isinstance(node, Call):
            return any(map(self.has_arithmetic, node.args))
        if isinstance(node, tree.Unary | tree.Chain | tree.Link | tree.Listing | tree.Statements) or joins(
            node, r"\mid"
        ):
            return any(map(self.has_arithmetic, tree.children(node)))
        if is_name(node):
            is_power = isinstance(node, Sup) and self.reading.means(
                node, "power", "matrix-inverse", "discount"
            )
            return is_power or (isinstance(node, Call) and not is_lookup(node))
        return bool(tree.children(node)) and not isinstance(node, SLOPES)

    def is_stand_in(self, node: Node) -> bool:
        if isinstance(node, SLOPES):
            if id(node) not in self._slopes:  # Each asks about all those inside it.
                self._slopes[id(node)] = self._can_differentiate(node)
            return not self._slopes[id(node)]
        if isinstance(node, tree.Expectation):
            is_small = sum(1 for _ in tree.walk(unwrap(node.body))) <= 5
            return node.below is None and (is_small or not self.has_arithmetic(node.body))
        if isinstance(node, Sub | Sup) and (self.is_own_list(node) or self._is_entry_of_stand_in(node)):
            return True
        return id(node) in self._phrases or (id(node) in self._undefined and not self.has_rule(node))

    def is_own_list(self, node: Node) -> bool:
        """Whether it is no entry of its letter, as `n_k` is none of n in `n_k / n`."""
        base, indices = indexing(node)
        is_running = any(mentioned(index) & self._counters for index in indices)
        return is_flag(node) or (is_running and base in self._namesakes)

    def _is_entry_of_stand_in(self, node: Sub | Sup) -> bool:
        """`G(x)_i`."""
        if isinstance(node, Sup):
            return (
                isinstance(node.script, tree.Group)
                and isinstance(node.base, Sub)
                and self.is_stand_in(node.base)
            )
        return self.is_stand_in(node.base) or self.has_rule(node.base)

    def _can_differentiate(self, slope: tree.Derivative | tree.Gradient) -> bool:
        body = unwrap(slope.body)
        variables = slope.variables if isinstance(slope, tree.Derivative) else (slope.variable,)
        pieces = list(tree.walk(body))
        if any(self.is_stand_in(each) or why_open(self, each) for each in pieces):
            return False
        if is_name(body) and name_of(body) in self.defined:
            return variables[0] is not None
        if variables[0] is None:
            return isinstance(body, Call) and len(body.args) == 1
        if len(variables) == 1 and input_named(variables[0], body) is not None:
            return True
        labels = {name for each in pieces if isinstance(each, Sub) for name in mentioned(each.index)}
        arrays = {
            base for base, places in map(indexing, pieces) if self._counters & set(map(name_of, places))
        }
        is_known = all(
            each and (each in arrays or stands_bare(each, body)) and name_of(each) not in labels
            for each in variables
        )
        return is_known and (self.has_arithmetic(body) or isinstance(body, Call))


def _namesakes(nodes: list[Node]) -> set[Node]:
    """The letters that stand bare where an entry of the same letter could, so not for the whole array."""
    found: set[Node] = set()
    for node in nodes:
        if isinstance(node, tree.Frac | tree.Link) or joins(node, "+", "-", "/"):
            found.update(each for each in tree.children(node) if is_letter(each))
        elif isinstance(node, BigOp) and node.above is not None and is_letter(node.above):
            found.add(node.above)
        elif isinstance(node, tree.Product):
            found.update(
                each.base if isinstance(each, Sup) else each for each in node.factors if _is_bold(each)
            )
    return found


def _is_bold(node: Node) -> bool:
    return (symbol := root(node)) is not None and symbol.font == "bold"
