"""Which kind of product is meant, by a sign or by factors side by side."""

from itertools import pairwise

from chambers.formula import tree as t
from chambers.formula.senses.kinds import MATRIX, NUMBER, SET, VECTOR
from chambers.formula.senses.scene import Scene, letter_of, sense
from chambers.formula.shapes import (
    PARAMETERS,
    callee,
    entries_of,
    factors,
    head,
    is_row,
    is_word,
    joins,
    name_of,
    names_in,
    subscript,
)
from chambers.formula.vocabulary import GREEK, words

_ARRAYS = (MATRIX, VECTOR)
_DOTTED = {("q", "k"), ("w", "x"), ("u", "v"), (r"\theta", "x"), ("z", "z"), ("v", "v")}
_DOTTED |= {("u", "x"), ("v", "x"), ("X", r"\beta"), (r"\beta", "x"), ("x", "w")}
_SQUASHES = words(r"\sigma sigmoid tanh swish silu gelu relu")
_FUNCTIONS = words(r"f g h F G T \phi \psi \sigma \Phi \Psi \rho")


def _last(node: t.Node) -> t.Node:
    """The factor nearest to a sign that follows."""
    while isinstance(node, t.Binary | t.Unary):
        node = node.right if isinstance(node, t.Binary) else node.operand
    return factors(node)[-1]


def _multiplied(scene: Scene, node: t.Binary) -> str:
    left, right = _last(node.left), factors(node.right)[0]
    first, second = kinds = scene.kind(left), scene.kind(right)
    if any(isinstance(each, t.Sup) and scene.kind(each.base) == SET for each in scene.ancestors(node)):
        return "times-multiply"
    acts = first == MATRIX and second != NUMBER and not isinstance(right, t.Root)
    if acts or (second == MATRIX and (first == VECTOR or name_of(left) in ("x", "h"))):
        return "matrix-product times-multiply hadamard"
    if kinds == (VECTOR, VECTOR) and is_row(right):
        return "outer-product matrix-product"
    if node.op == r"\cdot" and name_of(left) == r"\nabla":
        return "divergence"
    gated = _is_gate(scene, left) or _is_remainder(left) or (head(left) and scene.is_share(name_of(left)))
    if kinds == (VECTOR, VECTOR) and gated and not is_row(left):
        return "hadamard times-multiply dot-product"
    if node.op == r"\cdot" and _is_dotted(scene, node, left, right):
        return "dot-product times-multiply hadamard"
    return "times-multiply" if NUMBER in kinds else "times-multiply dot-product"


def _is_remainder(node: t.Node) -> bool:
    return joins(inside := t.unwrap(node), "-") and inside.left == t.Number("1")


def _is_dotted(scene: Scene, node: t.Binary, left: t.Node, right: t.Node) -> bool:
    kinds, names = (scene.kind(left), scene.kind(right)), {name_of(callee(left)), name_of(callee(right))}
    usual = (name_of(left), name_of(right)) in _DOTTED and NUMBER not in kinds
    featured = bool({r"\Phi", r"\phi"} & names and {"w", r"\beta", r"\alpha", r"\theta"} & names)
    alike = len(names) == 1 and "" not in names and isinstance(left, t.Call | t.Sub) and left != right
    alike &= scene.inside(node, "exp") or (scene.any(t.BigOp) and bool(names & {"x", "f", r"\phi"}))
    scored = names == {"w", "y"} and subscript(right) is None and scene.inside(node, r"\sigma")
    weighed = "w" in names and VECTOR in kinds
    paired = usual or featured or alike or scored or weighed
    if paired and not alike and subscript(left) is not None and subscript(left) == subscript(right):
        return False  # two entries
    cell = any(_is_cell(each) for each in (left, right))
    if cell and (paired or isinstance(scene.parent(node), t.Binary)):
        return False
    return paired or kinds == (VECTOR, VECTOR) or (isinstance(left, t.Gradient) and _is_direction(right))


