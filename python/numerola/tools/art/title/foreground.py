"""The near shore, where Kai and Aino sit by a fire and look across the lake."""

from __future__ import annotations

from random import Random

from numerola.tools.art.canvas import Picture, drawn, stamp
from numerola.tools.art.effects.fire import flame
from numerola.tools.art.interface.shapes import Field, emboss, shifted
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    NIGHT,
    RED,
    ROSE,
    SKIN,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
)
from numerola.tools.art.title.trees import birch, spruce
from numerola.tools.art.title.view import VIEW, halo, noise, skyline, wash

_FIRE = (468, 326)

_LEGEND = {
    "k": INK, "h": NIGHT[1], "H": NIGHT[2], "t": STONE[1], "l": WOOD[3], "s": SKIN[1], "S": SKIN[2],
    "r": RED[1], "R": RED[2], "b": WATER[0], "B": WATER[1], "c": WATER[2],
    "v": VIOLET[0], "V": VIOLET[1], "u": VIOLET[2], "y": FLAME[1], "Y": FLAME[2], "w": STONE[3],
    "p": ROSE[1], "P": ROSE[2], "W": WHITE,
}  # fmt: skip

_KAI = """
    .......t..H.......
    .....ttHtHHH.h....
    ....tHHHHHHHhh....
    ...tHHHHHHHHhhh...
    ..tHHHHHHHHhhhh.l.
    ...cccBBBBBBbbhll.
    ...SsHHHHHhhhhBl..
    ...SkSsHHhhhhyly..
    ..SSSssHhhhhhly...
    ...Ssssshhhhll....
    ....RRRrrrrrrrr...
    ....RRrrrrrlrrRrr.
    ...cBBBBBBlbb..rrr
    ..ccBBBBBlBbbb..r.
    ..cBBBBBlBBbbb....
    .ScBBBBlBBbbbb....
    cSsBBBlBBBbbbb....
    cBByyyyyylllll....
    cBbbBBBBBbbbbb....
    cBb.bbbbbbbbb.....
    wwt...............
"""
_SLIME = """
    ....PPPPp....
    ..PPWPPPPpp..
    .PWWPPPPPPpp.
    .PWPPWkPPWkp.
    PPPPPkkPPkkpp
    PPPPPPPPPPPpp
    PPPPPPPkkPppp
    .pPPPPPPPppp.
    ..ppppppppp..
"""
_AINO = """
    ...........uV.....
    .........uuVVv....
    ........uVVVv.v...
    .......uVVVVv.....
    ......uVVVVVvv....
    ......YYyyyyyl....
    ..uuuuVVVVVVvvvv..
    S..vvvvvvvvvvvvvv.
    Ss..SSYYyyyyl.....
    uV..SkSYyyyyl.....
    uV.SSSsYyyyll.....
    .uV.Ssssyyyll.....
    .uVV.uVVVyylv.....
    ..uVVVVVVYylvv....
    ...uVVVVVVylvv....
    ....uVVVVVylvv....
    ....uVVVVVrrvv....
    ..uuVVVVVVylvvv...
    .uVVVVVVVvvvvvv...
    .uVVVVVvvvvvvvv...
    .uVVvvvvvvvvvv....
    .lHh..............
"""


def paint_foreground(picture: Picture) -> None:
    bank = skyline(
        [
            (0, 318),
            (60, 326),
            (130, 346),
            (260, 353),
            (370, 348),
            (420, 330),
            (460, 316),
            (540, 306),
            (640, 296),
        ],
        1.2,
        8,
    )
    _meadow(picture, bank)
    for x, foot, height in ((634, 312, 150), (44, 338, 74), (6, 350, 190)):
        spruce(picture, x, foot, height, (INK, LEAF[0], LEAF[1]))
    for x, foot, height, lean in ((604, 330, 168, -6), (572, 318, 122, -16)):
        wash(picture, INK, VIEW.disc(x + 9, foot, 16, squash=5), 0.4)
        birch(picture, x, foot, height, lean)
        for offset in (-5, 0, 4):
            _tuft(picture, x + offset, foot + 1)
    _camp(picture)
    stamp(picture, drawn(_SLIME, _LEGEND), 416, 327)
    _plants(picture, bank)
    random = Random(12)
    for left in (20, 60, 90, 120, 400, 430, 530, 550, 580, 615):
        x, y = left + random.randint(0, 20), random.randint(284, 338)
        halo(picture, x + 0.5, y + 0.5, 5, LEAF[5], 0.6)
        picture[y, x] = WHITE


