"""What the decoder page does with an equation before the reader has typed anything."""

import json
import math

import numpy as np
import pytest

from chambers.formula.browser import calculate
from chambers.formula.decode import decode
from tests.formula.suggested import agree

BELLMAN = r"V(s) = \max_a \sum_{s'} P(s'|s,a) [R(s,a,s') + \gamma V(s')]"
ENTROPY = r"H(X) = -\sum_x p(x) \log p(x)"
WHOLE = [
    BELLMAN,
    ENTROPY,
    r"Q(s,a) \leftarrow Q(s,a) + \alpha [r + \gamma \max_{a'} Q(s',a') - Q(s,a)]",
    r"V = \mathbb{E}_{x \sim p(x)}[\log D(x)] + \mathbb{E}_{z \sim q(z)}[\log(1 - D(G(z)))]",
    r"\hat{\mathbb{E}}_t[\min(r_t(\theta) A_t, \mathrm{clip}(r_t(\theta), 1-\epsilon, 1+\epsilon) A_t)]",
    r"H^{(l+1)} = \sigma(\tilde D^{-1/2} \tilde A \tilde D^{-1/2} H^{(l)} W^{(l)})",
    r"h_i^{(l+1)} = \sigma\left(\sum_{j \in \mathcal{N}_i} \frac{1}{c_{ij}} h_j^{(l)} W^{(l)}\right)",
    r"e_u = \sum_{i \in \mathcal{N}_u} \frac{e_i}{\sqrt{|\mathcal{N}_u|} \sqrt{|\mathcal{N}_i|}}",
    r"f_t = \sigma(W_f \cdot [h_{t-1}, x_t] + b_f)",
    r"\sigma(\mathbf{W}^{ih} \mathbf{h})",
    r"Q = XW_Q, K = XW_K, V = XW_V, A = \mathrm{softmax}(QK^T/\sqrt{d})V",
    r"\theta_{t+1} = \theta_t - \eta\, \mathrm{diag}(G_t)^{-1/2} g_t",
    r"\frac{\partial L}{\partial w} = \frac{\partial L}{\partial y} \frac{\partial y}{\partial w}",
    r"y = \frac{x - \mathrm{E}[x]}{\sqrt{\mathrm{Var}[x] + \epsilon}} \gamma + \beta",
    r"L = -\frac{1}{N}\sum_{i=1}^N [y_i \log \hat y_i + (1-y_i)\log(1-\hat y_i)]",
    r"\beta_i = \sum_{j=1}^n \frac{\exp(e_{ij})}{\sum_{k=1}^n \exp(e_{ik})} b_j",
    r"y = \sum_{i=1}^n G(x)_i E_i(x)",
    r"G = \sum_{t=0}^{T} \gamma^t r_t",
    r"y[n] = \sum_{k=0}^{K-1} h[k] x[n-k]",
    r"S(i,j) = (I * K)(i,j) = \sum_m \sum_n I(m,n) K(i-m, j-n)",
    r"\frac{p(D \mid h) p(h)}{p(D)}",
    r"g = \nabla_x \sum_{i=1}^n x_i^2",
    r"\mathrm{GELU}(x) = x\Phi(x)",
    r"c = \exp(-\|\mathbf{a} - \mathbf{b}\|_{L_1})",
    r"U = \max\{q \in I : q \le 9\}",
    r"H(z) = C(zI - A)^{-1}B + D",
    r"\frac{\text{true positives}}{\text{true positives} + \text{false positives}}",
]


def suggested(tex):
    fields = calculate(tex)["fields"]
    return {
        each["key"]: np.array(json.loads(each["suggested"])) for each in fields if not each["is_function"]
    }


def result(tex, values=None):
    answer = calculate(tex, values=values)
    assert not answer["problem"] and not any(field["error"] for field in answer["fields"]), answer
    return answer["steps"][-1]["pieces"][-1].partition(" ")[2]


def code(tex):
    return " ".join(calculate(tex)["python"].split())


@pytest.mark.parametrize("tex", WHOLE)
def test_it_is_stepped_through_whole_and_its_python_agrees(tex):
    answer = calculate(tex)
    assert answer["steps"] and not answer["remark"], answer["problem"]
    assert agree(tex)


