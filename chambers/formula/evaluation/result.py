"""The value of a whole pasted formula: which of its statements and sides is meant."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, Any

from chambers.formula.evaluation.definitions import DEFINING
from chambers.formula.evaluation.environment import Environment
from chambers.formula.evaluation.errors import Free, NoValue, OutOfRange, TooBig, Uncomputable
from chambers.formula.evaluation.kinds import Array, Value
from chambers.formula.evaluation.names import indexing, is_letter, is_name, is_word, mentioned, name_of, root
from chambers.formula.evaluation.origins import counted
from chambers.formula.evaluation.ranges import spread
from chambers.formula.evaluation.recursion import is_shifted
from chambers.formula.evaluation.sets import equal
from chambers.formula.reading.names import SUCH_THAT
from chambers.formula.shapes import joins
from chambers.formula.tree import (
    BigOp,
    Binary,
    Blank,
    Call,
    Chain,
    Expectation,
    Frac,
    Group,
    Integral,
    Link,
    Listing,
    Node,
    Number,
    Product,
    Quantifier,
    Sub,
    Sup,
    Text,
    Unknown,
    children,
    statements,
    walk,
)

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

_EQUATING = DEFINING | {r"\approx", r"\simeq", r"\propto", "=:"}
_BOUNDING = frozenset({"<", ">", r"\leq", r"\geq"})


def sides(statement: Node) -> tuple[Node | None, list[Node]]:
    """What a statement is about, and the right-hand sides that give its value."""
    if not isinstance(statement, Chain):
        return None, [statement]
    first, links = statement.first, statement.links
    if links[0].op == "=:":
        return links[0].right, [first]
    count = next((place for place, link in enumerate(links) if link.op not in _EQUATING), len(links))
    if not count:
        is_replaced = links[-1].op == r"\to" and is_name(first) and name_of(first) in mentioned(links[-1])
        return None, [links[-1].right if links[-1].op == r"\mapsto" or is_replaced else statement]
    count = next((place for place in range(1, count) if links[place].op == r"\propto"), count)
    return None if isinstance(first, Blank) else first, [_unremarked(link.right) for link in links[:count]]


def states_a_number(line: Node) -> bool:
    r"""Whether it is like `\sum_i p_i = 1`, which defines nothing and has no letters on the right."""
    target, bodies = sides(line)
    if target is None or is_name(target) or isinstance(target, Listing):
        return False
    return not any(map(mentioned, bodies))


def _unremarked(side: Node) -> Node:
    """A side without the words that follow it after a comma."""
    match side:
        case Listing((body, remark), "") if isinstance(remark, Text) or is_word(remark):
            return side if isinstance(body, Text) or is_word(body) else body
    return side


def _parted(statement: Node) -> tuple[Node, ...]:
    """`2a, a = 3` is an expression and a definition, where `a, b = 3` is one statement."""
    match statement:
        case Chain(Listing((body, name), ""), links) if not is_name(body) and is_name(name):
            return body, Chain(name, links)
    return (statement,)


def lines_of(formula: Node) -> list[Node]:
    """Its statements, without the words and trailing quantifiers between them."""
    return [
        each
        for statement in statements(formula)
        for each in _parted(statement)
        if not isinstance(each, Text) and not (isinstance(each, Quantifier) and each.body is None)
    ]


def _only_counts(line: Node, earlier: list[Node]) -> bool:
    """Whether it is the `i = 1, …, n` that says that the lines before it hold for every entry."""
    match line:
        case Chain(letter, (Link("=", Listing((Number("1"), *_), "")),)):
            pieces = (piece for other in earlier for body in sides(other)[1] for piece in walk(body))
            return any(name_of(letter) in mentioned(index) for each in pieces for index in indexing(each)[1])
    return False


def _is_stray(line: Node) -> bool:
    """Whether it is arithmetic that states nothing, and so may be the rest of the line before."""
    if isinstance(line, BigOp):
        return line.op in ("sum", "prod")
    if isinstance(line, Product):
        return not is_word(line.factors[0])
    return isinstance(line, Frac | Call | Integral | Expectation) or joins(line, "+", "-", "/", r"\cdot")


def main_lines(formula: Node) -> list[Node]:
    """Its lines, without asides such as `x > 0` beside a definition."""
    if any(isinstance(each, Text) and each.text.strip().lower() in SUCH_THAT for each in statements(formula)):
        raise Uncomputable("it has a constraint, and meeting one takes more than arithmetic")
    lines = [line for line in lines_of(formula) if not isinstance(line, Blank)]
    lines = [line for at, line in enumerate(lines) if not _only_counts(line, lines[:at])]
    defines = any(sides(line)[0] for line in lines[:1])
    beside = [Blank(), *statements(formula)]
    if defines and any(_is_stray(line) and not isinstance(last, Text) for last, line in pairwise(beside)):
        raise Uncomputable("a piece of it stands apart, with no sign to say how it joins the rest")
    return [line for line in lines if sides(line)[0] or not (defines or isinstance(line, Chain))] or lines


def stem(target: Node) -> str:
    return name_of(target.function if isinstance(target, Call) else indexing(target)[0])


def uses(line: Node, target: Node | None) -> bool:
    """Whether a line's right-hand side needs what another line defines. `h_{t-1}` does not need `h_t`."""
    if target is None or not is_name(target):
        return False
    if not any(name_of(root(target) or target) in mentioned(body) for body in sides(line)[1]):
        return False
    is_family = isinstance(target, Call) or any(map(is_letter, indexing(target)[1]))

    def needs(node: Node) -> bool:
        if name_of(node) == name_of(target):
            return True
        if is_name(node) and stem(node) == stem(target):
            indices = indexing(node)[1]
            if _starts(target, node):
                return True
            return is_family and not any(is_shifted(index) or is_word(index) for index in indices)
        if isinstance(node, Sub | Sup) and is_name(node):
            return name_of(target) in mentioned(node) or needs(node.base)
        return any(map(needs, children(node)))

    return any(map(needs, sides(line)[1]))


