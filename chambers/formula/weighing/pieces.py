"""The pieces of a formula whose meaning is open to doubt, each with all that it might mean."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from chambers.formula import tree as t
from chambers.formula.senses import Scene, readings
from chambers.formula.senses.counters import RATES
from chambers.formula.senses.scene import INDICES, LAYERS, letter_of
from chambers.formula.shapes import (
    callee,
    entries_of,
    head,
    is_label,
    is_row,
    is_word,
    joins,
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


def is_certain(scene: Scene, piece: Piece) -> bool:
    """Whether the notation leaves no doubt, however odd its company."""
    node = piece.node
    if is_word(node):
        return True
    if isinstance(node, t.Call) and (symbol := head(node.function)):
        given = "|" in node.separators or (";" in node.separators and symbol.name != "Q")
        return given or symbol.font == "bb" or symbol.name not in ("p", "P", "q", "Q")
    if isinstance(node, t.Symbol) and piece.ruled:
        return _is_sure_of_its_job(scene, node, piece.ruled[0])
    if isinstance(node, t.Sup) and piece.ruled[:1] == ("example-index",):
        return isinstance(node.script, t.Group) and name_of(node.script.body) in scene.bound - LAYERS
    if isinstance(node, t.Sup) and piece.ruled[:1] == ("power",):
        rate = isinstance(node.base, t.Symbol) and node.base.name in RATES and not node.base.font
        return not piece.ruled[1:] or (rate and not scene.is_defined(node))
    if isinstance(node, t.Sub) and not piece.also:
        return piece.ruled[0] in ("subscript-index", "subscript-label")
    if isinstance(node, t.Fence) and piece.ruled[:1] == ("absolute-value",):
        return joins(node.body, "-") and all(name_of(each).islower() for each in t.children(node.body))
    if isinstance(node, t.Fence) and piece.ruled[:1] == ("cardinality",):
        return getattr(head(callee(node.body)), "font", "") == "cal" or scene.in_script(node)
    return False


def _is_sure_of_its_job(scene: Scene, node: t.Symbol, job: str) -> bool:
    if job == "theta-parameters":
        return node.name == r"\theta" and scene.ever(node, _is_under_gradient)
    if (call := scene.call(node)) is None:
        typed = isinstance(holder := scene.holder(node), t.Chain) and holder.links[0].op == ":"
        return job == "loss" and node.name == r"\ell" and typed
    given = [name_of(each) for each in call.args]
    marks = node.name == r"\ell" and len(given) == 2 and ("y" in given or given[0] == given[1])
    judges = marks or (node.name == "J" and given == [r"\theta"])
    return (job == "loss" and judges) or (job in ("entropy", "policy") and "|" in call.separators)


def _is_under_gradient(scene: Scene, node: t.Symbol) -> bool:
    return any(isinstance(each, t.Gradient) for each in scene.ancestors(node))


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
