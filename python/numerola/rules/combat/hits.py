"""What goes into one hit on one victim. The real blow and its forecast both start from here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from numerola.rules.combat.damage import MARK_FACTOR, Force, Harm, harm, tide_factor
from numerola.rules.combat.kinds import Skill, Span
from numerola.rules.combat.state import Battle, Unit
from numerola.rules.terrain import Cell

Odds: TypeAlias = tuple[tuple[int, Fraction], ...]
"""Each amount that can come up, from the least, with its chance."""

FACES = range(1, 7)


@dataclass(frozen=True)
class Hit:
    force: Force
    levels_above: int
    armour: int
    extra: int
    may_dodge: bool
    recoil: int
    """What it costs the attacker."""

    def harm(self, roll: int) -> Harm:
        return harm(roll, self.levels_above, self.armour, self.force, self.extra)


def hit_on(
    battle: Battle, skill: Skill, stand: Cell, victim: Unit, force: Force, crowd: Sequence[Unit]
) -> Hit:
    """Work out the active unit's hit from `stand` on `victim`, who is one of the `crowd` hit."""
    striker, kind = battle.active, victim.kind
    if striker.kind.tidal:
        force = replace(force, power=force.power * tide_factor(battle.round))
    if victim.marked:
        force = replace(force, power=force.power * MARK_FACTOR)
    touching = stand.distance(victim.nearest_to(stand)) <= 1
    recoil = kind.reflects + kind.spines * touching
    return Hit(
        force,
        battle.terrain.height(stand) - battle.terrain.height(victim.cell),
        victim.armour,
        round((victim.hp - mean_health(crowd)) / 2) if skill.levels else 0,
        kind.dodges and not force.pierces,
        0 if force.pierces or victim.side is striker.side else recoil,
    )


def mean_health(units: Sequence[Unit]) -> Fraction:
    return Fraction(sum(unit.hp for unit in units), len(units))


def roll_odds(skill: Skill) -> Odds:
    """Give the chances of a skill's roll, before anything raises or lowers it."""
    return _roll_odds(skill.damage, skill.dice, skill.lucky)


def damage_odds(skill: Skill, hit: Hit) -> Odds:
    """Give the chances of what all of a skill's hits deal together."""
    hits = skill.hits + hit.force.extra_hits
    return _damage_odds(skill.damage, skill.dice, skill.lucky, hit, hits)


def _roll_odds(span: Span, dice: int, lucky: bool) -> Odds:
    sums = [span.low - dice + sum(faces) for faces in product(FACES, repeat=dice)]
    rolls = sums if dice else list(range(span.low, span.high + 1))
    if lucky:
        rolls = [roll * (2 if face == 6 else 1) for roll in rolls for face in FACES]
    return tuple((roll, Fraction(n, len(rolls))) for roll, n in sorted(Counter(rolls).items()))


@lru_cache(maxsize=1024)  # Planning one turn asks about the same few hits hundreds of times.
def _damage_odds(span: Span, dice: int, lucky: bool, hit: Hit, hits: int) -> Odds:
    one = [(hit.harm(roll).dealt, chance) for roll, chance in _roll_odds(span, dice, lucky)]
    if hit.may_dodge:
        one = [(0, Fraction(1, 2)), *((dealt, chance / 2) for dealt, chance in one)]
    totals = {0: Fraction(1)}
    for _ in range(hits):
        so_far, totals = totals, {}
        for (total, chance), (dealt, further) in product(so_far.items(), one):
            totals[total + dealt] = totals.get(total + dealt, 0) + chance * further
    return tuple(sorted(totals.items()))
