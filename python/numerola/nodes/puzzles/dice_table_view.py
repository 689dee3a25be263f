"""The 6×6 table of two dice, with a red die along the top and a blue one down the side."""

from __future__ import annotations

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.outcomes_view import TALLY_ROOM, OutcomesView
from numerola.nodes.puzzles.picture_view import Place
from numerola.rules.puzzles import Attempt, Puzzle
from numerola.rules.puzzles.chance_pictures import DiceTable, Reading
from numerola.rules.terrain import Cell

_LARGE, _COMPACT = Vector2(32, 24), Vector2(28, 13)
_ROOMY = Vector2(36, 26)
"""Either table's cell at 200 %."""


@exposed
class DiceTableView(OutcomesView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        assert isinstance(puzzle.picture, DiceTable)
        return Place.UNDER_FORMULA if puzzle.picture.compact else Place.EASEL

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        compact = self.picture_as(DiceTable).compact
        self.tally.visible = not compact
        self.custom_minimum_size = self._pitch * 7 + Vector2(
            0, 1 if compact else TALLY_ROOM * self.growth
        )

    def cells(self) -> tuple[Cell, ...]:
        return Cell(0, 0).block(6)

    def area_of(self, cell: Cell) -> Rect2:
        corner = Vector2((self.size.x - 7 * self._pitch.x) // 2, 0)
        return Rect2(corner + Vector2(cell.x + 1, cell.y + 1) * self._pitch, self._pitch)

    def _draw(self) -> None:
        table, half = self.picture_as(DiceTable), self._pitch.y * 0.41
        room = self._pitch - Vector2(4, 0)
        self.draw_outcomes(table.favourable)
        for cell in self.cells():
            number = str(table.reading.of(cell))
            self.write(
                number, self.area_of(cell).get_center(), 10 if table.compact else 13, room=room
            )
        for place in range(6):
            for cell, paint in ((Cell(place, -1), inks.RED), (Cell(-1, place), inks.BLUE)):
                die = Rect2(self.area_of(cell).get_center(), Vector2(0, 0)).grow(half)
                self.draw_die(die, place + 1, paint)
        sign = self.printed("+" if table.reading is Reading.SUM else "*").strip()
        self.write(sign, self.area_of(Cell(-1, -1)).get_center(), 16, room=room)

    @property
    def _pitch(self) -> Vector2:
        growth = self.growth - 1
        return (
            _COMPACT.lerp(_ROOMY, growth)
            if self.picture_as(DiceTable).compact
            else _LARGE.lerp(_ROOMY, growth)
        )
