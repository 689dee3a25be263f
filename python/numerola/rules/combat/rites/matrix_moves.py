"""A matrix that moves the foes it strikes, with the hero at the origin."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from random import Random

from numerola.rules.combat.blows import caught, strike
from numerola.rules.combat.damage import Force
from numerola.rules.combat.displacing import carry
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.rites.axes import arrow, axes, outcome, together
from numerola.rules.combat.rites.compass import Compass
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.shapes import blast_cells
from numerola.rules.combat.sketch import Ink, Sketch
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.matrices import Matrix, applied, determinant
from numerola.rules.puzzles import Attempt
from numerola.rules.puzzles.topics.linear_algebra.warps import warping
from numerola.rules.terrain import Cell
from numerola.rules.text import msg

_MATRICES: list[Matrix] = [
    ((a, b), (c, d))
    for a, b, c, d in product(range(-1, 3), repeat=4)
    if b != c and abs(determinant(((a, b), (c, d)))) in (1, 2)
]


class MatrixMove(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        hero = battle.active.cell
        compass, start = Compass(hero), target.nearest_to(hero)
        v = compass.offsets(start)

        def rank(matrix: Matrix) -> tuple[bool, ...]:
            """Prefer a free tile, and one that is no nearer to the hero."""
            end = compass.cell(*applied(matrix, v))
            nearer = end.distance(hero) < start.distance(hero)
            return not battle.is_free(end), end not in battle.terrain.tiles, nearer

        matrix = min(rng.sample(_MATRICES, len(_MATRICES)), key=rank)
        caption = (
            msg("You are the origin, and the foe is at v. Where does the matrix throw it?")
            if target.kind.size == 1
            else msg("This foe is too heavy to throw. Where does the matrix send its shadow, v?")
        )
        puzzle = replace(warping(matrix, v, charge.focus.level), picture=None, caption=(caption,))
        figures = (*matrix[0], *matrix[1])
        return Riddle(charge.skill, (puzzle,), target.id, places=(hero, start), figures=figures)

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        compass = Compass(riddle.places[0])
        v = compass.offsets(riddle.places[1])
        answer = outcome(compass, attempt, applied(_matrix(riddle), v), riddle.target)
        return together(axes(compass), arrow(compass, "v", v, Ink.GIVEN), answer)

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        """Strike, then throw all who were struck. The target has the first claim to its tile."""
        hero, aim = riddle.places
        compass, skill = Compass(hero), replace(riddle.skill, shears=False, pushes=0, pulls=0)
        victims = caught(work.battle, blast_cells(work.battle.terrain, skill, hero, aim), True)
        strike(work, skill, aim, force)
        for unit in sorted(victims, key=lambda unit: unit.id != riddle.target):
            carry(work, unit.id, _image(compass, _matrix(riddle), unit.cell))


def _matrix(riddle: Riddle) -> Matrix:
    return riddle.figures[:2], riddle.figures[2:]


def _image(compass: Compass, matrix: Matrix, cell: Cell) -> Cell:
    return compass.cell(*applied(matrix, compass.offsets(cell)))
