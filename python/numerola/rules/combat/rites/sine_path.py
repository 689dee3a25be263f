"""A wave y = A sin(bx) that must pass through the target. It strikes every foe along it."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from numerola.rules.combat.rites.compass import Compass, given, note, on_board
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.sketch import Ink, Sketch, Stroke
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.formulas import row
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.topics.trigonometry import steps, waves
from numerola.rules.puzzles.topics.trigonometry.steps import angle_step, maths, value_step
from numerola.rules.terrain import Cell
from numerola.rules.text import Maths, msg
from numerola.rules.trigonometry import Ratio, decimal, exact

_PHASES = (30, 90, 150, 210, 270, 330, 450, 630)
"""The angles with a rational sine that the wave may have turned through at the target."""
_WIDEST = 4
_OVERSHOOT = 4
_SAMPLES_A_TILE = 8
_FORMULA = row("y = ", waves.AMPLITUDE, " sin(", waves.RATE, "x)")


@dataclass(frozen=True)
class _Wave:
    amplitude: float
    rate: float

    def points(self, length: int) -> list[tuple[float, float]]:
        along = (n / _SAMPLES_A_TILE for n in range(length * _SAMPLES_A_TILE + 1))
        return [(x, self.amplitude * Ratio.SIN.of(self.rate * x)) for x in along]


class SinePath(Rite):
    """A target off the axis fixes the amplitude. One on the axis fixes the period."""

    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        aim = target.nearest_to(battle.active.cell)
        compass = Compass.facing(battle.active.cell, aim)
        ahead, left = compass.offsets(aim)
        if left:
            fits = [(int(left / _sine(phase)), phase) for phase in _PHASES]
        else:
            fits = [(amplitude, phase) for amplitude in (1, 2, -1, -2) for phase in (180, 360)]

        def path(fit: tuple[int, int]) -> tuple[Cell, ...]:
            points = _Wave(fit[0], fit[1] / ahead).points(ahead + _OVERSHOOT)
            return on_board(battle, [compass.cell(*point) for point in points])

        def rank(fit: tuple[int, int]) -> tuple[int, ...]:
            amplitude, phase = fit
            cells = set(path(fit))
            caught = sum(not cells.isdisjoint(foe.cells) for foe in battle.standing(target.side))
            gentle = phase <= 90 * ahead and abs(amplitude) <= max(_WIDEST, abs(left))
            return gentle, phase % ahead == 0, caught, amplitude > 0

        rng.shuffle(fits)
        fit, level = max(fits, key=rank), charge.focus.level
        puzzle = _for_amplitude(ahead, left, *fit, level) if left else _for_rate(ahead, *fit, level)
        return Riddle(charge.skill, (puzzle,), target.id, path(fit), (compass.origin, aim), fit)

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        compass = Compass.facing(*riddle.places)
        ahead, left = compass.offsets(riddle.places[1])
        length, (amplitude, phase) = ahead + _OVERSHOOT, riddle.figures
        strokes = [compass.ray(0, length, Ink.GIVEN), compass.ray(90, 2, Ink.GIVEN)]
        tags = [note(compass.spot(length + 0.5, 0), "x"), note(compass.spot(0, 2.5), "y")]
        tags.append(note(compass.spot(ahead / 2, 0), ahead))
        if left:
            strokes.append(Stroke((compass.spot(ahead, 0), compass.spot(ahead, left)), Ink.SECOND))
            tags.append(note(compass.spot(ahead, left / 2), left, Ink.SECOND))
        drawn = [(_Wave(amplitude, phase / ahead), Ink.RIGHT)] * attempt.finished
        own = given(attempt, len(attempt.puzzle.steps) - 1, most=12 if left else 720)
        if own is not None and not attempt.marks[-1].right:
            drawn.append((_Wave(own, phase / ahead) if left else _Wave(amplitude, own), Ink.GHOST))
        for wave, ink in drawn:
            strokes.append(Stroke(tuple(compass.spot(*p) for p in wave.points(length)), ink, True))
        lit = dict.fromkeys(riddle.area, "rune_lit") if attempt.grade.right else {}
        return Sketch(lit, tuple(strokes), tuple(tags))


def _sine(phase: int) -> Fraction:
    return Fraction(exact(Ratio.SIN, phase))


def _for_amplitude(ahead: int, left: int, amplitude: int, phase: int, level: int) -> Puzzle:
    rate, sine = Fraction(phase, ahead), _sine(phase)
    division = f"{left} / {steps.bracketed(sine)}"
    asked = (
        angle_step(
            msg("The angle bx at the target"),
            phase,
            (rate * left, msg("Multiply b by x, not by y.")),
        ),
        value_step(
            msg("The sine of that angle"),
            sine,
            (-sine, steps.WRONG_SIGN),
            (exact(Ratio.COS, phase), steps.MIXED_UP),
        ),
        value_step(
            maths("A"),
            amplitude,
            (left * sine, msg("A times the sine must give y, so divide.")),
            (-amplitude, msg("That wave would pass on the other side.")),
            follows=f"({left}) / {{1}}",
        ),
    )
    text = msg(
        "The wave turns {rate} in each tile. Which A sends it through the target at {place}?",
        rate=Maths(f"b = {rate}°"),
        place=Maths(f"({ahead}, {left})"),
    )
    hints = (
        msg("Put the target's x and y into the formula."),
        steps.MEANINGS[Ratio.SIN],
        steps.work_out(f"{left} / sin {phase}°"),
    )
    solution = (
        maths(f"sin({rate}° * {ahead}) = sin {phase}° = {sine}"),
        maths(f"A = {division} = {amplitude}"),
    )
    return Puzzle(waves.TOPIC, level, text, asked, hints, solution, formula=_FORMULA)


def _for_rate(ahead: int, amplitude: int, phase: int, level: int) -> Puzzle:
    period, rate = 360 * ahead // phase, Fraction(phase, ahead)
    twice = msg("A wave comes back to its middle line twice in each period.")
    asked = (
        value_step(msg("The period"), period, (ahead, twice), (2 * ahead, twice)),
        value_step(
            msg("b, in degrees a tile"),
            rate,
            (1 / rate, steps.UPSIDE_DOWN),
            (rate / 2, msg("A whole period is 360°, not 180°.")),
            follows="360 / {0}",
        ),
    )
    if phase == 180:
        text = msg(
            "The wave must first come back to the axis at the target, {x}.", x=Maths(f"x = {ahead}")
        )
    else:
        text = msg(
            "The wave must come back to the axis a second time at the target, {x}.",
            x=Maths(f"x = {ahead}"),
        )
    hints = (twice, msg("A whole period is 360°, not 180°."), steps.work_out(f"360 / {period}"))
    solution = (msg("Period: {working}", working=period), maths(f"b = 360 / {period} = {rate}"))
    formula = row(f"y = {decimal(amplitude)} sin(", waves.RATE, "x)")
    return Puzzle(waves.TOPIC, level, text, asked, hints, solution, formula=formula)
