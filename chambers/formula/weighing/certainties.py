"""Where the notation leaves no doubt, so that no weights may overrule the rules."""

from chambers.formula import tree as t
from chambers.formula.senses import Scene
from chambers.formula.senses.brackets import is_length_in_a_cosine
from chambers.formula.senses.counters import RATES
from chambers.formula.senses.scene import LAYERS, letter_of
from chambers.formula.shapes import callee, factors, head, is_word, joins, layers, name_of, subscript
from chambers.formula.vocabulary import OPTIMISERS, SET_SIGNS
from chambers.formula.weighing.pieces import Piece


def is_certain(scene: Scene, piece: Piece) -> bool:
    node, first = piece.node, piece.ruled[0] if piece.ruled else ""
    if is_word(node) or not first:
        return is_word(node)
    match node, first:
        case t.Call(function), _ if head(function):
            alike = (each for each in scene.some(t.Call) if each.function == function)
            return name_of(function) not in ("p", "P", "q", "Q") or any(map(_is_of_an_event, alike))
        case t.Symbol(), job:
            return _is_sure_of_its_job(scene, node, job)
        case t.Sup(script=script), "example-index":
            numbers = isinstance(script, t.Group) or letter_of(subscript(node)) == "t"
            return numbers and name_of(t.unwrap(script)) in scene.bound - LAYERS
        case t.Sup(), "power":
            return not piece.ruled[1:] or _is_calculated(scene, node)
        case t.Sup(base), "superscript-label":
            return any(isinstance(each, t.Fence) for each in layers(base))
        case t.Sub(index=index), "step-index":
            return letter_of(index) == "t" and len(scene.carriers(index)) > 2
        case t.Sub(), "subscript-index" | "subscript-label":
            return not piece.also
        case t.Fence(body=body), "absolute-value":
            return joins(body, "-") and all(name_of(each).islower() for each in t.children(body))
        case t.Fence(), "norm":
            return is_length_in_a_cosine(scene, node)
        case t.Fence(body=body), "cardinality":
            return getattr(head(callee(body)), "font", "") == "cal" or scene.in_script(node)
    return False


def _is_of_an_event(call: t.Call) -> bool:
    """Whether it is given a condition, parameters, words or a statement, as only a probability is."""
    given = "|" in call.separators or (";" in call.separators and name_of(call.function) != "Q")
    stated = any(
        is_word(factors(each)[0]) or isinstance(each, t.Text | t.Chain) or joins(each, *SET_SIGNS)
        for each in call.args[:1]
    )
    return given or stated or getattr(head(call.function), "font", "") == "bb"


def _is_calculated(scene: Scene, node: t.Sup) -> bool:
    """Whether a rate is raised, as Adam's betas are, or the exponent is also a factor."""
    base = (
        node.base.base
        if isinstance(node.base, t.Sub) and isinstance(node.base.index, t.Number)
        else node.base
    )
    if not isinstance(base, t.Symbol) or base.font or scene.is_defined(node):
        return False
    letter = letter_of(node.script)
    multiplies = any(isinstance(scene.parent(each), t.Product) for each in scene.symbols.get(letter, ()))
    return base.name in RATES or (multiplies and letter not in scene.bound | scene.steps)


def _is_sure_of_its_job(scene: Scene, node: t.Symbol, job: str) -> bool:
    if job == "theta-parameters":
        descends = node.name == r"\theta" and scene.ever(node, _is_under_gradient)
        return descends or scene.ever(node, _is_fitted)
    if job == "probability":
        return scene.after(node, r"\sim")
    if job == "mu-mean":  # one of several centres
        return scene.label(node) in scene.bound
    if job == "likelihood":
        return getattr(scene.definition(node), "op", "") == "prod"
    if job == "learning-rate":  # a schedule, which starts from its own first value
        right = scene.definition(node)
        return node.name == r"\eta" and right is not None and t.Sub(node, t.Number("0")) in t.walk(right)
    if job == "loss" and node.font == "cal" and _is_negated(scene.definition(node)):
        return True
    if (call := scene.call(node)) is None:
        typed = isinstance(holder := scene.holder(node), t.Chain) and holder.links[0].op == ":"
        return job == "loss" and node.name == r"\ell" and typed
    given = [name_of(each) for each in call.args]
    marks = node.name == r"\ell" and len(given) == 2 and ("y" in given or given[0] == given[1])
    sought = getattr(scene.parent(call), "op", "") in OPTIMISERS
    judges = marks or (node.name == "J" and (sought or given == [r"\theta"]))
    return (job == "loss" and judges) or (job in ("entropy", "policy") and "|" in call.separators)


def _is_negated(right: t.Node | None) -> bool:
    return isinstance(right, t.Unary) and right.op == "-"


def _is_fitted(scene: Scene, node: t.Symbol) -> bool:
    """Whether it follows a semicolon in a call, in a formula that seeks the best of something."""
    call = scene.parent(node)
    last = isinstance(call, t.Call) and call.args[-1:] == (node,) and call.separators[-1:] == (";",)
    return last and scene.about.optimising


def _is_under_gradient(scene: Scene, node: t.Symbol) -> bool:
    return any(isinstance(each, t.Gradient) for each in scene.ancestors(node))
