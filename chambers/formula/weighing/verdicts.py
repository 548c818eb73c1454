"""Weigh the cues for each reading, and put the likeliest first."""

from collections.abc import Iterator

from chambers.formula import tree as t
from chambers.formula.senses import Scene, readings
from chambers.formula.vocabulary import words
from chambers.formula.weighing.cues import Cues
from chambers.formula.weighing.network import network
from chambers.formula.weighing.options import PLAIN, UNWEIGHED, options
from chambers.formula.weighing.pieces import Piece, pieces

# A wrong claim costs this many right ones, so a job is claimed only at better odds than this.
_RISK_OF_A_CLAIM = 3
# These say little more than what is written, so it matters less if they are wrong.
_MODEST = words("subscript-index subscript-label superscript-label times-multiply prime-variant bar-variant")
_RISK_IF_MODEST = 1


def weighed(scene: Scene, letters_only: bool = False) -> Iterator[tuple[t.Node, tuple[str, ...]]]:
    """As `readings`, but a doubted reading gives way, and a rival with strong cues comes first."""
    if scene.about.too_little:
        yield from readings(scene)
        return
    found = list(pieces(scene))
    cues = Cues(scene, found)
    verdicts: dict[Piece, tuple[str, ...]] = {}
    unnamed: set[int] = set()  # A call that is no probability has nothing joint about it.
    for piece in found:
        ranked = piece.ruled
        if (isinstance(piece.node, t.Symbol) or not letters_only) and (offered := options(scene, piece)):
            if piece not in verdicts:
                chances = network().chances(cues.of(piece), list(offered))
                best = max(zip(offered, chances, strict=True), key=lambda each: _worth(*each))[0]
                verdicts[piece] = _led_by(offered[best], piece)
            ranked = verdicts[piece]
        if ranked[:1] == ("plain-letter",):
            unnamed.add(id(piece.node))
        if ranked and not (ranked == ("joint",) and id(piece.node) in unnamed):
            yield piece.node, ranked


def _worth(option: str, chance: float) -> float:
    """Saying only what a letter is called gains nothing and risks nothing."""
    risk = _RISK_IF_MODEST if option in _MODEST or option == UNWEIGHED else _RISK_OF_A_CLAIM
    return 0 if option == PLAIN else chance - risk * (1 - chance)


def _led_by(best: str, piece: Piece) -> tuple[str, ...]:
    return tuple(dict.fromkeys((best, *(piece.ruled or _unruled(piece))))) if best else ()


def _unruled(piece: Piece) -> tuple[str, ...]:
    """The rival to a meaning that no rule offered, so that the reader can take it back."""
    if isinstance(piece.node, t.Symbol | t.Call):
        return ("plain-letter",)
    return ("times-multiply",) if isinstance(piece.node, t.Product) else ()
