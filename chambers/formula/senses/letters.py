"""What a letter and its typeface say. `role` registers the jobs of particular letters."""

from collections.abc import Callable

from chambers.formula import tree as t
from chambers.formula.senses.kinds import SET
from chambers.formula.senses.scene import Scene, sense
from chambers.formula.shapes import is_word
from chambers.formula.vocabulary import GREEK, pairs

Role = Callable[[Scene, t.Symbol], str]
_ROLES: dict[str, Role] = {}
_FONTS = pairs("cal calligraphic bb blackboard frak fraktur")
_ALWAYS = pairs(r"\infty infinity \emptyset empty-set \blacksquare end-of-proof")


def role(*names: str) -> Callable[[Role], Role]:
    """Register a letter's jobs. An answer that starts with "?" offers rivals only."""

    def register(rule: Role) -> Role:
        _ROLES.update(dict.fromkeys(names, rule))
        return rule

    return register


@sense(t.Symbol)
def letter(scene: Scene, node: t.Symbol) -> str:
    if node.name == r"\blacksquare" and (scene.dressed(node) is not node or scene.in_script(node)):
        return ""  # It stands for any way of pooling, or for any label.
    if node.name in _ALWAYS:
        return _ALWAYS[node.name]
    plain = f"greek-{node.name[1:].lower()}" if node.name in GREEK and node.name != r"\omicron" else ""
    plain = _FONTS.get(node.font, plain) if not is_word(node) else ""
    answer = _ROLES[node.name](scene, node) if node.name in _ROLES else ""
    if answer.startswith("?"):
        # A bare Latin letter is nearly always a count, and needs no remark.
        plain = plain or ("plain-letter" if scene.whole(node) is not node else "")
        return plain and f"{plain} {answer[1:]}"
    return "" if answer == "none" else f"{answer} {plain}".strip()


def is_bold_reals(scene: Scene, node: t.Symbol) -> bool:
    placed = scene.kind(node) == SET or scene.after(node, ":", r"\to")
    return node == t.Symbol("R", "bold") and placed


@sense(t.Symbol)
def bold(scene: Scene, node: t.Symbol) -> str:
    if node.font != "bold" or is_word(node) or node.name == "1":
        return ""
    if is_bold_reals(scene, node):
        return ""
    if isinstance(scene.parent(scene.dressed(node)), t.Expectation) and node.name == "E":
        return ""
    return "bold-matrix" if node.name.lstrip("\\")[0].isupper() else "bold-vector"


@sense(t.Symbol)
def placeholder(scene: Scene, node: t.Symbol) -> str:
    if node.name != r"\cdot":
        return ""
    is_input = isinstance(scene.parent(node), t.Call | t.Fence)
    return "placeholder-dot" if is_input or not scene.in_script(node) else ""
