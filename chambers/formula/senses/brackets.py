"""What bars, brackets and braces mean."""

from chambers.formula import tree as t
from chambers.formula.senses.kinds import MATRIX, NUMBER, SET, VECTOR
from chambers.formula.senses.scene import Scene, sense
from chambers.formula.shapes import (
    callee,
    entries_of,
    factors,
    head,
    is_frobenius,
    is_row,
    is_word,
    joins,
    listed,
    name_of,
    number_in,
)
from chambers.formula.vocabulary import SET_SIGNS, words

_IDENTITIES = t.Symbol("I"), t.Symbol("I", "bold")


@sense(t.Fence)
def fence(scene: Scene, node: t.Fence) -> str:
    parent = scene.parent(node)
    if node.kind == "norm":
        return "" if isinstance(parent, t.Sub) and is_frobenius(parent.index) else "norm"
    if node.kind == "angle":
        if isinstance(parent, t.Sup) and parent.script is node:
            return ""
        count = len(listed(node.body))
        if scene.in_script(node) and isinstance(parent, t.BigOp | t.Sub):
            return "tuple dot-product"
        paired = count == 2 or scene.inside(node, "Re") or joins(node.body, r"\mid")
        return "dot-product tuple" if paired else "tuple" if count > 2 else "expectation"
    if node.kind == "iverson" and len(listed(node.body)) == 2:
        return "index-range indicator"
    if node.kind != "abs":
        return {"ceil": "ceiling", "iverson": "indicator"}.get(node.kind, node.kind)
    return _bars(scene, node)


def _bars(scene: Scene, node: t.Fence) -> str:
    body, kind, symbol = node.body, scene.kind(node.body), head(node.body)
    if is_length_in_a_cosine(scene, node):
        return "norm absolute-value cardinality"
    if _is_size(scene, node):
        return "cardinality absolute-value determinant"
    if _is_entrywise(scene, node):
        return "absolute-value determinant"
    jacobian = name_of(callee(body)) == "J" or (isinstance(body, t.Derivative) and body.partial)
    if jacobian and (scene.is_called("p") or scene.inside(node, "log")) and not scene.has("det"):
        return "determinant absolute-value"  # a change of variables
    if isinstance(body, t.Matrix) or _is_volume(scene, node):
        return "determinant absolute-value cardinality"
    if kind == MATRIX and name_of(body) in ("W", "") and not isinstance(body, t.Call):
        return "absolute-value determinant cardinality"
    subtracted = any(each.op == "-" and body in (each.left, each.right) for each in scene.some(t.Binary))
    changed = isinstance(body, t.Accent) and body.accent == "Delta"
    capital = symbol is not None and symbol.name.isupper() and symbol.name not in words("X Y Z W")
    if capital and not (subtracted or changed):
        return "cardinality determinant absolute-value"
    if kind == VECTOR and symbol and symbol.font == "bold":
        return "norm absolute-value cardinality"
    return "absolute-value cardinality determinant"


def is_length_in_a_cosine(scene: Scene, node: t.Fence) -> bool:
    """Whether it is in the `|a||b|` that divides `a · b` or `aᵀb`."""
    below = scene.parent(node)
    fraction = below and scene.parent(below)
    if not isinstance(fraction, t.Frac) or fraction.bottom is not below:
        return False
    top, lengths = t.children(fraction.top), t.children(fraction.bottom)
    if len(top) != 2 or not (joins(fraction.top, r"\cdot") or is_row(top[0])):
        return False
    first = top[0].base if isinstance(top[0], t.Sup) and is_row(top[0]) else top[0]
    return lengths == [t.Fence("abs", first), t.Fence("abs", top[1])]


def _is_size(scene: Scene, node: t.Fence) -> bool:
    body = node.body
    gap = joins(body, "-", "+") and not all(_is_plain_set(scene, each) for each in (body.left, body.right))
    if scene.kind(body) == SET and not gap:
        return True
    if any(_is_count(scene, each) for each in scene.some(t.Fence) if each == node):
        return True
    # A sum is divided by the number of things that it runs over, and a reply's score by its length.
    if isinstance(body, t.Text) or (is_word(body) and name_of(body).endswith("s")):
        return True
    summed = any(each.op == r"\in" and each.right == body for each in scene.some(t.Link))
    generated = any("|" in each.separators and each.args[0] == body for each in scene.some(t.Call))
    chain = scene.parent(node)
    if isinstance(chain, t.Chain) and chain.links[0].op == "=" and scene.in_script(node):
        return scene.kind(body) != VECTOR or name_of(body).isupper()  # as when choosing k things
    offered = isinstance(body, t.Call) and name_of(body.function) == "A"
    return summed or (scene.divides(node) and (generated or offered))


def _is_plain_set(scene: Scene, node: t.Node) -> bool:
    return scene.kind(node) == SET and not isinstance(node, t.Call | t.Sup) and not name_of(node).islower()


def _is_count(scene: Scene, node: t.Fence) -> bool:
    """Whether it stands where only a whole number can: as a size, an index or the end of a range."""
    match parent := scene.parent(node):
        case t.BigOp(above=end) | t.Sub(index=end):
            return end is node
        case t.Sup(t.Listing() | t.Symbol(), script):
            return script is node and name_of(parent) != "e" and head(node.body) is not None
        case t.Group(brackets="[]"):
            return isinstance(scene.parent(parent), t.Link)
        case t.Listing(items):
            return items[-1] is node and t.Dots() in items and isinstance(items[0], t.Number | t.Binary)
    return isinstance(parent, t.Binomial)


