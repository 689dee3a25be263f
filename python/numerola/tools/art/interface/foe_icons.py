"""The large icons of the enemies' attacks."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, outlined, stamp
from numerola.tools.art.interface.icon_square import AREA, Drawing, X, Y, lay, twinkle
from numerola.tools.art.interface.shapes import emboss, glow
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    PAPER,
    RED,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
)


def _tackle(picture: Picture) -> None:
    glow(picture, AREA.star(16, 9, (9.5, 4.5) * 7), (FLAME[0], FLAME[2], WHITE))
    slime = AREA.blank()
    emboss(slime, AREA.disc(10, 16, 7.5) & (Y < 22) | AREA.box(1, 19, 9, 3), ROSE)
    slime[14:17, (11, 14)] = slime[13, (10, 15)] = INK
    slime[12, 6:8] = slime[13, 5] = WHITE
    stamp(picture, outlined(slime), 0, 0)


def _spit(picture: Picture) -> None:
    glob = AREA.disc(15, 9, 7) | AREA.polygon([(9, 6), (5, 19), (18, 15)])
    for drop in (glob, AREA.disc(3, 21, 2), AREA.disc(13, 20.5, 2.2), AREA.disc(3, 11, 1.8)):
        emboss(picture, drop, TEAL)
    picture[AREA.disc(14, 7, 3.4)] = TEAL[2]
    picture[AREA.disc(13, 6, 1.6)] = WHITE


def _tongue(picture: Picture) -> None:
    head = AREA.disc(7, 16, 6.6) | AREA.disc(5, 9, 3.4)
    emboss(picture, head, FLAME)
    picture[AREA.disc(5, 9, 2.2)] = WHITE
    picture[8:10, 5:7] = INK
    picture[head & AREA.polygon([(4, 17), (15, 11), (15, 21)])] = RED[0]
    curl = AREA.ring(12, 10, 8.6, 3) & (Y > 8) & (X > 8)
    lay(picture, curl | AREA.disc(18.5, 5.5, 4.2), ROSE)
    picture[3, 17:19] = picture[4, 16] = WHITE


def _pinch(picture: Picture) -> None:
    jaws = AREA.disc(12, 12, 10.8) & ~AREA.disc(12, 9, 6.6) & (abs(X - 12) > 3 - (Y > 12) * 4)
    jaws |= (abs(Y - 11) < (abs(X - 12) - 3) * 0.6) & AREA.disc(12, 12, 8)
    emboss(picture, jaws, (WOOD[2], FLAME[0], FLAME[1]))
    emboss(picture, jaws & (Y < 7), (STONE[2], STONE[3], WHITE))
    lay(picture, AREA.disc(12, 20, 3.2), STONE[1:])
    picture[twinkle(11, 6, 1) | twinkle(12, 6, 1)] = FLAME[2]


def _gloom(picture: Picture) -> None:
    tail = [(4, 10), (11, 2), (11, 6), (23, 1), (18, 10), (23, 10), (14, 21)]
    glow(picture, AREA.disc(9, 15, 7.8) | AREA.polygon(tail), VIOLET[::-1][:3])
    picture[AREA.disc(9, 15, 5.4)] = VIOLET[0]
    picture[AREA.disc(9, 15, 4.2)] = INK
    picture[14:16, (6, 7, 10, 11)] = TEAL[2]


def _rock(picture: Picture) -> None:
    for start, end in (((16, 3), (18, 1)), ((19, 6), (22, 3)), ((21, 11), (22, 10))):
        picture[AREA.line(start, end)] = WHITE
    rock = AREA.polygon([(1, 12), (6, 5), (14, 5), (20, 12), (18, 20), (10, 23), (3, 20)])
    picture[rock] = WOOD[3]
    picture[rock & (X > 12) & (Y > 11)] = WOOD[2]
    picture[rock & AREA.polygon([(0, 12), (6, 4), (15, 4), (18, 10), (12, 14)])] = PAPER[0]
    picture[AREA.line((2, 12), (11, 13), (16, 10))] = PAPER[1]
    picture[AREA.line((6, 16), (8, 18), (7, 20))] = WOOD[1]
    emboss(picture, AREA.disc(9, 6, 4.4, squash=1.8), LEAF[3:])


def _slam(picture: Picture) -> None:
    glow(picture, AREA.star(12, 19, (13, 7) * 8, turn=0.2), (FLAME[0], FLAME[2], WHITE))
    sandstone = (WOOD[3], PAPER[0], PAPER[1])
    lay(picture, AREA.box(8, 1, 8, 6), WOOD[2:])
    lay(picture, AREA.box(6, 7, 12, 11), sandstone)
    picture[12:18, (9, 12, 15)] = WOOD[1]
    lay(picture, AREA.box(4, 8, 3, 6), sandstone)


ATTACKS: dict[str, Drawing] = {
    "tackle": _tackle,
    "spit": _spit,
    "tongue": _tongue,
    "pinch": _pinch,
    "gloom": _gloom,
    "rock": _rock,
    "slam": _slam,
}
