"""Taking in definitions: of names, indexed names, functions and random variables."""

from __future__ import annotations

from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING

from chambers.formula.evaluation import distributions, lookup
from chambers.formula.evaluation.errors import NoValue
from chambers.formula.evaluation.kinds import Scalar, Value
from chambers.formula.evaluation.names import indexing, is_name, mentioned, name_of, root_name
from chambers.formula.evaluation.ranges import spread
from chambers.formula.evaluation.recursion import Rule, argument, matching, places
from chambers.formula.tree import (
    Call,
    Chain,
    Group,
    Listing,
    Node,
    Symbol,
    Text,
    map_children,
    replace,
    statements,
    unwrap,
)

if TYPE_CHECKING:
    from chambers.formula.evaluation.environment import Environment

DEFINING = frozenset({"=", ":=", r"\equiv", r"\leftarrow"})
_DEEPEST_EXPANSION, _COST_OF_COPYING = 8, 25


def assign(env: Environment, name: str, value: Value) -> None:
    _forget(env, name)
    env.names[name] = value
    if isinstance(value, tuple):
        env.rules = [rule for rule in env.rules if name_of(indexing(rule.target)[0]) != name]


def _forget(env: Environment, name: str) -> None:
    for stale in (name, f"{name}^{{2}}"):
        env.names.pop(stale, None)
        env.formulas.pop(stale, None)


def _computed(env: Environment, body: Node) -> Value | None:
    with suppress(NoValue):
        return env.evaluate(body)
    with suppress(NoValue):
        return argument(env, body) if isinstance(body, Symbol | Text) else None
    return None


def _parameters(target: Node, body: Node) -> frozenset[str]:
    return frozenset(map(name_of, places(target))) & mentioned(body)


def _define_each(env: Environment, targets: Listing, body: Node) -> bool:
    value, inner = _computed(env, body), unwrap(body)
    if not all(map(is_name, targets.items)):
        return False
    if isinstance(value, tuple) and len(value) == len(targets.items):
        for target, entry in zip(targets.items, value, strict=True):
            assign(env, name_of(target), entry)
        return True
    if isinstance(inner, Listing) and len(inner.items) == len(targets.items):
        return all(env.define(*pair) for pair in zip(targets.items, inner.items, strict=True))
    return False


def _update_in_place(env: Environment, target: Node, body: Node) -> None:
    """`x_i ← x_i + 1`, for every i at once."""
    base, indices = indexing(target)
    try:
        assign(env, name_of(base), spread(env, body, indices))
    except NoValue:
        _forget(env, name_of(target))


def _is_constant_function(target: Node) -> bool:
    """`f(x) = 0` holds for every x, but `P(A) = 0.3` is about A alone."""
    return isinstance(target, Call) and root_name(target) in ("f", "g", "h", "F") and any(places(target))


def define(env: Environment, target: Node, body: Node) -> bool:
    if isinstance(target, Listing) and target.brackets != "{}":
        return _define_each(env, target, body)
    if not is_name(target):
        return False
    name, value, parameters = name_of(target), _computed(env, body), _parameters(target, body)
    if name in mentioned(body):
        if value is None:
            _update_in_place(env, target, body)
            return True
        parameters = frozenset()
    _forget(env, name)
    if parameters or (_is_constant_function(target) and all(env.attempt(p) is None for p in places(target))):
        env.rules = [*env.rules, Rule(target, body, parameters)]
    elif name not in mentioned(body):
        env.formulas[name] = body
    if value is not None:
        _store(env, target, value, parameters)
    return True


def _store(env: Environment, target: Node, value: Value, parameters: frozenset[str]) -> None:
    name, here = name_of(target), target
    with suppress(NoValue):
        here = lookup.concrete(env, target)
    if not parameters or name_of(here) == name:
        formula = env.formulas.get(name)
        assign(env, name, value)
        env.formulas.update({name: formula} if formula else {})
    if name_of(here) != name and not (parameters and isinstance(target, Call)):
        env.names[name_of(here)] = value
    if isinstance(here, Call) and isinstance(value, Scalar):
        distributions.note_chance(env, here, value)


def learn(env: Environment, statement: Node) -> bool:
    learnt = [_learn(env, each) for each in statements(statement) if isinstance(each, Chain)]
    return any(learnt)


def _learn(env: Environment, chain: Chain) -> bool:
    first, link, operands = chain.first, chain.links[0], chain.operands
    if link.op == r"\sim":
        return distributions.declare(env, first, link.right)
    if link.op == ":" and chain.links[-1].op == r"\mapsto":
        inputs = operands[-2]
        arguments = inputs.items if isinstance(inputs, Listing) else (inputs,)
        return env.define(Call(first, arguments, (",",) * (len(arguments) - 1)), operands[-1])
    if link.op == "=:":
        return env.define(link.right, first)
    if link.op not in DEFINING:
        return False
    # In a = b = 0, b is defined first.
    count = 1
    while count < len(chain.links) and chain.links[count].op in DEFINING and _is_new(env, operands[count]):
        count += 1
    return all(env.define(*pair) for pair in reversed(list(pairwise(operands[: count + 1]))))


def _is_new(env: Environment, node: Node) -> bool:
    return is_name(node) and not isinstance(node, Call) and lookup.unknowns(env, node) == [node]


def expand(env: Environment, node: Node, depth: int = 0) -> Node:
    def again(piece: Node) -> Node:
        return Group(expand(env, piece, depth + 1))

    if depth > _DEEPEST_EXPANSION:
        return node
    env.spend(_COST_OF_COPYING)  # A definition that uses itself several times grows at every level.
    if is_name(node) and name_of(node) not in env.names:
        if name_of(node) in env.formulas:
            return again(env.formulas[name_of(node)])
        if found := matching(env, node):
            rule, actual = found
            return again(
                replace(rule.body, lambda p: Group(actual[n]) if (n := name_of(p)) in actual else None)
            )
    return map_children(node, lambda child: expand(env, child, depth))
