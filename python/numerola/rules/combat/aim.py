"""What the player has in hand between commands: a tile cursor, a skill, and the Focus switch."""

from __future__ import annotations

from dataclasses import dataclass, replace

from numerola.rules.combat.commands import Refusal
from numerola.rules.combat.kinds import Skill, Target
from numerola.rules.combat.reach import unready
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.terrain import Cell, Terrain


@dataclass(frozen=True)
class Aim:
    cursor: Cell | None = None
    skill: Skill | None = None
    focus: bool = False


def choose_skill(aim: Aim, unit: Unit, slot: int) -> Aim | Refusal:
    """Take up the skill in a slot, or put it down if it is in hand."""
    if slot >= len(unit.skills):
        return Refusal.UNKNOWN_SKILL
    skill = unit.skills[slot]
    if skill == aim.skill:
        return Aim(aim.cursor)
    return unready(unit, skill) or Aim(aim.cursor, skill)


def toggle_focus(aim: Aim, unit: Unit) -> Aim | Refusal:
    """Switch Focus. If the skill in hand has none, take up one that has."""
    if aim.focus:
        return replace(aim, focus=False)
    skills = [aim.skill] if aim.skill and aim.skill.focus else [s for s in unit.skills if s.focus]
    for skill in skills:
        if not unready(unit, skill, focus=True):
            return Aim(aim.cursor, skill, focus=True)
    return (unready(unit, skills[0], focus=True) if skills else None) or Refusal.CANNOT_FOCUS


def nudged(terrain: Terrain, cell: Cell, right: int, down: int) -> Cell:
    """Move the cursor in a screen direction.

    Straight up would skip every other row of diamonds, so up and down zigzag within one column.
    """
    if down:
        rightwards, leftwards = ((1, 0), (0, 1)) if down > 0 else ((0, -1), (-1, 0))
        steps = [leftwards, rightwards] if (cell.x - cell.y) % 2 else [rightwards, leftwards]
    else:
        steps = [(right, -right), (right, 0), (0, -right)]
    return next((end for step in steps if (end := cell.shifted(*step)) in terrain.tiles), cell)


def targets(battle: Battle, aim: Aim) -> list[Unit]:
    """List whom the skill in hand is for: the foes, the friends, or for a jump nobody."""
    target = aim.skill.target if aim.skill else Target.FOE
    if target is Target.FREE_TILE and not aim.focus:
        return []
    hero = battle.active
    return (
        battle.standing(hero.side)
        if target in (Target.FRIEND, Target.SELF)
        else battle.opponents(hero)
    )


def next_target(battle: Battle, aim: Aim) -> Cell:
    """Step the cursor through the targets, nearest first."""
    hero, cursor = battle.active, aim.cursor
    units = targets(battle, aim) or battle.opponents(hero)
    cells = sorted((unit.cell for unit in units), key=hero.cell.distance)
    return cells[(cells.index(cursor) + 1) % len(cells) if cursor in cells else 0]
