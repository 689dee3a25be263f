"""The working copy on which a command's consequences pile up."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from random import Random

from numerola.rules.combat.events import Event
from numerola.rules.combat.kinds import Span
from numerola.rules.combat.state import Battle, Unit


@dataclass(frozen=True)
class Outcome:
    battle: Battle
    events: tuple[Event, ...]


@dataclass
class Resolution:
    battle: Battle
    events: list[Event] = field(default_factory=list)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def put(self, unit: Unit) -> None:
        self.battle = self.battle.with_unit(unit)

    def roll(self, span: Span) -> int:
        generator, dice = self.battle.dice.draw()
        self.battle = replace(self.battle, dice=dice)
        return generator.randint(span.low, span.high)

    def puzzle_generator(self) -> Random:
        generator, puzzles = self.battle.puzzles.draw()
        self.battle = replace(self.battle, puzzles=puzzles)
        return generator

    def outcome(self) -> Outcome:
        return Outcome(self.battle, tuple(self.events))