def _starts(target: Node, node: Node) -> bool:
    """Whether the first is the `m_0` to which `m_{t-1}` leads back."""
    return any(isinstance(each, Number) for each in indexing(target)[1]) and any(
        map(is_shifted, indexing(node)[1])
    )


def line_value(env: Environment, line: Node) -> Value:
    """What its right-hand sides are worth. Those that can be worked out must agree."""
    target, bodies = sides(line)
    found: list[Value] = []
    failure: NoValue | None = None
    for body in bodies:
        try:
            try:
                found.append(env.evaluate(body))
            except Free:
                found.append(spread(env, body, indexing(target)[1] if target else ()))
        except OutOfRange:
            raise  # If the arrays count from 0, the other sides change too.
        except NoValue as error:
            failure = failure or error
        except RecursionError:
            failure = TooBig("its definitions are nested too deeply")
    if failure and not found:
        raise failure
    if not all(equal(found[0], other) for other in found[1:]):
        raise Uncomputable("its sides do not all come to the same value")
    if target and not isinstance(found[0], tuple) and _follows_an_array(env, target, bodies[0]):
        raise Uncomputable("it turns an array into one number, so a product in it may go entry by entry")
    return found[0]


def _follows_an_array(env: Environment, target: Node, body: Node) -> bool:
    """Whether it gives `c_t` from a `c_{t-1}` that is an array, by way of a dot."""
    pieces = list(walk(body))
    earlier = (p for p in pieces if isinstance(p, Sub) and isinstance(target, Sub) and p.base == target.base)
    dotted = any(isinstance(piece, Binary) and piece.op == r"\cdot" for piece in pieces)
    return dotted and any(isinstance(env.known(name_of(piece)), tuple) for piece in earlier)


def learn_ahead(env: Environment, lines: list[Node]) -> None:
    """Take in the definitions that earlier lines rely on, such as those after a "where"."""
    ahead: list[Node] = []
    for place, line in reversed(list(enumerate(lines))):
        target = sides(line)[0]
        is_open = target is not None and not is_update(line) and env.known(name_of(target)) is None
        if is_open and any(uses(other, target) for other in (*lines[:place], *ahead)):
            env.learn(line)
            ahead.append(line)


