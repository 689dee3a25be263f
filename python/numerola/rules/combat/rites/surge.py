"""Water that swings between two lines. Its middle and amplitude must span the foes."""

from __future__ import annotations

from random import Random

from numerola.rules.combat.rites.compass import Compass, given, note, on_board
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.sketch import Ink, Sketch, Stroke
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.topics.trigonometry import waves
from numerola.rules.text import msg
from numerola.rules.trigonometry import Ratio

_DEPTH = 3
"""The foes this many tiles before or behind the target are drawn in too."""
_SAMPLES = 32


class Surge(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        aim = target.nearest_to(battle.active.cell)
        compass = Compass.facing(battle.active.cell, aim)
        (ahead, left), half = compass.offsets(aim), charge.skill.blast + 1
        foes = (compass.offsets(cell) for foe in battle.standing(target.side) for cell in foe.cells)
        rows = [x for x, y in foes if x > 0 and abs(x - ahead) <= _DEPTH and abs(y - left) <= half]
        low, high = max(1, min(rows) - rng.randint(0, 2)), max(rows) + rng.randint(1, 3)
        high += (high - low) % 2  # An even swing keeps the middle and the amplitude whole.
        lanes = range(left - half, left + half + 1)
        area = on_board(battle, [compass.cell(x, y) for x in range(low, high + 1) for y in lanes])
        text = msg(
            "To catch the foes, the water must swing between {low} and {high} tiles ahead of you.",
            low=low,
            high=high,
        )
        hints = (
            msg("The near line is the wave's trough, and the far line its crest."),
            waves.HALF_WAY,
            msg(
                "Add {low} and {high}, and halve. Then measure from there to {high}.",
                low=low,
                high=high,
            ),
        )
        asked, working = waves.swing(low, high)
        level = charge.focus.level
        puzzle = Puzzle(waves.TOPIC, level, text, asked, hints, working, formula=waves.FORMULA)
        places = (compass.origin, aim)
        return Riddle(charge.skill, (puzzle,), target.id, area, places, (low, high, half))

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        compass, (low, high, half) = Compass.facing(*riddle.places), riddle.figures
        _, left = compass.offsets(riddle.places[1])
        start, width = left - half - 0.5, 2 * half + 1

        def line(ahead: float, ink: Ink) -> Stroke:
            return Stroke((compass.spot(ahead, start), compass.spot(ahead, start + width)), ink)

        def wave(middle: float, amplitude: float, ink: Ink) -> Stroke:
            shares = (n / _SAMPLES for n in range(_SAMPLES + 1))
            points = (
                (middle + amplitude * Ratio.SIN.of(720 * t), start + width * t) for t in shares
            )
            return Stroke(tuple(compass.spot(*point) for point in points), ink)

        strokes = [line(low, Ink.GIVEN), line(high, Ink.SECOND)]
        tags = (
            note(compass.spot(low, start - 0.5), low),
            note(compass.spot(high, start - 0.5), high, Ink.SECOND),
        )
        middle, amplitude = given(attempt, 0), given(attempt, 1)
        if attempt.finished:
            strokes.append(wave((low + high) / 2, (high - low) / 2, Ink.RIGHT))
            if middle is not None and amplitude is not None and not attempt.grade.right:
                strokes.append(wave(middle, amplitude, Ink.GHOST))
        elif middle is not None:
            strokes.append(line(middle, Ink.ASKED))
        marker = "rune_lit" if attempt.grade.right else "rune"
        return Sketch(dict.fromkeys(riddle.area, marker), tuple(strokes), tags)
