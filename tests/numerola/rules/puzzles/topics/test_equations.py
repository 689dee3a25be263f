import re

import pytest
from solvers import (
    X,
    answers_of,
    draws,
    english,
    every_level,
    numbers_in,
    remark_on,
    root_of,
    sides_of,
)


def solve_sides(left, right):
    root = root_of(left, right)
    if left.coeff(X) == 1:
        return [left.subs(X, 0), root]
    bags = [(left - right).coeff(X)] if right.has(X) else []
    return [*bags, (right - left).subs(X, 0), root]


def printed_equation(puzzle):
    return sides_of(english(puzzle.text).removeprefix("Solve "))


def printed_pans(puzzle):
    pans = re.findall(r"pan: (?:(\d+) bags? and )?(\d+) weights", english(puzzle.text))
    return [int(bags or 0) * X + int(weights) for bags, weights in pans]


@every_level
@pytest.mark.parametrize(
    ("topic", "read"), [("equations", printed_equation), ("balance", printed_pans)]
)
def test_the_words_and_the_scale_give_the_answers(topic, read, level):
    for puzzle in draws(topic, level, 100):
        sides, scale = read(puzzle), puzzle.picture.equation
        assert answers_of(puzzle) == solve_sides(*sides)
        assert [pan.bags * X + pan.weights for pan in (scale.left, scale.right)] == sides


@every_level
def test_every_line_of_the_solution_holds_for_x(level):
    for puzzle in draws("equations", level, 60):
        x = root_of(*printed_equation(puzzle))
        for line in puzzle.solution:
            sides = sides_of(english(line).partition(": ")[2])
            assert len({side.subs(X, x) for side in sides}) == 1


def test_adding_instead_of_subtracting_and_not_dividing_are_named():
    for puzzle in draws("equations", 2, 40):
        _, weights, total = numbers_in(puzzle.text)
        assert "you added" in remark_on(puzzle, total + weights)
        assert "all the bags together" in remark_on(puzzle, total - weights, total - weights)
