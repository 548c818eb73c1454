"""A whole formula as one Python function."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from chambers.formula import tree
from chambers.formula.evaluation import Environment, NoValue, Value
from chambers.formula.evaluation.binding import Binding, Index, binding_of, indices_of
from chambers.formula.evaluation.kinds import FromZero
from chambers.formula.evaluation.names import (
    indexing,
    is_letter,
    is_name,
    is_parameter,
    key_of,
    mentioned,
    name_of,
    regrouped,
)
from chambers.formula.evaluation.result import (
    bound_in,
    is_update,
    main_lines,
    prepared,
    sides,
    states_a_number,
    stem,
    uses,
    value_of,
)
from chambers.formula.evaluation.tables import counters_in, lookups_in, open_indices
from chambers.formula.evaluation.trace import traced
from chambers.formula.impostors import applies_a_compound
from chambers.formula.python import layout, loops
from chambers.formula.python.naming import identifier
from chambers.formula.python.writer import HELPERS, IMPORTS, Unwritable, Writer, fill
from chambers.formula.tree import Call, Chain, Node

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

SHIFT_NOTE = "    # Maths counts from 1, Python from 0."
WIDTH = 64


class Segment(NamedTuple):
    start: int
    end: int
    node: Node


@dataclass(frozen=True)
class Program:
    source: str
    name: str
    parameters: dict[str, Node]
    segments: list[Segment]


def _in_order(lines: list[Node]) -> list[Node]:
    """Definitions that follow a "where" come before the line that needs them."""

    ordered: dict[int, Node] = {}

    def place(at: int, waiting: frozenset[int]) -> None:
        for other, line in enumerate(lines):
            is_update = isinstance(line, Chain) and line.links[0].op == r"\leftarrow"
            if other > at and other not in waiting and not is_update and uses(lines[at], sides(line)[0]):
                for earlier in range(other):
                    if (
                        earlier not in waiting
                        and earlier not in ordered
                        and uses(line, sides(lines[earlier])[0])
                    ):
                        place(earlier, waiting | {other, earlier})
                if other not in ordered:
                    place(other, waiting | {other})
        ordered.setdefault(at, lines[at])

    for at in range(len(lines)):
        place(at, frozenset({at}))
    return list(ordered.values())


def _survey(write: Writer, node: Node, bound: frozenset[str], from_zero: frozenset[str]) -> None:
    """Note which names a loop runs along, and which the formula itself counts from 0."""
    loops_here = [] if isinstance(node, tree.Integral) else binding_of(node, lambda _: None).indices
    bound |= {name_of(name) for index in loops_here for name in index.names if not is_parameter(name)}
    from_zero |= {name_of(index.target) for index in loops_here if index.start == tree.Number("0")}
    base, indices = indexing(node)
    if any(name_of(index) in bound for index in indices):
        write.indexed.add(name_of(base))
    if any(name_of(index) in from_zero for index in indices) and write.env.known(name_of(base)) is None:
        names = [base, *(other.base for other in regrouped(node) if isinstance(other, tree.Sub))]
        write.from_zero |= {name_of(each) for each in names if write.env.known(name_of(each)) is None}
    for child in tree.children(node):
        _survey(write, child, bound, from_zero)


def _is_reused(target: Node, others: list[Node]) -> bool:
    """Whether other lines need it at other indices or inputs than the ones it is written with."""
    letters = mentioned(target) - {stem(target)}
    pieces = [piece for other in others for piece in tree.walk(other)]
    looped = any(name_of(index) in letters for piece in pieces for index in indices_of(piece, lambda _: None))
    calls = [piece for piece in pieces if isinstance(piece, Call) and stem(piece) == stem(target)]
    if isinstance(target, Call) and any(call != target for call in calls):
        return True
    return looped or not any(name_of(target) in mentioned(other) for other in others)


def _lookups(write: Writer, node: Node) -> Iterator[tuple[Node, tuple[Node, ...]]]:
    """Each thing that is indexed and its indices, but not within a name that has a value as it stands."""
    if not write.is_named(node):
        yield from (write.array_in(*each) for each in lookups_in(write.env, node))
        for child in tree.children(node):
            yield from _lookups(write, child)


def _right_side(write: Writer, line: Node) -> tuple[Node | None, ast.expr]:
    """A line's code, and the name that it fills: all of y, if the line gives y_i for every i."""
    target, bodies = sides(line)
    body = next((each for each in bodies if id(each) in write.seen), None)
    if body is None and states_a_number(line):
        return None, write(line)
    body = body or next(
        (each for each in bodies if not (is_name(each) or applies_a_compound(each))), bodies[-1]
    )
    base, indices = indexing(target) if target else (None, ())
    arrays = list(_lookups(write, body))
    if write.env.names and id(body) in write.seen:
        # With values, the indices that the value was spread along are known.
        is_spread = target is None or id(target) not in write.seen or write.rank(target) > write.rank(body)
        indices = tuple(open_indices(body, write.known, indices)) * is_spread
    running = [
        Index(index)
        for index in indices
        if is_letter(index)
        and write.known(name_of(index)) is None
        and any(
            index in used and (name_of(array) in write.indexed or write.is_array(array))
            for array, used in arrays
        )
    ]
    if not running or (target and name_of(target) in write.env.names):
        return target, write(body)

    def rows(waiting: list[Index]) -> ast.expr:
        terms = loops.over(
            write, Binding(waiting[:1]), body, lambda: rows(waiting[1:]) if waiting[1:] else write(body)
        )
        return ast.ListComp(terms.elt, terms.generators)

    code = fill("np.array(_0)", rows(running))
    if base is None:
        return None, code
    write.indexed.add(name_of(base))
    return base, code


