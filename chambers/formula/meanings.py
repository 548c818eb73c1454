"""What each piece of a formula means, chosen from its context, with the readings that came second."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from chambers.formula import tree as t
from chambers.formula.senses import Scene, readings
from chambers.formula.weighing import weighed


class Part(NamedTuple):
    """One meaning of one node. A node may have several: `p(y | x)` is a probability and a conditional."""

    node: t.Node
    meaning: str
    rivals: tuple[str, ...]


class Reading:
    """A tree with its meanings.

    `choices` overrules them: it maps a part's place in `parts` to one of its rivals, and holds for every
    part that is written and was read the same. `values`, by key, tell matrices and vectors from numbers.

    `weigh` is for other people's equations. The course is read by the rules alone, so that new weights
    can never change a page or fail its checks.
    """

    def __init__(
        self,
        tree: t.Node,
        choices: Mapping[Any, str] | None = None,
        values: Mapping[str, Any] | None = None,
        weigh: bool = False,
    ) -> None:
        self.tree = tree
        scene = Scene(tree, values or {})
        # Values are surer than any cue about what is multiplied or raised.
        ranked = weighed(scene, letters_only=bool(values)) if weigh else readings(scene)
        self.parts = [Part(node, ids[0], ids[1:]) for node, ids in ranked]
        self._chosen: dict[int, str] = {}
        self._overrule({str(place): meaning for place, meaning in (choices or {}).items()})
        self._meanings: dict[int, list[str]] = {}
        for part in self.parts:
            self._meanings.setdefault(id(part.node), []).append(part.meaning)

    def _overrule(self, choices: dict[str, str]) -> None:
        wanted = {part[:2]: choices[str(at)] for at, part in enumerate(self.parts) if str(at) in choices}
        for at, part in enumerate(self.parts if wanted else ()):
            offered = (part.meaning, *part.rivals)
            if (choice := wanted.get(part[:2], "")) in offered:
                self.parts[at] = Part(part.node, choice, tuple(each for each in offered if each != choice))
                self._chosen[id(part.node)] = choice

    def meanings(self, node: t.Node) -> list[str]:
        """The best readings of this very node."""
        return self._meanings.get(id(node), [])

    def means(self, node: t.Node, *meanings: str) -> bool:
        return any(meaning in meanings for meaning in self.meanings(node))

    def chosen(self, node: t.Node) -> str | None:
        """What the reader picked for this node, if anything."""
        return self._chosen.get(id(node))
