"""Draws a puzzle's picture as large as its box allows."""

from __future__ import annotations

from collections.abc import Container

from godot import Color, Control, Rect2, Vector2, export, exposed
from numerola.rules.puzzles import Attempt, DotArray, Picture, TileShape
from numerola.rules.terrain import Cell

_LARGEST_CELL = 20


@exposed
class PuzzlePicture(Control):
    ink = export(Color, default=Color("#2b2442"))
    first_part = export(Color, default=Color("#c79bf0"))
    second_part = export(Color, default=Color("#6fddb0"))
    marked = export(Color, default=Color("#ffe277"))
    dots = export(Color, default=Color("#2a5099"))

    def __init__(self) -> None:
        self._picture: Picture | None = None
        self._spotlight: Container[Cell] = ()

    def clear(self) -> None:
        self.hide()

    def show_attempt(self, attempt: Attempt) -> None:
        self._picture = attempt.puzzle.picture
        self._spotlight = attempt.step.spotlight if attempt.step else ()
        self.visible = isinstance(self._picture, TileShape | DotArray)
        self.queue_redraw()

    def _draw(self) -> None:
        match self._picture:
            case TileShape() as shape:
                self._draw_tiles(shape)
            case DotArray() as array:
                self._draw_dots(array)

    def _draw_tiles(self, shape: TileShape) -> None:
        corner, side = self._grid(shape.width, shape.height)
        for index, part in enumerate(shape.parts):
            for cell in part:
                tile = Rect2(corner + Vector2(*cell) * side, Vector2(side, side))
                self.draw_rect(tile.grow(0.5), self.ink)
                self.draw_rect(tile.grow(-0.5), self.second_part if index else self.first_part)
                if cell in self._spotlight:
                    self.draw_rect(tile.grow(-0.5), self.marked)
                    self.draw_circle(tile.get_center(), side / 5, self.ink, False, 1, True)
                elif index:  # A dot tells the parts apart without colour.
                    self.draw_circle(tile.get_center(), 1, self.ink)

    def _draw_dots(self, array: DotArray) -> None:
        corner, side = self._grid(array.columns, array.rows)
        for row in range(array.rows):
            for column in range(array.columns):
                middle = corner + Vector2(column + 0.5, row + 0.5) * side
                self.draw_circle(middle, side * 0.32, self.dots, True, -1, True)

    def _grid(self, columns: int, rows: int) -> tuple[Vector2, int]:
        side = int(min(_LARGEST_CELL, (self.size.x - 2) / columns, (self.size.y - 2) / rows))
        return ((self.size - Vector2(columns, rows) * side) / 2).floor(), side
