"""Python for whatever binds an index: sums, maxima, expectations, quantifiers and calculus."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from chambers.formula import tree
from chambers.formula.evaluation import Distribution
from chambers.formula.evaluation.binding import Binding, Index, binding_of, bounds, clauses
from chambers.formula.evaluation.distributions import CHANCE_LETTERS
from chambers.formula.evaluation.ellipses import Hole, template_of
from chambers.formula.evaluation.names import (
    COUNTING_LETTERS,
    input_named,
    is_name,
    mentioned,
    name_of,
    root_name,
    stands_bare,
    term_of,
)
from chambers.formula.evaluation.tables import lookups_in
from chambers.formula.python.naming import identifier
from chambers.formula.python.writer import Unwritable, Writer, fill, shifted, writes
from chambers.formula.tree import BigOp, Call, Chain, Dots, Listing, Node, Number, Symbol, unwrap

FOLDS = {
    "sum": "sum(_0)",
    "prod": "math.prod(_0)",
    "bigcup": "set().union(*_0)",
    "bigcap": "set.intersection(*_0)",
    "bigwedge": "all(_0)",
    "bigvee": "any(_0)",
    **dict.fromkeys(("max", "sup"), "max(_0)"),
    **dict.fromkeys(("min", "inf"), "min(_0)"),
}
QUANTIFIERS = {"forall": "all(_0)", "exists": "any(_0)", "nexists": "not any(_0)", "exists!": "sum(_0) == 1"}


def condition(write: Writer, node: Node) -> ast.expr:
    parts = [write(clause) for clause in clauses(node)]
    return parts[0] if len(parts) == 1 else ast.BoolOp(ast.And(), parts)


def _axis(write: Writer, letter: Node, nodes: Sequence[Node]) -> tuple[int, ast.expr] | None:
    """The first and last places of an array that a letter runs along."""
    for piece in (piece for node in nodes for piece in tree.walk(node)):
        for base, indices in (write.array_in(*each) for each in lookups_in(write.env, piece)):
            if letter in indices and name_of(base) in write.families:
                inputs, body = write.families[name_of(base)]
                return _axis(write, inputs[indices.index(letter)], [body])
            is_table = name_of(base) in write.indexed | write.local or write.is_array(base)
            is_table &= not (
                isinstance(piece, Call) and name_of(base) in write.local and not write.rank(base)
            )
            if letter in indices and is_name(base) and is_table:
                first = write.first_place(base)
                is_called = isinstance(base, Call) and write.known(name_of(base)) is None
                array = write(base) if is_called else write.variable(base)
                length = fill(f"len(_0{'[0]' * indices.index(letter)})", array)
                return first, shifted(length, first - 1)
    return None


def _whole(write: Writer, end: Node) -> ast.expr:
    """Python's division gives a float, which `range` refuses."""
    divides = any(
        isinstance(p, tree.Frac) or (isinstance(p, tree.Binary) and p.op == "/") for p in tree.walk(end)
    )
    return write.form("int(_0)", end) if divides and not isinstance(end, tree.Fence) else write(end)


def _range(
    write: Writer, index: Index, conditions: list[Node], body: Node, later: set[str]
) -> ast.expr | None:
    """The values of a counting index. An inequality that the range itself says is taken off the list."""
    low, high = (_whole(write, end) if end else None for end in (index.start, index.stop))
    for each in list(conditions):
        limits = [found for found in bounds(index.target, [each]) if not mentioned(found[1]) & later]
        used = 0
        for side, limit, strict in limits:
            if side < 0 and low is None:
                low, used = shifted(write(limit), strict), used + 1
            elif side > 0 and high is None:
                high, used = shifted(write(limit), -strict), used + 1
        if isinstance(each, Chain) and used == len(each.links) and not mentioned(each) & later:
            conditions.remove(each)
    if high is None:
        if (axis := _axis(write, index.target, [body, *conditions])) is None:
            return None
        low, high = low or ast.Constant(axis[0]), axis[1]
    if index.stop and tree.Symbol(r"\infty") == index.stop:
        raise Unwritable
    if isinstance(low, ast.Constant) and low.value == 0:
        return fill("range(_0)", shifted(high, 1))
    return fill("range(_0, _1)", low or ast.Constant(1), shifted(high, 1))


def _listed(write: Writer, values: Listing) -> ast.expr:
    """A loop needs no array made of `1, …, n`."""
    is_run = any(isinstance(item, Dots) for item in values.items)
    return write.tied(dotted(write, values.items), values) if is_run else write(values)


def _source(write: Writer, index: Index, source: Node) -> ast.expr:
    if index.op == r"\sim" and (not is_name(source) or root_name(source) not in ("D", "B", "S")):
        drawn = source if is_name(source) else index.target
        return write.tied(write.variable(source, f"{identifier(drawn)}_samples"), source)
    if index.op not in (r"\in", r"\sim"):
        raise Unwritable
    if isinstance(source, Listing):
        return _listed(write, source)
    is_count = isinstance(write.seen.get(id(source)), Fraction)
    return write.form("range(1, _0 + 1)" if is_count else "_0", source)


