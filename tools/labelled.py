"""Read the labelled equations in `labelled/`, whose README gives the format."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LABELLED = Path(__file__).resolve().parent.parent / "labelled"
TRAINING, HELD_OUT = LABELLED / "training", LABELLED / "held-out"
PINNED = LABELLED / "pinned.toml"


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


def pinned_rows() -> list[Row]:
    return [
        Row(latex, source.get("macros", ""), frozenset(must.split()), frozenset(must_not.split()))
        for source in tomllib.loads(PINNED.read_text(encoding="utf-8"))["source"]
        for latex, must, must_not in source["rows"]
    ]
