"""Notation that has two values for arrays. The rest of the formula settles which, or else it gets neither."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from chambers.formula import tree
from chambers.formula.evaluation import arrays, scalars
from chambers.formula.evaluation.ellipses import run_of
from chambers.formula.evaluation.errors import Uncomputable
from chambers.formula.evaluation.kinds import Value, describe, shape
from chambers.formula.evaluation.library import ENTRYWISE, SUMMARIES, library_name
from chambers.formula.evaluation.names import (
    COUNTING_LETTERS,
    indexing,
    is_letter,
    is_name,
    is_symbol,
    is_transpose_sign,
    key_of,
    mentioned,
    name_of,
    root,
    root_name,
)
from chambers.formula.shapes import factors, factors_after, is_row
from chambers.formula.tree import BigOp, Binary, Call, Chain, Fence, Frac, Node, Number, Product, Sup, unwrap

if TYPE_CHECKING:
    from chambers.formula.evaluation.environment import Environment
    from chambers.formula.meanings import Reading

SET_SIGNS = (r"\cup", r"\cap", r"\setminus")
MULTIPLYING = (r"\cdot", r"\times", "*")
_USUAL_FUNCTIONS = {r"\sigma": "sigmoid", r"\Phi": "normal-cdf"}
_OF_SCORES = frozenset({"exp", "softmax", "sigmoid", r"\sigma", "log", "max", "argmax"})


@lru_cache(maxsize=2)
def _parents(reading: Reading) -> dict[int, Node]:
    return {id(child): node for node in tree.walk(reading.tree) for child in tree.children(node)}


def _around(env: Environment, node: Node) -> Iterator[tuple[Node, Node]]:
    """Each node that holds this one, from the inside out, with the child that leads to it."""
    parents = _parents(env.reading) if env.reading else {}
    while outer := parents.get(id(node)):
        yield outer, node
        node = outer


def _holder(env: Environment, node: Node) -> Node | None:
    return next((outer for outer, _ in _around(env, node) if not isinstance(outer, tree.Group)), None)


def _statement(env: Environment, node: Node) -> Chain | None:
    chains = [outer for outer, _ in _around(env, node) if isinstance(outer, Chain)]
    return chains[-1] if chains else None


def _called(node: Node) -> str:
    """The library's name for the function that a node applies. A power of e applies `exp`."""
    if isinstance(node, Sup) and is_symbol(node.base, "e"):
        return "exp"
    return library_name(root_name(node)) if isinstance(node, Call) else ""


def _bottom(node: Node | None) -> Node | None:
    match node:
        case Frac(_, bottom) | Binary("/", _, bottom):
            return bottom
    return None


def _arrays_in(env: Environment, node: Node) -> list[Node]:
    return [each for each in tree.walk(node) if is_name(each) and isinstance(env.known(name_of(each)), tuple)]


def _is_reduced(env: Environment, node: Node) -> bool:
    """Whether a mean, a max or a sum with no index is waiting for its entries."""
    for outer, _ in _around(env, node):
        if isinstance(outer, BigOp):
            return outer.below is None and not any(indexing(each)[1] for each in tree.walk(outer.body))
        if isinstance(outer, Call) and _called(outer) in SUMMARIES and len(outer.args) == 1:
            return True
    return False


def _must_be_a_vector(env: Environment, node: Node) -> bool:
    """Whether it is added or joined to a vector, follows a matrix, or gives `c_t` from an array `c_{t-1}`."""
    for outer, inner in _around(env, node):
        others = [each for each in tree.children(outer) if each is not inner]
        match outer:
            case Chain(target, links):
                used = (each for link in links for each in _arrays_in(env, link))
                return any(root(each) == root(target) and _is_whole(env, each) for each in used)
            case Binary("+" | "-"):
                if any(_is_plain_vector(env, term) for term in run_of(others[0], ("+", "-"))):
                    return True
            case Product((*_, before, last)) if (
                last is inner and len(shape(env.known(name_of(before)) or "")) == 2
            ):
                return True
            case tree.Listing(brackets="[]") | Binary(r"\odot" | r"\circ"):
                return any(_is_plain_vector(env, each) for each in others)
            case Product() | Sup() | Binary():
                if any(_arrays_in(env, each) for each in others):
                    return False
            case _ if not isinstance(outer, tree.Group | tree.Unary | tree.Link) and _called(outer) != "max":
                return False
    return False


