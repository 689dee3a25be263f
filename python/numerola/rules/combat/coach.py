"""Teaches each mechanic by one short prompt, from when it is first needed until it is used."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from numerola.rules.combat.aim import Aim
from numerola.rules.combat.commands import Command, EndTurn, Move, UseItem, UseSkill
from numerola.rules.combat.reach import refuse_item, unready
from numerola.rules.combat.state import Battle, Side, Unit
from numerola.rules.text import Message, msg


class Lesson(Enum):
    MOVE = auto()
    ATTACK = auto()
    FOCUS = auto()
    END_TURN = auto()
    ITEM = auto()
    DODGE = auto()
    DICE = auto()
    TIDE = auto()
    RECOIL = auto()
    GROWTH = auto()
    HARDENING = auto()
    SLIPPING = auto()
    DRAIN = auto()
    CHILL = auto()
    SHIELD = auto()
    MARK = auto()
    TAUNT = auto()


_NOVELTIES: dict[Lesson, tuple[Callable[[Unit], object], Message]] = {
    Lesson.DODGE: (
        lambda unit: unit.kind.dodges,
        msg("An enemy flips a coin, and dodges on heads. A right Focus never misses."),
    ),
    Lesson.DICE: (
        lambda unit: unit.side is Side.FOES and any(s.dice or s.lucky for s in unit.skills),
        msg("Point at an enemy to see its chances. A taller bar is a likelier damage."),
    ),
    Lesson.TIDE: (
        lambda unit: unit.kind.tidal,
        msg("Watch the wave! Sea creatures hit hard at high tide, and softly at low tide."),
    ),
    Lesson.RECOIL: (
        lambda unit: unit.kind.reflects or unit.kind.spines,
        msg("Hitting some enemies hurts you too. A right Focus is always safe."),
    ),
    Lesson.GROWTH: (lambda unit: unit.grown, msg("An enemy grows every turn. Beat it early!")),
    Lesson.HARDENING: (
        lambda unit: unit.hardened,
        msg("An enemy's armour thickens every turn. A right Focus goes through it."),
    ),
    Lesson.SLIPPING: (
        lambda unit: unit.kind.blinks or unit.kind.flees,
        msg("Some enemies slip away after their turn. Attack them from afar."),
    ),
    Lesson.DRAIN: (
        lambda unit: any(skill.drains for skill in unit.skills),
        msg("An enemy heals by the damage that it deals. Keep out of its reach."),
    ),
    Lesson.CHILL: (
        lambda unit: unit.chilled,
        msg("A snowflake means fewer action points next turn."),
    ),
    Lesson.SHIELD: (
        lambda unit: unit.shield,
        msg("A shield takes damage first, until its number runs out."),
    ),
    Lesson.MARK: (
        lambda unit: unit.marked,
        msg("A marked fighter takes half as much damage again."),
    ),
    Lesson.TAUNT: (
        lambda unit: unit.taunting,
        msg("While a hero taunts, enemies attack no one else."),
    ),
}
"""What shows that a mechanic is in play, and the prompt that explains it once."""


def lesson_read(battle: Battle, known: frozenset[Lesson]) -> Lesson | None:
    """Name the mechanic that the coach explains while the player decides."""
    prompt = advice(battle, Aim(), known)
    return next((lesson for lesson, (_, words) in _NOVELTIES.items() if words == prompt), None)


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
        return msg(
            "Choose a highlighted tile to move there. One action point (AP) buys three tiles."
        )
    for lesson, (shows, words) in _NOVELTIES.items():
        if lesson not in known and any(map(shows, battle.standing())):
            return words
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
