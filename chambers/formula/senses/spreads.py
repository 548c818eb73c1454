"""The letters of a mean and a spread, and what else each of them can be."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import SET
from chambers.formula.senses.letters import role
from chambers.formula.senses.scene import INDICES, Scene
from chambers.formula.senses.step_sizes import is_descent
from chambers.formula.shapes import (
    contains,
    factors,
    factors_after,
    is_row,
    joins,
    name_of,
    names_in,
    subscript,
)
from chambers.formula.vocabulary import words

_SPREAD, _SQUASH = "sigma-deviation sigmoid", "sigmoid sigma-deviation"
_NOISES = words(r"z n W w \xi I")


def _is_gaussian(scene: Scene) -> bool:
    spread = scene.has(r"\sigma") and (scene.is_called(r"\mu") or not scene.is_called(r"\sigma"))
    normal = any(name_of(each.function) in ("N", "GP") and each.args[1:] for each in scene.some(t.Call))
    return spread or normal or scene.has(r"\Sigma", "Var", "Cov")


def _is_centre(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is worked out as an average, or is what other values are measured from."""
    right, holder = scene.definition(node), scene.holder(node)
    if right is not None:
        summed = any(isinstance(each, t.BigOp) and each.op == "sum" for each in t.walk(right))
        averages = summed or contains(right, t.Expectation, t.Integral) or any(map(is_row, t.walk(right)))
        denoises = scene.has(r"\alpha") and scene.has("t")
        return averages or denoises or isinstance(right, t.Number) or scene.about.chance
    if isinstance(holder, t.Link):
        return holder.op in ("=", r"\to") and (scene.any(t.Expectation) or scene.has("n"))
    if isinstance(holder, t.Call):
        return name_of(holder.function) in ("d", "dist") and subscript(scene.dressed(node)) is not None
    return joins(holder, "-") and not isinstance(holder.left, t.Number)


@role(r"\mu")
def mu(scene: Scene, node: t.Symbol) -> str:
    """It is also a measure, a policy, a step size and a momentum."""
    uses, call = scene.symbols[node.name], scene.call(node)
    acts = call and {"s", "a"} & set(map(name_of, call.args[:1])) and not scene.inside(node, "N")
    if acts and not (scene.is_called(r"\sigma") or scene.has(r"\Sigma")):
        return "policy mu-mean" if scene.about.reinforcement else "?mu-mean policy"
    if is_descent(scene, node) and not scene.has(r"\eta", r"\alpha"):
        return "learning-rate mu-mean"
    drawn_from = any(scene.after(each, r"\sim") for each in uses)
    measure = drawn_from or node.name in scene.bound or scene.has(r"\nu", r"\delta")
    only_passed = all(scene.is_input(each) and not scene.inside(each, "N", "p", "P") for each in uses)
    fragment = scene.about.too_little and not scene.any(t.Product)
    estimate = scene.parent(node) == t.Accent("hat", node) and scene.label(node) in INDICES and not measure
    centre = scene.ever(node, _is_centre) and not (measure or scene.about.reinforcement)
    # In a bound on a method's progress, it says how strongly convex the function is.
    convex = scene.about.bounding and scene.has("*") and not scene.is_called("N")
    gaussian = _is_gaussian(scene) and not only_passed and not convex and node.name not in _counters(scene)
    return "mu-mean" if gaussian or centre or fragment or estimate else "?mu-mean"


def _counters(scene: Scene) -> set[str]:
    sums = (each.below for each in scene.some(t.BigOp) if each.op == "sum")
    return {name_of(each.first) for each in sums if isinstance(each, t.Chain)}


def _is_spread(scene: Scene, node: t.Symbol) -> bool:
    """Whether it is squared, divides, scales a noise or is worked out with a root."""
    holder, right = scene.holder(node), scene.definition(node)
    squared = scene.exponent(node) in (2, -2)
    squared |= isinstance(holder, t.Sup) and holder.script == t.Number("2") and scene.has("log")
    noisy = any(name_of(each) in _NOISES for each in factors(scene.term(node))[1:])
    is_number = not scene.call(node) and (scene.divides(node) or noisy or isinstance(right, t.Number))
    return squared or is_number or contains(right, t.Root)


