import pytest

from chambers.catalogue import meanings
from chambers.formula.decode import describe, read
from chambers.formula.meanings import Reading
from chambers.formula.parser import parse
from chambers.formula.tree import Sup, walk
from chambers.formula.words import say, speak
from tools.labelled import pinned_rows

REAL = pinned_rows()


@pytest.mark.parametrize(("latex", "macros", "must", "must_not"), REAL, ids=range(len(REAL)))
def test_real_equations(latex, macros, must, must_not):
    answer = describe(read(latex, macros))
    found = {part["meaning"] for part in answer["parts"]}
    assert answer["unknown"] == []
    assert (must - found, must_not & found) == (set(), set())
    assert {rival for part in answer["parts"] for rival in part["rivals"]} <= set(meanings())


@pytest.mark.parametrize(
    ("latex", "meaning"),
    [
        ("|x|", "absolute-value"),
        (r"|A \cap B|", "cardinality"),
        (r"|\Sigma|", "determinant"),
        ("x^2", "power"),
        ("x^0", "power"),
        (r"\theta^0", "step-index"),
        (r"\mathrm{e}^{-x}", "exponential"),
        ("c^{<t>}", "step-index"),
        ("v_*", "star-optimal"),
        ("X[:, i]", "row-column-slice"),
        (r"(I - \gamma P)^{-1}", "matrix-inverse"),
        ("x^{(i)}", "example-index"),
        ("h^{(l)}", "layer-index"),
        (r"\theta^{(t)}", "step-index"),
        ("W^Q", "superscript-label"),
        ("A^{-1}", "matrix-inverse"),
        ("f^{-1}", "inverse-function"),
        ("(1 + z)^{-1}", "reciprocal"),
        (r"f \circ g", "composition"),
        (r"z_t \circ h_t", "hadamard"),
        (r"\mathbf{r} * \mathbf{y}", "hadamard"),
        (r"\bar{x}", "bar-mean"),
        (r"\bar{\alpha}", "bar-variant"),
    ],
)
def test_look_alikes_are_told_apart(latex, meaning):
    reading = Reading(parse(latex))
    assert reading.meanings(reading.tree) == [meaning]


