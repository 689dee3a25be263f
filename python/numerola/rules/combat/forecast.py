"""What a skill would do, worked out before anyone commits to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction

from numerola.rules.combat.blows import plain_force, spares_friends
from numerola.rules.combat.damage import Force, scaled
from numerola.rules.combat.hits import Odds, damage_odds, hit_on
from numerola.rules.combat.kinds import Skill, Span
from numerola.rules.combat.shapes import blast_cells
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class Forecast:
    """What one unit would lose, and why, or what it would gain."""

    unit: Unit
    odds: Odds = ((0, Fraction(1)),)
    """The chances of the damage, before a shield or a seal that is due stops some of it."""
    levels_above: int = 0
    armour: int = 0
    """What armour takes from each hit."""
    recoil: int = 0
    healing: int = 0
    shield: int = 0
    marks: bool = False
    taunts: bool = False

    @property
    def damage(self) -> Span:
        return Span(self._lost(self.odds[0][0]), self._lost(self.odds[-1][0]))

    @property
    def expected(self) -> float:
        """The health that it would lose on average."""
        shield, most = self.unit.shield, self.unit.hp - self.unit.hp_floor
        return sum(
            min(dealt - shield, most) * (p.numerator / p.denominator)
            for dealt, p in self.odds
            if dealt > shield
        )

    @property
    def surely_falls(self) -> bool:
        return self._lost(self.odds[0][0]) >= self.unit.hp

    def _lost(self, dealt: int) -> int:
        lost, floor = max(0, dealt - self.unit.shield), self.unit.hp_floor
        return min(lost, self.unit.hp - floor) if floor else lost


def forecast(
    battle: Battle, skill: Skill, start: Cell, target: Cell, force: Force | None = None
) -> list[Forecast]:
    """Foresee the active unit's `skill`, used from `start`."""
    striker = battle.active
    force = force or plain_force(striker, skill)
    cells = blast_cells(battle.terrain, skill, start, target)
    crowd = {unit.id: unit for unit in map(battle.unit_at, cells) if unit and unit is not striker}
    if start in cells:
        crowd[striker.id] = replace(striker, cell=start)
    sparing = spares_friends(skill, force)
    victims = [unit for unit in crowd.values() if not (sparing and unit.side is striker.side)]
    return [_foresee(battle, skill, start, victim, force, victims) for victim in victims]


def _foresee(
    battle: Battle, skill: Skill, start: Cell, unit: Unit, force: Force, crowd: list[Unit]
) -> Forecast:
    if unit.seal:
        return Forecast(unit)
    if not skill.damage.high:
        return Forecast(
            unit,
            healing=min(unit.missing_hp, scaled(skill.heals, force)),
            shield=max(0, scaled(skill.shields, force) - unit.shield),
            marks=bool(skill.marks),
            taunts=bool(skill.taunts),
        )
    hit = hit_on(battle, skill, start, unit, force, crowd)
    armour = hit.harm(skill.damage.high).blocked if hit.armour else 0
    recoil = hit.recoil * (skill.hits + force.extra_hits)
    return Forecast(unit, damage_odds(skill, hit), hit.levels_above, armour, recoil)
