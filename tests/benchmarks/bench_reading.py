"""How long it takes to read and explain a real equation: its tree, meanings, words and tagged LaTeX."""

import statistics
import sys
import time

from chambers.formula.decode import describe, read
from tools.labelled import pinned_rows

TARGET_MS = 5


def milliseconds(latex, macros):
    start = time.process_time()
    describe(read(latex, macros))
    return (time.process_time() - start) * 1000


def main():
    equations = [(row.latex, row.macros) for row in pinned_rows()]
    times = sorted(statistics.median(milliseconds(*equation) for _ in range(5)) for equation in equations)
    median = statistics.median(times)
    print(f"{len(times)} equations: median {median:.2f} ms (target {TARGET_MS}), slowest {times[-1]:.2f} ms")
    return int(median >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