def _is_left_out(write: Writer, source: Node, body: Node) -> bool:
    """Whether the loop was worked out with no value for its set, and so along a whole axis."""
    return is_name(source) and id(body) in write.seen and id(source) not in write.seen


def _target(write: Writer, target: Node) -> ast.expr:
    return (
        ast.Tuple([_target(write, each) for each in target.items])
        if isinstance(target, Listing)
        else write(target)
    )


def over(
    write: Writer, binding: Binding, body: Node, term: Callable[[], ast.expr] | None = None
) -> ast.GeneratorExp:
    """A comprehension with one `for` an index."""
    if not binding.indices:
        raise Unwritable
    conditions, generators = list(binding.conditions), []
    with write.binding(()):
        for place, index in enumerate(binding.indices):
            later = {name_of(name) for each in binding.indices[place + 1 :] for name in each.names}
            values = (
                _listed(write, index.start)
                if isinstance(index.start, Listing)
                else _source(write, index, index.source)
                if index.source and not _is_left_out(write, index.source, body)
                else _range(write, index, conditions, body, later)
            )
            if values is None and index.source:
                values = _source(write, index, index.source)
            values = values or write.variable(index.target, f"{identifier(index.target)}_values")
            write.bound = write.bound | set(map(name_of, index.names))
            generators.append(ast.comprehension(_target(write, index.target), values, [], 0))
        tests = [write(each) for each in conditions]
        generators[-1].ifs = [ast.BoolOp(ast.And(), tests)] if len(tests) > 1 else tests
        return ast.GeneratorExp(term() if term else write(body), generators)


@writes(BigOp)
def _big_operator(write: Writer, node: BigOp) -> ast.expr:
    node = replace(node, body=term_of(node))
    binding = binding_of(node, write.known)
    is_idle = any(not mentioned(index.target) & mentioned(node.body) for index in binding.indices)
    if is_idle and binding.conditions and node.op not in ("sum", "prod"):
        raise Unwritable  # In `‖ε‖ ≤ ρ`, the letter that stands alone is not the one that varies.
    if node.op in FOLDS:
        if node.op == "prod" and write.rank(node.body) > 1:
            raise Unwritable
        terms = over(write, binding, node.body) if binding.indices or node.below else write(node.body)
        if FOLDS[node.op] in ("max(_0)", "min(_0)") and isinstance(write.seen.get(id(node.body)), tuple):
            return fill(f"np.{FOLDS[node.op][:3]}(list(_0), axis=0)", terms)
        return fill(FOLDS[node.op], terms)
    if node.op not in ("argmax", "argmin") or not binding.indices:
        raise Unwritable
    names = [name for index in binding.indices for name in index.names]
    places = over(
        write,
        binding,
        node.body,
        lambda: _target(write, names[0] if len(names) == 1 else Listing(tuple(names))),
    )
    (loop, *others), score = places.generators, write.function_of(names, node.body)
    score = score if len(names) == 1 else fill("lambda inputs: _0(*inputs)", score)
    return fill(f"{node.op[3:]}(_0, key=_1)", places if others or loop.ifs else loop.iter, score)


@writes(tree.Expectation)
def _expectation(write: Writer, node: tree.Expectation) -> ast.expr:
    below, binding = node.below, binding_of(node, write.known)
    if isinstance(below, Call) and below.args:
        binding = Binding([Index(below.args[0], source=below, op=r"\sim")])
    if (
        below is None
        and write.is_array(unwrap(node.body))
        and id(node) in write.seen
        and not write.env.tables
    ):
        return write.form("np.mean(_0)", node.body)
    under_a_distribution = (
        below is not None and root_name(below) in CHANCE_LETTERS and not isinstance(below, Call)
    )
    if (
        below is None
        or under_a_distribution
        or not any(mentioned(node.body) & set(map(name_of, index.names)) for index in binding.indices)
    ):
        return fill("_0(_1)", write.variable(node.symbol, "expectation"), write(node.body))
    if len(binding.indices) > 1 and not any(index.source or index.stop for index in binding.indices):
        together = Listing(tuple(index.target for index in binding.indices), "()")
        binding = Binding([Index(together, source=Symbol("samples"), op=r"\in")], binding.conditions)
    index, source = binding.indices[0], binding.indices[0].source
    source = source.function if isinstance(source, Call) else source
    chances = write.env.known(name_of(source)) if source and root_name(source) in CHANCE_LETTERS else None
    if source and isinstance(chances, tuple | Distribution) and len(binding.indices) == 1:
        pairs = write.form("enumerate(_0, 1)" if isinstance(chances, tuple) else "_0.items()", source)
        with write.binding(index.names):
            loop = ast.comprehension(
                ast.Tuple([_target(write, index.target), ast.Name("chance")]), pairs, [], 0
            )
            return fill("sum(_0)", ast.GeneratorExp(write.form("chance * _0", node.body), [loop]))
    terms = over(write, binding, node.body)
    if write.rank(node.body):
        return fill("np.mean(_0, axis=0)", ast.ListComp(terms.elt, terms.generators))
    return fill("mean(_0)", terms)


