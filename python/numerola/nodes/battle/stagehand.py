"""Shows what happened in a battle, one event after another. It decides nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from godot import Color, Engine, exposed, onready
from numerola.nodes.battle.battle_hud import BattleHud
from numerola.nodes.battle.blasts import Blast
from numerola.nodes.battle.croupier import Croupier
from numerola.nodes.battle.medic import Medic
from numerola.nodes.battle.mover import Mover
from numerola.nodes.battle.performer import Performer
from numerola.nodes.motion import wait
from numerola.nodes.resources import children_of
from numerola.nodes.world.effect import show_effect
from numerola.nodes.world.lamp import Lamp
from numerola.rules.combat import events
from numerola.rules.combat.kinds import Delivery
from numerola.rules.combat.state import Battle, Side
from numerola.rules.text import Maths, msg, msg_plural

_CALM_OPACITY = 0.3
_BLOW_LANDS = 0.2
"""Seconds into the attack and cast animations."""


@exposed
class Stagehand(Performer):
    hud = onready(BattleHud, "%BattleHud")
    mover = onready(Mover, "%Mover")
    medic = onready(Medic, "%Medic")
    croupier = onready(Croupier, "%Croupier")

    async def perform(self, battle: Battle, happenings: Sequence[events.Event]) -> None:
        """Animate the events that led to `battle`."""
        self.medic.hits, self.medic.blow = 0, None
        Engine.time_scale = self.session.settings.battle_speed
        try:
            for event in happenings:
                await self._perform(battle, event, event is happenings[0])
            self.troupe.show_battle(battle)
            if self.medic.hits:
                await wait(self, 0.45)
        finally:
            Engine.time_scale = 1.0

    async def _perform(self, battle: Battle, event: events.Event, first: bool) -> None:
        """Show an event. One that comes `first` was not caused by a blow."""
        match event:
            case events.TurnBegan():
                self.troupe.mark_sides(battle)
                if battle.unit(event.unit).side is Side.HEROES:
                    self.sound.play("turn")
                await wait(self, 0.2)
            case events.UnitMoved():
                await self.mover.walk(event, battle.unit(event.unit).kind.step_sound)
            case events.TurnLost():
                self.remark(event.unit, msg("Dazed!"), style="Title")
                await wait(self, 0.8)
            case events.UnitJumped():
                blinks = battle.unit(event.unit).kind.blinks
                await (self.mover.blink if blinks else self.mover.jump)(event)
            case events.UnitShoved():
                await (self.mover.fly if first else self.mover.shove)(event)
            case events.MoveUndone():
                self.sound.play("undo")
                self.actors[event.unit].place(self.board.terrain, event.cell)
                show_effect(self.board, "dust", event.cell)
            case events.BlowStruck():
                await self._strike(event)
            case events.UnitHurt():
                await self.medic.hurt(event)
            case events.UnitDowned():
                self._fall(event.unit, battle)
            case events.DiceRolled():
                await self.croupier.roll(event)
            case events.CoinFlipped():
                await self.croupier.flip(event)
            case events.UnitChanged():
                await self.medic.change(event)
            case events.UnitHealed():
                await self.medic.heal(event)
            case events.UnitSplit():
                await self._split(event)
            case events.ItemUsed():
                self.sound.play("drink")
                self.troupe.effect_on(event.unit, "heal")
                self.remark(event.unit, event.item.name)
                await wait(self, 0.5)
            case events.BlowDeflected():
                self.sound.play("blocked")
                self.troupe.effect_on(event.unit, "deflect")
                self.remark(event.unit, msg("Sealed!"))
            case events.SealRaised():
                await wait(self, 0.5)
                self.sound.play("seal")
                self.troupe.wrap(event.unit, "seal")
                await wait(self, 0.7)
            case events.SealHeld():
                self.sound.play("blocked")
                self.troupe.effect_on(event.unit, "deflect")
                self.remark(event.unit, event.seal.clue or msg("The seal holds."))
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
                self.remark(event.unit, msg("Shaken!"), rise=14)
            case events.FocusLapsed():
                self.troupe.unwrap(event.unit)
                self.remark(event.unit, msg("No one in reach. Focus refunded."))
                await wait(self, 0.8)
            case events.FocusReleased():
                await self._release_focus(event)
            case events.BattleEnded():
                await wait(self, 0.9)
            case _:
                assert_never(event)

    async def _strike(self, blow: events.BlowStruck) -> None:
        actor, look = self.actors[blow.unit], blow.skill.look
        self.medic.blow = blow
        actor.face(blow.target)
        actor.sprite.stop()
        casting = look.delivery is not Delivery.LUNGE and actor.can("cast")
        actor.act("cast" if casting else "attack")
        if look.delivery is Delivery.LUNGE:
            actor.lunge(blow.target, 9, _BLOW_LANDS)
        await wait(self, _BLOW_LANDS)
        self.sound.play(look.sound, 1 + 0.06 * self.medic.hits)
        blast = Blast(self.troupe, blow)
        await blast.travel()
        if look.impact_sound:
            self.sound.play(look.impact_sound)
        if blow.skill.damage.high:
            self.view.shake(1.5 + 2 * blow.skill.blast + 3 * blow.focused)
        await blast.spread()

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
        self.hud.seal_panel.hide()
        shatter = self.troupe.effect_on(unit_id, "seal_break")
        if self.session.settings.reduced_motion:
            shatter.modulate = Color(1, 1, 1, _CALM_OPACITY)
            for lamp in children_of(shatter.body, Lamp):
                lamp.queue_free()
        self.actors[unit_id].act("hurt")
        self.actors[unit_id].flash()
        self.view.shake(6)
        self.remark(unit_id, msg("The seal breaks!"), style="Title")
        await wait(self, 1.1)

    def _fall(self, unit_id: str, battle: Battle) -> None:
        actor, unit = self.actors[unit_id], battle.unit(unit_id)
        self.sound.play(unit.kind.down_sound)
        self.troupe.lay_down(unit, 0.6)
        if actor.keepsake:
            show_effect(self.board, "sparkle", actor.cell)
            freed = self.pop_up(actor.body.global_position, actor.keepsake, "Title", Color.WHITE)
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
            self.remark(release.unit, boast, style="Title")
        elif release.power > 1:
            power = Maths(f"{float(release.power):.3g}")
            self.remark(release.unit, msg("×{power}", power=power), style="Title")
        await wait(self, 0.5)
