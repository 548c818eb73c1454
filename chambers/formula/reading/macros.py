"""Read macro definitions and expand their uses. What a macro produces points back at its use."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from chambers.formula.limits import MAX_EXPANSIONS, MAX_MACRO_CHARACTERS, MAX_TOKENS, Refused
from chambers.formula.reading.shorthand import STANDARD, lone_letter, usual_meaning
from chambers.formula.reading.tokens import Token, join, tokenise
from chambers.formula.vocabulary import ARITY, words


class Macro(NamedTuple):
    arity: int
    body: list[Token]
    default: list[Token] | None = None  # the first argument, when it is optional
    sized: bool = False  # whether a star or a size in square brackets may follow the name
    marks: tuple[tuple[str, ...], ...] = ()  # the text that a \def wants before, between and after arguments


class _Input:
    """Tokens still to be read. They are kept in reverse, so that an expansion is cheap to put back."""

    def __init__(self, tokens: list[Token]) -> None:
        self.stack = tokens[::-1]
        self.reached = 0

    def peek(self) -> str:
        return self.stack[-1].text if self.stack else ""

    def take(self) -> Token:
        token = self.stack.pop()
        self.reached = max(self.reached, token.end)
        return token

    def skip(self, text: str) -> bool:
        return self.peek() == text and bool(self.take())

    def until(self, closer: str) -> list[Token]:
        tokens, depth = [], 0
        while self.stack:
            token = self.take()
            if token.text == closer and depth <= 0:
                break
            depth += (token.text == "{") - (token.text == "}")
            tokens.append(token)
        return tokens

    def skip_all(self, texts: tuple[str, ...]) -> None:
        for text in texts:
            self.skip(text)

    def argument(self, ending: tuple[str, ...] = ()) -> list[Token]:
        if ending:
            tokens = self.until(ending[0])
            self.skip_all(ending[1:])
            return tokens
        if self.skip("{"):
            return self.until("}")
        return [self.take()] if self.peek() not in ("", "}") else []

    def optional(self) -> list[Token] | None:
        return self.until("]") if self.skip("[") else None


def _count(tokens: list[Token] | None) -> int:
    return int(tokens[0].text) if tokens and tokens[0].text in "123456789" else 0


def _new_command(source: _Input) -> Macro:
    arity, default = _count(source.optional()), source.optional()
    return Macro(arity, source.argument(), default)


def _extended_command(source: _Input) -> Macro:
    r"""LyX's `\newcommandx` lists its options, among them the default of the first argument."""
    arity, options = _count(source.optional()), _Input(source.optional() or [])
    while options.stack and not (options.take().text == "1" and options.skip("=")):
        pass
    return Macro(arity, source.argument(), options.until(",") if options.stack else None)


def _def(source: _Input) -> Macro:
    marks: list[tuple[str, ...]] = [()]
    pattern = (token.text for token in source.until("{"))
    for text in pattern:
        if text == "#":
            next(pattern, "")
            marks.append(())
        else:
            marks[-1] += (text,)
    return Macro(len(marks) - 1, source.until("}"), marks=tuple(marks))


def _let(source: _Input) -> Macro:
    source.skip("=")
    return Macro(0, source.argument())


def _document_command(source: _Input) -> Macro:
    """The commonest of xparse's signatures: plain arguments, of which the first may be optional."""
    signature = _Input(source.argument())
    default = signature.argument() if signature.skip("O") else [] if signature.skip("o") else None
    return Macro(len(signature.stack) + (default is not None), source.argument(), default)


def _operator(source: _Input) -> Macro:
    return Macro(0, tokenise(rf"\operatorname*{{{join(source.argument())}}}"))


def _bold(source: _Input) -> Macro:
    return Macro(0, tokenise(rf"\boldsymbol{{{join(source.argument())}}}"))


def _alphabet(source: _Input) -> Macro:
    """A typeface is declared by its encoding, family, weight and shape."""
    encoding, family, weight, _ = (join(source.argument()) for _ in range(4))
    curly = encoding == "OMS" or family in ("pzc", "rsfs", "eus")
    doubled = any(each in family for each in ("bb", "ds", "msb"))
    plain = r"\boldsymbol" if weight.startswith("b") else ""
    return Macro(0, tokenise(r"\mathcal" if curly else r"\mathbb" if doubled else plain))


def _delimiters(source: _Input) -> Macro:
    arity = _count(source.optional())
    opener, closer = join(source.argument()), join(source.argument())
    inside = join(source.argument()).replace(r"\delimsize", "") if arity else "#1"
    return Macro(arity or 1, tokenise(rf"\left{opener} {inside} \right{closer}"), sized=True)


