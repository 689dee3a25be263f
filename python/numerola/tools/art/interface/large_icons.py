"""The 24×24 icons of skills and commands."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Mask, Picture, outlined, stamp
from numerola.tools.art.interface.shapes import Area, emboss, glow, rim, shrunk
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    NIGHT,
    PAPER,
    RED,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)

_AREA = Area(24, 24)
_X, _Y = _AREA.x, _AREA.y
_GOLD = (FLAME[0], FLAME[1], FLAME[2])


def large_icons() -> dict[str, Picture]:
    drawings = {
        "slash": _slash,
        "spark": _spark,
        "flurry": _flurry,
        "fireball": _fireball,
        "focus": _focus,
        "auto": _auto,
        "end_turn": _end_turn,
        "undo": _undo,
        "menu": _menu,
        "hint": _hint,
        "tackle": _tackle,
        "spit": _spit,
    }
    pictures = {}
    for name, draw in drawings.items():
        picture = _AREA.blank()
        draw(picture)
        picture[rim(_AREA.rounded(0))] = 0  # The outline needs the outermost pixels.
        pictures[name] = outlined(picture)
    return pictures


def _twinkle(x: int, y: int, size: int = 1) -> Mask:
    return _AREA.line((x - size, y), (x + size, y)) | _AREA.line((x, y - size), (x, y + size))


def _sword(x: int, y: int, length: int, girth: int, steel: Ramp) -> Picture:
    """An outlined sword that points to the upper right from a guard at (x, y)."""
    along, across = _X - _Y - (x - y), _X + _Y - (x + y)
    sword = _AREA.blank()
    blade = (abs(across) <= girth) & (along > 0) & (along + abs(across) < length)
    sword[blade] = steel[1]
    sword[blade & (across < 0)] = steel[2]
    sword[blade & (across > 0)] = steel[0]
    grip = (abs(across) <= 1) & (along < 0) & (along > -4 - 2 * girth)
    sword[grip] = WOOD[3]
    sword[grip & (along % 3 == 0)] = WOOD[1]
    guard = (abs(along) <= 1) & (abs(across) <= 1 + 2 * girth)
    emboss(sword, guard | _AREA.disc(x - 2 - girth, y + 2 + girth, 0.7 * girth), _GOLD)
    return outlined(sword)


def _slash(picture: Picture) -> None:
    stamp(picture, _sword(8, 16, 30, 3, (STONE[2], STONE[3], WHITE)), 0, 0)
    picture[15:17, 7:9] = RED[2]
    picture[_twinkle(6, 5, 2) | _twinkle(19, 17)] = WATER[4]


def _spark(picture: Picture) -> None:
    bolt = _AREA.polygon([(11, 1), (20, 1), (15, 9), (21, 9), (6, 24), (10, 14), (4, 14)])
    glow(picture, bolt, (WATER[3], WATER[4], WHITE))
    picture[_twinkle(4, 4, 2) | _twinkle(19, 19, 2)] = FLAME[2]
    picture[4, 4] = picture[19, 19] = WHITE


def _flurry(picture: Picture) -> None:
    for x, y in ((5, 11), (13, 19)):
        stamp(picture, _sword(x, y, 20, 1, WATER[2:]), 0, 0)
    stamp(picture, _sword(8, 16, 30, 2, (STONE[2], STONE[3], WHITE)), 0, 0)


def _fireball(picture: Picture) -> None:
    tail = [
        (3, 11),
        (10, 2),
        (10, 6),
        (17, 1),
        (16, 5),
        (24, 0),
        (19, 9),
        (23, 7),
        (18, 15),
        (22, 14),
        (13, 22),
    ]
    glow(picture, _AREA.disc(9, 15, 7.8) | _AREA.polygon(tail), (RED[2], FLAME[0]))
    picture[_AREA.disc(9, 15, 5.6) | _AREA.polygon([(6, 11), (19, 5), (13, 18)])] = FLAME[1]
    picture[_AREA.disc(8.5, 15.5, 4.2) | _AREA.polygon([(7, 12), (15, 9), (12, 17)])] = FLAME[2]
    picture[_AREA.disc(8, 16, 2.4)] = WHITE


def _focus(picture: Picture) -> None:
    emboss(picture, _AREA.ring(12, 12, 9.6, 2.6), (VIOLET[2], VIOLET[3], VIOLET[3]))
    picture[_AREA.disc(12, 12, 7)] = VIOLET[0]
    star = _AREA.blank()
    glow(star, _AREA.star(12, 12, (13.5, 4.2) * 4), (FLAME[1], FLAME[2], WHITE))
    stamp(picture, outlined(star), 0, 0)


def _auto(picture: Picture) -> None:
    teeth = _AREA.box(10, 1, 4, 22) | _AREA.box(1, 10, 22, 4)
    teeth |= (abs(abs(_X - 12) - abs(_Y - 12)) < 3) & _AREA.disc(12, 12, 11.2)
    emboss(picture, _AREA.disc(12, 12, 8.6) | teeth, STONE[1:])
    picture[_AREA.disc(12, 12, 6.4)] = NIGHT[1]
    emboss(picture, _AREA.polygon([(9, 7), (18, 12), (9, 17)]), LEAF[3:])


def _end_turn(picture: Picture) -> None:
    glass = (abs(_X - 12) < np.minimum(1.2 + abs(_Y - 12) * 1.05, 6)) & (abs(_Y - 12) < 8)
    glow(picture, glass, (WATER[4], WATER[1]))
    sand = shrunk(glass) & ((abs(_Y - 10) < 3) | (15 + abs(_X - 12) * 0.7 < _Y))
    picture[sand] = FLAME[2]
    picture[sand & (_X > 13) | _AREA.box(12, 12, 1, 4)] = FLAME[1]
    for y in (1, 20):
        emboss(picture, _AREA.box(4, y, 16, 3), WOOD[2:])


def _undo(picture: Picture) -> None:
    bend = _AREA.ring(14, 14, 8, 4) & (_X > 14) | _AREA.box(8, 6, 6, 4) | _AREA.box(7, 18, 7, 4)
    emboss(picture, bend | _AREA.polygon([(0.5, 8), (9, 0), (9, 16)]), WATER[2:])


def _menu(picture: Picture) -> None:
    for y in (4, 10, 16):
        emboss(picture, _AREA.box(3, y, 18, 4), (WOOD[4], PAPER[1], WHITE))


def _hint(picture: Picture) -> None:
    bulb = _AREA.disc(12, 9.5, 6.6) | _AREA.box(9, 12, 6, 6)
    emboss(picture, bulb, (FLAME[1], FLAME[2], WHITE))
    picture[_AREA.line((8, 8), (10, 6))] = WHITE
    picture[_AREA.box(11, 12, 2, 6) | _AREA.box(10, 10, 1, 2) | _AREA.box(13, 10, 1, 2)] = FLAME[0]
    emboss(picture, _AREA.box(9, 18, 6, 4) | _AREA.box(10, 22, 4, 1), STONE[1:])
    picture[20, 9:15] = STONE[0]
    rays = _AREA.line((2, 2), (4, 4)) | _AREA.line((1, 9), (2, 9)) | _AREA.line((2, 16), (4, 14))
    picture[rays | rays[:, ::-1]] = FLAME[2]


def _tackle(picture: Picture) -> None:
    glow(picture, _AREA.star(16, 9, (9.5, 4.5) * 7), (FLAME[0], FLAME[2], WHITE))
    slime = _AREA.blank()
    emboss(slime, _AREA.disc(10, 16, 7.5) & (_Y < 22) | _AREA.box(1, 19, 9, 3), ROSE)
    slime[14:17, (11, 14)] = slime[13, (10, 15)] = INK
    slime[12, 6:8] = slime[13, 5] = WHITE
    stamp(picture, outlined(slime), 0, 0)


def _spit(picture: Picture) -> None:
    glob = _AREA.disc(15, 9, 7) | _AREA.polygon([(9, 6), (5, 19), (18, 15)])
    for drop in (glob, _AREA.disc(3, 21, 2), _AREA.disc(13, 20.5, 2.2), _AREA.disc(3, 11, 1.8)):
        emboss(picture, drop, TEAL)
    picture[_AREA.disc(14, 7, 3.4)] = TEAL[2]
    picture[_AREA.disc(13, 6, 1.6)] = WHITE