def _permutes(scene: Scene, node: t.Symbol) -> bool:
    call = scene.call(node)
    return call is not None and call.args in ((t.Symbol("i"),), (t.Symbol("j"),))


def _is_singular_value(scene: Scene, node: t.Symbol) -> bool:
    call = scene.call(node)
    if call is None or subscript(call.function) is None:
        return False
    of_matrix = len(call.args) == 1 and name_of(call.args[0]).lstrip("\\")[:1].isupper()
    return of_matrix or scene.label(node) in ("min", "max")


@role(r"\sigma")
def sigma(scene: Scene, node: t.Symbol) -> str:
    uses = scene.symbols[node.name]
    gaussian = scene.has(r"\mu") or scene.is_called("N")
    counted = any(scene.exponent(each) == 1 for each in uses) or (node.name in scene.bound and not gaussian)
    signs = any(name_of(each.below) == node.name for each in scene.some(t.Expectation) if each.below)
    if counted or signs or scene.ever(node, _permutes) or scene.ever(node, _is_singular_value):
        return f"?{_SPREAD}"
    if call := scene.call(node):
        return _called_sigma(scene, node, call)
    spread, beside = scene.ever(node, _is_spread), factors(scene.term(node))
    applied = len(beside) > 1 and isinstance(beside[-1], t.Group)
    applied &= scene.kind.linear or "log" in names_in(beside[-1])
    if applied and not spread and not scene.is_called("N"):
        return _SQUASH if len(beside) < 4 else f"?{_SPREAD}"
    if gaussian or scene.has(r"\epsilon", "Var"):
        return _SPREAD
    indices = scene.subscripts(node.name)
    ranked = t.Number("1") in indices or any(name_of(each) in words("i j k r max min") for each in indices)
    singular = ranked and (scene.kind.linear or scene.has("u", "U", r"\kappa")) and not scene.has("exp", "I")
    if spread and not singular:
        return _SPREAD
    names = [scene.dressed(each) for each in uses if not scene.call(each)]
    composed = not node.font and any(joins(scene.parent(each), r"\circ") for each in names)
    if composed or any(isinstance(each, t.Prime) for each in names):
        return _SQUASH
    scheduled = t.Symbol("t") in indices and scene.has("x", "z")
    return _SPREAD if scene.about.too_little or scheduled else f"?{_SPREAD}"


def _called_sigma(scene: Scene, node: t.Symbol, call: t.Call) -> str:
    argument = call.args[0] if call.args else node
    plain = not isinstance(argument, t.Binary | t.Product | t.Call)
    beside_mean = plain and (scene.is_called(r"\mu") or scene.is_called(r"\Phi"))
    beside_mean |= scene.inside(node, "N") and scene.has(r"\mu")
    scheduled = argument == t.Symbol("t") and not scene.has("e", "exp")
    noisy = r"\epsilon" in map(name_of, factors_after(scene.term(call), call))
    if _is_spread(scene, node) or beside_mean or scheduled or (noisy and plain):
        return _SPREAD
    measures = name_of(argument) == "W" or (name_of(argument) == "A" and scene.is_defined(node))
    along = isinstance(argument, t.Call) and scene.any(t.Integral) and len(argument.args) == 1
    return f"?{_SQUASH}" if measures or along or len(call.args) > 1 else _SQUASH


@role(r"\Sigma")
def capital_sigma(scene: Scene, node: t.Symbol) -> str:
    beside = factors(scene.term(node))
    undone = len(beside) == 3 and beside[2] == t.Sup(beside[0], t.Unary("-", t.Number("1")))
    decomposed = undone or (scene.has("U") and scene.has("V"))
    return "?covariance-matrix sum" if decomposed or scene.kind(node) == SET else "covariance-matrix sum"
