"""Python for products, and for the signs that stand between two things."""

from __future__ import annotations

import ast
from functools import partial, reduce
from itertools import pairwise, takewhile

from chambers.formula import tree
from chambers.formula.evaluation import Row
from chambers.formula.evaluation.ambiguity import (
    MULTIPLYING,
    SET_SIGNS,
    matrices_go_by_entry,
)
from chambers.formula.evaluation.ellipses import run_of
from chambers.formula.evaluation.kinds import shape
from chambers.formula.evaluation.names import (
    is_transposed,
    name_of,
    root_name,
    with_lookups,
    without_inputs,
)
from chambers.formula.python import loops
from chambers.formula.python.writer import Unwritable, Writer, fill, writes
from chambers.formula.shapes import factors as factors_of
from chambers.formula.tree import (
    Binary,
    Call,
    Dots,
    Group,
    Node,
)

OPERATORS = {
    "+": "_0 + _1",
    "-": "_0 - _1",
    "/": "_0 / _1",
    r"\oslash": "_0 / _1",
    r"\bmod": "_0 % _1",
    r"\odot": "_0 * _1",
    "*": "_0 * _1",
    "@": "_0 @ _1",
    r"\cup": "_0 | _1",
    r"\cap": "_0 & _1",
    r"\setminus": "_0 - _1",
    r"\land": "_0 and _1",
    r"\lor": "_0 or _1",
    r"\|": "np.hstack([_0, _1])",
}
BY_MEANING = {
    "hadamard": "_0 * _1",
    "composition": "lambda *inputs: _0(_1(*inputs))",
    "concatenation": "np.hstack([_0, _1])",
    "convolution": "np.convolve(_0, _1)",
    "cartesian-product": "set(itertools.product(_0, _1))",
    "kronecker-product": "np.kron(_0, _1)",
    "outer-product": "np.outer(_0, _1)",
    "exclusive-or": "_0 != _1",
}


def _is_thin_matrix(write: Writer, factor: Node, factors: list[Node]) -> bool:
    """Whether it is B or A in `BA`, given as one column and one row. The code serves any rank."""
    return any(
        factor in pair
        and [type(write.env.names.get(name_of(each))) for each in pair] == [tuple, Row]
        and all(root_name(each).isupper() for each in pair)
        for pair in pairwise(factors)
    )


def _ranks(write: Writer, whole: Node, factors: list[Node]) -> list[int]:
    """Without values, a capital in a matrix product is a matrix, and what follows a matrix is a vector."""
    ranks = [2 if _is_thin_matrix(write, factor, factors) else write.rank(factor) for factor in factors]
    if id(whole) not in write.seen and write.reading.means(whole, "matrix-product", "dot-product"):
        for place, factor in enumerate(factors):
            follows = place > 0 and (ranks[place - 1] == 2 or _is_row(write, factors[place - 1]))
            leads = place + 1 < len(factors) and isinstance(factor, Call | Group)
            ranks[place] = ranks[place] or (
                2
                if root_name(factor)[:1].isupper()
                else int(
                    follows or (leads and write.reading.means(whole, "matrix-product") and len(factors) == 2)
                )
            )
    return ranks


def _multiplied(write: Writer, whole: Node, factors: list[Node]) -> ast.expr:
    if matrices_go_by_entry(write.env, whole, factors, [write.seen.get(id(each), "") for each in factors]):
        return write.form("_0 * _1", *factors)
    rank, *others = _ranks(write, whole, factors)
    code, upright = write(factors[0]), not _is_row(write, factors[0])
    is_number = id(whole) in write.seen and not write.rank(whole)
    entrywise = max(rank, *others, 0) == 1 and id(whole) in write.seen and write.rank(whole) == 1
    entrywise &= len({_is_row(write, factor) for factor in factors if write.rank(factor)}) == 1
    for factor, other in zip(factors[1:], others, strict=True):
        if rank == other == 1 and upright and _is_row(write, factor) and not is_number:
            code, rank = fill("np.outer(_0, _1)", code, write(factor)), 2
        elif rank and other and not entrywise:
            code, upright, rank = fill("_0 @ _1", code, write(factor)), rank == 2, rank + other - 2
        else:
            code = fill("_0 * _1", code, write(factor))
            upright, rank = upright if rank else not _is_row(write, factor), max(rank, other)
    return code


