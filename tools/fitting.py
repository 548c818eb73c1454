"""Fit the network in `chambers/formula/weighing/network.py` to lessons.

A label is of a whole equation, not of a piece. So an equation *has* a reading if any of its pieces does, and
that chance is what is fitted.
"""

from base64 import b64encode
from collections import Counter
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chambers.formula.weighing.network import ZERO

Array = NDArray[Any]
HAS, LACKS, UNLISTED = 1, 2, 3

_WIDTH, _PASSES, _PASSES_AVERAGED, _BATCH = 128, 8, 5, 32
_FEWEST_USES, _DROPPED = 4, 0.2
_ROW_STEP, _OUTPUT_STEP, _HEAD_START = 0.06, 0.05, 2.0
# How often a labeller lists a reading that is there, and what it costs to claim one that is listed as absent.
_LISTED, _COST_OF_MISREADING = 0.7, 2.0
_SURE = 0.999  # The most that one piece can say, so that no logarithm is of zero.


class Lesson(NamedTuple):
    """One equation. `cues` and `readings` have an entry for each piece, with the rules' reading first."""

    cues: list[list[str]]
    readings: list[tuple[str, ...]]
    labels: dict[str, int]


class _Numbered(NamedTuple):
    cues: Array  # those of all its pieces, end to end
    counts: Array  # how many each piece has
    offered: Array  # by piece and reading: 2 for the rules' own, 1 for another, 0 if not on offer
    labels: Array


def _numbered(lesson: Lesson, cues: dict[str, int], readings: dict[str, int]) -> _Numbered:
    known = [[cues[cue] for cue in each if cue in cues] for each in lesson.cues]
    offered = np.zeros((len(known), len(readings)), np.int8)
    for at, (first, *others) in enumerate(lesson.readings):
        offered[at, [readings[each] for each in others]] = 1
        offered[at, readings[first]] = 2
    labels = np.array([lesson.labels.get(each, 0) for each in readings], np.int8)
    return _Numbered(np.array([*chain(*known)], int), np.array([*map(len, known)]), offered, labels)


class _Learner:
    """Adagrad, with dropout. In double precision, machines agree to far more digits than are stored."""

    def __init__(self, cues: int, readings: int) -> None:
        self._chance = np.random.default_rng(0)
        self.rows = self._chance.normal(0, 0.03, (cues, _WIDTH))
        # The last two rows are each reading's bias and head start.
        self.outputs = self._chance.normal(0, 0.07, (_WIDTH + 2, readings))
        self.outputs[-2], self.outputs[-1] = 0, _HEAD_START
        self._row_squares, self._output_squares = np.full(cues, 0.1), np.full_like(self.outputs, 0.1)

    def go_through(self, lessons: list[_Numbered]) -> None:
        order = self._chance.permutation(len(lessons))
        for start in range(0, len(order), _BATCH):
            self._step([lessons[at] for at in order[start : start + _BATCH]])

    def _kept(self, *shape: int) -> Array:
        return (self._chance.random(shape) > _DROPPED) / (1 - _DROPPED)

    def _step(self, batch: list[_Numbered]) -> None:
        cues, counts, offered = (np.concatenate(each) for each in [*zip(*batch, strict=True)][:3])
        used, columns = np.unique(cues, return_inverse=True)
        shown = np.zeros((len(counts), len(used)))
        shown[np.repeat(np.arange(len(counts)), counts), columns] = self._kept(len(cues))
        total = shown @ self.rows[used]
        passed = (total > 0) * self._kept(*total.shape)
        hidden, weights, (bias, head_start) = total * passed, self.outputs[:-2], self.outputs[-2:]
        scores = np.where(offered, hidden @ weights + bias + head_start * (offered == 2), -np.inf)

        slopes = _slopes(scores, batch)
        by_row = shown.T @ (slopes @ weights.T * passed)
        by_output = np.vstack([hidden.T @ slopes, slopes.sum(0), (slopes * (offered == 2)).sum(0)])
        self._row_squares[used] += np.einsum("ij,ij->i", by_row, by_row) / _WIDTH
        by_row *= _ROW_STEP / np.sqrt(self._row_squares[used, None])
        self.rows[used] -= by_row
        self._output_squares += by_output**2
        self.outputs -= _OUTPUT_STEP * by_output / np.sqrt(self._output_squares)


def _slopes(scores: Array, batch: list[_Numbered]) -> Array:
    """Of minus the log of the chance of the labels, by each piece's score for each reading."""
    odds = np.exp(scores - scores.max(1, keepdims=True))
    chances = odds / odds.sum(1, keepdims=True)
    pieces, labels = np.array([len(each.counts) for each in batch]), np.stack([each.labels for each in batch])
    not_here = 1 - _SURE * chances
    nowhere = np.multiply.reduceat(not_here, pieces.cumsum() - pieces).clip(max=1 - 1e-5)
    by_log_nowhere = np.select(
        [labels == HAS, labels == LACKS, labels == UNLISTED],
        [nowhere / (1 - nowhere), -_COST_OF_MISREADING, -_LISTED * nowhere / (1 - _LISTED * (1 - nowhere))],
    )
    by_chance = np.repeat(by_log_nowhere, pieces, axis=0) * -_SURE / not_here
    slopes: Array = chances * (by_chance - (chances * by_chance).sum(1, keepdims=True))
    return slopes


def fit(lessons: list[Lesson]) -> dict[str, Any]:
    """The weights, as `Network` reads them."""
    uses = Counter(cue for lesson in lessons for cue in set(chain(*lesson.cues)))
    cues = {cue: at for at, cue in enumerate(sorted(cue for cue in uses if uses[cue] >= _FEWEST_USES))}
    names = sorted({reading for lesson in lessons for reading in chain(*lesson.readings)})
    readings = {name: at for at, name in enumerate(names)}
    numbered = [_numbered(lesson, cues, readings) for lesson in lessons]

    learner = _Learner(len(cues), len(readings))
    rows, outputs = np.zeros_like(learner.rows), np.zeros_like(learner.outputs)
    for left in range(_PASSES, 0, -1):
        learner.go_through(numbered)
        if left <= _PASSES_AVERAGED:  # The mean of several passes is steadier than the last.
            rows += learner.rows / _PASSES_AVERAGED
            outputs += learner.outputs / _PASSES_AVERAGED

    unit = abs(rows).max() / 127
    outputs[:-2] *= unit
    return {
        "cues": list(cues),
        "rows": b64encode((ZERO + rows / unit).round().astype(np.uint8).tobytes()).decode(),
        "outputs": {
            name: (bias, head_start, weights)
            for name, (*weights, bias, head_start) in zip(names, outputs.T.round(6).tolist(), strict=True)
        },
    }
