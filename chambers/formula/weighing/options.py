"""The readings of a piece among which the network chooses."""

from chambers.formula import tree as t
from chambers.formula.senses import Scene
from chambers.formula.vocabulary import words
from chambers.formula.weighing.certainties import is_certain
from chambers.formula.weighing.pieces import Piece

# A training row lists every one of these that it has, so one that it leaves out is probably not there.
WEIGHED = words(
    """power superscript-label example-index layer-index step-index subscript-label bar-mean bar-variant
    prime-variant prime-derivative star-optimal theta-parameters learning-rate epsilon-small epsilon-noise
    lambda-weight eigenvalue delta-change delta-error kronecker-delta dirac-delta mu-mean sigma-deviation
    sigmoid loss likelihood probability entropy cross-entropy mutual-information hessian jacobian policy
    pi-constant discount temperature dataset normal-distribution neighbourhood normal-cdf covariance-matrix
    identity-matrix indicator ones-vector absolute-value cardinality determinant matrix-product dot-product
    outer-product times-multiply hadamard convolution composition concatenation matrix-inverse
    inverse-function reciprocal transpose interval index-range expectation big-o parameters-subscript
    positive-part pseudo-inverse exponential"""
)
LEARNT = WEIGHED | {"subscript-index"}
# Two options stand for many readings: the name of a letter, and a choice of the rules that no label checks.
PLAIN, UNWEIGHED = "plain", "unweighed"
_TYPEFACES = ("calligraphic", "blackboard", "fraktur", "plain-letter")


def options(scene: Scene, piece: Piece) -> dict[str, str]:
    """Each option with the meaning that it gives, the rules' own first. Empty if there is no choice."""
    first, *rivals = piece.ruled or ("",)
    if piece.ruled and (isinstance(piece.node, t.Symbol) or piece.ruled == ("probability",)):
        rivals.append("plain-letter")
    found = {_option(first): first}
    if UNWEIGHED in found and isinstance(piece.node, t.Symbol):
        return {}  # No label could teach when to doubt it.
    for meaning in (*rivals, *piece.also):
        if (option := _option(meaning)) != UNWEIGHED:
            found.setdefault(option, meaning)
    is_open = len(found) > 1 and not LEARNT.isdisjoint(found) and not is_certain(scene, piece)
    return found if is_open else {}


def _option(meaning: str) -> str:
    if not meaning or meaning.startswith("greek-") or meaning in _TYPEFACES:
        return PLAIN
    return meaning if meaning in LEARNT else UNWEIGHED
