import json

import pytest

from chambers.formula.browser import calculate, explain, open_paper, typesettable

MEAN = r"\mu = \frac{1}{m} \sum_{i=1}^{m} x_i"


def result(tex, **values):
    answer = calculate(tex, values=values)
    assert not answer["problem"] and not any(field["error"] for field in answer["fields"]), answer
    return answer["steps"][-1]["pieces"][-1]


def test_an_index_reaches_its_body_and_the_sections_are_in_order():
    answer = json.loads(json.dumps(explain(MEAN)))
    (index,) = answer["indices"]
    assert (index["index"], index["reach"]) == ("i", "x_{i}")
    assert answer["words"][slice(*answer["nodes"][index["node"]]["said"])] == "x sub i"
    numbers = [chamber["number"] for chamber in answer["course"]]
    assert numbers == sorted(numbers) and 5 in numbers
    urls = [section["url"] for chamber in answer["course"] for section in chamber["sections"]]
    assert len(urls) == len(set(urls))


def test_words_and_code_follow_a_rival():
    tex = "y = |A|"
    place = next(at for at, each in enumerate(explain(tex)["readings"]) if "determinant" in each["rivals"])
    choices = {str(place): "determinant"}
    assert "determinant" in explain(tex, choices=choices)["words"]
    assert "det(" in calculate(tex, choices=choices)["python"]
    assert "det(" not in calculate(tex)["python"]


@pytest.mark.parametrize(
    ("typed", "m", "mean"),
    [("[2, 4, 9]", "3", "= 5"), ("2, 4, 9", "3", "= 5"), ("(−1/2, 2.5)", "2", "= 1"), ("[7]", "1", "= 7")],
)
def test_values_are_read_as_people_type_them(typed, m, mean):
    assert result(MEAN, x=typed, m=m) == mean


@pytest.mark.parametrize("typed", ["2 4 9", "8,67", "[1, 2", "banana", "1/0", "1" * 600, "__import__('os')"])
def test_a_bad_value_is_named_and_nothing_is_worked_out(typed):
    answer = calculate(MEAN, values={"x": typed})
    assert [field["key"] for field in answer["fields"] if field["error"]] == ["x"]
    assert answer["steps"] == []


def test_mismatched_shapes_are_explained():
    answer = calculate("y = W x", values={"W": "[[1, 2], [3, 4]]", "x": "[1, 2, 3]"})
    assert "2" in answer["problem"] and "3" in answer["problem"]


def test_an_undefined_function_takes_a_rule():
    assert result("y = f(a) + 1", **{"a": "3", "f(x)": "2*x"}) == "= 7"


@pytest.mark.parametrize(
    ("tex", "values", "expected"),
    [
        (r"\mu^l = \frac{1}{H} \sum_{i=1}^H a_i^l", {"H": "2", "a^{l}": "[2, 4]"}, "= 3"),
        (r"\sum_{i=1}^n (y^i - x^i)", {"n": "2", "x": "[1, 2]", "y": "[3, 7]"}, "= 7"),
        (r"\hat{\mathbb{E}}_t [r_t]", {"r": "[1, 5]"}, "= 3"),
    ],
)
def test_the_fields_are_those_of_the_reading_that_is_shown(tex, values, expected):
    answer = calculate(tex, values=values)
    assert {field["key"] for field in answer["fields"]} == set(values)
    assert "**" not in answer["python"]
    assert result(tex, **values) == expected


def test_a_kronecker_delta_is_not_offered_a_value_that_it_cannot_have():
    assert result(r"y = 5 \delta_{nm}") == "= 5"


def test_an_unread_formula_gets_no_code_or_value():
    answer = calculate(r"y = \mystery{x} + 1")
    assert (answer["python"], answer["steps"]) == ("", [])


def test_a_link_needs_no_macros():
    answer = explain(r"\state_t + 1", r"\newcommand{\state}{\mathbf{s}}")
    assert explain(answer["standalone"])["words"] == answer["words"]


def test_a_paper_s_equations_are_listed_with_its_macros_applied():
    paper = open_paper({"a.sty": r"\def\total{\sum}", "a.tex": "Some\ntext.\n" + r"\[ y = \total_i x_i \]"})
    (equation,) = paper["equations"]
    assert (equation["line"], equation["status"]) == (3, "read")
    assert r"\sum" in typesettable([equation["latex"]], paper["macros"])[0]
    assert 5 in [chamber["number"] for chamber in paper["course"]]


@pytest.mark.parametrize(
    "below", [r"i=1..N", r"i=1\dots N", r"i \in \{1 \ldots N\}", r"i \in [1..N]", "i=1...3"]
)
def test_a_range_needs_no_commas(below):
    assert result(rf"\sum_{{{below}}} x_i", x="[2, 4, 9]", N="3") == "= 15"


def test_dots_after_a_factorial_still_multiply():
    assert result(r"n! = 1 \cdots n", n="4") == "= 24"


def test_a_closing_range_is_not_worked_out():
    assert result(r"z_\ell = 2 z_{\ell-1}, \quad \ell = 1 \ldots L", **{r"z_{\ell - 1}": "4"}) == "= 8"


def test_an_alignment_mark_between_two_factors_does_not_part_them():
    assert (
        result(r"\begin{split} l = \frac{1}{n} & \sum_{i=1}^n x_i \end{split}", x="[2, 4, 9]", n="3") == "= 5"
    )
    assert result(r"\begin{align} y &= 2x & z &= 3y \end{align}", x="4") == "= 24"


def test_a_row_that_may_be_the_rest_of_a_product_is_not_dropped():
    answer = calculate(r"\begin{align} y &= 2a \\ & \sum_i x_i \end{align}")
    assert "stands apart" in answer["problem"] and not answer["python"]


def test_a_layer_norm_is_no_logarithm():
    assert "LN(x)" in calculate(r"y = x + \mathrm{LN}(x)")["python"]
