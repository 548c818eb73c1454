import pytest

from chambers.catalogue import meanings
from chambers.formula.decode import decode
from chambers.formula.meanings import Reading
from chambers.formula.parser import parse
from chambers.formula.weighing import verdicts
from tools.labelled import HELD_OUT, TRAINING, Row, rows_in
from tools.train import WEIGHED, Example, examples_in, fit

POLYNOMIALS = r"P_n(x) P_m(x) + P_{n+1}(x) = (2n+1) x P_n(x)"
SHARPENED = r"q_i = \frac{\exp(z_i/\rho)}{\sum_j \exp(z_j/\rho)}"


def ranked(answer, latex):
    return next([part["meaning"], *part["rivals"]] for part in answer["parts"] if part["latex"] == latex)


@pytest.fixture
def weights(monkeypatch):
    made_up = {"keep": {}, "raise": {}}
    monkeypatch.setattr(verdicts, "_weights", lambda: made_up)
    return made_up


def test_a_doubted_reading_is_still_offered_as_a_rival():
    assert "probability" in {part.meaning for part in Reading(parse(POLYNOMIALS)).parts}
    assert ranked(decode(POLYNOMIALS), "P_{m}(x)") == ["plain-letter", "probability"]


def test_a_job_that_no_rule_offers_can_win_and_be_taken_back():
    answer = decode(SHARPENED)
    assert ranked(answer, r"\rho") == ["temperature", "greek-rho"]
    place = [part["latex"] for part in answer["parts"]].index(r"\rho")
    assert "temperature" not in {
        p["meaning"] for p in decode(SHARPENED, choices={place: "greek-rho"})["parts"]
    }


def test_notation_that_leaves_no_doubt_is_not_weighed(weights):
    weights["keep"] = {each: {"has +": -9000} for each in ("probability", "power", "cardinality")}
    answer = decode(r"p(y \mid x) + \mathbb{P}(A) + z^2 + |\mathcal{D}| + P(u)")
    firsts = [ranked(answer, each)[0] for each in (r"p(y \mid x)", r"\mathbb{P}(A)", "z^{2}", "P(u)")]
    assert firsts == ["probability", "probability", "power", "plain-letter"]
    assert "cardinality" in {part["meaning"] for part in answer["parts"]}


@pytest.mark.parametrize(
    ("latex", "meaning"),
    [
        (r"H(X \mid Y) + H(Y \mid X) + 1 = c", "entropy"),
        (r"a + \ell(x, \hat{x}) + b = c + 1", "loss"),
        (r"v = u + \nabla f(\theta) + b + 1", "theta-parameters"),
        (r"a + |x_j - y_j| + b = c + 1", "absolute-value"),
        (r"c + \pi(a \mid s) + b = 1 + u", "policy"),
        (r"a + P(X; \psi) + b = c + 1", "probability"),
        (r"m = a + \sum_k f(x^{(k)}) + 1", "example-index"),
    ],
)
def test_a_job_that_the_notation_spells_out_is_not_doubted(weights, latex, meaning):
    weights["keep"][meaning] = {"has +": -9000}
    assert meaning in {part["meaning"] for part in decode(latex)["parts"]}


def test_a_word_means_what_it_says(weights):
    weights["keep"]["loss"] = {"has +": -9000}
    assert ranked(decode(r"\text{Loss}_n = P_n(x) P_m(x) + 2n"), r"\mathrm{Loss}")[0] == "loss"


def test_a_star_never_counts_steps(weights):
    weights["raise"]["step-index"] = {"has +": 9000}
    weights["keep"]["star-optimal"] = {"has +": -9000}
    assert "step-index" not in ranked(decode(r"Q_t^*(s, a) = r + \gamma V(s) + 1"), "Q_{t}^{*}")


def test_a_call_that_is_no_probability_is_not_joint(weights):
    weights["keep"]["probability"] = {"has +": -9000}
    assert "joint" not in {part["meaning"] for part in decode("p(x, t) + p(x, 0) + 1 = u")["parts"]}


def test_given_values_outrank_the_weights(weights):
    weights["keep"]["power"] = {"has +": -9000}
    latex = "y = a x^b + c + 1"
    assert ranked(decode(latex), "x^{b}")[0] == "superscript-label"
    answer = decode(latex, values={"a": 2, "x": 3, "b": 2, "c": 1})
    assert (ranked(answer, "x^{b}")[0], answer["value"]) == ("power", 20)


def test_the_course_needs_no_weights_and_a_paste_says_how_to_make_them(monkeypatch, tmp_path):
    monkeypatch.setattr(verdicts, "WEIGHTS", tmp_path / "weights.json")
    monkeypatch.setattr(verdicts, "_weights", verdicts._weights.__wrapped__)
    assert Reading(parse(SHARPENED)).parts
    with pytest.raises(FileNotFoundError, match="make assets"):
        decode(SHARPENED)


def test_a_label_teaches_the_pieces_that_offer_it():
    row = Row(r"y = \lambda x + \eta z + 1", "", frozenset({"lambda-weight"}), frozenset({"eigenvalue"}))
    taught = {(question, meaning, each.sign) for question, meaning, each in examples_in(row)}
    assert {
        ("keep", "lambda-weight", 1),
        ("keep", "eigenvalue", -1),
        ("raise", "learning-rate", -1),
    } <= taught
    assert ("keep", "learning-rate", -1) not in taught


def test_a_label_that_a_settled_piece_accounts_for_teaches_no_rival():
    row = Row(r"L_\text{KL} = \sum_k f(x_k) + 1", "", frozenset({"subscript-label"}), frozenset())
    assert "subscript-label" not in {meaning for _, meaning, _ in examples_in(row)}


def test_fitting_finds_the_cue_that_matters():
    examples = [
        Example((cue, "always"), sign, 1.0, False) for cue, sign in [("for", 1), ("against", -1)] * 20
    ]
    found = fit("keep", examples)
    assert found["for"] > 900 and found["against"] < -900 and abs(found.get("always", 0)) < 100
    assert fit("keep", examples) == found


def test_labels_are_meanings_and_nothing_held_out_is_trained_on():
    training, held_out = list(rows_in(TRAINING)), list(rows_in(HELD_OUT))
    assert WEIGHED.union(*(row.must | row.must_not for row in training + held_out)) <= set(meanings())
    assert [row.latex for row in training + held_out if row.must & row.must_not] == []
    trained_on = {"".join(row.latex.split()) for row in training}
    assert held_out and [row.latex for row in held_out if "".join(row.latex.split()) in trained_on] == []


def test_a_broken_row_is_named_by_file_and_line(tmp_path):
    (tmp_path / "mine.txt").write_text("# A paper\nx^2 ||| power\n", encoding="utf-8")
    with pytest.raises(ValueError, match=r"mine\.txt:2: a row is"):
        list(rows_in(tmp_path))
