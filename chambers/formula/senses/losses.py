"""The letters that most often name a loss, and what else each of them can be."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import MATRIX, SET
from chambers.formula.senses.letters import role
from chambers.formula.senses.scene import Scene, letter_of
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    contains,
    factors,
    is_row,
    is_word,
    joins,
    name_of,
    names_in,
    number_in,
    subscript,
    superscript,
)
from chambers.formula.vocabulary import OPTIMISERS, SET_SIGNS, words

# What a loss is a function of: a model, its parameters, or an answer to be marked.
_JUDGED = PARAMETERS | words(r"w W y h f \pi \beta G D Q \rho")
_PENALTIES = words("log ln KL max CE MSE BCE")


def _is_differentiated(scene: Scene, node: t.Symbol) -> bool:
    holder = scene.holder(node)
    return isinstance(holder, t.Gradient | t.Derivative) and holder.body is scene.whole(node)


def _is_total(node: t.Node | None) -> bool:
    """Whether this is boiled down to one number."""
    return contains(node, t.BigOp, t.Fence, t.Integral)


def _only_labels(scene: Scene, node: t.Symbol) -> bool:
    whole = scene.dressed(node)
    below = isinstance(parent := scene.parent(whole), t.Expectation) and parent.below is whole
    return below or (scene.in_script(node) and not _is_differentiated(scene, node))


def _measures_error(right: t.Node | None, name: str) -> bool:
    """Whether this is made as losses are: from logs, distances, expectations or other losses."""
    for each in t.walk(right) if right else ():
        squared = isinstance(each, t.Sup) and isinstance(each.base, t.Group) and number_in(each.script) == 2
        other = isinstance(each, t.Sub | t.Call) and name_of(callee(each)) in (name, "L", r"\ell", "l")
        other &= not (
            isinstance(each, t.Sub) and letter_of(each.index) in ("t", "i") and name_of(each) == name != "L"
        )
        if squared or other or isinstance(each, t.Expectation | t.Fence) or name_of(each) in _PENALTIES:
            return True
    return False


def _is_made_best(scene: Scene, node: t.Symbol) -> bool:
    holders = (each for each in scene.ancestors(node) if isinstance(each, t.BigOp | t.Expectation))
    return any(isinstance(each, t.Expectation) or each.op in OPTIMISERS for each in holders)


def _is_named_loss(scene: Scene, node: t.Symbol) -> bool:
    """Whether its subscript says which loss it is."""
    label = subscript(scene.dressed(node))
    if label is None or _only_labels(scene, node):
        return False
    spelt = is_word(label) or isinstance(label, t.Text | t.Product)
    spelt &= name_of(label) not in ("max", "min", "in", "out")
    weighed = r"\lambda" in map(name_of, factors(scene.term(scene.whole(node))))
    return weighed or (spelt and not isinstance(scene.definition(node), t.Call))


def _acts_as_loss(scene: Scene, node: t.Symbol) -> bool:
    call, right = scene.call(node), scene.definition(node)
    if _is_differentiated(scene, node) or _measures_error(right, node.name) or _is_named_loss(scene, node):
        return True
    estimated = t.Accent("hat", node) in scene.some(t.Accent) and not scene.any(t.Fence)
    if call is None:
        summed = isinstance(right, t.BigOp | t.Product | t.Binary) and scene.label(node) != "i"
        timed = node.name == "L" and scene.label(node) == "t" and right is None
        return timed or (summed and _is_total(right)) or (estimated and scene.is_defined(node))
    inputs = {name for each in call.args for name in names_in(each)}
    paired = node.name == r"\ell" and (len(call.args) > 1 or isinstance(right, t.Cases))
    sought = _is_made_best(scene, node) and not scene.in_script(node)
    # A scaling law gives the loss for a model's size, data or compute.
    scales = node.name == "L" and scene.is_defined(node) and bool(inputs & {"N", "D", "C"})
    return bool(inputs & _JUDGED) or estimated or paired or sought or scales


def _loss_if_shown(scene: Scene, node: t.Symbol) -> str:
    """These letters have many other jobs, so one use of the letter must be as only a loss's would."""
    shown = scene.about.too_little or scene.ever(node, _acts_as_loss)
    return "loss likelihood" if shown else "?loss likelihood"


def is_cost(scene: Scene, node: t.Symbol) -> bool:
    """Whether a letter that is seldom a loss is used as one."""
    if node.name != "l" or _is_differentiated(scene, node):
        return _is_differentiated(scene, node)
    call, right = scene.call(node), scene.definition(node)
    inputs = set(map(name_of, call.args)) if call else set()
    marks = bool(inputs & {"y", "w", r"\theta"} or (inputs and _is_made_best(scene, node)))
    return marks or (
        not isinstance(right, t.Call) and _measures_error(right, "") and not scene.in_script(node)
    )


@role("l")
def small_l(scene: Scene, node: t.Symbol) -> str:
    return "loss" if is_cost(scene, node) else ""


def _is_jacobian(scene: Scene, node: t.Symbol) -> bool:
    call, right = scene.call(node), scene.definition(node)
    index = subscript(scene.dressed(node)) or node
    of_function = name_of(callee(index)) in ("f", "g", "F") and not scene.steps
    measured = scene.inside(node, "det") or (isinstance(scene.holder(node), t.Fence) and not scene.has("y"))
    matrix = (node.font == "bold" and not _measures_error(right, "")) or (
        scene.kind(node) == MATRIX and not _is_total(right) and not call
    )
    turned = any(is_row(scene.dressed(each)) for each in scene.symbols["J"])
    return of_function or measured or matrix or turned or isinstance(right, t.Derivative)


