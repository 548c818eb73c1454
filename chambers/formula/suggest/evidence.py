"""The signs that a name is a vector or a matrix: its typeface, and what is done to it."""

from __future__ import annotations

from itertools import pairwise

from chambers.formula import tree
from chambers.formula.evaluation.ellipses import run_of
from chambers.formula.evaluation.library import SUMMARIES, library_name
from chambers.formula.evaluation.names import is_name, is_transposed, name_of, root, root_name, slots
from chambers.formula.evaluation.result import sides
from chambers.formula.shapes import joins, listed
from chambers.formula.suggest.axes import Axes, is_bold, is_capital, multiplied, operand
from chambers.formula.suggest.roles import Roles
from chambers.formula.tree import Binary, Call, Node, Sub, Sup, unwrap
from chambers.formula.vocabulary import words

_ROWS = words("x h z u v e q k s y w")  # the small letters that are vectors when they come before a matrix
_COEFFICIENTS = words(r"\alpha \beta \epsilon \lambda")  # vectors, after a matrix
_OF_MATRICES = ("determinant", "matrix-inverse", "pseudo-inverse", "trace", "frobenius-norm", "rank")
_OF_ARRAYS = words("softmax concat diag")
_OF_VECTORS = SUMMARIES | words("logsoftmax logsumexp argmax argmin absmax")


def axes_for(roles: Roles, lines: list[Node]) -> Axes:
    """The surest signs go first, and the later ones spread what those have settled."""
    definitions = [(target, sides(line)[1][0]) for line in lines if (target := sides(line)[0])]
    axes = Axes(roles, {name_of(target) for target, _ in definitions})
    for node in tree.walk(roles.reading.tree):
        _declared(axes, node)
    for note in (_marked, _in_product, _in_sum, _operated_on, _in_product, _in_sum):
        for node in reversed(roles.nodes):
            note(axes, node)
        for target, body in definitions * (note is not _marked):
            _defined(axes, target, body)
    return axes


def _declared(axes: Axes, node: Node) -> None:
    match node:
        case tree.Chain(names, (tree.Link(r"\in", Sup(tree.Symbol("R" | "C"), sizes)), *_)):
            for name in listed(names):
                axes.want(name, min(2, len(run_of(sizes, [r"\times"]))), insist=True)


def _marked(axes: Axes, node: Node) -> None:
    if slot := axes.slot(node):
        is_entry = slot[1] > 1 and is_capital(node) and not isinstance(node, Call)
        if any(axes.means(each, "identity-matrix") for each in (node, root(node)) if each):
            axes.want(node, 2, insist=True)
        elif is_bold(node) and not is_entry:
            axes.want(node, insist=True)
    if axes.means(node, *_OF_MATRICES):
        axes.want(operand(node), 2, insist=True)
    elif axes.means(node, "transpose") and isinstance(node, Sup) and is_name(node.base):
        axes.want(node.base, insist=True)


def _in_product(axes: Axes, node: Node) -> None:
    if len(parts := multiplied(node)) < 2:
        return
    for part in parts * axes.means(node, "matrix-product"):
        if is_capital(unwrap(part)) and not isinstance(part, Call):
            axes.want(part, 2)
    for pair in pairwise(parts):
        if "W" in (letters := set(map(root_name, pair))) and letters & _ROWS:
            axes.want(pair[root_name(pair[1]) == "W"], 2)
    for side in tree.children(node) * (isinstance(node, Binary) and axes.means(node, "dot-product")):
        axes.want(side, 1)
    is_linear = axes.means(node, "matrix-product", "dot-product", "outer-product")
    awaited = 0  # the rank of the matrix or the row that has yet to act on anything
    for place, (before, part) in enumerate(pairwise(parts), 1):
        if rank := axes.rank(before):
            awaited = rank * (rank == 2 or is_transposed(before))
        if awaited:
            is_due = awaited == 1 or root_name(part) in _COEFFICIENTS
            axes.want(part, insist=is_due and not any(map(axes.can_be_array, parts[place + 1 :])))
        elif not rank and (is_linear or axes.rank(part) == 2):
            _leading(axes, before, part, part is parts[-1])
        _joined(axes, before, unwrap(part))


def _leading(axes: Axes, first: Node, second: Node, is_last: bool) -> None:
    """What a factor is, given an array after it."""
    rank = axes.rank(second) * (not axes.means(second, "identity-matrix"))
    is_weights = root_name(first) == "w" or any(map(is_capital, run_of(unwrap(first), ("+", "-"))))
    if (rank == 1 and is_transposed(second) and is_last) or (rank == 2 and root_name(first) in _ROWS):
        axes.want(first, 1)
    elif rank == 1 and not is_transposed(second) and is_weights:
        axes.want(first, 2)


def _joined(axes: Axes, weights: Node, joined: Node) -> None:
    """What multiplies `[h, x]` must be as wide as both."""
    if not axes.means(joined, "concatenation"):
        return
    pieces = run_of(joined, [joined.op]) if isinstance(joined, Binary) else tree.children(joined)
    pieces = list(joined.args) if isinstance(joined, Call) else pieces
    if slot := axes.slot(operand(weights) if is_transposed(weights) else weights):
        axes.widths[slot[0]] = len(pieces)
        axes.want(weights)
    for piece in pieces:
        axes.want(piece, 1)


def _in_sum(axes: Axes, node: Node) -> None:
    if joins(node, "+", "-", r"\odot") and (rank := axes.rank(node)):
        for term in tree.children(node) if node.op == r"\odot" else run_of(node, ("+", "-")):
            is_bias = rank == 2 and root_name(term) == "b"
            axes.want(term, 1 if is_bias else rank)


def _operated_on(axes: Axes, node: Node) -> None:
    match node:
        case Call() if not axes.slot(node):
            _given_to(axes, node)
        case tree.Fence(kind, body) if kind == "angle" or axes.means(node, "norm"):
            for each in listed(body):
                axes.want(each, 1, insist=is_name(each) and not axes.rank(each))
        case Binary() if axes.means(node, "hadamard", "outer-product", "kronecker-product"):
            for each in tree.children(node):
                axes.want(each, axes.rank(node) or None, insist=is_name(each))
        case Sup(base) if axes.means(node, "transpose"):
            axes.want(base)
        case Sub(tree.Group() as base, index) if axes.means(node, "subscript-index"):
            axes.want(base, min(2, len(slots(index))))


def _given_to(axes: Axes, call: Call) -> None:
    name, inputs = library_name(root_name(call)), call.args
    if name in _OF_ARRAYS | _OF_VECTORS and (len(inputs) == 1 or name == "concat"):
        is_of_entry = name == "softmax" and (
            isinstance(call.function, Sub) or axes.means(inputs[0], "subscript-index")
        )
        for each in inputs * (not is_of_entry):
            axes.want(each, None if name in _OF_ARRAYS else 1, insist=not axes.rank(each))
    elif (name == "n" and len(inputs) == 3) or (name.startswith("cos") and len(inputs) == 2):
        for each in inputs[:2]:  # A point is shaped like its mean, and a cosine is of two vectors.
            axes.want(each, max(map(axes.rank, inputs[:2])) or int(name != "n"))


def _defined(axes: Axes, target: Node, body: Node) -> None:
    if is_bold(target) and not isinstance(target, Call | Sub):
        axes.want(target, axes.rank(body) or None, insist=True)
    axes.want(body, axes.rank(target))
    if name_of(target) not in axes.roles.letters:
        axes.want(target, axes.rank(body), insist=True)
