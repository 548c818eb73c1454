"""Which pieces of a formula are names, and which parts of a name are its indices."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import wraps
from itertools import pairwise
from typing import TypeVar

from chambers.formula import printer
from chambers.formula.evaluation.kinds import shape
from chambers.formula.shapes import PARAMETERS, layers
from chambers.formula.tree import (
    Accent,
    BigOp,
    Binary,
    Call,
    Group,
    Listing,
    Node,
    Number,
    Prime,
    Product,
    Sub,
    Sup,
    Symbol,
    children,
)
from chambers.formula.vocabulary import GREEK

CALLIGRAPHIC = "cal:"
TRANSPOSE_SIGNS = frozenset({"T", r"\top", r"\intercal"})
COUNTING_LETTERS = frozenset("ijklmnt")
INDEXING = ("example-index", "layer-index", "step-index")
_TABULATED = frozenset("fFVQ")  # functions that are given as lists of their values
_LETTERS = frozenset({*GREEK, r"\ell", r"\hbar", r"\imath", r"\jmath"})
T = TypeVar("T")


def _kept(question: Callable[[Node], T]) -> Callable[[Node], T]:
    """Keep the answer on the node, as a cached property does: to hash a tree is as slow as to ask again."""
    slot = f"_{question.__name__}"

    @wraps(question)
    def ask(node: Node) -> T:
        kept: dict[str, T] = node.__dict__
        if slot not in kept:
            kept[slot] = question(node)
        return kept[slot]

    return ask


@_kept
def name_of(node: Node) -> str:
    """Its key, marked if calligraphic so that a batch 𝓑 and its size B can both have values."""
    return CALLIGRAPHIC * (isinstance(node, Symbol) and node.font == "cal") + printer.key(node)


def key_of(node: Node) -> str:
    return name_of(node).removeprefix(CALLIGRAPHIC)


@_kept
def root(node: Node) -> Symbol | None:
    """The letter or word under any decorations, scripts and arguments."""
    while isinstance(node, Accent | Prime | Sub | Sup | Call):
        node = node.function if isinstance(node, Call) else node.base
    return node if isinstance(node, Symbol) else None


def root_name(node: Node) -> str:
    return symbol.name if (symbol := root(node)) else ""


@_kept
def is_name(node: Node) -> bool:
    r"""Whether it could be given a value: `x`, `\hat{y}_i`, `\sigma^2`, `f(t)`, `\Delta w`."""
    return (symbol := root(node)) is not None and not symbol.name.isdigit()


def is_letter(node: Node) -> bool:
    """One letter, perhaps primed or hatted: what an index looks like."""
    while isinstance(node, Prime | Accent):
        node = node.base
    return isinstance(node, Symbol) and (
        (len(node.name) == 1 and node.name.isalpha()) or node.name[0] == "\\"
    )


def is_sign(node: Node) -> bool:
    r"""A `\nabla` or a `\cdot` with nothing to work on."""
    return isinstance(node, Symbol) and not node.name[0].isalnum() and node.name not in _LETTERS


def is_word(node: Node) -> bool:
    return isinstance(node, Symbol) and node.font in ("rm", "tt", "sf") and node.name.isalpha()


def is_transpose_sign(node: Node) -> bool:
    return isinstance(node, Symbol) and node.name in TRANSPOSE_SIGNS


def is_transposed(node: Node) -> bool:
    return isinstance(node, Sup) and is_transpose_sign(node.script)


def is_whole_axis(index: Node) -> bool:
    r"""The mark in `A_{i,\cdot}` that stands for every column."""
    return is_symbol(index, r"\cdot", "*", ":")


def _is_entry(node: Node) -> bool:
    """`f(r)` or `v[s]`, which the parser leaves as a product once f or v has a value."""
    match node:
        case Product((array, Group(place))):
            return is_name(array) and is_name(place)
    return False


def slots(index: Node) -> tuple[Node, ...]:
    """The indices in a subscript: two for `ij` and for `i, j`, but one for `2i` and `f(r)`."""
    if isinstance(index, Listing) and index.brackets != "{}":
        return index.items
    if isinstance(index, Product) and not isinstance(index.factors[0], Number):
        return (index,) if _is_entry(index) else index.factors
    return (index.body if isinstance(index, Group) and index.brackets != "{}" else index,)


@_kept
def indexing(node: Node) -> tuple[Node, tuple[Node, ...]]:
    """What is indexed, and by what. In `x_j^{(i)}` the example `i` comes before the feature `j`."""
    if isinstance(node, Sub):
        base, outer = indexing(node.base)
        return base, outer + slots(node.index)
    if isinstance(node, Sup) and isinstance(node.script, Group | Listing) and is_name(node.base):
        base, inner = indexing(node.base)
        return base, slots(node.script) + inner
    return node, ()


def regrouped(node: Node) -> Iterator[Node]:
    r"""The same scripts nested the other way, as `x_j^{(i)}` is entry j of the name `x^{(i)}`."""
    if isinstance(node, Sup) and isinstance(node.base, Sub):
        yield Sub(replace(node, base=node.base.base), node.base.index)
    if isinstance(node, Accent) and isinstance(node.base, Sub | Sup):
        yield replace(node.base, base=replace(node, base=node.base.base))


def unstacked(node: Sup) -> tuple[Sup, Node] | None:
    r"""`W^{(l)^\top}` and `W^{(l)\top}` as the transpose of `W^{(l)}`, and likewise a square."""
    match node.script:
        case Sup(Group() as index, sign) | Product((Group() as index, sign)) if is_name(node.base):
            is_square = isinstance(node.script, Sup) and sign == Number("2") and not is_symbol(node.base, "e")
            return (Sup(node.base, index), sign) if is_transpose_sign(sign) or is_square else None
    return None


def mentioned(node: Node) -> set[str]:
    """The name of every piece that could be one."""
    return set(_names_in(node))


@_kept
def _names_in(node: Node) -> frozenset[str]:
    return frozenset([name_of(node)] if is_name(node) else ()).union(*map(_names_in, children(node)))


def stands_bare(letter: Node, node: Node) -> bool:
    """Whether a letter is in a formula as itself, and not only in names made from it, such as `x_0`."""
    if name_of(node) == name_of(letter):
        return True
    is_made_from_it = not isinstance(node, Call) and is_name(node) and letter in layers(node)
    is_power = (
        isinstance(node, Sup) and not isinstance(node.script, Group) and not is_symbol(node.script, "*")
    )
    return (is_power or not is_made_from_it) and any(stands_bare(letter, each) for each in children(node))


def input_named(variable: Node | None, body: Node) -> int | None:
    """Which input θ names in `∇_θ f(θ_t)`, where `θ_t` is the point at which the slope is taken."""
    if variable is None or not isinstance(body, Call) or stands_bare(variable, body):
        return None
    return next((at for at, each in enumerate(body.args) if is_name(each) and variable in layers(each)), None)


def is_symbol(node: Node, *names: str) -> bool:
    return isinstance(node, Symbol) and node.name in names


def is_indicator(node: Node) -> bool:
    return is_symbol(node, "1", "I", "ind", "Ind") or node == Number("1")


def is_parameter(node: Node) -> bool:
    """θ and its kin, which in a subscript give a model's weights and not a place in a list."""
    return is_symbol(node, *PARAMETERS)


