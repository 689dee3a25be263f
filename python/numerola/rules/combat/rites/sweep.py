"""A beam that sweeps over the target's side. The player measures its arc, by way of radians."""

from __future__ import annotations

from dataclasses import replace
from math import ceil, degrees
from random import Random

from numerola.rules.combat.rites.compass import Compass, given, note, on_board
from numerola.rules.combat.rites.rite import Rite
from numerola.rules.combat.sketch import Ink, Sketch
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.puzzles import Attempt
from numerola.rules.puzzles.topics.trigonometry.radians import to_radians
from numerola.rules.terrain import Cell
from numerola.rules.trigonometry import FULL_TURN, direction

_SWEEPS = (30, 45, 60, 90, 120, 135, 150)
_SHORTEST = 2


class Sweep(Rite):
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        compass = Compass(battle.active.cell)
        aim = target.nearest_to(compass.origin)
        reach = max(charge.skill.range, compass.distance(aim))
        cells = [unit.nearest_to(compass.origin) for unit in battle.standing(target.side)]
        near = [cell for cell in cells if compass.distance(cell) <= reach]
        bearing, liked = round(direction(*compass.offsets(aim))), rng.sample(_SWEEPS, len(_SWEEPS))

        def within(cell: Cell, start: int, sweep: int) -> bool:
            turned = (direction(*compass.offsets(cell)) - start) % FULL_TURN
            return cell == compass.origin or turned <= sweep

        def rank(sector: tuple[int, int]) -> tuple[int, ...]:
            start, sweep = sector
            caught = sum(within(cell, start, sweep) for cell in near)
            off_centre = abs((start + sweep // 2 - bearing + 180) % FULL_TURN - 180)
            return within(aim, start, sweep), caught, liked.index(sweep), -off_centre

        # Starting between the lines of tiles keeps anyone from standing on the beam's very edge.
        sectors = ((start, sweep) for start in range(7, FULL_TURN, 15) for sweep in _SWEEPS)
        start, sweep = max(sectors, key=rank)
        farthest = max(compass.distance(cell) for cell in near if within(cell, start, sweep))
        radius = max(_SHORTEST, ceil(farthest))
        others = {cell for cell, unit in battle.occupants.items() if unit.side is not target.side}
        disc = (c for c in compass.origin.square(radius) if compass.distance(c) <= radius)
        area = on_board(battle, [c for c in disc if within(c, start, sweep) and c not in others])
        puzzle = replace(to_radians(sweep, radius, charge.focus.level), picture=None)
        figures = (start, sweep, radius)
        return Riddle(charge.skill, (puzzle,), target.id, area, (compass.origin,), figures)

    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        compass, (start, sweep, radius) = Compass(riddle.places[0]), riddle.figures
        ink, middle = Ink.RIGHT if attempt.finished else Ink.ASKED, start + sweep / 2
        strokes = [compass.ray(edge, radius, Ink.GIVEN) for edge in (start, start + sweep)]
        strokes.append(compass.arc(start, sweep, radius, ink))
        tags = (
            note(compass.towards(start, radius / 2), f"r = {radius}"),
            note(compass.towards(middle, 1.2), f"{sweep}°", Ink.SECOND),
            note(compass.towards(middle, radius + 0.6), "s", ink),
        )
        arc = given(attempt, len(attempt.puzzle.steps) - 1, most=10_000)
        if arc is not None and not attempt.marks[-1].right:
            turned = max(-FULL_TURN, min(degrees(arc / radius), FULL_TURN))
            strokes.append(compass.arc(start, turned, radius + 0.3, Ink.GHOST))
            strokes.append(compass.ray(start + turned, radius + 0.3, Ink.GHOST))
        marker = "rune_lit" if attempt.grade.right else "rune"
        return Sketch(dict.fromkeys(riddle.area, marker), tuple(strokes), tags)
