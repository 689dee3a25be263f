"""Shows what happened in a battle, one event after another. It decides nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from godot import Color, Engine, Node, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.blasts import Blast
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.motion import wait
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board
from numerola.nodes.world.effect import show_effect
from numerola.nodes.world.floater import float_text
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat import events
from numerola.rules.combat.kinds import Delivery
from numerola.rules.combat.state import Battle, Side
from numerola.rules.text import Maths, Message, msg, msg_plural

_HERO_HURT = Color("#f7a6b8")
_HEALED = Color("#a8f08a")
_BLOW_LANDS = 0.2
"""Seconds into the attack and cast animations."""


@exposed
class Stagehand(Node):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    troupe = onready(Troupe, "%Troupe")

    def __init__(self) -> None:
        self._hits = 0

    @property
    def view(self) -> WorldView:
        return self.troupe.view

    @property
    def board(self) -> Board:
        return self.troupe.board

    @property
    def actors(self) -> dict[str, Actor]:
        return self.troupe.actors

    async def perform(self, battle: Battle, happenings: Sequence[events.Event]) -> None:
        """Animate the events that led to `battle`."""
        self._hits = 0
        Engine.time_scale = self.session.settings.battle_speed
        try:
            for event in happenings:
                await self._perform(battle, event)
            if self._hits:
                await wait(self, 0.45)
        finally:
            Engine.time_scale = 1.0

    async def _perform(self, battle: Battle, event: events.Event) -> None:
        match event:
            case events.TurnBegan():
                self.troupe.mark_sides(battle)
                if battle.unit(event.unit).side is Side.HEROES:
                    self.sound.play("turn")
                await wait(self, 0.2)
            case events.UnitMoved():
                await self._walk(event, battle.unit(event.unit).kind.step_sound)
            case events.TurnLost():
                self._remark(event.unit, msg("Dazed!"), style="Title")
                await wait(self, 0.8)
            case events.UnitJumped():
                await self._jump(event)
            case events.UnitShoved():
                await self.actors[event.unit].slide_to(event.cell, 0.18)
                show_effect(self.board, "dust", event.cell)
            case events.MoveUndone():
                self.sound.play("undo")
                self.actors[event.unit].place(self.board.terrain, event.cell)
                show_effect(self.board, "dust", event.cell)
            case events.BlowStruck():
                await self._strike(event)
            case events.UnitHurt():
                self._hurt(event, battle.unit(event.unit).side)
            case events.UnitDowned():
                self._fall(event.unit, battle)
            case events.DiceRolled():
                faces = Maths(" + ".join(map(str, event.faces)))
                self._remark(event.unit, msg("{equation}", equation=faces), style="Title")
                await wait(self, 0.7)
            case events.CoinFlipped():
                self._remark(event.unit, msg("Heads: dodged!") if event.dodged else msg("Tails!"))
            case events.UnitChanged():
                self.troupe.plates[event.unit.id].show_unit(event.unit)
                self._remark(event.unit.id, event.condition.value, rise=14)
                await wait(self, 0.4)
            case events.UnitHealed():
                self._heal(event)
            case events.UnitSplit():
                await self._split(event)
            case events.ItemUsed():
                self.sound.play("drink")
                self.troupe.effect_on(event.unit, "heal")
                self._remark(event.unit, event.item.name)
                await wait(self, 0.5)
            case events.BlowDeflected():
                self.sound.play("blocked")
                self.troupe.effect_on(event.unit, "deflect")
                self._remark(event.unit, msg("Sealed!"))
            case events.SealRaised():
                await wait(self, 0.5)
                self.sound.play("seal")
                self.troupe.wrap(event.unit, "seal")
                await wait(self, 0.7)
            case events.SealHeld():
                self.sound.play("blocked")
                self.troupe.effect_on(event.unit, "deflect")
                self._remark(event.unit, event.seal.clue or msg("The seal holds."))
                await wait(self, 0.9)
            case events.SealBroken():
                await self._break_seal(event.unit)
            case events.FiresChanged():
                self.troupe.set_fires(event.burning)
            case events.FocusBegan():
                self.sound.play("charge")
                self.troupe.show_charge(event.unit)
                await wait(self, 0.8)
            case events.FocusShaken():
                self._remark(event.unit, msg("Shaken!"), rise=14)
            case events.FocusLapsed():
                self.troupe.unwrap(event.unit)
                self._remark(event.unit, msg("No one in reach. Focus refunded."))
                await wait(self, 0.8)
            case events.FocusReleased():
                await self._release_focus(event)
            case events.BattleEnded():
                await wait(self, 0.9)
            case _:
                assert_never(event)

    async def _walk(self, event: events.UnitMoved, sound: str) -> None:
        actor = self.actors[event.unit]
        actor.walk(event.path)
        while actor.walking:
            self.sound.play(sound)
            last = not actor.path
            await (actor.arrived if last else actor.step_ended)

    async def _jump(self, jump: events.UnitJumped) -> None:
        actor = self.actors[jump.unit]
        self.sound.play("teleport")
        show_effect(self.board, "smoke", actor.cell)
        actor.hide()
        await wait(self, 0.25)
        actor.place(self.board.terrain, jump.cell)
        actor.show()
        show_effect(self.board, "smoke", jump.cell)
        await wait(self, 0.35)

    async def _strike(self, blow: events.BlowStruck) -> None:
        actor, look = self.actors[blow.unit], blow.skill.look
        actor.face(blow.target)
        actor.sprite.stop()
        casting = look.delivery is not Delivery.LUNGE and actor.can("cast")
        actor.act("cast" if casting else "attack")
        if look.delivery is Delivery.LUNGE:
            actor.lunge(blow.target, 9, _BLOW_LANDS)
        await wait(self, _BLOW_LANDS)
        self.sound.play(look.sound, 1 + 0.06 * self._hits)
        blast = Blast(self.troupe, blow)
        await blast.travel()
        if look.impact_sound:
            self.sound.play(look.impact_sound)
        if blow.skill.damage.high:
            self.view.shake(1.5 + 2 * blow.skill.blast + 3 * blow.focused)
        await blast.spread()

    def _hurt(self, hurt: events.UnitHurt, side: Side) -> None:
        actor = self.actors[hurt.unit]
        self.troupe.plates[hurt.unit].show_health(hurt.hp)
        self.sound.play("burn" if not hurt.source else "hurt" if side is Side.HEROES else "hit")
        actor.act("hurt")
        actor.flash()
        if hurt.source:
            actor.lunge(hurt.source, -5, 0.06)
        # Successive numbers fan out, so that each hit of a flurry can be read.
        at = actor.head.global_position + Vector2((0, 9, -9)[self._hits % 3], 4)
        self._hits += 1
        colour = _HERO_HURT if side is Side.HEROES else Color.WHITE
        floater = float_text(self.view, at, str(hurt.damage), "Title", colour)
        floater.scale = Vector2.ONE * (1.5 if hurt.focused else 1)
        if hurt.blocked:
            self.sound.play("armour")
            self._remark(hurt.unit, msg("Armour −{armour}", armour=hurt.blocked), rise=-16)

    def _heal(self, healed: events.UnitHealed) -> None:
        self.troupe.plates[healed.unit].show_health(healed.hp)
        self.sound.play("heal")
        self._hits += 1
        at = self.actors[healed.unit].head.global_position
        float_text(self.view, at, f"+{healed.amount}", "Title", _HEALED)

    async def _split(self, split: events.UnitSplit) -> None:
        await wait(self, 0.35)
        self.sound.play("split")
        for part in split.parts:
            actor = self.troupe.bring_on(part)
            actor.place(self.board.terrain, self.actors[split.unit].cell)
            await actor.slide_to(part.cell, 0.15)
            show_effect(self.board, "splat", part.cell)

    async def _break_seal(self, unit_id: str) -> None:
        self.troupe.unwrap(unit_id)
        self.sound.play("seal_break")
        self.troupe.effect_on(unit_id, "seal_break")
        self.actors[unit_id].act("hurt")
        self.actors[unit_id].flash()
        self.view.shake(6)
        self._remark(unit_id, msg("The seal breaks!"), style="Title")
        await wait(self, 1.1)

    def _fall(self, unit_id: str, battle: Battle) -> None:
        actor, unit = self.actors[unit_id], battle.unit(unit_id)
        self.sound.play(unit.kind.down_sound)
        self.troupe.lay_down(unit, 0.6)
        if actor.keepsake:
            show_effect(self.board, "sparkle", actor.cell)
            freed = float_text(self.view, actor.body.global_position, actor.keepsake, "Title")
            freed.animation.play("fly_home")

    async def _release_focus(self, release: events.FocusReleased) -> None:
        self.troupe.unwrap(release.unit)
        if release.pierces:
            self.sound.play("focus_release")
            await wait(self, 0.2)
            show_effect(self.board, "burst", self.actors[release.unit].cell)
            self.actors[release.unit].flash()
            self.view.shake(3)
        if release.extra_hits:
            boast = msg_plural("+{count} hit!", "+{count} hits!", release.extra_hits)
            self._remark(release.unit, boast, style="Title")
        elif release.power > 1:
            power = Maths(f"{float(release.power):.3g}")
            self._remark(release.unit, msg("×{power}", power=power), style="Title")
        await wait(self, 0.5)

    def _remark(self, unit_id: str, message: Message, rise: int = 6, style: str = "Hud") -> None:
        at = self.actors[unit_id].head.global_position - Vector2(0, rise)
        float_text(self.view, at, self.session.text(message), style)
