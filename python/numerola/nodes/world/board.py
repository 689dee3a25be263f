"""Markers that lie on the tiles: reach, paths, blasts, runes and the cursor."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import IntEnum

from godot import Node2D, Sprite2D, Vector2, exposed, onready
from numerola.nodes.resources import add_scene, picture
from numerola.nodes.world.stills import Stills
from numerola.rules import isometry
from numerola.rules.terrain import Cell, Terrain


class Layer(IntEnum):
    """How far above its tile's middle a marker sorts: after the ground, and before an actor."""

    GRID = -5
    ZONE = -4
    MARK = -3
    PATH = -2
    CURSOR = -1


@exposed
class Board(Node2D):
    stills = onready(Stills, "%Stills")
    markers = onready(Node2D, "%Markers")

    def __init__(self) -> None:
        self.terrain = Terrain({})
        self.shown: dict[Layer, Mapping[Cell, str]] = {layer: {} for layer in Layer}
        self._sprites: dict[tuple[Layer, Cell], Sprite2D] = {}

    def paint(self, layer: Layer, markers: Mapping[Cell, str]) -> None:
        """Replace a layer's markers, which are named after pictures in `assets/art/board/`."""
        earlier, self.shown[layer] = self.shown[layer], dict(markers)
        if earlier == markers:
            return
        self.stills.refresh()
        for cell in earlier.keys() - markers.keys():
            self._sprites[layer, cell].hide()
        for cell, name in markers.items():
            if earlier.get(cell) != name:
                sprite = self._sprites.get((layer, cell)) or self._add_marker(layer, cell)
                sprite.texture, sprite.visible = picture("board", name), True

    def paint_all(self, layer: Layer, cells: Iterable[Cell], name: str) -> None:
        self.paint(layer, dict.fromkeys(cells, name))

    def clear(self, *layers: Layer) -> None:
        """Clearing only some layers keeps their sprites, since their cells are marked again."""
        for layer in layers or Layer:
            self.paint(layer, {})
        while self._sprites and not layers:
            self._sprites.popitem()[1].queue_free()

    def top_of(self, cell: Cell) -> Vector2:
        return Vector2(*isometry.centre(cell, self.terrain.height(cell)))

    def _add_marker(self, layer: Layer, cell: Cell) -> Sprite2D:
        marker = self._sprites[layer, cell] = add_scene(self.markers, "world/marker", Sprite2D)
        marker.position = Vector2(*isometry.centre(cell)) + Vector2(0, layer)
        marker.offset = self.top_of(cell) - marker.position
        return marker
