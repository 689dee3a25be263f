"""A bar cut into parts, under a brace for the whole."""

from __future__ import annotations

from godot import Rect2, Vector2, exposed
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.rules.puzzles import PartBar, Puzzle

_MARGIN = 8
_HEIGHT = 22
_NARROWEST = 18


@exposed
class PartBarView(PictureView):
    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        # A word problem needs the sheet for its words.
        worded = puzzle.caption != () and len(puzzle.steps) > 1
        return Place.EASEL if worded else Place.UNDER_FORMULA

    def _draw(self) -> None:
        bar, finished = self.picture_as(PartBar), self.attempt.finished
        height, narrowest = _HEIGHT + 10 * (self.growth - 1), _NARROWEST * self.growth
        narrowest = min(narrowest, max(_NARROWEST, self.size.x / (len(bar.parts) + 1)))
        whole, top = sum(bar.parts), self.size.y - height - 2
        spare = self.size.x - 2 * _MARGIN - narrowest * len(bar.parts)
        left = float(_MARGIN)
        for index, part in enumerate(bar.parts):
            right = left + narrowest + spare * part / whole
            block = Rect2(round(left), top, round(right) - round(left), height)
            unknown = index in bar.unknown
            self.draw_block(block, (inks.VIOLET if unknown else inks.GREEN).pale)
            self.write(
                "?" if unknown and not finished else self.printed(part),
                block.get_center(),
                13,
                room=block.size - Vector2(2, 0),
            )
            left = right
        ink = (inks.BLUE if bar.unknown else inks.VIOLET).dark
        middle, y = self.size.x / 2, top - 7
        half = [(_MARGIN, y + 4), (_MARGIN + 4, y), (middle - 4, y), (middle, y - 4)]
        self.draw_polyline([Vector2(*point) for point in half], ink, 1, True)
        self.draw_polyline([Vector2(self.size.x - x, y) for x, y in half], ink, 1, True)
        known = bar.unknown or finished
        self.write(
            self.printed(whole) if known else "?", Vector2(middle, y - 4 - 8 * self.growth), 13, ink
        )