def _definition(name: str, inputs: list[str], body: list[ast.stmt]) -> ast.FunctionDef:
    function = ast.parse("def f(): pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    function.name, function.args.args, function.body = name, list(map(ast.arg, inputs)), body
    return function


def _is_family(write: Writer, target: Node, others: list[Node]) -> bool:
    """Whether other lines pick entries of it, and none needs it whole."""
    base, indices = indexing(target)
    pieces = [piece for other in others for body in sides(other)[1] for piece in tree.walk(body)]
    picked = sum(isinstance(piece, tree.Sub) and piece.base == base for piece in pieces)
    return bool(indices) and picked == pieces.count(base)


def _inner_function(write: Writer, target: Node, body: Node) -> ast.stmt:
    """A definition that later lines use at inputs or indices of their own."""
    function, inputs = (target.function, target.args) if isinstance(target, Call) else indexing(target)
    is_conditional = isinstance(target, Call) and "|" in target.separators
    if mentioned(function) & counters_in(write.reading.tree, lambda _: None) and isinstance(target, Call):
        raise Unwritable  # `F_k(w)` is a different function for each k.
    if is_conditional or name_of(function) in mentioned(body) or not all(map(is_letter, inputs)):
        raise Unwritable
    with write.binding(inputs):
        names, code = [write.variable(each).id for each in inputs], write(body)
    write.local.add(name_of(function))
    write.families |= {} if isinstance(target, Call) else {name_of(function): (inputs, body)}
    return _definition(write.variable(function).id, names, [ast.Return(code)])


def _statements(write: Writer, lines: list[Node]) -> list[ast.stmt]:
    body: list[ast.stmt] = []
    results: list[ast.expr] = []
    for line in lines:
        target = sides(line)[0]
        later = lines[[each is line for each in lines].index(True) + 1 :]
        needed = any(uses(other, target) for other in later)
        reused = needed and target is not None and _is_reused(target, later)
        if target and reused and (isinstance(target, Call) or _is_family(write, target, later)):
            body.append(_inner_function(write, target, sides(line)[1][0]))
            continue
        filled, code = _right_side(write, line)
        if reused and filled is target and filled and indexing(filled)[1]:
            raise Unwritable
        if len(lines) == 1 or filled is None or not is_name(filled):
            results.append(code)
            continue
        write.local.add(name_of(filled))
        name = write.variable(filled).id
        body.append(ast.Assign([write.tied(ast.Name(name), target or filled)], code, lineno=0))
        results += [ast.Name(name)] * (not needed)
    return [*body, ast.Return(results[0] if len(results) == 1 else ast.Tuple(results))]


def _preamble(function: ast.FunctionDef) -> list[str]:
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    helpers = [source for name, source in HELPERS.items() if name in used]
    imports = [line for name, line in IMPORTS.items() if name in used or f"{name}." in "".join(helpers)]
    return ["\n".join(imports)] * bool(imports) + helpers


def _is_aside(env: Environment, line: Node, lines: list[Node]) -> bool:
    """A later line that only states a fact, or says again what has been given."""
    target, (body, *_) = sides(line)
    if line is lines[0] or target is None or is_update(line):
        return False
    if is_name(target) and any(uses(other, target) for other in lines):
        return name_of(target) in env.names
    return not mentioned(body) and bool(mentioned(sides(lines[0])[1][0]))


def _program(
    reading: Reading, env: Environment, lines: list[Node], width: int, seen: dict[int, Value] | None = None
) -> Program:
    env = prepared(env, lines)
    if not (lines := _in_order([line for line in lines if not _is_aside(env, line, lines)])):
        raise Unwritable
    write = Writer(reading, env, traced(env, lines) if seen is None else seen)
    write.from_zero |= {name for name, value in env.names.items() if isinstance(value, FromZero)}
    _survey(write, reading.tree, frozenset(), frozenset({"0"}))
    body = _statements(write, lines)
    target = sides(lines[-1])[0]
    name = identifier(target) if target and is_name(target) else "formula"
    if len(lines) > 1 or name in write.parameters or name in HELPERS:
        name = f"compute_{name}".rstrip("_") if len(lines) == 1 else "compute"
    declared = [identifier(each) for each in target.args] if isinstance(target, Call) else []
    inputs = sorted(
        write.parameters, key=lambda each: declared.index(each) if each in declared else len(declared)
    )
    function = _definition(name, inputs, body)
    header, *rest = layout.unparsed(function).split("\n")
    text = [
        piece
        for line in (header, *[SHIFT_NOTE] * write.shifts, *rest)
        for piece in layout.wrapped(line, width)
    ]
    source = "\n\n".join([*_preamble(function), "\n".join(text)])
    places = layout.places(function, source)
    segments = [Segment(*places[id(code)], node) for code, node in write.origins if id(code) in places]
    return Program(source, name, {each: write.parameters[each] for each in inputs}, segments)


def program_of(
    reading: Reading,
    values: Mapping[str, Any] | Environment | None = None,
    width: int = WIDTH,
    seen: dict[int, Value] | None = None,
) -> Program | None:
    """None if some part has no faithful Python. Values settle what is a matrix and what an index.

    `seen` is the value of each node, by its id, where that comes from other values than these.
    """
    try:
        lines = main_lines(reading.tree)
        if isinstance(values, Environment):
            return _program(reading, values, lines, width, seen)
        bound = bound_in(lines) if values else None  # so that the code gives what `value_of` does
        return _program(reading, Environment(values, reading), [bound] if bound else lines, width)
    except (Unwritable, NoValue, RecursionError, SyntaxError):
        return None


def python_of(reading: Reading, values: Mapping[str, Any] | None = None) -> str | None:
    """Where the values give a result, code that asks for anything more has misread the formula."""
    if (program := program_of(reading, values)) is None:
        return None
    if values and any(key_of(node) not in values for node in program.parameters.values()):
        with suppress(NoValue):
            value_of(reading, values)
            return None
    return program.source
