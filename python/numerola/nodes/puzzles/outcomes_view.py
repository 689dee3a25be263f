"""A grid of equally likely outcomes, which the player can tick off to count them."""

from __future__ import annotations

from godot import InputEvent, Rect2, Vector2, onready
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.drawing import tapped_at
from numerola.nodes.puzzles.token_view import TokenView
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.puzzles import Attempt
from numerola.rules.terrain import Cell
from numerola.rules.text import msg

TALLY_ROOM = 18

_ARROWS = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}


class OutcomesView(TokenView):
    tally = onready(MessageLabel, "%Tally")

    def __init__(self) -> None:
        self._cursor = Cell(0, 0)

    def cells(self) -> tuple[Cell, ...]:
        raise NotImplementedError

    def area_of(self, cell: Cell) -> Rect2:
        raise NotImplementedError

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        tally = msg("Ticked: {count}", count=len(attempt.counted))
        self.tally.say(tally if attempt.counted else msg("Tick the cells to count them."))

    def draw_outcomes(self, favourable: tuple[Cell, ...]) -> None:
        """Draw the blank cells. The favourable ones are framed in the end."""
        for cell in self.cells():
            area, ticked = self.area_of(cell), cell in self.attempt.counted
            self.draw_block(area, inks.GOLD.pale if ticked else inks.PAPER)
            if self.attempt.finished and cell in favourable:
                self.draw_rect(area.grow(-1.5), inks.GREEN.pale)
                self.draw_rect(area.grow(-1.5), inks.GREEN.dark, filled=False, width=1)
            if ticked:
                corner, side = area.position, area.size.y * 0.38
                fold = [corner, corner + Vector2(side, 0), corner + Vector2(0, side)]
                self.draw_colored_polygon(fold, inks.VIOLET.dark)
        if self.has_focus():
            self.draw_rect(self.area_of(self._cursor), inks.RED.dark, filled=False, width=2)

    def _gui_input(self, event: InputEvent) -> None:
        cells = self.cells()
        if (point := tapped_at(event)) is not None:
            self._tick(next((cell for cell in cells if self.area_of(cell).has_point(point)), None))
        elif event.is_action_pressed("ui_accept"):
            self.accept_event()
            self._tick(self._cursor)
        for action, step in _ARROWS.items():
            if event.is_action_pressed(action, True) and self._cursor.shifted(*step) in cells:
                self.accept_event()
                self._cursor = self._cursor.shifted(*step)
                self.queue_redraw()

    def _tick(self, cell: Cell | None) -> None:
        if cell is not None and not self.attempt.finished:
            self._cursor = cell
            self.tick_off(cell)
