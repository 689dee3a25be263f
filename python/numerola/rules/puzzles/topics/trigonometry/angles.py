"""An angle of a right triangle, found by turning the Lens until it shows the sides' ratio."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from random import Random

from numerola.rules.puzzles.beam import Beam
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import SIDE_NAMES, SIDES, maths
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, decimal, is_special, rounded

TOPIC = "triangle_angles"
NOTE = Note(
    msg("An angle from two sides"),
    steps.ratio_formula(Ratio.TAN),
    msg(
        "Two sides give a ratio, and only one acute angle has it. Turn the Lens until you find it."
    ),
)

_LOWER_SIDES = {1: (2, 4, 5, 10, 20), 2: (5, 10, 20, 25, 50), 3: (15, 25, 30, 40, 75)}


@cache
def _triangles(level: int) -> list[tuple[Ratio, int, int, int]]:
    """List the whole sides whose ratio the Lens shows at exactly one acute angle."""
    found = []
    for ratio in (Ratio.TAN,) if level == 1 else Ratio:
        values = [rounded(ratio, degrees) for degrees in range(90)]
        for degrees in range(20, 66):
            value = values[degrees]
            tops = ((value * bottom, bottom) for bottom in _LOWER_SIDES[level])
            if values.count(value) == 1 and degrees != 45:
                found += [(ratio, degrees, int(t), b) for t, b in tops if t.denominator == 1]
    return found


def make(level: int, rng: Random) -> Puzzle:
    ratio, degrees, top, bottom = rng.choice(_triangles(level))
    value, name = decimal(Fraction(top, bottom)), f"{ratio} θ"
    asked = [
        steps.value_step(
            msg("{ratio} as a decimal", ratio=Maths(name)),
            value,
            (Fraction(bottom, top), steps.UPSIDE_DOWN),
        ),
        steps.aimed_step(
            msg("Turn the beam to the acute angle that has this value."),
            degrees,
            (90 - degrees, msg("That is the triangle's other acute angle.")),
            (180 - degrees, msg("An acute angle is less than 90°.")),
        ),
    ]
    equals = "=" if is_special(degrees) else "~"
    solution = [maths(f"{name} = {top} / {bottom} = {value}"), maths(f"θ {equals} {degrees}°")]
    if level == 2:
        asked.insert(0, steps.ratio_choice(ratio))
    if level == 3:
        too_wide = (180 - degrees, msg("The right angle has already taken 90° of the 180°."))
        prompt = msg("The other acute angle")
        asked.append(steps.angle_step(prompt, 90 - degrees, too_wide, follows="90 - {1}"))
        solution.append(maths(f"90° - {degrees}° = {90 - degrees}°"))
    upper, lower = (SIDE_NAMES[side] for side in SIDES[ratio])
    return Puzzle(
        TOPIC,
        level,
        msg(
            "The {upper} is {top} and the {lower} is {bottom}. Find θ to the nearest degree.",
            upper=upper,
            top=top,
            lower=lower,
            bottom=bottom,
        ),
        tuple(asked),
        (
            steps.NAME_THE_SIDES,
            steps.definition(ratio),
            msg(
                "Turn the beam until {ratio} shows {value}.", ratio=Maths(name), value=Maths(value)
            ),
        ),
        tuple(solution),
        Lens(
            Beam.showing(ratio), figure=steps.labelled(ratio, degrees, "θ", f"{top}", f"{bottom}")
        ),
        steps.ratio_formula(ratio) if level == 1 else None,
        (msg("Find θ to the nearest degree."),),
    )
