from itertools import count

from solvers import answered, answers_of, draws, every_level, numbers_in, remark_on

from numerola.rules.puzzles.topics.whole_bags import sowing


@every_level
def test_buying_bag_after_bag_gives_the_answers(level):
    for puzzle in draws("whole_bags", level):
        tiles, per_tile, size = numbers_in(puzzle.text)
        seeds = sum(per_tile for _ in range(tiles))
        full = max(bags for bags in range(99) if bags * size <= seeds)
        enough = next(bags for bags in count() if bags * size >= seeds)
        assert answers_of(puzzle) == [seeds, full, enough]


def test_rounding_down_is_named():
    assert "Leftover seeds" in remark_on(sowing(21, 2, 10), 42, 4, 4)


def test_a_spare_bag_is_named_when_nothing_is_left_over():
    assert "one bag too many" in remark_on(sowing(20, 2, 10), 40, 4, 5)


def test_a_wrong_count_of_full_bags_is_followed_through():
    marks = answered(sowing(21, 3, 10), 63, 5, 6).marks
    assert [mark.followed for mark in marks] == [False, False, True]