def _meadow(picture: Picture, bank: Field) -> None:
    top = bank - 3 * abs(noise(VIEW.x[0], 1, 4))
    ground, tufts = top < VIEW.y, noise(VIEW.x + VIEW.y // 3 * 97, 1.5, 5)
    picture[ground] = LEAF[0]
    picture[ground & ~shifted(ground, 0, 2)] = LEAF[1]
    firelight = VIEW.distance(*_FIRE, squash=3) + tufts * 9
    for reach, tone in ((74, LEAF[1]), (46, LEAF[2]), (22, WOOD[2])):
        picture[ground & (firelight < reach)] = tone
    picture[VIEW.y > 350 + noise(VIEW.x, 30, 2) * 4 - 7 * abs(noise(VIEW.x, 1.2, 3))] = INK


def _tuft(picture: Picture, x: int, y: int) -> None:
    picture[VIEW.line((x - 2, y - 3), (x, y), (x, y - 5), (x, y), (x + 3, y - 3))] = LEAF[1]


def _camp(picture: Picture) -> None:
    x, y = _FIRE
    emboss(picture, VIEW.box(x + 20, y - 6, 46, 7), WOOD[:3])
    emboss(picture, VIEW.disc(x + 66, y - 2.5, 4), WOOD[1:4])
    stamp(picture, drawn(_AINO, _LEGEND), x + 20, y - 25)
    stamp(picture, drawn(_KAI, _LEGEND), x + 41, y - 24)
    halo(picture, x, y - 8, 46, FLAME[0], 0.4, squash=1.2)
    fire = flame(height=20)[2]
    fire[fire[..., 3] < 255] = 0
    stamp(picture, fire, x - 16, y - 25)
    for offset in (-11, 11, -6, 6, 0):
        stone = VIEW.disc(x + offset, y + 3 - abs(offset) / 4, 3.3, squash=1.4)
        emboss(picture, stone, (NIGHT[1], STONE[0], FLAME[1]))


def _plants(picture: Picture, bank: Field) -> None:
    random = Random(5)
    for x in range(4, VIEW.width - 4, 5):
        y = round(bank[x]) + random.randint(4, 40)
        if y < 346 and abs(x - _FIRE[0] - 25) > 50:
            _tuft(picture, x, y)
    for x, y, radius in ((84, 340, 9), (97, 344, 5), (414, 340, 8), (402, 344, 4)):
        emboss(
            picture, VIEW.disc(x, y, radius, 1.4) & (y + 3 > VIEW.y), (NIGHT[1], NIGHT[2], STONE[1])
        )
    for x in (*range(104, 142, 4), *range(366, 398, 4)):
        foot, height, sway = bank[x] + 3, random.randint(12, 30), random.randint(-4, 4)
        tip = (x + sway, foot - height)
        picture[VIEW.line((x, foot), (x + sway / 3, foot - height * 0.6), tip)] = INK
        if height > 19:
            emboss(picture, VIEW.box(tip[0], round(tip[1]) + 1, 2, 6), WOOD[:3])
    # Lupins, as on every Finnish roadside.
    for index, x in enumerate((14, 27, 36, 58, 68, 436, 446, 528, 541, 550, 584, 594, 618, 630)):
        top = random.randint(326, 340)
        tones = (VIOLET[1:], ROSE, WATER[1:4])[index % 3]
        picture[
            VIEW.line((x, top), (x, 354))
            | VIEW.line((x - 3, top + 12), (x, top + 15), (x + 3, top + 12))
        ] = TEAL[0]
        for row in range(10):
            half = (row + 2) // 5
            picture[top + row, x - half : x + half + 1] = tones[0]
            picture[top + row, x - half + row % 2 : x + 1 : 2] = tones[2 if row < 5 else 1]
