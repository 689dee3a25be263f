"""Two vectors from the hero, whose sum is where the hero lands or where the arrows fall."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from numerola.rules.combat.blows import caught, strike
from numerola.rules.combat.damage import Force
from numerola.rules.combat.displacing import jump
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.rites.axes import arrow, axes, outcome, together
from numerola.rules.combat.rites.compass import Compass
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.shapes import blast_cells
from numerola.rules.combat.sketch import Ink, Sketch
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.matrices import added, determinant
from numerola.rules.puzzles import Attempt
from numerola.rules.puzzles.topics.linear_algebra.sums import summing
from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg

_SECOND_VECTORS = [(x, y) for x in range(-3, 4) for y in range(-3, 4) if x and y and x != y]
_WELL_APART = 6
"""Arrows that span less area than this are hard to tell apart."""


class VectorLeap(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        hero = battle.active.cell

        def rank(cell: Cell) -> tuple[int, ...]:
            gap = cell.distance(target.nearest_to(cell))
            return (
                gap,
                battle.burning(cell),
                cell == hero,
                -battle.terrain.height(cell),
                -cell.distance(hero),
            )

        place = min((hero, *filter(battle.is_free, battle.terrain.tiles)), key=rank)
        caption = msg("Dash along u, and then along v. You land where your vector points.")
        return _riddle(battle, charge, target, place, caption, rng)

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        return _sketch(riddle, attempt, battle.active.id)

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        jump(work, work.battle.active.id, riddle.places[1])
        strike(work, riddle.skill, work.battle.unit(riddle.target).cell, force)


class VectorDrift(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        hero = battle.active.cell

        def rank(aim: Cell) -> tuple[int, ...]:
            foes = caught(battle, blast_cells(battle.terrain, charge.skill, hero, aim), True)
            return target not in foes, aim == hero, -len(foes), aim.distance(target.cell)

        place = min(
            filter(battle.terrain.walkable, target.cell.square(charge.skill.blast)), key=rank
        )
        caption = msg("The arrows fly along u, and the wind adds v. Where do they fall?")
        return _riddle(battle, charge, target, place, caption, rng)

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        return _sketch(riddle, attempt, None)

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        strike(work, riddle.skill, riddle.places[1], force)


def _riddle(
    battle: Battle, charge: Charge, target: Unit, place: Cell, caption: Message, rng: Random
) -> Riddle:
    """Split the way to `place` in two, so that both arrows lie on the board if they can."""
    compass = Compass(battle.active.cell)
    total = compass.offsets(place)

    def rank(v: tuple[int, int]) -> tuple[int, ...]:
        u = added(total, v, -1)
        outside = sum(compass.cell(*tip) not in battle.terrain.tiles for tip in (u, v))
        return not any(u), outside, abs(determinant((u, v))) < _WELL_APART

    v = min(rng.sample(_SECOND_VECTORS, len(_SECOND_VECTORS)), key=rank)
    u = added(total, v, -1)
    puzzle = replace(summing(u, v, charge.focus.level), picture=None, caption=(caption,))
    return Riddle(
        charge.skill, (puzzle,), target.id, places=(compass.origin, place), figures=(*u, *v)
    )


def _sketch(riddle: Riddle, attempt: Attempt, traveller: str | None) -> Sketch:
    compass, u, v = Compass(riddle.places[0]), riddle.figures[:2], riddle.figures[2:]
    total = added(u, v)
    # Laid tip to tail, the arrows would point at the answer.
    second = (total, Ink.SECOND, u) if attempt.finished else (v, Ink.SECOND, (0, 0))
    return together(
        axes(compass),
        arrow(compass, "u", u, Ink.GIVEN),
        arrow(compass, "v", *second),
        outcome(compass, attempt, total, traveller),
    )
