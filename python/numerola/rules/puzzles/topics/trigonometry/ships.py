"""Three ships in the fog, which the beam must find from their positions."""

from __future__ import annotations

from random import Random

from numerola.rules.formulas import Over, Tint, row, term
from numerola.rules.puzzles.beam import Beam, ratio_term
from numerola.rules.puzzles.model import Note, Puzzle, Step
from numerola.rules.puzzles.topics.trigonometry import aiming, steps
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, exact, reference_angle

TOPIC = "beacon_ships"

_FORMULA = row(
    ratio_term(Ratio.TAN),
    " = ",
    Over(
        term("y", Tint.VIOLET, msg("How far north it is. South is negative.")),
        term("x", Tint.GREEN, msg("How far east it is. West is negative.")),
    ),
)
NOTE = Note(
    msg("An angle from a position"),
    _FORMULA,
    msg("Opposite directions have the same tangent. The signs of x and y tell them apart."),
)


def make(level: int, rng: Random) -> Puzzle:
    acutes = (45,) if level == 1 else (30, 45, 60)
    first = rng.choice(acutes) + (180 * rng.randint(0, 1) if level == 2 else 0)
    upright = rng.choice((90, 270))
    last = rng.choice((180, 360)) - rng.choice(acutes)
    angles = (first, last, first + 180) if level == 3 else (first, upright, last)
    places = [_place(degrees, rng.randint(2, 6)) for degrees in angles]
    asked = [_ship_step(n + 1, angles[n], places[n], level) for n in range(3)]
    text = msg(
        "Ships lie at {first}, {second} and {third}. Find the angle to each.",
        first=places[0],
        second=places[1],
        third=places[2],
    )
    if level == 3:
        asked[2] = steps.aimed_step(
            msg("Ship 3 lies straight opposite ship 1."),
            angles[2],
            (180 - first, msg("That is a mirror image. Turn by half a turn instead.")),
            follows="{0} + 180",
        )
    hints = (
        msg("x goes east, to the right, and y north, upwards."),
        msg("The signs give the quadrant. If x is 0, the ship is straight up or down."),
        msg("Divide y by x, and find that tangent in the ship's quadrant."),
    )
    solution = tuple(
        msg("Ship {number}: {working}", number=number, working=aiming.worked_angle(degrees))
        for number, degrees in enumerate(angles, 1)
    )
    lens = Lens(Beam.showing(Ratio.TAN), notched=True, ships=True)
    caption = (msg("Three ships are lost in the fog. Turn the beam onto each one."),)
    return Puzzle(TOPIC, level, text, tuple(asked), hints, solution, lens, _FORMULA, caption)


def _place(degrees: int, scale: int) -> Maths:
    short, long = str(scale), f"{scale}*sqrt(3)"
    sizes = {30: (long, short), 45: (short, short), 60: (short, long), 90: ("0", short)}
    x, y = sizes[reference_angle(degrees)]
    return Maths(f"({'-' * (90 < degrees < 270)}{x}, {'-' * (degrees > 180)}{y})")


def _ship_step(number: int, degrees: int, place: Maths, level: int) -> Step:
    ratio = Ratio.TAN if Ratio.TAN.exists_at(degrees) else Ratio.COS
    prompt = msg("Ship {number} at {place}", number=number, place=place)
    if level == 1:
        clue = Maths(f"{ratio} θ = {exact(ratio, degrees)}")
        prompt = msg("{ship}: {clue}", ship=prompt, clue=clue)
    return steps.aimed_step(prompt, degrees, *aiming.misses(ratio, degrees))