def advance(env: Environment, line: Node) -> None:
    """Let later lines use what this one defines. What follows its first right-hand side is only a remark."""
    env.learn(
        Chain(line.first, line.links[:1]) if isinstance(line, Chain) and len(sides(line)[1]) > 1 else line
    )


def value_of(reading: Reading, values: Mapping[str, Any]) -> Value:
    """The right-hand side. Of several statements, it is the one that the others lead up to."""
    lines = main_lines(reading.tree)
    target = sides(reading.tree)[0]  # What a lone statement calls its result has no bearing on it.
    pieces = (
        [reading.tree] if target is None else [each for each in children(reading.tree) if each is not target]
    )
    if any(_is_unread(node) for piece in pieces for node in walk(piece)):
        raise Uncomputable("part of the formula could not be read")
    env = Environment(values, reading)
    try:
        return _value(env, lines)
    except OutOfRange:
        return _value(prepared(env, lines), lines)


def _is_unread(node: Node) -> bool:
    """Also the `>` that closes `<u, v>`, and an equation's number, set well apart but taken as a factor."""
    match node:
        case Link(">", Blank()):
            return True
        case Product((*_, before, Group(Number()) as number)):
            return number.span.start - before.span.end >= len(r"\quad")
    return isinstance(node, Unknown)


def every_value(env: Environment, lines: list[Node]) -> Array:
    """What each line comes to, in turn."""
    env, values = env.copy(), []
    learn_ahead(env, lines)
    for line in lines:
        values.append(line_value(env, line))
        if line is not lines[-1]:
            advance(env, line)
    return tuple(values)


def prepared(
    env: Environment, lines: list[Node], work: Callable[[Environment, list[Node]], Value] | None = None
) -> Environment:
    """A copy in which arrays count from 0, if that is how these lines read them."""
    twin = (
        env.copy() if env.has_origins else counted(env, lines, lambda trial: (work or _value)(trial, lines))
    )
    twin.has_origins = True
    return twin


def bound_in(lines: list[Node]) -> Node | None:
    """The right-hand side of a lone inequality, which is what there is to work out."""
    match lines:
        case [Chain(_, (Link(op, bound),))] if op in _BOUNDING and mentioned(bound):
            return bound
    return None


def _value(env: Environment, lines: list[Node]) -> Value:
    if bound := bound_in(lines):
        return line_value(env, bound)
    ends = _conclusions(lines)
    if len(ends) > 1:
        # Of statements that stand apart, the one meant is the one that all the values were given for.
        ready = [end for end in ends if _has_values(env, lines, end)]
        theirs = [line for line in lines if line in ready or line not in ends]
        if set(env.names) <= {name for line in theirs for name in mentioned(sides(line)[1][0])}:
            ends = ready
    if len(ends) != 1:
        raise Uncomputable("it is not one statement, nor several that lead up to one")
    return _value_at(env, lines, ends[0])


def _has_values(env: Environment, lines: list[Node], end: Node) -> bool:
    try:
        _value_at(env, lines, end)
    except NoValue as error:
        return not isinstance(error, Free)
    return True


def _value_at(env: Environment, lines: list[Node], last: Node) -> Value:
    env, given = env.copy(), set(env.names)
    learn_ahead(env, lines)
    for line in takewhile(lambda line: line is not last, lines):
        if (target := sides(line)[0]) and (name_of(target) not in given or is_update(line)):
            advance(env, line)
    try:
        return line_value(env, last)
    except Free:
        starts = [start for line in lines if (start := sides(line)[0])]
        has_start = any(_starts(start, piece) for start in starts for piece in walk(last))
        if not (has_start or (isinstance(sides(last)[0], Call) and is_update(last))):
            raise
    advance(env, last)  # It is a recurrence, which has to be run from its start.
    return line_value(env, last)


def _conclusions(lines: list[Node]) -> list[Node]:
    """The lines that no other line needs."""
    ends = [
        line
        for place, line in enumerate(lines)
        if not any(
            uses(other, sides(line)[0])
            for other in (lines[place + 1 :] if is_update(line) else lines)
            if other is not line
        )
    ]
    return [line for line in ends if mentioned(sides(line)[1][0])] or ends


def is_update(line: Node) -> bool:
    return isinstance(line, Chain) and (line.links[0].op == r"\leftarrow" or uses(line, line.first))
