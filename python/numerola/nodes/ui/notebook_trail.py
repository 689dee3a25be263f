"""One place's topics, as stops on a trail that winds down an island."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil, copysign, cos, sin, tau
from random import Random

from godot import Color, Control, Rect2, Vector2, exposed, signal
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.resources import fill
from numerola.nodes.ui.notebook_stop import NotebookStop
from numerola.rules.learning.chart import Stop

_COLUMNS = 3
_SHORE = Vector2(6, 8)
_TALLEST_ROW = 60
_TALLEST_STOP = 46
_TUFTS = 70
_PLAQUE_MIDDLE = 11
_SAND = Color("#d9bc8e")
_COAST_POINTS = 160


@exposed
class NotebookTrail(Control):
    picked = signal(str)

    def __init__(self) -> None:
        self.buttons: dict[str, NotebookStop] = {}
        self._ground = inks.PAPER
        self._legs: list[tuple[Vector2, bool]] = []
        """Where each stop is, and whether the player has been there."""

    def _draw(self) -> None:
        for inset, colour in (-3, inks.BLUE.pale), (0, inks.PENCIL), (1, _SAND), (4, self._ground):
            self.draw_colored_polygon(self._coast(inset), colour)
        self._draw_tufts()
        for (start, left), (end, reached) in pairwise(self._legs):
            points = _bend(start, end, self.size.x / 2)
            if left and reached:
                self.draw_polyline(points, inks.PENCIL, 4, True)
                self.draw_polyline(points, inks.PAPER, 2, True)
            else:
                for point in points[::2]:
                    draw_disc(self, point, 1, inks.PENCIL)

    def show_stops(self, stops: Sequence[Stop], chosen: Stop, ground: Color) -> None:
        known = len(self.buttons)
        buttons = fill(self, "ui/notebook_stop", NotebookStop, len(stops))
        self.buttons = {stop.topic: button for stop, button in zip(stops, buttons, strict=True)}
        self._ground, self._legs = ground, []
        columns, rows = min(_COLUMNS, len(stops)), ceil(len(stops) / _COLUMNS)
        room = self.size - _SHORE * 2
        cell = Vector2(room.x / _COLUMNS, min(room.y / rows, _TALLEST_ROW)).floor()
        corner = ((self.size - cell * Vector2(columns, rows)) / 2).floor()
        for index, (stop, button) in enumerate(zip(stops, buttons, strict=True)):
            row, step = divmod(index, _COLUMNS)
            button.position = corner + cell * Vector2(_COLUMNS - 1 - step if row % 2 else step, row)
            button.size = Vector2(cell.x, min(cell.y, _TALLEST_STOP))
            button.button_pressed = stop == chosen
            button.show_stop(stop, ground)
            self._legs.append((button.position + Vector2(cell.x / 2, _PLAQUE_MIDDLE), stop.met))
            if index >= known:
                button.pressed.connect(partial(self._on_pressed, button))
        self.queue_redraw()

    def _draw_tufts(self) -> None:
        """Scatter grass over the island, but not under the names."""
        rng, shade = Random(len(self._legs)), self._ground.darkened(0.2)
        names = [Rect2(at + Vector2(-42, 6), Vector2(84, 30)) for at, _ in self._legs]
        for _ in range(_TUFTS):
            at = Vector2(*(rng.randrange(16, int(side) - 16) for side in self.size))
            if not any(name.has_point(at) for name in names):
                for across, height in (-2, 2), (0, 4), (2, 3):
                    self.draw_rect(Rect2(at + Vector2(across, -height), Vector2(1, height)), shade)

    def _coast(self, inset: float) -> list[Vector2]:
        """Outline a squarish island, whose bays differ with the number of its stops."""
        middle, phase = self.size / 2, len(self._legs)
        points = []
        for index in range(_COAST_POINTS):
            angle = tau * index / _COAST_POINTS
            heading = Vector2(*(copysign(abs(it) ** 0.25, it) for it in (cos(angle), sin(angle))))
            bay = inset + 1.6 * sin(9 * angle + phase) + 1.1 * sin(17 * angle + 2 * phase)
            points.append(middle + heading * (middle - Vector2(bay, bay)))
        return points

    def _on_pressed(self, button: NotebookStop) -> None:
        self.picked.emit(button.topic)


def _bend(start: Vector2, end: Vector2, middle: float) -> list[Vector2]:
    """Wave along a row, and swing wide of the name on the way down to the next."""
    if start.y == end.y:
        pulls = Vector2((end.x - start.x) / 2, -12), Vector2((start.x - end.x) / 2, 12)
    else:
        outwards = copysign(56, start.x - middle)
        pulls = Vector2(outwards, -8), Vector2(outwards, 8)
    shares = (index / 32 for index in range(33))
    return [start.bezier_interpolate(start + pulls[0], end + pulls[1], end, it) for it in shares]
