"""The root of a land's scene. It reads what the designer painted and placed."""

from __future__ import annotations

from godot import (
    Color,
    Marker2D,
    Node2D,
    ReferenceRect,
    TileMapLayer,
    TileSet,
    TileSetAtlasSource,
    Vector2i,
    export,
    exposed,
    onready,
)
from numerola.nodes.lands.encounter import Encounter
from numerola.nodes.resources import children_of
from numerola.nodes.world.actor import Actor
from numerola.rules import isometry
from numerola.rules.terrain import Cell, Terrain
from numerola.services.content import Content
from numerola.services.maps import PaintedLayer, TileRef, TileTraits, build_terrain


@exposed
class LandScene(Node2D):
    ambient = export(Color, default=Color(1, 1, 1))
    """The light where no lamp shines."""

    map = onready(Node2D, "Map")
    bounds = onready(ReferenceRect, "Map/Bounds")
    start = onready(Marker2D, "Start")

    def settle(self, content: Content) -> None:
        self.terrain = _read_terrain(self.map)
        self.people = children_of(self.get_node("People"), Actor)
        self.encounters = children_of(self.get_node("Encounters"), Encounter)
        for person in self.people:
            person.place(self.terrain, self.cell_under(person))
        for encounter in self.encounters:
            encounter.settle(self.terrain, content.fighters)

    def cell_under(self, node: Node2D) -> Cell:
        position = node.global_position
        cell = isometry.pick(self.terrain, isometry.Point(position.x, position.y))
        if cell is None or not self.terrain.walkable(cell):
            raise ValueError(f"{self.scene_file_path}: {node.name} is not on open ground")
        return cell


def _read_terrain(painted: Node2D) -> Terrain:
    found = painted.find_children("*", "TileMapLayer")
    layers = [layer for layer in found if isinstance(layer, TileMapLayer)]
    tile_set = layers[0].tile_set
    assert tile_set
    return build_terrain(
        (
            PaintedLayer(round(-layer.position.y / isometry.LEVEL_HEIGHT), layer.tile_map_data)
            for layer in layers
        ),
        lambda tile: _traits(tile_set, tile),
    )


def _traits(tile_set: TileSet, tile: TileRef) -> TileTraits:
    source = tile_set.get_source(tile.source)
    assert isinstance(source, TileSetAtlasSource)
    data = source.get_tile_data(Vector2i(tile.atlas_x, tile.atlas_y), tile.alternative)
    return TileTraits(*(bool(data.get_custom_data(n)) for n in ("ground", "solid", "blocks_sight")))
