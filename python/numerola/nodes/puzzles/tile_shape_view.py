"""A shape of square tiles, perhaps with its sides measured, or with tiles to tick off."""

from __future__ import annotations

from godot import Control, InputEvent, InputEventKey, Rect2, Vector2, exposed, onready
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.puzzles.drawing import tapped_at
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.puzzles import Attempt, Puzzle, TileShape
from numerola.rules.terrain import Cell
from numerola.rules.text import msg

_SMALL_ROOM, _LARGE_ROOM = Vector2(110, 72), Vector2(290, 168)
_LARGEST_SMALL, _LARGEST_LARGE = 18, 30
_LABEL_ROOM = 16
_ARROWS = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}


@exposed
class TileShapeView(PictureView):
    tally = onready(MessageLabel, "%Tally")

    def __init__(self) -> None:
        self._cursor: Cell | None = None
        self._small = False

    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        shape = puzzle.picture
        assert isinstance(shape, TileShape)
        self._small = on_board and not (shape.countable or shape.measured)
        return Place.BESIDE_QUESTION if self._small else Place.EASEL

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        shape = self._shape
        tally_room = _LABEL_ROOM * self.growth
        margins = Vector2(2 * self._margin, 2 * self._margin + tally_room * shape.countable)
        self.custom_minimum_size = Vector2(shape.width, shape.height) * self._side + margins
        self._cursor = self._cursor or shape.cells[0]
        if shape.countable:
            self.focus_mode = Control.FocusMode.FOCUS_ALL
            self.mouse_filter = Control.MouseFilter.MOUSE_FILTER_STOP
            tally = msg("Tiles counted: {count}", count=len(attempt.counted))
            self.tally.say(tally if attempt.counted else msg("Press the tiles to count them."))

    def area_of(self, cell: Cell) -> Rect2:
        return Rect2(self._point(*cell), Vector2(self._side, self._side))

    def _gui_input(self, event: InputEvent) -> None:
        cells = self._shape.cells
        if (point := tapped_at(event)) is not None:
            self._tick(next((cell for cell in cells if self.area_of(cell).has_point(point)), None))
        elif event.is_action_pressed("ui_accept"):
            self.accept_event()
            self._tick(self._cursor)
        for action, (x, y) in _ARROWS.items():
            if self._cursor and event.is_action_pressed(action, True):
                beside = Cell(self._cursor.x + x, self._cursor.y + y)
                if beside in cells or isinstance(event, InputEventKey):  # A D-pad may walk off.
                    self.accept_event()
                self._cursor = beside if beside in cells else self._cursor
                self.queue_redraw()

    def _tick(self, cell: Cell | None) -> None:
        if cell is not None and not self.attempt.finished:
            self._cursor = cell
            self.tick_off(cell)

    def _draw(self) -> None:
        shape, step = self._shape, self.attempt.step
        spotlight = step.spotlight if step else ()
        for cell in shape.missing:
            self._draw_missing(self.area_of(cell), cell in spotlight)
        for index, part in enumerate(shape.parts):
            for cell in part:
                self._draw_tile(cell, second=index > 0, marked=cell in spotlight)
        sides, away = shape.sides if shape.measured else (), 4 + 5 * self.growth
        labels = [self._point(*side.middle) + Vector2(*side.outwards) * away for side in sides]
        for label in labels:  # Two discs may meet in an inner corner, and must cover no number.
            draw_disc(self, label, away - 1.5, inks.PAPER)
        for side, label in zip(sides, labels, strict=True):
            self.write(str(side.length), label, 12)
        if self._cursor and self.has_focus():
            self.draw_rect(self.area_of(self._cursor), inks.RED.dark, filled=False, width=2)

    def _draw_tile(self, cell: Cell, second: bool, marked: bool) -> None:
        tile, counted = self.area_of(cell), self.attempt.counted
        middle, side = tile.get_center(), tile.size.x
        self.draw_block(tile, (inks.GOLD if marked else inks.GREEN if second else inks.BLUE).pale)
        if cell in counted:
            draw_disc(self, middle, side * 0.4, inks.VIOLET.dark)
            self.write(
                str(counted.index(cell) + 1),
                middle,
                round(side * 0.48),
                inks.PAPER,
                tile.size * 0.66,
            )
        elif marked:  # A ring and a dot tell the tiles apart without colour.
            self.draw_circle(middle, side / 5, inks.INK, False, 0.7, True)
        elif second:
            self.draw_circle(middle, max(1, side / 14), inks.INK)

    def _draw_missing(self, tile: Rect2, marked: bool) -> None:
        if marked:
            self.draw_rect(tile, inks.GOLD.pale)
        (left, top), (right, bottom) = tile.position, tile.end
        corner = Vector2(right, top)
        for end in (Vector2(left, top), Vector2(right, bottom)):
            self.draw_dashed_line(end, corner, inks.RED.fill, 1, 2)

    def _point(self, x: float, y: float) -> Vector2:
        left = (self.size.x - self._shape.width * self._side) // 2
        return Vector2(left + x * self._side, self._margin + y * self._side)

    @property
    def _shape(self) -> TileShape:
        return self.picture_as(TileShape)

    @property
    def _margin(self) -> int:
        return round(_LABEL_ROOM * self.growth) if self._shape.measured else 2

    @property
    def _side(self) -> int:
        shape = self._shape
        room, most = (_SMALL_ROOM, _LARGEST_SMALL) if self._small else (_LARGE_ROOM, _LARGEST_LARGE)
        taken = (self.growth - 1) * _LABEL_ROOM * shape.measured
        return int(min(most, (room.x - taken) / shape.width, (room.y - taken) / shape.height))
