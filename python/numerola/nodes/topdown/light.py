"""A pool of light in a top-down place: a fire, a candle, a window. `Darkness` draws it."""

from __future__ import annotations

from godot import Color, Node2D, export, exposed


@exposed
class Light(Node2D):
    color = export(Color, default=Color(1.0, 0.62, 0.3))
    """Its alpha is the light's strength."""
    radius = export(float, default=36.0, range=(4, 160, 1))
    flicker = export(float, default=0.5, range=(0, 1, 0.05))
