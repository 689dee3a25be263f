"""A tide's amplitude, middle level and period, read from its graph."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, Step
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import bracketed, maths, value_step
from numerola.rules.puzzles.trig_pictures import TideChart
from numerola.rules.text import Maths, Message, msg
from numerola.rules.trigonometry import decimal

TOPIC = "waves"

MIDDLE = term("m", Tint.BLUE, msg("The middle level, half-way between trough and crest."))
AMPLITUDE = term("A", Tint.VIOLET, msg("The amplitude: from the middle level to a crest."))
RATE = term("b", Tint.GREEN, msg("The degrees turned in each unit: 360° over the period."))
FORMULA = row("y = ", MIDDLE, " + ", AMPLITUDE, " sin(", RATE, "t)")
NOTE = Note(
    msg("Waves"),
    FORMULA,
    msg("The amplitude is half the way from trough to crest. The period runs from crest to crest."),
)
HALF_WAY = msg("The middle level is half-way between the trough and the crest.")


def make(level: int, rng: Random) -> Puzzle:
    amplitude, period = rng.randint(1, 4), rng.choice((4, 8, 12, 20, 24))
    middle = 0 if level == 1 else amplitude + rng.randint(0, 3)
    low, high, first, second = middle - amplitude, middle + amplitude, period // 4, 5 * period // 4
    levels, working = swing(low, high)
    asked, solution = list(levels), list(working)
    if level == 1:
        asked, solution = [amplitude_step(low, high)], solution[1:]
    halved = (period // 2, msg("That is from a crest to a trough. Go on to the next crest."))
    late = (second, msg("That is when the second crest comes. Count from the first."))
    asked.append(value_step(msg("The period"), period, halved, late, unit="h"))
    solution.append(msg("Period: {working}", working=Maths(f"{second} - {first} = {period}")))
    if level == 3:
        flipped = (Fraction(period, 360), steps.UPSIDE_DOWN)
        prompt = msg("b, in degrees an hour")
        asked.append(value_step(prompt, 360 // period, flipped, follows="360 / {2}"))
        solution.append(maths(f"b = 360 / {period} = {360 // period}"))
    text = msg(
        "The tide swings from {low} m to {high} m, with crests at {first} h and {second} h. "
        "Describe its wave.",
        low=low,
        high=high,
        first=first,
        second=second,
    )
    hints = (
        msg("Find a crest and a trough, and read their heights."),
        HALF_WAY,
        msg(
            "The crests come at {first} h and {second} h. One period is 360°.",
            first=first,
            second=second,
        ),
    )
    chart, caption = (
        TideChart(middle, amplitude, period),
        (msg("Read the tide's wave from the chart."),),
    )
    return Puzzle(TOPIC, level, text, tuple(asked), hints, tuple(solution), chart, FORMULA, caption)


def swing(low: int, high: int) -> tuple[tuple[Step, Step], tuple[Message, Message]]:
    """Ask for the middle level and the amplitude, and give their working."""
    middle, amplitude = decimal((low + high) / 2), decimal((high - low) / 2)
    middle_step = value_step(
        msg("The middle level m"),
        middle,
        (amplitude, msg("That is half the difference. The middle is half the sum.")),
        (low + high, msg("That is the sum. Halve it.")),
    )
    working = (
        maths(f"m = ({high} + {bracketed(low)}) / 2 = {middle}"),
        maths(f"A = {high} - {middle} = {amplitude}"),
    )
    return (middle_step, amplitude_step(low, high, f"{high} - {{0}}")), working


def amplitude_step(low: int, high: int, follows: str | None = None) -> Step:
    return value_step(
        msg("The amplitude A"),
        decimal((high - low) / 2),
        (high - low, msg("That is from trough to crest. The amplitude is half of it.")),
        (high, msg("That is the crest. Measure it from the middle level.")),
        follows=follows,
    )
