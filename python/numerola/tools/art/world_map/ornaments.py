"""The map's signs, and the things that a map-maker puts in an empty sea."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, drawn, outlined
from numerola.tools.art.interface.shapes import Area, emboss, faded, filled, shifted
from numerola.tools.art.palette import FLAME, INK, PAPER, RED, TEAL, WATER, WHITE, WOOD

_LEGEND = {
    "w": WHITE,
    "p": PAPER[0],
    "y": FLAME[2],
    "g": FLAME[1],
    "r": RED[2],
    "R": RED[1],
    "b": WOOD[3],
    "B": WOOD[1],
    "f": faded(WATER[4], 220),
}


def stone() -> Picture:
    return outlined(drawn("......\n..wy..\n.yyyg.\n..gg..\n......", _LEGEND), WOOD[0])


def brackets() -> Picture:
    """Four corners, to be stretched around the chosen place."""
    area = Area(24, 24)
    frame = area.box(1, 1, 22, 22) & ~area.box(3, 3, 18, 18)
    corners = frame & (abs(area.x - 12) > 3) & (abs(area.y - 12) > 3)
    return outlined(filled(corners, FLAME[2]))


def flag() -> Picture:
    area = Area(22, 28)
    picture = area.blank()
    cloth = area.polygon([(4, 3), (12, 2), (21, 4), (17, 9), (21, 14), (12, 13), (4, 14)])
    emboss(picture, cloth, (RED[1], RED[2], FLAME[0]))
    tick = area.line((7, 8), (9, 10), (14, 5))
    picture[tick | shifted(tick, 0, 1)] = WHITE
    picture[3:27, 2], picture[3:27, 3] = WOOD[4], WOOD[2]
    picture[1:3, 2:4] = FLAME[2]
    return outlined(picture)


def ship() -> Picture:
    rows = """
        ........................
        ...........Brrr.........
        ...........BRr..........
        ...........B............
        .......wwwwwwwp.........
        ......wwwwwwwp..w.......
        ......rrrrrrrR..ww......
        .....wwwwwwwp...wwp.....
        .....wwwwwwwp...wwwp....
        .....rrrrrrrR...wwwwp...
        ......wwwwwwwp..wwwwp...
        .......pppppppp.pppppp..
        .bbb.......B..........b.
        .bybbb.....B.......bbb..
        ..bbbbbbbbbbbbbbbbbbB...
        ..BBByBBByBBByBBBBBB....
        ...BBBBBBBBBBBBBBBB.....
        fff..................fff
        ..fffff..ffffff..ffff...
    """
    return outlined(drawn(rows, _LEGEND))


def serpent() -> Picture:
    """The Tide Serpent, whose coils make a sine wave."""
    area = Area(60, 26)
    picture = area.blank()
    body = area.ring(30, 21, 9, 4.5) | area.ring(48, 22, 7, 3.5) | area.box(11, 8, 5, 14)
    body |= area.disc(10, 8, 7, squash=1.7)
    for x, y in ((13, 3), (17, 8), (17, 14), (26, 12), (32, 11), (38, 15), (47, 14), (53, 16)):
        picture[area.star(x, y, (3, 2.5, 2.5, 2.5))] = FLAME[0]
    emboss(picture, body, TEAL)
    picture[6:8, 8:10], picture[7, 8], picture[10, 4:9] = WHITE, INK, TEAL[0]
    picture[21:] = 0
    picture = outlined(picture)
    for wave in (13.5, 23, 37, 43, 53):
        picture[area.disc(wave, 22, 5.5, squash=4)] = WATER[4]
    return picture


def compass() -> Picture:
    area, middle = Area(47, 47), 23.5
    picture = area.blank()
    picture[area.star(middle, middle, (15, 4) * 4, turn=0.7854)] = WOOD[3]
    rose = area.star(middle, middle, (22, 5) * 4)
    across, down = area.x - middle, area.y - middle
    picture[rose] = PAPER[1]
    shaded = rose & ((across * down > 0) == (abs(across) > abs(down)))
    picture[shaded] = WOOD[4]
    north = rose & (down < -abs(across))
    picture[north], picture[north & (across > 0)] = RED[2], RED[1]
    picture[area.disc(middle, middle, 2.5)] = FLAME[2]
    picture = outlined(picture, WATER[0])
    picture[area.ring(middle, middle, 18, 1) & (picture[..., 3] == 0)] = PAPER[0]
    return picture
