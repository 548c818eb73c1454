"""How often a pasted equation can be stepped through as it stands, and whether its Python agrees."""

import sys
from collections import Counter

from chambers.formula.browser import calculate, explain
from tests.formula.suggested import agree
from tools.labelled import HELD_OUT, rows_in

LEAST_STEPPED, LEAST_AGREEING = 0.7, 0.97

if __name__ == "__main__":
    counts = Counter()
    for row in rows_in(HELD_OUT, "papers-and-notes"):
        counts["equations"] += 1
        if explain(row.latex, row.macros)["status"] != "read":
            continue
        answer = calculate(row.latex, row.macros)
        counts["with Python"] += bool(answer["python"])
        if answer["steps"]:
            counts["stepped in part" if answer["remark"] else "stepped whole"] += 1
        if answer["steps"] and answer["python"] and not answer["remark"]:
            counts[{True: "agree", False: "disagree", None: "not run"}[agree(row.latex, row.macros)]] += 1
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    stepped = (counts["stepped whole"] + counts["stepped in part"]) / counts["equations"]
    agreeing = counts["agree"] / (counts["agree"] + counts["disagree"])
    print(f"{stepped:.1%} stepped (target {LEAST_STEPPED:.0%}), {agreeing:.1%} agree ({LEAST_AGREEING:.0%})")
    sys.exit(int(stepped < LEAST_STEPPED or agreeing < LEAST_AGREEING))
