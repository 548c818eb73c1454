"""The usual jobs of Latin letters, but for those in `losses`, and of the digit 1."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import MATRIX, SET, VECTOR
from chambers.formula.senses.letters import is_bold_reals, role
from chambers.formula.senses.losses import is_cost
from chambers.formula.senses.scene import Scene, letter_of, sense
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    contains,
    factors,
    factors_after,
    head,
    is_row,
    is_word,
    joins,
    name_of,
    names_in,
    subscript,
    superscript,
)
from chambers.formula.vocabulary import GREEK, OPTIMISERS, pairs, words


@role(r"\Omega", "O", "o")
def big_o(scene: Scene, node: t.Symbol) -> str:
    call = scene.call(node)
    dress = scene.dressed(node)
    bare = dress in (node, t.Accent("tilde", node), *(t.Sub(node, t.Symbol(each)) for each in "pP"))
    if not (call and len(call.args) == 1 and bare) or node.name in scene.bound:
        return ""
    penalty = node.name == r"\Omega" and name_of(call.args[0]) not in ("", "n", "N", "d", "T")
    rotates = scene.kind(call.args[0]) in (VECTOR, MATRIX) and isinstance(call.args[0], t.Binary)
    rotates &= not contains(call, t.Root)
    spelt = isinstance(holder := scene.parent(call), t.Product) and holder.factors[0] == t.Symbol(
        "S"
    )  # SO(3)
    return "" if penalty or rotates or spelt or _is_given_a_formula(scene, node) else "big-o"


def _is_given_a_formula(scene: Scene, node: t.Symbol) -> bool:
    """An output or an objective is defined. An order of growth is only set equal to another."""
    right = scene.definition(node)
    return right is not None and (node.name == "o" or node.name not in names_in(right))


@role("R", "C")
def reals(scene: Scene, node: t.Symbol) -> str:
    shaped = superscript(scene.dressed(node)) or node.font == "bold"
    holds = scene.after(node, r"\in", ":", r"\to") and shaped and (node.name == "R" or not node.font)
    holds = (holds and not scene.label(node).isalpha()) or is_bold_reals(scene, node)
    if holds or (node.font == "bb" and not scene.call(node)):
        return _number_set(scene, node)
    return "loss" if node.name == "C" and is_cost(scene, node) else ""


def _number_set(scene: Scene, node: t.Symbol) -> str:
    if isinstance(bars := scene.parent(node), t.Fence) and (scene.in_script(bars) or scene.divides(bars)):
        return ""  # It is finite, so the typeface only says that it is a set.
    return "real-numbers" if node.name == "R" else "number-sets"


@role("Z", "Q")
def numbers(scene: Scene, node: t.Symbol) -> str:
    measure = node.name == "Q" and (scene.about.chance or scene.any(t.Integral) or scene.has("P"))
    return _number_set(scene, node) if node.font == "bb" and not measure else ""


@role("N")
def normal(scene: Scene, node: t.Symbol) -> str:
    call = scene.call(node)
    if node.font == "bb" and not call:
        return _number_set(scene, node)
    if scene.after(node, r"\sim") or (call and _takes_mean_and_spread(scene, node, call)):
        return "normal-distribution neighbourhood"
    if _is_neighbourhood(scene, node):
        return "neighbourhood normal-distribution"
    may_be = call or node.font or subscript(scene.dressed(node))
    return "?normal-distribution neighbourhood" if may_be else ""


def _takes_mean_and_spread(scene: Scene, node: t.Symbol, call: t.Call) -> bool:
    if len(call.args) < 2 or (call.brackets, call.separators) == ("[]", (";",)):
        return False
    covers = t.Symbol(r"\epsilon") in (call.args[0], call.args[-1]) and not scene.about.chance
    covers |= any(getattr(each, "font", "") == "cal" for each in call.args[:2])
    return not covers and bool(node.font or call.args[0] == t.Number("0") or scene.has(r"\mu", r"\sigma"))


def _is_neighbourhood(scene: Scene, node: t.Symbol) -> bool:
    call, index = scene.call(node), subscript(scene.dressed(node))
    negatives = t.Symbol("P", "cal") in scene.symbols.get("P", ())
    if (call or index) in (None, t.Symbol("t")) or negatives:
        return False
    of_node = all(name_of(each) in words("i j u v") for each in (call.args if call else [index or node]))
    gathers = scene.kind(call or node) == SET or bool(call and isinstance(scene.parent(call), t.Sub))
    gathers &= not (call and scene.is_defined(node) and not name_of(call.args[0]).isalpha())
    gathers &= not (call and call.brackets == "[]")
    return gathers or scene.after(node, r"\in") or (of_node and (node.font == "cal" or scene.has("V")))


@role("U")
def uniform(scene: Scene, node: t.Symbol) -> str:
    call = scene.call(node)
    ranged = call and (node.font == "cal" or call.brackets == "[]") and _has_ends(call)
    even = call and len(call.args) == 2 and call.args[0] == t.Unary("-", call.args[1])
    return "uniform-distribution" if ranged or even or scene.after(node, r"\sim") else ""


def _has_ends(call: t.Call) -> bool:
    first = call.args[0] if call.args else call
    is_end = isinstance(first, t.Number | t.Unary | t.Listing | t.Interval) or name_of(first) == "a"
    return is_end or ";" in call.separators


@role("D")
def dataset(scene: Scene, node: t.Symbol) -> str:
    if scene.label(node).upper() == "KL":
        return "none"
    if scene.call(node):
        return ""
    if isinstance(scene.definition(node), t.Call) or (_is_searched(scene, node) and not scene.about.chance):
        return "?dataset"  # a distribution, or a domain
    holder = scene.holder(node)
    link = holder.links[0] if isinstance(holder, t.Chain) else None
    listing = link is not None and link.op not in (r"\in", ":") and scene.kind(link.right) == SET
    given = scene.inside(node, "p", "P") and scene.has(r"\theta", "w") and link is None
    # A bare D that a point is merely in may be any domain, and one that multiplies is an operator.
    summed = scene.after(node, r"\in") and (scene.in_script(node) or scene.any(t.Listing))
    curly = node.font == "cal" and not (isinstance(holder, t.Product) or joins(holder, r"\circ"))
    return "dataset" if curly or listing or given or summed or scene.after(node, r"\sim") else ""


def _is_searched(scene: Scene, node: t.Symbol) -> bool:
    ranges = (each.below for each in scene.some(t.BigOp) if each.op in OPTIMISERS)
    return any(isinstance(each, t.Chain) and head(each.first) and node in t.walk(each) for each in ranges)


@role("I")
def identity(scene: Scene, node: t.Symbol) -> str:
    call, index = scene.call(node), subscript(scene.dressed(node))
    if call and call.args and isinstance(call.args[0], t.Chain):
        return "indicator identity-matrix"
    if call and (";" in call.separators or (node.font == "bb" and call.separators[:2] == (",", "|"))):
        return "mutual-information"
    if call and scene.is_defined(node) and len(call.args) == 1 and scene.has("log") and not node.font:
        return ""  # the information in one event
    sized = index is None or isinstance(index, t.Number) or name_of(index).islower()
    if (node.font == "bb" and (call or not sized)) or _is_condition(call or index):
        return "indicator identity-matrix"
    if call:
        informs = len(call.args) == 2 and name_of(call.args[0]) in ("X", "Y", "Z")
        informs |= len(call.args) == 2 and (scene.has("log") or scene.is_called("H"))
        return "mutual-information" if informs else ""
    # An image or a gate is numbered, labelled or worked out; the identity has only a size.
    tagged = index is not None and (is_word(index) or name_of(index) in ("t", "i", "j", "s"))
    worked_out = isinstance(scene.definition(node), t.Call | t.Binary | t.BigOp | t.Integral)
    if tagged or worked_out or scene.ever(node, _is_worked_on):
        return ""
    square = node.font in ("bold", "bb") or scene.kind.linear or _is_shift(scene, node)
    square &= node.font != "cal" and not scene.in_script(node)
    return "identity-matrix" if square or scene.inside(node, "N") else ""


def _is_shift(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is scaled, or has a matrix added or taken away, as the identity does."""
    parent, term = scene.parent(node), scene.term(node)
    scaled = any(name_of(each) in GREEK for each in factors(term))
    sized = isinstance(scene.parent(term), t.Binary) and scene.label(node) in ("n", "N", "d")
    leads = joins(parent, "+", "-") and parent.left is node
    return scaled or sized or leads or (joins(parent, r"\otimes") and scene.kind(parent) == MATRIX)