def _is_plain_vector(env: Environment, term: Node) -> bool:
    """A vector, perhaps scaled, in which there is nothing else to settle."""
    parts = [part for each in run_of(term, MULTIPLYING) for part in factors(each)]
    ranks = [len(shape(env.attempt(part) or "")) for part in parts if is_name(part) and not _called(part)]
    return len(ranks) + sum(isinstance(part, Number) for part in parts) == len(parts) and sum(ranks) == 1


def _is_whole(env: Environment, array: Node) -> bool:
    """Whether the formula uses an array as it is, and does not pick from it."""
    return not isinstance(_holder(env, array), tree.Sub | Call)


def _from_one(node: Node) -> Node | None:
    """The z of `1 - z`."""
    inner = unwrap(node)
    return (
        inner.right if isinstance(inner, Binary) and inner.op == "-" and inner.left == Number("1") else None
    )


def _is_a_mix(env: Environment, node: Node) -> bool:
    r"""Whether it is either term of `z \cdot a + (1 - z) \cdot b`, where logs would make a cross-entropy."""
    both = _holder(env, node)
    if not (isinstance(both, Binary) and both.op == "+"):
        return False
    parts = [part for term in tree.children(both) for part in tree.children(term)]
    return any(_from_one(part) in parts for part in parts) and not {"log", "ln"} & set(map(_called, parts))


def _is_activation(node: Node) -> bool:
    return isinstance(node, Call) and _called(node) in ENTRYWISE and _called(node) not in ("log", "ln")


def _is_gate(parts: Sequence[Node]) -> bool:
    r"""As in `x \cdot \sigma(x)`, which is written for one number and applied to each entry."""
    return any(
        _is_activation(gate) and other is not gate and mentioned(gate) & mentioned(other)
        for gate in parts
        for other in parts
    )


def _is_divided_by_vector(env: Environment, parts: Sequence[Node]) -> bool:
    """Whatever is divided by a vector is being handled entry by entry, as an optimiser's step is."""
    for part in map(unwrap, parts):
        if (bottom := _bottom(part)) and len(shape(env.value(bottom))) == 1:
            return True
        is_product = isinstance(part, Product) or (isinstance(part, Binary) and part.op == r"\cdot")
        if is_product and _is_divided_by_vector(env, tree.children(part)):
            return True
    return False


def _is_in_cases_by_entry(env: Environment, node: Node) -> bool:
    tests = (
        case.condition
        for outer, _ in _around(env, node)
        for case in (outer.cases if isinstance(outer, tree.Cases) else ())
    )
    return any(isinstance(test, Chain) and isinstance(env.attempt(test.first), tuple) for test in tests)


def goes_by_entry(env: Environment, node: Node, parts: Sequence[Node]) -> bool:
    """Whether a product of vectors with no ⊙ in it pairs off their entries, and so gives a vector."""
    return (
        _is_gate(parts)
        or _is_divided_by_vector(env, parts)
        or _must_be_a_vector(env, node)
        or _is_a_mix(env, node)
        or _is_reduced(env, node)
        or _is_in_cases_by_entry(env, node)
    )


def matrices_go_by_entry(
    env: Environment, node: Node, parts: Sequence[Node], values: Sequence[Value]
) -> bool:
    r"""The same of two matrices of one shape, as in `XW \cdot \sigma(XW)`. It takes better evidence."""
    if len(parts) != 2 or len(sides := shape(values[0])) != 2 or sides != shape(values[1]):
        return False
    first, second = (set(_arrays_in(env, part)) for part in parts)
    is_gated = any(map(_is_activation, parts)) and (first == second or sides[0] != sides[1])
    return env.reading is not None and (is_gated or _is_a_mix(env, node))


def check_dot_product(env: Environment, parts: Sequence[Node]) -> None:
    """`1 - z` and `tanh(c)` go entry by entry, and so may a dot beside them."""
    for part in map(unwrap, parts if env.reading else ()):
        is_sum = isinstance(part, Binary) and part.op in ("+", "-")
        if _is_activation(part) or (is_sum and any(isinstance(each, Number) for each in tree.children(part))):
            raise Uncomputable("this dot could be a dot product or go entry by entry, and those differ")