def _is_direction(node: t.Node) -> bool:
    name = name_of(callee(node))
    return len(name) == 1 and name.islower()


def _is_cell(node: t.Node) -> bool:
    entries = entries_of(node.index) if isinstance(node, t.Sub) else []
    return len(entries) > 1 and name_of(entries[0]) == "i"


def _times(scene: Scene, node: t.Binary) -> str:
    sizes = scene.in_script(node) and all(name_of(each).islower() for each in (node.left, node.right))
    if _is_scientific(node) or (sizes and isinstance(scene.parent(node), t.Sub)):
        return "times-multiply"
    if all(isinstance(side, t.Symbol) and side.font == "cal" for side in (node.left, node.right)):
        return "cartesian-product times-multiply"
    for each in scene.ancestors(node):
        if not isinstance(each, t.Binary | t.Group):
            if isinstance(each, t.Sup) and scene.kind(each.base) == SET and scene.in_script(node):
                return ""
            if isinstance(each, t.Link) and each.op in (":", r"\in", r"\subseteq", r"\subset"):
                return "cartesian-product times-multiply"
            break
    kinds = scene.kind(node.left), scene.kind(node.right)
    sets = SET in kinds and VECTOR not in kinds
    if sets and not isinstance(node.right, t.Call) and not is_row(node.right):
        return "cartesian-product times-multiply"
    return _multiplied(scene, node).replace("dot-product", "cartesian-product")


def _is_scientific(node: t.Binary) -> bool:
    tens = isinstance(node.right, t.Sup) and node.right.base == t.Number("10")
    return tens and node.op in (r"\times", r"\cdot") and isinstance(node.left, t.Number)


def _is_gate(scene: Scene, node: t.Node) -> bool:
    """As `f_t` is in a recurrent cell, or a squashed layer is anywhere."""
    node = t.unwrap(node)
    if isinstance(node, t.Call):
        return name_of(node.function).lower() in _SQUASHES and scene.kind.linear
    timed = name_of(subscript(node) or node) == "t"
    if name_of(node) == r"\Gamma" or (isinstance(node, t.Binary) and node.left == t.Number("1")):
        return _is_gate(scene, node.right) if isinstance(node, t.Binary) else subscript(node) is not None
    return timed and name_of(node) in ("f", "i", "o", "z", "r") and scene.has("c", "C", "h")


def _star(scene: Scene, node: t.Binary) -> str:
    """An author who convolves with a star does not multiply entries with it too."""
    answer = _one_star(scene, node)
    stars = (_one_star(scene, each) for each in scene.some(t.Binary) if each.op == "*")
    sides = _last(node.left), factors(node.right)[0]
    arrays = answer == "hadamard convolution" or (answer.startswith("times") and all(map(head, sides)))
    if arrays and any(each.startswith("convolution") for each in stars):
        return "convolution hadamard"
    return answer


def _one_star(scene: Scene, node: t.Binary) -> str:
    left, right = _last(node.left), factors(node.right)[0]
    signals = isinstance(left, t.Call) and isinstance(right, t.Call) and left.args[:1] == right.args[:1]
    if signals and not any(
        is_word(callee(each)) or name_of(callee(each)) in ("p", "P") for each in (left, right)
    ):
        return "convolution times-multiply"
    if r"\delta" in (name_of(left), name_of(right)) and isinstance(right, t.Call) and subscript(left):
        return "convolution times-multiply"
    pair = {name_of(left), name_of(right)}
    bare = head(left) and head(right) and not any(map(is_word, (left, right))) and not pair & set(GREEK)
    filters = pair & {"K", "W"} or pair in ({"f", "g"}, {"x", "w"}, {"x", "h"}, {"x", "k"})
    windows = any(isinstance(subscript(each), t.Slice) for each in (left, right))
    channels = all(map(str.isupper, pair)) and isinstance(scene.parent(node), t.BigOp)
    filters = filters or windows or channels or scene.label(left) in PARAMETERS
    bold = all((symbol := head(each)) and symbol.font == "bold" for each in (left, right))
    parent = scene.parent(node)
    applied = isinstance(parent, t.Group) and (
        scene.call(parent) or (bare and scene.label(parent) in ("t", "n"))
    )
    if _is_gate(scene, left):
        return "hadamard times-multiply convolution"
    if applied or (bare and filters):
        return "convolution times-multiply hadamard"
    if bare and bold:
        return "hadamard convolution" if all(map(str.islower, pair)) else "convolution hadamard"
    return "times-multiply convolution hadamard"


