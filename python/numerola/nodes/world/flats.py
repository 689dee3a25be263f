"""Paints a map's flat, still tiles as one picture, and hands the rest to the `Stills`."""

from __future__ import annotations

from collections.abc import Sequence

from godot import (
    CanvasLayer,
    Node2D,
    Rect2,
    RenderingServer,
    Sprite2D,
    SubViewport,
    TileMapLayer,
    Vector2i,
    exposed,
    onready,
)
from numerola.nodes.resources import children_of
from numerola.nodes.world.canvas import paint_once
from numerola.nodes.world.depth import chart_depth
from numerola.nodes.world.stills import Stills
from numerola.nodes.world.tile_sheet import TileSheet
from numerola.rules import isometry
from numerola.services.flat_tiles import Stratum, flat_cells
from numerola.services.maps import decode_cells, encode_cells

_BEYOND_THE_BOUNDS = 32
"""Pixels that a shaking view may show."""


@exposed
class Flats(CanvasLayer):
    easel = onready(SubViewport, "%Easel")
    tiles = onready(Node2D, "%FlatTiles")
    picture = onready(Sprite2D, "%Picture")
    stills = onready(Stills, "%Stills")

    def take_from(self, painted: Node2D, bounds: Rect2) -> None:
        """Take a map's layers away for drawing. Their tiles lose their addresses and custom data.

        A layer with a `z_index` stays on the map, and is drawn in every frame.
        """
        self.clear()
        layers = [layer for layer in children_of(painted, TileMapLayer) if layer.visible]
        flats = _repack(layers)
        for layer in layers:
            if not layer.z_index:
                layer.reparent(self.tiles)
        area, rest = bounds.grow(_BEYOND_THE_BOUNDS), children_of(self.tiles, TileMapLayer)
        paint_once(self.easel, self.picture, area)
        self._chart = chart_depth(self.easel, rest, area)
        for layer in rest:
            layer.reparent(self.stills.tiles)
        for layer in flats:
            self.tiles.add_child(layer)
        paint_once(self.easel, self.picture, area)
        self.stills.refresh()
        drawn = RenderingServer.frame_post_draw
        if not drawn.is_connected(self._drop_tiles):
            drawn.connect(self._drop_tiles, self.CONNECT_ONE_SHOT)

    def clear(self) -> None:
        """Free the last map's tiles and pictures."""
        self._drop_tiles()
        for layer in self.stills.tiles.get_children():
            layer.free()
        self.easel.size = Vector2i(2, 2)

    def _drop_tiles(self) -> None:
        for layer in self.tiles.get_children():
            layer.free()


def _repack(layers: Sequence[TileMapLayer]) -> list[TileMapLayer]:
    """Give the layers one sheet, and split their flat tiles off into new layers."""
    strata = [_read(layer) for layer in layers]
    assert layers[0].tile_set
    used = {tile for stratum in strata for tile in stratum.cells.values()}
    sheet = TileSheet(layers[0].tile_set, used)
    flats, copies = flat_cells(strata, sheet.animated, sheet.hanging), []
    for layer, stratum, flat in zip(layers, strata, flats, strict=True):
        cells = {cell: sheet.addresses[tile] for cell, tile in stratum.cells.items()}
        layer.clear()
        layer.tile_set = sheet.tile_set
        if flat:
            copy = layer.duplicate()
            assert isinstance(copy, TileMapLayer)
            copy.tile_map_data = encode_cells({cell: cells.pop(cell) for cell in flat})
            copies.append(copy)
        layer.tile_map_data = encode_cells(cells)
    return copies


def _read(layer: TileMapLayer) -> Stratum:
    lift = round(-layer.position.y)
    upright = layer.y_sort_origin >= lift or layer.z_index != 0
    return Stratum(lift // isometry.LEVEL_HEIGHT, upright, decode_cells(layer.tile_map_data))
