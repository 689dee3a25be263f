"""Each kind of measurement question, solved again from the amounts in its printed text."""

import re
from collections import Counter
from datetime import datetime
from fractions import Fraction
from math import prod
from random import Random

import pytest
from solvers import answers_of, draws, english, every_level, remark_on

from numerola.rules.puzzles import Clocks, Cuboid, Gauge, generate
from numerola.rules.puzzles.topics.measures import MEASURE_TOPICS
from numerola.services.text import load_translator

finnish = load_translator("fi")
every_measure = pytest.mark.parametrize("topic", MEASURE_TOPICS)

SIZES = {"mm": "0.001", "cm": "0.01", "m": 1, "km": 1000, "m²": 1, "g": 1, "kg": 1000}
SIZES |= {"mL": "0.001", "L": 1, "ml": "0.001", "l": 1, "min": 1, "°C": 1}
ASKED = {"centimetres": "cm", "metres": "m", "kilometres": "km", "kilograms": "kg", "litres": "L"}


def amounts(text):
    """Read every number that has a unit, in metres, grams, litres, minutes or degrees."""
    found = re.findall(r"(−?\d+(?:[.,]\d+)?)\u00a0([\w°²]+)", text)
    plain = str.maketrans("−,", "-.")
    return [Fraction(number.translate(plain)) * Fraction(SIZES[unit]) for number, unit in found]


def pieces(text):
    return int(re.search(r" (\d+) [a-z]", text)[1])


def length_to_go(text):
    goal, have = amounts(text)
    return (goal - have) * 100


def kilometres_left(text):
    whole, *stretches = amounts(text)
    return (whole - sum(stretches)) / 1000


def units_digit(text):
    (length,) = amounts(text)
    return int(str(pieces(text) * length * 100)[-1])


def litres_left(text):
    start, helping = amounts(text)
    return start - pieces(text) * helping


def hundreds_of_grams(text):
    goal, have, scoop = amounts(text)
    return (goal - have) / scoop


def unit_conversion(text):
    return sum(amounts(text)) / Fraction(SIZES[ASKED[re.search(r"How many (\w+)", text)[1]]])


def elapsed_time(text):
    start, end = (datetime.strptime(time, "%H:%M") for time in re.findall(r"\d+:\d\d", text))
    return Fraction((end - start).seconds, 3600 if "many hours" in text else 60)


def hour_fractions(text):
    (done,) = amounts(text)
    return Fraction(re.search(r"(\d+/\d+) of an hour", text)[1]) * 60 - done


def temperature_difference(text):
    before, after = amounts(text)
    return after - before if "warms" in text else before - after


def rounding_millilitres(text):
    volume, size, *_ = *amounts(text), 1
    return min(range(12), key=lambda count: (abs(count * size - volume), -count))


def bare_floor(text):
    length, width, *cover = amounts(text)
    assert len(cover) == 1 or (cover[0] <= length and cover[1] <= width)
    return length * width - prod(cover)


def box_volume(text):
    return prod(amounts(text)) * (1000 if "litres" in text else 1)


def missing_side(text):
    length, perimeter = sorted(amounts(text))
    (width,) = (width for width in range(int(length)) if 2 * width + 2 * length == perimeter)
    return width


SOLVERS = {
    solve.__name__: solve
    for solve in (
        *(length_to_go, kilometres_left, units_digit, litres_left, hundreds_of_grams),
        *(unit_conversion, elapsed_time, hour_fractions, temperature_difference),
        *(rounding_millilitres, bare_floor, box_volume, missing_side),
    )
}


@every_measure
@every_level
def test_the_printed_text_gives_the_digit(topic, level):
    for puzzle in draws(topic, level):
        (answer,) = answers_of(puzzle)
        assert answer in range(10)
        assert SOLVERS[topic](english(puzzle.text)) == answer, english(puzzle.text)


@every_measure
@every_level
def test_finnish_gives_the_same_amounts_in_its_own_notation(topic, level):
    for puzzle in draws(topic, level):
        (story,) = puzzle.caption
        assert amounts(finnish(story)) == amounts(english(story))
        assert not re.search(r"\d:\d|\d\.\d+\u00a0|\u00a0m?L", finnish(puzzle.text))


@every_measure
def test_guessing_one_digit_does_not_pay(topic):
    digits = Counter(generate(topic, 2, Random(seed)).steps[0].expected for seed in range(200))
    assert len(digits) >= 8
    assert max(digits.values()) <= 40


@every_measure
@every_level
def test_most_puzzles_name_two_slips_that_one_digit_can_type(topic, level):
    typable = [
        len({slip.message for slip in puzzle.steps[0].slips if len(slip.value) == 1})
        for puzzle in draws(topic, level)
    ]
    assert sum(count >= 2 for count in typable) > len(typable) / 2


@every_measure
def test_a_kind_is_told_in_at_least_three_stories(topic):
    assert len({puzzle.caption[0].id for puzzle in draws(topic, 2)}) >= 3


def test_ignoring_a_minus_sign_is_named():
    puzzles = draws("temperature_difference", 2)
    puzzle = next(p for p in puzzles if sorted(amounts(english(p.text))) == [-1, 4])
    assert "minus sign" in remark_on(puzzle, 3)


@every_level
def test_the_pictures_show_what_the_text_says(level):
    for puzzle in draws("elapsed_time", level):
        times = re.findall(r"(\d+):(\d\d)", english(puzzle.text))
        assert puzzle.picture == Clocks(*(int(hour) * 60 + int(minute) for hour, minute in times))
    for puzzle in draws("box_volume", level):
        per_metre, unit = (100, "cm") if level == 3 else (1, "m")
        edges = (edge * per_metre for edge in amounts(english(puzzle.text)))
        assert puzzle.picture == Cuboid(*edges, unit)
    for topic, scale in (("temperature_difference", 1), ("rounding_millilitres", 1000)):
        for puzzle in draws(topic, level):
            gauge, told = puzzle.picture, sorted(amounts(english(puzzle.caption[0])))
            assert isinstance(gauge, Gauge)
            assert list(gauge.readings) == [reading * scale for reading in told]
            assert gauge.low <= gauge.readings[0] <= gauge.readings[-1] <= gauge.high
