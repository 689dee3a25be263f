"""Paints a map's flat, still tiles as one picture, and hands the rest to the `Stills`."""

from __future__ import annotations

from collections.abc import Sequence

from godot import (
    CanvasLayer,
    DisplayServer,
    Image,
    ImageTexture,
    Node2D,
    Rect2,
    Rect2i,
    RenderingServer,
    Sprite2D,
    SubViewport,
    TileMapLayer,
    Transform2D,
    Vector2,
    Vector2i,
    exposed,
    onready,
)
from numerola.nodes.resources import children_of, descendants_of
from numerola.nodes.world.depth import charting, use_chart
from numerola.nodes.world.stills import Stills
from numerola.nodes.world.tile_sheet import TileSheet
from numerola.rules import isometry
from numerola.services.flat_tiles import Stratum, flat_cells
from numerola.services.maps import decode_cells, encode_cells
from numerola.services.memory import return_gaps

_BEYOND_THE_BOUNDS = 32
"""Pixels that a shaking view may show."""
_STRIP = 150


@exposed
class Flats(CanvasLayer):
    easel = onready(SubViewport, "%Easel")
    tiles = onready(Node2D, "%FlatTiles")
    picture = onready(Sprite2D, "%Picture")
    stills = onready(Stills, "%Stills")

    def take_from(self, painted: Node2D, bounds: Rect2) -> None:
        """Take a map's layers away for drawing. Their tiles lose their addresses and custom data.

        A layer with a `z_index` above 0 stays on the map, and is drawn in every frame.
        """
        self.clear()
        layers = [it for it in descendants_of(painted, TileMapLayer) if it.is_visible_in_tree()]
        return_gaps()
        flats = _repack(layers)
        for layer in layers:
            if layer.z_index <= 0:  # One below 0 hides nobody, and so is not charted.
                layer.reparent(self.stills.tiles if layer.z_index else self.tiles)
        area = Rect2(bounds.position.round(), bounds.size.round()).grow(_BEYOND_THE_BOUNDS)
        rest = children_of(self.tiles, TileMapLayer)
        with charting(rest):
            self._chart = use_chart(self._photograph(area, Image.FORMAT_R8), area)
        for layer in rest:
            layer.reparent(self.stills.tiles)
        for layer in flats:
            self.tiles.add_child(layer)
        ground = self._photograph(area, Image.FORMAT_RGBA8)
        for layer in flats:
            layer.free()
        return_gaps()
        self.picture.position = area.position
        self.picture.texture = ImageTexture.create_from_image(ground)
        self.stills.refresh()

    def clear(self) -> None:
        """Free the last map's tiles and picture."""
        for layer in self.stills.tiles.get_children():
            layer.free()
        self.picture.texture = None

    def _photograph(self, area: Rect2, kind: Image.Format) -> Image:
        """Draw what is on the easel, a strip at a time, since a viewport takes twice the memory."""
        if DisplayServer.get_name() == "headless":
            return Image.create_empty(1, 1, False, kind)
        width, height = map(int, area.size)
        whole = Image.create_empty(width, height, False, kind)
        for layer in children_of(self.tiles, TileMapLayer):
            layer.update_internals()
        self.easel.size = Vector2i(width, _STRIP)
        for top in range(0, height, _STRIP):
            self.easel.canvas_transform = Transform2D(0.0, -area.position - Vector2(0, top))
            self.easel.render_target_update_mode = SubViewport.UPDATE_ONCE
            RenderingServer.force_draw(False)
            strip = self.easel.get_texture().get_image()
            strip.convert(kind)
            whole.blit_rect(strip, Rect2i(0, 0, width, _STRIP), Vector2i(0, top))
        self.easel.size = Vector2i(2, 2)
        return whole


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