@role("J")
def objective(scene: Scene, node: t.Symbol) -> str:
    call, right, differentiated = scene.call(node), scene.definition(node), _is_differentiated(scene, node)
    starred = name_of(superscript(scene.dressed(node)) or node) == "*"
    if starred or isinstance(right, t.Listing) or _only_labels(scene, node):
        return "loss" if scene.about.reinforcement else ""
    if not differentiated and _is_jacobian(scene, node):
        return "jacobian loss"
    if node.font == "bold" or (call and all(scene.kind(each) == SET for each in call.args)):
        return ""
    if node.font == "cal" or scene.about.reinforcement:
        return "loss likelihood"
    return _loss_if_shown(scene, node) if call or differentiated or right else ""


@role("L", r"\ell")
def loss(scene: Scene, node: t.Symbol) -> str:
    call, right = scene.call(node), scene.definition(node)
    differentiated = _is_differentiated(scene, node)
    if node.font == "bold" or _only_labels(scene, node):
        return ""
    if node.name == "L" and not differentiated and _is_other_l(scene, node):
        return "?loss"
    if _is_likelihood(scene, node):
        return "likelihood loss"
    if isinstance(right, t.Listing) or (not call and _is_sample(scene)):
        return ""
    if node.font == "cal":
        mechanics = scene.about.motion and scene.has("q") and not scene.is_defined(node)
        return "?loss likelihood" if mechanics else "loss likelihood"
    if node.name == r"\ell" and not call and _is_other_ell(scene, node):
        return ""
    if not call and subscript(scene.dressed(node)) is None and right is None and not differentiated:
        return "" if node.name == "L" else "loss likelihood"
    laplacian = not call and {"D", "A"} <= names_in(right) and not _is_total(right)
    return "" if laplacian else _loss_if_shown(scene, node)


def _is_sample(scene: Scene) -> bool:
    """Whether a curly L is a learning set, from which parts are taken."""
    holds = any(each.op in (r"\in", r"\subset") and name_of(each.right) == "L" for each in scene.some(t.Link))
    return holds or any(each.op in SET_SIGNS and name_of(each.left) == "L" for each in scene.some(t.Binary))


def _is_other_ell(scene: Scene, node: t.Symbol) -> bool:
    """With no arguments, it is also a counter, a length and the name of a norm."""
    whole = scene.dressed(node)
    index = subscript(whole)
    norm = isinstance(index, t.Number) or name_of(index or node) in ("p", r"\infty")
    norm &= not _is_differentiated(scene, node) and not scene.is_defined(node)
    length = superscript(whole) == t.Number("2") or scene.divides(node)
    return norm or length or any(map(scene.in_script, scene.symbols[node.name]))


def _is_other_l(scene: Scene, node: t.Symbol) -> bool:
    """An L is also a length, a smoothness constant, a set and a matrix."""
    holders = map(scene.holder, scene.symbols["L"])
    beside_identity = any(joins(each, "+", "-") and name_of(each.right) == "I" for each in holders)
    if node.font or beside_identity:
        return beside_identity
    if call := scene.call(node):
        return scene.divides(call) or scene.kind(call) == SET or scene.parent(call) == t.Fence("abs", call)
    sized = {"in", "out"} & set(map(name_of, scene.subscripts("L"))) and not scene.has(r"\lambda")
    if sized or scene.ever(node, _is_square):
        return True
    term = scene.term(node)
    beside = factors(term.top if isinstance(term, t.Frac) else term)
    return any(isinstance(each, t.Group | t.Fence) for each in beside) and not scene.has(r"\lambda")


def _is_square(scene: Scene, node: t.Symbol) -> bool:
    """Whether this letter is treated as only a matrix can be, or is built from matrices alone."""
    whole, right = scene.dressed(node), scene.definition(node)
    if isinstance(superscript(whole), t.Unary | t.Frac) or is_row(whole):
        return True
    if right is None or contains(right, t.Call, t.Fence):
        return False
    return scene.kind(right) == MATRIX or "I" in names_in(right)


def _is_likelihood(scene: Scene, node: t.Symbol) -> bool:
    """A density, a product of them or a sum of their logs, with no minus sign to make it a loss."""
    call, right = scene.call(node), scene.definition(node)
    logs = right.args[0] if isinstance(right, t.Call) and _is_log(right) and right.args else right
    if isinstance(logs, t.BigOp) and logs.op == "prod":
        return True
    if not call or not call.args:
        return False
    logged = isinstance(holder := scene.parent(call), t.Call) and _is_log(holder)
    if call.separators[:1] == ("|",) or (logged and name_of(call.args[0]) in PARAMETERS):
        return True
    if name_of(call.args[0]) not in PARAMETERS or node.font == "cal":
        return isinstance(right, t.Call) and _is_density(right) and bool(right.separators)
    if isinstance(right, t.Product) and isinstance(right.factors[0], t.Frac) and len(right.factors) == 2:
        right = right.factors[1] if right.factors[0].top == t.Number("1") else right  # a mean
    while isinstance(right, t.BigOp) and right.op == "sum":
        right = t.unwrap(right.body)
        first = factors(right.left if joins(right, "+") else right)
        # A log of 1 + e^x is the log of one over a probability.
        if name_of(first[0]) == "y" and _is_log(first[-1]) and "e" not in names_in(first[-1]):
            return True
    if isinstance(right, t.Call) and _is_log(right) and right.args:
        right = right.args[0]
    weighed = any(each.op == r"\propto" for each in scene.some(t.Link))
    weighed &= not scene.has("exp", "e") and not scene.about.slopes
    return weighed or (isinstance(right, t.Call) and _is_density(right))


def _is_density(node: t.Call) -> bool:
    return name_of(node.function) in ("p", "P", "f", "L")


def _is_log(node: t.Node) -> bool:
    return name_of(callee(node)) in ("log", "ln")
