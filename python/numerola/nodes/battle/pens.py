"""How each ink of a sketch is drawn. They differ in pattern as well as in colour."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, pairwise
from math import dist

from godot import CanvasItem, Color, Rect2, Vector2
from numerola.nodes.resources import picture
from numerola.rules.combat.sketch import Ink

DARK = Color("#1a1428")
_TAG_HEIGHT = 15
_ICON = 12


@dataclass(frozen=True)
class Pen:
    colour: Color
    width: float
    dashes: tuple[float, ...] = ()
    """The lengths of line and gap, in turn."""
    icon: str | None = None

    def stroke(self, on: CanvasItem, points: Sequence[Vector2], arrow: bool = False) -> None:
        pieces = _dashed(tuple(points), self.dashes) if self.dashes else tuple(points)
        if len(pieces) < 2:
            return
        draw = on.draw_multiline if self.dashes else on.draw_polyline
        on.draw_polyline(list(points), Color(DARK.r, DARK.g, DARK.b, 0.8), self.width + 2, True)
        draw(pieces, self.colour, self.width)
        if arrow:
            tip = points[-1]
            back = tip.direction_to(points[-2]) * (9 + self.width)
            head = [tip - back * 0.2, tip + back.rotated(0.5), tip + back.rotated(-0.5)]
            on.draw_primitive(head, [self.colour], [])
            on.draw_polyline([*head, head[0]], DARK, 1, True)

    def tag_size(self, text_width: float) -> Vector2:
        return Vector2(text_width + 8 + _ICON * bool(self.icon), _TAG_HEIGHT)

    def frame(self, on: CanvasItem, box: Rect2) -> None:
        """Draw a tag's box, underlined in the pen's pattern, with its icon."""
        on.draw_rect(box, DARK)
        left, top, width, height = box
        foot = Vector2(left, top + height), Vector2(left + width, top + height)
        on.draw_multiline(_dashed(foot, self.dashes or (width,)), self.colour, 1.5)
        if self.icon:
            on.draw_texture(picture("icons", self.icon), Vector2(left + 2, top + 1))


PENS = {
    Ink.GIVEN: Pen(Color("#a3e4f0"), 2),
    Ink.SECOND: Pen(Color("#dcbcff"), 2, (9, 3, 2, 3)),
    Ink.ASKED: Pen(Color("#ffe277"), 2.5, (2.5, 3)),
    Ink.RIGHT: Pen(Color("#b8f07a"), 4, icon="right"),
    Ink.GHOST: Pen(Color("#f7a6b8"), 2.5, (6, 5), "wrong"),
}


@lru_cache(maxsize=32)  # While one line grows, the others are drawn again in every frame.
def _dashed(points: tuple[Vector2, ...], dashes: tuple[float, ...]) -> tuple[Vector2, ...]:
    """Give the two ends of each piece of a dashed line."""
    lengths, ends = cycle(dashes), []
    left, inked = next(lengths), True
    for start, end in pairwise(points):
        while (gap := dist(start, end)) > 0.01:
            reached = start.move_toward(end, left) if left < gap else end
            if inked:
                ends += [start, reached]
            start, left = reached, left - gap
            if left <= 0.01:
                left, inked = next(lengths), not inked
    return tuple(ends)