@writes(tree.Quantifier)
def _quantifier(write: Writer, node: tree.Quantifier) -> ast.expr:
    if node.body is None:
        raise Unwritable
    return fill(QUANTIFIERS[node.kind], over(write, binding_of(node, write.known), node.body))


@writes(tree.SetBuilder)
def _set_builder(write: Writer, node: tree.SetBuilder) -> ast.expr:
    element = node.element.first if isinstance(node.element, Chain) else node.element
    terms = over(write, binding_of(node, write.known), element)
    return ast.SetComp(terms.elt, terms.generators)


def family(write: Writer, node: Node, base: Node) -> ast.expr:
    r"""`\{x_i\}_{i=1}^N`."""
    body = unwrap(base)
    if isinstance(body, Listing):
        body = body.items[0] if len(body.items) == 1 else replace(body, brackets="()")
    terms = over(write, binding_of(node, write.known), body)
    return ast.ListComp(terms.elt, terms.generators)


def dotted(write: Writer, items: Sequence[Node]) -> ast.expr:
    """The items of `a_1, a_2, …, a_n`, if one number in them moves by one each time."""
    gap = [isinstance(item, Dots) for item in items].index(True)
    if gap == 0 or gap != len(items) - 2:
        raise Unwritable
    holes: list[Hole] = []
    build = template_of(items[0], items[-1], holes)
    if len({hole[:2] for hole in holes}) != 1:
        raise Unwritable
    first, last, scripted = holes[0]
    falls = not mentioned(last) and not (
        isinstance(first, Number) and isinstance(last, Number) and first.value < last.value
    )
    for step, item in enumerate(items[1:gap], 1):
        seen: list[Hole] = []
        template_of(items[0], item, seen)
        ends = {ast.dump(write(hole[1])) for hole in seen}
        if ends != {ast.dump(shifted(write(first), -step if falls else step))}:
            raise Unwritable
    if not scripted and (
        not isinstance(first, Number) or any(isinstance(p, tree.Sup) for p in tree.walk(last))
    ):
        raise Unwritable
    counter = next(
        Symbol(name) for name in ("k", "j", "i", "place") if not any(name in mentioned(i) for i in items)
    )
    values = fill(
        "range(_0, _1, -1)" if falls else "range(_0, _1)",
        write(first),
        shifted(_whole(write, last), -1 if falls else 1),
    )
    if (term := build([counter] * len(holes))) == counter:
        return values
    with write.binding([counter]):
        return ast.GeneratorExp(write(term), [ast.comprehension(write(counter), values, [], 0)])


def _smooth_function(write: Writer, variable: Node, body: Node) -> ast.expr:
    outer, write.smooth = write.smooth, write.smooth | {name_of(variable)}
    try:
        return write.function_of([variable], body)
    finally:
        write.smooth = outer


@writes(tree.Derivative, tree.Gradient)
def _slope(write: Writer, node: tree.Derivative | tree.Gradient) -> ast.expr:
    body = unwrap(node.body)
    variables = (node.variable,) * node.order if isinstance(node, tree.Gradient) else node.variables
    variable = variables[0]
    if len(variables) == 1 and isinstance(body, Call) and len(body.args) == 1:
        point = body.args[0]
        if is_name(body.function) and (variable is None or input_named(variable, body) == 0):
            return fill(
                "grad(_0, _1)", write.tied(write.variable(body.function), body.function), write(point)
            )
    is_array = variable is not None and name_of(variable) in write.indexed & mentioned(body)
    if len(variables) == 1 and variable and (is_array or stands_bare(variable, body)):
        return fill("grad(_0, _1)", _smooth_function(write, variable, body), write(variable))
    if len(variables) > 1:
        raise Unwritable
    return _slope_as_given(write, node, body, variable)


def _slope_as_given(write: Writer, node: Node, body: Node, variable: Node | None) -> ast.expr:
    """A slope that the code cannot take becomes a parameter."""
    if not is_name(body):
        raise Unwritable
    is_gradient = isinstance(node, tree.Gradient)
    by = identifier(variable) if variable else ""
    wanted = (
        f"grad_{by}_{identifier(body)}".replace("__", "_") if is_gradient else f"d{identifier(body)}_d{by}"
    )
    code: ast.expr = write.variable(node, wanted)
    for counter in dict.fromkeys(each for each in tree.walk(node) if name_of(each) in write.bound):
        if (
            name_of(counter) in write.smooth
            or not isinstance(counter, Symbol)
            or counter.name not in COUNTING_LETTERS
        ):
            code = ast.Call(code, [write(counter)], [])
        else:
            code, write.shifts = ast.Subscript(code, shifted(write(counter), -1)), True
    return code


@writes(tree.Integral)
def _integral(write: Writer, node: tree.Integral) -> ast.expr:
    if (
        len(node.variables) != 1
        or (node.below is None) != (node.above is None)
        or isinstance(node.variables[0], Call)
    ):
        raise Unwritable
    ends = (
        [write(node.below), write(node.above)]
        if node.below and node.above
        else [fill("-math.inf"), fill("math.inf")]
    )
    return fill("quad(_0, _1, _2)[0]", _smooth_function(write, node.variables[0], node.body), *ends)
