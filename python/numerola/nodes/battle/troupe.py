"""Everything that stands on the board in a battle: fighters, their tags, their auras, and fires."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from godot import Color, Node, Rect2, Sprite2D, Vector2, exposed
from numerola.nodes.battle.crowding import Figure, spread_out
from numerola.nodes.battle.sketch_view import SketchView
from numerola.nodes.battle.unit_plate import UnitPlate
from numerola.nodes.resources import add_scene
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board, Layer
from numerola.nodes.world.effect import Effect, show_effect
from numerola.nodes.world.world_view import WorldView
from numerola.rules import isometry
from numerola.rules.combat.state import Battle, Side, Unit
from numerola.rules.terrain import Cell, Terrain

_SEEN_THROUGH = Color(1, 1, 1, 0.55)


@exposed
class Troupe(Node):
    view: WorldView
    board: Board
    arena: Terrain

    def __init__(self) -> None:
        self.actors: dict[str, Actor] = {}
        self.plates: dict[str, UnitPlate] = {}
        self._extras: dict[str, Actor] = {}
        """Those who were not in the scene, but came out of another."""
        self._flames: dict[Cell, Effect] = {}
        self._auras: dict[str, Effect] = {}
        self._bubbles: dict[str, Sprite2D] = {}
        self._revealing = False
        self._arranged: object = None
        """All that the last arrangement depended on."""

    def _process(self, _delta: float) -> None:
        shown = {unit_id: plate for unit_id, plate in self.plates.items() if plate.visible}
        if self._revealing or not shown:
            return
        layout = [(self.actors[unit_id].cell, plate.contents) for unit_id, plate in shown.items()]
        if (layout, self.view.magnification) != self._arranged:
            self._arranged = (layout, self.view.magnification)
            self._arrange(shown)

    def set_up(self, battle: Battle, actors: Mapping[str, Actor]) -> None:
        """Show a battle as it stands, whether it is new or was saved half-way."""
        self.actors, self.arena = dict(actors), battle.terrain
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
        actor.show_through()
        plate = self.plates[unit.id] = add_scene(self.view.overlay, "battle/plate", UnitPlate)
        self.show_unit(unit)
        plate.show_intent(None)
        plate.show_forecast(None)
        plate.charging.hide()
        self.view.pin(plate, actor.head)
        if not unit.standing:
            self.lay_down(unit, 0)
        elif unit.charge:
            self.show_charge(unit.id)
        elif unit.seal:
            self.wrap(unit.id, "seal")
        return actor

    def show_battle(self, battle: Battle) -> None:
        """Catch up with what no event tells, such as a condition wearing off."""
        for unit in battle.units:
            self.show_unit(unit)

    def show_unit(self, unit: Unit) -> None:
        self.plates[unit.id].show_unit(unit)
        if not (unit.shield and unit.standing):
            if bubble := self._bubbles.pop(unit.id, None):
                bubble.queue_free()
        elif unit.id not in self._bubbles:
            actor = self.actors[unit.id]
            self._bubbles[unit.id] = add_scene(actor.body, "battle/bubble", Sprite2D)
            self._bubbles[unit.id].scale = Vector2.ONE * actor.size

    def lay_down(self, unit: Unit, seconds: float) -> None:
        """A fallen hero stays, and so does a boss, who kneels. Other foes fade away."""
        actor = self.actors[unit.id]
        self.unwrap(unit.id)
        actor.rest("kneel" if actor.can("kneel") else "down")
        actor.mark(None)
        actor.sprite.modulate = Color.WHITE
        self.plates[unit.id].hide()
        if unit.side is Side.FOES and not actor.can("kneel"):
            actor.create_tween().tween_property(actor, "modulate:a", 0.0, seconds).set_delay(
                seconds
            )

    def clear(self) -> None:
        for group in (self.plates, self._flames, self._auras, self._bubbles, self._extras):
            for node in group.values():
                node.queue_free()
            group.clear()
        for actor in self.actors.values():
            actor.mark(None)
            actor.sprite.modulate = Color.WHITE
        self.actors, self._arranged = {}, None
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
        drawing.lay_over(self.view, self.arena, self.actors)
        return drawing

    def set_fires(self, burning: frozenset[Cell]) -> None:
        for cell in self._flames.keys() - burning:
            self._flames.pop(cell).queue_free()
        for cell in burning - self._flames.keys():
            self._flames[cell] = show_effect(self.board, "flame", cell)

    def reveal_ground(self, cells: Collection[Cell], faded: float = 0.4) -> None:
        """Make whoever hides one of `cells` see-through. With no cells, all are solid again."""
        self._revealing, self._arranged = bool(cells), None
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

    def _arrange(self, plates: Mapping[str, UnitPlate]) -> None:
        zoom = self.view.magnification
        figures = {unit_id: self._figure(self.actors[unit_id]) for unit_id in plates}
        heroes = {unit_id for unit_id, plate in plates.items() if plate.unit.side is Side.HEROES}
        bars, tags = [], []
        for unit_id, figure in figures.items():
            hiding = unit_id not in heroes and any(figure.hides(figures[hero]) for hero in heroes)
            self.actors[unit_id].sprite.modulate = _SEEN_THROUGH if hiding else Color.WHITE
            bar, tag = plates[unit_id].boxes
            x, y = figure.feet
            bars.append(_moved(bar, x * zoom, y * zoom))
            tags.append(_moved(tag, x * zoom, (y - figure.tall) * zoom))
        nudges = spread_out([*bars, *tags], [figure.face(zoom) for figure in figures.values()])
        for index, (unit_id, plate) in enumerate(plates.items()):
            plate.arrange(figures[unit_id].tall * zoom, nudges[index], nudges[len(bars) + index])

    def _figure(self, actor: Actor) -> Figure:
        drop = isometry.block_drop(actor.size)
        feet = self.board.top_of(actor.cell) + Vector2(0, drop)
        return Figure(
            feet, -actor.head.position.y, actor.size, isometry.centre(actor.cell).y + drop
        )


def _moved(box: Rect2, x: float, y: float) -> Rect2:
    left, top, width, height = box
    return Rect2(left + x, top + y, width, height)
