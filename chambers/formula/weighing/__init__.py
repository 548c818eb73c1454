"""A second opinion on the rules' readings, from weights that `tools/train.py` learns from `labelled/`."""

from chambers.formula.weighing.verdicts import weighed

__all__ = ["weighed"]
