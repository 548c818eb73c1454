"""A bare letter as a superscript: a power, or else a counter or a name."""

from chambers.formula import tree as t
from chambers.formula.senses.counters import (
    DECAYS,
    EXAMPLE,
    NAME,
    OF_LAYERS,
    POWER,
    RATES,
    STEP,
    counter,
    is_timed,
    layer_if_shown,
    scripts_on,
)
from chambers.formula.senses.kinds import MATRIX, SET, VECTOR
from chambers.formula.senses.scene import INDICES, LAYERS, Scene, letter_of
from chambers.formula.shapes import PARAMETERS, factors, head, is_word, joins, layers, name_of
from chambers.formula.vocabulary import GREEK, words

_SQUARE = words(r"A P M L T S D \Sigma \Lambda")
_EXPONENTS = words("n k p q m d r s t N T") | set(GREEK)
_DEGREES = words("n k p m d N T K M H D B") | set(GREEK)
_SUMS = t.Binary | t.Product | t.Frac | t.Unary | t.Binomial
_NAMING_LINKS = words(r"\in \sim \to \succ \leftarrow")


def lettered(scene: Scene, node: t.Sup) -> str:
    letter = letter_of(node.script) or name_of(node.script)
    if not letter:
        return NAME if _is_several_labels(scene, node) else POWER
    return (
        _by_letter(scene, node, letter)
        or _as_counter(scene, node, letter)
        or (NAME if _is_label(scene, node, letter) else POWER)
    )


def _is_array(scene: Scene, node: t.Sup) -> bool:
    return scene.kind(node.base) in (MATRIX, VECTOR)


def _is_several_labels(scene: Scene, node: t.Sup) -> bool:
    """Whether a script that could be a calculation is a name, as in `W^{xh}`."""
    letters, indexed = [name_of(each) for each in factors(node.script)], isinstance(node.base, t.Sub)
    defined = indexed and name_of(node) not in RATES and scene.is_defined(node)
    if (head(node) and (defined or joins(node.script, r"\times"))) or _is_used_as_name(scene, node):
        return True
    spelt = len(letters) > 1 and all(letters)
    tags = indexed and not any(map(scene.is_used, letters))
    return spelt and bool(tags or _is_array(scene, node) or scene.call(node) or "".join(letters).isupper())


def _by_letter(scene: Scene, node: t.Sup, letter: str) -> str:
    """The letters that say by themselves what they do up there."""
    name, array = name_of(node), _is_array(scene, node)
    if scene.after(node, r"\sim") and letter in GREEK:
        return NAME
    if letter in PARAMETERS | {r"\pi", r"\mu"}:
        return POWER if name in RATES - {r"\rho", "r", "q"} else NAME
    if letter == "t" and not array and scene.parent(node) == t.Binary("-", t.Number("1"), node):
        return POWER  # a bias correction
    if letter.isupper() and scene.kind(node.script) == SET:
        return NAME
    if letter in ("l", "w") and {t.Symbol("l"), t.Symbol("w")} <= set(scripts_on(scene, name)):
        return NAME  # the winner and the loser
    if letter in LAYERS and (name not in DECAYS or len(_sharers(scene, node)) > 1):
        size = any(
            scene.term(each) is not each for each in scene.symbols[letter] if scene.dressed(each) is each
        )
        size &= name not in OF_LAYERS and not array and letter not in scene.steps
        series = name == "A" and scene.any(t.Dots) and len(_sharers(scene, node)) == 1
        return "power" if size else POWER if series else layer_if_shown(scene, name, letter)
    if letter in scene.steps and (name not in DECAYS or name in scene.updated):
        return counter(scene, name, letter)
    if letter in GREEK or isinstance(node.script, t.Sub):
        entries = isinstance(node.base, t.Sub) and name not in RATES | {"p", "x"}
        entries &= len(_sharers(scene, node)) > 1 and not scene.is_used(letter) and not scene.any(t.Dots)
        return NAME if entries or scene.call(node) or _is_name(scene, node) else POWER
    return ""


