"""The graph of a tide. Its measures are marked once the puzzle is over."""

from __future__ import annotations

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks, sea_chart
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.puzzles.sea_chart import draw_glow, faded, letter
from numerola.rules.puzzles import Puzzle
from numerola.rules.puzzles.trig_pictures import TideChart
from numerola.rules.trigonometry import Ratio

_QUARTERS = 8
_SAMPLES = 96


@exposed
class TideChartView(PictureView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def _draw(self) -> None:
        tide = self.picture_as(TideChart)
        sea_chart.draw_night(self, Rect2(Vector2.ZERO, self.size), self.size.y - 18)
        levels, end = self._levels, _QUARTERS * tide.period // 4
        times = (end * n / _SAMPLES for n in range(_SAMPLES + 1))
        curve = [
            self._point(t, tide.middle + tide.amplitude * Ratio.SIN.of(360 * t / tide.period))
            for t in times
        ]
        bed = [
            self._point(end, levels[0]) + Vector2(0, 1),
            self._point(0, levels[0]) + Vector2(0, 1),
        ]
        self.draw_colored_polygon([*curve, *bed], faded(inks.BLUE.fill, 0.35))
        growth, pitch = self.growth, self._point(0, 0).y - self._point(0, 1).y
        stride = 2 if growth > 1 and pitch < 8 * growth else 1
        room = Vector2(self.size.x, pitch * stride + 2)
        for level in levels:
            ink = sea_chart.GRID if level else sea_chart.FAINT
            self.draw_line(self._point(0, level), self._point(end, level), ink, 0.7, True)
            if level % stride == 0:
                at = self._point(0, level) - Vector2(11 * growth, 0)
                letter(self, self.printed(level), at, sea_chart.CHALK, room=room)
        for time in range(0, end + 1, tide.period // 4):
            foot = self._point(time, levels[0])
            self.draw_line(foot, self._point(time, levels[-1]), sea_chart.GRID, 0.7, True)
            letter(
                self,
                str(time),
                foot + Vector2(0, 2 + 8 * growth),
                sea_chart.CHALK,
                room=Vector2(25, 25),
            )
        letter(self, "y (m)", Vector2(22, 8), sea_chart.WATER)
        letter(
            self, "t (h)", self._point(end, levels[0]) + Vector2(15, -3) * growth, sea_chart.WATER
        )
        draw_glow(self, curve, sea_chart.WATER)
        if self.attempt.finished:
            self._mark_measures(tide, end)

    def _mark_measures(self, tide: TideChart, end: int) -> None:
        crest, first = tide.middle + tide.amplitude, tide.period / 4
        middle = self._point(0, tide.middle), self._point(end, tide.middle)
        self.draw_dashed_line(*middle, sea_chart.BEAM, 1, 4)
        peak = self._point(first, crest)
        for other, label, ink, away in (
            (self._point(first, tide.middle), f"A = {tide.amplitude}", sea_chart.SINE, (-2, 0)),
            (self._point(5 * first, crest), f"{tide.period} h", sea_chart.COSINE, (0, -7)),
        ):
            draw_glow(self, [peak, other], ink)
            letter(self, label, (peak + other) / 2 + Vector2(*away) * self.growth, ink, 11)

    @property
    def _levels(self) -> range:
        tide = self.picture_as(TideChart)
        return range(min(0, tide.middle - tide.amplitude - 1), tide.middle + tide.amplitude + 2)

    def _point(self, time: float, level: float) -> Vector2:
        levels, end = self._levels, _QUARTERS * self.picture_as(TideChart).period / 4
        share = (level - levels[0]) / (len(levels) - 1)
        more = self.growth - 1
        left, right, edge = 26 + 10 * more, 30 + 14 * more, 20 + 8 * more
        across, down = self.size.x - left - right, self.size.y - 2 * edge
        return Vector2(left + across * time / end, edge + down * (1 - share))
