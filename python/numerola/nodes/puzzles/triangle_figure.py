"""Draws a right triangle in the Lens's colours, alone or as the view of a lighthouse."""

from __future__ import annotations

from godot import Rect2, Vector2
from numerola.nodes.puzzles import inks, sea_chart
from numerola.nodes.puzzles.drawing import Drawing
from numerola.nodes.puzzles.sea_chart import draw_glow, faded, heading, letter
from numerola.rules.notation import print_maths
from numerola.rules.puzzles.trig_pictures import RightTriangle
from numerola.rules.trigonometry import Ratio

_STRIPES = 5


def draw_triangle(
    canvas: Drawing, triangle: RightTriangle, room: Rect2, lang: str, tinted: bool = True
) -> None:
    """Draw it as large as `room` allows. The labels lie just outside."""
    slope = 90 - triangle.degrees if triangle.from_top else triangle.degrees
    width = min(room.size.x, room.size.y / Ratio.TAN.of(slope))
    height = width * Ratio.TAN.of(slope)
    foot = room.get_center() + Vector2(-width, height) / 2
    corner, top = foot + Vector2(width, 0), foot + Vector2(width, -height)
    canvas.draw_colored_polygon([foot, corner, top], faded(sea_chart.BEAM, 0.13))
    if triangle.lighthouse:
        _draw_lighthouse(canvas, corner, height)
    square = [corner + Vector2(*step) for step in ((-7, 0), (-7, -7), (0, -7))]
    canvas.draw_polyline(square, sea_chart.CHALK, 1)
    level, upright = (triangle.adjacent, sea_chart.COSINE), (triangle.opposite, sea_chart.SINE)
    if triangle.from_top:
        level, upright = upright, level
    growth = canvas.growth
    beside = 7 + 3.5 * growth * len(upright[0]) + 8 * triangle.lighthouse
    above = heading(slope + 90) * (8 + 2 * len(triangle.hypotenuse)) * growth
    for start, end, (label, tint), away in (
        (foot, corner, level, Vector2(0, 2 + 8 * growth)),
        (corner, top, upright, Vector2(beside, 0)),
        (foot, top, (triangle.hypotenuse, sea_chart.WATER), above),
    ):
        ink = tint if tinted else sea_chart.CHALK
        draw_glow(canvas, [start, end], ink)
        letter(canvas, print_maths(label, lang), (start + end) / 2 + away, ink, 13)
    vertex, first, last = (top, 180 + slope, 270) if triangle.from_top else (foot, 0, slope)
    draw_glow(canvas, sea_chart.arc_points(vertex, 17, first, last), sea_chart.BEAM, 1.5)
    inside = vertex + heading((first + last) / 2) * (20 + (5 + 3 * len(triangle.angle)) * growth)
    letter(canvas, triangle.angle, inside, sea_chart.BEAM, 12)


def _draw_lighthouse(canvas: Drawing, base: Vector2, height: float) -> None:
    def edge(share: float, side: int) -> Vector2:
        return base + Vector2(side * (10 - 5 * share), -(height - 5) * share)

    rock = [base + Vector2(*point) for point in ((-17, 7), (-12, 0), (12, 0), (19, 7))]
    canvas.draw_colored_polygon(rock, sea_chart.GRID)
    for stripe in range(_STRIPES):
        low, high = stripe / _STRIPES, (stripe + 1) / _STRIPES
        lit = inks.PAPER if stripe % 2 else inks.RED.fill
        corners = [edge(low, -1), edge(high, -1), edge(high, 1), edge(low, 1)]
        canvas.draw_polygon(corners, [lit, lit, lit.darkened(0.45), lit.darkened(0.45)])
    lamp = base - Vector2(0, height)
    canvas.draw_rect(Rect2(lamp + Vector2(-8, 4), Vector2(16, 2)), sea_chart.FAINT)
    sea_chart.draw_lamp(canvas, lamp, 5, sea_chart.BEAM)
    roof = [lamp + Vector2(*point) for point in ((-7, -4), (0, -11), (7, -4))]
    canvas.draw_colored_polygon(roof, inks.RED.fill)
