"""Read the labelled equations in `labelled/`, whose README gives the format."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LABELLED = Path(__file__).resolve().parent.parent / "labelled"
TRAINING, HELD_OUT = LABELLED / "training", LABELLED / "held-out"


class Row(NamedTuple):
    latex: str
    macros: str
    must: frozenset[str]
    must_not: frozenset[str]


def rows_in(folder: Path, name: str = "*") -> Iterator[Row]:
    for file in sorted(folder.glob(f"{name}.txt")):
        macros = ""
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("# "):
                macros = ""
            elif line.startswith("@ "):
                macros += line[2:] + "\n"
            elif len(fields := line.rsplit("|||", 2)) == 3:
                yield Row(fields[0].strip(), macros, *(frozenset(each.split()) for each in fields[1:]))
            elif line.strip():
                raise ValueError(f"{file}:{number}: a row is `LaTeX ||| meanings ||| misreadings`")
