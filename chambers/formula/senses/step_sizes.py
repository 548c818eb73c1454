"""The letters that most often scale a step. On thin evidence a job is only a rival."""

from chambers.formula import tree as t
from chambers.formula.senses.letters import role
from chambers.formula.senses.scene import Scene, letter_of
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    entries_of,
    factors,
    is_row,
    is_word,
    joins,
    name_of,
    subscript,
    superscript,
)
from chambers.formula.vocabulary import GREEK


def has_gradient(node: t.Node) -> bool:
    return any(
        isinstance(each, t.Gradient | t.Derivative)
        or name_of(each) in ("g", r"\nabla", "grad")
        or (isinstance(each, t.Prime) and name_of(each) == "f")
        for each in t.walk(node)
    )


def is_step_size(scene: Scene, node: t.Symbol) -> bool:
    """Whether this letter scales what is added to, or taken from, the thing being updated."""
    term = scene.term(scene.whole(node))
    if joins(term, "/") and isinstance(halved := scene.parent(term), t.Group):
        term = scene.term(halved)
    parent = scene.parent(term)
    if term is scene.whole(node) or scene.in_script(node):
        return False
    if isinstance(parent, t.Unary):
        if has_gradient(term):
            return True
        parent = scene.parent(parent)
    if isinstance(parent, t.Link) and isinstance(chain := scene.parent(parent), t.Chain):
        changed = any(isinstance(each, t.Accent) and each.accent == "Delta" for each in t.walk(chain.first))
        return parent.op in ("-=", "+=") or (changed and name_of(chain.first) in PARAMETERS | {"w"})
    if not (joins(parent, "+", "-") and parent.right is term):
        return False
    old = name_of(callee(parent.left))
    if has_gradient(term):
        return bool(old or (scene.updated and parent.op == "-"))
    outermost = isinstance(scene.parent(parent), t.Link)
    # A residual branch or an adapter is added on too, but only a step is taken away or follows a direction.
    directed = parent.op == "-" or name_of(factors(term)[-1]) in ("p", "d")
    stepping = old in PARAMETERS | {"w"} or (outermost and old in ("Q", "V"))
    moved = outermost or (old in scene.updated and scene.has("m"))
    stepping |= directed and (old == "W" or (moved and old in ("x", "X", "b")))
    return bool(scene.updated) and stepping


def is_descent(scene: Scene, node: t.Symbol) -> bool:
    """Whether this scales a gradient that is taken from the parameters: the plainest kind of step."""
    parent = scene.parent(term := scene.term(node))
    taken = joins(parent, "-") and name_of(parent.left) in PARAMETERS | {"x", "w"}
    return taken and has_gradient(term) and is_step_size(scene, node)


def is_added(scene: Scene, node: t.Symbol) -> bool:
    return joins(holder := scene.holder(node), "+") and holder.right is scene.whole(node)


def is_measured(scene: Scene, node: t.Symbol) -> bool:
    """Whether its norm is taken, which nobody does to a constant."""
    return isinstance(holder := scene.holder(node), t.Fence) and holder.kind == "norm"


def is_decay(scene: Scene, node: t.Symbol) -> bool:
    """Whether this stands in a product of gamma and lambda, which fades a sum of advantages."""
    return {r"\gamma", r"\lambda"} <= set(map(name_of, factors(scene.term(node))))


def _steps(scene: Scene, node: t.Symbol) -> bool:
    """Whether it scales a step, or changes from one iterate to the next beside a gradient."""
    scheduled = scene.about.slopes and "k" in map(letter_of, scene.subscripts(node.name))
    return (scheduled and node.name not in scene.updated and not scene.ever(node, Scene.is_defined)) or (
        scene.ever(node, is_step_size)
    )


def _is_penalty(node: t.Node) -> bool:
    named = isinstance(node, t.Sub) and name_of(node) == "L" and not isinstance(node.index, t.Number)
    measures = isinstance(node, t.Fence | t.Expectation)
    return named or measures or name_of(callee(node)) in ("KL", "D", "H", "R")


def _is_array(scene: Scene, node: t.Symbol) -> bool:
    """A function, a vector or an entry of one, as the natural parameters of a distribution are."""
    call = scene.call(node)
    called = call is not None and call.args not in ((t.Symbol("t"),), (t.Symbol("k"),))
    entry = scene.label(node) in ("a", "c", "y") and not scene.updated
    entry |= [*map(name_of, entries_of(subscript(scene.dressed(node)) or node))] == ["i", "j"]
    vector = node.font == "bold" or is_row(scene.dressed(node)) or scene.ever(node, is_measured)
    return called or entry or vector or scene.in_script(node)


