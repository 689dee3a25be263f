"""The stall from the customer's side. The wall, the awning and the counter repeat sideways."""

from __future__ import annotations

from numpy.random import RandomState

from numerola.tools.art.canvas import Picture, outlined, stamp
from numerola.tools.art.interface.shapes import Area, emboss, faded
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

_GLASS = (RED, WATER[1:4], TEAL, VIOLET[1:], FLAME, ROSE, LEAF[2:5])


def pictures() -> dict[str, Picture]:
    return {
        "wall": _planks(96, (NIGHT[0], WOOD[0], WOOD[1])),
        "counter": _counter(),
        "awning": _awning(),
        "shelves_left": _shelves(1),
        "shelves_right": _shelves(6),
        "abacus": _abacus(),
    }


def _planks(height: int, tones: Ramp) -> Picture:
    area, chance = Area(96, height), RandomState(height)
    picture = area.blank()
    picture[:] = tones[1]
    picture[area.x % 24 < 1], picture[abs(area.x % 24 - 1.5) < 1] = tones[0], tones[2]
    for _ in range(height // 4):
        grain = area.box(chance.randint(96), chance.randint(height), 1, chance.randint(4, 14))
        picture[grain & (area.x % 24 > 3)] = tones[2]
    return picture


def _counter() -> Picture:
    picture, area = _planks(320, WOOD[1:4]), Area(96, 320)
    bands = ((0, INK), (1, WOOD[3]), (4, WOOD[4]), (17, PAPER[0]), (18, WOOD[2]), (24, WOOD[0]))
    for top, tone in bands:
        picture[area.box(0, top, 96, 26 - top)] = tone
    for x, y, length in ((6, 8, 30), (50, 12, 24), (70, 6, 18), (18, 14, 12)):
        picture[area.box(x, y, length, 1)] = WOOD[3]
    picture[area.box(0, 26, 96, 8) & (area.dither() < (34 - area.y) / 6)] = WOOD[1]
    return picture


def _awning() -> Picture:
    area = Area(64, 48)
    picture = area.blank()
    for left, tones in ((0, RED), (32, PAPER)):
        picture[area.disc(left + 16, 33, 16, 1.3) | area.box(left, 0, 32, 33)] = faded(INK, 110)
        cloth = area.disc(left + 16, 26, 16, 1.3) | area.box(left, 0, 32, 26)
        picture[cloth] = tones[0]
        picture[cloth & area.disc(left + 15, 24, 16, 1.3)] = tones[1]
        picture[area.box(left, 0, 32, 20)] = tones[2]
        picture[area.box(left, 0, 32, 20) & (area.dither() > area.y / 10)] = tones[1]
        picture[area.box(left, 20, 32, 1)] = tones[0]
    return picture


def _shelves(seed: int) -> Picture:
    area = Area(96, 128)
    picture = area.blank()
    for shelf in range(3):
        y = 34 + 40 * shelf
        picture[area.box(3, y + 5, 93, 5)] = faded(INK, 110)
        board = area.blank()
        for x in (10, 80):
            emboss(board, area.box(x, y + 3, 5, 8), WOOD[1:4])
        emboss(board, area.box(1, y, 93, 5), WOOD[2:5])
        stamp(picture, outlined(board), 0, 0)
        for place in range(4):
            ware = (_flask, _jar, _sack)[(shelf + (place == seed % 4)) % 3]
            tones = _GLASS[(seed + 3 * shelf + place) % len(_GLASS)]
            stamp(picture, outlined(ware(Area(22, 28), tones)), 3 + 23 * place, y - 27)
    return picture


def _flask(area: Area, tones: Ramp) -> Picture:
    picture, bulb = area.blank(), area.disc(11, 19, 8)
    emboss(picture, bulb | area.box(8, 6, 6, 8), (STONE[2], WATER[4], WHITE))
    emboss(picture, bulb & (area.y > 16), tones)
    emboss(picture, area.box(8, 2, 6, 4), WOOD[2:5])
    picture[area.box(6, 18, 2, 3)] = WHITE
    return picture


def _jar(area: Area, tones: Ramp) -> Picture:
    picture = area.blank()
    emboss(picture, area.box(3, 10, 16, 17), tones)
    emboss(picture, area.box(4, 6, 14, 4), STONE[1:])
    emboss(picture, area.box(6, 15, 10, 8), PAPER)
    picture[area.disc(11, 19, 3, 1.6)] = LEAF[2]
    return picture


def _sack(area: Area, tones: Ramp) -> Picture:
    picture = area.blank()
    cloth = area.disc(11, 20, 9) & (area.y < 27) | area.polygon([(5, 5), (17, 5), (11, 17)])
    emboss(picture, cloth, (WOOD[3], PAPER[0], PAPER[1]))
    picture[area.box(7, 10, 8, 2)] = tones[1]
    emboss(picture, area.disc(11, 20, 3.5), tones)
    return picture


def _abacus() -> Picture:
    """Most of its beads went with the village's numbers."""
    area = Area(56, 42)
    picture = area.blank()
    picture[area.box(5, 5, 46, 31)] = NIGHT[1]
    emboss(picture, area.box(1, 1, 54, 40) & ~area.box(5, 5, 46, 31), (WOOD[3], *FLAME[1:]))
    for wire, beads in enumerate(((9, 16, 46), (39,), (9, 46))):
        y = 11 + 10 * wire
        picture[area.box(5, y, 46, 1)] = STONE[3]
        for x in beads:
            emboss(picture, area.disc(x, y + 0.5, 3.6), _GLASS[wire])
    return outlined(picture)