def _ring(scene: Scene, node: t.Binary) -> str:
    def is_function(side: t.Node) -> bool:
        side = t.unwrap(side)
        if isinstance(side, t.Binary):
            return side.op == r"\circ" and is_function(side.left) and is_function(side.right)
        side = side.function if isinstance(side, t.Call) and name_of(side.function) != "tanh" else side
        symbol, index = head(side), subscript(side)
        timed = letter_of(index) == "t"
        named = symbol and (symbol.name in _FUNCTIONS or is_word(symbol) or symbol.font == "cal")
        array = symbol and symbol.font == "bold" and not (symbol.name == "f" and index and not timed)
        return isinstance(side, t.Dots) or bool(named and not array and not timed)

    parent = scene.parent(node)
    if isinstance(parent, t.Group) and parent.brackets == "[]" and scene.kind(node.right) == VECTOR:
        return "concatenation hadamard"
    summed = isinstance(scene.parent(scene.term(node)), t.BigOp)
    if summed and scene.kind(node.right) == VECTOR and _last(node.left) != node.left:
        return "outer-product hadamard"
    rings = [each for each in scene.some(t.Binary) if each.op == r"\circ"]
    sides = [side for each in rings for side in (_last(each.left), factors(each.right)[0])]
    named = any(isinstance(each, t.Dots) or is_word(head(each) or each) for each in sides)
    undone = any(scene.exponent(callee(each)) == -1 for each in sides)
    applied = isinstance(parent, t.Group) and scene.call(parent) is not None
    worked_out = isinstance(node.left, t.Call) and isinstance(node.right, t.Call)
    usual = name_of(node.right) in (r"\phi", r"\psi") or node.left in (t.Symbol("g"), t.Symbol(r"\ell"))
    functions = is_function(node.left) and is_function(node.right) and not worked_out
    composed = named or undone or applied or usual or functions
    return "composition hadamard" if composed else "hadamard composition"


def _tensor(scene: Scene, node: t.Binary) -> str:
    attends = isinstance(node.left, t.Call) and node.left.args == (node.right,)
    attends |= isinstance(node.right, t.Call) and name_of(node.right.function).lower() in _SQUASHES
    layer = isinstance(node.left, t.Call) or (isinstance(node.right, t.Group) and joins(node.right.body, "+"))
    attends |= layer and "W" in names_in(node.left)
    if attends or _is_gate(scene, node.left) or _is_gate(scene, node.right):
        return "hadamard kronecker-product outer-product"
    ends = _last(node.left), factors(node.right)[0]
    firsts = [getattr(t.unwrap(each), "left", each) for each in ends]
    small = all(name_of(callee(each)).islower() for each in firsts)
    slopes = all(isinstance(each, t.Derivative) for each in ends)
    if small or slopes or scene.kind(node.left) == scene.kind(node.right) == VECTOR:
        return "outer-product kronecker-product hadamard"
    return "kronecker-product outer-product hadamard"


def _ringed_plus(scene: Scene, node: t.Binary) -> str:
    truths = scene.about.logic or {name_of(node.left), name_of(node.right)} == {"p", "q"}
    if truths or any(isinstance(each, t.SetBuilder) for each in scene.ancestors(node)):
        return "exclusive-or concatenation"
    sets = SET in (scene.kind(node.left), scene.kind(node.right))
    functions = scene.any(t.Fence) and scene.about.optimising
    return "" if sets or (functions and not scene.about.chance) else "concatenation exclusive-or"


