"""Probability and statistics, solved again from the printed words by listing every outcome."""

import re
from fractions import Fraction
from itertools import permutations, product
from random import Random
from statistics import mean, median

import pytest
from solvers import answered, draws, english, every_level, numbers_in, remark_on

from numerola.rules.puzzles import seals
from numerola.rules.puzzles.topics.whole_bags import sowing

WISHES = {
    r"sum is (\d+) or at least one die shows (\d+)": lambda a, b, n, f: a + b == n or f in (a, b),
    r"sum is at least (\d+) and at most (\d+)": lambda a, b, low, high: low <= a + b <= high,
    r"sum is at least (\d+)": lambda a, b, n: a + b >= n,
    r"sum is (\d+)": lambda a, b, n: a + b == n,
    r"product is more than (\d+)": lambda a, b, n: a * b > n,
}


def answers(puzzle):
    return [Fraction(step.expected) for step in puzzle.steps]


def data(puzzle):
    printed = english(puzzle.text).replace("−", "-")
    return [Fraction(number) for number in re.findall(r"-?\d+", printed)]


def coins(text):
    counts = re.findall(r"(\d+) (gold|silver|copper)", text)
    return [metal for count, metal in counts for _ in range(int(count))]


def wheels(puzzle):
    found = re.findall(r"(\d+) equal sectors, (\d+)", english(puzzle.text))
    listed = [[n < int(gold) for n in range(int(sectors))] for sectors, gold in found]
    assert listed == [sorted(wheel, reverse=True) for wheel in puzzle.picture.wheels]
    return listed


def outcomes(puzzle):
    """Say of every outcome whether it is favourable."""
    text = english(puzzle.text)
    if "pouch" in text:
        return [coin in text.split("the coin is")[1] for coin in coins(text)]
    if "flip" in text:
        flips, least = numbers_in(puzzle.text)
        return [sum(faces) >= least for faces in product((0, 1), repeat=flips)]
    fits = next(fits for pattern, fits in WISHES.items() if re.search(pattern, text))
    return [fits(*dice, *numbers_in(puzzle.text)) for dice in product(range(1, 7), repeat=2)]


def share(results):
    results = list(results)
    return Fraction(sum(results), len(results))


@every_level
@pytest.mark.parametrize("topic", ["simple_chance", "two_dice"])
def test_a_chance_is_the_share_of_the_outcomes(topic, level):
    for puzzle in draws(topic, level):
        listed = outcomes(puzzle)
        assert answers(puzzle) == [len(listed), sum(listed), share(listed)]


@every_level
def test_a_quick_chance_has_one_step(level):
    for puzzle in draws("quick_chance", level):
        assert answers(puzzle) == [share(outcomes(puzzle))]


@every_level
def test_the_complement_is_the_share_of_the_other_outcomes(level):
    for puzzle in draws("complement", level):
        listed = outcomes(puzzle)
        assert answers(puzzle) == [share(listed), share(not fits for fits in listed)]


@every_level
def test_both_events_is_the_share_of_the_pairs(level):
    for puzzle in draws("both_events", level):
        if level == 3:
            pairs = permutations([coin == "gold" for coin in coins(english(puzzle.text))], 2)
        else:
            pairs = product(*wheels(puzzle))
        assert answers(puzzle)[-1] == share(map(all, pairs))


@every_level
def test_the_best_spinner_is_not_the_one_with_the_most_gold(level):
    for puzzle in draws("spinners", level):
        *chances, pick = answers(puzzle)
        assert chances == [share(wheel) for wheel in wheels(puzzle)]
        assert chances[int(pick) - 1] > sorted(chances)[1]
        assert sum(wheels(puzzle)[int(pick) - 1]) < max(map(sum, wheels(puzzle)))


@every_level
def test_the_expected_value_is_the_mean_of_the_sectors(level):
    for puzzle in draws("expected_value", level):
        assert answers(puzzle)[-1] == mean(data(puzzle))


@every_level
def test_the_statistics_are_those_of_the_printed_data(level):
    for puzzle in draws("median", level):
        assert answers(puzzle)[-1] == median(data(puzzle))
    for puzzle in draws("data_range", level):
        assert answers(puzzle)[-1] == max(a - b for a, b in permutations(data(puzzle), 2))
    for puzzle in draws("mean", level):
        if level == 3:
            *known, _, wanted = data(puzzle)
            assert mean([*known, answers(puzzle)[-1]]) == wanted
        else:
            assert answers(puzzle)[-1] == mean(data(puzzle))


@every_level
def test_the_logs_median_is_nearer_than_its_mean_to_most_days(level):
    for puzzle in draws("mean_or_median", level):
        days = data(puzzle)
        assert answers(puzzle)[:3] == [sum(days), mean(days), median(days)]
        nearer = [abs(day - median(days)) < abs(day - mean(days)) for day in days]
        assert share(nearer) > Fraction(1, 2)


def test_a_chance_may_be_a_fraction_a_decimal_or_a_percentage():
    puzzle = next(p for p in draws("quick_chance", 1) if answers(p) == [Fraction(3, 8)])
    assert all(answered(puzzle, typed).grade.right for typed in ("6/16", "0.375", "37.5 %"))
    assert "upside down" in remark_on(puzzle, "8/3")


def test_the_best_of_the_players_own_chances_is_credited():
    puzzle = next(p for p in draws("spinners", 2) if answers(p)[-1] == 1)
    first, second, *_ = answers(puzzle)
    assert answered(puzzle, first, second, "99/100", 3).marks[-1].followed
    assert not answered(puzzle, first, second, "99/100", 2).marks[-1].credited


def test_follow_through_can_round_down():
    marks = answered(sowing(14, 3, 10), 57, 5, 6).marks
    assert [mark.followed for mark in marks] == [False, True, True]


@every_level
def test_a_failed_seal_changes_its_answer_and_a_right_answer_breaks_it(level):
    rng = Random(level)
    seal = seals.make_seal("chance", level, rng)
    for _ in range(20):
        probe, working = seal.probing(), seal.unbinding()
        chance = share(outcomes(probe))
        assert answers(probe) == answers(working)[-1:] == [chance]
        assert seals.after_probe(seal, answered(probe, chance), rng) is None
        assert seals.after_unbind(seal, answered(working, *answers(working)), rng) is None
        seal = seals.after_probe(seal, answered(probe, 0), rng)
        assert answers(seal.probing()) != [chance]
