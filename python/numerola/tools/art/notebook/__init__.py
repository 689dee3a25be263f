"""Paints the Notebook: the open book, and the sketches on its first page."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from numerola.tools.art.canvas import Picture, outlined, save
from numerola.tools.art.interface.shapes import Area, emboss, faded, rim, shifted, shrunk
from numerola.tools.art.palette import FLAME, LEAF, PAPER, RED, ROSE, WATER, WHITE, WOOD


def generate(root: Path) -> None:
    save(_book(), root / "assets/art/notebook/book.png")
    save(_sketches(), root / "assets/art/notebook/sketches.png")


def _book() -> Picture:
    area = Area(624, 324)
    picture = area.blank()
    from_spine, from_middle = abs(area.x - 312), abs(area.y - 162)
    cover = shrunk(area.rounded(4))
    emboss(picture, cover, (WOOD[0], RED[0], RED[1]))
    picture[rim(shrunk(cover, 3)) & ((area.x + area.y) % 5 < 3)] = WOOD[3]
    emboss(picture, cover & (from_spine + from_middle > 448), (WOOD[3], FLAME[1], FLAME[2]))
    # The leaves dip into the spine, and each lower one shows a little beyond the one above.
    dip = np.clip(1 - from_spine / 34, 0, 1) ** 2 * 6
    for depth in (3, 2, 1, 0):
        leaf = (from_spine < 297 + depth * 2) & (area.y > 7 + dip + depth)
        leaf &= area.y < 307 + dip + depth * 2
        picture[leaf], picture[rim(leaf)] = PAPER[1], WOOD[3] if depth == 3 else PAPER[0]
    picture[leaf & (area.dither() < 1.3 - from_spine / 11)] = PAPER[0]
    picture[leaf & (from_spine < 2)] = WOOD[4]
    picture[leaf & (from_spine < 1)] = WOOD[3]
    ribbon = area.polygon([(313, 12), (319, 11), (321, 323), (317, 318), (313, 323)])
    emboss(picture, ribbon, (RED[0], RED[1], RED[2]))
    return outlined(picture)


def _sketches() -> Picture:
    """A balance, an L-shaped field, an array of dots, a pie and a slime, in coloured pencil."""
    area = Area(248, 176)
    picture, pencil = area.blank(), WOOD[2]
    hatching = (area.x + area.y) % 3 < 1

    field = area.box(8, 10, 40, 60) | area.box(8, 40, 80, 30)
    picture[field & hatching] = LEAF[4]
    picture[field & ((area.x % 10 == 8.5) | (area.y % 10 == 0.5))] = faded(pencil, 130)
    picture[rim(field)] = pencil

    for x, y in ((150, 22), (226, 14)):
        picture[area.line((x - 17, y + 32), (x, y), (x + 17, y + 32))] = faded(pencil, 130)
        picture[area.disc(x, y + 32, 19, squash=3.5) & (area.y > y + 32)] = pencil
    stand = area.line((150, 22), (226, 14)) | area.line((188, 12), (188, 70))
    picture[stand | shifted(stand, 1, 1)] = pencil
    picture[area.polygon([(176, 76), (188.5, 66), (201, 76)])] = pencil
    for x, y in ((140, 45), (151, 45), (145, 36), (221, 37)):
        weight = area.box(x, y, 10, 9)
        picture[weight], picture[rim(weight)] = FLAME[1], pencil

    for row in range(3):
        for column in range(4):
            picture[area.disc(22 + column * 13, 112 + row * 13, 4)] = WATER[2 + row % 2]
    picture[rim(area.box(13, 104, 57, 16)) & ((area.x + area.y) % 4 < 2)] = RED[2]

    pie = area.disc(124, 118, 25)
    picture[pie & hatching & ~area.box(124, 90, 30, 28)] = RED[2]
    picture[rim(pie) | pie & ((area.x == 124.5) | (area.y == 118.5))] = pencil

    slime = area.disc(204, 150, 27, squash=0.95) & (area.y < 158)
    picture[slime], picture[slime & hatching], picture[rim(slime)] = ROSE[2], ROSE[1], pencil
    for x in (195, 213):
        picture[area.disc(x, 141, 4.5)], picture[area.disc(x - 1, 141, 2.2)] = WHITE, WOOD[0]
    picture[area.ring(204, 146, 6, 1.5) & (area.y > 148)] = WOOD[0]
    return picture
