from solvers import answered, answers_of, draws, every_level, numbers_in, remark_on
from sympy import Rational


@every_level
def test_taking_hundredths_gives_the_answers(level):
    for puzzle in draws("percentages", level):
        price, percent = numbers_in(puzzle.text)
        asked = (numbers_in(step.prompt) for step in puzzle.steps[:-1])
        shares = [Rational(share, 100) * whole for share, whole in asked]
        assert answers_of(puzzle) == [*shares, price * (1 - Rational(percent, 100))]
        assert sum(puzzle.picture.parts) == price


def twenty_off_sixty():
    return next(p for p in draws("percentages", 2, 600) if numbers_in(p.text) == [60, 20])


def test_taking_the_per_cent_as_coins_is_named():
    assert "coins, not per cent" in remark_on(twenty_off_sixty(), 12, 40)


def test_a_wrong_share_is_followed_through():
    assert answered(twenty_off_sixty(), 6, 54).marks[-1].followed
