from solvers import answered, answers_of, draws, every_level, numbers_in, remark_on

from numerola.rules.puzzles.topics.money import Entry, change_from
from numerola.rules.text import msg

BASKET = [Entry(msg("Tonic"), 3, 5), Entry(msg("Tea"), 1, 8)]


@every_level
def test_paying_for_one_thing_at_a_time_gives_the_answers(level):
    for puzzle in draws("money", level):
        count, price, other_count, other_price, paid = numbers_in(puzzle.text)
        bill = sum([price] * count + [other_price] * other_count)
        assert answers_of(puzzle) == [bill, len(range(bill, paid))]
        assert bill < paid == sum(puzzle.picture.parts)


def test_a_forgotten_discount_is_named():
    assert "discount" in remark_on(change_from(20, BASKET, discount=5), 23)


def test_forgotten_quantities_are_named_and_followed_through():
    assert "one of each" in remark_on(change_from(30, BASKET), 13)
    assert answered(change_from(30, BASKET), 13, 17).marks[-1].followed
