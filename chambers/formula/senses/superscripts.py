"""A superscript that is a set's size or a mark. The others are in `counters` and `exponents`."""

from chambers.formula import tree as t
from chambers.formula.senses.counters import (
    NAME,
    POWER,
    RATES,
    before_transpose,
    bracketed,
    is_counter,
    numbered,
    scripts_on,
)
from chambers.formula.senses.exponents import lettered
from chambers.formula.senses.kinds import MATRIX, SET, VECTOR
from chambers.formula.senses.marks import dagger, star
from chambers.formula.senses.scene import INDICES, Scene, letter_of, sense
from chambers.formula.shapes import (
    callee,
    factors,
    factors_after,
    head,
    is_label,
    is_row,
    is_transpose,
    is_word,
    joins,
    name_of,
    number_in,
)
from chambers.formula.vocabulary import BARE_FUNCTIONS, words

_UNDOING = "inverse-function reciprocal matrix-inverse"
_MAPS = {t.Symbol(letter) for letter in "GQT"}


@sense(t.Sup)
def raised(scene: Scene, node: t.Sup) -> str:
    match node.base:
        case t.Sub(t.Listing() | t.Group(), t.Chain()):
            return ""  # the upper end of an indexed set
        case t.Sub(t.Group(brackets="[]"), low) if _are_ends(low, node.script):
            held = not scene.any(t.Integral) and (isinstance(low, t.Sub | t.Binary) or scene.any(t.Fence))
            return "clip evaluated-at power" if held else "evaluated-at clip power"
    return (
        _of_set(scene, node)
        or _mark(scene, node)
        or numbered(scene, node)
        or bracketed(scene, node)
        or lettered(scene, node)
    )


def _are_ends(low: t.Node, high: t.Node) -> bool:
    """As in `[x]_0^1` or `[x]_{V_{min}}^{V_{max}}`, but not in `[x]_i^2`."""
    ends = name_of(low), name_of(high)
    margins = joins(low, "-") and joins(high, "+") and t.children(low) == t.children(high)
    named = ends == ("a", "b") or (isinstance(low, t.Sub) and ends[0] == ends[1])
    return margins or named or low == t.Number("0")


@sense(t.Sup)
def also_transposed(scene: Scene, node: t.Sup) -> str:
    r"""`U^{i\top}` and `A^{-\top}` say two things at once."""
    script = node.script
    if isinstance(script, t.Unary):
        return "transpose" if is_transpose(script.operand) and scene.kind(node.base) == MATRIX else ""
    return "transpose" if before_transpose(script) else ""


def _of_set(scene: Scene, node: t.Sup) -> str:
    base, script, symbol = node.base, node.script, head(node.base)
    is_domain = isinstance(link := scene.parent(node), t.Link) and link.op == ":"
    if base == t.Number("2") and (scene.kind(script) == SET or is_domain):
        return "power-set power"
    if base == t.Number("2") and name_of(script).isupper():
        return "power power-set"
    event = name_of(script) == "c" and base in (t.Symbol("A"), t.Symbol("B"))
    if event or name_of(script) == r"\complement":
        return "complement superscript-label power"
    is_set = scene.kind(base) == SET or base == t.Symbol("S", "bb")
    is_set &= not scene.call(node) and name_of(base) != "L"
    outside = name_of(script) in {"c", "C"} - scene.bound and name_of(base) != "R"
    if outside and not scene.call(node) and (is_set or scene.inside(node, "P", "Pr")):
        return "complement superscript-label"
    turned = is_transpose(script) and isinstance(base, t.Listing) and not scene.after(node, r"\in")
    marked = turned or is_word(script) or name_of(script) in ("+", "-", "*", r"\top")
    if marked or isinstance(script, t.Unary) or not is_set or name_of(base) == r"\Delta":
        return ""
    if isinstance(t.unwrap(script), t.Binary) and any(joins(each, r"\times") for each in t.walk(script)):
        return "matrix-space"
    if symbol and symbol.name in ("R", "C", "Re") and symbol.font != "cal":
        return "vector-space"
    listed_out = not symbol or symbol.font == "bb" or scene.after(node, r"\to", ":", r"\subseteq")
    listed_out |= any(each == node and scene.after(each, r"\in") for each in scene.some(t.Sup))
    listed_out |= scene.after(node, r"\sim") and name_of(script) in ("n", "m", "N")
    one_of_many = isinstance(script, t.Group) or (name_of(base) == "N" and isinstance(base, t.Sub))
    one_of_many |= bool(symbol and symbol.font == "cal") and name_of(script) in words("t i j p s l u")
    return "set-power power" if listed_out and not one_of_many else ""


