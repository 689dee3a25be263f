"""Jumps along a number line. Where they land is numbered only once the puzzle is over."""

from __future__ import annotations

from itertools import accumulate, pairwise

from godot import Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.picture_view import PictureView
from numerola.rules.puzzles import NumberLine

_MARGIN = 22
_SHORTEST_SHARE = 0.2
"""No jump is drawn shorter than this share of them all, or its label would have no room."""


@exposed
class NumberLineView(PictureView):
    def _draw(self) -> None:
        line = self.picture_as(NumberLine)
        stops = self._stops(line)
        y = stops[0].y
        self.draw_line(Vector2(4, y), Vector2(self.size.x - 8, y), inks.INK, 1.5)
        tip = Vector2(self.size.x - 2, y)
        self.draw_colored_polygon([tip, tip + Vector2(-7, -4), tip + Vector2(-7, 4)], inks.INK)
        for jump, (start, end) in zip(line.jumps, pairwise(stops), strict=True):
            lift = Vector2(0, 6)
            self.draw_jump(start - lift, end - lift, 15, inks.GREEN.dark)
            top = (start + end) / 2 - Vector2(0, 21 + 9 * self.growth)
            self.write(self.printed(f"{jump:+}"), top, 13, inks.GREEN.dark)
        for index, value in enumerate(accumulate(line.jumps, initial=line.start)):
            paint = inks.GOLD if index else inks.BLUE
            self.draw_counter(stops[index], 4, paint)
            under = stops[index] + Vector2(0, 4 + 9 * self.growth)
            if index == 0 or self.attempt.finished:
                self.write(self.printed(value), under, 13, inks.INK if index else paint.dark)
            elif index == len(line.jumps):
                self.write("?", under, 13)

    def _stops(self, line: NumberLine) -> list[Vector2]:
        least = sum(map(abs, line.jumps)) * _SHORTEST_SHARE
        lengths = (max(abs(jump), least) * (-1 if jump < 0 else 1) for jump in line.jumps)
        places = list(accumulate(lengths, initial=0.0))
        scale = (self.size.x - 2 * _MARGIN) / (max(places) - min(places) or 1)
        return [
            Vector2(_MARGIN + (x - min(places)) * scale, self.size.y - 6 - 16 * self.growth)
            for x in places
        ]
