"""The angle to the target, from how far east and north it stands. The shot flies along it."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from numerola.rules.combat.rites.compass import Compass, given, note, on_board
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.sketch import Ink, Sketch, Stroke, Tag
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.topics.trigonometry import aiming, ships, steps
from numerola.rules.puzzles.topics.trigonometry.steps import angle_step, maths, value_step
from numerola.rules.text import Maths, Message, msg
from numerola.rules.trigonometry import Ratio, decimal, direction, reference_angle, rounded

_OVERSHOOT = 3
ANTICLOCKWISE = msg("Angles start from east, and grow towards north.")


class Bearing(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        compass = Compass(battle.active.cell)
        aim = target.nearest_to(compass.origin)
        east, north = compass.offsets(aim)
        far = max(abs(east), abs(north))
        shares = (tile / far for tile in range(1, far + _OVERSHOOT + 1))
        line = on_board(battle, [compass.cell(east * share, north * share) for share in shares])
        pose = _oblique if east and north else _on_axis
        puzzle = pose(east, north, charge.focus.level, rng)
        return Riddle(charge.skill, (puzzle,), target.id, line, (compass.origin, aim))

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        compass = Compass(riddle.places[0])
        east, north = compass.offsets(riddle.places[1])
        degrees, length = direction(east, north), compass.distance(riddle.places[1])
        strokes, tags = rose(compass, degrees, max(2, east + 1))
        corner = compass.spot(east, 0)
        for size, ends, middle, ink in (
            (east, (compass.spot(0, 0), corner), (east / 2, 0), Ink.GIVEN),
            (north, (corner, compass.spot(east, north)), (east, north / 2), Ink.SECOND),
        ):
            if size:
                strokes.append(Stroke(ends, ink))
                tags.append(note(compass.spot(*middle), abs(size), ink))
        if not attempt.finished:
            return Sketch({}, (*strokes, compass.ray(degrees, length, Ink.ASKED)), tuple(tags))
        strokes.append(compass.ray(degrees, length + _OVERSHOOT, Ink.RIGHT))
        turned = given(attempt, len(attempt.marks) - 1, most=720)
        if turned is not None and not attempt.marks[-1].right:
            strokes.append(compass.ray(turned, length + 1, Ink.GHOST))
            tags.append(note(compass.towards(turned, length + 1.5), f"{turned:g}°", Ink.GHOST))
        lit = dict.fromkeys(riddle.area, "rune_lit") if attempt.grade.right else {}
        return Sketch(lit, tuple(strokes), tuple(tags))


def rose(compass: Compass, degrees: float, eastwards: int) -> tuple[list[Stroke], list[Tag]]:
    """Draw east, north, and the angle θ."""
    strokes = [compass.ray(0, eastwards, Ink.GIVEN), compass.ray(90, 2, Ink.GIVEN)]
    tags = [
        Tag(compass.spot(eastwards + 0.6, 0), msg("east")),
        Tag(compass.spot(0, 2.6), msg("north")),
    ]
    if degrees:
        strokes.append(compass.arc(0, degrees, 0.8, Ink.ASKED))
        tags.append(note(compass.towards(degrees / 2, 1.2), "θ", Ink.ASKED))
    return strokes, tags


def _question(east: int, north: int) -> Message:
    return msg(
        "The target is at {place}: east first, then north. "
        "Find its bearing θ, anticlockwise from east.",
        place=Maths(f"({east}, {north})"),
    )


def _oblique(east: int, north: int, level: int, rng: Random) -> Puzzle:
    degrees, slope = round(direction(east, north)), Fraction(abs(north), abs(east))
    acute = reference_angle(degrees)
    others = [angle for angle in (14, 27, 34, 45, 56, 63, 76) if abs(angle - acute) > 4]
    listed = sorted({acute, 90 - acute, *rng.sample(others, 2)})
    table = ";  ".join(f"tan\u00a0{a}° ~ {decimal(rounded(Ratio.TAN, a))}" for a in listed)
    other_axis = msg("That is the angle to the upright axis. Measure to the level one.")
    asked = [
        value_step(
            msg("The slope: north over east, without signs"),
            slope,
            (1 / slope, steps.UPSIDE_DOWN),
            (-slope, msg("Leave the signs for the last step.")),
        ),
        angle_step(
            msg("The listed angle whose tangent is nearest"), acute, (90 - acute, other_axis)
        ),
    ]
    if degrees != acute:
        elsewhere = msg("That points into another quadrant. Look at the signs.")
        slips = ((angle, elsewhere) for angle in (acute, 180 - acute, 180 + acute, 360 - acute))
        follows = steps.unfolding(degrees, "{1}")
        asked.append(angle_step(msg("The bearing θ"), degrees, *slips, follows=follows))
    hints = (
        msg("The two lines on the board are the legs of a right triangle."),
        msg(
            "Divide {north} by {east}, and find that in the list.", north=abs(north), east=abs(east)
        ),
        msg("Look only where {quarter}.", quarter=steps.quarter_of(degrees)),
    )
    solution = (maths(f"{abs(north)} / {abs(east)} ~ tan {acute}°"), aiming.worked_angle(degrees))
    text = msg("{remark} {closing}", remark=_question(east, north), closing=Maths(table))
    return Puzzle(ships.TOPIC, level, text, tuple(asked), hints, solution)


def _on_axis(east: int, north: int, level: int, _rng: Random) -> Puzzle:
    degrees = round(direction(east, north))
    cosine, sine = (round(ratio.of(degrees)) for ratio in (Ratio.COS, Ratio.SIN))
    in_tiles = msg("That is in tiles. Divide it by the distance.")
    turns = ((angle, ANTICLOCKWISE) for angle in (0, 90, 180, 270))
    full_turn = (360, msg("That is the same way, but a bearing stays below 360°."))
    asked = (
        value_step(maths("cos θ"), cosine, (sine, steps.MIXED_UP), (east, in_tiles)),
        value_step(maths("sin θ"), sine, (cosine, steps.MIXED_UP), (north, in_tiles)),
        angle_step(msg("The bearing θ"), degrees, *turns, *[full_turn] * (degrees == 0)),
    )
    hints = (
        msg("On an axis, the tip's coordinates can only be 0, 1 or −1."),
        msg("Cosine is the share of the way that goes east, and sine the share that goes north."),
        ANTICLOCKWISE,
    )
    solution = (maths(f"cos θ = {cosine}"), maths(f"sin θ = {sine}"), aiming.worked_angle(degrees))
    return Puzzle(ships.TOPIC, level, _question(east, north), asked, hints, solution)
