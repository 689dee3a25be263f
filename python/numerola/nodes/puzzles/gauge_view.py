"""A thermometer or a measuring tube on its side, with its readings marked."""

from __future__ import annotations

from fractions import Fraction

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.picture_view import PictureView
from numerola.rules.puzzles.pictures import Gauge

_MARGIN = 30
_TOP = 24
_BORE = 8


@exposed
class GaugeView(PictureView):
    def _draw(self) -> None:
        gauge = self.picture_as(Gauge)
        paint = inks.RED if gauge.bulb else inks.GREEN
        growth = self.growth
        top, pitch = _TOP * growth, self._x(gauge.numbered) - self._x(0)
        left, floor = _MARGIN - 12, top + _BORE
        self.draw_block(Rect2(left, top, self.size.x - 2 * left, _BORE), inks.PAPER)
        for reading, colour in zip(gauge.readings[::-1], (paint.fill, paint.dark), strict=False):
            self.draw_rect(Rect2(left + 1, top + 1, self._x(reading) - left - 1, _BORE - 2), colour)
        if gauge.bulb:
            self.draw_counter(Vector2(left - 3, top + _BORE / 2), 8, paint)
        for value in range(gauge.low, gauge.high + 1, gauge.step):
            foot, numbered = Vector2(self._x(value), floor), value % gauge.numbered == 0
            self.draw_line(foot, foot + Vector2(0, 6 if numbered else 3), inks.INK, 1)
            if numbered:
                self.write(
                    self.printed(value),
                    foot + Vector2(0, 6 + 7 * growth),
                    11,
                    room=Vector2(pitch - 4, pitch),
                )
        for index, reading in enumerate(gauge.readings):
            tip = Vector2(self._x(reading), top - 1)
            self.draw_colored_polygon(
                [tip, tip + Vector2(-3, -5), tip + Vector2(3, -5)], paint.dark
            )
            # Two labels lean apart, as their readings may be only one mark from each other.
            lean = 6 * (2 * index + 1 - len(gauge.readings))
            self.write(
                self.printed(f"{float(reading):g}"),
                tip + Vector2(lean, -12) * growth,
                12,
                paint.dark,
            )

    def _x(self, value: int | Fraction) -> float:
        gauge = self.picture_as(Gauge)
        share = float(value - gauge.low) / (gauge.high - gauge.low)
        return _MARGIN + share * (self.size.x - 2 * _MARGIN)
