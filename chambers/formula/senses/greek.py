"""The usual jobs of theta, phi, pi, delta and capital gamma."""

from itertools import pairwise

from chambers.formula import tree as t
from chambers.formula.senses.kinds import VECTOR
from chambers.formula.senses.letters import role
from chambers.formula.senses.scene import LAYERS, Scene, letter_of
from chambers.formula.senses.step_sizes import is_descent
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    contains,
    entries_of,
    factors,
    head,
    is_word,
    joins,
    name_of,
    names_in,
    number_in,
    subscript,
    superscript,
)
from chambers.formula.vocabulary import words

_WAVES = ("sin", "cos", "tan")
_POLICY, _CIRCLE = "policy pi-constant", "pi-constant policy"


@role(r"\theta", r"\Theta")
def theta(scene: Scene, node: t.Symbol) -> str:
    if call := scene.call(node):
        bare = scene.dressed(node) in (node, t.Accent("tilde", node)) and not node.font
        grows = len(call.args) == 1 and not joins(call.args[0], "-")
        return "big-o" if node.name == r"\Theta" and bare and grows else "?theta-parameters"
    blends = scene.is_share(node.name) and not (
        scene.is_called("p") or scene.any(t.Sup) or scene.about.chance
    )
    counts = any(
        isinstance(each.below, t.Chain) and each.below.first == node and each.above
        for each in scene.some(t.BigOp)
    )
    swings = scene.about.motion and not (scene.has("L", r"\nabla", "f") or scene.any(t.Gradient))
    scales = scene.ever(node, Scene.divides) and not scene.about.chance and not scene.any(t.Gradient)
    numeric = any(_is_set_by_numbers(scene, each) for each in scene.symbols[node.name])
    other = blends or counts or swings or scales or numeric or scene.ever(node, _is_angle)
    return "?theta-parameters" if other else "theta-parameters"


def _is_set_by_numbers(scene: Scene, node: t.Symbol) -> bool:
    """A frequency or a momentum has a formula of its own, with no data or gradient in it."""
    right = scene.definition(node)
    raised = isinstance(right, t.Sup) and isinstance(right.base, t.Number)
    return raised or (contains(right, t.Root) and names_in(right) <= words(r"\theta \alpha \kappa k t"))


def _is_angle(scene: Scene, node: t.Symbol) -> bool:
    term = scene.term(node)
    turns = scene.in_script(node) and term is not node and factors(term)[0] == t.Symbol("i")
    return turns or (scene.inside(node, *_WAVES) and not isinstance(scene.holder(node), t.Sub))


@role(r"\phi", r"\psi")
def phi(scene: Scene, node: t.Symbol) -> str:
    if scene.is_called(node.name) or scene.ever(node, _is_angle):
        return "?theta-parameters"
    uses, about = scene.symbols[node.name], scene.about
    tags = any(isinstance(scene.holder(each), t.Sub | t.Gradient) for each in uses)
    passed = any(scene.is_input(scene.dressed(each)) for each in uses)
    judged = passed and (about.chance or about.reinforcement or scene.has("L", "J"))
    set_apart = any(isinstance(it := scene.holder(each), t.Call) and ";" in it.separators for each in uses)
    trained = (judged or set_apart or node.name in scene.updated) and not about.motion
    return "theta-parameters" if tags or trained or scene.has(r"\theta") else "?theta-parameters"


@role(r"\Phi")
def capital_phi(scene: Scene, node: t.Symbol) -> str:
    """Called, it is more often a feature map or a potential, which takes a vector or a state."""
    call = scene.call(node)
    plain = (
        not node.font and not scene.inside(node, "Pr", "P", "p") and subscript(scene.dressed(node)) is None
    )
    if call and len(call.args) == 1 and plain and _takes_score(scene, node, call):
        return "normal-cdf"
    return "theta-parameters" if scene.in_script(node) else "?normal-cdf theta-parameters"


def _takes_score(scene: Scene, node: t.Symbol, call: t.Call) -> bool:
    score = call.args[0]
    if isinstance(score, t.Number | t.Unary | t.Frac) or scene.exponent(node) == -1:
        return True
    normal = scene.has("erf", "GELU", "EI") or (scene.has(r"\sigma") and scene.has(r"\mu", r"\phi", "N"))
    alone = scene.about.too_little and not scene.any(t.Chain)
    chance = scene.kind(score) != VECTOR and scene.has("P", "Pr") and not scene.any(t.Fence, t.Expectation)
    return normal or alone or chance or score in factors(scene.term(call))


