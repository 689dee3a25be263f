"""Smooth discs. The engine's own take two draw calls each, and these are drawn in batches."""

from __future__ import annotations

from godot import CanvasItem, Color, Rect2, Vector2
from numerola.nodes.resources import texture

_LARGEST = 16
"""Beyond this radius the picture would blur in a large window."""
_HALF_A_SIDE = 64 / 60
"""Of the picture, in radii."""
_FEATHER = 0.3
"""What the engine's smoothing adds to a radius."""


def draw_disc(canvas: CanvasItem, middle: Vector2, radius: float, colour: Color) -> None:
    if radius > _LARGEST:
        canvas.draw_circle(middle, radius, colour, True, -1, True)
        return
    (x, y), half = middle, (radius + _FEATHER) * _HALF_A_SIDE
    area = Rect2(x - half, y - half, 2 * half, 2 * half)
    canvas.draw_texture_rect(texture("res://assets/themes/disc.tres"), area, False, colour)
