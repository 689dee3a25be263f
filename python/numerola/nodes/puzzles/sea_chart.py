"""The night sea on which trigonometry is drawn, with its lights and its lettering."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from godot import Color, Rect2, Vector2
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.drawing import Drawing
from numerola.rules.trigonometry import Ratio

SKY, HORIZON, DEEP = Color("#1b1730"), Color("#27345f"), Color("#161f42")
GRID, FAINT, CHALK = Color("#3b4a7a"), Color("#8f9ac4"), inks.PAPER
SINE, COSINE, TANGENT = inks.VIOLET.pale, inks.GREEN.pale, inks.RED.pale
BEAM, WATER = inks.GOLD.pale, inks.BLUE.pale

_STARS = 34


@lru_cache(maxsize=128)
def faded(colour: Color, alpha: float) -> Color:
    return Color(colour.r, colour.g, colour.b, alpha)


@lru_cache(maxsize=512)
def heading(degrees: float) -> Vector2:
    """Give a unit step at an angle, anticlockwise on the screen."""
    return Vector2(Ratio.COS.of(degrees), -Ratio.SIN.of(degrees))


def draw_night(canvas: Drawing, area: Rect2, horizon: float) -> None:
    (left, top), (right, bottom) = area.position, area.end
    for y, end, upper, lower in ((top, horizon, SKY, HORIZON), (horizon, bottom, DEEP, SKY)):
        corners = [Vector2(left, y), Vector2(right, y), Vector2(right, end), Vector2(left, end)]
        canvas.draw_polygon(corners, [upper, upper, lower, lower])
    scatter = Random(0)
    for _ in range(_STARS):
        x, y = scatter.uniform(left + 3, right - 10), scatter.uniform(top + 3, bottom - 3)
        light = faded(WATER, scatter.uniform(0.12, 0.4) * (1 if y < horizon else 0.5))
        canvas.draw_rect(Rect2(round(x), round(y), 1 if y < horizon else 7, 1), light)
    canvas.draw_rect(area, inks.INK, filled=False, width=1)


def draw_glow(canvas: Drawing, points: Sequence[Vector2], colour: Color, width: float = 2) -> None:
    if len(points) > 1 and any(point != points[0] for point in points):
        canvas.draw_polyline(list(points), faded(colour, 0.16), width + 3.5, True)
        canvas.draw_polyline(list(points), colour, width * 0.75, True)


def draw_lamp(canvas: Drawing, at: Vector2, radius: float, colour: Color) -> None:
    for scale, alpha in ((2.3, 0.1), (1.6, 0.22), (1, 1)):
        draw_disc(canvas, at, radius * scale, faded(colour, alpha))
    draw_disc(canvas, at, radius * 0.45, CHALK)


def letter(
    canvas: Drawing,
    text: str,
    middle: Vector2,
    ink: Color,
    size: int = 10,
    room: Vector2 = Vector2.INF,
) -> None:
    """Write with a dark rim, which keeps the text legible over lines."""
    font = canvas.get_theme_font("font", "InkMaths")
    at, size = canvas.lay_out(text, middle, size, room)
    canvas.draw_string_outline(font, at, text, font_size=size, size=4, modulate=SKY)
    canvas.draw_string(font, at, text, font_size=size, modulate=ink)


def arc_points(centre: Vector2, radius: float, start: float, end: float) -> list[Vector2]:
    pieces = max(2, round(abs(end - start) / 5))
    return [
        centre + heading(start + (end - start) * n / pieces) * radius for n in range(pieces + 1)
    ]


def draw_ship(canvas: Drawing, at: Vector2, lit: bool) -> None:
    if lit:
        draw_disc(canvas, at, 11, faded(BEAM, 0.25))
    for outline, colour in (
        (((-8, 3), (8, 3), (5, 7), (-5, 7)), inks.RED.fill),
        (((0, -9), (7, 2), (0, 2)), CHALK),
        (((-1, -6), (-1, 2), (-6, 2)), BEAM),
    ):
        points = [at + Vector2(*point) for point in outline]
        canvas.draw_colored_polygon(points, colour if lit else FAINT)
