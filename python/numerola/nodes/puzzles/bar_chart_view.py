"""A bar for each day. In the end the mean is ruled across them, and the median dashed."""

from __future__ import annotations

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.rules.puzzles import Puzzle
from numerola.rules.puzzles.chance_pictures import BarChart
from numerola.rules.text import Message, msg

_LEFT, _TOP, _BOTTOM = 22, 16, 22
_MOST_RULES = 7


@exposed
class BarChartView(PictureView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def _draw(self) -> None:
        chart, finished = self.picture_as(BarChart), self.attempt.finished
        self._draw_rules()
        pitch = (self.size.x - _LEFT) / len(chart.values)
        labels = []
        for place, value in enumerate(chart.values):
            x, half = round(_LEFT + pitch * (place + 0.5)), round(min(15, pitch * 0.35))
            if place == chart.hidden and not finished:
                self.write("?", Vector2(x, self._y(0) - 16), 24, inks.VIOLET.dark, Vector2(32, 32))
                continue
            top, bottom = sorted((self._y(value), self._y(0)))
            paint = inks.VIOLET if place == chart.hidden else inks.GREEN if value > 0 else inks.BLUE
            if value:
                self.draw_block(Rect2(x - half, top, 2 * half, bottom - top), paint.fill)
            gap = 8 * self.growth
            labels.append((value, Vector2(x, bottom + gap if value < 0 else top - gap)))
        if finished and chart.mean is not None:
            self._draw_level(float(chart.mean), msg("mean"), 0.25, dashed=False)
        if finished and chart.median is not None:
            self._draw_level(float(chart.median), msg("median"), 0.7, dashed=True)
        for value, middle in labels:
            draw_disc(self, middle, 7 * self.growth, inks.PAPER)
            self.write(self.printed(value), middle, 12, room=Vector2(pitch, pitch))

    def _draw_rules(self) -> None:
        low, high = self._extent
        step = next((step for step in (1, 2, 5) if high - low <= step * _MOST_RULES), 10)
        room = Vector2(_LEFT, self._y(0) - self._y(step))
        for value in range(low + -low % step, high + 1, step):
            y, ink = self._y(value), inks.PENCIL.lerp(inks.PAPER, 0.6) if value else inks.INK
            self.draw_line(
                Vector2(_LEFT, y), Vector2(self.size.x, y), ink, 1 if value == 0 else 0.5
            )
            self.write(self.printed(value), Vector2(_LEFT / 2, y), 10, inks.PENCIL, room)

    def _draw_level(self, value: float, name: Message, along: float, dashed: bool) -> None:
        """Draw a line across the bars, and its key under them."""
        ink = (inks.VIOLET if dashed else inks.RED).dark
        key = Vector2(
            self.size.x * (along - 0.15 * (self.growth - 1)), self.size.y - 8 * self.growth
        )
        across = Vector2(_LEFT, self._y(value)), Vector2(self.size.x, self._y(value))
        for start, end in (across, (key - Vector2(20, 0), key)):
            if dashed:
                self.draw_dashed_line(start, end, ink, 1.5, 4)
            else:
                self.draw_line(start, end, ink, 1.5)
        self.write(self.session.text(name), key + Vector2(28 * self.growth, 0), 11, ink)

    def _y(self, value: float) -> int:
        low, high = self._extent
        top, bottom = _TOP * self.growth, _BOTTOM * self.growth
        return round(top + (self.size.y - top - bottom) * (high - value) / (high - low))

    @property
    def _extent(self) -> tuple[int, int]:
        values = self.picture_as(BarChart).values
        return min(0, *values), max(values)
