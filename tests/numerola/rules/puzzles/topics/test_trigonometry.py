"""Trigonometry's puzzles, solved again from their printed words."""

import math
import re

import pytest
import sympy
from solvers import answered, draws, english, every_level, exact_value, remark_on

from numerola.rules.puzzles import Attempt, Verdict, submit
from numerola.rules.puzzles.topics.trigonometry.sides import side_puzzle
from numerola.rules.trigonometry import Ratio

SIDES = {
    "sin": ("opposite", "hypotenuse"),
    "cos": ("adjacent", "hypotenuse"),
    "tan": ("opposite", "adjacent"),
}
RATIO_OF = {sides: name for name, sides in SIDES.items()}
SIDE = "(opposite|adjacent|hypotenuse)"


def cases(topic, level):
    for puzzle in draws(topic, level, 50):
        text = english(puzzle.text).replace("\u00a0", " ")
        yield text, [sympy.sympify(step.expected, rational=True) for step in puzzle.steps]


def at(name, degrees):
    return getattr(math, name)(math.radians(degrees))


def read_off(name, degrees):
    return sympy.Rational(f"{at(name, degrees):.2f}")


@every_level
def test_ratios(level):
    for text, answers in cases("trig_ratios", level):
        printed = re.findall(rf"{SIDE}\D*?(\d+|\?)", text)
        sides = {name: exact_value(length) for name, length in printed}
        gap = sides["opposite"] ** 2 + sides["adjacent"] ** 2 - sides["hypotenuse"] ** 2
        missing = {x: max(sympy.solve(gap)) for x in gap.free_symbols}
        top, bottom = (sides[side].subs(missing) for side in SIDES[text[-6:-3]])
        assert gap.subs(missing) == 0
        assert answers == [top, bottom, top / bottom]


@every_level
def test_sides(level):
    for text, answers in cases("triangle_sides", level):
        degrees, given = map(sympy.Rational, re.findall(r"\d+(?:\.\d+)?", text))
        known, wanted = re.findall(SIDE, text)
        if name := RATIO_OF.get((wanted, known)):
            assert answers[-1] == given * read_off(name, degrees)
        else:
            assert answers[-1] == given / read_off(RATIO_OF[known, wanted], degrees)


@every_level
def test_angles(level):
    for text, answers in cases("triangle_angles", level):
        top, bottom = map(int, re.findall(r"\d+", text))
        inverse = getattr(math, "a" + RATIO_OF[tuple(re.findall(SIDE, text))])
        degrees = round(math.degrees(inverse(top / bottom)))
        assert answers[-1] == (90 - degrees if level == 3 else degrees)


@every_level
def test_lighthouse(level):
    for text, answers in cases("lighthouse", level):
        distance, degrees, *eye = map(sympy.Rational, re.findall(r"\d+(?:\.\d+)?", text))
        assert answers[-1] == distance * read_off("tan", degrees) + sum(eye)


@every_level
@pytest.mark.parametrize("topic", ["exact_values", "unit_circle"])
def test_exact_values(topic, level):
    for text, answers in cases(topic, level):
        name, angle = re.search(r"of (\w+) (.*)\.", text).groups()
        assert answers[-1] == getattr(sympy, name)(exact_value(angle.replace("°", "*pi/180")))


@every_level
def test_an_aim_has_one_solution_in_its_range(level):
    for text, answers in cases("aim_beam", level):
        name, value, low, high = re.search(r"(\w+) θ = (\S+) and (\d+)\D+(\d+)", text).groups()
        wanted = float(exact_value(value))
        span = range(int(low) + 1, int(high))
        assert [a for a in span if math.isclose(at(name, a), wanted)] == answers


@every_level
def test_ships(level):
    for text, answers in cases("beacon_ships", level):
        places = (exact_value(place) for place in re.findall(r"\(.*?\)", text))
        assert [round(math.degrees(math.atan2(y, x))) % 360 for x, y in places] == answers


@every_level
def test_identity(level):
    for text, answers in cases("trig_identity", level):
        found = re.match(r"(\w+) θ = (\S+) and (\d+)\D+(\d+).*Find (\w+)", text)
        name, value, low, high, wanted = found.groups()
        first = math.degrees(getattr(math, "a" + name)(exact_value(value)))
        angles = (first % 360, ((180 if name == "sin" else 0) - first) % 360)
        (degrees,) = (angle for angle in angles if int(low) < angle < int(high))
        assert math.isclose(at(wanted, degrees), answers[-1])


@every_level
def test_radians(level):
    for text, answers in cases("radians", level):
        numbers = [int(digits) for digits in re.findall(r"\d+", text)]
        if level == 3:
            arc = exact_value(re.search(r"arc of (\S+)\.", text)[1])
            assert answers[-1] == sympy.deg(arc / numbers[0])
        else:
            assert answers[-1] == sympy.rad(math.prod(numbers))


@every_level
def test_waves_and_their_charts(level):
    for (text, answers), puzzle in zip(
        cases("waves", level), draws("waves", level, 50), strict=True
    ):
        low, high, first, second = map(exact_value, re.findall(r"−?\d+", text))
        middle, amplitude, period = (low + high) / 2, (high - low) / 2, second - first
        assert answers == [middle, amplitude, period, 360 / period][level == 1 : 3 + (level == 3)]
        assert tuple(vars(puzzle.picture).values()) == (middle, amplitude, period)


def test_a_misread_value_is_named_and_followed_through():
    puzzle = side_puzzle(Ratio.SIN, 40, 10, 2)
    assert "another ratio" in remark_on(puzzle, 1, "0.77")
    assert answered(puzzle, 1, "0.77", "7.7").marks[-1].followed


def test_a_calculators_finer_value_costs_nothing():
    attempt, _ = submit(Attempt(side_puzzle(Ratio.SIN, 40, 10, 2)), "1", "en")
    assert submit(attempt, "0.6428", "en")[1].verdict is Verdict.AGAIN
    assert submit(attempt, "0.65", "en")[1].verdict is Verdict.WRONG
