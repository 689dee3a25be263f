"""A skill landing: who is hit or helped, by how much, and what is left burning."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from numerola.rules.combat import displacing, events
from numerola.rules.combat.damage import Force, Harm, scaled
from numerola.rules.combat.events import Condition
from numerola.rules.combat.health import heal, hurt
from numerola.rules.combat.hits import FACES, Hit, hit_on
from numerola.rules.combat.kinds import Skill, Target
from numerola.rules.combat.reach import cannot_hit
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.shapes import blast_cells
from numerola.rules.combat.state import Battle, Fire, Unit
from numerola.rules.terrain import Cell


def plain_force(unit: Unit, skill: Skill) -> Force:
    return Force(unit.power(skill))


def spares_friends(skill: Skill, force: Force) -> bool:
    return bool(skill.blast and (force.pierces or skill.target is Target.SELF))


def caught(battle: Battle, cells: Container[Cell], sparing: bool) -> list[Unit]:
    """List who stands on `cells`, leaving out the active unit's side if `sparing`."""
    units = battle.opponents(battle.active) if sparing else battle.standing()
    return [unit for unit in units if any(cell in cells for cell in unit.cells)]


def strike(
    work: Resolution,
    skill: Skill,
    target: Cell,
    force: Force | None = None,
    area: tuple[Cell, ...] = (),
) -> None:
    """Land every hit of the active unit's skill. An `area` takes the place of its own blast."""
    force = force or plain_force(work.battle.active, skill)
    sparing = spares_friends(skill, force) or bool(area and skill.target is not Target.FRIEND)
    cells: tuple[Cell, ...] = ()
    for _ in range(skill.hits + force.extra_hits):
        striker = work.battle.active
        if not skill.blast:
            victim = work.battle.unit_at(target) or _next_victim(work.battle, skill)
            if victim is None:
                break
            target = victim.nearest_to(striker.cell)
        cells = area or blast_cells(work.battle.terrain, skill, striker.cell, target)
        crowd = caught(work.battle, cells, sparing)
        roll = _roll(work, skill)
        hits = [hit_on(work.battle, skill, striker.cell, unit, force, crowd) for unit in crowd]
        work.tell(events.BlowStruck(striker.id, skill, target, force.pierces, area))
        for victim, hit in zip(crowd, hits, strict=True):
            if not skill.damage.high or _wound(work, skill, victim, hit, roll):
                _affect(work, skill, victim.id, force)
        if skill.shears:
            displacing.shear(work, crowd, target)
        if not work.battle.active.standing:
            break
    if skill.fire_rounds:
        spared = {unit.cell for unit in work.battle.standing(striker.side) if sparing}
        burnt = [
            cell for cell in cells if work.battle.terrain.walkable(cell) and cell not in spared
        ]
        _ignite(work, burnt, skill.fire_rounds)


def _roll(work: Resolution, skill: Skill) -> int:
    dice, span = work.dice(), skill.damage
    faces = tuple(dice.choice(FACES) for _ in range(skill.dice))
    roll = span.low - skill.dice + sum(faces) if faces else dice.randint(span.low, span.high)
    if faces:
        work.tell(events.DiceRolled(work.battle.active.id, faces))
    if skill.lucky:
        face = dice.choice(FACES)
        work.tell(events.DiceRolled(work.battle.active.id, (face,), doubling=face == 6))
        roll *= 2 if face == 6 else 1
    return roll


def _wound(work: Resolution, skill: Skill, victim: Unit, hit: Hit, roll: int) -> bool:
    """Deal a hit's damage, and tell whether it got past seal and dodge."""
    striker = work.battle.active
    if hit.may_dodge and not victim.seal:
        dodged = work.dice().random() < 0.5
        work.tell(events.CoinFlipped(victim.id, dodged))
        if dodged:
            return False
    hurt(work, victim.id, hit.harm(roll), striker.nearest_to(victim.cell), hit.force.pierces)
    if victim.seal:
        return False
    lost = victim.hp - work.battle.unit(victim.id).hp
    if skill.drains and lost and work.battle.active.missing_hp:
        heal(work, striker.id, lost)
    if hit.recoil and work.battle.active.standing:
        hurt(work, striker.id, Harm(hit.recoil, 0), victim.cell)
    return True


def _affect(work: Resolution, skill: Skill, unit_id: str, force: Force) -> None:
    """Do all that a skill does besides damage."""
    if not work.battle.unit(unit_id).standing:
        return
    if skill.heals:
        heal(work, unit_id, scaled(skill.heals, force))
    if skill.shields:
        shield = max(work.battle.unit(unit_id).shield, scaled(skill.shields, force))
        work.change(unit_id, Condition.SHIELDED, shield=shield)
    if skill.marks:
        work.change(unit_id, Condition.MARKED, marked=scaled(skill.marks, force))
    if skill.taunts:
        work.change(unit_id, Condition.TAUNTING, taunting=scaled(skill.taunts, force))
    if skill.chills:
        work.change(unit_id, Condition.CHILLED, chilled=skill.chills)
    if skill.swaps:
        displacing.swap(work, unit_id)
    source = work.battle.active.nearest_to(work.battle.unit(unit_id).cell)
    displacing.shove(work, unit_id, source, skill.pushes - skill.pulls)


def _next_victim(battle: Battle, skill: Skill) -> Unit | None:
    """Pick who takes the remaining hits once the target is down, so that none is wasted."""
    striker = battle.active
    foes = [
        foe
        for foe in battle.opponents(striker)
        if not cannot_hit(battle, skill, striker.cell, foe.cell)
    ]
    return min(foes, key=lambda foe: foe.hp, default=None)


def _ignite(work: Resolution, cells: list[Cell], rounds: int) -> None:
    older = (fire for fire in work.battle.fires if fire.cell not in cells)
    fires = (*older, *(Fire(cell, work.battle.round + rounds - 1) for cell in cells))
    work.battle = replace(work.battle, fires=fires)
    work.tell(events.FiresChanged(frozenset(fire.cell for fire in fires)))