@pytest.mark.parametrize(
    ("latex", "misreading"),
    [
        (r"H(X) = \sum_k p_k (1 - p_k)", "entropy"),
        (r"w \leftarrow (1 - \epsilon\alpha) w - \epsilon \nabla_w J(w)", "epsilon-small"),
        (r"\mathcal{L} = \mathcal{L}_{cls} + \eta \mathcal{L}_{reg}", "learning-rate"),
        (r"\|\eta\|_\infty \le 1", "learning-rate"),
        (r"\epsilon = x - \hat{x}", "epsilon-small"),
        (r"x' = x + \sqrt{\epsilon} z + \epsilon \sigma", "epsilon-noise"),
        (r"\frac{1}{\tau} \int_0^\tau x(s) ds", "temperature"),
        (r"h = \Phi(x)", "normal-cdf"),
        (r"\pi = \mathrm{softmax}(z)", "pi-constant"),
        (r"\theta_i = 10000^{-2i/d}", "theta-parameters"),
        (r"\mu(s) + \mathcal{N}(0, \sigma)", "mu-mean"),
        (r"a_t + \mathcal{N}_t", "neighbourhood"),
        (r"H(q, p) = U(q) + K(p)", "cross-entropy"),
        (r"h = \mathcal{H}(W x + b)", "entropy"),
        (r"\nabla^2 u = 0", "hessian"),
        (r"\|I - \hat{I}\|^2", "identity-matrix"),
        (r"L_{out} = 2 L_{in} + 1", "loss"),
        (r"|A_{ij}|", "cardinality"),
        (r"|A_t - F_t| / |A_t|", "cardinality"),
        (r"\log p(x) = \log p(z) + \log |J|", "cardinality"),
        (r"H \cdot W \cdot C", "matrix-product"),
        (r"SS_{res} / SS_{tot}", "matrix-product"),
        (r"KL(p^T \| p^S)", "transpose"),
        (r"p(x^T) \prod_t p(x^{t-1} \mid x^t)", "transpose"),
        (r"d(x^a, x^p) - d(x^a, x^n)", "power"),
        (r"r = r^e + \beta r^i", "power"),
        (r"r(x, y^w) - r(x, y^l)", "layer-index"),
        (r"s^k, r^k = g(s^{k-1}, a^k)", "power"),
        (r"X^{FP32} + L^{I \to T}", "power"),
        (r"\left[\frac{x}{3}\right]_0^1", "power"),
        (r"z^{k+1} := S(x^{k+1} + u^k)", "power"),
        (r"h_t = \sigma(W^{(hh)} h_{t-1})", "power"),
        (r"\nabla \log p(y \mid x) = p(y \mid x)^{-1} \nabla p(y \mid x)", "matrix-inverse"),
        (r"G(s) = C(sI - A)^{-1} B", "reciprocal"),
        (r"\sum_{w \in c_i} |w - c_i|^2", "cardinality"),
        (r"\mathbf{Q} \mathbf{1}_B = \mathbf{r}", "indicator"),
        (r"\min_{\alpha, \alpha^*} (\alpha - \alpha^*)^2", "star-optimal"),
        (r"A = \mathrm{ReLU}(\mathbf{E}_1 \mathbf{E}_2^T)", "expectation"),
        (r"D_{KL}(P | Q) \geq 0", "conditional"),
        (r"\sum_{i \sim j} s_i s_j", "sampled-from"),
        (r"x \succeq 0", "positive-definite"),
        (r"\theta \leftarrow \prod_{\mathcal{F}} (\theta - g)", "product"),
        (r"\mathrm{ReGLU}(x) = \max(0, xW + b) \otimes (xV + c)", "kronecker-product"),
        (r"k(x, y) = \frac{x y^\top}{\|x\| \|y\|}", "outer-product"),
        (r"r = \frac{1}{\mathbf{D}^{-1} - 1}", "matrix-inverse"),
        (r"\sum_{j=1}^{|\mathbb{C}|} z_j", "number-sets"),
        (r"(s_t || g, a_t, s_{t+1} || g)", "norm"),
        (r"m = [s_i(t) \| s_j(t) \| e(t)]", "norm"),
        (r"u = x^0 + \gamma \sum_i g_i(x^0)", "power"),
        (r"\lim_{u \to 1^-} f(u)", "power"),
        (r"d = \Pi_{\|d\|_\infty \le c} (d + g)", "product"),
        (r"S = (1 + \mathcal{L}_q / s)^{-1}", "set-power"),
        (r"P^{\mathrm{C}}(S, R) = 1 - c", "complement"),
        (r"h^{l+1} = \eta(A h^l W^l)", "learning-rate"),
        (r"\Sigma = V V^T + \eta \mathbf{I}", "learning-rate"),
        (r"\exp^{-1} = \log", "exponential"),
        (r"\mathbb{E}[w(t) \|x\| y]", "concatenation"),
        (r"d_S[P \| Q] \geq 0", "concatenation"),
        (r"\mathcal{O}(\theta) = \sum_x \log p_\theta(x)", "big-o"),
        (r"c = \{a_t\}_t \xrightarrow{\text{relabel}} e = \{b_t\}_t", "function-type"),
    ],
)
def test_a_usual_job_is_not_claimed_against_the_evidence(latex, misreading):
    assert misreading not in {part["meaning"] for part in describe(read(latex))["parts"]}
    assert misreading not in {part.meaning for part in Reading(parse(latex)).parts}


