import json

import pytest

from chambers.catalogue import meanings
from chambers.formula.decode import decode
from chambers.formula.meanings import Reading
from chambers.formula.parser import parse
from chambers.formula.weighing import network, verdicts
from chambers.formula.weighing.options import WEIGHED
from tools.fitting import HAS, LACKS, UNLISTED, Lesson, fit
from tools.labelled import HELD_OUT, TRAINING, Row, pinned_rows, rows_in
from tools.train import lesson_in

POLYNOMIALS = r"P_n(x) P_m(x) + P_{n+1}(x) = (2n+1) x P_n(x)"
SHARPENED = r"q_i = \frac{\exp(z_i/\rho)}{\sum_j \exp(z_j/\rho)}"


def ranked(answer, latex):
    return next([part["meaning"], *part["rivals"]] for part in answer["parts"] if part["latex"] == latex)


@pytest.fixture
def scores(monkeypatch):
    """Of each option, whatever the cues. One that is not set has the score 0, or 9 if the rules chose it."""
    given = {}
    stored = {
        "cues": ["any"],
        "rows": "AA==",
        "outputs": dict.fromkeys(network.network().outputs, (0, 9, [0])),
    }

    def made_up():
        found = network.Network(json.dumps(stored))
        found.outputs |= {option: (score, 0, [0]) for option, score in given.items()}
        return found

    monkeypatch.setattr(verdicts, "network", made_up)
    return given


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


def test_notation_that_leaves_no_doubt_is_not_weighed(scores):
    scores.update(probability=-20, power=-20, cardinality=-20)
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
        (r"P(A \cup B) = 1 + a + b", "probability"),
        (r"\mathbb{E}_{x \sim p}[f(x)] = a + b", "probability"),
        (r"u = m / (1 - \beta_1^t) + a", "power"),
        (r"y = c x^c + a + b", "power"),
        (r"s_t = W h_t + b_t + a", "step-index"),
        (r"y = \sum_j d(x, \mu_j) + a", "mu-mean"),
        (r"m = a + \sum_k f(x^{(k)}) + 1", "example-index"),
    ],
)
def test_a_job_that_the_notation_spells_out_is_not_doubted(scores, latex, meaning):
    scores[meaning] = -20
    assert meaning in {part["meaning"] for part in decode(latex)["parts"]}


def test_a_letter_whose_job_no_label_checks_keeps_it(scores):
    scores.update(plain=20, loss=20)
    assert ranked(decode(r"f : \mathbb{R} \to \mathbb{R}, x \mapsto x^2"), r"\mathbb{R}")[0] == "real-numbers"


def test_a_word_means_what_it_says(scores):
    scores["loss"] = -20
    assert ranked(decode(r"\text{Loss}_n = P_n(x) P_m(x) + 2n"), r"\mathrm{Loss}")[0] == "loss"


def test_a_star_never_counts_steps(scores):
    scores["step-index"] = 20
    scores["star-optimal"] = -20
    assert "step-index" not in ranked(decode(r"Q_t^*(s, a) = r + \gamma V(s) + 1"), "Q_{t}^{*}")


def test_a_call_that_is_no_probability_is_not_joint(scores):
    scores["probability"] = -20
    assert "joint" not in {part["meaning"] for part in decode("p(x, t) + p(x, 0) + 1 = u")["parts"]}


def test_given_values_outrank_the_weights(scores):
    scores["power"] = -20
    latex = "y = a x^b + c + 1"
    assert ranked(decode(latex), "x^{b}")[0] == "superscript-label"
    answer = decode(latex, values={"a": 2, "x": 3, "b": 2, "c": 1})
    assert (ranked(answer, "x^{b}")[0], answer["value"]) == ("power", 20)


def test_the_course_needs_no_weights_and_a_paste_says_how_to_make_them(monkeypatch, tmp_path):
    monkeypatch.setattr(network, "WEIGHTS", tmp_path / "weights.json")
    monkeypatch.setattr(verdicts, "network", network.network.__wrapped__)
    assert Reading(parse(SHARPENED)).parts
    with pytest.raises(FileNotFoundError, match="make assets"):
        decode(SHARPENED)


@pytest.mark.parametrize(("lead", "first"), [(0.5, "greek-eta"), (2, "learning-rate")])
def test_a_job_is_claimed_only_at_good_odds(scores, lead, first):
    scores.update({"plain": 0, "learning-rate": lead, "temperature": -20})
    assert ranked(decode(r"w \leftarrow w - \eta \nabla f(w) + 1"), r"\eta")[0] == first


def test_a_doubted_reading_never_gives_way_to_one_that_no_label_checks(scores):
    scores.update({"star-optimal": -20, "superscript-label": -20, "unweighed": 20})
    assert ranked(decode(r"w^* = a + b + c + 1"), "w^{*}")[0] != "conjugate-transpose"


def test_labels_teach_only_the_readings_that_are_on_offer():
    must, must_not = frozenset({"lambda-weight", "sum"}), frozenset({"eigenvalue", "entropy"})
    labels = lesson_in(Row(r"y = \lambda x + \eta z + 1", "", must, must_not)).labels
    assert (labels["lambda-weight"], labels["eigenvalue"], labels["learning-rate"]) == (HAS, LACKS, UNLISTED)
    assert not {"sum", "entropy"} & set(labels)


def test_a_label_that_a_settled_piece_accounts_for_teaches_no_rival():
    row = Row(r"L_\text{KL} = \sum_k f(x_k) + 1", "", frozenset({"subscript-label"}), frozenset())
    assert "subscript-label" not in lesson_in(row).labels


def test_fitting_finds_the_piece_and_the_cue_that_a_label_is_about():
    offered = [("plain", "loss")] * 2
    has = Lesson([["always", "for"], ["always", "against"]], offered, {"loss": HAS})
    lacks = Lesson([["always", "against"], ["always"]], offered, {"loss": LACKS})
    weights = fit([has, lacks] * 50)
    found = network.Network(json.dumps(weights))
    for_it, against = (found.chances(set(each), offered[0])[1] for each in has.cues)
    assert for_it > 0.9 and against < 0.1
    assert fit([has, lacks] * 50) == weights


def test_labels_are_meanings_and_nothing_held_out_is_trained_on():
    training, held_out = list(rows_in(TRAINING)), list(rows_in(HELD_OUT))
    assert WEIGHED.union(*(row.must | row.must_not for row in training + held_out)) <= set(meanings())
    assert [row.latex for row in training + held_out if row.must & row.must_not] == []
    trained_on = {"".join(row.latex.split()) for row in training + pinned_rows()}
    assert held_out and [row.latex for row in held_out if "".join(row.latex.split()) in trained_on] == []


def test_a_broken_row_is_named_by_file_and_line(tmp_path):
    (tmp_path / "mine.txt").write_text("# A paper\nx^2 ||| power\n", encoding="utf-8")
    with pytest.raises(ValueError, match=r"mine\.txt:2: a row is"):
        list(rows_in(tmp_path))
