"""Exact values all round the circle, by way of the angle to the level axis."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import row
from numerola.rules.puzzles.beam import Beam, ratio_term
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import maths, value_step
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import (
    SPECIAL_ANGLES,
    Ratio,
    exact,
    in_radians,
    negated,
    reference_angle,
)

TOPIC = "unit_circle"
NOTE = Note(
    msg("The unit circle"),
    row("x = ", ratio_term(Ratio.COS), "      y = ", ratio_term(Ratio.SIN)),
    msg(
        "A beam of length 1 turns anticlockwise from the right. Its tip is at (cos θ, sin θ). "
        "Mirror images have the same values, apart from the sign."
    ),
)

OBLIQUE = tuple(angle for angle in SPECIAL_ANGLES if angle % 90)
TABLES = {
    ratio: msg(
        "At 30°, 45° and 60°, {ratio} is {first}, {second} and {third}.",
        ratio=Maths(f"{ratio} θ"),
        first=Maths(exact(ratio, 30)),
        second=Maths(exact(ratio, 45)),
        third=Maths(exact(ratio, 60)),
    )
    for ratio in Ratio
}


def make(level: int, rng: Random) -> Puzzle:
    ratio = rng.choice((Ratio.SIN, Ratio.COS) if level == 1 else list(Ratio))
    beyond = [angle for angle in OBLIQUE if angle > 90]
    backwards = [-angle for angle in OBLIQUE] if level == 2 else []
    return by_mirroring(ratio, rng.choice(beyond + backwards), level, radians=level == 3)


def by_mirroring(ratio: Ratio, degrees: int, level: int, radians: bool = False) -> Puzzle:
    acute, answer = reference_angle(degrees), exact(ratio, degrees)
    angle = steps.bracketed(in_radians(degrees)) if radians else f"{degrees}°"
    name = f"{ratio} ({angle})" if degrees < 0 else f"{ratio} {angle}"
    size, sign = exact(ratio, acute), "-" * answer.startswith("-")
    upright = msg("That is the angle to the upright axis. Measure to the level one.")
    asked = (
        steps.angle_step(msg("The acute angle to the level axis"), acute, (90 - acute, upright)),
        value_step(
            msg("{ratio} of that acute angle", ratio=Maths(ratio.value)),
            size,
            (exact(ratio.rival, acute), steps.MIXED_UP),
            (negated(size), msg("An acute angle's ratios are all positive.")),
        ),
        value_step(maths(name), answer, (negated(answer), steps.WRONG_SIGN), follows=sign + "{1}"),
    )
    mirror = msg(
        "The beam at {degrees}° makes an angle of {acute}° with the level axis.",
        degrees=degrees,
        acute=acute,
    )
    return Puzzle(
        TOPIC,
        level,
        msg("Find the exact value of {value}.", value=Maths(name)),
        asked,
        (steps.MEANINGS[ratio], mirror, TABLES[ratio]),
        (mirror, maths(f"{name} = {sign}{ratio} {acute}° = {answer}")),
        Lens(Beam.showing(ratio, degrees % 360 if level == 1 else 0), readings=False, notched=True),
    )
