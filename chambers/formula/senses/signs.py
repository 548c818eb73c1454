"""The meanings of operators, relations and whole constructions."""

from chambers.formula import tree as t
from chambers.formula.reading import names
from chambers.formula.senses.functions import NAMED
from chambers.formula.senses.kinds import MATRIX, SET
from chambers.formula.senses.scene import Scene, sense
from chambers.formula.shapes import callee, head, is_transpose, is_word, listed, name_of, spelling
from chambers.formula.vocabulary import pairs

_OPERATORS = pairs(
    r"""\pm plus-minus \mp plus-minus \cup union \cap intersection \setminus set-difference \land logical-and
    \lor logical-or \veebar exclusive-or \odot hadamard \oslash elementwise-division \bmod modulo / fraction
    \| concatenation \mid conditional @ matrix-product \neg logical-not ! factorial \# cardinality
    \star convolution"""
)
_RELATIONS = {
    sign: meaning
    for meaning, signs in {
        "equals": "=",
        "definition": ":= =:",
        "definition iff equals": r"\equiv",
        "assignment": r"\leftarrow += -=",
        "approximately": r"\approx \cong \asymp",
        "proportional": r"\propto",
        "much-less": r"\ll \gg",
        "comparison": r"< > \leq \geq \lesssim \gtrsim \nleq \ngeq \nless \ngtr",
        "not-equal": r"\neq",
        "element-of": r"\in \notin \ni",
        "subset": r"\subset \subseteq \subsetneq \nsubseteq \supset \supseteq \not\subset",
        "implies": r"\Rightarrow \Leftarrow \nRightarrow",
        "iff": r"\Leftrightarrow \leftrightarrow",
        "maps-to": r"\mapsto",
        "independent": r"\perp \not\perp",
        "entails": r"\models \vdash",
        "tends-to": r"\uparrow \downarrow \nearrow \searrow",
    }.items()
    for sign in signs.split()
}
_BIG = NAMED | pairs(
    """sum sum prod product bigcup union bigsqcup union bigcap intersection bigwedge logical-and
    bigvee logical-or bigoplus concatenation concat concatenation bigodot hadamard
    bigotimes kronecker-product"""
)
_PLAIN: dict[type[t.Node], str] = {
    t.Dots: "ellipsis",
    t.Binomial: "binomial",
    t.Frac: "fraction",
    t.Cases: "cases",
    t.Interval: "interval",
    t.SetBuilder: "set-builder",
    t.Integral: "integral",
    t.Expectation: "expectation",
    t.EvaluatedAt: "evaluated-at",
    t.Labelled: "underbrace",
    t.Matrix: "matrix-literal",
    t.Root: "square-root",
}

for _kind in _PLAIN:
    sense(_kind)(lambda _, node: _PLAIN[type(node)])


@sense(t.Number)
def scientific(_: Scene, node: t.Number) -> str:
    return "scientific-notation" if "e" in node.digits.lower() else ""


@sense(t.Text)
def prose(_: Scene, node: t.Text) -> str:
    text = node.text.lower()
    return "subject-to" if text in names.SUCH_THAT else "iff" if text.endswith("if and only if") else ""


@sense(t.Quantifier)
def quantifier(_: Scene, node: t.Quantifier) -> str:
    return "for-all" if node.kind == "forall" else "exists"


@sense(t.Quantifier)
def such_that(_: Scene, node: t.Quantifier) -> str:
    return "subject-to" if node.such_that else ""


@sense(t.BigOp)
def big_operator(scene: Scene, node: t.BigOp) -> str:
    if node.op == "bigoplus" and node.above is None:
        return ""  # Over a set, which has no order, it stands for any way of pooling.
    if node.op == "bigoplus" and any(each.op == r"\bmod" for each in scene.some(t.Binary)):
        return "exclusive-or concatenation"
    onto = node.below.first if isinstance(node.below, t.Chain) else node.below
    if node.op == "prod" and node.above is None and onto and _is_region(listed(onto)[0]):
        return ""  # Some write a projection so.
    return _BIG.get(node.op, "")