@pytest.mark.parametrize(
    ("tex", "axes"),
    [
        (r"h = \sigma(Wx + b)", {"W": 2, "x": 1, "b": 1}),
        (r"\nabla_W L = \delta a^T", {r"\delta": 1, "a": 1}),
        (r"h = (W_0 + \Delta W)\mathbf{x}", {"W_{0}": 2, r"\Delta W": 2, "x": 1}),
        (r"\hat\beta = (X^T X + \lambda I)^{-1} X^T y", {"X": 2, r"\lambda": 0, "y": 1}),
        (r"y = \frac{\mathbf{x}}{\sqrt{\sum_i x_i^2}}", {"x": 1}),
        (r"m = \sum_{k=1}^K \frac{n_k}{n}", {"K": 0, "n_{k}": 1, "n": 0}),
        (r"y = \sum_{j=1}^n \delta_{ij} x_j", {"n": 0, "i": 0, "x": 1}),
        (r"y = \theta_t - \nabla_\theta L(\theta_t)", {r"\theta_{t}": 0}),
    ],
)
def test_each_value_has_the_shape_that_its_place_calls_for(tex, axes):
    assert {key: value.ndim for key, value in suggested(tex).items()} == axes


def test_chances_add_up_and_agree_with_their_joint():
    assert suggested(BELLMAN)[r"P(s' \mid s, a)"].sum(axis=1) == pytest.approx(1)
    values = suggested(r"I = \sum_{x,y} p(x,y) \log \frac{p(x,y)}{p(x)p(y)}")
    assert values["p(x, y)"].sum() == pytest.approx(1)
    assert values["p(x)"] == pytest.approx(values["p(x, y)"].sum(axis=1))
    assert values["p(y)"] == pytest.approx(values["p(x, y)"].sum(axis=0))


def test_the_probability_of_an_event_is_between_0_and_1():
    assert 0 <= float(result(r"P(A \cup B) = P(A) + P(B) - P(A \cap B)")) <= 1


def test_an_identity_matrix_is_one():
    assert (suggested(r"L = I_N - D^{-1/2} A D^{-1/2}")["I_{N}"] == np.eye(2)).all()


def test_a_table_says_how_it_is_laid_out_and_takes_the_reader_s_own():
    hints = {each["key"]: each["hint"] for each in calculate(BELLMAN)["fields"]}
    assert hints["R(s, a, s')"] == "A list for each a, with one for each s′."
    typed = {r"P(s' \mid s, a)": "[[1, 0], [0.5, 0.5]]", "R(s, a, s')": "[[1, 9], [2, 4]]"}
    assert result(BELLMAN, typed | {r"\gamma": "0.5", "V(s')": "[2, 6]"}) == "5"
    assert float(result(ENTROPY, {"p(x)": "[1/4, 1/4, 1/4, 1/4]"})) == pytest.approx(math.log(4), abs=1e-3)


def test_one_number_for_a_table_is_named_as_the_mistake():
    answer = calculate(ENTROPY, values={"p(x)": "0.5"})
    assert answer["fields"][0]["error"].startswith("Type a list") and not answer["steps"]


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (BELLMAN, "R(s, a, s_prime) + gamma * V(s_prime)"),
        (r"y = \sigma(v) \frac{x - \mu(x)}{\sigma(x)}", "/ sigma(x)"),
        (r"F = \gamma \Phi(s') - \Phi(s)", "gamma * Phi(s_prime) - Phi(s)"),
        (r"p = \sum_{j=1}^N h(x)_j", "h(x)[j - 1]"),
        (r"\min_{h \in H} \sum_{i=1}^n \ell(h(x_i), y_i)", "for h in H"),
        (r"y = \min_{k=1,2} Q_{\theta_k}(s, a)", "Q(theta[k - 1])(s, a)"),
        (r"\max_{\|\epsilon\|_2 \le \rho} L(w + \epsilon)", "for epsilon in epsilon_values"),
        (r"L = \mathbb{E}_{s,a}[(y - Q(s,a))^2]", "for s, a in samples"),
        (r"y = \int_0^1 \sigma_\tau d\tau", "lambda tau: sigma(tau)"),
        (r"y = \sum_{i=1}^n x_i - f(x^*)", "f(x_star)"),
        (r"\sum_i p_i = 1", "== 1"),
        (r"\cos\theta = \frac{a \cdot b}{|a||b|}", "np.linalg.norm(a) * np.linalg.norm(b)"),
        (
            r"\frac{\partial \log p(a)}{\partial W} - \frac{\partial \log p(b)}{\partial W}",
            "dlog_p_dW - dlog_p_dW_",
        ),
    ],
)
def test_the_python_calls_what_the_formula_calls(tex, expected):
    assert expected in code(tex)
    assert decode(tex)["python"] == calculate(tex)["python"]


