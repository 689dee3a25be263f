"""What a skill would do, worked out before anyone commits to it."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.combat.blows import PLAIN
from numerola.rules.combat.damage import Force, harm
from numerola.rules.combat.kinds import Skill, Span
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class Forecast:
    """The least and the most that one unit would lose, and why."""

    unit: Unit
    damage: Span
    levels_above: int
    armour: int
    """What armour takes from each hit."""

    @property
    def surely_falls(self) -> bool:
        return self.damage.low >= self.unit.hp


def forecast(
    battle: Battle, skill: Skill, start: Cell, target: Cell, force: Force = PLAIN
) -> list[Forecast]:
    """Foresee the active unit's `skill`, used from `start`. A piercing Focus spares friends."""
    striker = battle.active
    hits = skill.hits + force.extra_hits
    forecasts = []
    for unit in battle.standing():
        cell = start if unit.id == striker.id else unit.cell
        if cell.distance(target) > skill.blast or (force.pierces and unit.side is striker.side):
            continue
        above = battle.terrain.height(start) - battle.terrain.height(cell)
        low = harm(skill.damage.low, above, unit.kind.armour, force)
        high = harm(skill.damage.high, above, unit.kind.armour, force)
        damage = Span(low.dealt * hits, high.dealt * hits)
        forecasts.append(Forecast(unit, damage, above, high.blocked))
    return forecasts
