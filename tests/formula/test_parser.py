from dataclasses import fields

import pytest

from chambers.formula import tree as t
from chambers.formula.limits import Refused
from chambers.formula.parser import key_of, parse, unknown
from chambers.formula.printer import latex
from chambers.formula.reach import reaches


def outline(node):
    """A tree in one line: operators by their sign, other nodes by their kind."""
    if isinstance(node, t.Symbol | t.Number):
        return getattr(node, fields(node)[1].name)
    name = getattr(node, "op", type(node).__name__)
    return f"{name}({' '.join(map(outline, t.children(node)))})"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a - b - c", "-(-(a b) c)"),
        (r"a + b \cdot c^2", r"+(a \cdot(b Sup(c 2)))"),
        ("-x^2", "-(Sup(x 2))"),
        ("a/2b", "/(a Product(2 b))"),
        (r"\frac12 x", "Product(Frac(1 2) x)"),
        ("2^10", "Product(Sup(2 1) 0)"),
        ("x^2_i", "Sup(Sub(x i) 2)"),
        (r"x_i^{\prime}", "Sub(Prime(x) i)"),
        (r"\beta \eta", r"Product(\beta \eta)"),
        (r"\log 2\pi", r"Call(log Product(2 \pi))"),
        (r"\log p(x) R", "Product(Call(log Call(p x)) R)"),
        (r"\sin x \cos x", "Product(Call(sin x) Call(cos x))"),
        ("f(x + h)", "Call(f +(x h))"),
        ("a(b + c)", "Product(a Group(+(b c)))"),
        ("p(1 - p)", "Product(p Group(-(1 p)))"),
        (r"P(A \cup B)", r"Call(P \cup(A B))"),
        (r"P(a \land b)", r"Call(P \land(a b))"),
        ("a(b + c)^2", "Product(a Sup(Group(+(b c)) 2))"),
        (r"\sum_k k(2)", "sum(k Product(k Group(2)))"),
        (r"\sum_i x_i + 1", "+(sum(i Sub(x i)) 1)"),
        (r"\sum_i x_i + y_i", "sum(i +(Sub(x i) Sub(y i)))"),
        (r"\sum_i x_i + \sum_i y_i", "+(sum(i Sub(x i)) sum(i Sub(y i)))"),
        (r"\gamma \max_a Q(a) - V", r"-(Product(\gamma max(a Call(Q a))) V)"),
        (r"y = \max_{a'} Q(a') - Q(a)", "Chain(y =(-(max(Prime(a) Call(Q Prime(a))) Call(Q a))))"),
        (r"r + \max_a Q(a) - V(a)", "-(+(r max(a Call(Q a))) Call(V a))"),
        (r"\max_a Q(a) - V(a)", "max(a -(Call(Q a) Call(V a)))"),
        (r"\int_0^1 x + 1 \, dx", "Integral(0 1 +(x 1) x)"),
        (r"\frac{\partial^2 f}{\partial x^2}", "Derivative(f x x)"),
        (r"\nabla f(x)^T", "Sup(Gradient(Call(f x)) T)"),
        (r"\mathbb{E}[X]^2", "Sup(Expectation(E Group(X)) 2)"),
        ("|a||b|", "Product(Fence(a) Fence(b))"),
        ("||x| - 1|", "Fence(-(Fence(x) 1))"),
        (r"\{x | |x| < 1\}", "SetBuilder(x Chain(Fence(x) <(1)))"),
        (r"x \in [0, 1]", r"Chain(x \in(Interval(0 1)))"),
        ("x = [0, 1]", "Chain(x =(Listing(0 1)))"),
        ("A_{i,:}", "Sub(A Listing(i Slice(Blank() Blank())))"),
        (r"x, y \in S, z = 1", r"Statements(Chain(Listing(x y) \in(S)) Chain(z =(1)))"),
        (r"i = 1, \dots, n", "Chain(i =(Listing(1 Dots() n)))"),
        (r"\forall x \in S, P(x) \land q", r"Quantifier(Chain(x \in(S)) \land(Call(P x) q))"),
        (r"a > 0 \implies b", r"Chain(Chain(a >(0)) \Rightarrow(b))"),
        (r"1 + 2 \\ + 3 &= 6", "Chain(+(+(1 2) 3) =(6))"),
        (r"a &= b \\ -c &= d", "Statements(Chain(a =(b)) Chain(-(c) =(d)))"),
        (r"\left( a + \right. \\ \left. b \right)", "Group(+(a b))"),
        (r"QK^T + lrate \cdot step\_num", r"+(Product(Q Sup(K T)) \cdot(lrate step_num))"),
        (r"\text{otherwise}_i", "Sub(otherwise i)"),
        (r"a \mid b \implies a \mid -b", r"Chain(\mid(a b) \Rightarrow(\mid(a -(b))))"),
        ("1{,}024 + 2,000 + (1,200)", "+(+(1,024 2,000) Listing(1 200))"),
        (r"\left\{\begin{array}{ll} 1 & a \\ 0 & \text{else.}\end{array}\right.", "Cases(Case(1 a) Case(0))"),
    ],
)
def test_shape(source, expected):
    assert outline(parse(source)) == expected


