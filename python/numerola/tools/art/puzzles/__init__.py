"""Paints the things in puzzles' pictures, and the marks that only the working uses."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from numerola.tools.art.canvas import Picture, drawn, outlined, save
from numerola.tools.art.interface.shapes import Area, emboss, shrunk
from numerola.tools.art.palette import FLAME, INK, STONE, TEAL, VIOLET, WATER, WHITE, WOOD, Ramp

_BRASS = (WOOD[3], FLAME[1], FLAME[2])


def generate(root: Path) -> None:
    pictures = {
        "bag": _bag(),
        "weight": _weight(),
        "pan": _pan(),
        "stand": _stand(),
        "stone": _stone((*TEAL, WATER[4])),
        "stone_asked": _stone((WOOD[2], *FLAME)),
        "followed": _followed(),
        "guessed": _guessed(),
        "disc": _disc(),
    }
    for name, picture in pictures.items():
        save(picture, root / f"assets/art/puzzles/{name}.png")


def _disc() -> Picture:
    """It is tinted and shrunk to size, so its clear pixels are white too."""
    picture = np.full((128, 128, 4), 255, np.uint8)
    picture[..., 3] = 255 * np.clip(60.5 - Area(128, 128).distance(64, 64), 0, 1)
    return picture


def _bag() -> Picture:
    area = Area(22, 26)
    picture = area.blank()
    emboss(picture, area.polygon([(5, 1), (11, 3), (17, 1), (13, 8), (9, 8)]), VIOLET[1:])
    belly = area.disc(11, 17, 10) & (area.y < 25)
    picture[belly] = VIOLET[0]
    picture[belly & area.disc(10, 16, 9)] = VIOLET[1]
    picture[shrunk(belly) & ~area.disc(12.5, 18.5, 9.5)] = VIOLET[2]
    picture[area.box(7, 6, 8, 2)] = FLAME[1]
    picture[area.box(7, 6, 4, 1)] = FLAME[2]
    return outlined(picture)


def _weight() -> Picture:
    return drawn(
        """
        ...#####...
        ...#hlb#...
        .####b####.
        .#hhlllbd#.
        #hllllbbbd#
        #hlbbbbbbd#
        #lbbbbbbbd#
        #lbbbbbbdd#
        #ddddddddd#
        ###########
        """,
        {"#": INK, "h": WATER[4], "l": WATER[3], "b": WATER[2], "d": WATER[1]},
    )


def _pan() -> Picture:
    area = Area(148, 22)
    picture = area.blank()
    emboss(picture, area.box(72, 7, 4, 14), STONE[:3])
    emboss(picture, area.polygon([(6, 4), (142, 4), (128, 10), (20, 10)]), STONE[:3])
    emboss(picture, area.box(1, 1, 146, 3), STONE[1:])
    picture[area.box(8, 1, 30, 1) | area.box(42, 1, 6, 1)] = WHITE
    return outlined(picture)


def _stand() -> Picture:
    area = Area(76, 34)
    picture = area.blank()
    emboss(picture, area.polygon([(34, 1), (42, 1), (53, 26), (23, 26)]), WOOD[1:4])
    emboss(picture, area.box(11, 23, 54, 4), _BRASS)
    emboss(picture, area.box(1, 27, 74, 6), WOOD[1:4])
    emboss(picture, area.polygon([(38, 12), (42, 16.5), (38, 21), (34, 16.5)]), VIOLET[1:])
    return outlined(picture)


def _stone(ramp: Ramp) -> Picture:
    area = Area(38, 46)
    picture = area.blank()
    slab = area.polygon([(9, 45), (1, 33), (2, 13), (18, 1), (35, 11), (37, 32), (29, 45)])
    picture[slab] = ramp[1]
    picture[slab & (area.x + area.y < 42)] = ramp[2]
    picture[slab & (area.x + area.y * 0.6 > 44)] = ramp[0]
    face = area.polygon([(5, 31), (6, 15), (18, 7), (31, 14), (32, 31), (19, 38)])
    emboss(picture, face, (ramp[0], ramp[3], WHITE))
    runes = area.line((12, 42), (12, 38), (15, 41)) | area.line((18, 40), (20, 43), (22, 40))
    picture[runes | area.line((25, 38), (27, 40), (25, 42))] = WHITE
    return outlined(picture)


def _followed() -> Picture:
    """An arrow that turns a corner: the step came from the one above."""
    return drawn(
        """
        ####........
        #ll#........
        #lb#..##....
        #lb#..#l#...
        #lb####lb#..
        #lblllllbb#.
        #lbbbbbbbbd#
        .#dddddbbd#.
        ..#####bd#..
        ......#d#...
        ......##....
        ............
        """,
        {"#": INK, "l": FLAME[2], "b": FLAME[1], "d": FLAME[0]},
    )


def _guessed() -> Picture:
    """A small bag, as a guess is neither right nor wrong."""
    area = Area(12, 12)
    picture = area.blank()
    emboss(picture, area.disc(6, 7.5, 4.4) & (area.y < 11) | area.box(4, 1, 4, 3), VIOLET[1:])
    picture[area.box(4, 3, 4, 1)] = FLAME[1]
    return outlined(picture)
