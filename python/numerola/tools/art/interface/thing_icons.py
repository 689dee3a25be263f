"""The large icons of wares, belongings and places."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.interface.icon_square import AREA, GOLD, Drawing, X, Y, lay, twinkle, write
from numerola.tools.art.interface.shapes import emboss, glow, shifted, shrunk
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    NIGHT,
    PAPER,
    RED,
    ROSE,
    SKIN,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WOOD,
)


def _tonic(picture: Picture) -> None:
    flask = AREA.disc(12, 15, 7.8) | AREA.box(9, 5, 6, 5)
    glow(picture, flask, (WATER[4], WATER[2]))
    emboss(picture, shrunk(flask) & (Y > 12), (RED[1], RED[2], ROSE[2]))
    picture[AREA.line((7, 14), (7, 12), (9, 10)) | twinkle(13, 17)] = WHITE
    emboss(picture, AREA.box(10, 1, 4, 4), WOOD[2:])
    emboss(picture, AREA.box(8, 4, 8, 2), (WATER[3], WATER[4], WHITE))


def _tea(picture: Picture) -> None:
    china = (STONE[3], PAPER[1], WHITE)
    emboss(picture, AREA.disc(11, 21, 10, squash=4.5), WATER[1:4])
    emboss(picture, AREA.ring(19, 14, 4, 2), china)
    cup = AREA.disc(10.5, 12, 8.6) & (Y > 11) | AREA.disc(10.5, 11, 8.6, squash=3)
    lay(picture, cup, china)
    picture[AREA.disc(10.5, 11, 7, squash=4)] = LEAF[3]
    picture[cup & (abs(Y - 16) < 1)] = WATER[2]
    for x in (7, 13):
        picture[AREA.line((x, 6), (x + 1, 5), (x + 1, 4), (x, 3), (x, 2), (x + 1, 1))] = WHITE


def _seed_bag(picture: Picture) -> None:
    frill = AREA.polygon([(5, 1), (10, 3), (12, 1), (14, 3), (19, 1), (15, 8), (9, 8)])
    sack = AREA.disc(12, 15, 8.4) | AREA.box(4, 16, 16, 6)
    emboss(picture, sack | frill, (WOOD[3], PAPER[0], PAPER[1]))
    picture[AREA.box(8, 6, 8, 2) | AREA.line((16, 7), (18, 9))] = RED[1]
    picture[AREA.box(11, 14, 2, 6)] = LEAF[1]
    for x, y in ((9, 14), (15, 13)):
        emboss(picture, AREA.disc(x, y, 3, squash=1.5), LEAF[1:4])


def _notebook(picture: Picture) -> None:
    emboss(picture, AREA.box(4, 18, 16, 4), PAPER)
    emboss(picture, AREA.box(3, 2, 17, 17), WATER[1:4])
    emboss(picture, AREA.box(3, 2, 3, 20), WATER[:3])
    picture[AREA.box(8, 5, 9, 6)] = PAPER[1]
    picture[7, 9:16] = picture[9, 9:14] = WOOD[2]
    picture[19:23, 8:10] = RED[2]
    along, across = X - Y, X + Y - 32
    pencil = (abs(across) < 2) & (along < 11) & (along - abs(across) * 2 > -10)
    lay(picture, pencil, GOLD)
    picture[pencil & (along > 7)] = ROSE[1]
    picture[pencil & (along < -4)] = WHITE


def _map(picture: Picture) -> None:
    fold = abs((X - 1) % 14 - 7) * 0.3
    paper = (abs(X - 11.5) < 11) & (abs(Y - fold - 11) < 8.5)
    emboss(picture, paper, PAPER)
    picture[shrunk(paper) & AREA.box(8, 0, 7, 24)] = PAPER[0]
    picture[shrunk(paper) & AREA.disc(20, 20, 6.5)] = WATER[3]
    emboss(picture, AREA.disc(6, 8.5, 2.8) | AREA.disc(9, 7, 2.4), LEAF[2:5])
    picture[AREA.line((3, 17), (9, 17), (12, 12), (15, 11)) & (X // 1 % 3 != 2)] = WOOD[1]
    picture[AREA.line((15, 6), (19, 10)) | AREA.line((19, 6), (15, 10))] = RED[1]


def _scale(picture: Picture) -> None:
    for x in (5.5, 18.5):
        strings = (abs(abs(X - x) - (Y - 6) * 0.4) < 0.5) & (abs(Y - 10) < 4)
        picture[strings] = STONE[3]
        emboss(picture, AREA.disc(x, 14, 4.8, squash=1.3) & (Y > 14), GOLD)
    emboss(picture, AREA.box(11, 3, 2, 17) | AREA.box(4, 4, 16, 2) | AREA.disc(12, 3, 2), GOLD)
    emboss(picture, AREA.box(6, 21, 12, 2) | AREA.box(9, 19, 6, 2), WOOD[2:])


def _field(picture: Picture) -> None:
    soil = AREA.box(2, 2, 11, 20) | AREA.box(2, 11, 20, 11)
    emboss(picture, soil, WOOD[1:4])
    for x, y in ((7, 7), (7, 13), (7, 19), (12, 19), (17, 19), (17, 14), (12, 14)):
        picture[AREA.line((x - 2, y + 1), (x + 2, y + 1))] = WOOD[1]
        picture[y - 1 : y + 1, x] = LEAF[4]
        picture[y - 2, (x - 1, x + 1)] = LEAF[5]
    emboss(picture, AREA.disc(19, 5, 3.2), (FLAME[1], FLAME[2], WHITE))


def _haggle(picture: Picture) -> None:
    bubble = AREA.box(2, 1, 14, 13) | AREA.box(1, 2, 16, 11)
    emboss(picture, bubble | AREA.polygon([(4, 13), (9, 13), (3, 19)]), (PAPER[0], WHITE, WHITE))
    write(picture, "%", 5, 4, RED[1])
    lay(picture, AREA.disc(17, 17, 5.8), GOLD)
    picture[AREA.ring(17, 17, 3.8, 1)] = FLAME[0]
    picture[15:19, 16:18] = FLAME[2]


def _gate(picture: Picture) -> None:
    stone = AREA.disc(12, 10, 9) | AREA.box(3, 10, 18, 12)
    emboss(picture, stone, STONE[1:])
    picture[shrunk(stone, 3)] = NIGHT[1]
    rune = AREA.line((9, 6), (9, 17)) | AREA.line((9, 6), (14, 9), (9, 12), (14, 17))
    picture[shifted(rune, 1, 0)] = TEAL[1]
    picture[rune] = TEAL[2]
    emboss(picture, AREA.box(1, 20, 22, 3), STONE[:3])


def _person(picture: Picture) -> None:
    emboss(picture, AREA.disc(12, 23, 10, squash=1.25), WATER[1:4])
    head = AREA.disc(12, 9, 6.8)
    lay(picture, head, (SKIN[1], SKIN[2], SKIN[2]))
    emboss(picture, AREA.disc(12, 8, 7.2) & (6 + abs(X - 14) ** 2 / 18 > Y), WOOD[1:4])
    picture[9:11, (9, 14)] = INK
    picture[13, 11:13] = picture[12, (10, 13)] = RED[1]


THINGS: dict[str, Drawing] = {
    "tonic": _tonic,
    "tea": _tea,
    "seed_bag": _seed_bag,
    "notebook": _notebook,
    "map": _map,
    "scale": _scale,
    "field": _field,
    "haggle": _haggle,
    "gate": _gate,
    "person": _person,
}
