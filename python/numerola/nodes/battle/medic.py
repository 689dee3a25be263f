"""Shows what becomes of fighters: hurts, healing, shields and other conditions."""

from __future__ import annotations

from dataclasses import replace

from godot import Color, Vector2, exposed
from numerola.nodes.battle.performer import Performer
from numerola.nodes.motion import wait
from numerola.nodes.world.effect import show_effect
from numerola.rules.combat.events import BlowStruck, Condition, UnitChanged, UnitHealed, UnitHurt
from numerola.rules.combat.state import Side
from numerola.rules.terrain import Cell
from numerola.rules.text import msg

_HERO_HURT = Color("#f7a6b8")
_HEALED = Color("#a8f08a")
_SHIELDED = Color("#6fddb0")
_GAINS = {
    Condition.SHIELDED: "gain_shield",
    Condition.MARKED: "gain_mark",
    Condition.TAUNTING: "gain_taunt",
    Condition.CHILLED: "gain_chill",
    Condition.GROWN: "gain_growth",
    Condition.HARDENED: "gain_hardening",
}
"""The name of both the effect and the sound."""


@exposed
class Medic(Performer):
    def __init__(self) -> None:
        self.hits = 0
        """How many numbers the command being shown has raised."""
        self.blow: BlowStruck | None = None
        """Its latest blow."""

    async def hurt(self, hurt: UnitHurt) -> None:
        actor, unit = self.actors[hurt.unit], self.troupe.plates[hurt.unit].unit
        striking = self.blow and self.blow.unit == unit.id
        if striking and hurt.source and hurt.source not in actor.cell.block(actor.size):
            await self._send("spark", hurt.source, actor.cell)
            self.remark(unit.id, msg("It hurts back!"), rise=16)
        self.troupe.show_unit(replace(unit, hp=hurt.hp, shield=unit.shield - hurt.absorbed))
        if hurt.absorbed:
            self.sound.play("blocked")
            self.troupe.effect_on(unit.id, "deflect")
            words = msg("Shield −{damage}", damage=hurt.absorbed)
            self.remark(unit.id, words, rise=-24, colour=_SHIELDED)
        if hurt.damage or not hurt.absorbed:
            self._wound(hurt, unit.side is Side.HEROES)
        self.hits += 1

    async def heal(self, healed: UnitHealed) -> None:
        actor, blow = self.actors[healed.unit], self.blow
        if blow and blow.skill.drains and blow.unit == healed.unit:
            await self._send("gloom", blow.target, actor.cell)
            self.remark(healed.unit, msg("Health stolen!"), rise=16)
        self.troupe.show_unit(replace(self.troupe.plates[healed.unit].unit, hp=healed.hp))
        self.sound.play("heal")
        self.hits += 1
        self.pop_up(actor.head.global_position, f"+{healed.amount}", "Title", _HEALED)

    async def change(self, change: UnitChanged) -> None:
        self.troupe.show_unit(change.unit)
        self.sound.play(_GAINS[change.condition])
        self.troupe.effect_on(change.unit.id, _GAINS[change.condition])
        self.remark(change.unit.id, change.condition.value, rise=14)
        await wait(self, 0.5)

    def _wound(self, hurt: UnitHurt, hero: bool) -> None:
        actor = self.actors[hurt.unit]
        self.sound.play("burn" if not hurt.source else "hurt" if hero else "hit")
        actor.act("hurt")
        actor.flash()
        if hurt.source:
            actor.lunge(hurt.source, -5, 0.06)
        at = actor.head.global_position + Vector2(0, 4)
        colour = _HERO_HURT if hero else Color.WHITE
        self.pop_up(at, str(hurt.damage), "Title", colour, 1.5 if hurt.focused else 1)
        if hurt.blocked:
            self.sound.play("armour")
            self.remark(hurt.unit, msg("Armour −{armour}", armour=hurt.blocked), rise=-16)

    async def _send(self, missile: str, start: Cell, end: Cell) -> None:
        """Pause after the blow, so that what comes back is seen as a thing of its own."""
        await wait(self, 0.25)
        effect = show_effect(self.board, missile, start)
        await effect.fly(self.board.top_of(start), self.board.top_of(end), 0.35, 14)