def _is_entrywise(scene: Scene, node: t.Fence) -> bool:
    body, kind, parent = node.body, scene.kind(node.body), scene.parent(node)
    if isinstance(body, t.Sub):
        indices = [name_of(each) for each in entries_of(body.index)]
        entry = len(indices) == 2 and set(indices) <= {"i", "j"}
        if entry or (kind == NUMBER and not scene.divides(node)):
            return True
    squared = kind == MATRIX and isinstance(parent, t.Sup) and parent.script == t.Number("2")
    largest = kind in (MATRIX, VECTOR) and scene.inside(node, "max", "min", "mean", "sum")
    signed = kind == VECTOR and scene.has("sign", "sgn")
    return squared or largest or signed or (isinstance(body, t.Call) and name_of(body.function) == "diag")


def _is_volume(scene: Scene, node: t.Fence) -> bool:
    """A determinant is of a matrix, and is nearly always logged, rooted or set beside an inverse."""
    parent, name = scene.parent(node), name_of(callee(node.body))
    logged = isinstance(parent, t.Call) and name_of(parent.function) in ("log", "ln")
    halved = isinstance(parent, t.Sup) and not isinstance(parent.script, t.Number)
    inside = t.unwrap(node.body)
    if joins(inside, "+", "-") and any(factors(each)[-1] in _IDENTITIES for each in t.children(inside)):
        return sum(not scene.call(each) for each in scene.symbols["I"]) == 1 or scene.kind.linear
    if scene.kind(node.body) != MATRIX:
        gaussian = scene.has(r"\pi") or ((logged or halved) and not scene.about.bounding)
        return name in ("K", r"\Lambda") and gaussian
    if name in words(r"\Sigma \Lambda K H J"):
        return True
    usual = name != "W" and (scene.about.too_little or scene.has(r"\pi", "det"))
    plain = isinstance(parent, t.Chain | t.Link | t.Product) and not scene.any(t.BigOp, t.Call)
    return usual or (name not in ("V", "W") and (logged or halved or plain))


@sense(t.Listing)
def listing(scene: Scene, node: t.Listing) -> str:
    parent = scene.parent(node)
    if isinstance(parent, t.Sup) and parent.script is node:
        return ""
    if node.brackets == "{}":
        indexed = isinstance(parent, t.Sub) and parent.base is node
        # Braces round one condition make an event, and doubled braces only allow repeats.
        wraps = len(node.items) == 1 and isinstance(node.items[0], t.Chain | t.SetBuilder)
        # Round one calculation they only group, unless a set is due there.
        due = isinstance(parent, t.Link | t.Chain) or (
            isinstance(parent, t.Binary) and parent.op in SET_SIGNS
        )
        wraps |= len(node.items) == 1 and not (
            due or head(node.items[0]) or isinstance(node.items[0], t.Number | t.Listing | t.Unary)
        )
        return "" if indexed or wraps else "set-literal" if node.items else "empty-set"
    if node.brackets == "()":
        return "tuple interval" if len(node.items) == 2 else "tuple"
    if node.brackets != "[]":
        return ""
    match node.items:
        case (t.Binary("-", centre, radius), t.Binary("+", again, same)) if (centre, radius) == (again, same):
            return "interval matrix-literal"
        case (low, high) if _are_bounds(scene, node, low, high):
            return "interval matrix-literal"
    arrays = any(scene.kind(each) in (MATRIX, VECTOR) or name_of(each) == "h" for each in node.items)
    fed = all(map(head, node.items)) and (
        isinstance(parent, t.Call) or (isinstance(parent, t.Product) and scene.kind.linear)
    )
    if node.separator == ";" or arrays or fed:
        return "concatenation matrix-literal"
    are_numbers = all(number_in(each) is not None for each in node.items)
    return "matrix-literal" + " interval" * (len(node.items) == 2) + " concatenation" * (not are_numbers)


def _are_bounds(scene: Scene, node: t.Listing, low: t.Node, high: t.Node) -> bool:
    """Whether something is taken from the first and added to the second, or an indicator is on them."""
    parent = scene.parent(node)
    marked = isinstance(parent, t.Sub) and name_of(parent) in ("I", "1") and parent.index is node
    return marked or (joins(low, "-") and joins(high, "+") and isinstance(parent, t.Link))


@sense(t.Group)
def square_brackets(scene: Scene, node: t.Group) -> str:
    parent = scene.parent(node)
    if node.brackets != "[]" or isinstance(parent, t.Expectation | t.Sub | t.Sup):
        return ""
    if isinstance(node.body.left if joins(node.body, r"\land", r"\lor") else node.body, t.Chain):
        return "indicator"
    is_set = isinstance(parent, t.Link | None) or joins(parent, *SET_SIGNS)
    is_set |= joins(parent, r"\times") and scene.in_script(node)
    is_set |= isinstance(parent, t.Chain) and getattr(parent.links[0].right, "brackets", "") == "{}"
    counts = is_set and isinstance(node.body, t.Symbol | t.Number | t.Sub | t.Fence)
    return "index-range" if counts else ""