def _mark(scene: Scene, node: t.Sup) -> str:
    """Superscripts that are signs: a transpose, a star, a dagger, a plus or a minus one."""
    base, script = node.base, before_transpose(node.script) or node.script
    name, kind = name_of(script), scene.kind(base)
    if _is_exponential(scene, node, script):
        return "exponential power"
    if isinstance(script, t.Symbol) and is_transpose(script):
        return "transpose" if name == r"\top" or script.font not in ("", "cal") else _capital_t(scene, node)
    if name == "t" and _is_small_transpose(scene, node):
        return "transpose power step-index"
    if name == "*":
        return star(scene, node)
    if name == "H" and kind == MATRIX and name_of(base) != "W":
        return "conjugate-transpose superscript-label"
    if name == r"\dagger":
        return dagger(scene, node)
    if name == "+":
        return _plus(scene, node)
    turned = isinstance(script, t.Unary) and is_transpose(script.operand) and kind == MATRIX
    if turned or number_in(script if head(base) else t.unwrap(script)) == -1:
        return _inverse(scene, node)
    return _left_out(scene, node, script) or _spelt_out(scene, node, script)


def _is_exponential(scene: Scene, node: t.Sup, script: t.Node) -> bool:
    """An e is also a vector of scores, errors or ones, which has a label or a transpose."""
    name = name_of(script)
    if node.base not in (t.Symbol("e"), t.Symbol("e", "rm")) or "e" in scene.bound or is_counter(script):
        return False
    alike = any(each.script == script and scene.is_defined(each) for each in scene.some(t.Sup))
    scores = alike and name in INDICES and scene.inside(node, "softmax", "Softmax")
    turned = name == "T" and (scene.kind.linear or len(factors(scene.term(node))) > 2)
    return not (scores or turned or name in (r"\top", "*"))


def _capital_t(scene: Scene, node: t.Sup) -> str:
    """It is also the last step, a power, and a teacher beside a student."""
    base, parent = node.base, scene.parent(node)
    if scene.after(node, r"\in"):
        return "set-power transpose"
    kin = {letter_of(each) for each in scripts_on(scene, name_of(base))}
    counts = any(isinstance(each, t.Number) and each.value < 2 for each in scripts_on(scene, name_of(base)))
    last = ("t" in kin or counts) and not isinstance(parent, t.Product)
    if last or (isinstance(parent, t.SetBuilder) and isinstance(base, t.Sub)):
        return "step-index transpose power"
    counted = any(each.above == node.script for each in scene.some(t.BigOp))
    sequence = counted and scene.is_input(node) and scene.about.chance
    if scene.call(node) or node.script != t.Symbol("T") or kin & {"S", "I"} or sequence:
        return "superscript-label transpose power"
    discounts = name_of(base) == r"\gamma" and not _has_vector_after(scene, node)
    array = scene.kind(base) in (MATRIX, VECTOR) or scene.kind.linear or name_of(base) == "e"
    if isinstance(base, t.Number) or discounts or not array:
        return "power transpose"
    return "transpose power superscript-label step-index"


def _plus(scene: Scene, node: t.Sup) -> str:
    multiplies = len(factors(scene.term(node))) > 1 or scene.is_defined(node) or scene.about.too_little
    if scene.kind(node.base) == MATRIX and multiplies and not scene.has("-"):
        return "pseudo-inverse superscript-label positive-part"
    if isinstance(node.base, t.Group | t.Fence | t.Call):
        return "positive-part"
    return "superscript-label positive-part pseudo-inverse"


def _left_out(scene: Scene, node: t.Sup, script: t.Node) -> str:
    """A minus before an index leaves that entry out, unless it is a negative power."""
    base, sign = node.base, t.unwrap(script)
    if not isinstance(sign, t.Unary):
        return ""
    if sign.op == r"\setminus" or (sign.op == "-" and scene.call(node) and isinstance(sign.operand, t.Call)):
        return "all-but"
    if sign.operand in (t.Symbol("i"), t.Symbol("j")):
        several = isinstance(base, t.Sub) or scene.kind(base) in (SET, VECTOR) or name_of(base).isupper()
        several |= sign is not script
        return (
            "all-but power" if (several or scene.is_input(node)) and name_of(base) not in RATES else "power"
        )
    if sign is script and head(sign.operand) and isinstance(scene.parent(node), t.Listing):
        return "all-but power" if sign.operand in scripts_on(scene, name_of(base)) else "power"
    return ""


def _spelt_out(scene: Scene, node: t.Sup, script: t.Node) -> str:
    base = node.base
    if name_of(factors(script)[0]) in (r"\odot", r"\circ") and isinstance(script, t.Product):
        return "power"  # entry by entry
    if _is_spelt(script) and head(base):
        return NAME
    if isinstance(script, t.Prime) and isinstance(script.base, t.Group) and scene.call(node):
        return "prime-derivative layer-index"
    if isinstance(script, t.Call) and is_word(script.function) and name_of(base).isupper():
        return POWER if name_of(script.function) in BARE_FUNCTIONS else NAME
    if scene.call(node) and name_of(base) not in BARE_FUNCTIONS and any(map(is_word, t.walk(script))):
        return NAME
    calculated = isinstance(base, t.Number) or (isinstance(base, t.Group) and is_word(script))
    calculated &= script != t.Symbol("-")  # the side from which a limit comes
    return NAME if is_label(script) and not calculated else ""


