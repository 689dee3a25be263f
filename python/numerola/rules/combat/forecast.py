"""What a skill would do, worked out before anyone commits to it."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.combat.blows import plain_force
from numerola.rules.combat.damage import Force, harm, healing
from numerola.rules.combat.kinds import NO_DAMAGE, Skill, Span
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class Forecast:
    """The least and the most that one unit would lose, and why, or what it would regain."""

    unit: Unit
    damage: Span = NO_DAMAGE
    levels_above: int = 0
    armour: int = 0
    """What armour takes from each hit."""
    healing: int = 0

    @property
    def surely_falls(self) -> bool:
        return self.damage.low >= self.unit.hp


def forecast(
    battle: Battle, skill: Skill, start: Cell, target: Cell, force: Force | None = None
) -> list[Forecast]:
    """Foresee the active unit's `skill`, used from `start`. A piercing Focus spares friends."""
    striker = battle.active
    force = force or plain_force(striker, skill)
    if skill.heals:
        friend = battle.occupants[target]
        return [Forecast(friend, healing=min(friend.missing_hp, healing(skill.heals, force)))]
    forecasts = []
    for unit in battle.standing():
        cell = start if unit.id == striker.id else unit.cell
        gap = cell.nearest_in_block(unit.kind.size, target).distance(target)
        if gap <= skill.blast and not (force.pierces and unit.side is striker.side):
            above = battle.terrain.height(start) - battle.terrain.height(cell)
            forecasts.append(_blow(unit, skill, above, force))
    return forecasts


def _blow(unit: Unit, skill: Skill, above: int, force: Force) -> Forecast:
    if unit.seal:
        return Forecast(unit)
    low = harm(skill.damage.low, above, unit.kind.armour, force)
    high = harm(skill.damage.high, above, unit.kind.armour, force)
    totals = [each.dealt * (skill.hits + force.extra_hits) for each in (low, high)]
    if unit.hp_floor:
        totals = [min(total, unit.hp - unit.hp_floor) for total in totals]
    return Forecast(unit, Span(*totals), above, high.blocked)
