"""The rules that give notation its meanings. Importing a module registers its rules."""

from chambers.formula.senses import (  # noqa: F401
    brackets,
    functions,
    greek,
    latin,
    letters,
    losses,
    marks,
    products,
    settings,
    signs,
    spreads,
    step_sizes,
    subscripts,
    superscripts,
)
from chambers.formula.senses.scene import Scene, readings

__all__ = ["Scene", "readings"]
