"""A box drawn to scale, with the length of an edge in each direction."""

from __future__ import annotations

from fractions import Fraction

from godot import Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.picture_view import PictureView
from numerola.rules.puzzles.pictures import Cuboid

_LABEL = Vector2(48, 15)
_SLANT = 0.4
"""How far a unit of depth goes, both across and up."""


@exposed
class CuboidView(PictureView):
    def _draw(self) -> None:
        box = self.picture_as(Cuboid)
        depth = float(box.width) * _SLANT
        extent = Vector2(float(box.length) + depth, float(box.height) + depth)
        growth, label = self.growth, _LABEL * self.growth
        scale = min((self.size.x - 2 * label.x) / extent.x, (self.size.y - label.y - 4) / extent.y)
        along, up = Vector2(float(box.length) * scale, 0), Vector2(0, -float(box.height) * scale)
        back = Vector2(depth, -depth) * scale
        corner = Vector2((self.size.x - extent.x * scale) / 2, self.size.y - label.y + 1)
        for start, one, other, colour in (
            (corner, along, up, inks.GOLD.fill),
            (corner + up, along, back, inks.GOLD.pale),
            (corner + along, back, up, inks.GOLD.fill.darkened(0.25)),
        ):
            face = [start, start + one, start + one + other, start + other]
            self.draw_colored_polygon(face, colour)
            self.draw_polyline([*face, start], inks.INK, 0.7, True)
        self._label(box.length, corner + along / 2 + Vector2(0, 8) * growth, inks.BLUE)
        self._label(box.width, corner + along + back / 2 + Vector2(24, 2) * growth, inks.GREEN)
        self._label(box.height, corner + up / 2 - Vector2(21, 0) * growth, inks.VIOLET)

    def _label(self, edge: Fraction, middle: Vector2, paint: inks.Paint) -> None:
        text = self.printed(f"{float(edge):g} {self.picture_as(Cuboid).unit}")
        self.write(text, middle, 11, paint.dark)