@pytest.mark.parametrize(
    ("tex", "values", "reason", "expected"),
    [
        (r"\hat{w} = \arg\min_w (y - 2w)^2", {"y": "7", "w": "2"}, "search", "9"),
        (
            r"G = \sum_{k=0}^\infty \gamma^k r_k",
            {r"\gamma": "0.5", "k": "2", "r_{k}": "8"},
            "infinitely",
            "2",
        ),
        (r"\min_{\mathbf{h}} 1 + f(\mathbf{h})", {"h": "[3, 4]"}, "search", "26"),
        (r"\int_0^1 x^2 dx", {"x": "3"}, "integral", "9"),
        (r"L = \mathbb{E}_{x,y}[(x - y)^2]", {"x": "5", "y": "1"}, "expectation", "16"),
        (r"R \le O(a + b)", {"a": "1", "b": "2"}, "constant", "3"),
        ("2 + 2 = 5", {}, "statement", "4"),
    ],
)
def test_where_only_parts_can_be_worked_out_the_page_says_so(tex, values, reason, expected):
    assert reason in calculate(tex)["remark"]
    assert result(tex, values) == expected


def test_a_claim_is_not_shown_false_on_made_up_values():
    assert "false" not in str(calculate(r"a^2 + b^2 + 9 \le a b")["steps"])


@pytest.mark.parametrize(
    ("tex", "reason"),
    [
        (r"X_k = \sum_{n=0}^{N-1} x_n e^{-2\pi i k n / N}", "square root of −1"),
        (r"dx = f(x, t) dt + g(t) dW", "tiny change"),
        (r"y = (f * g)(t)", "joins functions"),
        (r"z = [x_1 \cdots x_n]", "list or for a product"),
        (r"s = \sum_{h=1}^H \sum_{w=1}^W x_{nchw}", "read as a word"),
        (r"W \in \mathbb{R}^{m \times n}", "nothing here to work out"),
    ],
)
def test_what_only_looks_like_arithmetic_gets_no_code_and_no_value(tex, reason):
    answer = calculate(tex)
    assert reason in answer["problem"]
    assert (answer["python"], answer["steps"], decode(tex)["python"]) == ("", [], None)


def test_a_letter_with_a_value_is_no_impostor():
    assert decode("s = v d t", values={"v": 2, "d": 3, "t": 4})["value"] == 24
    assert decode("y = (a + b)(u, v)", values={"a": 1, "b": 2, "u": 3, "v": 4})["value"] == [9, 12]


def test_values_that_do_not_suit_are_blamed_and_not_the_equation():
    assert calculate(r"y = \log(-x^2)")["problem"].startswith("The suggested values do not suit")
    assert calculate(r"y = \log(-x^2)", values={"x": "7"})["problem"].startswith("This cannot be worked out")


@pytest.mark.parametrize("point", [r"\theta_t", r"\theta'", r"\theta^{(t)}"])
@pytest.mark.parametrize("slope", [r"\nabla_\theta", r"\partial_\theta"])
def test_a_slope_is_taken_at_its_point_even_if_its_variable_has_a_value(slope, point):
    tex = rf"g = {slope} L({point}) + \theta"
    assert result(tex, {key: "1" if key == r"\theta" else "3" for key in suggested(tex)}) == "7"


def test_a_given_number_has_no_slope_of_zero():
    assert decode(r"\nabla_\theta V_\theta(s)", values={r"\theta": 1, r"V_\theta(s)": 3})["value"] is None


def test_a_column_of_a_computed_matrix_is_not_its_row():
    assert decode("(A^{-1})_{:,q}", values={"A": [[2, 4], [1, 3]], "q": 2})["value"] == [-2, 1]


def test_a_recurrence_with_no_start_is_taken_one_step():
    tex, values = r"u[t] = 2 u[t-1] \\ v[t] = v[t-1] + u[t]", {"u[t - 1]": "3", "v[t - 1]": "4"}
    assert result(tex, values) == "10"
    assert "u[t]" not in suggested(tex)


def test_a_typed_rule_may_use_the_sigmoid():
    assert result("y = f(a) + 1", {"a": "0", "f(x)": r"\sigma(x)"}) == "1.5"


def test_deep_and_wide_formulas_are_answered():
    assert calculate("y = " + r"\nabla_x (" * 12 + "x^2" + ")" * 12)["problem"]
    indices = ",".join("abcdfghklmnoqrsuv")
    assert "limit" in calculate(rf"y = \sum_{{{indices}}} T_{{{indices}}}")["problem"]
