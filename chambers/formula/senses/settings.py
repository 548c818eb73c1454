"""Epsilon, lambda and tau, which are most often settings that the author picks."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import MATRIX
from chambers.formula.senses.letters import role
from chambers.formula.senses.scene import Scene, letter_of
from chambers.formula.senses.step_sizes import (
    has_gradient,
    is_added,
    is_decay,
    is_descent,
    is_measured,
    is_step_size,
)
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    factors,
    is_row,
    is_word,
    joins,
    listed,
    name_of,
    subscript,
    superscript,
)


def _is_guard(scene: Scene, node: t.Symbol) -> bool:
    """Whether this is added under a root, a bar or a log, to keep it from zero."""
    total = scene.parent(node)
    if total is None or not is_added(scene, node):
        return False
    return scene.divides(total) or isinstance(scene.parent(total), t.Root) or scene.inside(node, "log")


def _is_modelled(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is predicted, averaged over, fed to a model or given a density, as only noise is."""
    whole, holder = scene.dressed(node), scene.holder(node)
    predicted = bool(scene.call(node)) and scene.has("t") and scene.has("x", "z")
    averaged = any(node in listed(each.below) for each in scene.some(t.Expectation) if each.below)
    fed = isinstance(holder, t.Call) and scene.label(holder.function) in PARAMETERS
    dense = scene.inside(node, "p", "q") and not scene.any(t.Binary, t.Fence) and whole is scene.term(node)
    dense |= is_added(scene, node) and scene.inside(node, "P") and scene.is_input(holder or whole)
    return predicted or averaged or fed or dense or scene.label(node) in PARAMETERS


