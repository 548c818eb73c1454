"""The small network that turns a piece's cues into a chance for each of its readings."""

import json
from base64 import b64decode
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.json")


class Network:
    """One hidden layer. Each cue has a row of whole numbers, a byte each, and the rows are added up."""

    def __init__(self, stored: str) -> None:
        weights = json.loads(stored)
        self._places = {cue: at for at, cue in enumerate(weights["cues"])}
        self._rows = memoryview(b64decode(weights["rows"])).cast("b")
        self._width = len(self._rows) // len(self._places)
        # By reading: its score before any cue, what it gains if the rules chose it, and its weights.
        self.outputs: dict[str, tuple[float, float, list[float]]] = weights["outputs"]

    def total(self, cues: Iterable[str], start: Sequence[int] = ()) -> list[int]:
        width, places = self._width, (self._places[cue] for cue in cues if cue in self._places)
        rows = (self._rows[at * width : (at + 1) * width] for at in places)
        return list(map(sum, zip(start or [0] * width, *rows, strict=True)))

    def chances(self, total: Sequence[int], readings: Sequence[str]) -> list[float]:
        """The first reading is the rules' own."""
        hidden = [max(each, 0) for each in total]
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