def _is_activation_or_ridge(scene: Scene, node: t.Symbol) -> bool:
    """Whether it wraps all that a layer is set to, or is added along a diagonal."""
    term = scene.term(node)
    if len(factors(term)) != 2 or factors(term)[0] is not node or scene.about.slopes:
        return False
    other, parent = factors(term)[1], scene.parent(term)
    chain = scene.parent(parent) if isinstance(parent, t.Link) and parent.op == "=" else None
    layer = isinstance(chain, t.Chain) and name_of(chain.first) in ("h", "H", "a", "y", "z")
    ridge = name_of(other) == "I" and joins(parent, "+")
    return ridge or (layer and isinstance(other, t.Group))


@role(r"\eta")
def eta(scene: Scene, node: t.Symbol) -> str:
    uses, right = scene.symbols[node.name], scene.definition(node)
    noise = scene.is_drawn(node.name) or all(is_added(scene, each) for each in uses)
    nudge = isinstance(right, t.Product) and has_gradient(right)
    if noise or nudge or _is_array(scene, node):
        return "?learning-rate"
    if _is_activation_or_ridge(scene, node):
        return ""
    if scene.ever(node, is_step_size):
        return "learning-rate"
    passed = any(isinstance(scene.parent(each), t.Call | t.Listing) and not scene.call(each) for each in uses)
    variable = node.name in scene.bound or (passed and not scene.any(t.Gradient))
    variable |= any(isinstance(scene.parent(each), t.Gradient) for each in uses)
    spreads = any(map(scene.is_defined, scene.symbols.get(r"\sigma", ())))
    trains = scene.updated - {"L"} or scene.about.slopes or scene.has("g", "T")
    weighs = scene.is_share(node.name) or (not trains and any(map(_is_penalty, t.walk(scene.term(node)))))
    rate = _is_training(scene, node) and not (variable or spreads or weighs)
    return "learning-rate" if rate else "?learning-rate"


def _is_training(scene: Scene, node: t.Symbol) -> bool:
    """Whether the formula is about descent: a step, a schedule, or a bound on how fast it converges."""
    labels = {letter_of(each) or name_of(each) for each in scene.subscripts(node.name)}
    sloped = scene.about.slopes or (scene.has("g") and not scene.is_called("g"))
    timed = bool(labels & {"t", "k", "max", "min"}) or (scene.has("t", "T") and not scene.about.chance)
    changes = bool(scene.updated) or any(each.accent == "Delta" for each in scene.some(t.Accent))
    converges = scene.about.bounding and scene.has("L", "k", r"\lambda")
    return sloped or timed or changes or converges or scene.about.too_little


@role(r"\alpha")
def alpha(scene: Scene, node: t.Symbol) -> str:
    softens = any(scene.divides(each) and scene.inside(each, "exp") for each in scene.symbols[node.name])
    if softens and scene.about.reinforcement:
        return "temperature lambda-weight"
    blends = scene.is_share(node.name) and bool(scene.updated & {"Q", "V"})
    stepping = (_steps(scene, node) or blends) and not scene.has(r"\eta")
    return "learning-rate" if stepping else "?learning-rate lambda-weight"


@role(r"\beta", r"\rho", r"\xi")
def other_step(scene: Scene, node: t.Symbol) -> str:
    return "learning-rate" if is_descent(scene, node) else ""


def _discounts(scene: Scene, node: t.Symbol) -> bool:
    """Whether it fades rewards or values, in a formula that names no state or action."""
    script, term = superscript(scene.dressed(node)), scene.term(node)
    counted = script is not None and not isinstance(script, t.Number) and name_of(script) not in GREEK
    if script is not None and (is_word(script) or name_of(script) == "T"):
        counted &= scene.has("r")
    valued = any(scene.subscripts(name) for name in "GVQ") or any(map(scene.is_called, "VQ"))
    scales = valued and (term is not scene.dressed(node) or bool(scene.call(node))) and not scene.has("H")
    rewarded = scene.has("r", "R", r"\delta", "G") and (counted or scales)
    horizon = scene.is_share(node.name) and scene.has("V", "Q", "R", r"\pi") and not scene.any(t.Root)
    horizon |= name_of(factors(term)[-1]) == "P" and scene.has("I", r"\pi", "R")
    horizon |= letter_of(script) == "t" and (bool(scene.subscripts("s")) or "t" in scene.bound)
    fades = is_decay(scene, node) and not scene.updated & PARAMETERS and not scene.about.bounding
    return rewarded or horizon or fades


@role(r"\gamma")
def gamma(scene: Scene, node: t.Symbol) -> str:
    descends = is_step_size(scene, node) and isinstance(factors(scene.term(node))[-1], t.Gradient)
    called = (call := scene.call(node)) and not joins(call.args[0] if call.args else None, "+", "-")
    if (scene.about.reinforcement or scene.ever(node, _discounts)) and not called and not descends:
        return "discount learning-rate"
    stepping = _steps(scene, node) and not scene.has(r"\eta", r"\alpha")
    return "learning-rate discount" if stepping else "?discount learning-rate"
