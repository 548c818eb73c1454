"""Stars, primes and bars. Each marks a related quantity, unless the formula shows that it says more."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import MATRIX, SET, VECTOR
from chambers.formula.senses.scene import Scene, letter_of, sense
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    contains,
    factors,
    factors_after,
    head,
    is_row,
    joins,
    layers,
    listed,
    name_of,
    subscript,
)
from chambers.formula.vocabulary import GREEK, OPTIMISERS, pairs, words

_ACCENTS = pairs(
    "hat hat tilde tilde vec bold-vector dot dot-derivative ddot dot-derivative Delta delta-change"
)
_DATA = words("x y X Y z r R")
_OPTIMISED = words(r"\theta w \pi V Q v q p r D G J L y \lambda \alpha \beta \eta \gamma \mu a")
_FUNCTIONS = words(r"f g \sigma \phi \psi")
_CONJUGATED = words(r"f g h F G R A \psi \phi \Psi \Phi \Omega \Lambda")
_BEST = "star-optimal superscript-label conjugate-transpose"
_MARKED = "superscript-label star-optimal conjugate-transpose"


def _optimises(node: t.Node | None) -> bool:
    return node is not None and any(
        each.op in OPTIMISERS if isinstance(each, t.BigOp) else name_of(each) in OPTIMISERS
        for each in t.walk(node)
    )


def _is_convex_conjugate(scene: Scene, node: t.Sup | t.Sub) -> bool:
    """`f^*(y)`, beside the pairing, the supremum or the negated input that comes with duality."""
    calls = [call for each in scene.some(t.Sup) if each == node and (call := scene.call(each))]
    usual = name_of(node) in _CONJUGATED and not isinstance(node.base, t.Accent)
    if not (usual and calls and len(calls[0].args) == 1):
        return False
    paired = any(each.kind == "angle" for each in scene.some(t.Fence)) or scene.has("prox")
    maximised = any(each.op in ("sup", "max") for each in scene.some(t.BigOp))
    dual = paired or maximised or isinstance(calls[0].args[0], t.Unary | t.Call)
    return name_of(node) in GREEK or (dual and not scene.about.reinforcement)


def _is_adjoint(scene: Scene, node: t.Sup) -> bool:
    """Whether a star or a dagger sits on one factor of a product of matrices, or among complex numbers."""
    whole = scene.call(node) or node
    beside = factors(scene.term(whole))
    defined = any(each == node and scene.is_defined(each) for each in scene.some(t.Sup))
    if len(beside) < 2 or defined or scene.about.optimising or scene.about.reinforcement:
        return False
    bare = any(name_of(callee(each)) == name_of(node) and callee(each) is not node for each in beside)
    matrix = name_of(node).isupper() and not scene.call(node) and not any(map(is_row, scene.nodes))
    return bare or matrix or scene.about.waves


def _is_new_point(scene: Scene, node: t.Node) -> bool:
    """A test input or a proposal: what a model is asked about, where nothing is being made best."""
    point = name_of(node) in ("x", "X", "t", r"\theta") and not scene.call(node)
    asked = scene.is_input(scene.dressed(node)) and scene.inside(node, "p", "q", "P", "Pr", "k", "N")
    return point and asked and not scene.about.bounding and not scene.has("H", "I")


def star(scene: Scene, node: t.Sup | t.Sub) -> str:
    """What a star above or below a name means."""
    name, right = name_of(node), scene.definition(node)
    if isinstance(node, t.Sup) and _is_adjoint(scene, node):
        return f"conjugate-transpose {_BEST}"
    if scene.about.optimising and scene.is_defined(node):
        return _MARKED if _is_convex_conjugate(scene, node) else _BEST
    if not name or _is_convex_conjugate(scene, node) or any(isinstance(e, t.Fence) for e in layers(node)):
        return _MARKED
    if scene.about.too_little or _optimises(right):
        return _BEST
    if any(_is_new_point(scene, each) for each in scene.some(type(node)) if _is_starred(each)):
        return _MARKED
    if name in _searched_with_star(scene):
        return _MARKED
    about = scene.about
    sought = about.optimising or about.bounding or about.reinforcement or joins(scene.holder(node), "-")
    sought |= about.slopes and not scene.any(t.Fence)
    usual = name in _OPTIMISED or bool(scene.call(node)) or (isinstance(node.base, t.Accent) and not right)
    usual &= isinstance(node, t.Sup) and not (scene.steps or about.waves)
    return _BEST if sought or usual else _MARKED


def _searched_with_star(scene: Scene) -> set[str]:
    """The starred letters that an optimiser runs over, and that are therefore not yet the best."""
    ranges = (each.below for each in scene.some(t.BigOp) if each.op in OPTIMISERS)
    return {name_of(one) for each in ranges if each for one in listed(each) if _is_starred(one)}


def _is_starred(node: t.Node) -> bool:
    return isinstance(node, t.Sub | t.Sup) and name_of(t.children(node)[1]) == "*" and bool(name_of(node))


def dagger(scene: Scene, node: t.Sup) -> str:
    if scene.call(node) and getattr(node.base, "font", "") == "cal":
        return "superscript-label pseudo-inverse conjugate-transpose"
    if isinstance(node.base, t.Fence) or (scene.call(node) and not scene.kind.linear):
        return "superscript-label pseudo-inverse"
    squared = factors(scene.term(node))[-2:] in ((node.base, node), (node, node.base))
    if scene.about.waves or (squared and scene.has("det", "tr", "Tr")):
        return "conjugate-transpose pseudo-inverse superscript-label"
    return "pseudo-inverse conjugate-transpose superscript-label"


@sense(t.Accent)
def accent(scene: Scene, node: t.Accent) -> str:
    if node.accent == "Delta":
        return _delta(scene)
    if node.accent != "bar":
        return _ACCENTS.get(node.accent, "")
    cuts = any(
        node in layers(one) and len(each.args) == 2 and name_of(each.args[0]) == name_of(node)
        for each in scene.some(t.Call)
        for one in each.args[1:]
    )
    is_set = scene.kind(node.base) == SET and getattr(node.base, "font", "") != "cal"
    if is_set or (cuts and name_of(node) in ("A", "S") and not scene.about.chance):
        return "complement bar-variant bar-mean"
    return "bar-mean bar-variant complement" if _is_mean(scene, node) else "bar-variant bar-mean complement"


def _delta(scene: Scene) -> str:
    """Under an exponential it is a step size, and in an equation of flow it is the Laplacian."""
    holders = (scene.parent(each) for each in scene.some(t.Accent) if each.accent == "Delta")
    if any(isinstance(each, t.Call) and name_of(each.function) == "exp" for each in holders):
        return "greek-delta delta-change"
    flows = (
        scene.has("div")
        or any(_is_quadratic_form(scene, each) for each in scene.some(t.Accent))
        or (scene.about.motion and (scene.any(t.Gradient) or not scene.any(t.Frac)))
    )
    return "divergence delta-change" if flows else "delta-change"


def _is_quadratic_form(scene: Scene, node: t.Accent) -> bool:
    r"""As in `f^\top \Delta f`, where it is a graph's Laplacian."""
    whole = scene.whole(node)
    before = factors(scene.parent(whole) or whole)[0]
    same = isinstance(before, t.Sup) and is_row(before) and callee(before.base) == node.base
    return node.accent == "Delta" and same


