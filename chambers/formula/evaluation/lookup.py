"""Finding what a piece of a formula has been given or defined to be, before anything is computed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from chambers.formula import tree
from chambers.formula.evaluation import recursion
from chambers.formula.evaluation.arrays import entry_at
from chambers.formula.evaluation.binding import indices_of
from chambers.formula.evaluation.display import as_node
from chambers.formula.evaluation.errors import Free, NoValue, Uncomputable
from chambers.formula.evaluation.kinds import Value
from chambers.formula.evaluation.library import FUNCTIONS, library_name
from chambers.formula.evaluation.names import (
    INDEXING,
    indexing,
    input_named,
    is_letter,
    is_name,
    key_of,
    mentioned,
    name_of,
    root_name,
    slots,
)
from chambers.formula.evaluation.tables import listed_along
from chambers.formula.shapes import is_label
from chambers.formula.tree import Call, Chain, Group, Listing, Node, Number, Sub, Sup, Symbol

if TYPE_CHECKING:
    from chambers.formula.evaluation.environment import Environment

_NEVER_NAMED = (Number, Group, Chain, tree.Cases, tree.Matrix, Listing)
_GIVEN_WHOLE = (tree.Expectation, tree.Gradient, tree.Derivative, Sub, Sup)


def _literal(env: Environment, node: Node) -> Node:
    """An index or argument as the number that it is worth, if it is worth one."""
    if isinstance(node, Chain):
        return replace(node, links=tuple(replace(k, right=_literal(env, k.right)) for k in node.links))
    try:
        return as_node(env.value(node))
    except (Free, Uncomputable):
        return concrete(env, node) if isinstance(node, Sub) else node


def concrete(env: Environment, node: Node) -> Node:
    """`x_{i+1}` as `x_3` and `P(X = k)` as `P(X = 2)`, when i or k is 2."""
    if isinstance(node, Call):
        arguments = tuple(_literal(env, argument) for argument in node.args)
        return replace(node, function=concrete(env, node.function), args=arguments)
    if isinstance(node, Sub):
        indices = tuple(_literal(env, index) for index in slots(node.index))
        return Sub(concrete(env, node.base), indices[0] if len(indices) == 1 else Listing(indices))
    if isinstance(node, Sup) and isinstance(node.script, Group):
        return Sup(concrete(env, node.base), replace(node.script, body=_literal(env, node.script.body)))
    return node


def _spellings(node: Node) -> Iterator[str]:
    """Its name, and `W_{12}` too for `W_{1,2}`."""
    yield name_of(node)
    if isinstance(node, Sub) and isinstance(node.index, Listing):
        digits = [item.digits for item in node.index.items if isinstance(item, Number)]
        if len("".join(digits)) == len(digits) == len(node.index.items):
            yield name_of(Sub(node.base, Number("".join(digits))))


def _has_siblings(env: Environment, node: Node) -> bool:
    """Whether any name starts as this one does, which is far cheaper to learn than its concrete form."""
    stem = key_of(indexing(node.function if isinstance(node, Call) else node)[0])
    return any(name.startswith(stem) and name != stem for name in (*env.names, *env.bound, *env.formulas))


def _is_hidden(env: Environment, node: Node, value: Value) -> bool:
    """Whether a value given to, say, `p(x)` must not be used because x is now running over a range."""
    if isinstance(node, Symbol) or not env.bound or not mentioned(node) & env.bound.keys():
        return False
    base, indices = indexing(node)
    if env.reading and indices and not any(mentioned(index) & env.bound.keys() for index in indices):
        return isinstance(env.bound.get(name_of(base)), tuple)  # Under a sum over b, `b_t` is another name.
    is_label = bool(indices) and env.known(name_of(base)) is None and not isinstance(value, tuple)
    return not is_label or any(root_name(rule.target) == root_name(node) for rule in env.rules)


def _named(env: Environment, name: str) -> Value | None:
    if name not in env.formulas or name in env.bound or name in env.names:
        return env.known(name)
    if name in env.effort.under_way:
        raise Free(name)
    env.effort.under_way.add(name)
    try:
        return env.value(env.formulas[name])
    finally:
        env.effort.under_way.discard(name)


def look_up(env: Environment, node: Node) -> Value | None:
    is_signed = isinstance(node, tree.Unary | tree.Binary) and node.op not in (r"\#", "@")
    if isinstance(node, tree.BigOp) and env.reading is None:
        return None
    if is_signed or isinstance(node, _NEVER_NAMED) or (isinstance(node, Symbol) and node.font == "bb"):
        return None
    if (name := name_of(node)) in env.bound:
        return env.bound[name]
    if (found := _named(env, name)) is not None:
        if not _is_hidden(env, node, found):
            return found
        if counters := listed_along(env, node):
            return entry_at(found, map(env.value, counters))
    if isinstance(node, Call | Sub | Sup) and is_name(node) and _has_siblings(env, node):
        for spelling in _spellings(concrete(env, node)):
            if spelling != name and (found := _named(env, spelling)) is not None:
                return found
    return recursion.by_rule(env, node) if env.rules and is_name(node) else None


def _has_value(env: Environment, node: Node, surely: bool = False) -> bool:
    try:
        env.value(node)
    except NoValue as error:
        return not (surely or isinstance(error, Free))
    return True


def is_tagged(env: Environment, node: Node) -> bool:
    """Whether its superscript is read as a name or a count, and so is no power."""
    return is_name(node) and env.means(node, "superscript-label", *INDEXING)


def indexing_as_read(env: Environment, node: Node, bound: frozenset[str]) -> tuple[Node, tuple[Node, ...]]:
    """Where l is no power, `a_i^l` is entry i of `a^l`; or, inside a loop over l, an entry of a."""
    if isinstance(node, Sup) and not indexing(node)[1] and is_tagged(env, node):
        if mentioned(node.script) & bound:
            return indexing(Sup(node.base, Group(node.script)))
        if isinstance(node.base, Sub) and mentioned(node.base.index) & bound:
            return Sup(node.base.base, node.script), slots(node.base.index)
    match node:
        case Sup(Sub(base, index), Group() as layer) if env.reading and is_letter(base):
            if mentioned(index) & bound and not mentioned(layer) & bound and env.known(name_of(base)) is None:
                return Sup(base, layer), slots(index)
    return indexing(node)


def _pieces(env: Environment, node: Node, bound: frozenset[str]) -> list[Node] | None:
    """The parts of a name that need values of their own, or None if it needs one as a whole."""
    if isinstance(node, Call):
        function = node.function
        standard = library_name(root_name(function)) in FUNCTIONS or _has_value(env, function)
        return [*([] if standard else [function]), *node.args]
    if isinstance(node, tree.Expectation):
        return tree.children(node)[1:]
    if isinstance(node, Sub) and isinstance(node.base, tree.Fence) and node.base.kind in ("norm", "abs"):
        is_order = is_letter(node.index) and not is_label(node.index) and key_of(node.index) != "F"
        return [node.base, *[node.index] * is_order]
    match node:
        case tree.Gradient(body, variable) | tree.Derivative(body, (variable,)):
            if input_named(variable, tree.unwrap(body)) is not None:
                return [body]
    base, indices = indexing_as_read(env, node, bound)
    running = any(mentioned(index) & bound for index in indices)
    if indices and (running or isinstance(env.known(name_of(base)), tuple) or not is_name(base)):
        return [base, *indices]
    if isinstance(node, Sup) and not is_name(node.base) and root_name(node.script) in ("+", "-"):
        return [node.base]
    if isinstance(node, Sup) and not indices:
        label = isinstance(node.script, Symbol) and not is_letter(node.script)
        label |= is_tagged(env, node)
        transposed = root_name(node.script) in ("T", r"\top", r"\intercal")
        return [node.base] if transposed else None if label else [node.base, node.script]
    return None if is_name(node) else tree.children(node)


def unknowns(env: Environment, node: Node) -> list[Node]:
    """The names in a formula that have no value and that nothing in it binds, each once."""
    found: dict[str, Node] = {}

    def visit(piece: Node, bound: frozenset[str]) -> None:
        could_be_given = is_name(piece) or (isinstance(piece, _GIVEN_WHOLE) and name_of(piece) in env.names)
        is_applied = isinstance(piece, Call) or (isinstance(piece, Sup) and root_name(piece) == "e")
        if could_be_given and (name_of(piece) in bound or _has_value(env, piece, surely=is_applied)):
            return
        bound |= {name_of(index) for index in indices_of(piece, env.known)}
        if (parts := _pieces(env, piece, bound)) is None:
            found.setdefault(name_of(piece), piece)
        for part in (piece.body,) if isinstance(piece, tree.Labelled) else parts or ():
            if isinstance(piece, Sup) and isinstance(part, Sup) and part.script is piece.script:
                found.setdefault(name_of(part), part)  # The `a^l` of `a_i^l` is one name.
            else:
                visit(part, bound)

    visit(node, frozenset())
    return list(found.values())
