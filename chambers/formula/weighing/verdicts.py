"""Weigh the cues for each reading, and put the likeliest first."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from chambers.formula import tree as t
from chambers.formula.senses import Scene, readings
from chambers.formula.weighing.cues import Cues
from chambers.formula.weighing.pieces import Piece, is_certain, pieces

WEIGHTS = Path(__file__).with_name("weights.json")
# Scores are whole numbers, so that every machine gives the same verdict. Training aims them at ±UNIT.
UNIT = 1000
# What a reading scores before any cue: the rules are mostly right.
HEAD_START = {"keep": 800, "raise": -500}
_DOUBTED_BELOW, _RAISED_ABOVE = 225, 150
# Falling back on the bare letter claims nothing, so it takes less doubt.
_UNNAMED_BELOW = 500
_TYPEFACES = ("calligraphic", "blackboard", "fraktur", "plain-letter")


def is_plain(meaning: str) -> bool:
    """Whether this says only what a letter is called, which cannot be wrong."""
    return meaning.startswith("greek-") or meaning in _TYPEFACES


@cache
def _weights() -> dict[str, dict[str, dict[str, int]]]:
    """By question, then meaning, then cue."""
    if not WEIGHTS.exists():
        raise FileNotFoundError(f"{WEIGHTS.name} has not been made yet. Run `make assets`.")
    weights: dict[str, dict[str, dict[str, int]]] = json.loads(WEIGHTS.read_bytes())
    return weights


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
        if (isinstance(piece.node, t.Symbol) or not letters_only) and is_open(scene, piece):
            if piece not in verdicts:
                verdicts[piece] = _ranked(piece, cues)
            ranked = verdicts[piece]
        if ranked[:1] == ("plain-letter",):
            unnamed.add(id(piece.node))
        if ranked and not (ranked == ("joint",) and id(piece.node) in unnamed):
            yield piece.node, ranked


def is_open(scene: Scene, piece: Piece) -> bool:
    return bool(piece.also or _fallback(piece)) and not is_certain(scene, piece)


def _score(question: str, meaning: str, piece: Piece, cues: Cues) -> int | None:
    weights = _weights()[question].get(meaning)
    if weights is None:
        return None
    return HEAD_START[question] + sum(filter(None, map(weights.get, cues.of(piece))))


def _fallback(piece: Piece) -> str | None:
    """What is left if the first reading is wrong and no rival stands out."""
    plain = next(filter(is_plain, piece.ruled), None)
    if plain or isinstance(piece.node, t.Symbol) or piece.ruled == ("probability",):
        return plain or "plain-letter"
    return piece.ruled[1] if piece.ruled[1:] else None


def _ranked(piece: Piece, cues: Cues) -> tuple[str, ...]:
    first, fallback = piece.ruled[0] if piece.ruled else "", _fallback(piece)
    kept = _score("keep", first, piece, cues)
    doubted = kept is not None and kept < (_UNNAMED_BELOW if is_plain(fallback or "") else _DOUBTED_BELOW)
    if doubted or not first or is_plain(first) or first == "subscript-index":
        rivals = {each: _score("raise", each, piece, cues) for each in piece.ruled[1:] + piece.also}
        score, best = max(((score or 0, each) for each, score in rivals.items()), default=(0, ""))
        if score > _RAISED_ABOVE:
            others = piece.ruled or _unruled(piece)
            return tuple(dict.fromkeys((best, *others)))
    return tuple(dict.fromkeys((fallback, *piece.ruled))) if doubted and fallback else piece.ruled


def _unruled(piece: Piece) -> tuple[str, ...]:
    """The rival to a meaning that no rule offered, so that the reader can take it back."""
    if isinstance(piece.node, t.Symbol):
        return ("plain-letter",)
    return ("times-multiply",) if isinstance(piece.node, t.Product) else ()
