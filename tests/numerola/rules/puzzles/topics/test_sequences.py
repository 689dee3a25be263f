from itertools import pairwise

import pytest
from solvers import answered, answers_of, draws, english, numbers_in, remark_on


def solve_sequence(puzzle):
    numbers = numbers_in(puzzle.text)
    stones, asked = numbers[:4], numbers[-1]
    (step,) = {after - before for before, after in pairwise(stones)}
    while len(stones) < 50:
        stones.append(stones[-1] + step)
    if "next" in english(puzzle.text):
        return [step, stones[4]]
    if "Which stone" in english(puzzle.text):
        return [step, stones.index(asked), stones.index(asked) + 1]
    return [step, asked - 1, stones[asked - 1]]


@pytest.mark.parametrize(
    ("level", "question"), [(1, "comes next"), (2, "is on stone"), (3, "Which stone has")]
)
def test_each_level_asks_its_own_question_and_counting_on_answers_it(level, question):
    for puzzle in draws("sequences", level):
        assert question in english(puzzle.text)
        assert answers_of(puzzle) == solve_sequence(puzzle)
        assert list(puzzle.picture.terms) == numbers_in(puzzle.text)[:4]


def test_counting_stones_for_jumps_is_named_and_followed_through():
    for puzzle in draws("sequences", 2, 40):
        step, jumps, value = solve_sequence(puzzle)
        assert "one jump fewer" in remark_on(puzzle, step, jumps + 1)
        assert answered(puzzle, step, jumps + 1, value + step).marks[-1].followed