def is_between_rows(env: Environment, node: Node) -> bool:
    r"""Whether `q k^\top` is one number, as it is for authors whose vectors are rows."""
    if any(
        (outer.op if isinstance(outer, BigOp) else _called(outer)) in _OF_SCORES
        for outer, _ in _around(env, node)
    ):
        return True
    statement = _statement(env, node)
    if statement is None or not (letter := root(target := statement.first)):
        return False
    places = target.args if isinstance(target, Call) else indexing(target)[1]
    if len(places) == 2 and set(places) <= {i for piece in tree.walk(node) for i in indexing(piece)[1]}:
        return True  # It gives entry i, j from rows i and j.
    word = letter.name.lstrip("\\") if is_letter(letter) else letter.name.lower()
    is_small = letter.font != "bold" and word.islower() and word != "cov"
    if not is_small or key_of(target).startswith(r"\Delta") or _must_be_a_vector(env, node):
        return False
    if len(places) == 2:
        return True
    raise Uncomputable("this makes a matrix if its vectors are columns, and one number if they are rows")


def is_transposing_prime(env: Environment, node: Node) -> bool:
    """Statisticians write `X'X`. It is read so only before another factor, and if X' has no value."""
    holder = _holder(env, node)
    leads = isinstance(holder, Product) and holder.factors[-1] is not node
    return leads and isinstance(node, tree.Prime) and node.count == 1 and bool(_arrays_in(env, node.base))


def picks_from_above(env: Environment, node: Sup, array: Value) -> bool:
    """Whether `y^i`, under a sum over i, is an entry. Beside `w_i` it may be a term of a polynomial."""
    if (
        env.reading is None
        or _is_square(env, array)
        or not any(isinstance(o, BigOp) for o, _ in _around(env, node))
    ):
        return False
    if any(
        isinstance(each, tree.Sub) and node.script in indexing(each)[1]
        for each in tree.walk(env.reading.tree)
    ):
        raise Uncomputable(f"{name_of(node)} could be a power of each entry, or one of the entries")
    return True


def is_counted(env: Environment, bars: Fence) -> bool:
    """Whether the formula draws from what is in the bars, joins it as a set, or counts up to it."""
    collections: list[Node] = []
    for node in tree.walk(env.reading.tree) if env.reading else ():
        match node:
            case BigOp(above=above) if above == bars:
                return True
            case tree.Link(r"\in" | r"\sim", source):
                collections.append(source)
            case Binary(op, left, right) if op in SET_SIGNS:
                collections += [left, right]
    letter = root(factors(bars.body)[0])
    return letter is not None and letter in (root(factors(each)[0]) for each in collections)


def _could_be_tokens(env: Environment, bars: Fence, array: Value) -> bool:
    """A list of whole numbers whose entries the formula never uses."""
    uses = [each for each in tree.walk(env.reading.tree) if each == bars.body] if env.reading else []
    unused = not any(isinstance(_holder(env, each), Binary | Product | tree.Sub) for each in uses)
    return (
        is_name(bars.body) and unused and all(x >= 0 and scalars.is_whole(x) for x in arrays.entries(array))
    )


def meaning_of_bars(env: Environment, bars: Fence, array: Value) -> str:
    """What bars round an array take, as the id of a meaning."""
    if (chosen := env.chosen(bars)) in ("absolute-value", "norm", "cardinality"):
        return str(chosen)
    letter, sides = root(factors(bars.body)[0]), shape(array)
    if (letter and letter.font == "cal") or is_counted(env, bars):
        return "cardinality"
    if _is_reduced(env, bars) or (len(sides) == 1 and _must_be_a_vector(env, bars)):
        return "absolute-value"
    is_list = len(sides) == 1 and _could_be_tokens(env, bars, array)
    if env.means(bars, "cardinality") or (is_list and root_name(bars.body).isupper()):
        return "cardinality"
    if len(sides) == 2 and sides[0] == sides[1] and not isinstance(bars.body, Binary):
        return "determinant"
    holder = _holder(env, bars)
    is_squared = isinstance(holder, Sup) and holder.script == Number("2")
    beside = [each for each in tree.children(holder) if isinstance(each, Fence)] if holder else []
    if len(sides) == 1 and (is_squared or (isinstance(holder, Product) and len(beside) > 1)):
        return "norm"
    bold = any(isinstance(piece, tree.Symbol) and piece.font == "bold" for piece in tree.walk(bars.body))
    doubtful = bold or _bottom(holder) is bars or is_list
    if env.means(bars, "absolute-value") and not doubtful:
        return "absolute-value"
    raise Uncomputable(f"bars round {describe(array)} could be its size, its norm or its absolute values")


