"""Degrees into radians and back, and the length of an arc."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.answers import Kind
from numerola.rules.formulas import Over, Tint, row, term
from numerola.rules.puzzles.beam import Beam, Layer
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.steps import maths, value_step
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import SPECIAL_ANGLES, in_radians, times_pi

TOPIC = "radians"

_ANGLE = term("θ", Tint.BLUE, msg("The angle in radians. Half a turn is π."))
_ARC = term("s", Tint.RED, msg("The length of the arc."))
_RADIUS = term("r", Tint.GREEN, msg("The radius of the circle."))
_FORMULA = row(_ANGLE, " = ", Over(_ARC, _RADIUS), "      180° = pi")
NOTE = Note(
    msg("Radians"),
    _FORMULA,
    msg("An angle in radians tells how many radii fit along its arc. Half a turn takes π of them."),
)

_HALF_TURN = msg("Half a turn, 180°, is π radians.")
_FULL_TURN = msg("π is half a turn, not a full one.")


def make(level: int, rng: Random) -> Puzzle:
    degrees = rng.choice([angle for angle in SPECIAL_ANGLES if angle % 180])
    if level == 3:
        return _from_arc(degrees, rng.randint(2, 12))
    return to_radians(degrees, rng.randint(2, 9) if level == 2 else None, level)


def to_radians(degrees: int, radius: int | None, level: int) -> Puzzle:
    """Ask for the angle in radians and, given a radius, for its arc."""
    share, angle = Fraction(degrees, 180), in_radians(degrees)
    asked = [
        value_step(
            msg("{degrees}° as a fraction of 180°", degrees=degrees),
            share,
            (share / 2, msg("That is its share of a full turn. Compare it with 180°.")),
            (1 / share, steps.UPSIDE_DOWN),
        ),
        value_step(
            msg("θ in radians"),
            angle,
            (share, msg("Multiply the fraction by π.")),
            (times_pi(share / 2), _FULL_TURN),
            follows="{0} * pi",
            kind=Kind.ANGLE_RAD,
        ),
    ]
    solution = [maths(f"θ = {degrees}/180 * pi = {angle}")]
    text = msg("Write {degrees}° in radians.", degrees=degrees)
    last_hint = msg("Reduce {fraction}, and multiply it by π.", fraction=Maths(f"{degrees}/180"))
    if radius:
        arc = times_pi(share * radius)
        asked.append(
            value_step(
                msg("The arc s"),
                arc,
                (degrees * radius, msg("Multiply the radius by radians, not by degrees.")),
                (times_pi(2 * share * radius), msg("Use the radius, not the diameter.")),
                follows=f"{radius} * {{0}} * pi",
            )
        )
        solution.append(maths(f"s = {radius} * {angle} = {arc}"))
        text = msg(
            "A beam of length {radius} sweeps {degrees}°. How long is the arc that its tip draws?",
            radius=radius,
            degrees=degrees,
        )
        closing = msg("The arc is that angle times the radius.")
        last_hint = msg("{remark} {closing}", remark=last_hint, closing=closing)
    hints = (_HALF_TURN, msg("Find what share of half a turn the angle is."), last_hint)
    lens = Lens(Beam(degrees % 360, (Layer.RADIAN_ARC,)), readings=False, notched=True)
    return Puzzle(TOPIC, level, text, tuple(asked), hints, tuple(solution), lens, _FORMULA)


def _from_arc(degrees: int, radius: int) -> Puzzle:
    share = Fraction(degrees, 180)
    arc, angle = times_pi(share * radius), in_radians(degrees)
    asked = (
        value_step(
            msg("θ in radians"),
            angle,
            (times_pi(share * radius**2), msg("Divide the arc by the radius. Do not multiply.")),
            kind=Kind.ANGLE_RAD,
        ),
        steps.aimed_step(
            msg("Turn the beam to θ."),
            degrees,
            (2 * degrees, _FULL_TURN),
            (-degrees, msg("Angles grow anticlockwise.")),
        ),
    )
    text = msg(
        "The tip of a beam of length {radius} draws an arc of {arc}. How far has the beam turned?",
        radius=radius,
        arc=Maths(arc),
    )
    division = f"{arc} / {radius}"
    hints = (msg("Count how many radii fit along the arc."), _HALF_TURN, steps.work_out(division))
    solution = (maths(f"θ = {division} = {angle}"), maths(f"{share} * 180° = {degrees}°"))
    lens = Lens(Beam(0, (Layer.RADIAN_ARC,)), readings=False, notched=True)
    return Puzzle(TOPIC, 3, text, asked, hints, solution, lens, _FORMULA)
