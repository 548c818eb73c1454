"""The pieces of a formula whose meaning is open to doubt, each with all that it might mean."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from chambers.formula import tree as t
from chambers.formula.senses import Scene, readings
from chambers.formula.senses.scene import INDICES, LAYERS, letter_of
from chambers.formula.shapes import (
    entries_of,
    head,
    is_label,
    is_row,
    name_of,
    superscript,
)
from chambers.formula.vocabulary import GREEK, words

_LETTERS = {
    "big-o": words(r"O \Omega \Theta"),
    "covariance-matrix": words(r"C K P Q R S V \Lambda \Omega"),
    "dataset": words("D S T"),
    "eigenvalue": words(r"\Lambda \mu \sigma"),
    "entropy": words("H h"),
    "expectation": words("E"),
    "hessian": words("H"),
    "identity-matrix": words("I"),
    "jacobian": words("J"),
    "lambda-weight": words(r"\beta \gamma"),
    "learning-rate": words(r"\beta \gamma \epsilon \lambda \mu \rho \tau"),
    "likelihood": words(r"L l \ell"),
    "loss": words(r"C E F J L R V l \ell"),
    "mutual-information": words("I"),
    "policy": words(r"\mu"),
    "probability": words("P p q"),
    "temperature": words(r"T t \alpha \beta \eta \gamma \lambda \rho"),
}
_JOBS = {
    letter: tuple(meaning for meaning, letters in _LETTERS.items() if letter in letters)
    for letter in frozenset().union(*_LETTERS.values())
}
_DENSITIES = words(r"p P q f T \rho")
_PRODUCTS = {
    r"\cdot": ("matrix-product", "dot-product", "hadamard"),
    r"\times": ("matrix-product",),
    "*": ("matrix-product",),
    r"\circ": ("concatenation",),
    r"\otimes": ("convolution",),
}
_COUNTERS = INDICES | words(r"h s L T \tau")
# These stand beside a letter's job or a derivative's rank, and are never in doubt.
_BESIDE = words("bold-vector bold-matrix derivative partial-derivative gradient conditional")


class Piece(NamedTuple):
    node: t.Node
    ruled: tuple[str, ...]  # the rules' answer, best first; empty if they had none
    also: tuple[str, ...]  # meanings that are shown only if they win


def pieces(scene: Scene) -> Iterator[Piece]:
    answers: dict[int, list[tuple[str, ...]]] = defaultdict(list)
    for node, ruled in readings(scene):
        answers[id(node)].append(ruled)
    for node in scene.nodes:
        found = answers[id(node)]
        also = tuple(each for each in _long_shots(scene, node) if not any(each in ruled for ruled in found))
        if also and (not found or found[0][0] in _BESIDE):
            found = [(), *found]
        for at, ruled in enumerate(found):
            yield Piece(node, ruled, () if at else also)


def _long_shots(scene: Scene, node: t.Node) -> tuple[str, ...]:
    """Jobs that are too rare for a rule to offer each time."""
    match node:
        case t.Symbol(name) if _is_letter_of_its_own(scene, node):
            return _JOBS[name]
        case t.Product() if not scene.in_script(node):
            return "matrix-product", "dot-product", *["outer-product"] * any(map(_is_turned, node.factors))
        case t.Sub(index=index) if head(node):
            learnt = scene.call(node) and name_of(index) in GREEK
            return ("parameters-subscript",) if learnt else _counting(scene, node)
        case t.Call(function, separators=separators) if name_of(function) in _DENSITIES:
            return ("probability",) if "|" in separators or name_of(function) in ("p", "P", "q") else ()
        case t.Sup(script=script) if head(node) and not (isinstance(script, t.Number) or is_label(script)):
            return "step-index", "layer-index", "example-index"
        case t.Derivative() | t.Gradient(order=1):
            return "jacobian", "hessian"
        case t.Binary(op):
            return _PRODUCTS.get(op, ())
    return ()


def _is_turned(factor: t.Node) -> bool:
    return is_row(factor) or isinstance(factor, t.Prime)


def _counting(scene: Scene, node: t.Sub) -> tuple[str, ...]:
    letters = [letter_of(each) for each in entries_of(node.index)]
    single = len(letters) == 1 and letters[0] in _COUNTERS
    if (single or LAYERS.intersection(letters)) and superscript(scene.dressed(node)) is None:
        return "step-index", "layer-index"
    return ("step-index",) if single or "t" in letters or "k" in letters else ()


def _is_letter_of_its_own(scene: Scene, node: t.Symbol) -> bool:
    """Not the E of an expectation or the p of p(x), whose meanings belong to the whole expression."""
    if node.name not in _JOBS or scene.in_script(node):
        return False
    whole = scene.dressed(node)
    expected = isinstance(parent := scene.parent(whole), t.Expectation) and parent.symbol is whole
    return not expected and not (node.name in _LETTERS["probability"] and scene.call(node))
