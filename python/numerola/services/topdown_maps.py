"""Turns a top-down map into a floor plan, in the running game or from its scene file alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from numerola.rules.terrain import Cell
from numerola.rules.topdown.plan import Fixture, FloorPlan, Spot
from numerola.services.maps import MapError, TileRef, TileTraits, decode_cells, read_tile_set
from numerola.services.scene_files import Constructed, SceneFile, Section, Value, read_scene_file

_PROP_SCRIPT = "python/numerola/nodes/topdown/prop.py"
_FLIP_BITS = 0x7000
_GODOTS_TILE = 16


def build_plan(
    layers: Iterable[bytes], traits: Callable[[TileRef], TileTraits], fixtures: Iterable[Fixture]
) -> FloorPlan:
    """Stack the layers' `tile_map_data`. `traits` is asked once for each distinct tile."""
    look_up = cache(traits)
    painted = [
        (cell, look_up(tile._replace(alternative=tile.alternative & ~_FLIP_BITS)))
        for data in layers
        for cell, tile in decode_cells(data).items()
    ]
    ground = frozenset(cell for cell, tile in painted if tile.ground)
    return FloorPlan(
        floor=ground - {cell for cell, tile in painted if tile.solid},
        walls=frozenset(cell for cell, tile in painted if tile.blocks_sight),
        fixtures=tuple(fixtures),
    )


def footprint_corner(origin: Spot, height: int) -> Cell:
    """Find a footprint's top-left cell from its prop's origin, which is at the bottom left."""
    return Cell(round(origin.x), round(origin.y) - height)


@dataclass(frozen=True)
class TopDownMap:
    plan: FloorPlan
    markers: Mapping[str, Spot]
    """Every Marker2D, by its path."""
    rooms: Mapping[str, tuple[Spot, Spot]]
    """The top-left and bottom-right corners of every ReferenceRect, by its name."""

    def room_at(self, spot: Spot) -> str | None:
        """Name the room that a spot is in, or else the nearest."""
        return min(self.rooms, key=lambda room: self._distance(spot, room), default=None)

    def is_indoors(self, spot: Spot) -> bool:
        return any(self._distance(spot, room) <= 0 for room in self.rooms)

    def _distance(self, spot: Spot, room: str) -> float:
        (left, top), (right, bottom) = self.rooms[room]
        return max(left - spot.x, spot.x - right, top - spot.y, spot.y - bottom)


def read_map(scene: Path) -> TopDownMap:
    """Read a map's scene, or raise a SceneFileError that says what is wrong."""
    file = read_scene_file(scene)
    tile_set, layers = read_tile_set(file), file.nodes("TileMapLayer")
    _, resource = file.resource(layers[0].properties["tile_set"])
    tile, _ = _pair(file, "tile_size", resource.properties.get("tile_size"), _GODOTS_TILE)

    def spot(node: Section) -> Spot:
        x, y = file.scene_position(node)
        return Spot(x / tile, y / tile)

    for layer in layers:
        if any(spot(layer)):
            raise file.error(f"layer {layer.node_path} must be at (0, 0)")
    source_of = cache(read_scene_file)
    fixtures = [
        _fixture(file, node.node_path, spot(node), exports)
        for node in file.nodes()
        if (exports := _prop_exports(file, node, source_of)) is not None
    ]
    try:
        painted = [file.get(layer, "tile_map_data", b"") for layer in layers]
        plan = build_plan(painted, tile_set.traits, fixtures)
    except MapError as error:
        raise file.error(str(error)) from error
    rooms = {}
    for node in file.nodes("ReferenceRect"):
        origin = spot(node)
        left, top, right, bottom = (
            file.get(node, f"offset_{side}", 0.0) / tile
            for side in ("left", "top", "right", "bottom")
        )
        corners = Spot(origin.x + left, origin.y + top), Spot(origin.x + right, origin.y + bottom)
        rooms[str(node.attributes["name"])] = corners
    return TopDownMap(plan, {node.node_path: spot(node) for node in file.nodes("Marker2D")}, rooms)


def _prop_exports(
    file: SceneFile, node: Section, read: Callable[[Path], SceneFile]
) -> dict[str, Value] | None:
    """Gather a prop's properties, with those of the scenes that it is an instance of."""
    inherited = None
    if source := file.instanced(node):
        inherited = _prop_exports(read(source), read(source).node("."), read)
    script = node.properties.get("script")
    if inherited is None and not (script and file.external_path(script).match(_PROP_SCRIPT)):
        return None
    return {**(inherited or {}), **node.properties}


def _fixture(file: SceneFile, path: str, origin: Spot, exports: Mapping[str, Value]) -> Fixture:
    width, height = _pair(file, f"footprint of {path}", exports.get("footprint"), 1)
    return Fixture(
        path,
        footprint_corner(origin, height),
        width,
        height,
        kind=str(exports.get("kind", "")),
        solid=exports.get("solid") is not False,
        searchable=exports.get("searchable") is True,
        blocks_sight=exports.get("blocks_sight") is True,
    )


def _pair(file: SceneFile, name: str, value: Value, default: int) -> tuple[int, int]:
    match value:
        case None:
            return default, default
        case Constructed("Vector2i", (int(x), int(y))) if x > 0 and y > 0:
            return x, y
    raise file.error(f"{name} must be a Vector2i of at least (1, 1)")
