"""The one way in which a battle changes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from numerola.rules.chance import Stream
from numerola.rules.combat import reach
from numerola.rules.combat.blows import strike
from numerola.rules.combat.commands import (
    Command,
    EndTurn,
    Move,
    Refusal,
    ReleaseFocus,
    UndoMove,
    UseSkill,
)
from numerola.rules.combat.events import BattleEnded, FocusBegan, MoveUndone, UnitMoved
from numerola.rules.combat.focus import release
from numerola.rules.combat.resolution import Outcome, Resolution
from numerola.rules.combat.state import Battle, Charge, Unit
from numerola.rules.combat.turns import begin_turn, pass_turn
from numerola.rules.terrain import Terrain


def start_battle(terrain: Terrain, units: Iterable[Unit], seed: int) -> Outcome:
    order = tuple(sorted(units, key=lambda unit: -unit.kind.initiative))
    work = Resolution(Battle(terrain, order, Stream(seed, "dice"), Stream(seed, "puzzles")))
    begin_turn(work)
    return work.outcome()


def apply(battle: Battle, command: Command) -> Outcome | Refusal:
    """Carry out a command of the active unit, or say why it cannot be."""
    if battle.winner:
        return Refusal.BATTLE_OVER
    if battle.riddle and not isinstance(command, ReleaseFocus):
        return Refusal.RIDDLE_WAITING
    work = Resolution(battle)
    if refusal := _carry_out(work, command):
        return refusal
    if not work.battle.active.standing:
        pass_turn(work)
    if winner := work.battle.winner:
        work.tell(BattleEnded(winner))
    return work.outcome()


def _carry_out(work: Resolution, command: Command) -> Refusal | None:
    match command:
        case Move():
            return _move(work, command)
        case UndoMove():
            return _undo_move(work)
        case UseSkill():
            return _use_skill(work, command)
        case ReleaseFocus():
            return _release_focus(work, command)
        case EndTurn():
            pass_turn(work)
            return None
        case _:
            assert_never(command)


def _move(work: Resolution, move: Move) -> Refusal | None:
    unit = work.battle.active
    walk = reach.walk_to(work.battle, move.to)
    if isinstance(walk, Refusal):
        return walk
    spare = unit.spare_tiles + walk.ap * unit.kind.stride - walk.tiles
    work.battle = replace(work.battle, trail=(*work.battle.trail, unit))
    work.put(replace(unit, cell=move.to, ap=unit.ap - walk.ap, spare_tiles=spare))
    work.tell(UnitMoved(unit.id, walk.path))
    return None


def _undo_move(work: Resolution) -> Refusal | None:
    if not work.battle.trail:
        return Refusal.NOTHING_TO_UNDO
    *earlier, unit = work.battle.trail
    work.battle = replace(work.battle, trail=tuple(earlier)).with_unit(unit)
    work.tell(MoveUndone(unit.id, unit.cell))
    return None


def _use_skill(work: Resolution, use: UseSkill) -> Refusal | None:
    if refusal := reach.refuse_use(work.battle, use):
        return refusal
    unit = work.battle.active
    skill = unit.skill(use.skill)
    assert skill is not None
    cooldowns = (*unit.cooldowns, (skill.id, skill.cooldown)) if skill.cooldown else unit.cooldowns
    unit = replace(unit, ap=unit.ap - reach.price(skill, use.focus), cooldowns=cooldowns)
    work.battle = replace(work.battle, trail=()).with_unit(unit)
    if use.focus:
        victim = work.battle.unit_at(use.target)
        assert skill.focus and victim
        work.put(replace(unit, charge=Charge(skill, skill.focus, victim.id)))
        work.tell(FocusBegan(unit.id))
        pass_turn(work)
    else:
        strike(work, skill, use.target)
    return None


def _release_focus(work: Resolution, command: ReleaseFocus) -> Refusal | None:
    riddle, charge = work.battle.riddle, work.battle.active.charge
    if riddle is None or charge is None:
        return Refusal.NO_RIDDLE
    release(work, charge, riddle, command.grades)
    return None