@pytest.mark.parametrize(
    ("source", "same"),
    [
        ("‖w‖₂²", r"\|w\|_2^2"),
        ("||w||^2", r"\left\lVert w \right\rVert^{2}"),
        ("θ ← θ − η∇L(θ)", r"\theta \gets \theta - \eta \nabla L(\theta)"),
        ("Σᵢ (yᵢ − ŷᵢ)²", r"\sum_i (y_i - \hat{y}_i)^2"),
        ("𝐱 ∈ ℝ³", r"{\bf x} \in \mathbb R^3"),
        (r"\vx^\top \mW", r"\mathbf{x}^\top \mathbf{W}"),
        (r"\underset{x}{\operatorname{arg\,max}}\ f(x)", r"\arg\max_x f(x)"),
        (r"a \overset{\text{def}}{=} b", r"a \triangleq b"),
        ("\\begin{equation}\\label{e} a = b, % why\n\\end{equation}", "a = b"),
        (r"{a \over b}", r"\dfrac{a}{b}"),
        (r"a \stackrel{def}{=} b", r"a \mathrel{\mathop:}= b"),
        (r"\cup_{i=1}^n A_i", r"\bigcup_{i=1}^n A_i"),
        ("s = <u, v>", r"s = \langle u, v \rangle"),
        (r"\triangle w = 0", r"\Delta w = 0"),
        (r"\mathbb{V}\mathrm{ar}[x]", r"\operatorname{Var}[x]"),
        (r"\begin{small}\begin{equation} a = b \end{equation}\end{small}", r"a = b \eqno(1)"),
        (r"a = b \hspace{1cm} c = d", r"a = b \quad c = d"),
        (r"x_i > 0 \ (i = 1, \dots, n)", r"x_i > 0 \quad (i = 1, \dots, n)"),
        (r"y = \frac{a}{b} \cdot", r"y = \frac{a}{b}"),
        (r"\mbox{\boldmath $x$} + \mbox{\boldmath{$y$}}", r"\mathbf{x} + \mathbf{y}"),
        (r"p(x_1, \dots x_n)", "p(x_1, ..., x_n)"),
        (r"\mathbb{E}\left[R \left| s = 1 \right.\right]", r"\mathbb{E}[R \mid s = 1]"),
        (r"a = b \eqlabel{one}", "a = b"),
        (r"a \bot b | c \\ d \bot e | f", r"a \perp b \mid c \\ d \perp e \mid f"),
        ("trA + nlog(k)", r"\operatorname{tr} A + n \log(k)"),
        (r"2\pi [x, t]", r"2 \pi {[x, t]}"),
        (r"t = (\text{mod}(i, c) + 1)", r"t = (mod(i, c) + 1)"),
        (r"\min_z z \operatorname*{subject\;to} z > 0", r"\min_z z \text{ subject to } z > 0"),
        (r"\raisebox{0mm}[4mm][2mm]{$a$} + b", "a + b"),
        (r"a \mathrel{\ensurestackMath{\stackon[1pt]{=}{\Delta}}} b", r"a \triangleq b"),
        (r"p(y \arrowvert x)", "p(y | x)"),
        (r"A_{i\cdot}", r"A_{i{\cdot}}"),
        (r"a \buildrel \text{def} \over = b", r"a \triangleq b"),
        (r"\exp^{a + b} + 1", r"\exp(a + b) + 1"),
        (r"\{x \in S, f(x) > 0\}", r"\{x \in S \mid f(x) > 0\}"),
        ("0{,}5 + 3{,}14 + 0{,}125 + 2{,}7183.", "0.5 + 3.14 + 0.125 + 2.7183"),
        (r"x_{1{,}2} \in [0{,}1]", r"x_{1,2} \in [0, 1]"),
        ("w.x + 2 . b = f(Q.K^T)", r"w \cdot x + 2 \cdot b = f(Q \cdot K^T)"),
        ("y = a. z = b", r"y = a \quad z = b"),
        (r"\forall x. P(x)", r"\forall x, P(x)"),
        (r"2 \mid x \mid + \lambda \mid w \mid", r"2 |x| + \lambda |w|"),
        (r"\text{softmax(} W x \text{)}", r"\text{softmax}(W x)"),
        (r"\text{max(0, } x)", r"\text{max}(0, x)"),
        (r"\mathbfcal{M} = 1 \ignorespaces", r"\mathcal{M} = 1"),
    ],
)
def test_spellings_of_one_formula_agree(source, same):
    assert parse(source) == parse(same)
    assert not unknown(parse(source))


