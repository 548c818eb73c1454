import pytest

from chambers.formula.decode import decode
from chambers.formula.parser import parse
from chambers.formula.plain import plain_text
from chambers.formula.reading.mending import LEFT_OPEN
from chambers.formula.reading.paste import LOST_LAYOUT, clean


@pytest.mark.parametrize(
    ("pasted", "latex"),
    [
        (r"E = m c 2 {\displaystyle E=mc^{2}}", "E=mc^2"),
        ("a2+b2=c2a^2+b^2=c^2a2+b2=c2", "a^2+b^2=c^2"),
        ("μ=1m∑ixi\\mu = \\frac{1}{m}\\sum_i x_iμ=m1\u200bi∑\u200bxi\u200b", r"\mu = \frac1m \sum_i x_i"),
        ("h=W0\u200bxh=W_{0}x", "h=W_0 x"),
        (
            "h=W0\u2062xℎsubscript𝑊0𝑥h=W_{0}x"
            "italic_h = italic_W start_POSTSUBSCRIPT 0 end_POSTSUBSCRIPT italic_x",
            "h=W_0 x",
        ),
        ('<math alttext="a&lt;b_{1}" display="block"><mi>a</mi></math>', "a<b_1"),
        ('<span><annotation encoding="application/x-tex">a &gt; b</annotation></span>', "a>b"),
        (".. math::\n   :label: one\n\n   a = b\n\n   c = d", r"a = b \\ c = d"),
        ("```math\nx^2\n```", "x^2"),
        (r"\\frac{a}{b} \\cdot c", r"\frac ab \cdot c"),
        (r"$$ \mathbb{E}\_{x} \[ x \] $$", r"\mathbb{E}_x [x]"),
        (r"L\_i = x", "L_i = x"),
        ("We minimise $$L = x^2$$ where $x$ is small.", "L = x^2"),
        ("y = x**10 - e^-x", "y = x^{10} - e^{-x}"),
        ("{x ∈ ℝ | x > 0}", r"\{x \in \mathbb{R} \mid x > 0\}"),
    ],
)
def test_the_latex_is_found(pasted, latex):
    assert parse(clean(pasted).latex) == parse(latex)


@pytest.mark.parametrize(
    "latex",
    [
        r"ab \cdot ab",
        "1{,}200 + A_{i{,}j}",
        r"a = b \\c = \alpha",
        r"x = {\displaystyle \sum_i i} + y_1",
        r"\text{if $x$ is odd}",
        r"\sqrt{\raisebox{1mm}{$\sum_i$} w_i}",
    ],
)
def test_ordinary_latex_is_left_alone(latex):
    assert clean(latex) == (latex, ())


def test_text_from_a_pdf_gets_a_warning_and_no_value():
    answer = decode("σ2 = x2\nm", values={"x": 3, "m": 2})
    assert (answer["notes"], answer["value"], answer["python"]) == ([LOST_LAYOUT], None, None)
    assert decode("θ ← θ − η∇L(θ)")["notes"] == []


@pytest.mark.parametrize("pasted", ["", "$$", "!!!", "Where does this formula come from?"])
def test_what_is_not_maths_is_refused(pasted):
    assert decode(pasted)["status"] == "refused"


def test_an_equation_may_be_all_in_words():
    assert decode(r"\text{true rate} = \frac{\text{hits found}}{\text{all cases}}")["status"] == "read"


def test_a_bracket_left_open_inside_square_ones_is_closed_with_a_note():
    answer = decode(r"\mathbb{E}_x[\log(1 - D(G(x))] + 1")
    assert (answer["status"], answer["notes"]) == ("read", [LEFT_OPEN])
    assert answer["latex"] == r"\mathbb{E}_x[\log(1 - D(G(x)))] + 1"
    assert decode(r"\big[f(x\big]")["latex"] == r"\big[f(x)\big]"


@pytest.mark.parametrize("latex", ["f(x", r"[a \in (0, 1] + [b]", "[(a + (b]", r"\left[ f(x \right]"])
def test_other_unpaired_brackets_are_not_guessed_at(latex):
    answer = decode(latex)
    assert (answer["status"], answer["latex"]) == ("partial", latex)


def test_a_macro_of_one_letter_is_that_letter_unless_it_has_an_argument():
    answer = decode(r"\y = \W \x")
    assert (answer["words"], len(answer["notes"])) == (decode("y = W x")["words"], 3)
    assert decode(r"y = \b{x} \n")["unknown"] == [r"\b", r"\n"]


def test_assumed_and_unknown_macros_are_named():
    answer = decode(r"\vx + \zork")
    assert (answer["status"], answer["unknown"]) == ("partial", [r"\zork"])
    assert r"\mathbf{x}" in answer["notes"][0]
    assert r"\htmlData{unknown=1}{\texttt{\textbackslash zork}}" in answer["marked"]


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\|w\|_2^2", "‖w‖₂²"),
        (r"\hat{y} \in \mathbb{R}^d", "ŷ ∈ ℝᵈ"),
        (r"\frac{a + b}{2\sigma}", "(a + b)/(2σ)"),
        (r"d_{\text{model}} := \sum_{i=1}^n x_i", "d_model ≔ ∑ᵢ₌₁ⁿ xᵢ"),
        (r"\zork{x", "zork x"),
    ],
)
def test_plain_text(latex, text):
    assert plain_text(latex) == text
