"""Lets a map's tiles hide the figures behind them, although the tiles are drawn first.

A chart of the area holds, for each pixel, the row at which the tile that is seen there sorts.
A figure's shader leaves out its pixels wherever that row is in front of its own, or draws
them as a faint silhouette.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from godot import (
    CanvasItem,
    Image,
    ImageTexture,
    Rect2,
    RenderingServer,
    Shader,
    ShaderMaterial,
    Vector4,
    load,
)

_TRACE = 0.5


class Footing:
    """Gives an item, and the children that use its material, a row to sort at among the tiles."""

    def __init__(self, item: CanvasItem) -> None:
        item.material = self._material = ShaderMaterial()
        self._material.shader = _behind_tiles()

    def move_to(self, row: float) -> None:
        self._material.set_shader_parameter("footing", row)

    def show_through(self, shown: bool = True) -> None:
        """Keep a silhouette of what the tiles cover, for a figure that the player must not lose."""
        self._material.set_shader_parameter("trace", _TRACE * shown)


@contextmanager
def charting(layers: Sequence[CanvasItem]) -> Iterator[None]:
    """Have layers of tiles draw their depth instead of their colours."""
    material = ShaderMaterial()
    material.shader = load("res://assets/shaders/depth.gdshader", Shader)
    own = [layer.material for layer in layers]
    for layer in layers:
        layer.material = material
    yield
    for layer, earlier in zip(layers, own, strict=True):
        layer.material = earlier


def use_chart(image: Image, area: Rect2) -> ImageTexture:
    """Hide every figure by this chart of an area, for as long as the result is kept."""
    chart = ImageTexture.create_from_image(image)
    RenderingServer.global_shader_parameter_set("depth_chart", chart.get_rid())
    RenderingServer.global_shader_parameter_set("depth_area", Vector4(*area.position, *area.size))
    return chart


@cache
def _behind_tiles() -> Shader:
    return load("res://assets/shaders/behind_tiles.gdshader", Shader)