def _is_worked_on(scene: Scene, node: t.Symbol) -> bool:
    """Nobody marks, measures, convolves or differentiates the identity, or picks members from it."""
    whole, holder, mark = scene.dressed(node), scene.holder(node), scene.parent(node)
    measured = isinstance(holder, t.Gradient | t.Derivative | t.Fence) or scene.after(node, r"\in")
    marked = isinstance(mark, t.Prime) or (isinstance(mark, t.Accent) and mark.accent != "vec")
    raised = not isinstance(superscript(whole), t.Binary | None)
    named = isinstance(subscript(whole), t.Sup | t.Sub) and scene.is_defined(node)
    return measured or marked or raised or named or scene.label(node) in GREEK or joins(holder, "*", r"\star")


def _is_condition(node: t.Node | None) -> bool:
    return contains(node, t.Chain, t.Text)


@role("1")
def one(scene: Scene, node: t.Symbol) -> str:
    if isinstance(parent := scene.parent(node), t.Sub) and parent.index is node:
        return ""
    index = subscript(scene.dressed(node))
    marks = index is not None and (node.font == "bb" or _is_condition(index) or scene.kind(index) == SET)
    marks &= not (scene.kind.linear and scene.label(node) in ("m", "n", "d", "N"))
    marks |= scene.label(node) in ("x", "y", "A", "B", "S") and not scene.kind.linear
    after = factors_after(scene.term(node), node)[:1]
    marks |= any(isinstance(each, t.Group | t.Listing) and _is_condition(each) for each in after)
    return "indicator ones-vector" if marks or scene.call(node) else "ones-vector indicator"


