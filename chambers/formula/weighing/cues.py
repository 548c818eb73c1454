"""The facts about a piece of notation, and about its formula, from which its meaning is weighed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from chambers.formula import tree as t
from chambers.formula.senses.scene import Scene, letter_of
from chambers.formula.shapes import DRESSES, callee, entries_of, factors, head, is_word, name_of
from chambers.formula.vocabulary import GREEK
from chambers.formula.weighing.pieces import Piece

_TOPICS = ("reinforcement", "optimising", "bounding", "slopes", "chance", "networks")
# These bound the work on a formula that is far longer than any in a paper.
_PLACES, _NEIGHBOURS, _HOLDERS, _CONTENTS = 3, 4, 5, 30


class Cues:
    """Pieces that are written and ruled alike share their cues, and so their verdict."""

    def __init__(self, scene: Scene, found: Iterable[Piece]) -> None:
        self._scene, self._anywhere = scene, _of_formula(scene)
        self._places: dict[Piece, list[t.Node]] = defaultdict(list)
        for piece in found:
            self._places[piece].append(piece.node)

    def of(self, piece: Piece) -> set[str]:
        places = (_of_place(self._scene, node) for node in self._places[piece][:_PLACES])
        return self._anywhere.union((f"first {piece.ruled[:1]}", f"ruled {piece.ruled}"), *places)


def _of_formula(scene: Scene) -> set[str]:
    """What is written anywhere in it, which tells its subject."""
    found = {f"about {topic}" for topic in _TOPICS if getattr(scene.about, topic)}
    for node in scene.nodes:
        found.add(f"has {_label(node)}")
        if isinstance(node, t.Sub):
            found.add(f"has {name_of(node)}_{_script(node.index)}")
        elif isinstance(node, t.Sup):
            found.add(f"has ^{_script(node.script)}")
        elif isinstance(node, t.Call):
            found.add(f"has {name_of(node.function)}({_script(node.args[0]) if node.args else ''}")
    return found


def _of_place(scene: Scene, node: t.Node) -> set[str]:
    """How it is written, and what stands round it."""
    return {
        *_form(scene, node),
        *_dress(scene, node),
        *_place(scene, scene.whole(node)),
        *_habits(scene, node),
    }


def _label(node: t.Node | None) -> str:
    """A node in a word: its name if it has one, or else its kind and its sign."""
    if isinstance(node, t.Symbol):  # By far the commonest, and `match` is slow.
        return node.name.lower() if is_word(node) else f"{node.name} {node.font}".strip()
    match node:
        case t.Number(digits):
            return digits if digits in ("0", "1", "2") else "number"
        case t.Binary(op) | t.Link(op) | t.BigOp(op) | t.Accent(op) | t.Fence(op):
            return op
        case t.Unary(op):
            return f"unary {op}"
        case t.Chain(_, links):
            return f"before {links[0].op}"
    return type(node).__name__ + getattr(node, "brackets", "")


def _name(node: t.Node) -> str:
    """The same, for the letter under any scripts and before any arguments."""
    symbol = head(callee(node))
    return _label(symbol) if symbol and is_word(symbol) else symbol.name if symbol else _label(node)


def _script(node: t.Node) -> str:
    inside = t.unwrap(node)
    brackets = node.brackets if isinstance(node, t.Group) else ""
    if is_word(inside):
        return f"{brackets}word"
    return brackets + (f"{letter}±" if (letter := letter_of(inside)) and not head(inside) else _name(inside))


def _form(scene: Scene, node: t.Node) -> Iterator[str]:
    yield f"is {_label(node)}"
    if isinstance(node, t.Sub | t.Sup):
        script = t.children(node)[1]
        yield from _counting(scene, script)
        yield f"pair {_name(node)} {_script(script)}"
        yield f"scripted {_script(script)} {_label(node.base) if not isinstance(node.base, t.Symbol) else ''}"
        kin = [each for each in scene.some(type(node)) if each is not node]
        yield f"sharers {min(3, len({_name(each) for each in kin if t.children(each)[1] == script}))}"
        yield from (f"kin {_script(t.children(e)[1])}" for e in kin if name_of(e) == name_of(node))
    for at, child in enumerate(t.children(node)[:_NEIGHBOURS]):
        yield f"child {at} {_name(child)}"
        yield f"child {at} is {type(child).__name__} {scene.kind(child)} {getattr(head(child), 'font', '')}"
    if isinstance(node, t.Product | t.Binary):
        yield "pair " + " ".join(map(_name, t.children(node)[:2]))


def _counting(scene: Scene, script: t.Node) -> Iterator[str]:
    """What else the letters of a script do."""
    yield f"script {_script(script)}"
    for entry in entries_of(script)[:_NEIGHBOURS]:
        letter = letter_of(entry) or name_of(entry)
        if letter and not is_word(entry):
            does = letter in scene.bound, letter in scene.steps, scene.is_used(letter)
            yield f"script does {does}"
            yield f"script {letter} does {does}"
            capital = letter.lstrip("\\")[:1].isupper()
            yield f"script case {letter in GREEK} {capital}"


def _dress(scene: Scene, node: t.Node) -> Iterator[str]:
    layer = scene.dressed(node)
    if symbol := head(layer):
        yield f"letter {_name(symbol)}"
        yield f"font {symbol.font}"
        yield f"kind {scene.kind(layer)}"
    if layer is symbol:
        yield "undressed"
    while isinstance(layer, DRESSES):
        yield f"wears {_label(layer)}"
        if isinstance(layer, t.Sub | t.Sup):
            yield f"wears {_label(layer)} {_script(t.children(layer)[1])}"
        layer = layer.base
    if call := node if isinstance(node, t.Call) else scene.call(node):
        yield f"called {call.brackets} {''.join(call.separators[:2])}"
        yield from (f"given {_name(each)}" for each in call.args[:_NEIGHBOURS])
        yield from (f"given first {_label(each)}" for each in call.args[:1])


def _place(scene: Scene, whole: t.Node) -> Iterator[str]:
    parent, term = scene.parent(whole), scene.term(whole)
    yield f"in {_step_up(scene, whole)}"
    yield f"in {_step_up(scene, whole)} in {_label(scene.parent(parent)) if parent else ''}"
    yield f"term in {_step_up(scene, term)} {term is whole}"
    for each in factors(term)[:_NEIGHBOURS] if term is not whole else ():
        yield f"times {_name(each)}"
    for each in t.children(above)[:_NEIGHBOURS] if (above := scene.parent(term)) else ():
        if each is not term:
            yield f"beside {_name(each)}"
    for holder in islice(scene.ancestors(whole), _HOLDERS):
        yield f"within {_name(holder) if isinstance(holder, t.Call) else _label(holder)}"
        if isinstance(holder, t.Chain) and holder.first is not whole:
            yield f"makes {_name(holder.first)}"
    if right := scene.definition(whole):
        yield f"set to {_label(right)}"
        yield from (f"made of {_label(each)}" for each in islice(t.walk(right), _CONTENTS))


def _step_up(scene: Scene, node: t.Node) -> str:
    parent = scene.parent(node)
    first = parent is not None and t.children(parent)[0] is node
    return f"{_label(parent)} {'first' if first else 'later'}"


def _habits(scene: Scene, node: t.Node) -> Iterator[str]:
    """What the same letter does anywhere in the formula."""
    if not (name := name_of(node)):
        return
    habits = {
        "bound": name in scene.bound,
        "updated": name in scene.updated,
        "called": scene.is_called(name),
        "drawn": scene.is_drawn(name),
        "shared": scene.is_share(name),
    }
    yield from (f"ever {habit}" for habit, has in habits.items() if has)