def _is_region(node: t.Node) -> bool:
    measured = isinstance(node.base if isinstance(node, t.Sub) else node, t.Fence)
    return measured or getattr(head(callee(node)), "font", "") in ("cal", "bb")


@sense(t.Gradient)
def gradient(scene: Scene, node: t.Gradient) -> str:
    if node.order != 2:
        return "gradient"
    flows = any(each.variables == (t.Symbol("t"),) for each in scene.some(t.Derivative))
    return "divergence hessian" if flows or name_of(callee(node.body)) == "u" else "hessian divergence"


@sense(t.Symbol)
def lone_nabla(scene: Scene, node: t.Symbol) -> str:
    if node.name == r"\nabla" and isinstance(scene.parent(node), t.Binary):
        return ""
    if node.name == r"\partial":
        # Before a lone name it gives a set: a boundary, or the subgradients.
        divided = any(
            isinstance(each, t.Frac) or getattr(each, "op", "") == "/" for each in scene.ancestors(node)
        )
        is_slope = divided or scene.dressed(node) is not node or len(scene.nodes) == 1
        return "partial-derivative" if is_slope and not scene.in_script(node) else ""
    return "gradient" if node.name == r"\nabla" else ""


@sense(t.Derivative)
def derivative(_: Scene, node: t.Derivative) -> str:
    return "partial-derivative" if node.partial else "derivative"


@sense(t.Derivative)
def jacobian(scene: Scene, node: t.Derivative) -> str:
    ends = [head(callee(node.body)), head(node.variables[0])]
    bold = all(each and each.font == "bold" for each in ends)
    by_row = isinstance(node.variables[0], t.Sup) and is_transpose(node.variables[0].script)
    right = scene.definition(node)
    grid = isinstance(right, t.Matrix) and len(right.rows) > 1 and len(right.rows[0]) > 1
    spelt_out = grid and len(node.variables) == 1
    return "jacobian" if bold or by_row or spelt_out or scene.inside(node, "det", "tr", "Tr") else ""


def _is_exponential(node: t.Node) -> bool:
    if isinstance(node, t.Call):
        return name_of(node.function) == "exp"
    return isinstance(node, t.Sup) and node.base == t.Symbol("e")


@sense(t.Frac)
def spelt_out_softmax(_: Scene, node: t.Frac) -> str:
    total = node.bottom
    shared = isinstance(total, t.BigOp) and total.op == "sum" and _is_exponential(total.body)
    return "softmax" if shared and _is_exponential(node.top) else ""


@sense(t.Unary)
def unary(scene: Scene, node: t.Unary) -> str:
    return "" if node.op in (r"\setminus", r"\neg") and scene.in_script(node) else _OPERATORS.get(node.op, "")


@sense(t.Binary)
def binary(scene: Scene, node: t.Binary) -> str:
    if node.op in (r"\land", r"\lor") and any(
        isinstance(each, t.Number | t.Frac) for each in t.children(node)
    ):
        return f"max-min {_OPERATORS[node.op]}"
    slopes = (each.variable for each in scene.some(t.Gradient) if each.variable)
    if node.op == r"\mid" and any(node in t.walk(each) for each in slopes):
        return "evaluated-at conditional"
    if node.op == "@" and is_word(node.left) and name_of(node.right).lower() in ("k", "n", ""):
        return ""  # Recall@K
    return _OPERATORS.get(node.op, "")


