"""A side of a right triangle, from an angle and another side."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from random import Random

from numerola.rules.puzzles.beam import Beam
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import SIDE_NAMES, SIDES, maths, value_step
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, decimal, is_special, rounded

TOPIC = "triangle_sides"
NOTE = Note(
    msg("A side from an angle"),
    steps.ratio_formula(Ratio.COS),
    msg(
        "Pick the ratio that has both the side you know and the side you want. "
        "Multiply to get the side above the line, and divide to get the one below."
    ),
)

RATIONAL = ((Ratio.SIN, 30), (Ratio.COS, 60), (Ratio.TAN, 45))
"""The acute special angles whose values have no root in them."""


def make(level: int, rng: Random) -> Puzzle:
    if level == 1:
        return side_puzzle(*rng.choice(RATIONAL), 2 * rng.randint(2, 12), level)
    degrees = rng.choice((20, 25, 35, 40, 50, 55, 65))
    length = rng.choice((5, 10, 20, 30, 50, 100))
    return side_puzzle(rng.choice(list(Ratio)), degrees, length, level, divides=level == 3)


def side_puzzle(
    ratio: Ratio, degrees: int, length: int, level: int, divides: bool = False
) -> Puzzle:
    """Ask for the side above the ratio's line or, if it `divides`, for the `length` below it."""
    value, shown = rounded(ratio, degrees), steps.shown_value(ratio, degrees)
    above, name = decimal(length * value), f"{ratio} {degrees}°"
    top, bottom = (above, "x") if divides else ("x", str(length))
    given, answer, sign = (above, str(length), "/") if divides else (str(length), above, "*")
    wanted, known = SIDES[ratio][:: -1 if divides else 1]
    if divides:
        slip = (Fraction(above) * value, msg("Here x is below the line, so divide."))
    else:
        slip = (length / value, msg("Here x is above the line, so multiply."))
    equals = "=" if is_special(degrees) else "~"
    working = f"{given} {sign} {name}"
    figure = steps.labelled(ratio, degrees, f"{degrees}°", top, bottom)
    return Puzzle(
        TOPIC,
        level,
        msg(
            "A right triangle has an angle of {degrees}°. The {known} is {given}. "
            "Find x, the {wanted}.",
            degrees=degrees,
            known=SIDE_NAMES[known],
            given=Maths(given),
            wanted=SIDE_NAMES[wanted],
        ),
        (
            steps.ratio_choice(ratio),
            steps.reading_step(ratio, degrees),
            value_step(maths("x"), answer, slip, follows=f"{given} {sign} {{1}}"),
        ),
        (steps.NAME_THE_SIDES, steps.definition(ratio), steps.work_out(working)),
        (
            steps.definition(ratio),
            maths(f"x = {working} {equals} {given} {sign} {shown} = {answer}"),
        ),
        Lens(Beam.showing(Ratio.TAN), figure=replace(figure, from_top=degrees > 50)),
        caption=(msg("Find the side x. Turn the Lens to the angle to read its ratios."),),
    )
