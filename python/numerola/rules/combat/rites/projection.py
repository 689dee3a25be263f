"""The dot product of a shot and the wind, which is how much of the wind blows along the shot."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.combat.blows import strike
from numerola.rules.combat.damage import Force
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.rites.axes import arrow, axes, together
from numerola.rules.combat.rites.compass import Compass, given
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.sketch import Ink, Sketch, Stroke
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.matrices import dot
from numerola.rules.puzzles import Attempt
from numerola.rules.puzzles.topics.linear_algebra.dots import dotting
from numerola.rules.text import msg

_WINDS = [(x, y) for x in range(-3, 4) for y in range(-3, 4) if x and y and x != y]
_STRONG_WIND = 10
_LONGEST_SHADOW = 12


class Projection(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        hero = battle.active.cell
        shot = Compass(hero).offsets(target.nearest_to(hero))
        wind = rng.choice([wind for wind in _WINDS if dot(shot, wind) > 0])
        caption = msg(
            "Your shot is u and the wind is v. "
            "The foe reels back a tile, or two if u · v is {strong} or more.",
            strong=_STRONG_WIND,
        )
        if target.kind.size > 1:
            caption = msg("Your shot is u and the wind is v. This foe is too heavy to reel back.")
        puzzle = replace(dotting(shot, wind, charge.focus.level), picture=None, caption=(caption,))
        return Riddle(charge.skill, (puzzle,), target.id, places=(hero,), figures=(*shot, *wind))

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        """In the end, lay the wind's shadow along the shot: the dot product gives its length."""
        compass, shot, wind = Compass(riddle.places[0]), riddle.figures[:2], riddle.figures[2:]
        parts = [
            axes(compass),
            arrow(compass, "u", shot, Ink.GIVEN),
            arrow(compass, "v", wind, Ink.SECOND),
        ]
        if not attempt.finished:
            return together(*parts)
        value, square = dot(shot, wind), dot(shot, shot)

        def shadow(product: float) -> tuple[float, float]:
            return shot[0] * product / square, shot[1] * product / square

        own = given(attempt, len(attempt.marks) - 1, _LONGEST_SHADOW * square**0.5)
        if own is not None and own != value:
            parts.append(arrow(compass, f"{own:g}", shadow(own), Ink.GHOST))
        drop = (compass.spot(*wind), compass.spot(*shadow(value)))
        if drop[0] != drop[1]:
            parts.append(Sketch(strokes=(Stroke(drop, Ink.SECOND),)))
        return together(*parts, arrow(compass, f"u · v = {value}", shadow(value), Ink.RIGHT))

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        tiles = 2 if dot(riddle.figures[:2], riddle.figures[2:]) >= _STRONG_WIND else 1
        strike(
            work, replace(riddle.skill, pushes=tiles), work.battle.unit(riddle.target).cell, force
        )
