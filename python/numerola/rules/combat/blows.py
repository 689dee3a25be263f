"""A skill landing: who is hit or healed, by how much, who is moved, and what is left burning."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.combat.damage import Force, harm, healing
from numerola.rules.combat.events import BlowStruck, FiresChanged, UnitJumped, UnitShoved
from numerola.rules.combat.health import heal, hurt
from numerola.rules.combat.kinds import Skill
from numerola.rules.combat.reach import cannot_hit
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.state import Battle, Fire, Unit
from numerola.rules.terrain import Cell, Terrain


def plain_force(unit: Unit, skill: Skill) -> Force:
    return Force(unit.power(skill))


def blast_cells(terrain: Terrain, skill: Skill, target: Cell) -> tuple[Cell, ...]:
    return tuple(cell for cell in target.square(skill.blast) if terrain.walkable(cell))


def strike(
    work: Resolution,
    skill: Skill,
    target: Cell,
    force: Force | None = None,
    area: tuple[Cell, ...] = (),
) -> None:
    """Land every hit of the active unit's skill. An `area` is a blast that spares friends."""
    striker = work.battle.active
    force = force or plain_force(striker, skill)
    cells: tuple[Cell, ...] = ()
    for _ in range(skill.hits + force.extra_hits):
        if not skill.blast:
            victim = work.battle.unit_at(target) or _next_victim(work.battle, skill)
            if victim is None:
                break
            target = victim.nearest_to(striker.cell)
        cells = _without_friends(work.battle, area) or blast_cells(
            work.battle.terrain, skill, target
        )
        work.tell(BlowStruck(striker.id, skill, target, force.pierces, area))
        for victim in work.battle.standing():
            if any(cell in cells for cell in victim.cells):
                _land(work, striker, victim, skill, force)
    if skill.fire_rounds:
        _ignite(work, cells, skill.fire_rounds)


def jump(work: Resolution, skill: Skill, cell: Cell) -> None:
    work.put(replace(work.battle.active, cell=cell))
    work.tell(UnitJumped(work.battle.active.id, skill, cell))


def _land(work: Resolution, striker: Unit, victim: Unit, skill: Skill, force: Force) -> None:
    if skill.heals:
        heal(work, victim.id, healing(skill.heals, force))
        return
    terrain, source = work.battle.terrain, striker.nearest_to(victim.cell)
    above = terrain.height(striker.cell) - terrain.height(victim.cell)
    blow = harm(work.roll(skill.damage), above, victim.kind.armour, force)
    hurt(work, victim.id, blow, source, force.pierces)
    _shove(work, work.battle.unit(victim.id), source, skill.pushes - skill.pulls)


def _shove(work: Resolution, victim: Unit, source: Cell, tiles: int) -> None:
    """Slide a fighter away from `source`, or towards it by a negative number, until stopped."""
    if not victim.standing or victim.kind.size > 1:
        return
    cell, sign = victim.cell, 1 if tiles > 0 else -1
    for _ in range(abs(tiles)):
        far = max(1, cell.distance(source))
        dx, dy = (
            round(sign * (here - there) / far) for here, there in zip(cell, source, strict=True)
        )
        onward = cell.shifted(dx, dy)
        if not (work.battle.is_free(onward) and work.battle.terrain.can_step(cell, onward)):
            break
        cell = onward
    if cell != victim.cell:
        work.put(replace(victim, cell=cell))
        work.tell(UnitShoved(victim.id, cell))


def _next_victim(battle: Battle, skill: Skill) -> Unit | None:
    """Pick who takes the remaining hits once the target is down, so that none is wasted."""
    striker = battle.active
    foes = [
        foe
        for foe in battle.opponents(striker)
        if not cannot_hit(battle, skill, striker.cell, foe.cell)
    ]
    return min(foes, key=lambda foe: foe.hp, default=None)


def _without_friends(battle: Battle, area: tuple[Cell, ...]) -> tuple[Cell, ...]:
    friends = {unit.cell for unit in battle.standing(battle.active.side)}
    return tuple(cell for cell in area if battle.terrain.walkable(cell) and cell not in friends)


def _ignite(work: Resolution, cells: tuple[Cell, ...], rounds: int) -> None:
    older = (fire for fire in work.battle.fires if fire.cell not in cells)
    fires = (*older, *(Fire(cell, work.battle.round + rounds - 1) for cell in cells))
    work.battle = replace(work.battle, fires=fires)
    work.tell(FiresChanged(frozenset(fire.cell for fire in fires)))