DEFINERS: dict[str, Callable[[_Input], Macro]] = {
    **dict.fromkeys(words(r"\newcommand \renewcommand \providecommand \DeclareRobustCommand"), _new_command),
    **dict.fromkeys(words(r"\def \gdef \edef"), _def),
    **dict.fromkeys(words(r"\DeclarePairedDelimiter \DeclarePairedDelimiterX"), _delimiters),
    **dict.fromkeys(words(r"\NewDocumentCommand \DeclareDocumentCommand"), _document_command),
    **dict.fromkeys(words(r"\bmdefine \DeclareBoldMathCommand"), _bold),
    r"\DeclareMathAlphabet": _alphabet,
    r"\newcommandx": _extended_command,
    r"\let": _let,
    r"\SetKwFunction": _operator,
    r"\DeclareMathOperator": _operator,
}
_LENGTHS = words(r"\kern \mkern \hskip \mskip \vskip \abovedisplayskip \belowdisplayskip \arraycolsep \jot")
_LENGTHS |= words(r"\thinmuskip \medmuskip \thickmuskip")
_WIDE = re.compile(r"[\d.]+ ?(in|cm)|[1-9][\d.]* ?em|([4-9]|\d\d)[\d.]* ?mm|\d\d[\d.]* ?pt")
# A macro that uses these draws its symbol by hand, so its name says more than its body.
_DRAWING = words(r"\mathpalette \vcenter \ooalign \rotatebox \rlap \ifx \ifmmode \mathchoice \setbox")
# Tests of whether an argument was given, with whether an empty one takes the first branch.
_IF_EMPTY = dict.fromkeys(words(r"\ifstrempty \ifblank \IfNoValueTF \ifthenelse"), True) | {
    r"\IfValueTF": False
}
_IF_NEXT = "ifnextchar"  # after \@, which is a token of its own
_STARRED = words(r"\vspace \norm \abs")
_WITH_OPTIONS = words(r"\parbox \cite \citep \citet \rule \displaybreak \MoveEqLeft \scalebox \bbox")
_WITH_OPTIONS |= words(r"\stackon \stackunder")
# Papers redefine these to change only their look, in ways that would hide what they mean.
_KEPT = words(r"\left \right \frac \sqrt \text \label \tag \mathbf \mathcal \mathbb \begin \end \eqref")


def _define(definer: str, source: _Input, macros: dict[str, Macro]) -> None:
    source.skip("*")
    name = "\\" * (definer == r"\SetKwFunction") + join(source.argument())
    macro = DEFINERS[definer](source)
    if definer == r"\let" and macro.body:
        # \let copies today's meaning; the mark keeps a later redefinition from reaching the copy.
        copied = macro.body[0]
        macro = macros.get(copied.text) or Macro(0, copied.spelt(r"\noexpand", copied.text))
    drawn = any(token.text in _DRAWING for token in macro.body) and usual_meaning(name)
    if name.startswith("\\") and name not in _KEPT and not drawn:
        macros[name] = macro


@lru_cache(maxsize=8)
def definitions(source: str) -> dict[str, Macro]:
    """The macros that a preamble defines. Anything else in it is passed over."""
    if len(source) > MAX_MACRO_CHARACTERS:
        raise Refused(f"The macros are longer than the limit of {MAX_MACRO_CHARACTERS:,} characters.")
    macros: dict[str, Macro] = {}
    rest = _Input(tokenise(source))
    while rest.stack:
        if (text := rest.take().text) in DEFINERS:
            _define(text, rest, macros)
    return macros


@cache
def _built_in(arity: int, body: str) -> Macro:
    return Macro(arity, tokenise(body))


def _substitute(use: Token, macro: Macro, source: _Input) -> list[Token]:
    source.reached = use.end
    if macro.sized or use.text in _STARRED:
        source.skip("*")
    if macro.sized or use.text in _WITH_OPTIONS:
        source.optional()
    arguments = []
    if macro.default is not None:
        given = source.optional()
        arguments.append(use.spelt(*(token.text for token in macro.default)) if given is None else given)
    if use.text == r"\raisebox":  # Its height and depth come between its two arguments.
        arguments.append(source.argument())
        source.optional()
        source.optional()
    opening, *endings = macro.marks or [()] * (1 + macro.arity - len(arguments))
    source.skip_all(opening)
    arguments += [source.argument(ending) for ending in endings]
    result: list[Token] = []
    body = iter(macro.body)
    for token in body:
        if token.text == "#" and 0 < (number := _count([token := next(body, token)])) <= len(arguments):
            result += arguments[number - 1]
        else:
            result.append(Token(token.text, use.start, source.reached, token.spaced))
        if len(result) > MAX_TOKENS:
            break
    return result