def _as_counter(scene: Scene, node: t.Sup, letter: str) -> str:
    base, name, holder = node.base, name_of(node), scene.parent(node)
    counted = t.Number("1") in scripts_on(scene, name)
    last = counted and isinstance(scene.parent(scene.term(node)), t.Listing)
    if name in ("x", "y") and (letter in ("i", "j", "n") or last):
        paired = all(node.script in scripts_on(scene, each) for each in "xy") and letter != "n"
        if paired or counted or scene.kind(base) == VECTOR:
            return EXAMPLE
    # The term of a series is seldom all that a function is given.
    given = isinstance(holder, t.Call) and node in holder.args and not is_word(holder.function)
    if given and name_of(node.script) in scene.bound & (INDICES | {"s"}) and name not in RATES:
        return counter(scene, name, letter)
    timed = _is_array(scene, node) or _is_entry(node) or name in PARAMETERS | {"w", "h", "s"}
    timed |= isinstance(node.script, t.Prime) or isinstance(scene.definition(node), t.BigOp | t.Call)
    others = _sharers(scene, node) - {base}
    timed |= name not in RATES and any(name_of(each) and name_of(each) not in DECAYS for each in others)
    shifted = isinstance(node.script, t.Binary) and scene.any(t.Sub)
    timed |= shifted and name not in RATES | {"x", "z", "n"}
    if letter == "t" and t.Symbol("s") in scripts_on(scene, name) and "s" not in scene.bound | scene.steps:
        return NAME  # a source and a target
    if letter == "t" and name not in DECAYS and timed:
        return STEP
    particle = _is_shared(scene, node, letter) and letter in scene.bound & {"i", "j", "n"} and is_timed(base)
    return EXAMPLE if particle else ""


def _is_entry(node: t.Sup) -> bool:
    return isinstance(node.base, t.Sub) and not isinstance(node.base.index, t.Number)


def _is_shared(scene: Scene, node: t.Sup, letter: str) -> bool:
    """Whether several entries carry this letter, where it is no usual exponent."""
    usual = letter in ("p", "q") or name_of(node) in RATES
    return _is_entry(node) and not usual and len(_sharers(scene, node)) > 1


def _is_label(scene: Scene, node: t.Sup, letter: str) -> bool:
    name, sharers = name_of(node), _sharers(scene, node)
    if _is_shared(scene, node, letter) and (name != "x" or not scene.is_used(letter)):
        return True
    if name in _SQUARE and _is_polynomial(scene, node):
        return False
    beside_mean = name == r"\Sigma" and node.script in scripts_on(scene, r"\mu")
    if letter in ("k", "n", "m", "N") and name in _SQUARE and not (scene.call(node) or beside_mean):
        return (_is_entry(node) and _is_name(scene, node)) or _is_used_as_name(scene, node)
    counts = letter in scene.bound or len(sharers) > 1 or letter.isupper()
    counts &= _is_entry(node) and letter not in words("p q n d r") and name not in ("x", "p")
    arrays = _is_array(scene, node) or any(scene.kind(each) == MATRIX for each in sharers)
    return counts or arrays or bool(scene.call(node)) or _is_name(scene, node)


def _is_polynomial(scene: Scene, node: t.Sup) -> bool:
    """Whether a sum that starts at 0 runs over the script of a bare letter."""
    starts = t.Chain(node.script, (t.Link("=", t.Number("0")),))
    return isinstance(node.base, t.Symbol) and any(each.below == starts for each in scene.some(t.BigOp))


def _is_name(scene: Scene, node: t.Sup) -> bool:
    return _has_label_for_script(scene, node) or _is_used_as_name(scene, node)


def _is_used_as_name(scene: Scene, node: t.Sup) -> bool:
    """Whether this letter, with any superscript but a number, stands where a power would not."""
    name = name_of(node)
    if not name or (name in DECAYS and not isinstance(node.base, t.Sub | t.Accent)):
        return False
    kin = (each for each in scene.some(t.Sup) if name_of(each) == name)
    return any(
        _stands_as_name(scene, e) for e in kin if not isinstance(e.script, t.Number | t.Frac | t.Unary)
    )


