import re

import pytest
from solvers import (
    answers_of,
    calculate,
    draws,
    english,
    every_level,
    numbers_in,
    remark_on,
    root_of,
    sides_of,
)

from numerola.rules.puzzles import missing_health


def solve_missing_number(puzzle):
    left, right = sides_of(english(puzzle.text).partition(": ")[2])
    first = re.fullmatch(r"First, what is (.*)\?", english(puzzle.steps[0].prompt))
    return [*([calculate(first[1])] if first else []), root_of(left, right)]


@every_level
def test_only_the_answer_fits_the_printed_gap_and_the_bar(level):
    for puzzle in draws("missing_numbers", level, 100):
        answers, bar = solve_missing_number(puzzle), puzzle.picture
        assert answers_of(puzzle) == answers
        assert ({bar.parts[place] for place in bar.unknown} or {sum(bar.parts)}) == {answers[-1]}


def test_adding_the_part_to_the_whole_is_named():
    for puzzle in draws("missing_numbers", 1):
        assert "you added" in remark_on(puzzle, sum(numbers_in(puzzle.text)))


def test_missing_health_asks_for_the_difference():
    assert (
        solve_missing_number(missing_health(17, 30)) == [13] == answers_of(missing_health(17, 30))
    )
    with pytest.raises(ValueError, match="not 30 of 30"):
        missing_health(30, 30)