def _skip_length(source: _Input) -> None:
    while source.peek() and source.peek() in "=+-.0123456789":
        source.take()
    for _ in "pt":
        if source.peek().isalpha():
            source.take()


def _embolden(use: Token, source: _Input) -> None:
    r"""Older papers write a bold letter as `\mbox{\boldmath $x$}`."""
    if source.peek() == "{":
        _push(source, source.argument())
    if source.skip("$"):
        _push(source, [*use.spelt("$", r"\boldsymbol", "{"), *source.until("$"), *use.spelt("}", "$")])


def _branch(test: str, source: _Input) -> list[Token]:
    tested, first, second = _Input(source.argument()), source.argument(), source.argument()
    if tested.skip(r"\equal"):
        holds = join(tested.argument()) == join(tested.argument())
    else:
        holds = not (tested.argument() if tested.skip(r"\isempty") else tested.stack)
    return first if holds == _IF_EMPTY[test] else second


def _branch_on_next(source: _Input) -> list[Token]:
    del source.stack[-len(_IF_NEXT) :]
    wanted, first, second = join(source.argument()), source.argument(), source.argument()
    return first if source.peek() == wanted else second


def expand(tokens: list[Token], preamble: str = "") -> tuple[list[Token], dict[str, str]]:
    """The tokens with every macro expanded, and what was assumed of the macros that nothing defined."""
    macros = dict(definitions(preamble))
    assumed: dict[str, str] = {}
    source = _Input(tokens)
    result: list[Token] = []
    expansions = produced = 0
    while source.stack:
        token = source.stack.pop()
        text = token.text
        if text[0] != "\\":
            result.append(token)
        elif text == r"\noexpand":
            result += source.argument()
        elif text in DEFINERS:
            _define(text, source, macros)
        elif text in _IF_EMPTY:
            _push(source, _branch(text, source))
        elif text == r"\@" and join(source.stack[-len(_IF_NEXT) :][::-1]) == _IF_NEXT:
            _push(source, _branch_on_next(source))
        elif text in (r"\hspace", r"\mspace"):
            source.skip("*")
            result += token.spelt(r"\quad" if _WIDE.fullmatch(join(source.argument())) else r"\;")
        elif text in (r"\eqno", r"\leqno"):
            source.until(")") if source.skip("(") else source.argument()
        elif text == r"\buildrel":
            _push(source, [*token.spelt(r"\overset", "{"), *source.until(r"\over"), *token.spelt("}")])
        elif text == r"\boldmath":
            _embolden(token, source)
        elif text in _LENGTHS:
            _skip_length(source)
        elif macro := macros.get(text) or _undefined(text, source.peek(), assumed):
            body = _substitute(token, macro, source)
            expansions, produced = expansions + 1, produced + len(body)
            if expansions > MAX_EXPANSIONS or produced > MAX_TOKENS:
                raise Refused(
                    f"The macro {text} expands without end, or past the limit of {MAX_EXPANSIONS:,} "
                    f"expansions and {MAX_TOKENS:,} tokens."
                )
            # As TeX would not, keep a macro whole when it is all that follows ^, _ or \hat.
            if len(body) > 1 and result and result[-1].text in ARITY and _stands_alone(body):
                body = [*token.spelt("{"), *body, *token.spelt("}")]
            _push(source, body)
        else:
            result.append(token)
    return result, assumed


def _stands_alone(body: list[Token]) -> bool:
    return body[0].text != "{" and body[-1].text not in ARITY and body[-1].text != "*"


def _push(source: _Input, body: list[Token]) -> None:
    """Put an expansion back to be read, spaced so that its letters do not join their neighbours'."""
    if source.stack and body and body[-1].text.isalpha():
        source.stack[-1] = source.stack[-1]._replace(spaced=True)
    source.stack += body[::-1]
    if body and body[0].text.isalpha():
        source.stack[-1] = source.stack[-1]._replace(spaced=True)


def _undefined(command: str, following: str, assumed: dict[str, str]) -> Macro | None:
    if command in STANDARD:
        return _built_in(*STANDARD[command])
    if usual := usual_meaning(command) or (following != "{" and lone_letter(command)):
        assumed[command] = usual[1]
        return _built_in(*usual)
    return None
