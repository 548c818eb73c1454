import ast
import random
import re

import numpy as np
import pytest

from chambers.formula.evaluation import Environment, Row, to_json, value_of
from chambers.formula.evaluation.names import key_of
from chambers.formula.meanings import Reading
from chambers.formula.parser import parse
from chambers.formula.python import program_of, python_of
from chambers.formula.suggest import suggestion_for
from chambers.formula.symbolic.bridge import Bridge


def read(latex, values=()):
    return Reading(parse(latex, variables=values))


def run(reading, values):
    program, namespace = program_of(reading, values), {}
    exec(program.source, namespace)
    inputs = (values[key_of(node)] for node in program.parameters.values())
    return namespace[program.name](*(np.array(each) if isinstance(each, list) else each for each in inputs))


X, A = [2, 4, 9], [[2, 1], [1, 3]]
WORKED = [
    (r"\sigma^2 = \frac{1}{m} \sum_{i=1}^m (x_i - \mu)^2", {"x": X, "m": 3, r"\mu": 5}, 26 / 3),
    (r"y_i = \frac{x_i}{\sum_j x_j}", {"x": X}, [2 / 15, 4 / 15, 9 / 15]),
    (r"\sum_{j \ne i} x_j + \sum_{j < i} x_j", {"x": X, "i": 2}, 13),
    (r"\sum_{1 \le i < j \le n} x_i x_j", {"x": X, "n": 3}, 62),
    (r"|A \setminus B| + |A \cup B|", {"A": [1, 4, 5], "B": [2, 3, 4]}, 7),
    (r"\arg\max_i x_i", {"x": X}, 3),
    (r"x_1 + x_2 + \cdots + x_n", {"x": X, "n": 3}, 15),
    (r"v^\top A^{-1} v", {"A": A, "v": [1, 2]}, 1.4),
    (r"v v^\top + A^2", {"A": A, "v": [1, 2]}, [[6, 7], [7, 14]]),
    (r"(A + \lambda I) v", {"A": A, "v": [1, 2], r"\lambda": 2}, [6, 11]),
    (r"\|v\|_1 + \|A\|_F^2 + v \cdot v", {"A": A, "v": [1, -2]}, 23),
    (r"C_{ij} = \sum_k A_{ik} A_{kj}", {"A": A}, [[5, 5], [5, 10]]),
    (r"\operatorname{softmax}(A - A) v", {"A": A, "v": [1, 2]}, [1.5, 1.5]),
    (r"\theta \leftarrow \theta - \eta g", {r"\theta": [1, 2], r"\eta": 0.5, "g": [2, 2]}, [0, 1]),
    (r"y = 2h, \quad \text{where } h = \max(0, z)", {"z": -1}, 0),
    (r"\begin{cases} x & \text{if } x > 0 \\ ax & \text{otherwise} \end{cases}", {"x": -2, "a": 3}, -6),
    (r"\frac{1}{N} \sum_{i=1}^N \mathbb{1}[x_i > 3]", {"x": X, "N": 3}, 2 / 3),
    (r"\mathbb{E}_{k \sim p}[k^2]", {"p": [0.25, 0.75]}, 3.25),
    (r"\frac{\eta}{\sqrt{v}} g", {r"\eta": 6, "v": [4, 9], "g": [1, 2]}, [3, 4]),
    (r"\sum_x x\, p(x)", {"p": [0.25, 0.75]}, 1.75),
    (r"\nabla_v \|v\|^2", {"v": [1.0, 2.0]}, [2, 4]),
]


@pytest.mark.parametrize(("latex", "values", "expected"), WORKED)
def test_the_python_and_the_evaluator_both_give_the_worked_value(latex, values, expected):
    reading = read(latex, values)
    np.testing.assert_allclose(to_json(value_of(reading, values)), expected, rtol=1e-9)
    np.testing.assert_allclose(run(reading, values), expected, rtol=1e-6)


@pytest.mark.parametrize("latex", [latex for latex, _, _ in WORKED])
def test_suggested_values_give_a_formula_a_value(latex):
    assert suggestion_for(read(latex)).is_sound


def test_a_sum_is_a_loop_with_its_shift_in_plain_sight():
    source = python_of(read(r"\mu = \frac{1}{m} \sum_{i=1}^m x_i"))
    assert source.startswith("def mu(m, x):")
    assert "sum(x[i - 1] for i in range(1, m + 1))" in source


def test_without_values_the_reading_tells_a_matrix_product():
    assert python_of(read(r"\mathrm{softmax}(Q K^T / \sqrt{d}) V")).endswith(
        "softmax(Q @ K.T / math.sqrt(d)) @ V"
    )


def test_an_undefined_function_is_a_parameter():
    assert python_of(read(r"y = f(x) + \lambda")).startswith("def y(f, x, lambda_):")


