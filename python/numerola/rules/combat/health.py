"""Losing and regaining health, and what follows: a shaken Focus, a new seal, a fall, a split."""

from __future__ import annotations

from dataclasses import replace
from string import ascii_lowercase

from numerola.rules.combat import events
from numerola.rules.combat.damage import Harm
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.state import Unit
from numerola.rules.puzzles.seals import make_seal
from numerola.rules.terrain import Cell


def hurt(
    work: Resolution, unit_id: str, harm: Harm, source: Cell | None = None, focused: bool = False
) -> None:
    unit = work.battle.unit(unit_id)
    if unit.seal:
        work.tell(events.BlowDeflected(unit.id))
        return
    absorbed = min(unit.shield, harm.dealt)
    hp = max(unit.hp_floor, unit.hp - harm.dealt + absorbed)
    dealt = unit.hp - hp if hp else harm.dealt - absorbed
    work.tell(events.UnitHurt(unit.id, dealt, hp, harm.blocked, source, focused, absorbed))
    unit = replace(unit, hp=hp, shield=unit.shield - absorbed)
    work.put(unit)
    if not unit.standing:
        _fall(work, unit)
    elif hp == unit.hp_floor:
        raise_seal(work, unit)
    elif unit.charge and dealt and not unit.charge.shaken:
        work.put(replace(unit, charge=replace(unit.charge, shaken=True)))
        work.tell(events.FocusShaken(unit.id))


def heal(work: Resolution, unit_id: str, amount: int) -> None:
    unit = work.battle.unit(unit_id)
    gained = min(amount, unit.missing_hp)
    work.put(replace(unit, hp=unit.hp + gained))
    work.tell(events.UnitHealed(unit.id, gained, unit.hp + gained))


def raise_seal(work: Resolution, unit: Unit) -> None:
    plan = unit.kind.seals[unit.seals_broken]
    seal = make_seal(plan.topic, plan.level, work.puzzle_generator())
    work.put(replace(unit, seal=seal))
    work.tell(events.SealRaised(unit.id, seal, plan))


def _fall(work: Resolution, unit: Unit) -> None:
    work.put(replace(unit, charge=None))
    work.tell(events.UnitDowned(unit.id))
    if unit.kind.splits_into:
        _split(work, unit)


def _split(work: Resolution, unit: Unit) -> None:
    """Put its parts on the nearest free tiles. They take their turns right after its own."""
    battle = work.battle
    free = sorted(filter(battle.is_free, battle.terrain.tiles), key=unit.cell.distance)
    parts = tuple(
        Unit.fresh(f"{unit.id}{letter}", kind, unit.side, cell)
        for letter, kind, cell in zip(ascii_lowercase, unit.kind.splits_into, free, strict=False)
    )
    after = [other.id for other in battle.units].index(unit.id) + 1
    work.battle = replace(
        battle,
        units=(*battle.units[:after], *parts, *battle.units[after:]),
        turn=battle.turn + len(parts) * (battle.turn >= after),
    )
    work.tell(events.UnitSplit(unit.id, parts))