@pytest.mark.parametrize(
    "latex",
    [
        "y = a x^b",
        "x^a x^b",
        r"\sum_i x_i^p",
        r"\hat{y}^y (1 - \hat{y})^{1-y}",
        "O(n^c)",
        "b^t = c",
        "E[s^X]",
    ],
)
def test_a_letter_is_still_a_power_in_ordinary_algebra(latex):
    reading = Reading(tree := parse(latex))
    assert {reading.meanings(each)[0] for each in walk(tree) if isinstance(each, Sup)} == {"power"}


@pytest.mark.parametrize(
    ("latex", "meaning"),
    [
        (r"y = g(U [h_t; k_t] + c)", "concatenation"),
        (r"x \sim U[0; 1]", "uniform-distribution"),
        (r"r = \lfloor d - c \rfloor_+", "positive-part"),
        (r"\mathbf{h} = (1 - \mathbf{g}) \cdot \mathbf{u} + \mathbf{g} \cdot \mathbf{v}", "hadamard"),
        (r"\sum_j r_j \chi_E(x_j)", "indicator"),
        (r"Y_k = \sum_c D_c * G_{k,c}", "convolution"),
        (r"h = \sum_{i=0}^K \alpha_i \mathbf{L}^i", "power"),
        (r"w = \max_j \hat\mu_j(S) + 1", "mu-mean"),
    ],
)
def test_its_company_gives_a_sign_its_job(latex, meaning):
    assert meaning in {part.meaning for part in Reading(parse(latex)).parts}


def test_values_tell_a_vector_from_a_number():
    tree = parse(r"a \cdot b")
    assert Reading(tree).means(tree, "times-multiply")
    assert Reading(tree, values={"a": [1, 2], "b": [3, 4]}).means(tree, "dot-product")


def test_a_rival_can_be_chosen_and_the_words_follow():
    tree = parse("|x| + |x|")
    reading = Reading(tree, {"0": "cardinality"})
    assert say(reading) == "the size of x plus the size of x"
    assert (reading.chosen(tree.right), reading.parts[0].rivals[0]) == ("cardinality", "absolute-value")
    assert Reading(tree, {0: "softmax", 99: "sum"}).parts == Reading(tree).parts


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (
            r"\bar{y} = \frac{1}{n}\sum_{j=1}^{n} y_j",
            "y bar equals one over n times the sum, for j from 1 to n, of y sub j",
        ),
        (r"(a + b)^2 \le 4", "the quantity a plus b, squared is at most 4"),
        (r"P(y \mid x_{<t})", "the probability of y given x before t"),
        (
            r"f : \mathbb{R}^d \to [0, 1)",
            "f is a function from R to the d to the interval from 0 up to but not including 1",
        ),
        (
            r"\forall x \in S\ \exists y : y > x",
            "for every x in S, there is some y such that y is greater than x",
        ),
        (r"\lim_{h \to 0} h = 0", "the limit, as h tends to 0, of h equals 0"),
        (r"\|A\|_F", "the Frobenius norm of A"),
        ("p_{data}(x)", "p sub data of x"),
        (r"\log(1 + x)", "the log of the quantity 1 plus x"),
        ("I(X; Y)", "the mutual information between X and Y"),
        (r"L(\theta; x)", "L of theta for x"),
        (r"\hat\nabla_w J", "the estimated gradient, with respect to w, of J"),
        (r"\mathbb{R}^{3 \times H \times W}", "R to the 3 by H by W"),
        ("x^{(i)T}", "x of example i transpose"),
        ("[x]_0^1", "x, worked out from 0 to 1"),
    ],
)
def test_words(latex, words):
    assert say(Reading(parse(latex))) == words


def test_each_node_knows_its_stretch_of_the_words():
    tree = parse(r"\sqrt{a + b} - c^2")
    speech = speak(Reading(tree))
    said = [
        speech.text[slice(*speech.stretch(node))] for node in (tree.left.body, tree.right, tree.right.script)
    ]
    assert said == ["a plus b", "c squared", "c squared"]
