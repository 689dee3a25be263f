"""Paints the things in puzzles' pictures, and the marks that only the working uses."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.art.canvas import Picture, drawn, outlined, save
from numerola.tools.art.interface.shapes import Area, emboss, shrunk
from numerola.tools.art.palette import FLAME, INK, LEAF, STONE, VIOLET, WATER, WHITE, WOOD, Ramp

_BRASS = (WOOD[3], FLAME[1], FLAME[2])


def generate(root: Path) -> None:
    pictures = {
        "bag": _bag(),
        "weight": _weight(),
        "pan": _pan(),
        "stand": _stand(),
        "stone": _stone(STONE[1:]),
        "stone_asked": _stone((*FLAME[1:], WHITE)),
        "followed": _followed(),
        "guessed": _guessed(),
    }
    for name, picture in pictures.items():
        save(picture, root / f"assets/art/puzzles/{name}.png")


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
    slab = area.polygon([(3, 44), (2, 14), (6, 5), (16, 1), (28, 3), (35, 11), (36, 44)])
    picture[slab] = ramp[0]
    emboss(picture, shrunk(slab) & (area.x < 33), (ramp[1], ramp[1], ramp[2]))
    picture[shrunk(slab, 4) & (area.x < 31)] = ramp[2]
    picture[area.line((24, 3), (22, 7), (24, 10)) | area.line((3, 31), (7, 34))] = ramp[0]
    moss = area.disc(7, 45, 6) | area.disc(15, 47, 6) | area.disc(32, 46, 5)
    emboss(picture, moss & (area.y < 45), LEAF[2:5])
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
