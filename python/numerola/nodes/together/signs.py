"""The shape that goes with a teammate's colour, for those who cannot tell the colours apart."""

from __future__ import annotations

from godot import CanvasItem, Color, Vector2

_ARM = 0.36
_CROSS = ((-_ARM, -1), (_ARM, -1), (_ARM, -_ARM), (1, -_ARM), (1, _ARM), (_ARM, _ARM))
SIGNS = (
    ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    ((0, -1.1), (1.05, 0.9), (-1.05, 0.9)),
    (*_CROSS, *((-x, -y) for x, y in _CROSS)),
    ((0, -1.2), (1, 0), (0, 1.2), (-1, 0)),
)
"""A square, a triangle, a cross and a diamond, by `Player.colour`."""
_RIM = Color(0.05, 0.08, 0.14)


def draw_sign(canvas: CanvasItem, seat: int, middle: Vector2, radius: float, colour: Color) -> None:
    corners = [middle + Vector2(*corner) * radius for corner in SIGNS[seat]]
    canvas.draw_polyline([*corners, *corners[:2]], _RIM, 2)
    canvas.draw_colored_polygon(corners, colour)
