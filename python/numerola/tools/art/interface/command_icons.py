"""The large icons of the commands that every battle has."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, outlined, stamp
from numerola.tools.art.interface.icon_square import AREA, Drawing, X, Y
from numerola.tools.art.interface.shapes import emboss, glow, shrunk
from numerola.tools.art.palette import (
    FLAME,
    LEAF,
    NIGHT,
    PAPER,
    STONE,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
)


def _focus(picture: Picture) -> None:
    emboss(picture, AREA.ring(12, 12, 9.6, 2.6), (VIOLET[2], VIOLET[3], VIOLET[3]))
    picture[AREA.disc(12, 12, 7)] = VIOLET[0]
    star = AREA.blank()
    glow(star, AREA.star(12, 12, (13.5, 4.2) * 4), (FLAME[1], FLAME[2], WHITE))
    stamp(picture, outlined(star), 0, 0)


def _auto(picture: Picture) -> None:
    teeth = AREA.box(10, 1, 4, 22) | AREA.box(1, 10, 22, 4)
    teeth |= (abs(abs(X - 12) - abs(Y - 12)) < 3) & AREA.disc(12, 12, 11.2)
    emboss(picture, AREA.disc(12, 12, 8.6) | teeth, STONE[1:])
    picture[AREA.disc(12, 12, 6.4)] = NIGHT[1]
    emboss(picture, AREA.polygon([(9, 7), (18, 12), (9, 17)]), LEAF[3:])


def _end_turn(picture: Picture) -> None:
    glass = (abs(X - 12) < np.minimum(1.2 + abs(Y - 12) * 1.05, 6)) & (abs(Y - 12) < 8)
    glow(picture, glass, (WATER[4], WATER[1]))
    sand = shrunk(glass) & ((abs(Y - 10) < 3) | (15 + abs(X - 12) * 0.7 < Y))
    picture[sand] = FLAME[2]
    picture[sand & (X > 13) | AREA.box(12, 12, 1, 4)] = FLAME[1]
    for y in (1, 20):
        emboss(picture, AREA.box(4, y, 16, 3), WOOD[2:])


def _undo(picture: Picture) -> None:
    bend = AREA.ring(14, 14, 8, 4) & (X > 14) | AREA.box(8, 6, 6, 4) | AREA.box(7, 18, 7, 4)
    emboss(picture, bend | AREA.polygon([(0.5, 8), (9, 0), (9, 16)]), WATER[2:])


def _menu(picture: Picture) -> None:
    for y in (4, 10, 16):
        emboss(picture, AREA.box(3, y, 18, 4), (WOOD[4], PAPER[1], WHITE))


def _hint(picture: Picture) -> None:
    bulb = AREA.disc(12, 9.5, 6.6) | AREA.box(9, 12, 6, 6)
    emboss(picture, bulb, (FLAME[1], FLAME[2], WHITE))
    picture[AREA.line((8, 8), (10, 6))] = WHITE
    picture[AREA.box(11, 12, 2, 6) | AREA.box(10, 10, 1, 2) | AREA.box(13, 10, 1, 2)] = FLAME[0]
    emboss(picture, AREA.box(9, 18, 6, 4) | AREA.box(10, 22, 4, 1), STONE[1:])
    picture[20, 9:15] = STONE[0]
    rays = AREA.line((2, 2), (4, 4)) | AREA.line((1, 9), (2, 9)) | AREA.line((2, 16), (4, 14))
    picture[rays | rays[:, ::-1]] = FLAME[2]


COMMANDS: dict[str, Drawing] = {
    "focus": _focus,
    "auto": _auto,
    "end_turn": _end_turn,
    "undo": _undo,
    "menu": _menu,
    "hint": _hint,
}
