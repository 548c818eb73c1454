"""What a subscript means: an index, a step, a range, parameters or part of a name."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import SET
from chambers.formula.senses.marks import star
from chambers.formula.senses.scene import INDICES, LAYERS, Scene, letter_of, sense, stepped
from chambers.formula.shapes import (
    PARAMETERS,
    entries_of,
    factors,
    head,
    is_frobenius,
    is_label,
    is_word,
    joins,
    listed,
    name_of,
)
from chambers.formula.vocabulary import words

_OTHER_PARAMETERS = words(r"\eta \xi \lambda \nu \beta \chi")
# A subscript on one of these says whose it is, as in μ_x.
_DESCRIBED = words(r"\mu \sigma \Sigma \lambda \theta \pi W U p P L J f")
_LEAVING = ("-", r"\setminus", r"\neg")
_FROZEN = {"no grad", "nograd", "no_grad", "sg", "detach"}
_LABEL, _INDEX = "subscript-label subscript-index", "subscript-index subscript-label"
_STEP = f"step-index {_INDEX}"


def span_of(entries: tuple[t.Node, ...]) -> str:
    """The meaning of indices that pick many entries at once, or "" if they pick one."""
    for entry in entries:
        if entry in (t.Slice(t.Blank(), t.Blank()), t.Symbol(r"\cdot"), t.Symbol("*")) and len(entries) > 1:
            return "row-column-slice"
        if isinstance(entry, t.Slice) or (isinstance(entry, t.Chain) and entry.first == t.Blank()):
            left_out = isinstance(entry, t.Chain) and entry.links[0].op == r"\neq"
            return "all-but" if left_out else "slice"
        run = factors(entry.left) if isinstance(entry, t.Binary) else factors(entry)
        if t.Dots() in run and (len(run) == 3 or isinstance(entry, t.Binary)):
            return "slice"
        if isinstance(entry, t.Unary) and entry.op in _LEAVING and all(map(head, factors(entry.operand))):
            return "all-but subscript-index"
    return ""


def _picks(index: t.Node) -> tuple[t.Node, ...]:
    if isinstance(index, t.Listing):
        return index.items
    is_blank = t.Symbol(r"\cdot") in factors(index) or factors(index)[0] == t.Symbol("*")
    return factors(index) if is_blank else (t.unwrap(index),)


@sense(t.Sub)
def lowered(scene: Scene, node: t.Sub) -> str:
    base, index = node.base, node.index
    name = name_of(base)
    if isinstance(base, t.Fence) and base.kind == "norm":
        named = is_word(index) and name_of(index) not in ("op", "max", "inf")
        return "frobenius-norm" if is_frobenius(index) else "subscript-label" if named else ""
    if isinstance(base, t.Fence) and base.kind == "floor" and name_of(index) == "+":
        return "positive-part subscript-label"
    if isinstance(base, t.Listing) and (base.brackets == "{}" or isinstance(index, t.Chain)):
        return "indexed-set"
    if isinstance(base, t.Group):
        if name_of(index) == "+" or isinstance(index, t.Chain):
            return "positive-part" if name_of(index) == "+" else "indexed-set evaluated-at"
    elif name in ("log", "1") or (name == "I" and isinstance(t.unwrap(index), t.Chain | t.Listing)):
        return ""
    if isinstance(base, t.Symbol) and base.font == "bb" and base.name in "RZNQ":
        return _LABEL
    if isinstance(base, t.Group) and (index.text if isinstance(index, t.Text) else name_of(index)) in _FROZEN:
        return "stop-gradient subscript-label"
    if name_of(index) == "+" and scene.kind(base) != SET:
        return "subscript-label positive-part"
    if index == t.Symbol("*"):
        best = star(scene, node).startswith("star-optimal")
        return "star-optimal subscript-label" if best else "subscript-label star-optimal"
    if isinstance(index, t.Slice) and name.isupper() and t.Blank() in (index.start, index.stop):
        return "row-column-slice slice"
    if found := span_of(_picks(index)):
        return found
    tags = {name_of(entry) for entry in listed(index)}
    learnt = tags & {"w", "W", r"\gamma"} or (tags & _OTHER_PARAMETERS and name in ("p", "q", "f", "g", "Q"))
    if tags & PARAMETERS or (scene.call(node) and learnt and name not in ("", "log")):
        return "parameters-subscript subscript-label"
    return _position(scene, node)


@sense(t.Sub)
def also_timed(scene: Scene, node: t.Sub) -> str:
    """`g_{t,i}` has a step as well as an index."""
    letters = [letter_of(each) for each in listed(node.index)]
    placed = not (LAYERS | {"i"}).isdisjoint(letters) or "t" in scene.steps
    timed = letters[0] == "t" or ("t" in letters and placed)
    return "step-index" if len(letters) > 1 and timed else ""


def _position(scene: Scene, node: t.Sub) -> str:
    """Whether a subscript counts something, and if so what."""
    index, name = node.index, name_of(node.base)
    if joins(index, r"\mid") and stepped(index.left) and stepped(index.right):
        return _STEP if name_of(index.left) in ("k", "t") else _INDEX
    if isinstance(index, t.Fence) and letter_of(index.body) == "t":
        return _STEP
    if isinstance(index, t.Sub) and name_of(index) in ("t", r"\tau") and stepped(index.index):
        return _STEP  # the n-th of several times
    zero_one = isinstance(index, t.Binary) and (index.left, index.right) == (t.Number("0"), t.Number("1"))
    if (
        isinstance(index, t.Chain)
        or zero_one
        or _is_number_format(scene, index)
        or any(map(is_label, entries_of(index)))
    ):
        return _LABEL
    if isinstance(index, t.Number):
        for each in scene.some(t.Sub):
            if name_of(each) == name and letter_of(each.index) == "t":
                return _position(scene, each)
        counted = scene.any(t.Dots) or name not in words(r"\beta \lambda L \ell c C")
        return _INDEX if counted else _LABEL
    return _in_sequence(scene, name, letter_of(index), scene.in_script(node)) or _index_or_label(scene, node)


def _is_number_format(scene: Scene, index: t.Node) -> bool:
    """As in `W_{i8}` and `X_{f16}`."""
    match factors(index):
        case (t.Symbol(letter), t.Number("4" | "8" | "16" | "32" | "64" as bits)):
            return letter == "f" or (letter not in scene.bound and bits != "4")
    return False


def _in_sequence(scene: Scene, name: str, letter: str, in_script: bool) -> str:
    """The meaning of a subscript that counts steps or layers, or "" for any other."""
    if letter == "t" and _t_is_a_name(scene):
        return f"{_LABEL} step-index"
    if letter == "k" and letter not in scene.bound and _is_iterate(scene):
        return _STEP
    layered = name in ("W", "h", "H") and t.Symbol("R") not in scene.subscripts(name)
    layered |= letter == "L" and bool(scene.steps & LAYERS)
    if letter in LAYERS - scene.bound and layered and not in_script:
        return f"layer-index {_INDEX}"
    if letter in LAYERS & scene.steps:
        networked = scene.about.networks or scene.any(t.Call)
        return f"layer-index {_STEP}" if networked else f"step-index layer-index {_INDEX}"
    last = letter == "T" and scene.has("t") and name in ("x", "s", "z", "h")
    if letter not in scene.steps and letter != "t" and not last:
        return ""
    token = name in ("x", "y", "w") and letter in scene.bound - scene.steps
    token &= not scene.has(r"\beta", r"\epsilon", r"\eta", "q", "h", "z")
    return f"{_INDEX} step-index" if token else _STEP


def _index_or_label(scene: Scene, node: t.Sub) -> str:
    index, name = node.index, name_of(node.base)
    letter, entries = letter_of(index), entries_of(index)
    if letter == "l" and t.Symbol("w") in scene.subscripts(name):
        return _LABEL  # the winner and the loser
    if node.base == t.Symbol("d") and letter in {"k", "v", "h"} - scene.bound:
        return _LABEL

    def counts(entry: t.Node) -> bool:
        if not isinstance(entry, t.Symbol | t.Prime):
            return isinstance(entry, t.Number | t.Binary | t.Sub | t.Dots | t.Call | t.Sup)
        last = scene.any(t.Dots) and name_of(entry) in words("N T K M d p D")
        return name_of(entry) in INDICES | scene.bound or last or _picks_member(scene, node, entry)

    if name in ("W", "U", "b") and letter and letter not in scene.bound and scene.kind.linear:
        gate = letter == "i" and any(name_of(each) in ("f", "o", "c") for each in scene.subscripts(name))
        shared = letter not in "qkvohxyz" and scene.carriers(index) - {"W", "U", "b"}
        return _INDEX if (shared or letter in ("i", "j", "l", "n")) and not gate else _LABEL
    edge = len(entries) == 2 and all(scene.carriers(each) - _DESCRIBED for each in entries)
    cell = len(entries) > 1 and any(name_of(each) in ("i", "j") for each in entries)
    return _INDEX if all(map(counts, entries)) or ((edge or cell) and name != "W") else _LABEL


def _is_iterate(scene: Scene) -> bool:
    """Whether k numbers the points that an optimiser visits, in a formula that takes no step."""
    carriers = scene.carriers(t.Symbol("k"))
    starts = any(t.Number("0") in scene.subscripts(name) for name in carriers)
    converges = scene.has("*") and (scene.about.bounding or scene.about.slopes)
    shifted = any(stepped(each.index) in (("k", 1), ("k", -1)) for each in scene.some(t.Sub))
    improves = r"\theta" in carriers and scene.about.reinforcement
    return bool(carriers & words(r"x w \theta")) and (starts or converges or shifted or improves)


def _picks_member(scene: Scene, node: t.Sub, entry: t.Node) -> bool:
    """A small letter counts if several things carry it, or if it is a variable in its own right."""
    letter = name_of(entry)
    if len(letter) > 1 or not letter.islower() or name_of(node) in _DESCRIBED:
        return False
    return len(scene.carriers(entry) - _DESCRIBED) > 1 or scene.is_used(letter)


def _t_is_a_member(scene: Scene) -> bool:
    """A target class that other classes are told from, or a node of a tree."""
    for chain in scene.some(t.Chain):
        first, link = chain.first, chain.links[0]
        if link.op == r"\neq" and link.right == t.Symbol("t") and name_of(first) in ("i", "j"):
            return True
        if link.op == r"\in" and first == t.Symbol("t") and head(link.right):
            return not scene.about.chance and not scene.about.reinforcement
    return False


def _t_is_a_name(scene: Scene) -> bool:
    """Beside an s, t is a teacher or a target. On a bare probability and its weight, it is the true class."""
    if "t" not in scene.steps and _t_is_a_member(scene):
        return True
    carriers, s = scene.carriers(t.Symbol("t")), t.Symbol("s")
    kin = {name_of(each) for name in carriers for each in scene.subscripts(name)}
    if "h" in kin and scene.has("r") and "t" not in scene.steps:
        return True  # the head and the tail of an edge
    only_below = all(isinstance(scene.parent(each), t.Sub) for each in scene.symbols["t"])
    if "t" in scene.bound | scene.steps or not only_below:
        return False
    if "x" in kin or scene.has("div"):
        return True  # a derivative in time
    if len({each for each in kin if len(each) == 1} - INDICES - {"s", "T"}) > 1:
        return True  # one of a family of labels
    paired = carriers <= scene.carriers(s) and not scene.has(r"\alpha")
    paired &= scene.has("D", "T") or (
        len(carriers) > 1 and not scene.about.chance and not scene.any(t.Integral)
    )
    roles = bool(carriers & scene.carriers(s) & words("p P z Z D N f L"))
    roles &= not scene.has(r"\alpha", r"\lambda", "q") or scene.has("L", "KL")
    timed = scene.has(r"\alpha", r"\sigma", r"\lambda", "q", r"\epsilon") or scene.any(t.Integral)
    sources = bool(scene.carriers(s)) and not (scene.is_used("s") or timed or scene.about.chance)
    return paired or roles or sources or ("p" in carriers and scene.is_share("p"))