def _is_observed(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is added to a mean, or is the last term of an observation y."""
    total = scene.holder(node)
    if not is_added(scene, node) or not isinstance(total, t.Binary):
        return False
    link = scene.parent(total)
    chain = scene.parent(link) if isinstance(link, t.Link) and link.op == "=" else None
    observed = isinstance(chain, t.Chain) and name_of(callee(chain.first)) in ("y", "Y")
    return observed or (isinstance(total.left, t.Call) and name_of(total.left.function) in (r"\mu", r"\pi"))


def _is_noise(scene: Scene, node: t.Symbol) -> bool:
    whole, term = scene.dressed(node), scene.term(node)
    total, holder = scene.parent(term), scene.parent(whole)
    scaled = term is not whole and r"\sigma" in map(name_of, t.children(term))
    scaled |= term is not whole and isinstance(total, t.Binary) and name_of(total.left) == r"\mu"
    scaled |= joins(holder, r"\odot") and holder.right is whole
    rooted = isinstance(term, t.Product) and isinstance(term.factors[0], t.Root)
    blended = scene.is_share("t") or (scene.has("t") and t.Number("0") in scene.subscripts("x"))
    diffused = (rooted and scene.has(r"\alpha", r"\beta")) or (blended and not scene.any(t.Gradient, t.Fence))
    diffused |= {r"\alpha", r"\sigma"} <= scene.carriers(t.Symbol("t"))
    nudges = scene.about.slopes or scene.about.optimising
    bold = node.font == "bold" and (scene.about.chance or scene.has("t") or not nudges)
    return bold or scaled or diffused or _is_modelled(scene, node) or _is_observed(scene, node)


def _is_worked_out(scene: Scene, node: t.Symbol) -> bool:
    """A residual, a perturbation or a learnt weight: anything but a constant that the author picks."""
    whole, right = scene.dressed(node), scene.definition(node)
    residual = joins(right, "-") and not isinstance(right.left, t.Number)
    marked = isinstance(whole, t.Accent) or isinstance(superscript(whole), t.Group)
    derived = right is not None and (has_gradient(right) or isinstance(right, t.Integral | t.Expectation))
    return residual or marked or derived or is_measured(scene, node) or bool(scene.call(node))


def _descends(scene: Scene, node: t.Symbol) -> bool:
    term = scene.term(node)
    return (has_gradient(term) or isinstance(scene.parent(term), t.Link)) and is_step_size(scene, node)


@role(r"\epsilon")
def epsilon(scene: Scene, node: t.Symbol) -> str:
    bold, whole = node.font == "bold", scene.dressed(node)
    if _is_guard(scene, node) and not bold and not scene.is_drawn(node.name):
        return "epsilon-small epsilon-noise"
    outranked = any(has_gradient(scene.term(each)) for each in scene.symbols.get(r"\alpha", ()))
    if not (bold or outranked or scene.has(r"\eta", "sign", "sgn")) and scene.ever(node, _descends):
        return "learning-rate epsilon-small"
    rooted = any(isinstance(scene.parent(scene.term(each)), t.Root) for each in scene.symbols[node.name])
    if scene.is_drawn(node.name) or (not rooted and scene.ever(node, _is_noise)):
        return "epsilon-noise epsilon-small"
    counted = letter_of(subscript(whole)) in ("t", "i") or isinstance(superscript(whole), t.Symbol)
    varies = bold or counted or scene.ever(node, _is_worked_out)
    return "?epsilon-small epsilon-noise" if varies else "epsilon-small epsilon-noise"


def _is_eigenvalue(scene: Scene, node: t.Symbol) -> bool:
    term, call = scene.term(node), scene.call(node)
    if scene.inside(node, "clip", "clamp"):
        return False
    if scene.label(node) in ("max", "min") or (call and call.args and scene.kind(call.args[0]) == MATRIX):
        return scene.kind.linear or bool(call) or scene.has(r"\Lambda", r"\kappa", "L") or scene.about.slopes
    holder, beside = scene.parent(term), factors(term)
    chain = scene.parent(holder) if isinstance(holder, t.Link) and holder.op == "=" else None
    if isinstance(chain, t.Chain) and len(beside) == 2 and len(factors(chain.first)) > 1:
        return factors(chain.first)[-1] == beside[-1] or scene.kind.linear
    least = scene.definition(node)
    if isinstance(least, t.BigOp) and least.op in ("min", "max") and isinstance(least.body, t.Frac):
        return True  # a Rayleigh quotient
    shifts = joins(holder, "-") and scene.kind(holder.left) == MATRIX and name_of(beside[-1]) == "I"
    solved = scene.inside(node, "det") and scene.has("I") and not scene.has("log")
    return shifts or solved or (bool(scene.subscripts(node.name)) and _is_in_spectrum(scene, node))


def _is_in_spectrum(scene: Scene, node: t.Symbol) -> bool:
    """Whether numbered lambdas are listed, ordered, multiplied or paired with vectors."""
    term = scene.term(node)
    holder, beside = scene.parent(term), factors(term)
    if len(beside) == 3 and (is_row(beside[2]) or name_of(callee(beside[1])) == name_of(callee(beside[2]))):
        return True
    of_matrix = scene.has("det", "tr", "Tr", "diag", r"\Lambda") or (
        scene.has(r"\Sigma") and not scene.has("L")
    )
    of_matrix |= isinstance(holder, t.Fence) and scene.has("A")
    compared = isinstance(holder, t.Link) and holder.op in (r"\geq", r"\leq", ">", "<")
    ordered = compared and len(scene.subscripts(node.name)) > 1 and scene.any(t.Dots)
    conditioned = scene.has(r"\kappa") and scene.divides(node)
    multiplied = scene.has("det") and t.Dots() in beside
    return (term is scene.dressed(node) and of_matrix) or ordered or conditioned or multiplied


def _is_weight(scene: Scene, node: t.Symbol) -> bool:
    term = scene.term(node)
    parent = scene.parent(term)
    while isinstance(parent, t.BigOp | t.Labelled):
        parent = scene.parent(parent)
    if is_added(scene, node) and scene.divides(parent or node) and scene.any(t.Sup):
        return True  # a ridge
    if scene.in_script(node):
        return False
    decays = isinstance(parent, t.Binary) and term is node and bool(scene.updated)
    penalises = any(
        getattr(each, "kind", "") == "norm" or "||" in getattr(each, "separators", ())
        for each in t.walk(term)
    )
    judges = scene.has("L", "J", r"\ell") or scene.any(t.Fence, t.Gradient)
    fades = is_decay(scene, node) and not scene.has(r"\theta")
    fades |= name_of(callee(factors(term)[-1])) in ("V", "P") and not scene.has("L")
    weighs = (term is not scene.dressed(node) or decays) and (joins(parent, "+", "-") or penalises)
    return weighs and not fades and (judges or not scene.is_share(node.name))


@role(r"\lambda")
def lambda_(scene: Scene, node: t.Symbol) -> str:
    if scene.ever(node, _is_eigenvalue):
        return "eigenvalue lambda-weight"
    if scene.ever(node, is_descent) and not scene.has(r"\eta", r"\alpha"):
        return "learning-rate lambda-weight"
    if node.name in scene.updated and not scene.about.optimising and not scene.has("L", "J"):
        return "?lambda-weight eigenvalue"
    labelled = is_word(subscript(scene.dressed(node)) or node) and scene.label(node) not in ("max", "min")
    weighs = labelled or (scene.ever(node, _is_weight) and not scene.in_script(node))
    return "lambda-weight eigenvalue" if weighs else "?lambda-weight eigenvalue"


@role(r"\kappa")
def kappa(scene: Scene, node: t.Symbol) -> str:
    in_softmax = scene.divides(node) and scene.inside(node, "exp") and scene.any(t.BigOp)
    return "temperature" if in_softmax else ""


def _sharpens(scene: Scene, node: t.Symbol) -> bool:
    parent, term = scene.holder(node), scene.term(node)
    if node.name != "T" and term is not scene.dressed(node) and not scene.call(node):
        if name_of(callee(factors(term)[-1])) in ("log", "ln") and scene.about.reinforcement:
            return True
        scales = scene.inside(node, "exp") and scene.dressed(node) is node and not scene.divides(node)
        if scales and scene.any(t.BigOp):
            return node.name not in scene.bound and not scene.has(r"\pi") and not scene.any(t.Fence)
    if not scene.divides(node) or parent is None or letter_of(top := t.children(parent)[0]) == "t":
        return False
    if scene.inside(node, "exp", "softmax", "Softmax", r"\sigma") or scene.in_script(node):
        return True
    timed = scene.any(t.Derivative, t.Integral) or isinstance(top, t.Number | t.Binary)
    measured = isinstance(scene.parent(parent), t.Fence) or scene.about.bounding
    return node.name != "T" and not timed and not measured


@role(r"\tau", "T")
def tau(scene: Scene, node: t.Symbol) -> str:
    counts = any(each.above == node for each in scene.some(t.BigOp))
    placed = isinstance(scene.parent(node), t.Sup) and scene.dressed(node) is node
    if scene.ever(node, _sharpens) and not counts and not placed:
        return "temperature"
    return "?temperature" if node.name != "T" else ""
