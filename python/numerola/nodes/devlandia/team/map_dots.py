"""The teammates and their marks on the mini-map, whose child this is."""

from __future__ import annotations

from collections.abc import Sequence

from godot import Color, Control, Rect2, Vector2, exposed
from numerola.nodes.devlandia.team.company import Sighting
from numerola.nodes.together.colours import COLOURS
from numerola.nodes.together.signs import draw_sign
from numerola.rules.devlandia.state import Region

_RADIUS, _PITCH = 3.6, 8.5


@exposed
class MapDots(Control):
    def __init__(self) -> None:
        self.dots: list[tuple[Region, Color]] = []
        self._frames: list[tuple[Region, Color]] = []

    def _draw(self) -> None:
        for region, colour in self._frames:
            self.draw_rect(self._cell(region).grow(-2), colour, filled=False, width=3)
            corner = self._cell(region).position + Vector2.ONE * (_RADIUS + 1)
            draw_sign(self, COLOURS.index(colour), corner, _RADIUS, colour)
        for index, (region, colour) in enumerate(self.dots):
            place = sum(earlier is region for earlier, _ in self.dots[:index])
            cell = self._cell(region)
            middle = Vector2(cell.position.x + 5.5 + _PITCH * place, cell.end.y - 6)
            draw_sign(self, COLOURS.index(colour), middle, _RADIUS, colour)

    def show_team(self, mates: Sequence[Sighting], marks: Sequence[Sighting]) -> None:
        dots, frames = ([(it.at.region, it.colour) for it in seen] for seen in (mates, marks))
        if (dots, frames) != (self.dots, self._frames):
            self.dots, self._frames = dots, frames
            self.queue_redraw()

    def _cell(self, region: Region) -> Rect2:
        cell = self.get_node(f"../{region.id.capitalize()}")
        assert isinstance(cell, Control)
        return cell.get_rect()
