"""A pouch whose coins show through. Gold bears a star, silver a ring, and copper a square hole."""

from __future__ import annotations

from math import cbrt, ceil, cos, pi, sin, sqrt

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.inks import Paint
from numerola.nodes.puzzles.picture_view import Place
from numerola.nodes.puzzles.token_view import COPPER, SILVER, TokenView
from numerola.rules.puzzles import Puzzle
from numerola.rules.puzzles.chance_pictures import Pouch
from numerola.rules.text import msg_in

_BELLY = Vector2(82, 55)
_FRILL = ((-16, 6), (-32, -18), (-16, -14), (-8, -21), (4, -15), (18, -21), (32, -16), (16, 6))
_METALS = (
    (inks.GOLD, msg_in("metal", "gold")),
    (SILVER, msg_in("metal", "silver")),
    (COPPER, msg_in("metal", "copper")),
)


@exposed
class PouchView(TokenView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def _draw(self) -> None:
        pouch, middle = self.picture_as(Pouch), Vector2(self.size.x / 2, 80)
        self._draw_cloth(middle)
        counts = (pouch.gold, pouch.silver, pouch.copper)
        coins = [paint for (paint, _), n in zip(_METALS, counts, strict=True) for _ in range(n)]
        columns = min(6, ceil(sqrt(len(coins) * 1.5)))
        rows = ceil(len(coins) / columns)
        pitch = min(28, 122 / columns, 80 / rows)
        for index, paint in enumerate(coins):
            row, column = divmod(index, columns)
            across = min(columns, len(coins) - row * columns)
            offset = Vector2(column - (across - 1) / 2, row - (rows - 1) / 2)
            self._draw_money(middle + offset * pitch, pitch * 0.44, paint)
        metals = _METALS[: 2 + bool(pouch.copper)]
        for index, (paint, name) in enumerate(metals):
            span = min(62 * self.growth, max(62, self.size.x / len(metals)))
            wider, aside = span / 62, (index - (len(metals) - 1) / 2) * span
            key = Vector2(middle.x + aside, self.size.y - 10 * self.growth)
            self._draw_money(key - Vector2(22 * wider, 0), 7 * wider, paint)
            room = Vector2(40 * wider, span)
            self.write(self.session.text(name), key + Vector2(6 * wider, 0), 11, room=room)

    def _draw_cloth(self, middle: Vector2) -> None:
        neck = middle - Vector2(0, _BELLY.y + 1)
        self.draw_shape([neck + Vector2(*tip) for tip in _FRILL], inks.VIOLET.fill, inks.INK)
        outline = [_bulge(step * pi / 24) * _BELLY for step in range(48)]
        self.draw_shape([middle + point for point in outline], inks.VIOLET.fill, inks.INK)
        self.draw_shape([middle + point * 0.92 for point in outline], inks.INK, inks.VIOLET.dark, 2)
        for end in (Vector2(42, -8), Vector2(46, 0)):
            self.draw_line(neck + Vector2(16, 0), neck + end, inks.GOLD.dark, 1.5, True)
            self.draw_counter(neck + end, 3, inks.GOLD)
        self.draw_block(Rect2(neck - Vector2(20, 3), Vector2(40, 5)), inks.GOLD.fill)

    def _draw_money(self, middle: Vector2, radius: float, paint: Paint) -> None:
        self.draw_coin(middle, radius, paint)
        if paint is inks.GOLD:
            self.draw_star(middle, radius * 0.58, paint.dark)
        elif paint is SILVER:
            self.draw_disc(middle, radius * 0.44, paint.dark)
            self.draw_disc(middle, radius * 0.26, paint.fill)
        else:
            self.draw_rect(Rect2(middle, Vector2(0, 0)).grow(radius * 0.28), paint.dark)


def _bulge(angle: float) -> Vector2:
    """Find a point on a circle that is squared off a little, as a full sack is."""
    x, y = cos(angle), sin(angle)
    return Vector2(x, y) / cbrt(abs(x) ** 3 + abs(y) ** 3)
