from random import Random

import pytest
from solvers import answered, answers_of, draws, every_level, remark_on

from numerola.rules.puzzles import area_within


def solve_area(puzzle):
    cells = set(puzzle.picture.cells)
    if len(puzzle.picture.parts) == 2:
        return [*sorted(map(len, puzzle.picture.parts), reverse=True), len(cells)]
    return [sum(y == 0 for _, y in cells), len({y for _, y in cells}), len(cells)]


@every_level
def test_counting_the_tiles_gives_the_answers(level):
    for puzzle in draws("area", level):
        assert answers_of(puzzle) == solve_area(puzzle)


def test_the_perimeter_is_named():
    for puzzle in draws("area", 2):
        width, height, area = solve_area(puzzle)
        if area != 2 * (width + height):
            assert "around the edge" in remark_on(puzzle, width, height, 2 * (width + height))


def test_a_puzzle_is_repeated_when_there_is_no_other():
    only = area_within(1, Random(0), 3, 3)
    assert area_within(1, Random(1), 3, 3, [only]) == only


@every_level
@pytest.mark.parametrize(("width", "height"), [(3, 3), (3, 9), (5, 4), (12, 13)])
def test_a_shape_for_the_board_fits_its_room(level, width, height):
    for seed in range(40):
        puzzle = area_within(level, Random(seed), width, height)
        shape = puzzle.picture
        assert 3 <= shape.width <= width and 3 <= shape.height <= height
        assert {x for x, _ in shape.cells} == set(range(shape.width))
        assert {y for _, y in shape.cells} == set(range(shape.height))
        assert [int(step.expected) for step in puzzle.steps] == solve_area(puzzle)


def test_an_l_has_an_empty_corner_and_one_part_is_the_larger():
    for puzzle in draws("area", 3):
        shape = puzzle.picture
        assert len(shape.cells) < shape.width * shape.height
        assert len(shape.parts[0]) > len(shape.parts[1])


@pytest.mark.parametrize(("level", "answers"), [(1, ["20", "30", "600"]), (3, ["90", "80", "170"])])
def test_an_area_follows_through_from_the_players_own_numbers(level, answers):
    attempt = answered(draws("area", level)[0], *answers)
    assert [mark.followed for mark in attempt.marks] == [False, False, True]


def test_a_room_that_is_too_small_is_named():
    with pytest.raises(ValueError, match="not 2 × 5"):
        area_within(1, Random(0), 2, 5)
