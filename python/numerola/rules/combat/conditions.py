"""The signs and words for what a fighter is under, and for what a blow does besides damage."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from numerola.rules.combat.kinds import Skill
from numerola.rules.combat.state import Unit
from numerola.rules.text import Message, msg, msg_plural


@dataclass(frozen=True)
class Badge:
    icon: str
    """A picture's folder under `assets/art/`, and its name."""
    meaning: Message
    amount: int = 0


def conditions(unit: Unit) -> Iterator[Badge]:
    if amount := unit.shield:
        words = msg("Shield: stops the next {damage} damage.", damage=amount)
        yield Badge("battle/shield", words, amount)
    if amount := unit.marked:
        words = msg_plural(
            "Marked: takes more damage for {count} turn.",
            "Marked: takes more damage for {count} turns.",
            amount,
        )
        yield Badge("battle/mark", words, amount)
    if amount := unit.taunting:
        words = msg_plural(
            "Draws every attack for {count} turn.", "Draws every attack for {count} turns.", amount
        )
        yield Badge("battle/taunt", words, amount)
    if amount := unit.chilled:
        yield Badge("battle/chill", msg("Chilled: {ap} AP less next turn.", ap=amount), amount)
    if amount := unit.grown:
        yield Badge("battle/growth", msg("Grown: health +{health}", health=amount), amount)
    if amount := unit.hardened:
        yield Badge("battle/hardening", msg("Hardened: armour +{armour}", armour=amount))
    if unit.dazed:
        yield Badge("battle/dazed", msg("Dazed: it loses its next turn."))


def side_effects(skill: Skill) -> Iterator[Badge]:
    effects = (
        (skill.pulls, "icons/pull", msg("Pulls its target closer.")),
        (skill.pushes or skill.shears, "battle/push", msg("Shoves its target.")),
        (skill.chills, "battle/chill", msg("Chills its target.")),
        (skill.swaps, "battle/swap", msg("Swaps its target with a friend.")),
        (skill.drains, "battle/drain", msg("Steals the health that it takes.")),
        (skill.marks, "battle/mark", msg("Marks its target.")),
        (skill.shields, "battle/shield", msg("Shields its target.")),
    )
    return (Badge(icon, words) for present, icon, words in effects if present)
