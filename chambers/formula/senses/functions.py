"""The meanings of calls: named functions, probabilities, and the marks between arguments."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import SET
from chambers.formula.senses.scene import INDICES, Scene, letter_of, sense
from chambers.formula.senses.subscripts import span_of
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    factors,
    head,
    is_row,
    is_word,
    joins,
    name_of,
    names_in,
    number_in,
    subscript,
    superscript,
)
from chambers.formula.vocabulary import OPTIMISERS, words

NAMED = {
    name: meaning
    for meaning, names in {
        "exponential": "exp",
        "logarithm": "log ln lg logdet",
        "square-root": "sqrt",
        "max-min": "max min",
        "argmax": "argmax argmin",
        "supremum": "sup inf",
        "limit": "lim limsup liminf",
        "softmax": "softmax logsoftmax log_softmax",
        "sigmoid": "sigmoid sigm logistic expit",
        "relu": "relu",
        "tanh": "tanh",
        "trigonometric": "sin cos tan cot sec csc arcsin arccos arctan",
        "sign": "sign sgn",
        "clip": "clip clamp",
        "round": "round",
        "floor": "floor",
        "ceiling": "ceil",
        "absolute-value": "abs",
        "determinant": "det",
        "trace": "tr trace",
        "diag": "diag",
        "rank": "rank",
        "concatenation": "concat concatenate",
        "variance": "var",
        "covariance": "cov corr",
        "probability": "pr prob",
        "kl-divergence": "kl dkl kld",
        "cross-entropy": "ce crossentropy bce",
        "entropy": "entropy",
        "mutual-information": "mi",
        "stop-gradient": "sg stopgrad stop_gradient stop_grad stop-gradient stopgradient detach",
        "normal-distribution": "normal gaussian",
        "uniform-distribution": "uniform unif",
        "bernoulli": "bernoulli bern ber",
        "categorical": "cat categorical",
        "loss": "loss cost",
        "learning-rate": "lr lrate",
        "epsilon-small": "eps",
        "divergence": "div",
        "sum": "sum",
    }.items()
    for name in names.split()
}
_LOGICAL = words(r"\land \lor \neg \Rightarrow \Leftarrow \Leftrightarrow \equiv")
_QUANTITIES = ("loss", "learning-rate", "epsilon-small", "kl-divergence")


@sense(t.Symbol)
def word(scene: Scene, node: t.Symbol) -> str:
    if not is_word(node) or scene.call(node) or scene.in_script(node):
        return ""
    if node.name == "KL" and scene.divides(node) and {"K", "L"} <= set(scene.symbols):
        return ""  # two counts, multiplied
    if node.name == "inf" and isinstance(scene.parent(node), t.Unary):
        return "infinity"
    if node.name == "Id":
        return "identity-matrix named-function"
    meaning = NAMED.get(node.name.lower())
    sure = meaning and (meaning in _QUANTITIES or node.name in OPTIMISERS or scene.after(node, r"\sim"))
    return meaning if meaning and sure else "named-function"


def _is_divergence(node: t.Call) -> bool:
    label = subscript(node.function)
    if label is not None and name_of(label).upper() == "KL":
        return True
    return node.separators == ("||",) and name_of(node.function) == "D" and label is None


def _takes_parameters(scene: Scene, node: t.Call) -> bool:
    r"""Some write a value function's parameters after a bar: `Q(s, a \mid \theta)`."""
    valued = name_of(node.function) in words(r"Q V \mu") and scene.about.reinforcement
    return valued and node.separators[-1:] == ("|",) and name_of(node.args[-1]) in PARAMETERS


def _is_other_p(scene: Scene, node: t.Call) -> bool:
    """A point, a momentum, a projection, a polynomial or a set: anything but one number between 0 and 1."""
    holder = scene.parent(node)
    gap = scene.parent(holder) if joins(holder, "-") else holder
    measured = isinstance(gap, t.Fence) and gap.kind == "norm" and "|" not in node.separators
    sliced = node.brackets == "[]" and any(isinstance(each, t.Slice) for each in node.args)
    sliced |= node.brackets == "[]" and len(node.args) == 1 and letter_of(node.args[0]) in INDICES
    masks = scene.label(node.function) == r"\Omega"
    if measured or sliced or masks or scene.kind(node) == SET or is_row(holder or node):
        return True
    if name_of(node.args[0]) == "w" and scene.has("*") and scene.about.bounding:
        return True  # an objective
    if scene.about.chance:
        return False
    timed = names_in(node.args[0]) - {r"\epsilon"} == {"t"} and (scene.about.slopes or scene.any(t.Prime))
    transforms = scene.kind.linear and len(factors(scene.term(node))) > 2 and not scene.has("log")
    transforms &= not scene.any(t.Integral)
    return timed or transforms or getattr(head(node.function), "font", "") == "bold"