def test_segments_tie_code_to_the_formula():
    program = program_of(read(r"\sqrt{a + b} + c"))
    assert "math.sqrt(a + b)" in {program.source[start:end] for start, end, _ in program.segments}


@pytest.mark.parametrize("name", ["__import__('os')", "exec", "eval", "a); print(1", "é'''"])
def test_text_in_a_formula_stays_a_name(name):
    source = python_of(read(rf"y = \operatorname{{{name}}}(x)")) or "def y(): pass"
    (function,) = ast.parse(source).body
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    assert used <= {each.arg for each in function.args.args}


FORMS = [
    "{} + {}",
    "{} - ({})",
    r"({}) \cdot ({})",
    r"\frac{{{}}}{{1 + ({})^2}}",
    r"-({})^2 + {}",
    r"\sqrt{{2 + ({})^2}} + \tanh({})",
    r"\log(1 + |{}|) - \cos({})",
    r"\max({}, {})",
    r"\left(\sum_{{k=1}}^{{n}} k \cdot ({})\right) + {}",
    r"\left(\prod_{{j=2}}^{{n}} (j + {})\right) - {}",
]


def random_formula(chance, depth):
    if not depth:
        return chance.choice(["a", "b", "n", "2", "0.5", r"\frac{2}{3}"])
    return chance.choice(FORMS).format(*(random_formula(chance, chance.randrange(depth)) for _ in range(2)))


@pytest.mark.parametrize("seed", range(60))
def test_the_evaluator_the_python_and_sympy_agree_on_random_formulas(seed):
    chance = random.Random(seed)
    values = {"a": chance.randint(-5, 5), "b": chance.randint(1, 30) / 10, "n": chance.randint(1, 3)}
    reading = read(random_formula(chance, 3), values)
    exact = to_json(value_of(reading, values))
    assert run(reading, values) == pytest.approx(exact)
    assert float(Bridge(Environment(values))(reading.tree).doit()) == pytest.approx(exact)


# Formulas, and the same in NumPy. S, V and M stand for a number, a vector and a matrix.
ARRAY_FORMS = {
    "S": [
        (r"(V)^\top (V)", "(V) @ (V)"),
        (r"\|V\|_1", "np.abs(V).sum()"),
        (r"\|M\|_F^2", "((M) ** 2).sum()"),
        (r"\operatorname{tr}(M)", "np.trace(M)"),
        (r"\langle V, V \rangle", "(V) @ (V)"),
    ],
    "V": [
        (r"(M) (V)", "(M) @ (V)"),
        (r"(S) (V)", "(S) * (V)"),
        (r"(V) \odot (V)", "(V) * (V)"),
        (r"V - \tanh(V)", "V - np.tanh(V)"),
        (r"\max(0, V)", "np.maximum(0, V)"),
    ],
    "M": [
        (r"(M) (M)", "(M) @ (M)"),
        (r"(M)^\top", "(M).T"),
        (r"(M)^2", "np.linalg.matrix_power(M, 2)"),
        (r"(V) (V)^\top", "np.outer(V, V)"),
        (r"M + (S) (M)", "M + (S) * (M)"),
    ],
}
LEAVES = {"S": "ab", "V": "uv", "M": "AB"}


def random_array_formula(chance, kind, depth):
    if not depth:
        return [chance.choice(LEAVES[kind])] * 2
    forms = [re.split(r"\b([SVM])\b", form) for form in chance.choice(ARRAY_FORMS[kind])]
    parts = [random_array_formula(chance, each, chance.randrange(depth)) for each in forms[0][1::2]]
    for side, form in enumerate(forms):
        form[1::2] = [part[side] for part in parts]
    return ["".join(form) for form in forms]


@pytest.mark.parametrize("seed", range(90))
def test_the_evaluator_the_python_and_numpy_agree_on_vectors_and_matrices(seed):
    numbers = np.random.default_rng(seed)
    shapes = {name: (2,) * axes for axes, names in enumerate(LEAVES.values()) for name in names}
    arrays = {name: numbers.integers(-8, 9, shape) / 4 for name, shape in shapes.items()}
    values = {name: array.tolist() for name, array in arrays.items()}
    latex, code = random_array_formula(random.Random(seed), "SVM"[seed % 3], 3)
    reading, expected = read(latex, values), eval(code, {"np": np, **arrays})
    np.testing.assert_allclose(to_json(value_of(reading, values)), expected, atol=1e-9, strict=True)
    np.testing.assert_allclose(run(reading, values), expected, atol=1e-9, strict=True)


def test_thin_factors_multiply_as_matrices_and_a_transposed_vector_makes_an_outer_product():
    column, row = (1, 2), Row((1, 0, -1))
    assert "B @ A @ x" in python_of(read("BAx", "BAx"), {"B": column, "A": row, "x": [2, 1, 3]})
    assert "np.outer(u, v)" in python_of(read(r"u v^\top", "uv"), {"u": [1, 2], "v": [3, 4]})
