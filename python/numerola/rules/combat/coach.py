"""Teaches each mechanic by one short prompt, from when it is first needed until it is used."""

from __future__ import annotations

from enum import Enum, auto

from numerola.rules.combat.aim import Aim
from numerola.rules.combat.commands import Command, EndTurn, Move, UseSkill
from numerola.rules.combat.reach import unready
from numerola.rules.combat.state import Battle
from numerola.rules.text import Message, msg


class Lesson(Enum):
    MOVE = auto()
    ATTACK = auto()
    FOCUS = auto()
    END_TURN = auto()


def lesson_of(command: Command) -> Lesson | None:
    """Name the lesson that a player has shown they know by giving `command`."""
    match command:
        case Move():
            return Lesson.MOVE
        case UseSkill(focus=focus):
            return Lesson.FOCUS if focus else Lesson.ATTACK
        case EndTurn():
            return Lesson.END_TURN
    return None


def advice(battle: Battle, aim: Aim, known: frozenset[Lesson]) -> Message | None:
    unit = battle.active
    ready = [skill for skill in unit.skills if not unready(unit, skill)]
    if aim.focus and Lesson.FOCUS not in known:
        return msg(
            "Now choose an enemy. The skill charges, and its puzzle comes on your next turn."
        )
    if not ready and (Lesson.END_TURN not in known or not unit.ap):
        return msg("Press Space to end the turn. Spare action points are kept for the next one.")
    if not known:
        return msg("Choose a blue tile to move there. One action point (AP) buys three tiles.")
    if Lesson.FOCUS not in known and any(not unready(unit, s, focus=True) for s in ready):
        return msg("Try a Focus: press F. Solve its puzzle for a much stronger attack!")
    if Lesson.ATTACK not in known:
        return msg("Choose an enemy to attack it. The tag above it shows what it will do next.")
    return None
