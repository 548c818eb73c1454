"""Read LaTeX into a tree."""

import re
from collections.abc import Iterable
from functools import lru_cache

from chambers.formula.limits import MAX_TREE_DEPTH, Refused
from chambers.formula.printer import key
from chambers.formula.reading.gathering import gather
from chambers.formula.reading.nesting import nest
from chambers.formula.reading.pratt import Context, Parser
from chambers.formula.reading.rules.calls import survey
from chambers.formula.reading.source import Source, prepare
from chambers.formula.reading.stops import mark_products
from chambers.formula.tree import Blank, Node, Unknown, children, walk

_SEVERAL_WORDS = re.compile(r"[A-Za-z]{3,}(?: [A-Za-z]+)+")
_TOO_LONG = f"This formula is more than {MAX_TREE_DEPTH} operations deep, which is the limit."


def parse(
    latex: str, macros: str = "", *, variables: Iterable[str] = (), functions: Iterable[str] = ()
) -> Node:
    """The tree of a formula. Raises `Refused` past a limit; what cannot be read becomes `Unknown`.

    `variables` and `functions` are the keys of names known to be such. They settle whether `a(b + c)`
    is a product or a call, and whether `lr` is one name or two.
    """
    return parse_source(prepare(latex, macros), variables=variables, functions=functions)


def parse_source(source: Source, *, variables: Iterable[str] = (), functions: Iterable[str] = ()) -> Node:
    if not source.tokens:
        return Blank()
    context = Context(source.tokens, frozenset(variables), frozenset(functions))
    try:
        items = nest(gather(source.tokens, context.variables | context.functions))
        mark_products(items)
        survey(context, items)
        tree = Parser(context, items, nested=False).whole()
    except RecursionError:
        raise Refused(_TOO_LONG) from None
    level = [tree]
    for _ in range(MAX_TREE_DEPTH):
        if not (level := [child for node in level for child in children(node)]):
            return tree
    raise Refused(_TOO_LONG)


@lru_cache(maxsize=1024)
def key_of(name: str, macros: str = "") -> str:
    r"""The key for a name however it is spelt: `\beta_1` and `\boldsymbol{\beta}_{1}` give the same."""
    if _SEVERAL_WORDS.fullmatch(name):
        name = f"\\text{{{name}}}"
    return name if name.isalpha() and name.isascii() else key(parse(name, macros))


def unknown(tree: Node) -> list[str]:
    """The pieces that could not be read, each once."""
    return list(dict.fromkeys(node.latex for node in walk(tree) if isinstance(node, Unknown)))
