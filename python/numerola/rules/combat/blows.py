"""A skill landing: who is hit, for how much, and what is left burning."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.combat.damage import Force, harm
from numerola.rules.combat.events import BlowStruck, FiresChanged, UnitHurt
from numerola.rules.combat.kinds import Skill
from numerola.rules.combat.reach import unreachable
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.state import Battle, Fire, Unit
from numerola.rules.terrain import Cell, Terrain

PLAIN = Force()


def blast_cells(terrain: Terrain, skill: Skill, target: Cell) -> tuple[Cell, ...]:
    return tuple(cell for cell in target.square(skill.blast) if terrain.walkable(cell))


def strike(
    work: Resolution, skill: Skill, target: Cell, force: Force = PLAIN, area: tuple[Cell, ...] = ()
) -> None:
    """Land every hit of the active unit's skill. An `area` is a blast that spares friends."""
    striker = work.battle.active
    cells: tuple[Cell, ...] = ()
    for _ in range(skill.hits + force.extra_hits):
        if not skill.blast and not work.battle.unit_at(target):
            neighbour = _next_victim(work.battle, skill)
            if neighbour is None:
                break
            target = neighbour.cell
        cells = _without_friends(work.battle, area) or blast_cells(
            work.battle.terrain, skill, target
        )
        work.tell(BlowStruck(striker.id, skill, target, force.pierces, area))
        for victim in work.battle.standing():
            if victim.cell in cells:
                _hit(work, striker, victim, skill, force)
    if skill.fire_rounds:
        _ignite(work, cells, skill.fire_rounds)


def _hit(work: Resolution, striker: Unit, victim: Unit, skill: Skill, force: Force) -> None:
    terrain = work.battle.terrain
    above = terrain.height(striker.cell) - terrain.height(victim.cell)
    dealt, blocked = harm(work.roll(skill.damage), above, victim.kind.armour, force)
    hp = max(0, victim.hp - dealt)
    work.hurt(UnitHurt(victim.id, dealt, hp, blocked, striker.cell, force.pierces))


def _next_victim(battle: Battle, skill: Skill) -> Unit | None:
    """Pick who takes the remaining hits once the target is down, so that none is wasted."""
    striker = battle.active
    foes = [
        foe
        for foe in battle.opponents(striker)
        if not unreachable(battle.terrain, skill, striker.cell, foe.cell)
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
