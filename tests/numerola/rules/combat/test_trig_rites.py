"""The rites of trigonometry, wherever the target stands."""

import math
import re
from itertools import product
from random import Random

import pytest
import sympy
from boards import battle, health, skill
from solvers import answered, english, exact_value

from numerola.rules.combat.damage import Force
from numerola.rules.combat.kinds import Focus, FocusStyle, Target
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.rites import RITES
from numerola.rules.combat.sketch import Ink
from numerola.rules.combat.state import Charge
from numerola.rules.puzzles import Attempt, give_up

FIELDS = {
    "bearing": {},
    "polar_leap": {"target": Target.FREE_TILE},
    "sine_path": {"blast": 1},
    "surge": {"blast": 1},
    "sweep": {},
}


def posed(rite, state, target="a"):
    focus = Focus(FocusStyle.BOARD, ("waves",), rite=rite)
    used = skill(rite, 2, 5, range=6, focus=focus, **FIELDS[rite])
    return RITES[rite].pose(state, Charge(used, focus, target), state.unit(target), Random(1))


def situations():
    """Put the hero in the middle and in a corner, and a small or large foe everywhere else."""
    for hero, x, y in product(((3, 3), (0, 0)), range(8), range(8)):
        size = 2 if (x + y) % 3 == 0 and max(x, y) < 7 else 1
        if not (0 <= hero[0] - x < size and 0 <= hero[1] - y < size):
            marks = {hero: "A", (x, y): "a"}
            rows = ("".join(marks.get((i, j), ".") for i in range(8)) for j in range(8))
            yield battle(" ".join(rows), a={"size": size})


def solved(rite, text):
    found = re.findall(r"−?\d+(?:[./]\d+)?", text)
    numbers = [exact_value(number) for number in found]
    if rite == "bearing":
        return round(math.degrees(math.atan2(numbers[1], numbers[0]))) % 360
    if rite == "polar_leap":
        return round(numbers[0] * math.sin(math.radians(numbers[1])))
    if rite == "surge":
        return (numbers[1] - numbers[0]) / 2
    if rite == "sweep":
        return numbers[0] * sympy.rad(numbers[1])
    if len(numbers) == 1:
        return (180 if "first" in text else 360) / numbers[0]
    return numbers[2] / sympy.sin(sympy.rad(numbers[0] * numbers[1]))


@pytest.mark.parametrize("rite", FIELDS)
def test_the_right_answer_hits_and_a_slip_leaves_a_ghost(rite):
    for state in situations():
        riddle = posed(rite, state)
        (puzzle,) = riddle.puzzles
        *working, last = puzzle.steps
        assert sympy.sympify(last.expected) == solved(rite, english(puzzle.text))
        assert sum(len(step.slips) for step in puzzle.steps) >= 2
        right = [step.expected for step in working]

        def inks(attempt, state=state, riddle=riddle):
            return {stroke.ink for stroke in RITES[rite].sketch(state, riddle, attempt).strokes}

        assert not inks(Attempt(puzzle)) & {Ink.RIGHT, Ink.GHOST}
        assert Ink.GHOST not in inks(answered(puzzle, *right, last.expected))
        assert Ink.RIGHT in inks(give_up(Attempt(puzzle)))
        assert {Ink.RIGHT, Ink.GHOST} <= inks(answered(puzzle, *right, -11))
        work = Resolution(state)
        RITES[rite].land(work, riddle, Force(pierces=True))
        assert health(work.battle) == {"A": 40, "a": 35}


@pytest.mark.parametrize(
    ("rite", "board"),
    [
        ("bearing", "....b ..... ..a.. ..... A..B."),
        ("sine_path", "..... .b... A.a.. ..... B...."),
        ("surge", "....b AB.a. ....."),
        ("sweep", "...b. ..B.. A..a."),
    ],
)
def test_a_right_answer_catches_a_second_foe_and_spares_friends(rite, board):
    work = Resolution(battle(board))
    RITES[rite].land(work, posed(rite, work.battle), Force(pierces=True))
    assert health(work.battle) == {"A": 40, "B": 40, "a": 35, "b": 35}


def test_a_healing_sweep_can_start_from_the_hero_and_passes_over_foes():
    state = battle("A.a.B")
    focus = Focus(FocusStyle.BOARD, ("radians",), rite="sweep")
    beacon = skill("beacon", 2, 0, range=5, heals=5, target=Target.FRIEND, focus=focus)
    riddle = RITES["sweep"].pose(state, Charge(beacon, focus, "A"), state.unit("A"), Random(1))
    assert [unit.id for unit in state.units if unit.cell in riddle.area] == ["A", "B"]


def test_a_bearing_says_that_it_is_not_measured_as_on_a_compass():
    for board in ("A.. ..a", "A.a"):
        assert "anticlockwise from east" in english(posed("bearing", battle(board)).puzzles[0].text)
