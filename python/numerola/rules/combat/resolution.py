"""The working copy on which a command's consequences pile up."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from random import Random

from numerola.rules.combat.events import Condition, Event, UnitChanged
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

    def change(self, unit_id: str, condition: Condition, **amounts: int) -> None:
        unit = replace(self.battle.unit(unit_id), **amounts)  # type: ignore[arg-type]
        self.put(unit)
        self.tell(UnitChanged(unit, condition))

    def dice(self) -> Random:
        generator, dice = self.battle.dice.draw()
        self.battle = replace(self.battle, dice=dice)
        return generator

    def puzzle_generator(self) -> Random:
        generator, puzzles = self.battle.puzzles.draw()
        self.battle = replace(self.battle, puzzles=puzzles)
        return generator

    def outcome(self) -> Outcome:
        return Outcome(self.battle, tuple(self.events))
