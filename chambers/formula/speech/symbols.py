"""How numbers, names and their scripts are said."""

from chambers.formula import tree as t
from chambers.formula.meanings import Reading
from chambers.formula.shapes import entries_of, factors, is_word, name_of, number_in
from chambers.formula.speech import spoken as s
from chambers.formula.speech.phrases import (
    Phrase,
    Piece,
    binding,
    by_meaning,
    closed,
    fill,
    is_short,
    limits_of,
    phrase,
)

_NUMBERS = [t.Symbol(name, "bb") for name in s.NUMBER_SETS]


@phrase(t.Number)
def number(_: Reading, node: t.Number) -> Phrase:
    mantissa, _e, exponent = node.digits.lower().partition("e")
    tens = f"times 10 to the {exponent.replace('-', 'minus ').lstrip('+')}" if exponent else ""
    return [mantissa, tens, "and so on" * node.cut_off, "per cent" * node.percent]


@phrase(t.Symbol)
def symbol(reading: Reading, node: t.Symbol) -> Phrase:
    if node.font == "bb" and node.name in s.NUMBER_SETS:
        return [s.NUMBER_SETS[node.name]]
    name = s.SYMBOLS.get(node.name) or node.name.lstrip("\\").replace("_", " ")
    if node.name[0] == "\\" and name[0].isupper():
        name = f"capital {name.lower()}"
    font = "" if is_word(node) else s.FONTS.get(node.font, "")
    return [by_meaning(reading, node, s.LETTERS, f"{font} {name}".strip())]


@phrase(t.Text)
def text(_: Reading, node: t.Text) -> Phrase:
    return ["subject to" if node.text.replace(" ", "").rstrip(".") in ("s.t", "st") else node.text]


@phrase(t.Dots)
def dots(_: Reading, _node: t.Dots) -> Phrase:
    return ["and so on"]


@phrase(t.Unknown)
def unknown(_: Reading, _node: t.Unknown) -> Phrase:
    return ["(something unread)"]


@phrase(t.Accent)
def accent(reading: Reading, node: t.Accent) -> Phrase:
    usual = s.ACCENTS.get(node.accent, f"_ {node.accent}")
    return fill(by_meaning(reading, node, s.MARKS, usual), node.base)


@phrase(t.Prime)
def prime(reading: Reading, node: t.Prime) -> Phrase:
    usual = {1: "_ prime", 2: "_ double prime", 3: "_ triple prime"}.get(
        node.count, f"_ with {node.count} primes"
    )
    return fill(by_meaning(reading, node, s.MARKS, usual), node.base)


def _script(node: t.Node) -> list[Piece]:
    """A script, whose letters and entries are read out one after another."""
    entries = list(node.items) if isinstance(node, t.Listing) and node.brackets == "[]" else entries_of(node)
    pause = None if all(map(is_short, entries)) else ","
    return [piece for entry in entries for piece in (*(_run_of(entry) or [entry]), pause)]


def _run_of(index: t.Node) -> list[Piece]:
    """The words for `<t` and its kin, or none if this is another kind of index."""
    if isinstance(index, t.Chain) and isinstance(index.first, t.Blank) and index.links[0].op in s.RUNS:
        return [s.RUNS[index.links[0].op], index.links[0].right]
    return [index] if isinstance(index, t.Slice) else []


@phrase(t.Sub)
def lowered(reading: Reading, node: t.Sub) -> Phrase:
    base, index = node.base, node.index
    if isinstance(base, t.Fence) and base.kind == "norm":
        order = isinstance(index, t.Number) or name_of(index) in ("p", "q", r"\infty")
        kind = ["Frobenius"] if reading.means(node, "frobenius-norm") else ["L" * order, index]
        return ["the", *kind, "norm of", *closed(base.body)]
    if reading.means(base, "indicator"):
        return ["the indicator of", *closed(t.unwrap(index))]
    if reading.means(node, "indexed-set"):
        return [base, ",", *limits_of(index, None), ","]
    if reading.means(node, "all-but") and isinstance(index, t.Unary):
        return [base, "without entry", index.operand]
    if isinstance(index, t.Chain) and base in _NUMBERS and isinstance(index.first, t.Blank):
        return [base, "that are", *binding(index)]
    if entries := _run_of(t.unwrap(index)):
        return [base, *entries]
    if reading.means(node, "positive-part"):
        return ["the positive part of", *closed(t.unwrap(base))]
    if index == t.Symbol("*"):
        return [base, index]
    if index == t.Symbol("+") and base in _NUMBERS:
        return [base, "from zero up"]
    if reading.means(base, "identity-matrix", "ones-vector"):
        return [base, "of size", index]
    if name_of(base) == r"\nabla":
        return [
            "the",
            "estimated" * isinstance(base, t.Accent),
            "gradient",
            ",",
            "with respect to",
            index,
            ",",
        ]
    if name_of(base) == "log":
        return [base, "base", index]
    return [base, by_meaning(reading, node, s.SUBSCRIPTS, "sub"), *_script(index)]


@phrase(t.Slice)
def run(_: Reading, node: t.Slice) -> Phrase:
    if isinstance(node.start, t.Blank):
        return ["all"] if isinstance(node.stop, t.Blank) else ["up to", node.stop]
    return ["from", node.start, *(["onwards"] if isinstance(node.stop, t.Blank) else ["to", node.stop])]


def _sizes(shape: t.Node) -> list[Piece]:
    if isinstance(shape, t.Binary) and shape.op == r"\times":
        return [*_sizes(shape.left), "by", shape.right]
    return [shape]


@phrase(t.Sup)
def raised(reading: Reading, node: t.Sup) -> Phrase:
    base, script = node.base, node.script
    meaning = next(iter(reading.meanings(node)), "")
    if not meaning and isinstance(base, t.Sub):
        return [base.base, ",", *limits_of(base.index, script), ","]
    if meaning in ("clip", "evaluated-at") and isinstance(base, t.Sub):
        verb, link = ("held between", "and") if meaning == "clip" else ("worked out from", "to")
        return [base.base, ",", verb, base.index, link, script, ","]
    if script == t.Symbol(r"\circ") or (script == t.Symbol("*") and meaning == "superscript-label"):
        return [base, script]
    if meaning in ("vector-space", "matrix-space"):
        return [name_of(base) or base, "to the", *_sizes(script)]
    if meaning in s.SUPERSCRIPTS:
        transposed = "transpose" in reading.meanings(node)[1:]
        said = factors(script)[0] if transposed else script.body if isinstance(script, t.Fence) else script
        return [*fill(s.SUPERSCRIPTS[meaning], base, t.unwrap(said)), "transpose" * transposed]
    pause = None if is_short(base) or isinstance(base, t.Group) else ","
    if meaning == "power" and (named := s.POWERS.get(str(number_in(script)))):
        return [base, pause, named]
    if isinstance(script, t.Product) and name_of(script.factors[0]) in (r"\odot", r"\circ"):
        return [base, pause, "to the power", *script.factors[1:], ",", "entry by entry", ","]
    return [base, pause, "to the" if is_short(script) else "to the power", *closed(t.unwrap(script))]
