"""Python for subscripts and superscripts."""

from __future__ import annotations

import ast
from functools import reduce

from chambers.formula import tree
from chambers.formula.evaluation.binding import binding_of
from chambers.formula.evaluation.kinds import Scalar, shape
from chambers.formula.evaluation.names import (
    as_list,
    indexing,
    is_indicator,
    is_name,
    is_symbol,
    is_transpose_sign,
    is_whole_axis,
    is_word,
    key_of,
    matrix_of,
    mentioned,
    name_of,
    root_name,
    slots,
    unstacked,
)
from chambers.formula.evaluation.scalars import is_whole
from chambers.formula.evaluation.scripts import FROBENIUS, entrywise_exponent, norm_order
from chambers.formula.python import loops
from chambers.formula.python.expressions import entrywise_call
from chambers.formula.python.writer import Unwritable, Writer, shifted, writes
from chambers.formula.shapes import PARAMETERS, is_label
from chambers.formula.tree import (
    Blank,
    Chain,
    Fence,
    Group,
    Listing,
    Node,
    Number,
    Sub,
    Sup,
)

_SIZED = {"1": "np.ones(_0)", "0": "np.zeros(_0)", "I": "np.eye(_0)"}
_PREFIXES = {"<": (None, -1), r"\leq": (None, 0), ">": (0, None), r"\geq": (-1, None)}


def _place(write: Writer, index: Node, first: int) -> ast.expr:
    """An index or slice of an array whose first entry the formula calls `first`."""

    def end(node: Node, by: int | None) -> ast.expr | None:
        return None if by is None or isinstance(node, Blank) else shifted(write(node), by + 1 - first)

    write.shifts |= bool(first)
    if isinstance(index, tree.Slice):
        return ast.Slice(end(index.start, -1), end(index.stop, 0))
    if isinstance(index, Chain) and index.links[0].op in _PREFIXES:
        return ast.Slice(*(end(index.links[0].right, by) for by in _PREFIXES[index.links[0].op]))
    if isinstance(index, tree.Unary | Chain):
        raise Unwritable
    return ast.Slice() if is_whole_axis(index) else shifted(write(index), -first)


def _is_label(index: Node) -> bool:
    name = key_of(index)
    return isinstance(index, tree.Symbol) and ((len(name) > 1 and is_word(index)) or name in "+-OI")


def _is_no_place(write: Writer, index: Node) -> bool:
    """Whether a subscript is a model's weights, or a letter that varies smoothly."""
    is_weights = root_name(index) in PARAMETERS and not isinstance(index, tree.Call)
    return is_weights or name_of(index) in write.smooth


def entry_of(write: Writer, node: Node, base: Node, indices: tuple[Node, ...]) -> ast.expr:
    base, indices = write.array_in(base, indices)
    if name_of(base) in write.families:
        return ast.Call(write.variable(base), list(map(write, indices)), [])
    running = any(mentioned(index) & write.bound for index in indices)
    if name_of(base) in write.bound and isinstance(indices[0], tree.Slice | Chain) and not running:
        return write.variable(node, "context")  # In P(x | x_{<t}) the two x's are different things.
    if running and any(_is_no_place(write, index) for index in indices):
        return ast.Call(write.variable(base), list(map(write, indices)), [])
    is_array = name_of(base) in write.indexed or write.is_array(base)
    is_called = (
        isinstance(base, tree.Call)
        and write.known(name_of(base)) is None
        and not any(map(_is_label, indices))
    )
    is_variable = is_name(base) and not is_called
    if (
        is_variable
        and not running
        and (
            not is_array or any(_is_label(index) and write.known(key_of(index)) is None for index in indices)
        )
    ):
        return write.variable(node)
    if running and name_of(Sub(base, Number("1"))) in write.env.names:
        raise Unwritable  # Its entries were given one by one.
    array = write.variable(base) if is_variable else write(base)
    places = [_place(write, index, write.first_place(base)) for index in indices]
    if any(isinstance(place, ast.Slice) for place in places[:-1]):
        return ast.Subscript(array, ast.Tuple(places))
    return reduce(lambda code, place: ast.Subscript(code, place), places, array)


