"""The small network that turns a piece's cues into a chance for each of its readings."""

import json
import sys
from array import array
from base64 import b64decode
from collections.abc import Sequence, Set
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.json")
ZERO = 128  # The byte that stands for a weight of 0.


class Network:
    """One hidden layer. Each cue has a row of whole numbers, a byte each, and the rows are added up."""

    def __init__(self, stored: str) -> None:
        weights = json.loads(stored)
        self._places = {cue: at for at, cue in enumerate(weights["cues"])}
        self._bytes = b64decode(weights["rows"])
        self._width = len(self._bytes) // len(self._places)
        self._row = cache(self._packed_row)
        # By reading: its score before any cue, what it gains if the rules chose it, and its weights.
        self.outputs: dict[str, tuple[float, float, list[float]]] = weights["outputs"]

    def _packed_row(self, cue: str) -> int:
        """As one long number with 32 bits for each entry, so that Python adds a whole row at once."""
        start = self._places[cue] * self._width
        return int.from_bytes(array("I", iter(self._bytes[start : start + self._width])), sys.byteorder)

    def _hidden(self, cues: Set[str]) -> list[int]:
        known = self._places.keys() & cues
        totals = array("I", sum(map(self._row, known)).to_bytes(4 * self._width, sys.byteorder))
        zero = ZERO * len(known)
        return [each - zero if each > zero else 0 for each in totals]

    def chances(self, cues: Set[str], readings: Sequence[str]) -> list[float]:
        """The first reading is the rules' own."""
        hidden = self._hidden(cues)
        scores = [
            bias + head_start * (at == 0) + sum(map(mul, weights, hidden))
            for at, (bias, head_start, weights) in enumerate(map(self.outputs.__getitem__, readings))
        ]
        odds = [exp(each - max(scores)) for each in scores]
        return [each / sum(odds) for each in odds]


@cache
def network() -> Network:
    if not WEIGHTS.exists():
        raise FileNotFoundError(f"{WEIGHTS.name} has not been made yet. Run `make assets`.")
    return Network(WEIGHTS.read_text(encoding="utf-8"))