def term_of(node: BigOp) -> Node:
    r"""Its body, without the braces of `\max_i \{x_i\}`, which only group."""
    body = node.body
    braced = isinstance(body, Listing) and len(body.items) == 1 and not node.op.startswith("big")
    return body.items[0] if braced and isinstance(body, Listing) else body


def _is_position(table: Node, node: Node) -> bool:
    """A lone name or number, which nobody brackets to multiply by it, or a shifted count such as `t - 1`."""
    if isinstance(node, Binary):
        counts = mentioned(node) <= COUNTING_LETTERS or (
            root_name(table) in _TABULATED and not isinstance(table, Call)
        )
        return node.op in ("+", "-") and not isinstance(node.left, Number) and counts
    return isinstance(node, Number) or _is_entry(node) or (is_name(node) and not isinstance(node, Sup))


def _joined(before: Node, after: Node, is_lookup: Callable[[Call], bool]) -> Node | None:
    if isinstance(before, Call) and not before.brackets and len(before.args) == 1:
        inner = _joined(before.args[0], after, is_lookup)
        return inner and replace(before, args=(inner,))
    if isinstance(after, Sub | Sup):
        inner = _joined(before, after.base, is_lookup)
        return inner and replace(after, base=inner)
    if not (is_name(before) and isinstance(after, Group | Listing) and after.brackets in ("()", "[]")):
        return None
    if isinstance(after, Listing) and (after.separator == ";" or not after.items):
        return None
    call = Call(before, places := slots(after), (",",) * (len(places) - 1), after.brackets)
    return call if all(_is_position(before, place) for place in places) and is_lookup(call) else None


