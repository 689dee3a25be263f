"""Every way in which some coins can land. Heads is a gold crown, and tails plain silver."""

from __future__ import annotations

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.outcomes_view import TALLY_ROOM, OutcomesView
from numerola.nodes.puzzles.picture_view import Place
from numerola.nodes.puzzles.token_view import SILVER
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.chance_pictures import CoinFlips
from numerola.rules.terrain import Cell

_COIN_PITCHES = {2: 32, 3: 24, 4: 16}
_PADDING = Vector2(8, 12)


@exposed
class CoinFlipsView(OutcomesView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        self.custom_minimum_size = self._span + Vector2(16, TALLY_ROOM * self.growth + 2)

    def cells(self) -> tuple[Cell, ...]:
        return tuple(self.picture_as(CoinFlips).outcomes)

    def area_of(self, cell: Cell) -> Rect2:
        corner = Vector2((self.size.x - self._span.x) // 2, 1)
        return Rect2(corner + Vector2(*cell) * self._pitch, self._pitch)

    def _draw(self) -> None:
        flips = self.picture_as(CoinFlips)
        pitch = _COIN_PITCHES[flips.coins]
        self.draw_outcomes(flips.favourable)
        for cell, faces in flips.outcomes.items():
            for place, heads in enumerate(faces):
                aside = Vector2((place - (flips.coins - 1) / 2) * pitch, 0)
                middle = self.area_of(cell).get_center() + aside
                self.draw_coin(middle, pitch * 0.46, inks.GOLD if heads else SILVER)
                if heads:
                    self.draw_crown(middle, pitch * 0.25, inks.GOLD.dark)

    @property
    def _pitch(self) -> Vector2:
        coins = self.picture_as(CoinFlips).coins
        return Vector2(coins, 1) * _COIN_PITCHES[coins] + _PADDING

    @property
    def _span(self) -> Vector2:
        return Vector2(*max(self.cells()).shifted(1, 1)) * self._pitch
