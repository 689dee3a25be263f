"""The one way in which a battle changes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from numerola.rules.chance import Stream
from numerola.rules.combat import reach
from numerola.rules.combat.blows import strike
from numerola.rules.combat.commands import (
    AnswerSeal,
    Command,
    EndTurn,
    Move,
    Refusal,
    ReleaseFocus,
    UndoMove,
    UseItem,
    UseSkill,
)
from numerola.rules.combat.displacing import jump, slip_away
from numerola.rules.combat.events import BattleEnded, FocusBegan, ItemUsed, MoveUndone, UnitMoved
from numerola.rules.combat.focus import release
from numerola.rules.combat.health import heal, raise_seal
from numerola.rules.combat.kinds import Item, Target
from numerola.rules.combat.resolution import Outcome, Resolution
from numerola.rules.combat.sealing import answer_seal, pose_seal
from numerola.rules.combat.state import Battle, Charge, Unit
from numerola.rules.combat.turns import begin_turn, pass_turn
from numerola.rules.terrain import Terrain


def start_battle(
    terrain: Terrain, units: Iterable[Unit], seed: int, bag: Iterable[tuple[Item, int]] = ()
) -> Outcome:
    order = tuple(sorted(units, key=lambda unit: -unit.kind.initiative))
    dice, puzzles = Stream(seed, "dice"), Stream(seed, "puzzles")
    work = Resolution(Battle(terrain, order, dice, puzzles, bag=tuple(bag)))
    for unit in order:
        if unit.kind.seals:
            raise_seal(work, unit)
    begin_turn(work)
    return work.outcome()


def apply(battle: Battle, command: Command) -> Outcome | Refusal:
    """Carry out a command of the active unit, or say why it cannot be."""
    if battle.winner:
        return Refusal.BATTLE_OVER
    if battle.riddle and not isinstance(command, ReleaseFocus | AnswerSeal):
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
        case AnswerSeal():
            return _answer_seal(work, command)
        case UseItem():
            return _use_item(work, command)
        case EndTurn():
            slip_away(work)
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
    victim = work.battle.unit_at(use.target)
    if use.focus:
        assert skill.focus and victim
        work.put(replace(unit, charge=Charge(skill, skill.focus, victim.id)))
        work.tell(FocusBegan(unit.id))
        pass_turn(work)
    elif skill.seal_work and victim and victim.seal:
        pose_seal(work, skill, victim)
    elif skill.target is Target.FREE_TILE:
        jump(work, unit.id, use.target)
    else:
        strike(work, skill, use.target)
    return None


def _use_item(work: Resolution, use: UseItem) -> Refusal | None:
    if refusal := reach.refuse_item(work.battle, use):
        return refusal
    unit = work.battle.active
    item = next(item for item, _ in work.battle.bag if item.id == use.item)
    bag = tuple((each, left - (each == item)) for each, left in work.battle.bag)
    work.battle = replace(work.battle, bag=bag, trail=())
    work.put(replace(unit, ap=unit.ap - item.ap + item.grants_ap))
    work.tell(ItemUsed(unit.id, item))
    if item.heals:
        heal(work, unit.id, item.heals)
    return None


def _answer_seal(work: Resolution, command: AnswerSeal) -> Refusal | None:
    riddle = work.battle.riddle
    if riddle is None or work.battle.active.charge or command.attempt.puzzle not in riddle.puzzles:
        return Refusal.NO_RIDDLE
    answer_seal(work, riddle, command.attempt)
    return None


def _release_focus(work: Resolution, command: ReleaseFocus) -> Refusal | None:
    riddle, charge = work.battle.riddle, work.battle.active.charge
    if riddle is None or charge is None:
        return Refusal.NO_RIDDLE
    release(work, charge, riddle, command.grades)
    return None
