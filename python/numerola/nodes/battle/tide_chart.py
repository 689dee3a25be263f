"""The tide as a sine wave, with a dot for each round and a buoy on this one."""

from __future__ import annotations

from math import pi, sin

from godot import Color, Control, Vector2, exposed
from numerola.nodes.motion import eased
from numerola.nodes.puzzles.discs import draw_disc

_WATER = Color("#2a5099")
_CREST = Color("#a3e4f0")
_BUOY = Color("#ffe277")
_DARK = Color("#1a1428")
_ROUNDS_BEHIND = 1
_ROUNDS_SHOWN = 5
_SAMPLES = 40


@exposed
class TideChart(Control):
    def __init__(self) -> None:
        self.round = 1.0
        """It lies between two rounds while the wave rolls on."""

    def show_round(self, number: int) -> None:
        if number != self.round:
            eased(self).tween_method(
                self._roll_to, max(self.round, number - 1.0), number * 1.0, 0.6
            )

    def _roll_to(self, number: float) -> None:
        self.round = number
        self.queue_redraw()

    def _draw(self) -> None:
        first, size = self.round - _ROUNDS_BEHIND, self.size
        wave = [self._point(first + _ROUNDS_SHOWN * n / _SAMPLES) for n in range(_SAMPLES + 1)]
        self.draw_colored_polygon([*wave, size, Vector2(0, size.y)], _WATER)
        self.draw_dashed_line(Vector2(0, size.y / 2), Vector2(size.x, size.y / 2), _CREST, 0.5, 2)
        self.draw_polyline(wave, _CREST, 1, True)
        for number in range(int(first) + 1, int(first) + _ROUNDS_SHOWN):
            draw_disc(self, self._point(number), 2, _CREST)
        draw_disc(self, self._point(self.round), 4.5, _DARK)
        draw_disc(self, self._point(self.round), 3.5, _BUOY)

    def _point(self, number: float) -> Vector2:
        across = (number - self.round + _ROUNDS_BEHIND) / _ROUNDS_SHOWN
        middle = self.size.y / 2
        return Vector2(across * self.size.x, middle - (middle - 4) * sin(number * pi / 2))
