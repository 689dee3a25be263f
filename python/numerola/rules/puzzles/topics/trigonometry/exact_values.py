"""One exact value, from memory or from the shape of the circle."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import row
from numerola.rules.puzzles.beam import Beam, ratio_term, stacked
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.unit_circle import TABLES
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import SPECIAL_ANGLES, Ratio, exact, in_radians, negated

TOPIC = "exact_values"
NOTE = Note(
    msg("Exact values"),
    row(
        ratio_term(Ratio.SIN, "60°"),
        " = ",
        ratio_term(Ratio.COS, "30°"),
        " = ",
        stacked("sqrt(3)/2"),
    ),
    msg(
        "The sines of 0°, 30°, 45°, 60° and 90° are √0, √1, √2, √3 and √4, each halved. "
        "The cosines are the same list backwards."
    ),
)

_BACKWARDS = (-30, -45, -60, -90, -120, -135, -150, -180)


def make(level: int, rng: Random) -> Puzzle:
    angles = (
        (0, 30, 45, 60, 90, 180, 270) if level == 1 else (*SPECIAL_ANGLES[1:], 360, *_BACKWARDS)
    )
    ratio = rng.choice(list(Ratio))
    degrees = rng.choice([angle for angle in angles if ratio.exists_at(angle)])
    return recalled(ratio, degrees, level, radians=level == 3)


def recalled(ratio: Ratio, degrees: int, level: int, radians: bool = False) -> Puzzle:
    angle = in_radians(degrees) if radians else f"{degrees}°"
    name = f"{ratio} ({angle})" if radians or degrees < 0 else f"{ratio} {angle}"
    answer, meaning = exact(ratio, degrees), steps.MEANINGS[ratio]
    step = steps.value_step(
        steps.maths(name),
        answer,
        (negated(answer), steps.WRONG_SIGN),
        *((exact(r, degrees), steps.MIXED_UP) for r in Ratio if r.exists_at(degrees)),
        (-1, meaning),
        (0, meaning),
        (1, meaning),
    )
    on_axis = msg("On an axis, the tip's coordinates can only be 0, 1 or −1.")
    turn = msg("Turn the beam to {degrees}°, and look at its tip.", degrees=degrees % 360)
    return Puzzle(
        TOPIC,
        level,
        msg("Find the exact value of {value}.", value=Maths(name)),
        (step,),
        (meaning, turn, TABLES[ratio] if degrees % 90 else on_axis),
        (meaning, steps.maths(f"{name} = {answer}")),
        Lens(Beam.showing(ratio, 0 if radians else degrees % 360), readings=False, notched=True),
    )
