"""The height of a lighthouse, from a distance and a tangent that is read off the Lens."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.beam import Beam, ratio_term
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import maths, value_step
from numerola.rules.puzzles.trig_pictures import Lens, RightTriangle
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, decimal, rounded

TOPIC = "lighthouse"

_FORMULA = row(
    term("h", Tint.VIOLET, msg("How far the top is above the place that you look from.")),
    " = ",
    term("d", Tint.GREEN, msg("The distance along the ground.")),
    " * ",
    ratio_term(Ratio.TAN),
)
NOTE = Note(
    msg("Measuring a height"),
    _FORMULA,
    msg("The tangent tells how much a line of sight climbs in each metre along the ground."),
)

_DISTANCES = {1: (10, 100), 2: (20, 30, 40, 50), 3: (20, 25, 30, 40, 60)}
_ANGLES = (22, 25, 27, 31, 33, 35, 37, 38, 40, 42, 48, 50, 52, 54, 55, 56)


def make(level: int, rng: Random) -> Puzzle:
    distance, degrees = rng.choice(_DISTANCES[level]), rng.choice(_ANGLES)
    tangent = rounded(Ratio.TAN, degrees)
    height, product = decimal(distance * tangent), f"{distance} * tan {degrees}°"
    asked = [
        steps.reading_step(Ratio.TAN, degrees),
        value_step(
            msg("The height h"),
            height,
            (distance / tangent, msg("Multiply the distance by the tangent. Do not divide.")),
            (distance * degrees, msg("Multiply by the angle's tangent, not by the angle.")),
            follows=f"{distance} * {{0}}",
            unit="m",
        ),
    ]
    solution = [maths(f"h = {product} ~ {distance} * {decimal(tangent)} = {height}")]
    text = msg(
        "From {distance} m away, the top of the lighthouse is {degrees}° up. How tall is it?",
        distance=distance,
        degrees=degrees,
    )
    if level == 3:
        eye = decimal(Fraction(rng.randint(12, 18), 10))
        whole = decimal(Fraction(height) + Fraction(eye))
        lower = decimal(Fraction(height) - Fraction(eye))
        slip = (lower, msg("The tower also reaches below your eyes, so add."))
        prompt = msg("The whole lighthouse")
        asked.append(value_step(prompt, whole, slip, follows=f"{{1}} + {eye}", unit="m"))
        solution.append(maths(f"{height} + {eye} = {whole}"))
        text = msg("{question} Your eyes are {eye} m up.", question=text, eye=Maths(eye))
    figure = RightTriangle(degrees, f"{degrees}°", "h", f"{distance} m", lighthouse=True)
    hints = (
        msg("The ground, the tower and your line of sight make a right triangle."),
        msg("Turn the beam to {degrees}°, and read the tangent.", degrees=degrees),
        steps.work_out(product),
    )
    picture = Lens(Beam.showing(Ratio.TAN), figure=figure)
    return Puzzle(TOPIC, level, text, tuple(asked), hints, tuple(solution), picture, _FORMULA)
