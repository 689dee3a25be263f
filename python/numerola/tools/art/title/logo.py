"""The game's name in cast gold, under a square root, and the icon made of its first letter."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Mask, Picture, grown, stamp
from numerola.tools.art.effects.motion import twinkle
from numerola.tools.art.interface.panels import framed
from numerola.tools.art.interface.shapes import Area, emboss, faded, shifted, shrunk
from numerola.tools.art.palette import FLAME, INK, RED, TEAL, VIOLET, WATER, WHITE, WOOD

_HEIGHT = 36
_CELL = Area(40, _HEIGHT)
_BANNER = Area(304, 64)


def logo() -> Picture:
    letters = _letters()
    word = np.hstack([np.pad(letters[each], ((0, 0), (0, 2))) for each in "NUMEROLA"])
    picture = _BANNER.blank()
    root = _BANNER.polygon(
        [
            (3, 36),
            (13, 29),
            (18, 43),
            (26, 5),
            (301, 5),
            (301, 15),
            (297, 15),
            (297, 9),
            (30, 9),
            (20, 57),
            (16, 57),
            (9, 37),
            (5, 39),
        ]
    )
    stamp(picture, _enamelled(root), 0, 0)
    stamp(picture, _cast(word), 28, 12)
    stamp(picture, _enamelled(_division_sign()), 207, 26)
    for x, y, size in ((37, 18, 4), (136, 19, 3), (282, 19, 4)):
        twinkle(picture, x, y, size, WHITE)
    return picture


def window_icon() -> Picture:
    area = Area(64, 64)
    bands = [(INK, INK), (FLAME[2], WOOD[3]), (FLAME[1], WOOD[2]), (INK, INK)]
    picture = framed(area.rounded(5), bands, WATER[0])
    for top, tone in ((30, VIOLET[0]), (46, VIOLET[1])):
        picture[shrunk(area.rounded(5), 4) & (area.y + area.dither() * 8 > top)] = tone
    stamp(picture, _cast(_letters()["N"]), 10, 7)
    for x, y, size in ((53, 10, 3), (9, 20, 1), (55, 44, 1), (16, 13, 3)):
        twinkle(picture, x, y, size, WHITE)
    return picture.repeat(2, axis=0).repeat(2, axis=1)


def _letters() -> dict[str, Mask]:
    box, polygon, disc = _CELL.box, _CELL.polygon, _CELL.disc

    def serif(left: int, width: int, top: bool = True, bottom: bool = True) -> Mask:
        """An upright stem that flares at its ends."""
        flare = np.maximum((6 - _CELL.y) * top, (_CELL.y - _HEIGHT + 6) * bottom).clip(0, 4) / 2
        stem: Mask = abs(_CELL.x - left - width / 2) < width / 2 + flare
        return stem

    cup = disc(15.5, 23, 13.5) & ~disc(16, 23, 5) & (_CELL.y > 23)
    bowl = (disc(16, 11, 11.4) | box(4, 0, 12, 22)) & ~(disc(14.5, 11, 4.2) | box(8, 7, 6, 8))
    oval = (abs(_CELL.x - 19) / 19) ** 2.5 + (abs(_CELL.y - 18) / 18.2) ** 2.5 < 1

    foot = box(2, 29, 22, 7) | polygon([(17, 30), (24, 23), (24, 30)])
    apex = polygon([(0, 36), (2, 32), (11, 0), (21, 0), (30, 32), (32, 36)]) & ~box(11, 29, 9, 7)
    shapes = {
        "N": serif(2, 8)
        | serif(22, 8, bottom=False)
        | polygon([(2, 0), (12, 0), (30, 30), (30, 36), (21, 36), (2, 6)]),
        "U": (serif(2, 9, bottom=False) | serif(21, 8, bottom=False)) & (_CELL.y < 23) | cup,
        "M": serif(2, 8)
        | serif(27, 9)
        | polygon([(3, 0), (12, 0), (19, 15), (26, 0), (34, 0), (20, 30), (17, 30)]),
        "E": serif(2, 9) | foot | foot[::-1] | box(2, 15, 17, 6),
        "R": serif(2, 9) | bowl | polygon([(11, 20), (21, 18), (30, 36), (19, 36)]),
        "O": oval & ~disc(19, 18, 11, squash=0.92),
        "L": serif(2, 9) | foot,
        "A": apex & ~polygon([(15.5, 10), (19, 23), (12, 23)]),
    }
    return {
        name: mask[:, : np.flatnonzero(mask.any(axis=0))[-1] + 1] for name, mask in shapes.items()
    }


def _division_sign() -> Mask:
    area = Area(22, 24)
    return area.box(5, 10, 12, 3) | area.disc(11, 5, 2.2) | area.disc(11, 18, 2.2)


def _cast(shape: Mask) -> Picture:
    """Bevelled gold on a deep side, with six pixels of room all round."""
    face = np.pad(shape, ((6, 8), (6, 6)))
    area = Area(face.shape[1], len(face))
    picture = _standing(face, depth=4)
    height = area.y - 6 + (area.dither() - 0.5) * 3
    picture[face] = FLAME[2]
    picture[face & (height > 17)] = FLAME[1]
    picture[face & (height > 30)] = FLAME[0]
    picture[face & ~shifted(face, -2, -2) & (height <= 17)] = FLAME[1]
    picture[face & ~shifted(face, -2, -2) & (height > 17)] = FLAME[0]
    picture[face & ~shifted(face, -1, 0)] = FLAME[0]
    picture[face & ~shifted(face, 0, -1)] = RED[2]
    picture[face & ~shifted(face, 1, 0)] = FLAME[2]
    picture[face & ~shifted(face, 1, 0) & (height < 17) | face & ~shifted(face, 0, 1)] = WHITE
    return picture


def _enamelled(face: Mask) -> Picture:
    picture = _standing(face, depth=1)
    emboss(picture, face, (TEAL[1], TEAL[2], WHITE))
    return picture


def _standing(face: Mask, depth: int) -> Picture:
    """The side, outline and shadow of a raised shape."""
    picture = Area(face.shape[1], len(face)).blank()
    body = np.logical_or.reduce([shifted(face, 0, drop) for drop in range(depth + 1)])
    outline = grown(grown(body))
    picture[shifted(outline, 0, 2)] = faded(INK, 110)
    picture[outline] = INK
    if depth > 1:
        picture[body] = RED[0]
        picture[shifted(face, 0, 1) | shifted(face, 0, 2)] = RED[1]
    return picture
