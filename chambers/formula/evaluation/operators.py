"""Values of numbers, letters, signs and fractions."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial, reduce

from chambers.formula import tree
from chambers.formula.evaluation import arrays, scalars, series, sets
from chambers.formula.evaluation.ambiguity import (
    MULTIPLYING,
    check_dot_product,
    goes_by_entry,
    is_between_rows,
    is_matrix_root,
    is_transposing_prime,
    matrices_go_by_entry,
)
from chambers.formula.evaluation.ellipses import filled, run_of
from chambers.formula.evaluation.environment import Environment, valuer
from chambers.formula.evaluation.errors import MAX_EXPONENT, Free, Mismatch, TooBig, Uncomputable
from chambers.formula.evaluation.kinds import Function, Region, Row, Scalar, Value, describe, shape
from chambers.formula.evaluation.library import FUNCTIONS, library_name
from chambers.formula.evaluation.names import (
    indexing,
    is_letter,
    key_of,
    name_of,
    regrouped,
)
from chambers.formula.evaluation.ranges import spread
from chambers.formula.evaluation.scalars import ONE, ZERO, scalar
from chambers.formula.tree import Binary, Dots, Group, Node, Symbol

CONSTANTS: dict[str, Callable[[], Value]] = {
    "e": lambda: scalars.exp(ONE),
    r"\pi": series.pi,
    r"\infty": lambda: scalars.INFINITY,
    r"\emptyset": frozenset,
    **dict.fromkeys(("true", "True", r"\top"), lambda: True),
    **dict.fromkeys(("false", "False", r"\bot"), lambda: False),
}
SIZED: dict[str, Callable[[int], Value]] = {
    "I": arrays.identity,
    "1": lambda size: (ONE,) * size,
    "0": lambda size: (ZERO,) * size,
}
_UNSIZED = re.compile(r"[I10](_\{[dnmpDN]\})?")


@valuer(tree.Number)
def _number(_: Environment, node: tree.Number) -> Value:
    if len(node.digits.lower().partition("e")[2].lstrip("+-")) >= len(str(MAX_EXPONENT)):
        raise TooBig(f"a number here is past the limit of 10 to the power ±{MAX_EXPONENT:,}")
    if node.cut_off:
        raise Uncomputable("a number that ends in dots has not been given in full")
    return scalars.kept(node.value)


def whole_of(env: Environment, node: Node) -> Value:
    r"""A name with no value of its own: `\hat{x}` once `\hat{x}_i` is defined, or σ once σ² is."""
    for rule in reversed(env.rules):
        base, indices = indexing(rule.target)
        if (
            indices
            and name_of(base) == name_of(node)
            and all(map(is_letter, indices))
            and (
                all(env.known(name_of(index)) is None for index in indices)
                and name_of(node) not in env.effort.under_way
            )
        ):
            env.effort.under_way.add(name_of(node))
            try:
                return spread(env, rule.target, indices)
            finally:
                env.effort.under_way.discard(name_of(node))
    if key_of(node).startswith(r"\sigma") and (square := env.known(f"{name_of(node)}^{{2}}")) is not None:
        return arrays.each(scalars.square_root, square)
    for other in regrouped(node):
        if (found := env.attempt(other)) is not None:
            return found
    raise Free(key_of(node))


@valuer(Symbol)
def _symbol(env: Environment, node: Symbol) -> Value:
    if node.font == "bb" and node.name in sets.NUMBER_SETS:
        return sets.NUMBER_SETS[node.name]
    if (
        node.name in CONSTANTS
        and node.font in ("", "rm")
        and not any(name_of(indexing(rule.target)[0]) == node.name for rule in env.rules)
    ):
        return CONSTANTS[node.name]()
    if (name := library_name(node.name)) in FUNCTIONS and not is_letter(node):
        return Function(node.name, FUNCTIONS[name])
    return whole_of(env, node)


@valuer(tree.Accent, tree.Prime)
def _decorated(env: Environment, node: tree.Accent | tree.Prime) -> Value:
    barred = isinstance(node, tree.Accent) and node.accent in ("bar", "overline")
    if barred and not env.means(node, "bar-variant"):
        base = env.known(name_of(node.base))
        if isinstance(base, tuple) and len(shape(base)) == 1:
            return FUNCTIONS["mean"](base)
        if isinstance(base := env.attempt(node.base), frozenset):
            return complement(env, base)
    if isinstance(node, tree.Accent) and node.accent == "vec":
        return env.value(node.base)
    if is_transposing_prime(env, node):
        return arrays.transpose(env.value(node.base))
    return whole_of(env, node)


def complement(env: Environment, inside: Value) -> Value:
    for name in ("U", r"\Omega", "cal:U"):
        if isinstance(universe := env.known(name), frozenset | Region):
            return sets.difference(universe, inside)
    raise Free("U")


@valuer(Group, tree.Labelled)
def _group(env: Environment, node: Group | tree.Labelled) -> Value:
    return env.value(node.body)


def values_of(env: Environment, nodes: Sequence[Node]) -> list[Value]:
    """The values of neighbours, from which an identity matrix or a bold 1 or 0 takes its size."""
    found: list[Value | Free] = []
    for node in nodes:
        try:
            found.append(env.value(node))
        except Free as free:
            if not _UNSIZED.fullmatch(free.names[0]):
                raise
            found.append(free)
    values = []
    for place, (node, value) in enumerate(zip(nodes, found, strict=True)):
        if isinstance(value, Free):
            sizes = [len(each) for each in found[place:] if isinstance(each, tuple)]
            sizes += [shape(each)[-1] for each in found[:place][::-1] if isinstance(each, tuple)]
            if not sizes and value.names[0] != "0":
                raise value
            value = env.bind({value.names[0]: SIZED[value.names[0][0]](sizes[0]) if sizes else ZERO}).value(
                node
            )
        values.append(value)
    return values


def compose(outer: Value, inner: Value) -> Value:
    if callable(outer) and callable(inner):
        return Function("a composition", lambda *values: outer(inner(*values)))
    if shape(outer) + shape(inner) and not (callable(outer) or callable(inner)):
        return arrays.hadamard(outer, inner)
    raise Mismatch(f"∘ joins two functions or two arrays, not {describe(outer)} and {describe(inner)}")


def dot_or_times(a: Value, b: Value) -> Value:
    both_vectors = len(shape(a)) == len(shape(b)) == 1 and not isinstance(b, Row)
    return arrays.dot(a, b) if both_vectors else arrays.times(a, b)


def _matmul(a: Value, b: Value) -> Value:
    if not (shape(a) and shape(b)):
        raise Mismatch("@ multiplies two arrays. A score such as DCG@k needs a value of its own")
    return dot_or_times(a, b)


def _over(top: Value, bottom: Value) -> Value:
    """A product of arrays that has one entry divides as a number does."""
    return arrays.divide(top, next(arrays.entries(bottom)) if set(shape(bottom)) == {1} else bottom)


def _cross(a: Value, b: Value) -> Value:
    if len(shape(a)) == len(shape(b)) == 1 and isinstance(a, Row) == isinstance(b, Row):
        raise Uncomputable("× between two vectors has several meanings")
    return arrays.times(a, b)


def _tensor_product(a: Value, b: Value) -> Value:
    if isinstance(a, Row) and isinstance(b, Row):
        return Row(arrays.kronecker((a,), (b,))[0])
    if isinstance(a, tuple) and isinstance(b, tuple) and len(shape(a)) == len(shape(b)) <= 2:
        return arrays.outer(a, b) if len(shape(a)) == 1 else arrays.kronecker(a, b)
    raise Mismatch(f"⊗ joins two vectors or two matrices, not {describe(a)} and {describe(b)}")


def _circled_plus(a: Value, b: Value) -> Value:
    if isinstance(a, tuple) or isinstance(b, tuple):
        return arrays.concatenate(a, b)
    return truth(a) != truth(b)


def truth(value: Value) -> bool:
    if isinstance(value, Scalar | bool) and value in (0, 1):
        return bool(value)
    raise Mismatch(f"true or false is needed here, but this is {describe(value)}")


def _lattice(pick: Callable[..., Scalar], a: Value, b: Value) -> Value:
    """∧ and ∨ are “and” and “or”, and between numbers the smaller and the larger."""
    return pick(a, b) if isinstance(a, bool) and isinstance(b, bool) else arrays.pairwise(pick, a, b)


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": arrays.add,
    "-": lambda a, b: sets.difference(a, b) if isinstance(a, frozenset) else arrays.subtract(a, b),
    r"\cdot": dot_or_times,
    r"\times": _cross,
    "*": arrays.hadamard,
    "@": _matmul,
    "/": _over,
    r"\oslash": arrays.divide,
    r"\bmod": partial(arrays.pairwise, scalars.modulo),
    r"\odot": arrays.hadamard,
    r"\circ": compose,
    r"\otimes": _tensor_product,
    r"\oplus": _circled_plus,
    r"\|": arrays.concatenate,
    r"\cup": sets.union,
    r"\cap": sets.intersection,
    r"\setminus": sets.difference,
    r"\land": partial(_lattice, min),
    r"\lor": partial(_lattice, max),
}
BY_CHOICE: dict[str, Callable[[Value, Value], Value]] = {
    "hadamard": arrays.hadamard,
    "dot-product": arrays.dot,
    "matrix-product": arrays.times,
    "concatenation": arrays.concatenate,
}


@valuer(Binary)
def _binary(env: Environment, node: Binary) -> Value:
    if node.op not in OPERATORS:
        raise Uncomputable(f"{node.op} does not give one value")
    multiplying = node.op in MULTIPLYING
    run = run_of(node, MULTIPLYING if multiplying else (node.op,))
    if any(isinstance(item, Dots) for item in run):
        if node.op in ("-", "/"):
            raise Uncomputable("the pattern that the dots continue is not clear")
        values = [env.value(item) for item in filled(env, run)]
        return reduce(OPERATORS[node.op], values) if values else ONE if multiplying else ZERO
    if node.op in (r"\land", r"\lor") and env.value(node.left) is (node.op == r"\lor"):
        return node.op == r"\lor"
    if node.op == r"\times" and isinstance(env.value(run[0]), frozenset | Region):
        return sets.cartesian(*map(env.value, run))
    left, right = values_of(env, (node.left, node.right))
    if env.means(node, "convolution") and all(isinstance(side, tree.Call) for side in tree.children(node)):
        raise Uncomputable("this * could be a convolution or a product, and those differ")
    if isinstance(left, tuple) and isinstance(right, tuple):
        if env.means(node, "convolution") or (node.op == "*" and len(shape(left)) + len(shape(right)) == 3):
            raise Uncomputable("this * could be a convolution or a product, and those differ")
        if choice := BY_CHOICE.get(env.chosen(node) or ""):
            return choice(left, right)
        if node.op == r"\circ" and env.means(node, "concatenation"):
            return arrays.concatenate(left, right)
        if node.op == r"\otimes" and env.means(node, "hadamard"):
            return arrays.hadamard(left, right)
        if node.op == r"\cdot" and matrices_go_by_entry(env, node, tree.children(node), (left, right)):
            return arrays.hadamard(left, right)
        are_vectors = len(shape(left)) == len(shape(right)) == 1 and not env.chosen(node)
        is_outer = are_vectors and isinstance(right, Row) and not isinstance(left, Row)
        if is_outer and node.op == r"\cdot" and is_between_rows(env, node):
            return arrays.dot(left, right)
        if are_vectors and node.op in (r"\cdot", r"\times", r"\otimes"):
            if isinstance(left, Row) == isinstance(right, Row) and goes_by_entry(
                env, node, tree.children(node)
            ):
                return arrays.hadamard(left, right)
            check_dot_product(env, tree.children(node))
    return OPERATORS[node.op](left, right)


UNARY: dict[str, Callable[[Value], Value]] = {
    "-": arrays.negate,
    "+": partial(arrays.add, ZERO),
    "!": partial(arrays.each, scalars.factorial),
    r"\neg": lambda value: not truth(value),
    r"\#": sets.size,
}


@valuer(tree.Unary)
def _unary(env: Environment, node: tree.Unary) -> Value:
    double_factorial = node.op == "!" and isinstance(node.operand, tree.Unary) and node.operand.op == "!"
    if node.op not in UNARY or double_factorial:
        raise Uncomputable(f"{node.op} does not give one value here")
    return UNARY[node.op](env.value(node.operand))


@valuer(tree.Frac)
def _fraction(env: Environment, node: tree.Frac) -> Value:
    return _over(env.value(node.top), env.value(node.bottom))


@valuer(tree.Binomial)
def _binomial(env: Environment, node: tree.Binomial) -> Value:
    return scalars.choose(scalar(env.value(node.top)), scalar(env.value(node.bottom)))


@valuer(tree.Root)
def _root(env: Environment, node: tree.Root) -> Value:
    degree = env.value(node.degree) if node.degree else Fraction(2)
    value, exponent = env.value(node.body), arrays.divide(ONE, degree)
    if is_matrix_root(env, node, value):
        return arrays.power(value, exponent)
    return arrays.pairwise(scalars.power, value, exponent)
