"""Every tile of Chancewood's TileSet, in the order that gives each its address.

Maps refer to tiles by sheet, row and column. Add to the end of a list, and never reorder one.
"""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations

from numerola.rules.terrain import Cell
from numerola.services.maps import TileTraits
from numerola.tools.art.chancewood import camp, carnival, dyes, ground, maze, woods
from numerola.tools.art.landforms import labelled, recoloured
from numerola.tools.art.palette import LEAF, NIGHT, ROSE, VIOLET
from numerola.tools.art.voxel import Model
from numerola.tools.art.world import farm, village, wilds
from numerola.tools.art.world.cover import shade_rows
from numerola.tools.art.world.foliage import bush_rows, tree_rows
from numerola.tools.art.world.tiles import LOW, TALL, Sheet, TileArt, cut, prop

# What each of the summer greens turns into.
_DUSK = {
    "plum ": (NIGHT[0], NIGHT[1], *VIOLET),
    "wine ": (NIGHT[0], VIOLET[0], VIOLET[1], *ROSE),
    "dark ": (NIGHT[0], NIGHT[1], NIGHT[2], *VIOLET[1:]),
}
_CAPS = {"red": dyes.CHERRY, "blue": dyes.SKY, "gold": dyes.GOLD}
_STRIPES = {"red": dyes.CHERRY, "plum": dyes.PLUM, "teal": dyes.PEACOCK.shifted(-1)}


def chancewood_sheets() -> list[Sheet]:
    fire = prop("camp fire", LOW, *map(wilds.camp_fire, range(4)), frame_seconds=0.13)
    return [
        Sheet("ground", (36, 20), ground.floor_rows()),
        Sheet("ring", (36, 20), [ground.ring_row()]),
        Sheet("cliffs", (36, 60), ground.face_rows()),
        Sheet("cover", (36, 20), ground.cover_rows()),
        Sheet("shade", (36, 20), shade_rows()),
        Sheet("plants", (80, 96), _plant_rows()),
        Sheet("dice", (56, 72), _dice_rows()),
        Sheet("camp", (56, 80), _camp_rows()),
        Sheet("maze", (48, 76), _maze_rows()),
        Sheet("carnival", (52, 124), _carnival_rows()),
        Sheet("fires", (160, 40), [[fire]]),
    ]


def _plant_rows() -> list[list[TileArt]]:
    plants = labelled(tree_rows() + bush_rows(), "oak", "spruce", "bush", "fern")
    return [
        *([recoloured(tile, LEAF, ramp, name) for tile in plants] for name, ramp in _DUSK.items()),
        [
            woods.giant_mushroom(f"{name} mushroom {n}", cap, radius)
            for name, cap in _CAPS.items()
            for n, radius in enumerate((11, 16, 22))
        ],
        [
            prop(f"{name} clump {n}", LOW, woods.mushroom_clump(cap, n))
            for name, cap in _CAPS.items()
            for n in range(2)
        ],
        [prop(f"coin flowers {n}", LOW, woods.coin_flowers(n)) for n in range(3)],
    ]


def _dice_rows() -> list[list[TileArt]]:
    return [
        [prop(f"die {n}", TALL, woods.die(1, 14, dyes.CREAM, n)) for n in range(4)],
        [prop(f"red die {n}", TALL, woods.die(1, 14, dyes.CHERRY, n, 0.3)) for n in range(4)],
        cut("giant die", TALL, woods.die(2, 28, dyes.CREAM, 3)),
        cut("tumbled die", TALL, woods.die(2, 26, dyes.CREAM, 0, 0.35)),
        cut("tumbled red die", TALL, woods.die(2, 26, dyes.CHERRY, 2, -0.3)),
        [woods.sum_bars(first) for first in range(2, 13, 2)],
        [prop(f"rock {n}", LOW, wilds.boulder(7 + n, n + 3)) for n in range(3)],
        [prop(f"boulder {n}", TALL, wilds.boulder(16 + n, n)) for n in range(3)],
    ]


def _camp_rows() -> list[list[TileArt]]:
    return [
        [
            prop("lantern", LOW, camp.lantern_post()),
            prop("dice table", LOW, camp.dice_table()),
            prop("barrel", LOW, village.barrel()),
            prop("crates", TALL, village.crates()),
            prop("woodpile", LOW, village.woodpile()),
            prop("bench", LOW, village.bench()),
            prop("signpost", LOW, village.signpost()),
            prop("dummy", TALL, village.dummy()),
            prop("target", TALL, village.target()),
            prop("books", LOW, village.book_stand()),
            prop("haystack", TALL, farm.haystack()),
        ],
        *_both_ways("red wagon", TALL, camp.wagon(dyes.CHERRY, dyes.PEACOCK)),
        *_both_ways("teal wagon", TALL, camp.wagon(dyes.PEACOCK, dyes.GOLD)),
        *_both_ways("blue wagon", TALL, camp.wagon(dyes.SKY, dyes.CHERRY.shifted(1))),
        cut("wishing well", TALL, woods.wishing_well()),
        cut("washing", LOW, village.washing()),
        *(cut(f"bed of {count}", LOW, woods.mushroom_bed(count)) for count in range(1, 7)),
    ]


def _maze_rows() -> list[list[TileArt]]:
    joins = [sides for count in range(5) for sides in combinations(maze.SIDES, count)]
    return [
        *(
            [prop(" ".join((name, *on)), TALL, maze.hedge(on, roses=roses)) for on in joins]
            for name, roses in (("hedge", False), ("rose hedge", True))
        ),
        [prop(f"topiary {suit}", TALL, maze.topiary(suit)) for suit in maze.SUITS],
        [prop(f"ace of {suit}", TALL, maze.standing_card(suit)) for suit in maze.SUITS],
        *_both_ways("card arch", TALL, maze.card_arch(), [1]),
    ]


def _carnival_rows() -> list[list[TileArt]]:
    return [
        [
            prop("hoarding", TALL, carnival.hoarding()),
            prop("footlight", LOW, carnival.footlight()),
            prop("drum", TALL, carnival.drum()),
            prop("balloons", LOW, carnival.balloons()),
        ],
        cut("big top", TALL, carnival.tent(5, dyes.CHERRY)),
        *(cut(f"{name} tent", TALL, carnival.tent(3, dye)) for name, dye in _STRIPES.items()),
        *_both_ways("red booth", TALL, carnival.booth(dyes.CHERRY)),
        *_both_ways("teal booth", TALL, carnival.booth(dyes.PEACOCK)),
        *_both_ways("bulbs", LOW, carnival.bulbs(5), range(1, 4)),
        *_both_ways("bunting", LOW, village.bunting(5), range(1, 4)),
        cut("great wheel", TALL, carnival.great_wheel()),
    ]


def _both_ways(
    label: str, traits: TileTraits, model: Model, gaps: Collection[int] = ()
) -> list[list[TileArt]]:
    """Cut a model facing left and facing right. One can walk through the cells in `gaps`."""
    return [
        cut(f"{label} left", traits, model, [Cell(gap, 0) for gap in gaps]),
        cut(f"{label} right", traits, model.turned(), [Cell(0, gap) for gap in gaps]),
    ]
