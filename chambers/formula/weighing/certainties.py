"""Where the notation leaves no doubt, so that no weights may overrule the rules."""

from chambers.formula import tree as t
from chambers.formula.senses import Scene
from chambers.formula.senses.counters import RATES
from chambers.formula.senses.scene import LAYERS, letter_of
from chambers.formula.shapes import callee, factors, head, is_word, joins, name_of, subscript
from chambers.formula.vocabulary import OPTIMISERS
from chambers.formula.weighing.pieces import Piece


def is_certain(scene: Scene, piece: Piece) -> bool:
    """Whether the notation leaves no doubt, however odd its company."""
    node = piece.node
    if is_word(node):
        return True
    if not piece.ruled:
        return False
    if isinstance(node, t.Call) and (symbol := head(node.function)):
        given = "|" in node.separators or (";" in node.separators and symbol.name != "Q")
        given |= any(is_word(factors(each)[0]) or isinstance(each, t.Text) for each in node.args[:1])
        return given or symbol.font == "bb" or symbol.name not in ("p", "P", "q", "Q")
    if isinstance(node, t.Symbol):
        return _is_sure_of_its_job(scene, node, piece.ruled[0])
    if isinstance(node, t.Sup) and piece.ruled[0] == "example-index":
        numbers = isinstance(node.script, t.Group) or letter_of(subscript(node)) == "t"
        return numbers and name_of(t.unwrap(node.script)) in scene.bound - LAYERS
    if isinstance(node, t.Sup) and piece.ruled[0] == "power":
        rate = isinstance(node.base, t.Symbol) and node.base.name in RATES and not node.base.font
        return not piece.ruled[1:] or (rate and not scene.is_defined(node))
    if isinstance(node, t.Sub) and piece.ruled[0] == "step-index":
        return letter_of(node.index) == "t" and len(scene.carriers(node.index)) > 2
    if isinstance(node, t.Sub) and not piece.also:
        return piece.ruled[0] in ("subscript-index", "subscript-label")
    if isinstance(node, t.Fence) and piece.ruled[0] == "absolute-value":
        return joins(node.body, "-") and all(name_of(each).islower() for each in t.children(node.body))
    if isinstance(node, t.Fence) and piece.ruled[0] == "cardinality":
        return getattr(head(callee(node.body)), "font", "") == "cal" or scene.in_script(node)
    return False


def _is_sure_of_its_job(scene: Scene, node: t.Symbol, job: str) -> bool:
    if job == "theta-parameters":
        descends = node.name == r"\theta" and scene.ever(node, _is_under_gradient)
        return descends or scene.ever(node, _is_fitted)
    if job == "mu-mean":  # one of several centres
        return scene.label(node) in scene.bound
    if job == "likelihood":
        return getattr(scene.definition(node), "op", "") == "prod"
    if job == "learning-rate":  # a schedule, which starts from its own first value
        right = scene.definition(node)
        return node.name == r"\eta" and right is not None and t.Sub(node, t.Number("0")) in t.walk(right)
    if (call := scene.call(node)) is None:
        typed = isinstance(holder := scene.holder(node), t.Chain) and holder.links[0].op == ":"
        return job == "loss" and node.name == r"\ell" and typed
    given = [name_of(each) for each in call.args]
    marks = node.name == r"\ell" and len(given) == 2 and ("y" in given or given[0] == given[1])
    sought = getattr(scene.parent(call), "op", "") in OPTIMISERS
    judges = marks or (node.name == "J" and (sought or given == [r"\theta"]))
    return (job == "loss" and judges) or (job in ("entropy", "policy") and "|" in call.separators)


def _is_fitted(scene: Scene, node: t.Symbol) -> bool:
    """Whether it follows a semicolon in a call, in a formula that seeks the best of something."""
    call = scene.parent(node)
    last = isinstance(call, t.Call) and call.args[-1:] == (node,) and call.separators[-1:] == (";",)
    return last and scene.about.optimising


def _is_under_gradient(scene: Scene, node: t.Symbol) -> bool:
    return any(isinstance(each, t.Gradient) for each in scene.ancestors(node))
