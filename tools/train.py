"""Learn the decoder's weights from `labelled/`."""

import hashlib
import json
import sys
from concurrent.futures import ProcessPoolExecutor

from chambers.formula.parser import parse_source
from chambers.formula.reading.paste import clean
from chambers.formula.reading.source import prepare
from chambers.formula.senses import Scene
from chambers.formula.weighing.cues import Cues
from chambers.formula.weighing.network import WEIGHTS
from chambers.formula.weighing.options import LEARNT, WEIGHED, options
from chambers.formula.weighing.pieces import pieces
from tools.fitting import HAS, LACKS, UNLISTED, Lesson, fit
from tools.labelled import LABELLED, PINNED, TRAINING, Row, pinned_rows, rows_in

_REPEATS_IF_PINNED = 4


def lesson_in(row: Row, lists_all: bool = True) -> Lesson:
    scene = Scene(parse_source(prepare(clean(row.latex).latex, row.macros)), {})
    found = [] if scene.about.too_little else list(pieces(scene))
    cues, offers = Cues(scene, found), {piece: options(scene, piece) for piece in found}
    # A label that a settled piece accounts for says nothing of the other pieces.
    settled = {piece.ruled[0] for piece, offered in offers.items() if piece.ruled and not offered}
    offers = {piece: offered for piece, offered in offers.items() if offered}
    labels = dict.fromkeys(WEIGHED if lists_all else (), UNLISTED)
    labels |= dict.fromkeys(row.must_not, LACKS) | dict.fromkeys(row.must, HAS)
    in_doubt = LEARNT.intersection(set().union(*offers.values())) - settled
    return Lesson(
        [sorted(map(sys.intern, cues.of(piece))) for piece in offers],
        [tuple(offered) for offered in offers.values()],
        {meaning: labels[meaning] for meaning in in_doubt.intersection(labels)},
    )


def _stamp() -> str:
    """Of all that the weights depend on, so that installing and then building trains only once."""
    root = LABELLED.parent
    files = [*root.glob("chambers/formula/**/*.py"), *root.glob("tools/*.py"), *TRAINING.iterdir(), PINNED]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()


def main() -> None:
    stamp = _stamp()
    if WEIGHTS.exists() and stamp.encode() in WEIGHTS.read_bytes():
        return WEIGHTS.touch()
    with ProcessPoolExecutor() as pool:
        lessons = list(pool.map(lesson_in, rows_in(TRAINING), chunksize=200))
    lessons += [lesson_in(row, lists_all=False) for row in pinned_rows()] * _REPEATS_IF_PINNED
    weights = {"made from": stamp, **fit([each for each in lessons if each.labels])}
    unfinished = WEIGHTS.with_suffix(".part")
    unfinished.write_text(json.dumps(weights, sort_keys=True, separators=(",", ":")), encoding="utf-8")
    unfinished.replace(WEIGHTS)


if __name__ == "__main__":
    main()