def _is_probability(scene: Scene, node: t.Call) -> bool:
    symbol = head(node.function)
    if symbol is None or not node.args or symbol.name not in ("p", "P", "q", "Q", "Pr"):
        return False
    if symbol.name == "Q" and (_takes_parameters(scene, node) or name_of(node.args[0]) in PARAMETERS):
        return False
    if symbol.font == "bb" or symbol.name == "Pr":
        return True
    if _is_other_p(scene, node):
        return False
    if "|" in node.separators or symbol.name == "p":
        return True
    # In logic, P(x) is a statement about x: it is joined to others, and never compared or added up.
    parent = scene.parent(node)
    stated = isinstance(parent, t.Quantifier | t.SetBuilder) or (
        isinstance(parent, t.Binary | t.Unary | t.Link) and parent.op in _LOGICAL
    )
    stated |= isinstance(parent, t.Chain) and parent.links[0].op in _LOGICAL
    if stated or symbol.name == "P":
        return not stated
    if any(isinstance(each, t.Fence) and each.kind != "abs" for each in scene.ancestors(node)):
        return False
    weighed = scene.about.chance or scene.about.too_little or scene.has("log", "ln") or scene.any(t.Integral)
    return not scene.about.reinforcement and (
        scene.is_called("P") or (symbol.name == "q" and (weighed or scene.is_called("p")))
    )


@sense(t.Call)
def function(scene: Scene, node: t.Call) -> str:
    symbol = head(node.function)
    if symbol is None:
        return ""
    if _is_divergence(node):
        return "kl-divergence"
    if symbol == t.Symbol("P", "cal") and len(node.args) == 1:
        of_set = name_of(node.args[0]).isupper() or scene.kind(node.args[0]) == SET
        if of_set and node.function is symbol and not isinstance(scene.definition(node), t.Frac):
            return "power-set probability"
    if _is_probability(scene, node):
        return "probability"
    if is_word(symbol):
        other = symbol.name in ("LN", "Inf") or (symbol.name == "Exp" and scene.after(node.function, r"\sim"))
        return "named-function" if other else NAMED.get(symbol.name.lower(), "named-function")
    if symbol.name == "V" and (symbol.font == "bb" or node.brackets == "[]"):
        return "variance"
    if symbol.name == "E" and len(node.args) == 1:
        random = names_in(node.args[0]) & {"X", "Y", "Z"} and symbol.font != "cal"
        random = random or (scene.has("Var") and node.function is symbol)
        return "expectation" if random or number_in(superscript(node.args[0]) or node) == 2 else ""
    return _picked(node, symbol)


def _picked(node: t.Call, symbol: t.Symbol) -> str:
    """Indices that are written after a name, as a program would have them."""
    if t.Slice(t.Blank(), t.Blank()) in node.args and len(node.args) > 1:
        return "row-column-slice"
    if node.brackets != "[]":
        return ""
    if any(isinstance(each, t.Slice) for each in node.args):
        return span_of(node.args)
    if [*map(letter_of, node.args)] == ["t"]:
        return "step-index subscript-index"
    return "subscript-index" if symbol.name.islower() else ""


@sense(t.Call)
def ends(scene: Scene, node: t.Call) -> str:
    """The square brackets of `U[0, 1]`."""
    uniform = name_of(node.function).lower() in ("u", "unif", "uniform")
    drawn = uniform and any(getattr(each, "op", "") == r"\sim" for each in scene.ancestors(node))
    return "interval" if drawn and node.brackets == "[]" and len(node.args) == 2 else ""


@sense(t.Call)
def conditional(scene: Scene, node: t.Call) -> str:
    if _takes_parameters(scene, node):
        return "parameters-semicolon conditional"
    given = "|" in node.separators and (node.brackets != "{}" or name_of(node.function) in ("P", "Pr", "p"))
    compares = "KL" in (name_of(node.function), scene.label(node.function).upper()) and len(node.args) == 2
    return "conditional parameters-semicolon" if given and not compares else ""


@sense(t.Call)
def semicolon(_: Scene, node: t.Call) -> str:
    if ";" not in node.separators or name_of(node.function) in ("I", "MI", "JS", "JSD"):
        return ""
    joins = NAMED.get(name_of(node.function).lower()) == "concatenation"
    return "" if joins else "parameters-semicolon"


@sense(t.Call)
def joint(scene: Scene, node: t.Call) -> str:
    together = node.separators[:1] == (",",) and _is_probability(scene, node)
    return "joint" if together else ""


@sense(t.Call)
def joined_arguments(_: Scene, node: t.Call) -> str:
    name = name_of(node.function)
    compares = name == "H" or name.upper() in words("D KL JS JSD DKL KLD") or _is_divergence(node)
    compares |= [name_of(callee(each)).lower() for each in node.args] == ["p", "q"]
    return "concatenation" if "||" in node.separators and not compares else ""


@sense(t.Symbol)
def distribution(scene: Scene, node: t.Symbol) -> str:
    named = node.name in ("p", "q", "P") and node.font != "bb" and not scene.call(node)
    return "probability" if named and scene.after(node, r"\sim") else ""
