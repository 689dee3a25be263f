"""The root of an area's scene. It reads what the designer painted and placed."""

from __future__ import annotations

from collections.abc import Container

from godot import (
    Color,
    Node2D,
    ReferenceRect,
    TileMapLayer,
    Vector2,
    export,
    exposed,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.lands.encounter import Encounter
from numerola.nodes.lands.exit import Exit
from numerola.nodes.resources import children_of, descendants_of
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.ambience import set_still
from numerola.nodes.world.tile_traits import traits_of
from numerola.rules import isometry
from numerola.rules.routes import find_routes
from numerola.rules.terrain import Cell, Terrain
from numerola.services.content import Content
from numerola.services.maps import PaintedLayer, build_terrain


@exposed
class LandScene(Node2D):
    ambient = export(Color, default=Color(1, 1, 1))
    """The light where no lamp shines."""
    still_until = export(str, default="")
    """The mark that sets the ambience moving, if it is to wait for the story."""

    session = onready(Session, "/root/Session")
    map = onready(Node2D, "Map")
    bounds = onready(ReferenceRect, "Map/Bounds")

    def settle(self, content: Content) -> None:
        self._content = content
        self._waiting = False
        self.session.settings_changed.connect(self._stir)
        self.terrain = _read_terrain(self.map)
        self._residents = children_of(self.get_node("People"), Actor)
        self.encounters = children_of(self.get_node("Encounters"), Encounter)
        self.exits = children_of(self.get_node("Exits"), Exit)
        for person in self._residents:
            if person.id in content.fighters:
                person.size = content.fighters[person.id].size
            person.place(self.terrain, self.cell_under(person, person.size))
        for encounter in self.encounters:
            encounter.settle(self.terrain, content.fighters)
        for way_out in self.exits:
            way_out.cell = self.cell_under(way_out)

    def follow_story(self, marks: Container[str]) -> None:
        """Show who is here by now, open the gates, and clear away the battles that are won."""
        self.people: list[Actor] = []
        """Those who can be talked to."""
        for person in self._residents:
            person.visible = not person.appears_at or person.appears_at in marks
            if (self._content.people[person.id].opens_at or "") in marks:
                person.rest("open")
            elif person.visible:
                self.people.append(person)
        for encounter in self.encounters:
            encounter.visible = encounter.stage not in marks
        self._waiting = bool(self.still_until) and self.still_until not in marks
        self._stir()

    @property
    def occupied(self) -> set[Cell]:
        return {cell for person in self.people for cell in person.cell.block(person.size)}

    def entrance(self, came_from: str | None) -> Cell:
        """Find where the party arrives: from an area, or else at `Start` or by the first way in."""
        way_in = next((way for way in self.exits if way.to == came_from), None)
        start = self.get_node_or_null("Start")
        if way_in is None and isinstance(start, Node2D):
            return self.cell_under(start)
        return self.cell_under((way_in or self.exits[0]).arrival)

    def short_of(self, name: str, start: Cell) -> Cell:
        """Find a cell just before a stage's battle or a person, on the way from `start`."""
        ends = {person.cell for person in self.people if person.id == name}
        ends.update(
            *(fight.arena.terrain.tiles for fight in self.encounters if fight.stage == name)
        )
        routes = find_routes(self.terrain, [start])
        end = min(ends & routes.costs.keys(), key=routes.costs.__getitem__, default=start)
        return (start, *routes.path(end)[:-2])[-1]

    def whereabouts(self, name: str) -> Vector2 | None:
        """Find a person, a stage's battle or the way to an area."""
        places = {way.to: way.global_position for way in self.exits}
        places |= {fight.stage: fight.extent.get_center() for fight in self.encounters}
        places |= {person.id: person.head.global_position for person in self.people}
        return places.get(name)

    def cell_under(self, node: Node2D, size: int = 1) -> Cell:
        cell = isometry.pick_block(self.terrain, isometry.Point(*node.global_position), size)
        if cell is None or not self.terrain.walkable(cell):
            raise ValueError(f"{self.scene_file_path}: {node.name} is not on open ground")
        return cell

    def _stir(self) -> None:
        set_still(self.map, self._waiting or self.session.settings.reduced_motion)


def _read_terrain(painted: Node2D) -> Terrain:
    layers = descendants_of(painted, TileMapLayer)
    tile_set = layers[0].tile_set
    assert tile_set
    return build_terrain(
        (
            PaintedLayer(round(-layer.position.y / isometry.LEVEL_HEIGHT), layer.tile_map_data)
            for layer in layers
        ),
        lambda tile: traits_of(tile_set, tile),
    )