def _averages(right: t.Node) -> bool:
    """A sum that is divided by a count, or an expectation."""
    first, *rest = factors(right.left if isinstance(right, t.Binary) and right.op == "/" else right)
    top = first.top if isinstance(first, t.Frac) else first
    summed = any(isinstance(each, t.BigOp) and each.op == "sum" for each in (*factors(top), *rest))
    divided = isinstance(first, t.Frac) or (isinstance(right, t.Binary) and right.op == "/")
    by_count = not (isinstance(first, t.Frac) and isinstance(first.bottom, t.BigOp))
    by_count |= isinstance(top, t.BigOp) and isinstance(top.body, t.Product)  # a weighted mean
    added = divided and isinstance(t.unwrap(top), t.Binary) and not rest
    return (summed and divided and by_count) or added or isinstance(first, t.Number | t.Expectation)


def _is_mean(scene: Scene, node: t.Accent) -> bool:
    """A bar is a mean if it is defined as one, is taken from one of many, or sits on data."""
    name = name_of(node.base)
    if not name:
        return not isinstance(node.base, t.Call | t.Product) and scene.kind(node.base) != MATRIX
    if scene.label(node.base) in PARAMETERS and scene.call(node):
        return False  # a model, whose output is normalised
    for each in scene.symbols.get(name, ()):
        if node not in layers(scene.dressed(each)):
            continue
        if right := scene.definition(each):
            return name != "L" and _averages(right)
        if joins(gap := scene.holder(each), "-") and name_of(one := callee(gap.left)) == name:
            scripted = any(isinstance(layer, t.Sub | t.Sup) for layer in layers(one))
            if scripted or name in _DATA | {"u", "v"} or scene.any(t.Expectation):
                return True
    estimated = t.Accent("hat", node.base) in scene.some(t.Accent) and not scene.any(t.Binary)
    if name in _DATA and any(t.unwrap(each.body) == node.base for each in scene.some(t.Expectation)):
        return True
    counted = scene.has(r"\sigma", "Var", "n", "N")
    statistical = counted or scene.has("s") or scene.about.too_little or not scene.any(t.Call)
    function = scene.call(node) is not None and not scene.has("N", "n")
    given = function or scene.is_input(node) or scene.in_script(node)
    one_of_many = subscript(scene.dressed(node)) is not None and not counted
    return name in _DATA and statistical and not (estimated or given or one_of_many or scene.steps)


