"""Carnival wheels of equal sectors, with a star or a number on each prize."""

from __future__ import annotations

from math import tau

from godot import Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.picture_view import Place
from numerola.nodes.puzzles.token_view import TokenView
from numerola.rules.puzzles import Puzzle
from numerola.rules.puzzles.chance_pictures import Spinners

_PRIZE_COLOURS = (inks.GOLD.pale, inks.BLUE.pale)
_ARC_POINTS = 16


@exposed
class SpinnersView(TokenView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def _draw(self) -> None:
        spinners = self.picture_as(Spinners)
        pitch = self.size.x / len(spinners.wheels)
        radius = 52 if spinners.numbered else 41
        for place, wheel in enumerate(spinners.wheels):
            middle = Vector2(pitch * (place + 0.5), radius + 11)
            self._draw_wheel(middle, radius, wheel, spinners.numbered)
            if not spinners.numbered:
                badge, asked = (
                    middle + Vector2(0, radius + 12 + 7 * self.growth),
                    place == len(self.attempt.marks),
                )
                if asked:
                    self.draw_disc(badge, 3 + 7 * self.growth, inks.VIOLET.dark)
                self.write("ABC"[place], badge, 14, inks.PAPER if asked else inks.INK)

    def _draw_wheel(
        self, middle: Vector2, radius: float, wheel: tuple[int, ...], numbered: bool
    ) -> None:
        def at(sectors: float, distance: float) -> Vector2:
            return middle + Vector2(0, -distance).rotated(sectors * tau / len(wheel))

        self.draw_disc(middle, radius + 5, inks.INK)
        self.draw_disc(middle, radius + 4, inks.RED.dark)
        colours = dict(zip(sorted(set(wheel) - {0}), _PRIZE_COLOURS, strict=False))
        blank = inks.PAPER if numbered else inks.VIOLET.fill
        for place, prize in enumerate(wheel):
            arc = (at(place + n / _ARC_POINTS, radius) for n in range(_ARC_POINTS + 1))
            self.draw_colored_polygon([middle, *arc], colours.get(prize, blank))
            label = at(place + 0.5, radius * 0.68)
            if numbered:
                self.write(
                    str(prize),
                    label,
                    13,
                    room=Vector2.ONE * radius * 0.62 * min(1, tau / len(wheel)),
                )
            elif prize:
                self.draw_star(label, min(9, 66 / len(wheel)), inks.GOLD.dark)
        self.draw_circle(middle, radius, inks.INK, False, 0.8, True)
        for place in range(len(wheel)):
            self.draw_line(middle, at(place, radius), inks.INK, 1, True)
            self.draw_disc(at(place, radius + 2), 1.8, inks.PAPER)
        self.draw_counter(middle, 5, inks.RED)
        top = middle - Vector2(0, radius + 9)
        pointer = [top + Vector2(-5, 0), top + Vector2(5, 0), top + Vector2(0, 13)]
        self.draw_shape(pointer, inks.RED.fill, inks.INK)