def with_lookups(factors: Sequence[Node], is_lookup: Callable[[Call], bool]) -> list[Node]:
    r"""Factors with `x[i]^2` and `\log p(x)` put together. The parser leaves them apart."""
    found = list(factors[:1])
    for factor in factors[1:]:
        joined = _joined(found[-1], factor, is_lookup)
        found[-1:] = [joined] if joined else [found[-1], factor]
    return found


def has_idle_inputs(name: Node, inputs: Sequence[Node], known: Callable[[str], object]) -> bool:
    """Whether `h_m(x)` is just `h_m`, because h lists the results and x has no value."""
    if not all(
        is_letter(each) and all(known(letter) is None for letter in mentioned(each)) for each in inputs
    ):
        return False
    return is_name(name) and any(
        indices and isinstance(known(name_of(base)), tuple) for base, indices in applied(name)
    )


def without_inputs(factors: Sequence[Node], known: Callable[[str], object]) -> list[Node]:
    pairs = pairwise(factors)
    return [
        factors[0],
        *(b for a, b in pairs if not (isinstance(b, Group) and has_idle_inputs(a, [b.body], known))),
    ]


def matrix_of(node: Node, known: Callable[[str], object]) -> Node | None:
    """The A of `a_{ij}` or `a_{21}`, if A is a matrix and a has no value."""
    if not (isinstance(node, Sub) and isinstance(small := node.base, Symbol) and is_letter(small)):
        return None
    count = len(node.index.digits) if isinstance(node.index, Number) else len(slots(node.index))
    matrix = known(small.name.upper())
    is_matrix = isinstance(matrix, tuple) and len(shape(matrix)) == count == 2
    return Symbol(small.name.upper()) if is_matrix and known(small.name) is None else None


def conditions_first(call: Call, inputs: Sequence[T]) -> tuple[T, ...]:
    """A call's inputs in the order of its table, where `P(s' | s, a)` is `P[s][a][s']`."""
    cut = call.separators.index("|") + 1 if "|" in call.separators else 0
    return (*inputs[cut:], *inputs[:cut])


def applied(node: Node) -> Iterator[tuple[Node, tuple[Node, ...]]]:
    """What this node looks up, and where: `x` at `i`, or `p` at `x`."""
    yield (node.function, conditions_first(node, node.args)) if isinstance(node, Call) else indexing(node)
    for other in regrouped(node) if is_name(node) else ():
        yield from [(other.base, slots(other.index))] if isinstance(other, Sub) else []
    if isinstance(node, Sup) and isinstance(node.base, Sub) and isinstance(node.script, Group):
        yield node.base, slots(node.script)
    if isinstance(node, Call) and isinstance(node.function, Sub) and node.brackets == "[]":
        yield node.function.base, slots(node.function.index) + node.args
    for before, after in pairwise(node.factors if isinstance(node, Product) else ()):
        joined = _joined(before, after, lambda _: True)
        while isinstance(joined, Sub | Sup | Call):
            if isinstance(joined, Call) and joined.brackets:
                yield joined.function, joined.args
                break
            joined = joined.args[0] if isinstance(joined, Call) else joined.base


def as_list(node: Node) -> Node:
    """Braces as round brackets, for where the order and repeats of their items count, as in a mean."""
    if isinstance(node, Sub | Sup) and not is_name(node):
        return node if (base := as_list(node.base)) is node.base else replace(node, base=base)
    return (
        replace(node, brackets="()") if isinstance(node, Group | Listing) and node.brackets == "{}" else node
    )
