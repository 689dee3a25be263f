"""The coins, dice and stars that the pictures of chance share."""

from __future__ import annotations

from math import pi

from godot import Color, Rect2, Vector2
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.inks import Paint
from numerola.nodes.puzzles.picture_view import PictureView

SILVER = Paint(Color("#565273"), Color("#b4b8cc"), Color("#e9edf5"))
COPPER = Paint(Color("#5c3530"), Color("#c8733f"), Color("#e8a56f"))

_CROWN = ((-5, 4), (-6, -4), (-2.5, -1), (0, -6), (2.5, -1), (6, -4), (5, 4))
_PIP_PAIRS = ((1, -1), (1, 1), (1, 0))


class TokenView(PictureView):
    def draw_disc(self, middle: Vector2, radius: float, colour: Color) -> None:
        draw_disc(self, middle, radius, colour)

    def draw_coin(self, middle: Vector2, radius: float, paint: Paint) -> None:
        self.draw_disc(middle + Vector2(0, radius / 8), radius, paint.dark)
        self.draw_disc(middle, radius, paint.dark)
        self.draw_disc(middle, radius - 0.8, paint.fill)
        light = Vector2(-0.06, -0.08) * radius
        self.draw_disc(middle + light, radius * 0.72, paint.pale)
        self.draw_disc(middle - light / 3, radius * 0.73, paint.fill)

    def draw_star(self, middle: Vector2, radius: float, ink: Color) -> None:
        tips = (Vector2(0, -radius * (0.45 if n % 2 else 1)).rotated(n * pi / 5) for n in range(10))
        self.draw_shape([middle + tip for tip in tips], ink, ink, 0.3)

    def draw_crown(self, middle: Vector2, radius: float, ink: Color) -> None:
        self.draw_shape([middle + Vector2(*tip) * radius / 6 for tip in _CROWN], ink, ink, 0.3)

    def draw_shape(self, points: list[Vector2], fill: Color, ink: Color, width: float = 1) -> None:
        self.draw_colored_polygon(points, fill)
        self.draw_polyline([*points, points[0]], ink, width, True)

    def draw_die(self, area: Rect2, face: int, paint: Paint) -> None:
        self.draw_block(area, paint.fill)
        pairs = _PIP_PAIRS[: face // 2]
        pips = [Vector2(*pip) * side for pip in pairs for side in (1, -1)]
        for pip in pips + [Vector2(0, 0)] * (face % 2):
            self.draw_disc(area.get_center() + pip * area.size.x / 4, area.size.x / 11, inks.PAPER)
