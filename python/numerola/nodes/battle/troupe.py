"""Everything that stands on the board in a battle: fighters, their tags, their auras, and fires."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from godot import Color, Node, exposed
from numerola.nodes.battle.sketch_view import SketchView
from numerola.nodes.battle.unit_plate import UnitPlate, unstack
from numerola.nodes.resources import add_scene
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board, Layer
from numerola.nodes.world.effect import Effect, show_effect
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat.state import Battle, Side, Unit
from numerola.rules.terrain import Cell


@exposed
class Troupe(Node):
    view: WorldView
    board: Board

    def __init__(self) -> None:
        self.actors: dict[str, Actor] = {}
        self.plates: dict[str, UnitPlate] = {}
        self._extras: dict[str, Actor] = {}
        """Those who were not in the scene, but came out of another."""
        self._flames: dict[Cell, Effect] = {}
        self._auras: dict[str, Effect] = {}

    def _process(self, _delta: float) -> None:
        for unit_id, plate in self.plates.items():
            plate.reach_down(-self.actors[unit_id].head.position.y * self.view.magnification)
        unstack(self.plates.values())

    def set_up(self, battle: Battle, actors: Mapping[str, Actor]) -> None:
        """Show a battle as it stands, whether it is new or was saved half-way."""
        self.actors = dict(actors)
        for unit in battle.units:
            self.bring_on(unit)
            if rivals := battle.opponents(unit):
                self.actors[unit.id].face(rivals[0].cell)
        self.set_fires(frozenset(fire.cell for fire in battle.fires))
        ground = filter(battle.terrain.walkable, battle.terrain.tiles)
        self.board.paint_all(Layer.GRID, ground, "grid")

    def bring_on(self, unit: Unit) -> Actor:
        if unit.id not in self.actors:
            extra = add_scene(self.board, f"actors/{unit.kind.id}", Actor)
            self.actors[unit.id] = self._extras[unit.id] = extra
        actor = self.actors[unit.id]
        actor.place(self.board.terrain, unit.cell)
        plate = self.plates[unit.id] = add_scene(self.view.overlay, "battle/plate", UnitPlate)
        plate.show_unit(unit)
        self.view.pin(plate, actor.head)
        if not unit.standing:
            self.lay_down(unit, 0)
        elif unit.charge:
            self.show_charge(unit.id)
        elif unit.seal:
            self.wrap(unit.id, "seal")
        return actor

    def lay_down(self, unit: Unit, seconds: float) -> None:
        """A fallen hero stays, and so does a boss, who kneels. Other foes fade away."""
        actor = self.actors[unit.id]
        self.unwrap(unit.id)
        actor.rest("kneel" if actor.can("kneel") else "down")
        actor.mark(None)
        self.plates[unit.id].hide()
        if unit.side is Side.FOES and not actor.can("kneel"):
            actor.create_tween().tween_property(actor, "modulate:a", 0.0, seconds).set_delay(
                seconds
            )

    def clear(self) -> None:
        for group in (self.plates, self._flames, self._auras, self._extras):
            for node in group.values():
                node.queue_free()
            group.clear()
        for actor in self.actors.values():
            actor.mark(None)
        self.actors = {}
        self.board.clear()

    def show_charge(self, unit_id: str) -> None:
        self.wrap(unit_id, "charge")
        self.actors[unit_id].rest("charge")
        self.plates[unit_id].charging.show()

    def wrap(self, unit_id: str, effect: str) -> None:
        """Give a fighter a lasting effect, unless it has one."""
        if unit_id not in self._auras:
            aura = self._auras[unit_id] = self.effect_on(unit_id, effect)
            aura.reparent(self.actors[unit_id].body)

    def unwrap(self, unit_id: str) -> None:
        if aura := self._auras.pop(unit_id, None):
            aura.queue_free()
        self.plates[unit_id].charging.hide()
        self.actors[unit_id].rest()

    def effect_on(self, unit_id: str, name: str) -> Effect:
        actor = self.actors[unit_id]
        effect = show_effect(self.board, name, actor.cell)
        effect.position += actor.body.global_position - self.board.top_of(actor.cell)
        return effect

    def new_sketch(self) -> SketchView:
        drawing = add_scene(self.view.overlay, "battle/sketch_view", SketchView)
        drawing.lay_over(self.view, self.actors)
        return drawing

    def set_fires(self, burning: frozenset[Cell]) -> None:
        for cell in self._flames.keys() - burning:
            self._flames.pop(cell).queue_free()
        for cell in burning - self._flames.keys():
            self._flames[cell] = show_effect(self.board, "flame", cell)

    def reveal_ground(self, cells: Collection[Cell], faded: float = 0.4) -> None:
        """Make whoever hides one of `cells` see-through. With no cells, all are solid again."""
        for unit_id, actor in self.actors.items():
            near = actor.cell.shifted(-actor.size, -actor.size).block(2 * actor.size)
            opacity = faded if any(cell in cells for cell in near) else 1
            actor.sprite.modulate = actor.ring.modulate = Color(1, 1, 1, opacity)
            self.plates[unit_id].modulate = Color.TRANSPARENT if cells else Color.WHITE
        for effect in (*self._auras.values(), *self._flames.values()):
            effect.modulate = Color(1, 1, 1, 0.2 if cells else 1)

    def mark_sides(self, battle: Battle) -> None:
        for unit in battle.standing():
            if unit.id in self.actors:
                ring = "ring_ally" if unit.side is Side.HEROES else "ring_foe"
                self.actors[unit.id].mark("ring_active" if unit.id == battle.active.id else ring)