@writes(Sub)
def _subscript(write: Writer, node: Sub) -> ast.expr:
    base, index = node.base, node.index
    if isinstance(base, Fence) and base.kind in ("norm", "abs"):
        index = norm_order(index)
        if key_of(index) in FROBENIUS or (key_of(index) == "2" and write.rank(base.body) < 2):
            return write.form("np.linalg.norm(_0)", base.body)
        if is_label(index) or write.rank(index):
            raise Unwritable
        if isinstance(write.seen.get(id(base.body)), Scalar):
            return write.form("abs(_0)", base.body)
        return write.form("np.linalg.norm(_0, _1)", base.body, index)
    if isinstance(base, Fence) and base.kind == "angle" and key_of(index) in ("F", "2"):
        return write(base)
    if binding_of(node, write.known).indices:
        return loops.family(write, node, base)
    if isinstance(base, Group) and is_symbol(index, "+"):
        return entrywise_call(write, "relu", base)
    test = index.items[0] if isinstance(index, Listing) and len(index.items) == 1 else tree.unwrap(index)
    if (is_indicator(base) or is_symbol(base, r"\delta")) and isinstance(test, Chain | Fence):
        return write.form("int(_0)", test)
    unnamed = write.known(name_of(base)) is None
    is_sized = isinstance(write.seen.get(id(node)), tuple) or base == tree.Symbol("1", "bold")
    if key_of(base) in _SIZED and unnamed and is_sized:
        return write.form(_SIZED[key_of(base)], index)
    is_delta = is_symbol(base, r"\delta") and unnamed and id(node) in write.seen
    if (is_delta or write.reading.means(node, "kronecker-delta")) and len(pair := slots(index)) == 2:
        return write.form("int(_0 == _1)", *pair)
    if (matrix := matrix_of(node, write.known)) and id(node) in write.seen:
        return entry_of(
            write,
            node,
            matrix,
            tuple(map(Number, index.digits)) if isinstance(index, Number) else slots(index),
        )
    return entry_of(write, node, *indexing(node))


@writes(Sup)
def _superscript(write: Writer, node: Sup) -> ast.expr:
    base, script, means = node.base, node.script, write.reading.means
    computed = id(script) in write.seen and id(base) in write.seen
    if isinstance(base, Sub) and binding_of(node, write.known).indices:
        return loops.family(write, node, base.base)
    if is_transpose_sign(script) and (listed := as_list(base)) is not base:
        return write(listed)
    if stacked := unstacked(node):
        turned = "_0" if id(node) in write.seen and write.rank(node) < 2 else "_0.T"
        return write.form(turned if is_transpose_sign(stacked[1]) else "_0 ** 2", stacked[0])
    if is_transpose_sign(script) and write.is_set(base):
        raise Unwritable
    if isinstance(base, Sub) and write.is_array(whole := Sup(base.base, script)):
        return entry_of(write, node, whole, slots(base.index))
    if id(node) in write.seen and write.is_array(base) and write.rank(node) < write.rank(base):
        return entry_of(write, node, base, slots(script))
    if is_symbol(script, "t") and not is_name(base) and id(node) in write.seen and not computed:
        return write.form("_0.T" if write.rank(base) == 2 else "_0", base)
    if is_transpose_sign(script) and not computed and (write.rank(base) or not means(node, "power")):
        return write(base) if id(base) in write.seen and write.rank(base) < 2 else write.form("_0.T", base)
    if is_symbol(base, "e") and write.known("e") is None:
        return entrywise_call(write, "exp", script)
    if exponent := entrywise_exponent(script):
        return write.form("_0 ** _1", base, exponent)
    if means(node, "positive-part"):
        return entrywise_call(write, "relu", base)
    if means(node, "pseudo-inverse"):
        return write.form("np.linalg.pinv(_0)", base)
    if (
        is_name(base)
        and not computed
        and not means(node, "power", "reciprocal", "matrix-inverse", "discount")
    ):
        if (
            isinstance(base, Sub)
            and mentioned(base.index) & write.bound
            and not mentioned(script) & write.bound
        ):
            return entry_of(write, node, Sup(base.base, script), slots(base.index))
        if is_symbol(script, "*") and not mentioned(base) & write.bound:
            return write.variable(node)
        if not isinstance(script, Number | tree.Unary):
            return entry_of(
                write,
                node,
                *indexing(node if isinstance(script, Group | Listing) else Sup(base, Group(script))),
            )
    is_oblong = len(set(shape(write.seen.get(id(base), "")))) > 1
    if (write.rank(base) == 2 and not is_oblong) or (
        means(node, "matrix-inverse") and id(base) not in write.seen
    ):
        if script == tree.Unary("-", Number("1")):
            return write.form("np.linalg.inv(_0)", base)
        if id(node) in write.seen and not is_whole(write.seen.get(id(script), "")):
            return write.form("fractional_power(_0, _1)", base, script)
        return write.form("np.linalg.matrix_power(_0, _1)", base, script)
    if write.is_set(base):
        return write.form("set(itertools.product(_0, repeat=_1))", base, script)
    return write.form("_0 ** _1", base, script)