def _stands_as_name(scene: Scene, node: t.Sup) -> bool:
    """A power is calculated with. A name is defined, bound, drawn, or asked about in a probability."""
    parent = scene.parent(node)
    if isinstance(parent, t.Chain) and (parent.links[0].op in _NAMING_LINKS or scene.in_script(node)):
        return True
    if getattr(parent, "index", None) is node or getattr(parent, "variable", None) is node:
        return True
    asked = isinstance(parent, t.Call | t.Chain | t.Link) and not scene.call(node)
    asked &= scene.inside(node, "p", "P", "Pr", "q", "I", "H", "KL")
    dressed = isinstance(node.base, t.Sub | t.Accent) or getattr(node.base, "font", "") == "cal"
    dressed |= isinstance(node.script, t.Sub | t.Prime)
    given = dressed and name_of(node) not in RATES and scene.is_input(node)
    defined = scene.is_defined(node) and (dressed or isinstance(scene.definition(node), t.BigOp))
    return asked or given or defined


def _cannot_be_power(scene: Scene, node: t.Sup) -> bool:
    """Nobody defines a power, optimises over one, differentiates by one or draws from one."""
    parent, name = scene.parent(node), name_of(node)
    if isinstance(parent, t.BigOp) and parent.below is node:
        return True
    if isinstance(parent, t.Derivative):
        return parent.body is not node or name not in map(name_of, parent.variables)
    defined = scene.is_defined(node) and isinstance(node.base, t.Sub) and name not in DECAYS
    owned = name in PARAMETERS and name_of(node.script).isupper() and not scene.is_share(name)
    return defined or owned or scene.after(node, r"\sim") or _is_tagged(scene, node)


def _is_tagged(scene: Scene, node: t.Sup) -> bool:
    """Whether a letter that is seldom an exponent sits on something that is seldom raised."""
    letter, symbol = name_of(node.script), head(node)
    if symbol is None or symbol.name in DECAYS or scene.is_share(symbol.name):
        return False
    places = [scene.parent(each) for each in scene.symbols[letter]]
    if not isinstance(node.script, t.Symbol) or any(isinstance(each, _SUMS) for each in places):
        return False
    alone = not scene.is_used(letter)
    if letter in _DEGREES:
        # An entry's p-th power comes with a p-th root.
        summed = isinstance(scene.parent(node), t.BigOp)
        return letter == "p" and alone and isinstance(node.base, t.Sub) and not summed
    accented = any(isinstance(each, t.Accent) for each in layers(node))
    grand = symbol.font == "cal" or symbol.name == "L" or accented or is_word(symbol)
    owned = letter.isupper() and letter not in "XYZ" and (symbol.name.islower() or scene.is_defined(node))
    return grand or scene.is_input(node) or (alone and (owned or symbol.name in scene.updated))


def _has_label_for_script(scene: Scene, node: t.Sup) -> bool:
    """Whether this letter is a label elsewhere, or is one of several that tell an entry's kin apart."""
    name, script = name_of(node), node.script
    if not isinstance(script, t.Symbol) or name in DECAYS:
        return isinstance(script, t.Accent) and name not in RATES
    letters = {each.name for each in scripts_on(scene, name) if isinstance(each, t.Symbol)} - {r"\top", "*"}
    owners = all(each.isupper() and not scene.is_used(each) for each in letters) and "N" not in letters
    if script.name in ("f", "g", "o") or (
        (owners or isinstance(node.base, t.Sub)) and len(letters - set(GREEK)) > 1
    ):
        return True
    call = scene.parent(node)
    if isinstance(call, t.Call) and scene.label(call.function) == script.name and name in ("x", "y", "z"):
        return True
    alike = [each for each in scene.some(t.Sup) if each.script == script and name_of(each)]
    unusual = script.name not in _EXPONENTS and not scene.is_used(script.name)
    family = [each for each in scene.some(t.Sup) if name_of(each) == name and name_of(each.script) in letters]
    return (unusual and len(set(map(name_of, alike))) > 1) or any(
        _cannot_be_power(scene, each) for each in alike + family
    )


def _sharers(scene: Scene, node: t.Sup) -> set[t.Node]:
    """Everything that carries this same superscript."""
    return {each.base for each in scene.some(t.Sup) if each.script == node.script}
