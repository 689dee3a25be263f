"""What characters are made of. Sprites and portraits share these, so that the two match."""

from __future__ import annotations

from typing import NamedTuple

from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    NIGHT,
    OLIVE,
    PAPER,
    RED,
    ROSE,
    SKIN,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Colour,
)


class Material(NamedTuple):
    """An outline and four tones, from dark to light."""

    line: Colour
    deep: Colour
    shade: Colour
    base: Colour
    light: Colour


def flat(colour: Colour) -> Material:
    """Make a material that light leaves unchanged, for eyes and for things that glow."""
    return Material(INK, colour, colour, colour, colour)


FAIR_SKIN = Material(WOOD[0], SKIN[0], SKIN[1], SKIN[2], SKIN[2])
TANNED_SKIN = Material(WOOD[0], WOOD[2], SKIN[0], SKIN[1], SKIN[2])
BROWN_SKIN = Material(WOOD[0], WOOD[1], WOOD[2], SKIN[0], SKIN[1])

BLACK = Material(INK, INK, NIGHT[1], NIGHT[2], STONE[0])
BLONDE = Material(WOOD[1], WOOD[2], FLAME[1], FLAME[2], FLAME[2])
CHESTNUT = Material(WOOD[0], WOOD[0], WOOD[1], WOOD[2], WOOD[3])
GINGER = Material(RED[0], RED[1], RED[2], FLAME[0], FLAME[1])
SILVER_BLUE = Material(WATER[0], STONE[1], WATER[3], WATER[4], WHITE)
SNOW = Material(NIGHT[1], STONE[2], STONE[3], WHITE, WHITE)

NAVY = Material(INK, NIGHT[1], WATER[0], WATER[1], WATER[2])
DENIM = Material(NIGHT[1], WATER[0], WATER[1], WATER[2], WATER[3])
SCARLET = Material(WOOD[0], RED[0], RED[1], RED[2], FLAME[0])
WINE = Material(INK, WOOD[0], RED[0], RED[1], RED[2])
PURPLE = Material(INK, NIGHT[1], VIOLET[0], VIOLET[1], VIOLET[2])
LILAC = Material(NIGHT[1], VIOLET[0], VIOLET[1], VIOLET[2], VIOLET[3])
PINK = Material(RED[0], RED[0], ROSE[0], ROSE[1], ROSE[2])
BLUSH = Material(RED[0], ROSE[0], ROSE[1], ROSE[2], ROSE[2])
FOREST = Material(INK, NIGHT[1], LEAF[0], LEAF[1], LEAF[2])
LAGOON = Material(INK, LEAF[0], TEAL[0], TEAL[1], TEAL[2])
LINEN = Material(WOOD[0], WOOD[3], PAPER[0], PAPER[1], WHITE)
LIME = Material(LEAF[0], LEAF[1], LEAF[3], LEAF[4], LEAF[5])
MOSS = Material(LEAF[0], LEAF[1], LEAF[2], LEAF[3], LEAF[4])
REED = Material(WOOD[0], LEAF[0], OLIVE[0], OLIVE[1], OLIVE[2])
GRANITE = Material(INK, NIGHT[2], STONE[0], STONE[1], STONE[2])
WEATHERED = Material(INK, NIGHT[2], STONE[1], STONE[2], STONE[3])

GOLD = Material(WOOD[0], WOOD[2], FLAME[0], FLAME[1], FLAME[2])
STEEL = Material(NIGHT[1], STONE[1], STONE[2], STONE[3], WHITE)
STRAW = Material(WOOD[1], WOOD[2], WOOD[3], PAPER[0], PAPER[1])
TIMBER = Material(WOOD[0], WOOD[2], WOOD[3], WOOD[4], PAPER[1])
