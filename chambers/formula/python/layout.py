"""Laying Python out: short lines, and where each piece of the formula ended up."""

from __future__ import annotations

import ast
import re

_TOKEN = re.compile(
    r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[()\[\]{}]|(?<=,) | (?:for|if|else|and|or|[-+*/@]) """
)
_STATEMENT = re.compile(r" *(?:return|\w+ =) ")
# Where to break a line, best first. An empty sign is the gap after a comma.
_BREAKS = (("for", "if", "else"), ("",), ("and", "or"), ("+", "-"), ("*", "/", "@"))
_SHORT_BRACKETS = 12


def unparsed(function: ast.AST) -> str:
    """Its text in ASCII, without the second pair of brackets that `ast` puts in `sum((x for ...))`."""
    text = ast.unparse(function).encode("ascii", "backslashreplace").decode()
    if "((" not in text:
        return text
    starts = _line_starts(text)
    spare = set()
    for call in ast.walk(ast.parse(text)):
        match call:
            case ast.Call(_, [ast.GeneratorExp() as terms], []):
                start, end = _extent(terms, starts)
                spare |= {start, end - 1}
    return "".join(letter for place, letter in enumerate(text) if place not in spare)


def _line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


def _extent(node: ast.expr, starts: list[int]) -> tuple[int, int]:
    last_line, last_column = node.end_lineno or 0, node.end_col_offset or 0
    return starts[node.lineno - 1] + node.col_offset, starts[last_line - 1] + last_column


def _outline(text: str) -> tuple[list[tuple[int, int]], list[int], int]:
    """The insides of its outermost brackets, its best places to break, and how good those are."""
    depth, opened = 0, 0
    groups, signs = [], []
    for token in _TOKEN.finditer(text):
        if token[0] in ("(", "[", "{"):
            opened, depth = token.end() if depth == 0 else opened, depth + 1
        elif token[0] in (")", "]", "}"):
            depth -= 1
            groups += [(opened, token.start())] * (depth == 0)
        elif token[0][0] == " " and depth == 0:
            signs.append((token.start(), token[0].strip()))
    ranked = ([place for place, sign in signs if sign in kind] for kind in _BREAKS)
    rank, cuts = next(((rank, cuts) for rank, cuts in enumerate(ranked) if cuts), (len(_BREAKS), []))
    return groups, cuts, rank


def _inside(text: str, indent: str, width: int) -> list[str]:
    """What stands between brackets, where a line may break anywhere."""
    _, cuts, rank = _outline(text)
    if not cuts or (rank and len(indent + text) <= width) or text.startswith(("for ", "lambda ")):
        return wrapped(indent + text, width)
    lines: list[str] = []
    for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True):
        piece = text[start:end].strip()
        if lines and rank and _BREAKS[rank][0] in ("", "*") and len(f"{indent}{lines[-1]} {piece}") <= width:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return [line for piece in lines for line in (_inside if len(lines) > 1 else _whole)(piece, indent, width)]


def _whole(text: str, indent: str, width: int) -> list[str]:
    return wrapped(indent + text, width)


def wrapped(line: str, width: int) -> list[str]:
    """Break a long line inside its longest brackets, or else between its terms."""
    if len(line) <= width or line.lstrip().startswith("#"):
        return [line]
    indent = " " * (len(line) - len(line.lstrip()))
    groups, cuts, _ = _outline(line)
    start, end = max(groups, key=lambda group: group[1] - group[0], default=(0, 0))
    statement = _STATEMENT.match(line)
    if (
        statement
        and cuts
        and (start > width or len(line) - end > _SHORT_BRACKETS or end - start < _SHORT_BRACKETS)
    ):
        return [f"{statement[0]}(", *_inside(line[statement.end() :], f"{indent}    ", width), f"{indent})"]
    if end - start < _SHORT_BRACKETS:
        return [line]
    return [line[:start], *_inside(line[start:end], f"{indent}    ", width), indent + line[end:]]


def places(built: ast.AST, source: str) -> dict[int, tuple[int, int]]:
    """Where each node of a tree is in its text, by the node's id."""
    starts = _line_starts(source)
    found: dict[int, tuple[int, int]] = {}

    def visit(mine: ast.AST, read: ast.AST) -> None:
        if type(mine) is not type(read):
            return
        if isinstance(read, ast.expr):
            found[id(mine)] = _extent(read, starts)
        inner = [
            [c for c in ast.iter_child_nodes(each) if not isinstance(c, ast.expr_context)]
            for each in (mine, read)
        ]
        for pair in zip(*inner, strict=False):
            visit(*pair)

    visit(built, ast.parse(source).body[-1])
    return found