def _has_vector_after(scene: Scene, node: t.Sup) -> bool:
    beside = factors(scene.term(node))
    return beside[0] is node and len(beside) == 2 and getattr(beside[1], "font", "") == "bold"


def _is_spelt(script: t.Node) -> bool:
    r"""A name that looks like a calculation: `FP32`, `Int8` or `I \to T`."""
    script = t.unwrap(script)
    if isinstance(script, t.Chain):
        return script.links[0].op in (r"\to", r"\leftarrow")
    if isinstance(script, t.Call | t.Unary | t.Product) and "*" in map(name_of, t.children(script)):
        return True
    return isinstance(script, t.Product) and isinstance(script.factors[-1], t.Number)


def _inverse(scene: Scene, node: t.Sup) -> str:
    inside, parent, call = t.unwrap(node.base), scene.parent(node), scene.call(node)
    name = name_of(inside)
    if joins(inside, r"\circ") or joins(parent, r"\circ") or inside == t.Symbol("F", "cal"):
        return _UNDOING
    ever_called = any(each.function == node for each in scene.some(t.Call))
    function = name == "f" or (ever_called and bool(name) and scene.kind(inside) != MATRIX)
    # A matrix that depends on something is still there to multiply.
    applied = call is not None and scene.term(call) is call and inside in _MAPS
    multiplies = isinstance(parent, t.Product)
    if (applied and not scene.kind.linear) or (function and scene.is_called(name) and not multiplies):
        return _UNDOING
    if joins(parent, "+", "-") and any(number_in(each) for each in (parent.left, parent.right)):
        return "reciprocal matrix-inverse inverse-function"  # Nobody adds a number to a matrix.
    matrix = multiplies if name in ("F", r"\Phi") else scene.kind(node.base) == MATRIX and not applied
    averages = any(isinstance(each, t.BigOp) for each in factors_after(scene.term(node), node)[:1])
    averages &= isinstance(inside, t.Symbol) and inside.font == "" and name in ("K", "M", "B")
    if not averages and (matrix or _acts_as_matrix(scene, node)):
        return "matrix-inverse inverse-function reciprocal"
    primed = isinstance(parent, t.Group) and isinstance(scene.parent(parent), t.Prime)
    return _UNDOING if call or function or primed else "reciprocal matrix-inverse inverse-function"


def _acts_as_matrix(scene: Scene, node: t.Sup) -> bool:
    """Whether it is made of capitals, and is shifted by I, applied to a gradient or set among matrices."""
    inside, term = t.unwrap(node.base), scene.term(node)
    after, name = factors_after(term, node), name_of(callee(factors(inside)[0]))
    shifted = inside.args[0] if isinstance(inside, t.Call) and inside.args else inside
    if joins(shifted, "+", "-") and any(name_of(each) in ("I", "Id") for each in factors(shifted.left)):
        return True
    capital = name.isupper() and len(name) == 1 and name not in ("N", "Z")
    if (capital or isinstance(inside, t.Gradient)) and any(isinstance(each, t.Gradient) for each in after):
        return not isinstance(inside, t.Symbol)
    if isinstance(inside, t.Call):
        return name in ("I", "F", "H", "G") or (
            capital and scene.kind.linear and "|" not in inside.separators
        )
    if capital and isinstance(inside, t.Sub) and sum(name_of(each).isupper() for each in factors(term)) > 1:
        return True
    turned = any(is_row(e) or (isinstance(e, t.Prime) and name_of(e).isupper()) for e in t.walk(inside))
    return turned and bool(after) and not isinstance(inside, t.Binary | t.Fence)


def _is_small_transpose(scene: Scene, node: t.Sup) -> bool:
    """Some write a transpose as a small t, which then is nowhere but in superscripts."""
    parent = scene.parent(node)
    if node.script != t.Symbol("t") or not isinstance(parent, t.Product) or name_of(node) in RATES:
        return False
    if "W" in map(name_of, factors_after(parent, node)):
        return False  # a state, which is projected
    matrices = any(name_of(each).lstrip("\\")[:1].isupper() for each in parent.factors)
    dotted = scene.kind(node.base) == VECTOR and len(parent.factors) == 2 and parent.factors[0] is node
    return (matrices or dotted) and all(isinstance(scene.parent(each), t.Sup) for each in scene.symbols["t"])
