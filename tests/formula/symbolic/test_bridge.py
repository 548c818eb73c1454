import subprocess
import sys
from fractions import Fraction

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chambers.formula.evaluation import Environment, NoValue, TooBig, equal
from chambers.formula.parser import parse
from chambers.formula.symbolic import Letter, proves
from chambers.formula.symbolic.bridge import Bridge, from_value, to_value
from chambers.formula.symbolic.budget import within

FORMS = [
    "({0} + {1})",
    "({0} - {1})",
    r"({0} \cdot {1})",
    r"\frac{{{0}}}{{{1}}}",
    "({0})^2",
    r"\sqrt{{1 + ({0})^2}}",
    r"\log(2 + \lvert {0} \rvert)",
    r"\max({0}, {1})",
    r"(\sum_{{i=2}}^{{n}} (i + {0}))",
    r"(\prod_{{j=1}}^{{2}} ({0} - j))",
]
formulas = st.recursive(
    st.sampled_from(["x", "y", "n", "2", "0.5", "7"]),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=6,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(formulas, st.fractions(-3, 3, max_denominator=4), st.integers(-1, 4))
def test_sympy_and_the_evaluator_agree(tex, x, n):
    values, formula = {"x": x, "y": Fraction(5, 3), "n": Fraction(n)}, parse(tex)
    try:
        expected = Environment(values).evaluate(formula)
    except NoValue:
        assume(False)
    general = Bridge()(formula)
    filled = general.subs({letter: from_value(values[letter.name]) for letter in general.free_symbols})
    assert equal(to_value(filled.doit()), expected)


@pytest.mark.parametrize(("tex", "value"), [(r"\sum_{i=5}^{2} i", 0), (r"\prod_{i=5}^{2} i", 1)])
def test_a_reversed_range_is_empty(tex, value):
    assert Bridge()(parse(tex)) == value


@pytest.mark.parametrize(
    ("tex", "letters"),
    [
        (r"\log(ab) = \log a + \log b", {"a": Letter(positive=True), "b": Letter(positive=True)}),
        (r"\sqrt{a^2} = a", {"a": Letter(positive=True)}),
        (r"\sum_{i=1}^{n} 1 = n", {"n": Letter(whole=True, positive=True)}),
    ],
)
def test_a_proof_needs_its_assumptions(tex, letters):
    assert proves(parse(tex), letters)
    assert not proves(parse(tex), {})


def test_matrices_do_not_commute():
    square = Letter(sides=(parse("n"), parse("n")))
    letters = {"n": Letter(whole=True, positive=True), "A": square, "B": square}
    assert proves(parse("(A + B)A = AA + BA"), letters)
    assert not proves(parse("AB = BA"), letters)


@pytest.mark.filterwarnings("error")
def test_work_past_the_budget_is_stopped_and_sympy_still_works():
    x = sympy.Symbol("x")
    tracer = sys.gettrace()
    for calls in range(500, 5000, 377):
        with pytest.raises(TooBig):
            within(calls, lambda: sympy.integrate(sympy.exp(-(x**3)) * sympy.sin(x) ** 5, x))
    assert sys.gettrace() is tracer
    assert sympy.integrate(x, (x, 0, 2)) == 2


def test_an_import_costs_nothing_and_counting_goes_on_after_it(tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text("def idle(): pass\nfor _ in range(500): idle()\n")
    monkeypatch.syspath_prepend(tmp_path)

    def work(calls):
        from slow_to_load import idle

        del sys.modules["slow_to_load"]
        return len([idle() for _ in range(calls)])

    assert within(100, lambda: work(10)) == 10
    with pytest.raises(TooBig):
        within(100, lambda: work(200))


def test_arithmetic_and_free_calculus_do_not_load_sympy():
    code = (
        "import sys; from chambers.checks.claims import Prose; from chambers.checks.document import Math\n"
        "for tex in sys.argv[1:]: Prose(None).verify(Math(1, tex))\n"
        "assert 'sympy' not in sys.modules"
    )
    shown = [
        r"\sqrt{2} \approx 1.41",
        r"\lim_{n \to \infty} a_n = 0",
        r"\int_0^1 f(x) dx = 1",
        r"x \sim \mathcal{N}(0, 1)",
    ]
    subprocess.run([sys.executable, "-c", code, *shown], check=True)
