"""What pointing at a cell would mean, so that it can be shown first and then done."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.combat import reach
from numerola.rules.combat.commands import Command, Move, Refusal, UseSkill
from numerola.rules.combat.focus import best_force
from numerola.rules.combat.forecast import Forecast, forecast
from numerola.rules.combat.kinds import Skill, Target
from numerola.rules.combat.shapes import blast_cells
from numerola.rules.combat.state import Battle
from numerola.rules.terrain import Cell

_FIXED_BY_MOVING = (Refusal.OUT_OF_RANGE, Refusal.OUT_OF_SIGHT, Refusal.TOO_STEEP)


@dataclass(frozen=True)
class Order:
    """A move, a skill, or a move and then a skill, with all that the player should know of it."""

    commands: tuple[Command, ...]
    ap: int
    walk: reach.Walk | None = None
    skill: Skill | None = None
    blast: tuple[Cell, ...] = ()
    hits: tuple[Forecast, ...] = ()


def order_at(
    battle: Battle, cell: Cell, skill: Skill | None = None, focus: bool = False
) -> Order | Refusal:
    """With no skill chosen, a free cell means walking there and a foe means the basic attack.

    A sealed foe means the skill that can break its seal.
    """
    unit = battle.active
    if skill and skill.target is Target.SELF:
        cell = unit.cell
    victim = battle.unit_at(cell)
    if skill is None and (victim is None or victim.side is unit.side):
        walk = reach.walk_to(battle, cell)
        return walk if isinstance(walk, Refusal) else Order((Move(cell),), walk.ap, walk)
    if skill is None and victim and victim.seal:
        skill = next((known for known in unit.skills if known.seal_work), None)
    return _attack(battle, cell, skill or unit.skills[0], focus)


def _attack(battle: Battle, cell: Cell, skill: Skill, focus: bool) -> Order | Refusal:
    use = UseSkill(skill.id, cell, focus)
    commands: tuple[Command, ...] = (use,)
    stand, walk = battle.active.cell, None
    if refusal := reach.refuse_use(battle, use):
        move = reach.approach(battle, use) if refusal in _FIXED_BY_MOVING else None
        if move is None:
            return refusal
        commands, stand, walk = (move, use), move.to, reach.walks(battle)[move.to]
    force = best_force(skill.focus) if focus and skill.focus else None
    jumping = skill.target is Target.FREE_TILE and not focus
    return Order(
        commands,
        reach.price(skill, focus) + (walk.ap if walk else 0),
        walk,
        skill,
        blast_cells(battle.terrain, skill, stand, cell),
        () if jumping else tuple(forecast(battle, skill, stand, cell, force)),
    )