@sense(t.Number)
def plain_ones(scene: Scene, node: t.Number) -> str:
    """Nobody multiplies a row or a matrix by the number 1."""
    beside = factors(scene.parent(node) or node)
    last = node.digits == "1" and len(beside) > 1 and beside[-1] is node and not scene.in_script(node)
    return "ones-vector" if last and (is_row(beside[-2]) or scene.kind(beside[-2]) == MATRIX) else ""


@role("H")
def entropy(scene: Scene, node: t.Symbol) -> str:
    call = scene.call(node)
    if _is_hessian(scene, node):
        return "hessian entropy"
    if not call or not call.args or (node.font == "bold" and not scene.is_called("I")):
        spelt_out = scene.is_defined(node) and scene.has("log", "ln") and scene.has("p", "P") and not call
        return "entropy cross-entropy" if spelt_out else "?entropy hessian"
    learnt = scene.label(node) in PARAMETERS and "|" not in call.separators
    learnt |= letter_of(subscript(call.function)) in ("t", "k") and not scene.has("log", "ln")
    mechanics = scene.about.motion or (scene.has("U", "K") and scene.has("q"))
    if learnt or mechanics or scene.exponent(node) in (-1, 2) or _is_energy(scene.definition(node)):
        return "?entropy hessian"
    inside = [head(callee(each)) for each in call.args]
    spread = [each and each.name in words(r"p q P Q \pi \rho \mu y u") for each in inside]
    random = all(each and each.name[0].isupper() and each.font not in ("bold", "cal") for each in inside)
    if call.separators == (",",) and (all(spread) or (node.font and not random and scene.has("L"))):
        return "cross-entropy entropy"
    given = any("|" in each.separators for each in scene.some(t.Call))
    chance = (given or scene.has("log", "ln", "p", "q", "I")) and "," not in call.separators
    curly = node.font == "cal" and name_of(callee(call.args[0])) not in ("", "x") and scene.about.chance
    if spread[0] or random or chance or curly or node.font in ("bb", "rm"):
        return "entropy cross-entropy"
    return "?entropy hessian"


def _is_energy(right: t.Node | None) -> bool:
    """Whether this is a sum of terms with nothing in it that an entropy is made of."""
    names = names_in(right)
    measures = isinstance(right, t.Product | t.Call) and (contains(right, t.Fence) or "max" in names)
    return (measures or isinstance(right, t.Binary | t.BigOp)) and not names & words("log ln H I KL D E")


def _is_hessian(scene: Scene, node: t.Symbol) -> bool:
    """It is set to second derivatives, or it is inverted or squeezed between two steps beside a gradient."""
    for each in t.walk(right) if (right := scene.definition(node)) else ():
        if len(getattr(each, "variables", ())) == 2 or getattr(each, "order", 1) == 2:
            return not isinstance(each, t.Integral)
    inverted = scene.exponent(node) == -1
    beside = factors(scene.term(scene.whole(node)))
    squeezed = len(beside) > 2 and any(map(is_row, beside)) and scene.kind.linear
    curved = inverted or squeezed or scene.inside(node, "diag", "Diag", "tr")
    return curved and (scene.about.slopes or scene.has("g") or (inverted and scene.has("w")))


@role("E", "V", "P")
def operator(scene: Scene, node: t.Symbol) -> str:
    """Letters whose meaning belongs to the whole of their expression."""
    whole = scene.dressed(node)
    if isinstance(parent := scene.parent(whole), t.Expectation) and parent.symbol is whole:
        return "none"
    if node.font != "bb":
        return ""
    return "none" if scene.call(node) else pairs("E expectation V variance P probability")[node.name]