def _is_circle(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is calculated with as a number is: beside one, under a root, or as an angle."""
    holder, term = scene.holder(node), scene.term(node)
    beside = [*factors(term.top if isinstance(term, t.Frac) else term), *t.children(term)]
    if any(isinstance(each, t.Number) or number_in(superscript(each) or each) == 2 for each in beside):
        return True
    calculated = isinstance(holder, t.Product | t.Binary | t.Frac) and not scene.about.chance
    rooted = any(isinstance(each, t.Root) for each in scene.ancestors(node)) and not scene.is_input(node)
    angle = scene.inside(node, "log", *_WAVES) and term is not node
    raised = isinstance(superscript(scene.dressed(node)), t.Frac | t.Unary) and not scene.call(node)
    end = isinstance(holder, t.Unary | t.Interval)
    return calculated or rooted or angle or raised or end or scene.divides(term)


@role(r"\pi")
def pi(scene: Scene, node: t.Symbol) -> str:
    parent, labels = scene.parent(node), scene.subscripts(node.name)
    if isinstance(parent, t.Product) and isinstance(parent.factors[0], t.Number):
        return _CIRCLE
    named = any(name_of(each) in PARAMETERS or is_word(each) for each in labels) and node.font != "bold"
    if scene.about.reinforcement or named:
        return _POLICY
    if _is_other_pi(scene, node):
        return f"?{_POLICY}"
    if _is_followed(scene, node):
        return _POLICY
    varies = bool(labels) or scene.is_called(node.name) or node.font == "bold" or node.name in scene.bound
    varies |= node.name in scene.updated or isinstance(scene.definition(node), t.Call | t.Listing)
    varies |= any(isinstance(scene.parent(each), t.Prime | t.Accent) for each in scene.symbols[node.name])
    chance = scene.has("Pr", "P", "Bernoulli") and not scene.any(t.Root, t.Frac)
    constant = scene.about.too_little or scene.ever(node, _is_circle)
    return _CIRCLE if constant and not (varies or chance) else f"?{_POLICY}"


def _is_followed(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is used as a policy is, in a formula that names no state or action."""
    whole, call = scene.dressed(node), scene.call(node)
    parent = scene.parent(whole)
    tags = isinstance(parent, t.Sub | t.Sup | t.Expectation) and name_of(parent) != "e"
    tags |= isinstance(parent, t.BigOp) and parent.body is not whole
    tags &= subscript(whole) is None and not scene.any(t.Integral)
    acts = bool(call and "|" in call.separators) or (scene.after(node, r"\sim") and not scene.has("X", "Z"))
    judged = any(
        name_of(each.function) in ("J", r"\eta") and node in each.args for each in scene.some(t.Call)
    )
    return tags or acts or judged or name_of(superscript(whole) or node) == "*"


def _is_other_pi(scene: Scene, node: t.Symbol) -> bool:
    """A prior over parameters, a permutation of indices, a mixture's weights or a coupling of measures."""
    for call in scene.some(t.Call):
        function, first = name_of(call.function), call.args[0] if call.args else call
        if function == node.name and name_of(first) in PARAMETERS | {"i", "j", "k"}:
            return True
        if function in ("p", "P") and first == node:
            return True
    weighs = any(t.Symbol(each) in scene.subscripts(node.name) for each in scene.bound & {"i", "k"})
    chain = scene.parent(link) if isinstance(link := scene.holder(node), t.Link) else None
    couples = isinstance(chain, t.Chain) and isinstance(chain.first, t.Listing) and not scene.has("r", "R")
    return weighs or couples or scene.has(r"\nu")


def _is_spike(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is shifted to a point, or has one for its subscript. Nobody defines such a delta."""
    call, index = scene.call(node), subscript(scene.dressed(node))
    if scene.ever(node, Scene.is_defined):
        return False
    if index is None:
        shifted = call is not None and joins(call.args[0], "-")
        return shifted or scene.about.too_little or scene.any(t.Integral) or scene.about.chance
    point = name_of(callee(index))
    summed = not isinstance(index, t.Symbol) and any(each.op == "sum" for each in scene.some(t.BigOp))
    placed = summed and not isinstance(scene.holder(node), t.Call) and not is_word(head(index) or index)
    return point in ("x", "z", r"\theta") or (placed and (bool(point) or contains(index, t.Sub)))


@role(r"\delta")
def delta(scene: Scene, node: t.Symbol) -> str:
    whole, call = scene.dressed(node), scene.call(node)
    index, script = subscript(whole), superscript(whole)
    if call and call.args and index is None:
        return _called_delta(scene, node, call)
    if contains(index, t.Chain):
        return "kronecker-delta indicator" if _is_equality(index) else "indicator kronecker-delta"
    if is_descent(scene, node):
        return "learning-rate delta-change"
    count = len(entries_of(index)) if index else 0
    if count == 1 and _is_spike(scene, node) and not scene.any(t.Derivative):
        return "dirac-delta kronecker-delta"
    if scene.about.reinforcement or (scene.has(r"\gamma") and scene.has("t")):
        return "?delta-error delta-change"
    backward = scene.any(t.Derivative, t.Prime) and count == 1 and not call and not scene.about.motion
    backward |= scene.about.slopes and script not in (None, t.Number("2"))
    layered = isinstance(script, t.Group) and scene.has("W", "w", "a", r"\Theta")
    if backward or layered or letter_of(script) in LAYERS:
        return "delta-error kronecker-delta"
    used = any(scene.is_input(scene.dressed(each)) for each in scene.symbols[node.name])
    if count == 2 and not call and not used and _is_yes_or_no(scene.definition(node)):
        return "kronecker-delta delta-error"
    varied = whole is node and scene.ever(node, _is_variation)
    if varied:
        return "delta-change epsilon-small"
    return "?epsilon-small delta-error delta-change" + " dirac-delta kronecker-delta" * (index is not None)


def _called_delta(scene: Scene, node: t.Symbol, call: t.Call) -> str:
    if isinstance(call.args[0], t.Chain):
        return "indicator kronecker-delta dirac-delta"
    if len(call.args) == 2:
        compares = _is_yes_or_no(scene.definition(node)) and not scene.in_script(node)
        return "kronecker-delta dirac-delta" if compares else "?kronecker-delta dirac-delta"
    activation = isinstance(call.args[0], t.Product | t.Call)
    return "dirac-delta kronecker-delta" if _is_spike(scene, node) and not activation else "?dirac-delta"


def _is_equality(node: t.Node | None) -> bool:
    return isinstance(node, t.Chain) and [each.op for each in node.links] == ["="]


def _is_yes_or_no(right: t.Node | None) -> bool:
    if isinstance(right, t.Cases):
        return all(isinstance(each.value, t.Number) for each in right.cases)
    return isinstance(right, t.Call | t.Number | None)


def _is_variation(scene: Scene, node: t.Symbol) -> bool:
    """Whether it always stands before a name, and the pair is defined or is added to that name."""
    holders = [scene.parent(each) for each in scene.symbols[node.name]]
    products = [each for each in holders if isinstance(each, t.Product)]
    after = [right for each in products for left, right in pairwise(each.factors) if left == node]
    own = any(isinstance(it := scene.parent(e), t.Binary) and e.factors[1:] == (it.left,) for e in products)
    defined = any(isinstance(scene.parent(each), t.Chain) for each in products)
    return len(after) >= len(holders) and all(map(head, after)) and (own or defined)


@role(r"\chi")
def chi(scene: Scene, node: t.Symbol) -> str:
    index = subscript(scene.dressed(node))
    of_set = index is not None and (name_of(index).isupper() or contains(index, t.Listing, t.Chain))
    return "indicator" if of_set and scene.exponent(node) is None else ""


@role(r"\Gamma")
def capital_gamma(scene: Scene, node: t.Symbol) -> str:
    is_set = scene.after(node, r"\in") or joins(scene.holder(node), r"\cap", r"\cup")
    call = scene.call(node)
    return "neighbourhood" if is_set and call and len(call.args) == 1 else ""


@role(r"\Delta")
def capital_delta(scene: Scene, node: t.Symbol) -> str:
    return "simplex" if scene.after(node, r"\in") else "?delta-change simplex"
