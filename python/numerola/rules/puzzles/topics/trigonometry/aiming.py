"""Equations such as sin θ = 1/2, solved by turning the beam."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import row
from numerola.rules.puzzles.beam import Beam, ratio_term, stacked
from numerola.rules.puzzles.model import Note, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps
from numerola.rules.puzzles.topics.trigonometry.unit_circle import OBLIQUE
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, Message, msg
from numerola.rules.trigonometry import Ratio, exact, reference_angle

TOPIC = "aim_beam"
NOTE = Note(
    msg("Aiming the beam"),
    row(ratio_term(Ratio.SIN), " = ", ratio_term(Ratio.SIN, "(180° - θ)")),
    msg("Most values come up twice in a full turn. The range that you are given picks one angle."),
)


def make(level: int, rng: Random) -> Puzzle:
    ratio = rng.choice((Ratio.SIN, Ratio.COS) if level == 1 else list(Ratio))
    degrees = rng.choice([angle for angle in OBLIQUE if level > 1 or angle < 180])
    value, acute = exact(ratio, degrees), reference_angle(degrees)
    span = rng.choice(_spans(ratio, degrees)[: 1 if level == 1 else None])
    equation = Maths(f"{ratio} θ = {value}")
    known = f"{ratio} {acute}° = {exact(ratio, acute)}"
    step = steps.aimed_step(msg("Turn the beam to θ."), degrees, *misses(ratio, degrees))
    hints = (
        steps.MEANINGS[ratio],
        msg("Look only where {quarter}.", quarter=steps.quarter_of(degrees)),
        msg("Start from {fact}, and mirror the beam if you need to.", fact=Maths(known)),
    )
    return Puzzle(
        TOPIC,
        level,
        msg("Find θ, when {equation} and {span}.", equation=equation, span=span),
        (step,),
        hints,
        (steps.maths(known), worked_angle(degrees)),
        Lens(Beam.showing(ratio), readings=level < 3, notched=True),
        row(ratio_term(ratio), " = ", stacked(value)),
        (msg("Make this true, with {span}.", span=span),),
    )


def misses(ratio: Ratio, degrees: int) -> list[tuple[int, Message]]:
    """Name what is wrong with the mirror images of an angle."""
    twin = msg("That angle has the right value, but it points another way.")
    images = [(180 - degrees) % 360, -degrees % 360, (180 + degrees) % 360]
    value = exact(ratio, degrees)
    mirrored = [(a, twin if exact(ratio, a) == value else steps.WRONG_SIGN) for a in images]
    swapped = degrees // 90 * 180 + 90 - degrees
    return [*mirrored, (swapped, msg("You have swapped the height and the way across."))]


def worked_angle(degrees: int) -> Message:
    if degrees < 90 or degrees % 90 == 0:
        return steps.maths(f"θ = {degrees}°")
    working = steps.unfolding(degrees, reference_angle(degrees)).replace(" ", "° ", 1)
    return steps.maths(f"θ = {working}° = {degrees}°")


def _spans(ratio: Ratio, degrees: int) -> list[Maths]:
    """List the quarter turn, and then the half turns, in which this is the only solution."""
    value = exact(ratio, degrees)
    twins = [a for a in OBLIQUE if exact(ratio, a) == value]
    halves = [low for low in (0, 90, 180) if [a for a in twins if low < a < low + 180] == [degrees]]
    return [steps.quarter_of(degrees), *(Maths(f"{low}° < θ < {low + 180}°") for low in halves)]
