"""The working copy on which a command's consequences pile up."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from numerola.rules.combat.events import Event, FocusShaken, UnitDowned, UnitHurt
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

    def hurt(self, event: UnitHurt) -> None:
        """Apply a hurt, with what follows from it: a fall, or a shaken Focus."""
        unit = replace(self.battle.unit(event.unit), hp=event.hp)
        self.tell(event)
        if not unit.standing:
            unit = replace(unit, charge=None)
            self.tell(UnitDowned(unit.id))
        elif unit.charge and event.damage and not unit.charge.shaken:
            unit = replace(unit, charge=replace(unit.charge, shaken=True))
            self.tell(FocusShaken(unit.id))
        self.put(unit)

    def outcome(self) -> Outcome:
        return Outcome(self.battle, tuple(self.events))
