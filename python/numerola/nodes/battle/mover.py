"""Shows fighters going from tile to tile: walking, shoved, flying, blinking or in smoke."""

from __future__ import annotations

from godot import Vector2, exposed
from numerola.nodes.battle.performer import Performer
from numerola.nodes.motion import eased, wait
from numerola.nodes.world.effect import show_effect
from numerola.rules.combat.events import UnitJumped, UnitMoved, UnitShoved

_SLIVER = Vector2(0.05, 1.7)
_FLYING_SECONDS = 0.6
_ALOFT = Vector2(0, -24)


@exposed
class Mover(Performer):
    async def walk(self, event: UnitMoved, sound: str) -> None:
        actor = self.actors[event.unit]
        actor.walk(event.path)
        while actor.walking:
            self.sound.play(sound)
            last = not actor.path
            await (actor.arrived if last else actor.step_ended)

    async def shove(self, event: UnitShoved) -> None:
        await self.actors[event.unit].slide_to(event.cell, 0.18)
        show_effect(self.board, "dust", event.cell)

    async def fly(self, event: UnitShoved) -> None:
        actor = self.actors[event.unit]
        if actor.cell == event.cell:
            return
        self.sound.play("sidestep")
        show_effect(self.board, "dust", actor.cell)
        actor.face(event.cell)
        actor.act("walk")
        arc = eased(actor)
        for height in (_ALOFT, Vector2.ZERO):
            arc.tween_property(actor.sprite, "position", height, _FLYING_SECONDS / 2)
        await actor.slide_to(event.cell, _FLYING_SECONDS)

    async def blink(self, event: UnitJumped) -> None:
        actor = self.actors[event.unit]
        self.sound.play("teleport", 1.5)
        for shape in (_SLIVER, Vector2.ONE):
            show_effect(self.board, "sparkle", actor.cell)
            await eased(actor).tween_property(actor.sprite, "scale", shape, 0.22).finished
            actor.place(self.board.terrain, event.cell)

    async def jump(self, event: UnitJumped) -> None:
        actor = self.actors[event.unit]
        self.sound.play("teleport")
        show_effect(self.board, "smoke", actor.cell)
        actor.hide()
        await wait(self, 0.25)
        actor.place(self.board.terrain, event.cell)
        actor.show()
        show_effect(self.board, "smoke", event.cell)
        await wait(self, 0.35)
