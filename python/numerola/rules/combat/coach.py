"""Teaches each mechanic by one short prompt, from when it is first needed until it is used."""

from __future__ import annotations

from enum import Enum, auto

from numerola.rules.combat.aim import Aim
from numerola.rules.combat.commands import Command, EndTurn, Move, UseItem, UseSkill
from numerola.rules.combat.reach import refuse_item, unready
from numerola.rules.combat.state import Battle
from numerola.rules.text import Message, msg


class Lesson(Enum):
    MOVE = auto()
    ATTACK = auto()
    FOCUS = auto()
    END_TURN = auto()
    ITEM = auto()


def lesson_of(command: Command) -> Lesson | None:
    """Name the lesson that a player has shown they know by giving `command`."""
    match command:
        case Move():
            return Lesson.MOVE
        case UseSkill(focus=focus):
            return Lesson.FOCUS if focus else Lesson.ATTACK
        case EndTurn():
            return Lesson.END_TURN
        case UseItem():
            return Lesson.ITEM
    return None


def advice(battle: Battle, aim: Aim, known: frozenset[Lesson]) -> Message | None:
    unit = battle.active
    ready = [skill for skill in unit.skills if not unready(unit, skill)]
    foes = battle.opponents(unit)
    if aim.focus and Lesson.FOCUS not in known:
        return msg("Now choose a target. The skill charges, and its puzzle comes next turn.")
    if not ready and (Lesson.END_TURN not in known or not unit.ap):
        return msg("End the turn. Spare action points are kept for the next one.")
    if Lesson.ITEM not in known and unit.hp <= unit.missing_hp and _has_a_cure(battle):
        return msg("Health is running low! A tonic from the bag will help.")
    if all(foe.seal for foe in foes):
        breaker = next((skill for skill in unit.skills if skill.seal_work), None)
        if breaker and not any(foe.seals_broken for foe in foes):
            return msg("A seal stops all damage. Break it with {skill}!", skill=breaker.name)
        return None
    if not known:
        return msg("Choose a blue tile to move there. One action point (AP) buys three tiles.")
    if any(not unready(unit, skill, focus=True) for skill in ready):
        if Lesson.FOCUS not in known:
            return msg("Try Focus! Solve its puzzle for a much stronger attack.")
        if battle.round > 2 and not battle.right_focuses and any(f.armour for f in foes):
            return msg("Armour weakens every hit, but a right Focus goes straight through it.")
    if Lesson.ATTACK not in known:
        return msg("Choose an enemy to attack it. The tag above it shows what it will do next.")
    return None


def _has_a_cure(battle: Battle) -> bool:
    return any(item.heals and not refuse_item(battle, UseItem(item.id)) for item, _ in battle.bag)
