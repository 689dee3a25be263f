"""Whose turn it is, and what happens as it begins."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.combat.damage import FIRE_DAMAGE, Harm
from numerola.rules.combat.events import Condition, FiresChanged, TurnBegan, TurnLost
from numerola.rules.combat.focus import pose_riddle
from numerola.rules.combat.health import hurt
from numerola.rules.combat.resolution import Resolution


def begin_turn(work: Resolution) -> None:
    unit = work.battle.active
    work.put(
        replace(
            unit,
            ap=min(unit.kind.ap_limit, unit.ap + max(0, unit.kind.ap_gain - unit.chilled)),
            spare_tiles=0,
            cooldowns=tuple((skill, turns - 1) for skill, turns in unit.cooldowns if turns > 1),
            marked=max(0, unit.marked - 1),
            taunting=max(0, unit.taunting - 1),
            chilled=0,
        )
    )
    work.tell(TurnBegan(unit.id, work.battle.round))
    if growth := unit.kind.grows:
        work.change(unit.id, Condition.GROWN, hp=unit.hp + growth, grown=unit.grown + growth)
    if unit.armour < unit.kind.hardens:
        work.change(unit.id, Condition.HARDENED, hardened=unit.hardened + 1)
    if any(map(work.battle.burning, unit.cells)):
        hurt(work, unit.id, Harm(FIRE_DAMAGE, 0))
    if (charge := work.battle.active.charge) and not work.battle.winner:
        pose_riddle(work, charge)


def pass_turn(work: Resolution) -> None:
    """Hand the turn on until it rests with someone who is still standing."""
    while not work.battle.winner:
        turn = (work.battle.turn + 1) % len(work.battle.units)
        work.battle = replace(work.battle, turn=turn, trail=())
        if turn == 0:
            _begin_round(work)
        unit = work.battle.active
        if unit.standing and unit.dazed:
            work.put(replace(unit, dazed=False))
            work.tell(TurnLost(unit.id))
        elif unit.standing:
            begin_turn(work)
            if work.battle.active.standing:
                return


def _begin_round(work: Resolution) -> None:
    battle = work.battle
    fires = tuple(fire for fire in battle.fires if fire.last_round > battle.round)
    work.battle = replace(battle, round=battle.round + 1, fires=fires)
    if fires != battle.fires:
        work.tell(FiresChanged(frozenset(fire.cell for fire in fires)))
