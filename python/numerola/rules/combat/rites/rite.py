"""What a rite is, and how any Focus lands."""

from __future__ import annotations

from abc import ABC, abstractmethod
from random import Random

from numerola.rules.combat.blows import strike
from numerola.rules.combat.damage import Force
from numerola.rules.combat.displacing import jump
from numerola.rules.combat.forecast import forecast
from numerola.rules.combat.kinds import Skill, Target
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.sketch import Sketch
from numerola.rules.combat.state import Battle, Charge, Riddle, Unit
from numerola.rules.puzzles import Attempt
from numerola.rules.terrain import Cell


class Rite(ABC):
    """It keeps no state: what it must remember goes into the riddle, which is saved."""

    @abstractmethod
    def pose(self, battle: Battle, charge: Charge, target: Unit, rng: Random) -> Riddle:
        """Make one puzzle from the active hero's situation, whatever that is."""

    @abstractmethod
    def sketch(self, battle: Battle, riddle: Riddle, attempt: Attempt) -> Sketch:
        """Draw the question, and for a finished attempt, where it led beside the right answer."""

    def land(self, work: Resolution, riddle: Riddle, force: Force) -> None:
        """Play the right answer out. A wrong one is always a plain `cast`."""
        cast(work, riddle, force)


def cast(work: Resolution, riddle: Riddle, force: Force) -> None:
    skill, target = riddle.skill, work.battle.unit(riddle.target)
    if skill.target is Target.FREE_TILE:
        jump(work, work.battle.active.id, ambush_place(work.battle, target))
    if force.pierces:
        strike(work, skill, target.cell, force, riddle.area)
    else:
        strike(work, skill, _safest_aim(work.battle, skill, target.cell), force)


def ambush_place(battle: Battle, target: Unit) -> Cell:
    """Choose the tile nearest to the target: out of the fire, then high, then behind it."""
    hero = battle.active

    def rank(cell: Cell) -> tuple[int, ...]:
        gap = cell.distance(target.nearest_to(cell))
        return gap, battle.burning(cell), -battle.terrain.height(cell), -cell.distance(hero.cell)

    return min((hero.cell, *filter(battle.is_free, battle.terrain.tiles)), key=rank)


def _safest_aim(battle: Battle, skill: Skill, target: Cell) -> Cell:
    """Shift a blast off friends where it can be: the player did not choose where they now stand."""
    hero = battle.active
    if skill.target is Target.SELF:
        return target

    def rank(aim: Cell) -> tuple[int, int, int]:
        sides = [hit.unit.side for hit in forecast(battle, skill, hero.cell, aim)]
        return sides.count(hero.side), -len(sides), aim.distance(target)

    return min(filter(battle.terrain.walkable, target.square(skill.blast)), key=rank)
