"""A calculation set out step by step, with numbers in place and each sum opened term by term."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from chambers.formula import printer, tree
from chambers.formula.evaluation import Environment, Free, NoValue, Value, show, show_latex
from chambers.formula.evaluation.binding import binding_of, loose_indices
from chambers.formula.evaluation.chance import worlds_for
from chambers.formula.evaluation.display import is_shown_in_full
from chambers.formula.evaluation.kinds import Scalar, shape
from chambers.formula.evaluation.lookup import is_tagged
from chambers.formula.evaluation.loops import chosen_case, turns
from chambers.formula.evaluation.names import is_name, is_transpose_sign, is_transposed, mentioned, name_of
from chambers.formula.evaluation.ranges import extent
from chambers.formula.evaluation.result import advance, learn_ahead, line_value, main_lines, prepared, sides
from chambers.formula.plain import plain_text
from chambers.formula.tree import BigOp, Binary, Call, Group, Node, Number, Product, Sup, Symbol, unwrap

if TYPE_CHECKING:
    from chambers.formula.meanings import Reading

MOST_TERMS = 12
_LONGEST_HEAD = 70
_BINDERS = (BigOp, tree.Expectation)
_CALCULUS = (tree.Derivative, tree.Gradient)
_SEALED = (*_BINDERS, *_CALCULUS, tree.SetBuilder, tree.Quantifier, tree.Cases, tree.Sub)
_JOINS = {"sum": (" + ", "Add the terms"), "prod": (r" \times ", "Multiply the factors")}
_TITLES: dict[type[Node], str] = {
    tree.Frac: "Divide",
    tree.Root: "Take the root",
    Product: "Multiply",
    Sup: "Raise to the power",
    tree.Gradient: "Take the gradient",
    tree.Derivative: "Take the derivative",
    tree.Cases: "Pick the case that applies",
    tree.SetBuilder: "Keep what passes the test",
}
_SIGNS = {"+": "Add", "-": "Subtract", "/": "Divide", r"\cdot": "Multiply", r"\times": "Multiply"}


class Step(NamedTuple):
    node: Node  # the part of the formula that it works out
    title: str
    pieces: tuple[str, ...]  # LaTeX for each link of the working, such as "x_1^2", "= 2^2" and "= 4"

    @property
    def latex(self) -> str:
        return " ".join(self.pieces)


@dataclass
class _Working:
    """The steps of one scope, and the parts that earlier steps have already turned into numbers."""

    env: Environment
    done: set[int] = field(default_factory=set)
    rounded: bool = False

    def number(self, value: Value, *, bare: bool = False) -> Node:
        self.rounded |= not is_shown_in_full(value)
        text = show_latex(value)
        awkward = isinstance(value, Scalar) and (value < 0 or r"\times" in text) and not bare
        return Symbol(rf"{{\left({text}\right)}}" if awkward else f"{{{text}}}")

    def in_place(self, node: Node, *, bare: bool = True) -> Node:
        """The formula with a number for each letter and for each part already worked out."""
        inner = unwrap(node)
        if isinstance(inner, Number):
            return inner
        if id(inner) in self.done or _is_plain(self.env, inner) or isinstance(inner, _SEALED):
            value = self.env.attempt(inner)
            return node if value is None or callable(value) else self.number(value, bare=bare)
        if isinstance(node, Call):
            arguments = tuple(self.in_place(each, bare=bool(node.brackets)) for each in node.args)
            return Call(node.function, arguments, node.separators, node.brackets)
        if isinstance(node, Product):
            factors = [self.in_place(each, bare=False) for each in node.factors]
            if all(len(shape(self.env.attempt(each) or ())) > 1 for each in node.factors):
                return Product(tuple(factors))
            return reduce(lambda a, b: Binary(r"\times", a, b), factors)
        if isinstance(node, Sup):
            base = node.base if node.base == Symbol("e") else self.in_place(node.base, bare=False)
            base = (
                Group(base)
                if isinstance(base, Symbol) and base.name.startswith((r"{\frac", "{10^"))
                else base
            )
            turned = is_transpose_sign(node.script) and self.env.known("T") is None
            if turned and isinstance(self.env.attempt(node.base), Scalar):
                return self.in_place(node.base, bare=bare)
            return Sup(base, node.script if turned else self.in_place(node.script))
        if isinstance(node, Binary):
            return Binary(node.op, self.in_place(node.left), self.in_place(node.right, bare=False))
        return tree.map_children(
            node, lambda child: self.in_place(child, bare=not isinstance(node, tree.Unary))
        )

    def step(self, node: Node, title: str, head: str = "", middle: str = "") -> Step:
        self.rounded = self.rounded and bool(middle)
        value, written = self.env.value(node), printer.latex(unwrap(node))
        middle = middle or (
            written if isinstance(unwrap(node), _CALCULUS) else printer.latex(self.in_place(unwrap(node)))
        )
        # A long part is not written out again, as it is lit in the formula.
        head = head or (written if len(written) <= _LONGEST_HEAD else middle)
        result, pieces = show_latex(value), [head]
        if isinstance(value, bool):
            return Step(
                node, "Compare" if title == "Work it out" else title, (middle, rf"\text{{ is }}{result}")
            )
        if middle not in (head, result, f"{{{result}}}"):
            pieces.append(f"{_sign(exact=not self.rounded)} {middle}")
        pieces.append(f"{_sign(exact=is_shown_in_full(value) and not self.rounded)} {result}")
        self.done.add(id(unwrap(node)))
        return Step(node, title, tuple(pieces))

    def inside(self, node: Node, skipping: frozenset[str] = frozenset()) -> Iterator[Step]:
        """The steps for the parts of a node that deserve their own, innermost first."""
        if isinstance(node, _SEALED) or _is_plain(self.env, node):
            return
        for child in node.args if isinstance(node, Call) else tree.children(node):
            if mentioned(child) & skipping and not isinstance(child, _BINDERS):
                yield from self.inside(child, skipping)
            elif _deserves_a_step(self.env, child):
                yield from self.steps(child)
            else:
                yield from self.inside(child)

    def steps(self, node: Node, head: str = "", title: str = "") -> Iterator[Step]:
        inner = unwrap(node)
        if isinstance(inner, _BINDERS) and not _is_plain(self.env, inner):
            yield from self.opened(inner, head)
        elif isinstance(inner, tree.Cases):
            middle = printer.latex(self.in_place(chosen_case(self.env, inner).value))
            yield self.step(inner, _title(inner), head, middle)
        else:
            yield from self.inside(inner)
            yield self.step(inner, title or _title(inner), head)

    def opened(self, node: BigOp | tree.Expectation, head: str) -> Iterator[Step]:
        body, terms = _terms(self.env, node)
        for count, (scope, _) in enumerate(terms[:MOST_TERMS], 1):
            where = ", ".join(
                f"{plain_text(name.removeprefix('cal:'))} = {show(value)}"
                for name, value in scope.bound.items()
                if name not in self.env.bound
            )
            yield from _term(scope, body, f"Term {count} of {len(terms)}: {where}", where * (count == 1))
        self.rounded = False
        shown = [
            printer.latex(self.number(scope.value(body), bare=not place and chance is None))
            if chance is None
            else printer.latex(Binary(r"\times", self.number(chance), self.number(scope.value(body))))
            for place, (scope, chance) in enumerate(terms[:MOST_TERMS])
        ] + [r"\cdots"] * (len(terms) > MOST_TERMS)
        op = node.op if isinstance(node, BigOp) else "sum"
        join, title = _JOINS.get(op, ("", "Compare the terms"))
        title = title if isinstance(node, BigOp) else "Weigh each term by its chance"
        yield self.step(
            node, title if terms else "There are no terms", head, join.join(shown) if join else ""
        )


def _term(scope: Environment, body: Node, title: str, in_detail: str) -> Iterator[Step]:
    """One term in one step, unless it has many parts and is the one to show `in_detail`."""
    working = _Working(scope)
    written = printer.latex(working.in_place(unwrap(body)))
    sign, parts = _sign(exact=not working.rounded), list(working.inside(unwrap(body)))
    step = working.step(body, title)
    if in_detail and len(parts) > 1:
        yield from (
            parts[0]._replace(title=f"With {in_detail}: {parts[0].title[0].lower()}{parts[0].title[1:]}"),
            *parts[1:],
        )
    elif len(parts) == 1 and step.pieces[0] == printer.latex(unwrap(body)):
        step = step._replace(pieces=(step.pieces[0], f"{sign} {written}", *step.pieces[1:]))
    yield step


def _sign(*, exact: bool) -> str:
    return "=" if exact else r"\approx"


def _terms(
    env: Environment, node: BigOp | tree.Expectation
) -> tuple[Node, list[tuple[Environment, Value | None]]]:
    """Its body, and a scope for each term with its weight. A sum of sums is opened all the way."""
    if isinstance(node, tree.Expectation):
        return node.body, list(worlds_for(env, node))
    if not binding_of(node, env.known).indices:
        return node.body, []
    scopes, body = list(turns(env, node)), node.body
    while isinstance(body, BigOp) and body.op == node.op and node.op in _JOINS:
        scopes, body = [inner for scope in scopes for inner in turns(scope, body)], body.body
    return body, [(scope, None) for scope in scopes]


def _is_plain(env: Environment, node: Node) -> bool:
    """Whether it is looked up, and not worked out."""
    if name_of(node) in env.listed:
        return True
    if isinstance(node, Sup) and not isinstance(node.script, Group):
        return env.known(name_of(node)) is not None or is_tagged(env, node)
    return is_name(node) and not (isinstance(node, Call) and _is_worked_out(env, node))


def _is_worked_out(env: Environment, call: Call) -> bool:
    """A call is, unless an earlier line defined it with an argument that has no value, such as `{W_i}`."""
    return all(map(is_name, call.args)) or all(rule.target != call for rule in env.rules)


def _deserves_a_step(env: Environment, node: Node) -> bool:
    inner = unwrap(node)
    if (
        _is_plain(env, inner)
        or not mentioned(inner)
        or isinstance(inner, tree.Listing | tree.Chain | tree.Link)
    ):
        return False
    try:
        value = env.value(inner)
    except NoValue:
        return False
    if is_transposed(inner):
        return len(shape(value)) > 1
    simple = all(_is_plain(env, each) or isinstance(each, Number) for each in tree.children(inner))
    if isinstance(inner, tree.Frac | Product | Binary | tree.Unary) and simple:
        return isinstance(value, tuple)
    return not callable(value) and (inner is not node or not isinstance(inner, Binary | tree.Unary))


def _title(node: Node) -> str:
    if isinstance(node, Call):
        return f"Apply {plain_text(printer.latex(node.function))}"
    if isinstance(node, tree.Unary) and node.op == "-":
        return "Change the sign"
    if is_transposed(node):
        return "Transpose"
    return (
        _SIGNS.get(node.op, "Work it out")
        if isinstance(node, Binary)
        else _TITLES.get(type(node), "Work it out")
    )


def _line(env: Environment, line: Node) -> Iterator[Step]:
    value, (target, bodies) = line_value(env, line), sides(line)
    head = printer.latex(target) if target and is_name(target) else ""
    for body in bodies:
        try:
            env.evaluate(body)
        except Free:
            letters = loose_indices(body, env.known)
            if letters and (axis := extent(env, letters[0], body)):
                yield from _entry_by_entry(env, body, letters, list(axis), head, value)
                return
        except NoValue:
            continue
        else:
            *first, last = _Working(env).steps(body, head)
            yield from (*first, last._replace(node=line))
            return


def _entry_by_entry(
    env: Environment, body: Node, letters: list[Node], axis: list[Value], head: str, whole: Value
) -> Iterator[Step]:
    shared, name = _Working(env), name_of(letters[0])
    yield from shared.inside(body, frozenset(map(name_of, letters)))
    if len(letters) > 1 or len(axis) > MOST_TERMS:
        result = f"{_sign(exact=is_shown_in_full(whole))} {show_latex(whole)}"
        yield Step(body, "Work out every entry", (head or printer.latex(body), result))
        return
    for count, place in enumerate(axis, 1):
        working = _Working(env.bind({name: place}), set(shared.done))
        title = f"Entry {count} of {len(axis)}: {plain_text(name)} = {show(place)}"
        yield working.step(body, title, head)


def steps_of(
    reading: Reading, values: Mapping[str, Any] | Environment, lines: list[Node] | None = None
) -> list[Step]:
    """For these lines, or else for all of them. Raises `NoValue` if any has no value."""
    lines = lines or main_lines(reading.tree)
    env = prepared(values if isinstance(values, Environment) else Environment(values, reading), lines)
    learn_ahead(env, lines)
    steps: list[Step] = []
    for line in lines:
        steps += _line(env, line)
        if line is not lines[-1]:
            advance(env, line)
    return steps