def _is_square(env: Environment, value: Value) -> bool:
    return env.reading is not None and len(sides := shape(value)) == 2 and sides[0] == sides[1] > 1


def is_matrix_root(env: Environment, node: Node, value: Value) -> bool:
    """Under a trace a root is the matrix's own. An optimiser divides by the root of each entry."""
    if not _is_square(env, value) or value == arrays.diag(arrays.diag(value)):
        return False
    if any(_called(outer) in ("tr", "trace") for outer, _ in _around(env, node)):
        return True
    if any(_bottom(outer) is inner for outer, inner in _around(env, node)):
        return False
    raise Uncomputable("this could be the root of each entry or of the whole matrix, and those differ")


def is_diagonal_part(env: Environment, diag: Call) -> bool:
    """Whether `diag` of a matrix is still a matrix, as in `A + λ diag(A)`, and not a list of its entries."""
    for outer, inner in _around(env, diag):
        if isinstance(outer, Product):
            after = [each for each in factors_after(outer, inner) if _rank(env, each)]
            if after:
                return not is_row(after[0])
            if any(_rank(env, each) == 2 for each in outer.factors):
                if isinstance(inner, Sup):
                    return True
                raise Uncomputable("this diag could be a vector or a diagonal matrix, and those differ")
        elif isinstance(outer, Binary) and outer.op in ("+", "-"):
            if any(_rank(env, each) == 2 for each in run_of(outer, ("+", "-"))):
                return True
        elif is_row(outer) or not isinstance(outer, tree.Group | tree.Unary | tree.Root | Sup | Frac | BigOp):
            return _called(outer) in ("det", "logdet", "tr", "trace")
    return False


def _rank(env: Environment, node: Node) -> int:
    """How many axes a neighbour of a `diag` has. One with a `diag` of its own would ask the same in turn."""
    if any(_called(each) == "diag" for each in tree.walk(node)):
        return 0
    if any(env.means(each, "identity-matrix") or is_symbol(each, "I") for each in factors(node)):
        return 2
    return len(shape(env.attempt(node) or ""))


def check_exponent(env: Environment, exponent: Node, value: Value) -> None:
    """Scores, which come of a transpose or are scaled by a division, go through exp entry by entry."""
    if _is_square(env, value) and not any(is_transpose_sign(p) or _bottom(p) for p in tree.walk(exponent)):
        raise Uncomputable("this could be exp of each entry or the matrix exponential, and those differ")


def is_namesake(env: Environment, function: Node) -> bool:
    """Whether a σ or a Φ is the author's own function, and not the sigmoid or the normal distribution's."""
    if (usual := _USUAL_FUNCTIONS.get(root_name(function))) is None or not (call := _holder(env, function)):
        return False  # Outside the formula that was read, as in a rule that was typed, it is the usual one.
    if not any(env.means(each, usual) for each in (*tree.walk(function), call)):
        return True
    return usual == "sigmoid" and not _is_sigmoid(env, function)


def _is_sigmoid(env: Environment, sigma: Node) -> bool:
    """Beside μ(x), σ(x) is a standard deviation, and so it may be when it is the whole of a divisor."""
    if env.reading is None or env.chosen(sigma):
        return env.chosen(sigma) in (None, "sigmoid")
    calls = [node for node in tree.walk(env.reading.tree) if isinstance(node, Call)]
    means = {call.args for call in calls if is_symbol(call.function, r"\mu")}
    own = (call for call in calls if call.function is sigma)
    return not any(call.args in means or _bottom(_holder(env, call)) is call for call in own)


def check_axis(env: Environment, fold: BigOp, terms: Value) -> None:
    """With no index in sight, nothing says which way a sum or a max runs through a matrix."""
    is_indexed = any(name_of(piece) in COUNTING_LETTERS for piece in tree.walk(fold.body))
    if env.reading and len(shape(terms)) > 1 and not is_indexed:
        raise Uncomputable(
            f"this {fold.op} could run over the rows of {describe(terms)}, or over every entry"
        )


def check_nats(env: Environment, call: Call) -> None:
    """Entropies are worked out in nats, but one that 2 is raised to must be in bits."""
    if any(isinstance(outer, Sup) and outer.base == Number("2") for outer, _ in _around(env, call)):
        raise Uncomputable(f"{key_of(call)} would be in bits here, so give it a value of its own")