def _is_transposing(scene: Scene, node: t.Prime) -> bool:
    """Statisticians write `X'X`. They have no other sign for a transpose, and never define the result."""
    whole = scene.whole(node)
    parent = scene.parent(whole)
    if not isinstance(parent, t.Product) or node.count > 1 or any(map(is_row, scene.nodes)):
        return False
    name = name_of(callee(node.base))
    if scene.call(node) and not name.isupper():
        return False
    after = factors_after(parent, whole)
    twins = any(name_of(callee(each)) == name and each is not whole for each in parent.factors)
    arrays = name.lstrip("\\")[:1].isupper() or scene.kind(node.base) in (MATRIX, VECTOR)
    arrays |= scene.kind.linear or bool(after[1:])
    bold = [getattr(head(each), "font", "") == "bold" for each in (node, *after)]
    weighs = bool(after) and r"\beta" in (name, name_of(after[0])) and name_of(after[0]) != name
    inverted = bool(after) and isinstance(after[0], t.Sup) and isinstance(after[0].script, t.Unary)
    paired = len(bold) > 1 and all(bold) and name.islower()
    return (twins and arrays) or paired or weighs or inverted or (name in ("X", "1") and bool(after))


@sense(t.Prime)
def prime(scene: Scene, node: t.Prime) -> str:
    name, call = name_of(node), scene.call(node)
    primes = scene.some(t.Prime)
    defined = any(each == node and scene.is_defined(each) for each in primes)
    may_turn = isinstance(scene.parent(scene.dressed(node)), t.Product) or name.lstrip("\\")[:1].isupper()
    if may_turn and not defined and any(_is_transposing(scene, each) for each in primes):
        return "transpose prime-variant"
    if _is_slope(scene, node, defined) and not _is_copy(scene, node):
        return "prime-derivative prime-variant"
    return "prime-variant prime-derivative" if call else "prime-variant prime-derivative transpose"


def _is_slope(scene: Scene, node: t.Prime, defined: bool) -> bool:
    name, call, index = name_of(node), scene.call(node), subscript(scene.dressed(node))
    if isinstance(node.base, t.Group) or (name == r"\sigma" and defined):
        return True
    if (name in _FUNCTIONS and call) or (head(node) == t.Symbol("f") and index is None):
        return True
    if letter_of(index) == "t" and any(t.Symbol("t") in each.variables for each in scene.some(t.Integral)):
        return True
    if not call or len(call.args) != 1 or call.brackets != "()" or (defined and letter_of(index)):
        return False
    return name not in words(r"p q P Q \pi V") and (name != r"\mu" or scene.is_called(r"\sigma"))


def _is_copy(scene: Scene, node: t.Prime) -> bool:
    """Whether a function is primed alike with its argument, is drawn or chosen, or has learnt parameters."""
    name, call = name_of(node), scene.call(node)
    args = call.args if call else ()
    alike = any(isinstance(each, t.Prime) for each in args) and name not in ("f", r"\sigma")
    chains = (each for each in scene.some(t.Chain) if each.links[0].op in (r"\in", r"\sim"))
    chosen = any(node in listed(each.first) for each in chains)
    learnt = scene.label(node) in (r"\theta", "w") and name in ("f", "g")
    of_state = name not in _FUNCTIONS and "s" in map(name_of, args[:1]) and not scene.any(t.Integral)
    # A derivative is never the function itself with a term added.
    right = scene.definition(node)
    amended = joins(right, "+") and name_of(callee(right.left)) == name and isinstance(right.left, t.Call)
    amended = amended and not contains(right, t.Prime)
    return alike or chosen or learnt or of_state or amended or getattr(node.base, "font", "") == "cal"