def _is_row(write: Writer, node: Node) -> bool:
    if id(node) in write.seen:
        return isinstance(write.seen[id(node)], Row)
    return is_transposed(node) and not root_name(node)[:1].isupper()


def _is_lookup(write: Writer, call: Call) -> bool:
    is_array = write.is_array(call.function) or isinstance(write.seen.get(id(call.function)), tuple)
    return is_array and not any(map(write.rank, call.args))


@writes(tree.Product)
def _product(write: Writer, node: tree.Product) -> ast.expr:
    if any(isinstance(factor, Dots) for factor in node.factors):
        return fill("math.prod(_0)", loops.dotted(write, node.factors))
    factors = with_lookups(without_inputs(node.factors, write.known), partial(_is_lookup, write))
    return _multiplied(write, node, factors)


def _dotted_sum(write: Writer, terms: list[Node]) -> ast.expr:
    """Opening terms with other letters, such as the b of `b + w_1 x_1 + … + w_n x_n`, stand apart."""

    def arrays_in(term: Node) -> set[str]:
        return {root_name(piece) for piece in tree.walk(term) if isinstance(piece, tree.Sub)}

    apart = list(takewhile(lambda term: arrays_in(term) != arrays_in(terms[-1]), terms[:-3]))
    codes = [*map(write, apart), fill("sum(_0)", loops.dotted(write, terms[len(apart) :]))]
    return reduce(partial(fill, "_0 + _1"), codes)


@writes(Binary)
def _binary(write: Writer, node: Binary) -> ast.expr:
    run = run_of(node, MULTIPLYING if node.op in MULTIPLYING else (node.op,))
    if node.op == "+" and len(run) > 2 and isinstance(run[-2], Dots):
        return _dotted_sum(write, run)
    if node.op in MULTIPLYING and any(isinstance(item, Dots) for item in run):
        return fill("math.prod(_0)", loops.dotted(write, run))
    if node.op == r"\otimes" and id(node) in write.seen:
        is_paired = shape(write.seen[id(node)]) == shape(write.seen.get(id(node.left), ""))
        kind = (
            "hadamard" if is_paired else "outer-product" if write.rank(node.left) < write.rank(node) else ""
        )
        return write.form(BY_MEANING[kind or "kronecker-product"], node.left, node.right)
    for meaning, template in BY_MEANING.items():
        if write.reading.means(node, meaning) and (
            id(node) not in write.seen or node.op not in MULTIPLYING or write.reading.chosen(node)
        ):
            return write.form(template, node.left, node.right)
    if node.op == r"\times" and write.is_set(node.left):
        return write.form(BY_MEANING["cartesian-product"], node.left, node.right)
    if node.op in (r"\cdot", r"\times"):
        if write.reading.means(node, "dot-product") and id(node) not in write.seen:
            return write.form("_0 @ _1", node.left, node.right)
        return _multiplied(write, node, [node.left, node.right])
    if node.op not in OPERATORS:
        raise Unwritable
    if node.op in SET_SIGNS:
        sides = (node.left, node.right)
        return fill(
            OPERATORS[node.op], *(write.form("_0" if write.is_set(s) else "set(_0)", s) for s in sides)
        )
    for side, other in ((node.left, node.right), (node.right, node.left)):
        is_unit = any(
            root_name(each) == "I" and write.known(name_of(each)) is None for each in factors_of(side)
        )
        if is_unit and write.known("I") is None and write.rank(other) == 2 and node.op in "+-":
            factors = [each for each in factors_of(side) if root_name(each) != "I"]
            unit = reduce(
                lambda code, each: fill("_0 * _1", write(each), code),
                factors,
                write.form("np.eye(len(_0))", other),
            )
            return fill(
                OPERATORS[node.op], *((unit, write(other)) if side is node.left else (write(other), unit))
            )
    return write.form(OPERATORS[node.op], node.left, node.right)
