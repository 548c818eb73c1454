"""Which parts of a formula are worked out: each line whole, or else the largest parts that can be."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from chambers.formula import tree
from chambers.formula.evaluation.binding import ORDERS, indices_of
from chambers.formula.evaluation.names import is_name, mentioned, name_of, root_name
from chambers.formula.evaluation.result import main_lines, sides, states_a_number, stem
from chambers.formula.impostors import applies_a_compound
from chambers.formula.plain import plain_text
from chambers.formula.printer import latex
from chambers.formula.shapes import callee, factors, joins
from chambers.formula.suggest.gaps import SLOPES, Gaps
from chambers.formula.suggest.loops import why_open
from chambers.formula.tree import Call, Chain, Node, unwrap

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

_TESTS = frozenset({*ORDERS, r"\neq", r"\subset", r"\subseteq", r"\supset", r"\supseteq"})


@dataclass
class Plan:
    gaps: Gaps
    lines: list[Node] = field(default_factory=list)
    reason: str = ""  # why some line is not worked out whole
    freed: set[str] = field(default_factory=set)  # the letters of the loops that are not run


def plan_for(reading: Reading, compares: bool = True) -> Plan:
    """Without `compares`, the sides of a comparison are worked out and it is left at that."""
    lines = main_lines(reading.tree)
    defining = lines if len(lines) > 1 else []
    while True:  # A line that is taken apart no longer defines anything for the others.
        plan, whole = Plan(Gaps(reading, {name for line in defining for name in defined_by(line)})), []
        for line in lines:
            whole += [line] * _add(plan, _with_one_side(plan.gaps, line), compares)
        if len(kept := [line for line in defining if any(line is each for each in whole)]) == len(defining):
            return plan
        defining = kept


def defined_by(line: Node) -> set[str]:
    target, (body, *_) = sides(line)
    if target is None or not is_name(target):
        return set()
    # The Q of `Q = X W_Q` is a label, and no use of Q.
    pieces = list(tree.walk(body))
    labels = {id(each.index) for each in pieces if isinstance(each, tree.Sub)}
    labels |= {id(each.script) for each in pieces if isinstance(each, tree.Sup) and is_name(each)}
    return {name_of(target), stem(target)} - {name_of(each) for each in pieces if id(each) not in labels}


def _with_one_side(gaps: Gaps, line: Node) -> Node:
    """Made-up values would set the sides of `a = b = c` against each other, so only one is worked out."""
    target, bodies = sides(line)
    if target is None or len(bodies) < 2 or not any(map(mentioned, bodies)) or not isinstance(line, Chain):
        return line
    busy = [body for body in bodies if gaps.has_arithmetic(body) and not gaps.is_stand_in(unwrap(body))]
    busy = [body for body in busy if not applies_a_compound(body)]
    body = next((each for each in busy if not _why_not(gaps, each)), (busy or bodies)[0])
    return Chain(target, (tree.Link("=" if line.links[0].op == "=:" else line.links[0].op, body),))


def _add(plan: Plan, line: Node, compares: bool) -> bool:
    """Whether the line went in whole."""
    gaps, body = plan.gaps, line if states_a_number(line) else unwrap(sides(line)[1][0])
    reason = _why_not(gaps, body)
    if gaps.is_stand_in(body):
        missing = body.body if isinstance(body, (*SLOPES, tree.Expectation)) else callee(body)
        reason = f"it does not say enough about {plain_text(latex(callee(unwrap(missing))))}"
    elif isinstance(body, Chain) and not (compares and {link.op for link in body.links} <= _TESTS):
        reason = reason or "it is a statement, not a recipe for a value"
    if not reason:
        plan.lines.append(line)
        return True
    plan.reason = plan.reason or reason
    plan.lines += _parts(plan, body)
    return False


def _why_not(gaps: Gaps, node: Node) -> str:
    if gaps.is_stand_in(node):
        return ""
    return why_open(gaps, node) or next(filter(None, (_why_not(gaps, c) for c in tree.children(node))), "")


def _parts(plan: Plan, node: Node) -> Iterator[Node]:
    gaps, node = plan.gaps, unwrap(node)
    holds_parts = isinstance(node, Chain | tree.Link | tree.Statements | tree.Listing)
    if joins(node, r"\mid"):
        inner = [node.left]
    elif holds_parts or gaps.is_stand_in(node) or _why_not(gaps, node):
        inner = list(node.args) if isinstance(node, Call) else tree.children(node)
    else:
        yield from [node] * (_is_worth_a_step(gaps, node) and node not in plan.lines)
        return
    plan.freed |= {name_of(index) for index in indices_of(node, lambda _: None)}
    body = getattr(node, "body", None)
    for each in [body] if isinstance(body, Node) else inner:
        yield from _parts(plan, each)


def _is_worth_a_step(gaps: Gaps, node: Node) -> bool:
    """A bare `1/n` is not, nor a space such as ℝⁿ, nor an identity matrix that has no size."""
    is_space = isinstance(node, tree.Sup) and isinstance(node.base, tree.Symbol) and node.base.font == "bb"
    is_unsized = root_name(factors(node)[-1]) == "I"
    if isinstance(node, tree.Frac) and isinstance(node.top, tree.Number):
        return gaps.has_arithmetic(node.bottom)
    is_constant = not mentioned(node) and bool(mentioned(gaps.reading.tree))
    return not is_constant and gaps.has_arithmetic(node) and not is_space and not is_unsized
