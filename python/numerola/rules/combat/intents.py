"""What each enemy will do next, if the heroes stay as they are."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from numerola.rules.combat.commands import Command, EndTurn, Move, Refusal, UseSkill
from numerola.rules.combat.events import UnitMoved
from numerola.rules.combat.forecast import Forecast, forecast
from numerola.rules.combat.kinds import Skill, Span
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.state import Battle, Side
from numerola.rules.combat.tactics import next_command
from numerola.rules.terrain import Cell


@dataclass(frozen=True)
class Intent:
    path: tuple[Cell, ...] = ()
    skill: Skill | None = None
    """The first that it uses, and so the one that the first of the hits comes from."""
    hits: tuple[Forecast, ...] = ()

    @property
    def healing(self) -> int:
        return sum(hit.healing for hit in self.hits)

    @property
    def damage(self) -> Span:
        spans = [hit.damage for hit in self.hits]
        return Span(sum(span.low for span in spans), sum(span.high for span in spans))


def intents(battle: Battle) -> dict[str, Intent]:
    """Play the coming round with idle heroes, and note each enemy's part by its id."""
    found: dict[str, Intent] = {}
    deque(unfold_intents(battle, found), maxlen=0)
    return found


def unfold_intents(battle: Battle, found: dict[str, Intent]) -> Iterator[None]:
    """Fill `found` with the `intents`, pausing after each command."""
    units = tuple(replace(unit, charge=None) for unit in battle.units)
    battle = replace(battle, units=units, riddle=None)
    round_later = (battle.round + 1, battle.turn)
    while not battle.winner and (battle.round, battle.turn) < round_later:
        unit = battle.active
        command: Command = next_command(battle) if unit.side is Side.FOES else EndTurn()
        outcome = apply(battle, command)
        assert not isinstance(outcome, Refusal)
        intent = found.get(unit.id, Intent())
        match command, outcome.events:
            case Move(), (UnitMoved(path=path),):
                found[unit.id] = replace(intent, path=intent.path + path)
            case UseSkill(skill_id, target), _ if skill := unit.skill(skill_id):
                hits = (*intent.hits, *forecast(battle, skill, unit.cell, target))
                found[unit.id] = replace(intent, skill=intent.skill or skill, hits=hits)
        battle = outcome.battle
        yield
