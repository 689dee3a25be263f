"""Two clock faces, with an arrow from the start of something to its end."""

from __future__ import annotations

from math import tau

from godot import Color, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.picture_view import PictureView
from numerola.rules.puzzles.pictures import Clocks


@exposed
class ClocksView(PictureView):
    def _draw(self) -> None:
        clocks, middle, radius = self.picture_as(Clocks), self.size / 2, self.size.y / 2 - 4
        aside, reach = Vector2(radius + 26, 0), Vector2(18, 0)
        self._draw_clock(middle - aside, radius, clocks.start, inks.BLUE.dark)
        self._draw_clock(middle + aside, radius, clocks.end, inks.VIOLET.dark)
        self.draw_jump(middle - reach, middle + reach, 8, inks.GREEN.dark)

    def _draw_clock(self, middle: Vector2, radius: float, minutes: int, rim: Color) -> None:
        def at(turns: float, share: float) -> Vector2:
            return middle + Vector2(0, -radius * share).rotated(turns * tau)

        draw_disc(self, middle, radius, rim)
        draw_disc(self, middle, radius - 2, inks.PAPER)
        for hour in range(1, 13):
            if hour % 3:
                self.draw_line(at(hour / 12, 0.76), at(hour / 12, 0.9), inks.PENCIL, 0.7, True)
            else:
                self.write(str(hour), at(hour / 12, 0.72), 8, inks.PENCIL)
        self.draw_line(middle, at(minutes / 60, 0.6), inks.RED.dark, 0.8, True)
        self.draw_line(middle, at(minutes / 720, 0.4), inks.INK, 1.8, True)
        draw_disc(self, middle, 1.8, inks.INK)
