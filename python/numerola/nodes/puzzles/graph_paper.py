"""Squared paper with axes, on which arrows are drawn and labelled without labels colliding."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import ceil, floor, tau

from godot import Color, Rect2, Vector2
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.drawing import Drawing
from numerola.rules.puzzles.following import Point

_MARGIN = 18
_LARGEST_SQUARE = 30
_NUMBER_ROOM = 15
_STRIDES = (1, 2, 5, 10, 20, 50, 100, 200, 500)
_LABEL_SIZE = 11
_LABEL_PLACES = 12


class GraphPaper:
    def __init__(self, canvas: Drawing, points: Sequence[Point]) -> None:
        """Choose a scale that keeps the points and the origin in view."""
        self._canvas, self._area = canvas, Rect2(Vector2.ZERO, canvas.size)
        bounds = Rect2(-1, -1, 3, 3)
        for point in points:
            bounds = bounds.expand(Vector2(*point))
        room = (canvas.size - Vector2.ONE * 2 * _MARGIN) / bounds.size
        self._square = max(0.05, min(room.x, room.y, _LARGEST_SQUARE))
        middle = bounds.get_center() * Vector2(1, -1) * self._square
        self._origin = (canvas.size / 2 - middle).round()
        self._labels: list[Rect2] = []

    def at(self, point: Point) -> Vector2:
        return self._origin + Vector2(point[0], -point[1]) * self._square

    def rule(self) -> None:
        canvas, origin, size = self._canvas, self._origin, self._area.size
        growth = canvas.growth
        canvas.draw_rect(self._area, inks.PAPER)
        stride = next(
            (n for n in _STRIDES if n * self._square >= _NUMBER_ROOM * growth), _STRIDES[-1]
        )
        fine = 1 if self._square * 2 >= _NUMBER_ROOM else stride
        pitch, faint = fine * self._square, inks.PAPER.lerp(inks.BLUE.fill, 0.2)
        numbers = []
        for n in range(ceil(-origin.x / pitch), floor((size.x - origin.x) / pitch) + 1):
            x = origin.x + n * pitch
            canvas.draw_line(Vector2(x, 0), Vector2(x, size.y), faint, 0.6, True)
            if 8 < x < size.x - 16:
                numbers.append((n * fine, Vector2(x, origin.y + 7 * growth)))
        for n in range(ceil(-origin.y / pitch), floor((size.y - origin.y) / pitch) + 1):
            y = origin.y + n * pitch
            canvas.draw_line(Vector2(0, y), Vector2(size.x, y), faint, 0.6, True)
            if 12 < y < size.y - 6:
                numbers.append((-n * fine, Vector2(origin.x - 9 * growth, y)))
        for value, at in numbers:  # Last, or the lines would cut them.
            if value and value % stride == 0:
                canvas.write(str(value).replace("-", "−"), at, 8, inks.PENCIL)
        self.arrow(Vector2(0, origin.y), Vector2(size.x - 1, origin.y), inks.PENCIL, 0.8)
        self.arrow(Vector2(origin.x, size.y), Vector2(origin.x, 1), inks.PENCIL, 0.8)
        canvas.write("x", Vector2(size.x - 7, origin.y - 10 * growth), _LABEL_SIZE, inks.PENCIL)
        canvas.write("y", Vector2(origin.x + 10 * growth, 6), _LABEL_SIZE, inks.PENCIL)
        canvas.draw_rect(self._area.grow(-0.5), inks.PENCIL, filled=False, width=1)

    def arrow(
        self, tail: Vector2, tip: Vector2, ink: Color, width: float, dashed: bool = False
    ) -> None:
        if tail.distance_to(tip) < 1:
            draw_disc(self._canvas, tip, 2.5, ink)
            return
        back = tip.direction_to(tail) * min(4 + 2.5 * width, tail.distance_to(tip) * 0.7)
        if dashed:
            self._canvas.draw_dashed_line(tail, tip + back * 0.8, ink, width, 3, True, True)
        else:
            self._canvas.draw_line(tail, tip + back * 0.8, ink, width, True)
        head = [tip, tip + back.rotated(0.42), tip + back.rotated(-0.42)]
        self._canvas.draw_colored_polygon(head, ink)

    def keep_clear(self, area: Rect2) -> None:
        self._labels.append(area)

    def label(self, text: str, near: Vector2, ink: Color) -> None:
        """Write on a slip of paper beside a point: away from the origin, if there is room."""
        font = self._canvas.get_theme_font("font", "InkMaths")
        size = Vector2(font.get_string_size(text, font_size=_LABEL_SIZE).x + 4, _LABEL_SIZE + 1)
        size *= self._canvas.growth
        outwards = (near - self._origin).angle()
        turns = (tau * ((n + 1) // 2) * (-1) ** n / _LABEL_PLACES for n in range(_LABEL_PLACES))
        ways = (Vector2.from_angle(outwards + turn) for turn in turns)
        corner, reach = near - size / 2, size / 2 + Vector2(6, 6)
        place = self._freest(Rect2(corner + way * reach, size) for way in ways)
        self._labels.append(place)
        self._canvas.draw_rect(place, Color(inks.PAPER, 0.85))
        self._canvas.write(text, place.get_center(), _LABEL_SIZE, ink)

    def _freest(self, places: Iterable[Rect2]) -> Rect2:
        """Take the first place that is free, or else the one that is the least in the way."""
        faults = {}
        for place in places:
            faults[place] = not self._area.encloses(place), sum(map(place.intersects, self._labels))
            if not any(faults[place]):
                return place
        return min(faults, key=faults.__getitem__)