@sense(t.Link)
def link(scene: Scene, node: t.Link) -> str:
    chain = scene.parent(node)
    assert isinstance(chain, t.Chain)
    place = next(at for at, each in enumerate(chain.links) if each is node)
    left = chain.links[place - 1].right if place else chain.first
    if isinstance(left, t.Blank) and scene.in_script(node):
        return ""
    if node.op == "=" and scene.in_script(node):
        return ""
    if node.op == ":=" and head(left) and any(scene.dressed(each) == left for each in t.walk(node.right)):
        return "assignment definition"
    if node.op == r"\leftarrow" and scene.in_script(node):
        return ""
    if node.op == r"\to":
        return _arrow(scene, chain, left, node)
    if node.op == r"\equiv" and isinstance(node.right, t.Binary) and node.right.op == r"\bmod":
        return "modulo definition"
    if node.op == r"\Rightarrow" and isinstance(node.right, t.Call) and name_of(node.right.function) == "N":
        return "tends-to implies"  # in distribution
    if node.op == r"\equiv" and isinstance(node.right, t.Number) and not head(callee(left)):
        return "equals definition"  # everywhere equal
    if node.op == r"\mapsto" and chain.links[0].op == ":" and scene.kind(left) == SET:
        return "function-type maps-to"
    if node.op == r"\leftrightarrow" and not scene.about.logic and (node.over or len(chain.links) > 1):
        return "maps-to iff"
    if node.op == r"\sim":
        if _are_neighbours(scene, left, node):
            return ""
        rough = not any(isinstance(each, t.Symbol | t.Listing) for each in t.walk(node.right))
        rough |= isinstance(node.right, t.Call) and name_of(node.right.function) == "O"
        return "approximately sampled-from" if rough else "sampled-from approximately"
    if node.op in (r"\succ", r"\succeq", r"\prec", r"\preceq"):
        return _curly_order(scene, left, node.right)
    return _RELATIONS.get(node.op, "")


def _are_neighbours(scene: Scene, left: t.Node, link: t.Link) -> bool:
    """Two nodes of a graph, or two data sets that differ in one row."""
    names = name_of(left), name_of(link.right)
    nodes = set(names) <= {"i", "j", "u", "v"} and scene.in_script(link) and not scene.any(t.Expectation)
    return nodes or (names[0] == names[1] != "" and isinstance(link.right, t.Prime))


def _curly_order(scene: Scene, *sides: t.Node) -> str:
    if not any(
        isinstance(e, t.Number | t.Product) or name_of(e) == "0" or scene.kind(e) == MATRIX for e in sides
    ):
        return "preference positive-definite"
    vector = any(isinstance(each, t.Symbol) and each.name.isalpha() and each.name.islower() for each in sides)
    return "comparison positive-definite" if vector else "positive-definite preference"


def _arrow(scene: Scene, chain: t.Chain, left: t.Node, node: t.Link) -> str:
    between_sets = scene.kind(left) == SET and not scene.in_script(node) and chain.links[0].op != "="
    if between_sets or any(each.op == ":" for each in chain.links):
        return "function-type tends-to"
    if scene.about.logic and not scene.in_script(node) and not scene.has(r"\infty"):
        return "implies tends-to"
    if scene.in_script(node):
        limits = any(
            isinstance(each, t.BigOp) and each.op.startswith("lim") for each in scene.ancestors(node)
        )
        named = isinstance(scene.parent(chain), t.Sub | t.Sup | t.Group | t.BigOp)
        return "tends-to" if limits or not named or name_of(node.right) == r"\infty" else ""
    pipeline = len(chain.links) > 1 and all(each.op == r"\to" for each in chain.links)
    becomes = isinstance(node.right, t.Text | t.Listing | t.Cases) or isinstance(scene.parent(chain), t.Call)
    becomes |= chain.links[-1].op == "=" and not isinstance(node.right, t.Number)
    changes = isinstance(left, t.Call) and name_of(left.function) == name_of(callee(node.right)) != ""
    by_rule = isinstance(node.over, t.Statements | t.Call)
    return (
        "maps-to tends-to implies"
        if pipeline or becomes or changes or by_rule
        else "tends-to maps-to implies"
    )


@sense(t.Link)
def independently_drawn(_: Scene, node: t.Link) -> str:
    return "iid" if node.op == r"\sim" and node.over and spelling(node.over).lower() == "iid" else ""
