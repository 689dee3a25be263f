"""Linear algebra's puzzles, solved again by sympy from their printed text."""

import re
import subprocess
import sys

import pytest
import sympy
from solvers import answered, draws, english, every_level, matrices_in, vectors_in

from numerola.rules.puzzles import Attempt, Kind, submit

Y = sympy.Symbol("y")


def solved(topic, level, text):
    """Give the answers to the last steps."""
    vectors, matrices = vectors_in(text), matrices_in(text)
    match topic:
        case "vector_scaling" if level == 3:
            k = sympy.Rational(re.search(r"\((-?\d+), y", text)[1]) / vectors[0][0]
            return [k, k * vectors[0][1]]
        case "vector_sums" | "vector_scaling":
            source = re.sub(r"(\d)\(", r"\1*(", text.removeprefix("Work out ").rstrip("."))
            total = sympy.sympify(re.sub(r"\((.*?)\)", r"Matrix([\1])", source))
            return list(total) if level == 1 else [tuple(total)]
        case "dot_product" | "quick_dot_product":
            return [vectors[0].dot(vectors[1])]
        case "perpendicular" if level == 3:
            x = int(re.search(r"\((-?\d+), y", text)[1])
            return sympy.solve(vectors[0].dot(sympy.Matrix([x, Y])))
        case "perpendicular":
            return [(value := vectors[0].dot(vectors[1])), 2 + sympy.sign(value)]
        case "matrix_vector":
            image = matrices[0] * vectors[0]
            return [tuple(image), tuple(matrices[0] * image)] if level == 3 else list(image)
        case "warp_survey":
            return [tuple(matrices[0] * place) for place in vectors]
    return solved_matrices(topic, level, text, matrices)


def solved_matrices(topic, level, text, matrices):
    first = matrices[0]
    match topic:
        case "determinants" if level == 3:
            return [first.det(), abs(first.det()) * int(re.search(r"area (\d)", text)[1])]
        case "determinants":
            return [first.det()]
        case "invertible":
            (place,) = (n for n, matrix in enumerate(matrices, 1) if matrix.rank() == 2)
            return [*(matrix.det() for matrix in matrices), place]
        case "matrix_product":
            product = first * matrices[1]
            return [*product.T, *[product.det()] * (level == 3)]
        case "eigen_check":
            value = (first - given_value(text) * sympy.eye(2)).det()
            return [value, 2 if value else 1]
    values = sorted(first.eigenvals(), reverse=True)
    return [first.trace(), first.det(), *values] if topic == "eigenvalues" else values[:1]


def given_value(text):
    return int(re.search(r"λ = (-?\d+)", text)[1])


def printed(*messages):
    return " ".join(map(english, messages)).replace("−", "-")


@every_level
@pytest.mark.parametrize(
    "topic",
    [
        *("vector_sums", "vector_scaling", "dot_product", "quick_dot_product", "perpendicular"),
        *("matrix_vector", "warp_survey", "determinants", "invertible", "matrix_product"),
        *("eigen_check", "triangular", "eigenvalues"),
    ],
)
def test_the_answers_are_those_of_the_printed_question(topic, level):
    for puzzle in draws(topic, level, 12):
        extra = [puzzle.steps[-1].prompt] * (topic == "determinants")
        answers = solved(topic, level, printed(puzzle.text, *extra))
        assert [step.expected for step in puzzle.steps[-len(answers) :]] == list(map(str, answers))


@every_level
def test_any_multiple_of_the_eigenvector_but_zero_counts(level):
    for puzzle in draws("eigenvectors", level, 12):
        text = printed(puzzle.text)
        (v,) = (matrices_in(text)[0] - given_value(text) * sympy.eye(2)).nullspace()
        working = [step.expected for step in puzzle.steps[:2]]
        assert answered(puzzle, *working, tuple(-3 * v)).grade.right
        assert not answered(puzzle, *working, (0, 0)).grade.right


def test_either_eigenvalue_counts_where_one_is_asked():
    for puzzle in draws("triangular", 2, 12):
        right = {n for n in range(-7, 8) if answered(puzzle, n).grade.right}
        assert right == set(matrices_in(printed(puzzle.text))[0].eigenvals())


def test_a_wrong_vector_is_followed_through():
    for puzzle in draws("matrix_vector", 3, 12):
        onward = matrices_in(printed(puzzle.text))[0] * sympy.Matrix([20, -1])
        assert answered(puzzle, (20, -1), tuple(onward)).marks[1].followed
    for puzzle in draws("vector_sums", 3, 12):
        onward = vectors_in(printed(puzzle.text))[1] + sympy.Matrix([20, -1])
        assert answered(puzzle, (20, -1), tuple(onward)).marks[1].followed
    for puzzle in draws("warp_survey", 3, 12):
        assert answered(puzzle, (20, -1), (1, 30), (21, 29)).marks[2].followed


def test_a_wrong_diagonal_is_followed_through_to_the_eigenvector():
    for puzzle in draws("eigenvectors", 2, 12):
        b = matrices_in(printed(puzzle.text))[0][0, 1]
        assert answered(puzzle, 20, 20, (b, -20)).marks[2].followed


def test_a_vector_that_is_not_rational_leads_nowhere():
    puzzle = draws("vector_sums", 3, 12)[0]
    assert answered(puzzle, "(√2, 1)", "(50, 50)").grade.share == 0


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_a_vector_needs_neither_brackets_nor_a_space(lang):
    for puzzle in draws("vector_sums", 2, 12):
        (step,) = puzzle.steps
        assert step.kind is Kind.VECTOR
        bare = step.expected.strip("()").replace(" ", "")
        assert submit(Attempt(puzzle), bare, lang)[0].grade.right


def test_listing_the_topics_does_not_import_numpy():
    code = "import sys, numerola.rules.combat.reducer; sys.exit('numpy' in sys.modules)"
    path = f"import sys; sys.path[:0] = {sys.path!r}; "
    assert subprocess.run([sys.executable, "-c", path + code], check=False).returncode == 0
