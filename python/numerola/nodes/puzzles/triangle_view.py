"""A right triangle with its sides' lengths."""

from __future__ import annotations

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.puzzles.sea_chart import draw_night
from numerola.nodes.puzzles.triangle_figure import draw_triangle
from numerola.rules.puzzles import Puzzle
from numerola.rules.puzzles.trig_pictures import RightTriangle


@exposed
class TriangleView(PictureView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    def _draw(self) -> None:
        area = Rect2(Vector2.ZERO, self.size)
        draw_night(self, area, self.size.y - 14 - 10 * self.growth)
        more = self.growth - 1
        room = area.grow_individual(
            -50 + 26 * more, -14 - 6 * more, -50 - 40 * more, -24 - 10 * more
        )
        # The colours name the sides, which past the first level is the player's job.
        tinted = self.attempt.puzzle.level == 1 or self.attempt.finished
        draw_triangle(self, self.picture_as(RightTriangle), room, self.session.language, tinted)
