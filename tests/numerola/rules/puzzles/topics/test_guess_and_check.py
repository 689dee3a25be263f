import re

import sympy
from solvers import (
    X,
    answered,
    answers_of,
    draws,
    english,
    every_level,
    numbers_in,
    remark_on,
    root_of,
    sides_of,
)


def solve_guess(puzzle):
    guess, equation = re.fullmatch(r"Try x = (\d+) in (.*)", english(puzzle.text)).groups()
    left, right = sides_of(equation)
    root = root_of(left, right)
    verdict = ["Just right", "x is bigger", "x is smaller"][sympy.sign(root - int(guess))]
    options = [english(option) for option in puzzle.steps[-1].options]
    return [left.subs(X, int(guess)), right.subs(X, int(guess)), options.index(verdict) + 1]


@every_level
def test_substituting_in_the_printed_equation_gives_the_answers(level):
    puzzles = draws("guess_and_check", level, 100)
    for puzzle in puzzles:
        assert answers_of(puzzle) == solve_guess(puzzle)
    assert {answers_of(puzzle)[-1] for puzzle in puzzles} == {1, 2, 3}


def test_reading_3x_as_two_digits_is_named():
    for puzzle in draws("guess_and_check", 2, 40):
        guess, bags, weights, _ = numbers_in(puzzle.text)
        assert "means times x" in remark_on(puzzle, int(f"{bags}{guess}") + weights)


def test_the_verdict_follows_the_players_own_sides():
    puzzle = next(p for p in draws("guess_and_check", 3) if answers_of(p)[-1] == 3)
    assert answered(puzzle, 500, 400, 1).marks[-1].followed
