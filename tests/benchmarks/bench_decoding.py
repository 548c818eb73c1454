"""How often the decoder is right about equations that neither its rules nor its weights have seen."""

import sys

from chambers.formula.decode import decode
from tools.labelled import HELD_OUT, rows_in

LEAST_READ, LEAST_RIGHT, MOST_MISREAD = 0.95, 0.85, 0.03


def misses(sample):
    rows = list(rows_in(HELD_OUT, sample))
    read = right = misread = 0
    for row in rows:
        answer = decode(row.latex, row.macros)
        found = {part["meaning"] for part in answer["parts"]}
        is_read, is_misread = answer["status"] == "read", bool(found & row.must_not)
        read += is_read
        misread += is_misread
        right += is_read and not is_misread and row.must <= found
    read, right, misread = (count / len(rows) for count in (read, right, misread))
    print(
        f"{sample}, {len(rows)} equations: {read:.1%} read (target {LEAST_READ:.0%}), {right:.1%} right "
        f"({LEAST_RIGHT:.0%}), {misread:.1%} misread (at most {MOST_MISREAD:.0%})"
    )
    return read < LEAST_READ or right < LEAST_RIGHT or misread > MOST_MISREAD


if __name__ == "__main__":
    missed = [file.stem for file in sorted(HELD_OUT.glob("*.txt")) if misses(file.stem)]
    sys.exit(int(bool(missed)))
