"""Values of subscripts and superscripts: entries, slices, powers, transposes and norms."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from chambers.formula import tree
from chambers.formula.evaluation import arrays, scalars, sets
from chambers.formula.evaluation.ambiguity import check_exponent, picks_from_above
from chambers.formula.evaluation.arrays import entry
from chambers.formula.evaluation.binding import binding_of
from chambers.formula.evaluation.ellipses import filled, run_of
from chambers.formula.evaluation.environment import Environment, valuer
from chambers.formula.evaluation.errors import Free, Uncomputable
from chambers.formula.evaluation.kinds import Region, Scalar, Value, first_place, shape
from chambers.formula.evaluation.lookup import look_up
from chambers.formula.evaluation.names import (
    INDEXING,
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
    name_of,
    regrouped,
    slots,
    unstacked,
)
from chambers.formula.evaluation.operators import SIZED, complement, whole_of
from chambers.formula.evaluation.ranges import holds, scopes
from chambers.formula.evaluation.scalars import ONE, TWO, ZERO, scalar
from chambers.formula.tree import Blank, Chain, Fence, Group, Listing, Node, Number, Sub, Sup, Symbol, Unary

FROBENIUS = ("F", "Fro", "fro")
_PREFIXES = {"<": (None, -1), r"\leq": (None, 0), ">": (1, None), r"\geq": (0, None)}


def _chosen_places(env: Environment, index: Node, array: Value) -> Sequence[Value] | None:
    """The places that a slice picks, or None if the index picks just one."""
    first = first_place(array)
    last = first - 1 + (len(array) if isinstance(array, tuple) else 0)

    def end(node: Node, default: int) -> int:
        return default if isinstance(node, Blank) else scalars.whole(env.value(node), "an index")

    if is_whole_axis(index):
        return sets.whole_numbers(first, last)
    if isinstance(index, tree.Slice):
        return sets.whole_numbers(end(index.start, first), end(index.stop, last))
    if isinstance(index, Chain) and isinstance(index.first, Blank) and index.links[0].op in _PREFIXES:
        (after, before), edge = _PREFIXES[index.links[0].op], end(index.links[0].right, 0)
        return sets.whole_numbers(
            first if after is None else edge + after, last if before is None else edge + before
        )
    if isinstance(index, Unary) and index.op in ("-", r"\setminus", r"\neg"):
        return [place for place in sets.whole_numbers(first, last) if place != env.value(index.operand)]
    return None


def pick(env: Environment, array: Value, indices: Sequence[Node]) -> Value:
    if not indices:
        return array
    places = _chosen_places(env, indices[0], array)
    if places is None:
        return pick(env, entry(array, env.value(indices[0])), indices[1:])
    return tuple(pick(env, entry(array, place), indices[1:]) for place in places)


def _indexed(env: Environment, node: Sub | Sup) -> Value:
    base, indices = indexing(node)
    base = matrix_of(node, env.known) or base
    if isinstance(node, Sub) and isinstance(node.base, Sub | Sup):
        base, indices = node.base, slots(node.index)
    if isinstance(node, Sup) and isinstance(env.known(name_of(node.base)), tuple):
        base, indices = node.base, slots(node.script)
    is_sliced = isinstance(indices[0], tree.Slice) or is_whole_axis(indices[0])
    if len(indices) > 1 and isinstance(node, Sub) and env.known(name_of(base)) is None and not is_sliced:
        base, indices = Sub(base, indices[0]), indices[1:]
    if any(
        is_word(index) and len(key_of(index)) > 1 and env.known(key_of(index)) is None for index in indices
    ):
        return whole_of(env, node)
    array = env.value(base) if not is_name(base) else env.attempt(base)
    if not isinstance(array, tuple):
        return whole_of(env, node)
    if (
        len(indices) == 1
        and isinstance(indices[0], Number)
        and len(indices[0].digits) == len(shape(array)) > 1
    ):
        indices = tuple(map(Number, indices[0].digits)) if indices[0].value > len(array) else indices
    return pick(env, array, indices)


def _family(env: Environment, node: Sub | Sup, base: Node) -> Value:
    r"""`\{x_i\}_{i=1}^N`, or the same in round brackets."""
    items = base.items if isinstance(base, Listing) else ()
    body = items[0] if len(items) == 1 else Listing(items, "()") if items else tree.unwrap(base)
    values = tuple(scope.value(body) for scope in scopes(env, binding_of(node, env.known), body, counts=True))
    return sets.set_of(values) if isinstance(base, Listing | Group) and base.brackets == "{}" else values


def norm_order(index: Node) -> Node:
    r"""The 1 of `\ell_1`."""
    return index.index if isinstance(index, Sub) and is_symbol(index.base, r"\ell", "L", "l") else index


def _norm(env: Environment, body: Node, order: Node) -> Value:
    value = arrays.squeezed(env.value(body))
    if key_of(order) in FROBENIUS:
        return arrays.norm(value)
    if len(shape(value)) > 1:
        if key_of(order) in ("2", "op"):
            return arrays.spectral_norm(value)
        raise Uncomputable("of a matrix's norms, only the Frobenius and the spectral are worked out")
    if isinstance(size := env.value(norm_order(order)), tuple):
        return arrays.each(scalars.square_root, arrays.dot(value, arrays.times(size, value)))
    return arrays.norm(value, scalar(size))


def _positive_part(value: Value) -> Value:
    return arrays.each(lambda number: max(ZERO, number), value)


def _restricted(numbers: Region, index: Node) -> Value:
    if not (
        isinstance(index, Chain) and isinstance(index.first, Blank) and index.links[0].right == Number("0")
    ):
        raise Uncomputable("authors differ on whether this set holds 0")
    op = index.links[0].op
    return Region(
        f"part of {numbers.name}",
        lambda x: numbers.contains(x) and sets.relate(op, x, ZERO),
        whole=numbers.whole,
    )


@valuer(Sub)
def _subscript(env: Environment, node: Sub) -> Value:
    base, index = node.base, node.index
    if isinstance(base, Fence) and base.kind in ("norm", "abs"):
        return _norm(env, base.body, index)
    if isinstance(base, Fence) and base.kind == "angle" and key_of(index) in ("F", "2"):
        return env.value(base)
    if binding_of(node, env.known).indices:
        return _family(env, node, base)
    if isinstance(base, Group) and is_symbol(index, "+"):
        return _positive_part(env.value(base))
    if isinstance(base, Symbol) and base.font == "bb" and base.name in sets.NUMBER_SETS:
        return _restricted(sets.NUMBER_SETS[base.name], index)
    condition = index.items[0] if isinstance(index, Listing) and len(index.items) == 1 else tree.unwrap(index)
    if (
        (is_indicator(base) or (is_symbol(base, r"\delta") and isinstance(condition, Chain)))
        and isinstance(condition, Chain | tree.Binary | Fence)
        and env.known(name_of(base)) is None
    ):
        return Fraction(holds(env, condition.body if isinstance(condition, Fence) else condition))
    if isinstance(base, Symbol) and env.known(name_of(base)) is None:
        if base.name == r"\delta" and len(pair := slots(index)) == 2:
            return Fraction(sets.equal(env.value(pair[0]), env.value(pair[1])))
        if base.name == r"\delta" and isinstance(index, Number) and len(index.digits) == 2:
            return Fraction(index.digits[0] == index.digits[1])
        if (
            base.name in SIZED
            and (base.font == "bold" or env.means(node, "identity-matrix") or not env.reading)
            and scalars.is_whole(size := env.attempt(index) or "")
            and 0 < scalar(size) <= 300
        ):
            return SIZED[base.name](scalars.whole(size, "a size"))
    if isinstance(index, tree.Product) and any(isinstance(each, tree.Dots) for each in index.factors):
        return tuple(env.value(Sub(base, place)) for place in filled(env, index.factors))
    return _indexed(env, node)


def _of_set(env: Environment, base: Value, script: Node) -> Value:
    if is_symbol(script, "c", "C", r"\complement") and env.known(name_of(script)) is None:
        return complement(env, base)
    sides = [scalars.whole(env.value(side), "a size") for side in run_of(tree.unwrap(script), [r"\times"])]
    return sets.arrays_over(base, sides)


def _marked(env: Environment, node: Sup, base: Value) -> Value | None:
    """A superscript that is a sign: a transpose, a positive part or a pseudo-inverse."""
    script = node.script
    if is_transpose_sign(script) and env.chosen(node) != "power":
        is_count = is_symbol(script, "T") and not isinstance(base, tuple) and env.known("T") is not None
        if not is_count and (
            isinstance(base, tuple) or not is_symbol(script, "T") or env.means(node, "transpose")
        ):
            return arrays.transpose(base)
    if (
        is_symbol(script, "t")
        and isinstance(base, tuple)
        and not is_name(node.base)
        and env.known("t") is None
    ):
        return arrays.transpose(base)
    if (
        isinstance(script, Unary)
        and script.op == "-"
        and is_transpose_sign(script.operand)
        and isinstance(base, tuple)
    ):
        return arrays.transpose(arrays.inverse(base))
    is_inverse = len(shape(base)) == 2 and env.means(node, "pseudo-inverse")
    if (
        is_symbol(script, "+")
        and not is_inverse
        and (isinstance(node.base, Group) or env.chosen(node) == "positive-part")
    ):
        return _positive_part(base)
    if (
        is_symbol(script, "+", r"\dagger")
        and len(shape(base)) == 2
        and not env.means(node, "superscript-label")
    ):
        return arrays.pseudo_inverse(base)
    return None


def entrywise_exponent(script: Node) -> Node | None:
    r"""The 2 of `g^{\odot 2}`."""
    match script:
        case tree.Product((Symbol(r"\odot" | r"\circ"), exponent)):
            return exponent
        case tree.Binary("-", Symbol(r"\odot" | r"\circ"), size):
            return Unary("-", size)
    return None


def _is_label(env: Environment, node: Sup) -> bool:
    script = node.script
    if env.chosen(node):
        return env.chosen(node) in ("superscript-label", "star-optimal")
    return is_name(node.base) and (
        is_symbol(script, "*", r"\star", r"\ast", "-") or (is_word(script) and not is_transpose_sign(script))
    )


def _is_index(env: Environment, node: Sup) -> bool:
    if env.chosen(node) or not is_name(node.base) or is_symbol(node.base, "e"):
        return env.chosen(node) in INDEXING
    if isinstance(node.script, Group | Listing):
        return not env.means(node, "power")
    if isinstance(array := env.known(name_of(node.base)), tuple) and name_of(node.script) in env.bound:
        return env.means(node, "superscript-label", *INDEXING) or picks_from_above(env, node, array)
    whole = env.known(name_of(indexing(node.base)[0]))
    counts = env.means(node, *INDEXING) or (
        env.means(node, "superscript-label") and name_of(node.script) in env.bound
    )
    return counts and isinstance(whole, tuple) and len(shape(whole)) > len(indexing(node.base)[1])


def _regrouped(env: Environment, node: Sup) -> Value | None:
    r"""`\sigma_i^2` when `\sigma^2` is the vector that was given."""
    for other in regrouped(node):
        if isinstance(other, Sub) and isinstance(array := look_up(env, other.base), tuple):
            return pick(env, array, slots(other.index))
    return None


@valuer(Sup)
def _superscript(env: Environment, node: Sup) -> Value:
    script = node.script
    if isinstance(node.base, Sub) and binding_of(node, env.known).indices:
        return _family(env, node, node.base.base)
    if (
        is_transpose_sign(script)
        and (listed := as_list(node.base)) is not node.base
        and env.known("T") is None
    ):
        return arrays.transpose(env.value(listed))
    if (found := _regrouped(env, node)) is not None:
        return found
    if stacked := unstacked(node):
        inner = env.value(stacked[0])
        return arrays.transpose(inner) if is_transpose_sign(stacked[1]) else arrays.power(inner, TWO)
    if _is_label(env, node):
        raise Free(key_of(node))
    if _is_index(env, node):
        return _indexed(env, node if isinstance(script, Group | Listing) else Sup(node.base, Group(script)))
    if is_symbol(node.base, "e") and not isinstance(env.known("e"), Scalar):
        check_exponent(env, script, exponent := env.value(script))
        return arrays.each(scalars.exp, exponent)
    base = env.value(node.base)
    if power := entrywise_exponent(script):
        return arrays.pairwise(scalars.power, base, env.value(power))
    if isinstance(base, frozenset | Region):
        return _of_set(env, base, script)
    if (found := _marked(env, node, base)) is not None:
        return found
    if (
        isinstance(base, tuple)
        and not isinstance(script, Number)
        and env.means(node, "superscript-label", *INDEXING)
    ):
        raise Free(key_of(node))
    if is_symbol(script, "+"):
        raise Free(key_of(node))
    return _power(env, node, base, env.value(script))


def _power(env: Environment, node: Sup, base: Value, exponent: Value) -> Value:
    if base == 2 and isinstance(exponent, frozenset):
        return sets.power_set(exponent)
    if isinstance(exponent, tuple) and len(shape(exponent)) > 1 and isinstance(base, tuple):
        raise Free(key_of(node))
    if isinstance(base, tuple) and env.chosen(node) == "reciprocal":
        return arrays.divide(ONE, base)
    if env.reading and len(set(shape(base))) > 1 and scalar(exponent) > 0:
        return arrays.pairwise(scalars.power, base, exponent)  # Only a square matrix has powers of its own.
    return arrays.power(base, exponent)
