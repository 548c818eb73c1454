"""Superscripts that are numbers or are in brackets, and what each of them counts."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import MATRIX, VECTOR
from chambers.formula.senses.scene import INDICES, LAYERS, Scene, letter_of, stepped
from chambers.formula.shapes import (
    PARAMETERS,
    factors,
    head,
    is_label,
    is_transpose,
    name_of,
    number_in,
    subscript,
)
from chambers.formula.vocabulary import BARE_FUNCTIONS, words

OF_LAYERS = words(r"W V w b h H a z A Z \delta f")
_OF_EXAMPLES = words(r"x y z X Y s \epsilon \tau \mu \sigma")
DECAYS = words(r"\gamma \beta \lambda \rho")
RATES = DECAYS | words(r"\alpha \epsilon r q")
POWER, NAME = "power superscript-label", "superscript-label power"
EXAMPLE = "example-index layer-index step-index power"
STEP = "step-index layer-index example-index power"
_LAYER = "layer-index step-index example-index power"
_ONE_OF_SEVERAL = f"superscript-label {EXAMPLE}"
_ZERO, _ONE, _TWO = map(t.Number, "012")


def before_transpose(script: t.Node) -> t.Node | None:
    """The `(i)` of `(i)T`."""
    if not isinstance(script, t.Product) or not is_transpose(last := script.factors[-1]):
        return None
    first = script.factors[0]
    return first if name_of(last) != "T" or isinstance(first, t.Group) or name_of(first) == "*" else None


def is_counter(script: t.Node) -> bool:
    return isinstance(script, t.Group) and (letter_of(script) or name_of(script.body)) in INDICES | LAYERS


def scripts_on(scene: Scene, name: str) -> list[t.Node]:
    return [each.script for each in scene.some(t.Sup) if name_of(each) == name]


def is_timed(node: t.Node) -> bool:
    """Whether the subscript already gives the step, so that the superscript must count something else."""
    return letter_of(subscript(node)) == "t"


def numbered(scene: Scene, node: t.Sup) -> str:
    name = name_of(node.base)
    entry_of = node.base.base if isinstance(node.base, t.Sub) else node.base
    if not name and isinstance(node.script, t.Listing):
        return NAME
    if not name and is_counter(node.script) and head(t.unwrap(node.script)):
        return STEP if name_of(t.unwrap(node.script)) == "t" else _ONE_OF_SEVERAL
    if isinstance(entry_of, t.Derivative) and isinstance(node.script, t.Group):
        return STEP
    if isinstance(node.base, t.Group) and node.base.brackets == "[]" and isinstance(node.script, t.Symbol):
        picked = any(each.script == node.script and scene.is_defined(each) for each in scene.some(t.Sup))
        return NAME if picked and node.script.name in ("i", "j") else "power"
    if not name or name in BARE_FUNCTIONS:
        return "power"
    if name == "D" and node.script == _TWO and scene.inside(node, "det"):
        return "hessian power"
    if isinstance(before_transpose(node.script), t.Number):
        return _numbered_one(scene, name)
    return "" if number_in(node.script) is None else _number(scene, node)


def _number(scene: Scene, node: t.Sup) -> str:
    """Hardly anyone writes a zeroth or first power of a letter, so beside one the numbers are counting."""
    name, kind = name_of(node.base), scene.kind(node.base)
    others = [before_transpose(each) or each for each in scripts_on(scene, name)]
    if node.script == _ZERO and name not in RATES:
        if (name in PARAMETERS | {"w", "h"} or scene.steps or kind == VECTOR) and _TWO not in others:
            return _as_its_kin(scene, name) or (_LAYER if name in OF_LAYERS and not scene.has("t") else STEP)
        if not isinstance(node.base, t.Symbol):
            return NAME
    raised = (each for each in scene.some(t.Sup) if name_of(each) == name)
    series = any(isinstance(scene.parent(scene.term(each)), t.Binary) for each in raised)
    unknown = name in ("x", "z") and kind not in (MATRIX, VECTOR) and not isinstance(node.base, t.Sub)
    polynomial = (series and (unknown or name in RATES)) or (unknown and _ZERO in others and _TWO in others)
    if not scene.about.too_little:
        if _ONE in others and not polynomial:
            return _numbered_one(scene, name)
        if node.script == _ZERO and name not in RATES | {"x", "e"}:
            return NAME
        if name == "x" and set(others) == {_ZERO} and not scene.any(t.Dots):
            return STEP  # a starting point
    block = kind == MATRIX and number_in(node.script) in range(11, 100)
    if block or (node.script == _ZERO and isinstance(node.base, t.Sub) and not series):
        return NAME
    return POWER if isinstance(node.base, t.Sub) or kind == MATRIX else "power"


def _as_its_kin(scene: Scene, name: str) -> str:
    """A number counts what a letter above the same name does."""
    letters = (letter_of(each) for each in scripts_on(scene, name))
    return next((counter(scene, name, each) for each in letters if each in scene.steps | {"t"}), "")


def _numbered_one(scene: Scene, name: str) -> str:
    """What the 1 of `x^1` or `W^{(1)}` counts."""
    networked = (scene.about.networks or scene.about.too_little) and not scene.any(t.Dots)
    if name in ("W", "h") or (name in OF_LAYERS and networked):
        return _LAYER
    return EXAMPLE if name in _OF_EXAMPLES else _ONE_OF_SEVERAL


def layer_if_shown(scene: Scene, name: str, letter: str) -> str:
    """An l counts layers, unless there is no sign of a network."""
    stacked = letter in scene.steps and (scene.any(t.Call) or name.isupper())
    usual = name in words(r"\delta w a b \sigma \mu z H R") and not scene.any(t.Frac)
    if stacked or usual or scene.about.networks or scene.about.too_little or scene.has("w", "H", "L"):
        return _LAYER
    return STEP if letter in scene.steps else _ONE_OF_SEVERAL


def _passes_through_layers(scene: Scene, name: str, letter: str) -> bool:
    """Whether a recurrence is of hidden states or on a graph, and is no step of training."""
    neighbours = any(each.base == t.Symbol("N", "cal") for each in scene.some(t.Sub))
    neighbours |= any(name_of(each.function) == "N" and len(each.args) == 1 for each in scene.some(t.Call))
    graph = neighbours or (scene.has("D") and scene.has("A"))
    hidden = bool(scripts_on(scene, "h") or scripts_on(scene, "H")) or name == "W" or graph
    relearnt = name in scene.updated and (letter == "i" or not scene.any(t.Call))
    trains = scene.any(t.Gradient, t.Derivative) or (
        name == "W" and (relearnt or scene.has(r"\eta", r"\alpha"))
    )
    return letter != "t" and hidden and not trains


def counter(scene: Scene, name: str, letter: str) -> str:
    """What this letter counts, above this name."""
    if letter in LAYERS:
        sampled = letter in scene.bound and name in ("z", "x") and not scene.has("w", "h")
        sampled = (sampled or name == r"\epsilon") and not scene.has("W")
        return EXAMPLE if sampled else layer_if_shown(scene, name, letter)
    if letter in scene.steps:
        return _LAYER if _passes_through_layers(scene, name, letter) else STEP
    if letter in ("k", "K") and (name in ("h", "H", "W") or scripts_on(scene, "h")):
        return _LAYER
    if letter == "k" and any(stepped(each.script) in (("k", 1), ("k", -1)) for each in scene.some(t.Sup)):
        return _LAYER if name in ("f", "g", r"\phi") and not scene.any(t.Gradient) else STEP
    if letter in ("t", "T", r"\tau") or (name in PARAMETERS and letter == "k"):
        return STEP
    numbered_example = letter == "i" and name not in scene.updated and not name.isupper()
    sampled = name in _OF_EXAMPLES or letter == "s" or numbered_example
    return EXAMPLE if sampled and not (letter == "k" and scene.has("Var")) else _ONE_OF_SEVERAL


def bracketed(scene: Scene, node: t.Sup) -> str:
    script, name = before_transpose(node.script) or node.script, name_of(node.base)
    inside = t.unwrap(script)
    if isinstance(script, t.Fence) and script.kind == "angle":
        return STEP
    open_ended = isinstance(inside, t.Chain) and inside.first == t.Blank()
    if open_ended or isinstance(inside, t.Slice) or t.Dots() in factors(inside):
        return "slice"
    if isinstance(inside, t.Chain) and inside.links[0].op == "=":
        return NAME
    if isinstance(script, t.Listing):
        if any(isinstance(t.unwrap(each), t.Slice) for each in script.items):
            return "slice"
        first = letter_of(script.items[0]) if script.items else ""
        if first in LAYERS | {"t"}:
            return STEP if first == "t" else _LAYER
        return EXAMPLE if script.brackets == "()" and name in ("x", "y", "z", r"\epsilon") else NAME
    if not isinstance(script, t.Group):
        return ""
    if script.brackets != "[]":
        return _in_round_brackets(scene, node, inside)
    if "t" in (name_of(inside), letter_of(inside)):
        return STEP
    layered = name in OF_LAYERS | {"g", "n"} and not isinstance(inside, t.Unary)
    return _LAYER if layered or letter_of(inside) in LAYERS else NAME


def _in_round_brackets(scene: Scene, node: t.Sup, inside: t.Node) -> str:
    name, letter = name_of(node.base), name_of(inside)
    if is_timed(node.base) and name not in ("h", "H", "c"):
        returns = name in ("G", "R", "A") and letter == "n"
        if returns or letter not in LAYERS | {"i", "j", "n"}:
            return _ONE_OF_SEVERAL
    if isinstance(inside, t.Number):
        stepping = name in PARAMETERS or scene.steps - LAYERS
        return _as_its_kin(scene, name) or (STEP if stepping else _numbered_one(scene, name))
    if {"q", "v"} <= set(map(letter_of, scripts_on(scene, name))):
        return NAME  # a query, a key and a value
    if isinstance(inside, t.Sub) and letter in LAYERS:
        return _LAYER
    if (step := stepped(inside)) is None:
        spelt = name not in RATES and all(map(head, factors(inside)))
        return NAME if is_label(inside) or (name and (head(inside) or spelt)) else POWER
    letter, offset = step
    series = any(each.op == "!" and name_of(each.operand) == letter for each in scene.some(t.Unary))
    ordered = name == "f" and (letter == "n" or (letter in ("m", "k") and scene.any(t.Integral)))
    if scene.call(node) and (series or ordered):
        return f"prime-derivative {EXAMPLE}"
    if letter in LAYERS - scene.bound - scene.steps and name != r"\epsilon":
        return STEP if scene.has("*") and scene.about.bounding else _LAYER
    recurs = letter in scene.steps and name in scene.updated
    if offset and not recurs and (name in DECAYS or letter not in scene.steps | LAYERS | {"t", "k", "i"}):
        return POWER
    if letter not in INDICES | LAYERS | scene.bound | scene.steps | words(r"T \tau N M K s"):
        return _ONE_OF_SEVERAL
    return counter(scene, name, letter)
