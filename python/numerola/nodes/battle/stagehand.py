"""Shows what happened in a battle, one event after another. It decides nothing."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import assert_never

from godot import Color, Engine, Node, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.unit_plate import UnitPlate, unstack
from numerola.nodes.motion import eased, wait
from numerola.nodes.resources import add_scene
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board, Layer
from numerola.nodes.world.effect import Effect, show_effect
from numerola.nodes.world.floater import float_text
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat import events
from numerola.rules.combat.kinds import Delivery
from numerola.rules.combat.state import Battle, Side
from numerola.rules.terrain import Cell
from numerola.rules.text import Maths, Message, msg, msg_plural

_HERO_HURT = Color("#f7a6b8")
_BLOW_LANDS = 0.2
"""Seconds into the attack and cast animations."""


@exposed
class Stagehand(Node):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")

    view: WorldView
    board: Board

    def __init__(self) -> None:
        self.actors: Mapping[str, Actor] = {}
        self.plates: dict[str, UnitPlate] = {}
        self._flames: dict[Cell, Effect] = {}
        self._auras: dict[str, Effect] = {}
        self._hits = 0

    def _process(self, _delta: float) -> None:
        unstack(self.plates.values())

    def set_up(self, battle: Battle, actors: Mapping[str, Actor]) -> None:
        self.actors = actors
        for unit in battle.units:
            plate = self.plates[unit.id] = add_scene(self.view.overlay, "battle/plate", UnitPlate)
            plate.show_unit(unit)
            self.view.pin(plate, actors[unit.id].head)
            actors[unit.id].face(battle.opponents(unit)[0].cell)
        self.board.paint_all(
            Layer.GRID, filter(battle.terrain.walkable, battle.terrain.tiles), "grid"
        )

    def clear(self) -> None:
        for group in (self.plates, self._flames, self._auras):
            for node in group.values():
                node.queue_free()
            group.clear()
        for actor in self.actors.values():
            actor.mark(None)
        self.board.clear()

    def reveal_ground(self, cells: Collection[Cell]) -> None:
        """Make whoever hides one of `cells` see-through. With no cells, all are solid again."""
        for unit_id, actor in self.actors.items():
            hidden = (actor.cell.shifted(-dx, -dy) for dx in (0, 1) for dy in (0, 1))
            actor.sprite.modulate = Color(1, 1, 1, 0.55 if any(c in cells for c in hidden) else 1)
            self.plates[unit_id].stack.visible = not cells

    def mark_sides(self, battle: Battle) -> None:
        for unit in battle.standing():
            ring = "ring_ally" if unit.side is Side.HEROES else "ring_foe"
            self.actors[unit.id].mark("ring_active" if unit.id == battle.active.id else ring)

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
                self.mark_sides(battle)
                if battle.unit(event.unit).side is Side.HEROES:
                    self.sound.play("turn")
                await wait(self, 0.2)
            case events.UnitMoved():
                await self._walk(event, battle.unit(event.unit).kind.step_sound)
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
            case events.FiresChanged():
                self._set_fires(event.burning)
            case events.FocusBegan():
                await self._begin_focus(event.unit)
            case events.FocusShaken():
                self._remark(event.unit, msg("Shaken!"), rise=14)
            case events.FocusLapsed():
                self._end_focus(event.unit)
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

    async def _strike(self, blow: events.BlowStruck) -> None:
        actor, look = self.actors[blow.unit], blow.skill.look
        actor.face(blow.target)
        actor.sprite.stop()
        actor.act("cast" if look.missile and actor.can("cast") else "attack")
        if look.delivery is Delivery.LUNGE:
            actor.lunge(blow.target, 9, _BLOW_LANDS)
        await wait(self, _BLOW_LANDS)
        self.sound.play(look.sound, 1 + 0.06 * self._hits)
        if look.missile:
            start, end = self.board.top_of(actor.cell), self.board.top_of(blow.target)
            missile = show_effect(self.board, look.missile, actor.cell)
            missile.scale = Vector2.ONE * (2 if blow.focused else 1)
            lobbed = look.delivery is Delivery.LOB
            await missile.fly(start, end, 0.45 if lobbed else 0.22, 30 if lobbed else 0)
        show_effect(self.board, look.impact, blow.target)
        if look.impact_sound:
            self.sound.play(look.impact_sound)
        self.view.shake(1.5 + 2 * blow.skill.blast + 3 * blow.focused)
        if blow.area:
            await self._erupt(blow.area, blow.target)

    async def _erupt(self, area: Sequence[Cell], middle: Cell) -> None:
        """Send fire out through a rune, ring by ring."""
        for ring in range(max(map(middle.distance, area)) + 1):
            for cell in area:
                if cell.distance(middle) == ring:
                    show_effect(self.board, "pillar", cell)
            await wait(self, 0.07)
        self.board.clear(Layer.MARK)

    def _hurt(self, hurt: events.UnitHurt, side: Side) -> None:
        actor = self.actors[hurt.unit]
        self.plates[hurt.unit].show_health(hurt.hp)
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

    def _fall(self, unit_id: str, battle: Battle) -> None:
        actor, unit = self.actors[unit_id], battle.unit(unit_id)
        self._end_focus(unit_id)
        self.sound.play(unit.kind.down_sound)
        actor.rest("down")
        actor.mark(None)
        self.plates[unit_id].hide()
        if unit.side is Side.FOES:
            eased(actor).tween_property(actor, "modulate:a", 0.0, 0.6).set_delay(0.7)
        if actor.keepsake:
            show_effect(self.board, "sparkle", actor.cell)
            freed = float_text(self.view, actor.body.global_position, actor.keepsake, "Title")
            freed.animation.play("fly_home")

    def _set_fires(self, burning: frozenset[Cell]) -> None:
        for cell in self._flames.keys() - burning:
            self._flames.pop(cell).queue_free()
        for cell in burning - self._flames.keys():
            self._flames[cell] = show_effect(self.board, "flame", cell)

    async def _begin_focus(self, unit_id: str) -> None:
        actor = self.actors[unit_id]
        self.sound.play("charge")
        actor.rest("charge")
        aura = self._auras[unit_id] = show_effect(self.board, "charge", actor.cell)
        aura.reparent(actor.body)
        self.plates[unit_id].charging.show()
        await wait(self, 0.8)

    def _end_focus(self, unit_id: str) -> None:
        if aura := self._auras.pop(unit_id, None):
            aura.queue_free()
        self.plates[unit_id].charging.hide()
        self.actors[unit_id].rest()

    async def _release_focus(self, release: events.FocusReleased) -> None:
        self._end_focus(release.unit)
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
