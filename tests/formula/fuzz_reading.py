"""Coverage-guided fuzzing of everything that reads a paste or works it out. It needs `pip install atheris`.

python -m tests.formula.fuzz_reading -max_total_time=180 -timeout=30
"""

import sys
import tempfile
from pathlib import Path

import atheris

from tools.labelled import pinned_rows

with atheris.instrument_imports(include=["chambers.formula"]):
    from chambers.formula import vocabulary
    from chambers.formula.browser import calculate
    from chambers.formula.decode import describe, read
    from chambers.formula.limits import Refused
    from chambers.formula.paper import decode_paper
    from chambers.formula.plain import plain_text


def try_input(data):
    text = data.decode("utf-8", errors="ignore")
    assert "\\" not in plain_text(text)
    decode_paper({"paper.tex": text})
    try:
        equation = read(text)
    except Refused:
        return
    for part in describe(equation)["parts"]:
        assert 0 <= part["span"][0] <= part["span"][1] <= len(equation.latex)
    calculate(text)


def main():
    seeds = [row.macros + row.latex for row in pinned_rows()]
    words = [*vocabulary.GLYPHS, *vocabulary.GLYPHS.values(), *vocabulary.ARITY, *vocabulary.SIZES]
    words += [rf"\{end}{{{name}}}" for name in ("cases", "array", "align") for end in ("begin", "end")]
    with tempfile.TemporaryDirectory() as folder:
        corpus, dictionary = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_text(seed, encoding="utf-8")
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words)
        dictionary.write_text("".join(f'"{word}"\n' for word in escaped))
        atheris.Setup([*sys.argv, f"-dict={dictionary}", str(corpus)], try_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
