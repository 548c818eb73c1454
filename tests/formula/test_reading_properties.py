import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chambers.formula import tree as t
from chambers.formula import vocabulary as v
from chambers.formula.browser import calculate
from chambers.formula.decode import decode, describe, read
from chambers.formula.limits import Refused
from chambers.formula.parser import parse
from chambers.formula.plain import plain_text
from chambers.formula.printer import latex

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

letters = st.builds(t.Symbol, st.sampled_from(["a", "x", "y", r"\beta"]), st.sampled_from(["", "bold"]))
numbers = st.builds(t.Number, st.sampled_from(["0", "2", "8.67", "1,024"]), st.booleans())
names = letters | st.builds(t.Accent, st.sampled_from(["hat", "bar"]), letters) | st.builds(t.Prime, letters)


def held(node):
    """The node, in brackets if a sign beside it could pull it apart."""
    loose = isinstance(node, t.Binary | t.Unary | t.Product | t.BigOp | t.Integral)
    return t.Group(node) if loose else node


def compounds(inner):
    tight = inner.map(held)
    pair = st.tuples(inner, inner)
    counter = st.builds(lambda low: t.Chain(t.Symbol("i"), (t.Link("=", low),)), inner)
    return st.one_of(
        st.builds(t.Binary, st.sampled_from(["+", "-", r"\cdot", "/", r"\odot"]), tight, tight),
        st.builds(t.Unary, st.sampled_from(["-", "!"]), tight),
        st.builds(lambda *factors: t.Product(factors), numbers, names, names),
        st.builds(t.Sub, names, inner),
        st.builds(t.Sup, names | st.builds(t.Sub, names, inner) | st.builds(t.Group, inner), inner),
        st.builds(t.Frac, inner, inner),
        st.builds(t.Binomial, inner, inner),
        st.builds(t.Root, inner, st.none() | numbers),
        st.builds(t.Fence, st.sampled_from(["abs", "norm", "floor"]), inner),
        st.builds(t.Call, st.just(t.Symbol("f")), pair, st.sampled_from([(",",), (";",), ("|",)])),
        st.builds(t.Listing, st.tuples(inner, inner, inner), st.sampled_from(["()", "{}"])),
        st.builds(t.BigOp, st.sampled_from(["sum", "prod", "max"]), counter, inner, tight),
        st.builds(t.Integral, inner, inner, tight, st.just((t.Symbol("u"),))),
        st.builds(t.Derivative, names, st.tuples(letters), st.booleans()),
        st.builds(
            t.Expectation, st.just(t.Symbol("E", "bb")), names, st.builds(t.Group, inner, st.just("[]"))
        ),
        st.builds(t.Matrix, st.tuples(pair, pair)),
        st.builds(t.Cases, st.tuples(st.builds(t.Case, inner, inner), st.builds(t.Case, inner, st.none()))),
    )


expressions = st.recursive(names | numbers, compounds, max_leaves=12)
links = st.builds(t.Link, st.sampled_from(["=", r"\leq", ":=", r"\approx"]), expressions)
formulas = expressions | st.builds(t.Chain, expressions, st.lists(links, min_size=1, max_size=2).map(tuple))


@seeded
@given(formulas)
def test_what_is_printed_reads_back_the_same(tree):
    assert parse(latex(tree)) == tree


def assert_survives(text):
    assert "\\" not in plain_text(text)
    try:
        equation = read(text)
    except Refused as refusal:
        assert str(refusal).endswith(".")
        return
    for part in describe(equation)["parts"]:
        assert 0 <= part["span"][0] <= part["span"][1] <= len(equation.latex)


PIECES = [*"{}{}()[]|^_'&,.:;=+-dExi12$#", *v.GLYPHS, *v.ARITY, "\\\\", r"\left", r"\right", r"\begin{cases}"]


@seeded
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25).map(" ".join))
def test_no_input_crashes(text):
    assert_survives(text)


# Inputs that once crashed or hung. The nested ones were parsed twice at every level.
FOUND = [
    "[0,1]^{" * 35 + "x" + "}" * 35,
    r"\nabla_{" * 35 + "x" + "}" * 35,
    "x_{:," * 35 + "x" + "}" * 35,
    r"\sigma" * 1_400,
    r"\delta" * 1_400,
    "x=" * 700,
]


@pytest.mark.parametrize(
    "text",
    [
        r"P(N() = k) = c",
        r"p() = p(x_i \mid x_{A_i})",
        r"\lambda(x) = \nabla f(x)^T \nabla f()",
        r"H[t] = \sum_{i=0}^{k-1} W_i \cdot X[]",
        r"\rho(x_0 \cdots x_{n-1}) = \prod_{0 \le k < n} \rho(x_k | x_0 \cdots x_{k-1})",
        r"a = \arg\min \{ f(\pi) : \pi \in P, \ \pi_N = p \}",
        r"y = \min \{ x : x \in S, x > 100 \}",
        r"R_t = \exp_{R_0}(t \log_{R_0}(R_1)), \quad L = \mathbb{E} \sum_n \log_{R_t^{(n)}}(R_1^{(n)})",
    ],
)
def test_calculations_that_once_crashed_or_ran_on(text):
    assert decode(text)["value"] is None
    answer = calculate(text)
    assert answer["python"] or answer["steps"] or answer["problem"]


@pytest.mark.parametrize("text", FOUND, ids=range(len(FOUND)))
def test_inputs_that_once_failed(text):
    assert_survives(text)
