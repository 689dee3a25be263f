"""The large icons of the heroes' skills."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, outlined, stamp
from numerola.tools.art.interface.icon_square import AREA, GOLD, Drawing, X, Y, lay, twinkle, write
from numerola.tools.art.interface.shapes import emboss, glow, shrunk
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    RED,
    SKIN,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)


def _sword(x: int, y: int, length: int, girth: int, steel: Ramp) -> Picture:
    """An outlined sword that points to the upper right from a guard at (x, y)."""
    along, across = X - Y - (x - y), X + Y - (x + y)
    sword = AREA.blank()
    blade = (abs(across) <= girth) & (along > 0) & (along + abs(across) < length)
    sword[blade] = steel[1]
    sword[blade & (across < 0)] = steel[2]
    sword[blade & (across > 0)] = steel[0]
    grip = (abs(across) <= 1) & (along < 0) & (along > -4 - 2 * girth)
    sword[grip] = WOOD[3]
    sword[grip & (along % 3 == 0)] = WOOD[1]
    guard = (abs(along) <= 1) & (abs(across) <= 1 + 2 * girth)
    emboss(sword, guard | AREA.disc(x - 2 - girth, y + 2 + girth, 0.7 * girth), GOLD)
    return outlined(sword)


def _slash(picture: Picture) -> None:
    stamp(picture, _sword(8, 16, 30, 3, (STONE[2], STONE[3], WHITE)), 0, 0)
    picture[15:17, 7:9] = RED[2]
    picture[twinkle(6, 5, 2) | twinkle(19, 17)] = WATER[4]


def _spark(picture: Picture) -> None:
    bolt = AREA.polygon([(11, 1), (20, 1), (15, 9), (21, 9), (6, 24), (10, 14), (4, 14)])
    glow(picture, bolt, (WATER[3], WATER[4], WHITE))
    picture[twinkle(4, 4, 2) | twinkle(19, 19, 2)] = FLAME[2]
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
    glow(picture, AREA.disc(9, 15, 7.8) | AREA.polygon(tail), (RED[2], FLAME[0]))
    picture[AREA.disc(9, 15, 5.6) | AREA.polygon([(6, 11), (19, 5), (13, 18)])] = FLAME[1]
    picture[AREA.disc(8.5, 15.5, 4.2) | AREA.polygon([(7, 12), (15, 9), (12, 17)])] = FLAME[2]
    picture[AREA.disc(8, 16, 2.4)] = WHITE


def _shadow_step(picture: Picture) -> None:
    for x, y, radius in ((5, 18, 4.2), (11, 20, 3.4), (4, 12, 2.8)):
        emboss(picture, AREA.disc(x, y, radius), VIOLET[1:])
    emboss(picture, AREA.polygon([(9, 7), (1, 1), (4, 6), (1, 8), (9, 10)]), (*RED[1:], FLAME[0]))
    hood = AREA.disc(15, 11, 7.8) | AREA.polygon([(11, 16), (20, 16), (23, 22), (12, 22)])
    lay(picture, hood, VIOLET[1:])
    picture[hood & (abs(Y - 7) < 1)] = RED[2]
    picture[hood & AREA.box(12, 9, 11, 4)] = SKIN[2]
    picture[10:12, (15, 16, 20, 21)] = INK
    picture[AREA.line((13, 17), (19, 18))] = VIOLET[0]


def _probe_strike(picture: Picture) -> None:
    stamp(picture, _sword(8, 16, 30, 2, (STONE[2], STONE[3], WHITE)), 0, 0)
    lens = AREA.disc(8, 8, 6.8)
    lay(picture, lens, TEAL)
    picture[shrunk(lens)] = TEAL[0]
    write(picture, "?", 5, 4, WHITE)
    picture[twinkle(19, 17, 2)] = TEAL[2]


def _mend(picture: Picture) -> None:
    cross = AREA.box(8, 2, 8, 20) | AREA.box(2, 8, 20, 8)
    emboss(picture, cross, LEAF[2:5])
    glow(picture, shrunk(cross, 2), (LEAF[5], WHITE))
    picture[twinkle(20, 3, 2) | twinkle(3, 20, 2)] = FLAME[2]


def _unbind(picture: Picture) -> None:
    for side in (-1, 1):
        link = AREA.ring(12 + 6 * side, 12 - 6 * side, 5.4, 2.8)
        emboss(picture, link & ~AREA.disc(12, 12, 5), VIOLET[1:])
    for y in (8, 13):
        lay(picture, AREA.box(6, y, 12, 3), (FLAME[1], FLAME[2], WHITE))
    picture[twinkle(4, 3, 2) | twinkle(20, 20, 2)] = FLAME[2]


SKILLS: dict[str, Drawing] = {
    "slash": _slash,
    "spark": _spark,
    "flurry": _flurry,
    "fireball": _fireball,
    "shadow_step": _shadow_step,
    "probe_strike": _probe_strike,
    "mend": _mend,
    "unbind": _unbind,
}
