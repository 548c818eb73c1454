"""Learn the weights of the decoder's cues from `labelled/training/`.

Each meaning gets two linear classifiers. "keep" asks whether the rules are right to put it first, and
"raise" whether it should be first where they did not put it. They are fitted here, not by a library,
so that building a wheel needs nothing more, and exact sums give every machine the same weights.
"""

import hashlib
import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import fsum
from typing import NamedTuple

from chambers.formula.parser import parse_source
from chambers.formula.reading.paste import clean
from chambers.formula.reading.source import prepare
from chambers.formula.senses import Scene
from chambers.formula.vocabulary import words
from chambers.formula.weighing.cues import Cues
from chambers.formula.weighing.pieces import Piece, pieces
from chambers.formula.weighing.verdicts import HEAD_START, UNIT, WEIGHTS, is_open
from tools.labelled import LABELLED, TRAINING, Row, rows_in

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
_COST, _COST_IF_UNLISTED = 0.1, 0.03
_PASSES, _FEWEST_USES, _SMALLEST_WEIGHT = 8, 2, 10


class Example(NamedTuple):
    cues: tuple[str, ...]
    sign: int  # 1 if the piece has the meaning, and -1 if not
    cost: float  # of getting this one wrong
    is_first: bool  # whether the rules put the meaning first


def examples_in(row: Row) -> list[tuple[str, str, Example]]:
    """What one equation teaches, by question and meaning."""
    scene = Scene(parse_source(prepare(clean(row.latex).latex, row.macros)), {})
    found = list(pieces(scene))
    cues = Cues(scene, found)
    offering: dict[str, list[Piece]] = defaultdict(list)
    settled = {each.ruled[0] for each in found if each.ruled and not is_open(scene, each)}
    for piece in dict.fromkeys(each for each in found if is_open(scene, each)):
        for meaning in WEIGHED.intersection(piece.ruled + piece.also):
            # A label that a settled piece accounts for says nothing of the rivals of other pieces.
            if meaning not in settled or piece.ruled[:1] == (meaning,):
                offering[meaning].append(piece)
    return [
        (question, meaning, Example(tuple(sorted(cues.of(piece))), sign, cost, piece.ruled[:1] == (meaning,)))
        for meaning, offers in offering.items()
        for question, piece, sign, cost in _lessons(row, meaning, offers)
    ]


def _lessons(row: Row, meaning: str, offers: list[Piece]) -> Iterator[tuple[str, Piece, int, float]]:
    """A label is of the whole equation, so credit goes to the pieces that the rules chose, or is shared."""
    firsts = [each for each in offers if each.ruled[:1] == (meaning,)]
    if meaning in row.must:
        for piece in firsts or offers:
            yield "raise", piece, 1, _COST if firsts else _COST / len(offers)
            if firsts or len(offers) == 1:
                yield "keep", piece, 1, _COST
    elif meaning in row.must_not:
        yield from ((question, piece, -1, _COST) for piece in offers for question in HEAD_START)
    else:
        yield from (("raise", piece, -1, _COST_IF_UNLISTED) for piece in offers if piece not in firsts)


def fit(question: str, examples: list[Example]) -> dict[str, int]:
    """A support vector machine with a squared hinge, by coordinate descent on its dual."""
    uses = Counter(cue for each in examples for cue in each.cues)
    weights = {cue: 0.0 for cue, count in uses.items() if count >= _FEWEST_USES}
    cues = [[cue for cue in each.cues if cue in weights] for each in examples]
    otherwise = HEAD_START["raise"] if question == "raise" else 0
    pulls, shuffler = [0.0] * len(examples), random.Random(0)
    for _ in range(_PASSES):
        for at in sorted(range(len(examples)), key=lambda _: shuffler.random()):
            _, sign, cost, is_first = examples[at]
            start = (HEAD_START["keep"] if is_first else otherwise) / UNIT
            margin, slack = sign * (start + fsum(map(weights.__getitem__, cues[at]))), 1 / (2 * cost)
            step = max(-pulls[at], (1 - margin - slack * pulls[at]) / (len(cues[at]) + slack))
            pulls[at] += step
            for cue in cues[at] if step else ():
                weights[cue] += sign * step
    whole = {cue: round(weight * UNIT) for cue, weight in weights.items()}
    return {cue: weight for cue, weight in whole.items() if abs(weight) >= _SMALLEST_WEIGHT}


def train(rows: list[Row]) -> dict[str, dict[str, dict[str, int]]]:
    grouped: dict[tuple[str, str], list[Example]] = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for taught in pool.map(examples_in, rows, chunksize=100):
            for question, meaning, example in taught:
                grouped[question, meaning].append(example._replace(cues=tuple(map(sys.intern, example.cues))))
        fitted = pool.map(fit, [question for question, _ in grouped], grouped.values())
        weights: dict[str, dict[str, dict[str, int]]] = {question: {} for question in HEAD_START}
        for (question, meaning), each in zip(grouped, fitted, strict=True):
            weights[question][meaning] = each
    return weights


def _stamp() -> str:
    """Of all that the weights depend on, so that installing and then building trains only once."""
    root = LABELLED.parent
    files = [*(root / "chambers" / "formula").rglob("*.py"), *TRAINING.iterdir(), root / "tools" / "train.py"]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()


def main() -> None:
    stamp = _stamp()
    if WEIGHTS.exists() and stamp.encode() in WEIGHTS.read_bytes():
        return WEIGHTS.touch()
    weights = {"made from": {stamp: {}}, **train(list(rows_in(TRAINING)))}
    unfinished = WEIGHTS.with_suffix(".part")
    unfinished.write_text(json.dumps(weights, sort_keys=True, separators=(",", ":")), encoding="utf-8")
    unfinished.replace(WEIGHTS)


if __name__ == "__main__":
    main()