_BY_CONTEXT = {r"\cdot": _multiplied, r"\times": _times, "*": _star, r"\circ": _ring, r"\otimes": _tensor}
_BY_CONTEXT[r"\oplus"] = _ringed_plus


@sense(t.Binary)
def product_sign(scene: Scene, node: t.Binary) -> str:
    return _BY_CONTEXT[node.op](scene, node) if node.op in _BY_CONTEXT else ""


@sense(t.Binary)
def power_of_ten(_: Scene, node: t.Binary) -> str:
    return "scientific-notation" if _is_scientific(node) else ""


def _is_no_product_of_arrays(scene: Scene, node: t.Product) -> bool:
    """Letters in a script, a name that is being defined, or a height times a width."""
    parent = scene.parent(node)
    spells = isinstance(parent, t.Sub | t.Sup) and parent.base not in (node, t.Symbol("e"))
    plain = not any(is_row(each) or getattr(head(each), "font", "") for each in node.factors)
    letters = "".join(map(name_of, node.factors))
    divided = isinstance(parent, t.Frac) or joins(parent, "/", r"\times")
    area = plain and ((scene.divides(node) and {"H", "W"} <= set(letters)) or (divided and letters == "HW"))
    named = plain and isinstance(parent, t.Chain) and parent.links[0].op == ":="
    return spells or area or named or (scene.in_script(node) and not scene.kind.linear)


def _is_scalar(scene: Scene, left: t.Node, right: t.Node) -> bool:
    """Whether the second of two factors is one number."""
    if (kind := scene.kind(right)) in _ARRAYS:
        return False
    exponential = isinstance(right, t.Sup) and name_of(right) == "e"
    penalty = isinstance(right, t.BigOp) and name_of(left) == "C"
    usual = name_of(right) in GREEK or isinstance(right, t.Root | t.Frac)
    return kind == NUMBER or usual or exponential or penalty


def _is_score(scene: Scene, node: t.Product) -> bool:
    """Whether a column times a row is used as one number, so that the vectors must be rows."""
    below = parent.bottom if isinstance(parent := scene.parent(node), t.Frac) else node
    if all(isinstance(each, t.Fence) for each in factors(below)):
        return name_of(node.factors[0]) != name_of(node.factors[-1])  # a cosine
    attends = [*map(name_of, node.factors[-2:])] == ["q", "k"]
    return attends and (scene.has("exp", "softmax", "max") or isinstance(below, t.Root))


@sense(t.Product)
def side_by_side(scene: Scene, node: t.Product) -> str:
    """Only products of arrays are worth a part: plain numbers side by side explain themselves."""
    if _is_no_product_of_arrays(scene, node):
        return ""
    parent, found = scene.parent(node), ""
    for left, right in pairwise(node.factors):
        first, second, scalar = scene.kind(left), scene.kind(right), _is_scalar(scene, left, right)
        is_input = first == VECTOR or name_of(left) in ("x", "h", "Z") or isinstance(left, t.Call)
        if (first == MATRIX and not scalar) or (second == MATRIX and is_input):
            return "matrix-product times-multiply"
        if is_row(left) and scene.kind.linear and not scalar:
            # A product that is added to a matrix is one too, so its vectors are rows.
            grows = joins(parent, "+") and scene.kind(parent.left) == MATRIX
            timed = letter_of(subscript(left)) == "t" and name_of(left) != name_of(right)
            found = "outer-product dot-product" if grows and timed else "dot-product matrix-product"
        elif is_row(right) and right is node.factors[-1] and first != NUMBER and not found:
            if _is_score(scene, node):
                found = "dot-product outer-product"
            elif name_of(left) not in set(GREEK) - {r"\mu", r"\delta"}:
                found = "outer-product matrix-product"
    return found