def test_known_names_settle_calls_and_words():
    assert outline(parse("f(x)", variables=["f"])) == "Product(f Group(x))"
    assert outline(parse("a(b + c)", functions=["a"])) == "Call(a +(b c))"
    assert outline(parse(r"x \sim p(x)", variables=["p"])) == r"Chain(x \sim(Call(p x)))"
    assert (
        outline(parse("p(x) = p(1 - x)", variables=["p"])) == "Chain(Call(p x) =(Product(p Group(-(1 x)))))"
    )
    assert outline(parse("tp", variables=["tp"])) == "tp"


def test_numbers_keep_their_digits():
    number = parse(r"12.50\%")
    assert (number.digits, number.value * 8, number.last_place * 10_000) == ("12.50", 1, 1)
    assert parse(r"0.333\ldots").cut_off


def test_the_rule_beside_a_row_is_kept_on_its_link():
    chain = parse(r"\begin{aligned} a &= b && \text{by parts} \\ &\le c && \text{linearity} \end{aligned}")
    assert [(link.op, link.note) for link in chain.links] == [
        ("=", r"\text{by parts}"),
        (r"\leq", r"\text{linearity}"),
    ]


def test_spans_point_into_the_source_through_macros():
    source = r"y + \sq{abc_1}"
    power = parse(source, r"\newcommand{\sq}[1]{(#1)^2}").right
    inner = power.base.body.factors[-1]
    assert [source[node.span.start : node.span.end] for node in (power, inner)] == [r"\sq{abc_1}", "c_1"]


@pytest.mark.parametrize(
    ("macros", "source", "same"),
    [
        (r"\def\pair#1#2{(#1, #2)}", r"\pair ab", "(a, b)"),
        (r"\newcommand{\nm}[2][2]{\|#2\|_{#1}}", r"\nm{x} + \nm[1]{y}", r"\|x\|_2 + \|y\|_1"),
        (r"\DeclarePairedDelimiter\len{\lvert}{\rvert}", r"\len*{x}", "|x|"),
        (r"\let\old\sum \renewcommand{\sum}{\old\limits}", r"\sum_i i", r"\sum_i i"),
        (r"\newcommand{\E}{e}", r"\E", "e"),
        (r"\newcommandx\nm[2][usedefault, 1=2]{\|#2\|_{#1}}", r"\nm{x} + \nm[1]{y}", r"\|x\|_2 + \|y\|_1"),
        (r"\def\from#1\upto{(#1)}", r"\from a + b\upto^2", "(a + b)^2"),
        (r"\def\p(#1,#2){#1 + #2}", r"\p(ac, b)", "ac + b"),
        (r"\def\p#1/#2{\frac{#1}{#2}}", r"\p a + c/b", r"\frac{a + c}{b}"),
        (r"\def\p#1::#2{#1 - #2}", r"\p a::b", "a - b"),
        (r"\bmdefine\input{x}", r"\input_1", r"\mathbf{x}_1"),
        (r"\DeclareMathAlphabet\curly{OMS}{cmsy}{b}{n}", r"\curly{M}", r"\mathcal{M}"),
        (r"\DeclareMathAlphabet{\open}{U}{bbold}{m}{n}", r"\open{1}", r"\mathbb{1}"),
        (r"\SetKwFunction{Pick}{choose}", r"\Pick(x)", r"\operatorname{choose}(x)"),
        (r"\def\w{\@ifnextchar_{a}{b}}", r"\w_1 + \w", "a_1 + b"),
    ],
)
def test_macros(macros, source, same):
    assert parse(source, macros) == parse(same)


@pytest.mark.parametrize(
    ("source", "pieces"),
    [(r"\zork + x", [r"\zork"]), ("(a + b", ["("]), ("a +", ["+"]), ("x^{2", ["a missing }"])],
)
def test_what_cannot_be_read_is_named(source, pieces):
    assert unknown(parse(source)) == pieces


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("x" * 10_001, "10,000"),
        ("{" * 5_000 + "}" * 5_000, "nests"),
        ("(" * 1_000, "nests"),
        ("-" * 1_000 + "x", "nests"),
        ("+".join("x" * 700), "operations deep"),
        ("x=" * 4_000, "1,500 symbols"),
        (r"\def\a{\a}\a", "without end"),
        (r"\def\a#1{\a{#1#1}}\a x", "without end"),
        ("9" * 1_001, "digits"),
    ],
    ids=range(9),
)
def test_limits(source, reason):
    with pytest.raises(Refused, match=reason):
        parse(source)


def test_keys_ignore_fonts_and_spare_braces():
    assert key_of(r"\boldsymbol{\theta}_\text{k}") == key_of(r"\theta_k") == r"\theta_{k}"
    assert key_of(r"d_{\mathrm{model}}") == key_of("d_{model}") != key_of("d")


def test_each_index_has_its_reach():
    found = reaches(parse(r"\sum_{i=1}^n x_i \prod_{1 \le j \le i} y_j + c"))
    assert [(latex(each.index), len(each.uses)) for each in found] == [("i", 2), ("j", 1)]
    assert latex(found[1].scope) == "y_{j}"
