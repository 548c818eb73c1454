"""What a formula as a whole seems to be about. A letter's job is claimed only where its topic shows."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from chambers.formula import tree as t
from chambers.formula.shapes import PARAMETERS, factors, name_of
from chambers.formula.vocabulary import OPTIMISERS, words

if TYPE_CHECKING:
    from chambers.formula.senses.scene import Scene

_MOST_NODES_OF_A_FRAGMENT = 7
_BOUNDS = words(r"< > \leq \geq \lesssim \gtrsim")
_ACTIVATIONS = words(r"\sigma relu leakyrelu gelu tanh softmax ln layernorm mlp ffn msa")


class Topics:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @cached_property
    def too_little(self) -> bool:
        """Whether this is a symbol or two on their own, with nothing to go on but their usual jobs."""
        return len(self._scene.nodes) <= _MOST_NODES_OF_A_FRAGMENT

    @cached_property
    def reinforcement(self) -> bool:
        """States, actions, rewards and values."""
        scene = self._scene
        states = any(not scene.call(each) for name in "sS" for each in scene.symbols.get(name, ()))
        valued = states and any(map(scene.is_called, words(r"Q V v q A \pi")))
        followed = any(e.script == t.Symbol(r"\pi") and name_of(e).isupper() for e in scene.some(t.Sup))
        acted = any(
            [*map(name_of, each.args[:2])] in (["s", "a"], ["x", "a"])
            for each in scene.some(t.Call)
            if name_of(each.function) in ("r", "R", "Z") or scene.has(r"\gamma", r"\pi")
        )
        horizon = scene.has(r"\pi") and scene.is_share(r"\gamma")
        rewarded = scene.has("s", "S") and scene.has("a", "A") and scene.has("r", "R", r"\pi")
        return valued or followed or acted or horizon or rewarded

    @cached_property
    def logic(self) -> bool:
        signs = {each.op for each in self._scene.some(t.Binary)} | {e.op for e in self._scene.some(t.Unary)}
        return bool(signs & words(r"\land \lor \neg")) or self._scene.any(t.Quantifier)

    @cached_property
    def optimising(self) -> bool:
        sought = any(each.op in OPTIMISERS - {"lim"} for each in self._scene.some(t.BigOp))
        return sought or self._scene.has("argmax", "argmin")

    @cached_property
    def bounding(self) -> bool:
        """Whether it states an inequality or a rate, as a theorem does."""
        stated = (each for each in self._scene.some(t.Link) if not self._scene.in_script(each))
        return any(each.op in _BOUNDS for each in stated) or self._scene.is_called("O")

    @cached_property
    def slopes(self) -> bool:
        return self._scene.any(t.Gradient, t.Derivative) or self._scene.has(r"\nabla")

    @cached_property
    def chance(self) -> bool:
        scene = self._scene
        drawn = any(each.op in (r"\sim", r"\propto") for each in scene.some(t.Link))
        given = any({"|", "||"} & set(each.separators) for each in scene.some(t.Call))
        return drawn or given or scene.any(t.Expectation) or scene.has("Pr", "KL", "Var")

    @cached_property
    def motion(self) -> bool:
        """Whether something changes with continuous time."""
        scene = self._scene
        dotted = any(each.accent in ("dot", "ddot") for each in scene.some(t.Accent))
        return dotted or any(t.Symbol("t") in each.variables for each in scene.some(t.Derivative))

    @cached_property
    def waves(self) -> bool:
        """Whether its numbers are complex."""
        scene = self._scene
        exponents = [each.script for each in scene.some(t.Sup) if name_of(each) == "e"]
        turns = {name_of(one) for each in exponents for one in factors(getattr(each, "operand", each))}
        turns |= {name[0] for name in turns if len(name) == 2}
        return bool(turns & ({"i", "j"} - scene.bound)) or scene.is_called("Re") or scene.is_called(r"\Re")

    @cached_property
    def networks(self) -> bool:
        """Whether it has the weights, activations or hidden states of a neural network."""
        scene = self._scene
        activated = any(name_of(each.function).lower() in _ACTIVATIONS for each in scene.some(t.Call))
        learnt = any(name_of(each.index) in PARAMETERS for each in scene.some(t.Sub))
        return activated or scene.has("W", "h") or (learnt and scene.has("z", "a"))
