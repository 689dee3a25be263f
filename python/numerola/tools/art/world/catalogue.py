"""Every tile of the meadow TileSet, in the order that gives each its address.

Maps refer to tiles by sheet, row and column. Add to the end of a list, and never reorder one.
"""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.terrain import Cell
from numerola.tools.art.world import farm, houses, paints, village, wilds
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.cover import cover_rows, shade_rows
from numerola.tools.art.world.foliage import bush_rows, tree_rows
from numerola.tools.art.world.ground import ground_rows
from numerola.tools.art.world.tiles import DECORATION, LOW, TALL, Sheet, TileArt, cut, prop
from numerola.tools.art.world.water import water_rows

_SIDES = {"+x": (1, 0), "-x": (-1, 0), "+y": (0, 1), "-y": (0, -1)}
_FENCES = ("-x +x", "-y +y", "+x +y", "-x +y", "+x -y", "-x -y", "+x", "-x", "+y", "-y")


def meadow_sheets() -> list[Sheet]:
    return [
        Sheet("ground", (36, 20), ground_rows()),
        Sheet("cliffs", (36, 28), cliff_rows()),
        Sheet("water", (132, 20), water_rows()),
        Sheet("cover", (32, 20), cover_rows()),
        Sheet("shade", (36, 20), shade_rows()),
        Sheet("plants", (72, 92), tree_rows() + bush_rows()),
        Sheet("props", (144, 52), _prop_rows()),
        Sheet("buildings", (64, 120), _building_rows()),
    ]


def _prop_rows() -> list[list[TileArt]]:
    bench = village.bench()
    hen = [farm.hen(pecking) for pecking in (False, False, True, False)]
    return [
        [
            prop("lamp post", LOW, village.lamp_post()),
            prop("stone lantern", LOW, village.stone_lantern()),
            prop("barrel", LOW, village.barrel()),
            prop("crates", TALL, village.crates()),
            prop("woodpile", LOW, village.woodpile()),
            prop("bench left", LOW, bench),
            prop("bench right", LOW, bench.turned()),
            prop("planter", LOW, village.planter()),
            prop("signpost", LOW, village.signpost()),
            prop("table", LOW, village.table()),
        ],
        [
            prop("dummy", TALL, village.dummy()),
            prop("target", TALL, village.target()),
            prop("books", LOW, village.book_stand()),
            # A handrail sorts behind or in front of whoever stands on its cell.
            replace(prop("railing back", DECORATION, village.railing(0)), sort_offset=-4),
            replace(prop("railing front", DECORATION, village.railing(14)), sort_offset=4),
            prop("weapon rack", LOW, village.weapon_rack()),
            prop("telescope", LOW, village.telescope()),
        ],
        [
            prop(f"fence {sides}", LOW, village.fence(*(_SIDES[side] for side in sides.split())))
            for sides in _FENCES
        ],
        [
            prop("cabbages", LOW, farm.cabbages()),
            prop("pumpkins", LOW, farm.pumpkins()),
            prop("wheat", LOW, farm.wheat()),
            prop("sunflowers", LOW, farm.sunflowers()),
            prop("haystack", TALL, farm.haystack()),
            prop("scarecrow", TALL, farm.scarecrow()),
            prop("hen", LOW, *hen, frame_seconds=0.45),
            prop("sheep", LOW, farm.sheep(False), farm.sheep(True), frame_seconds=2.2),
            prop("duck", LOW, farm.duck(0), farm.duck(1), frame_seconds=0.7),
            prop("beehive", LOW, farm.beehive()),
        ],
        [
            *(prop(f"boulder {n}", TALL, wilds.boulder(16 + n, n)) for n in range(3)),
            *(prop(f"rock {n}", LOW, wilds.boulder(7 + n, n + 3)) for n in range(3)),
            prop("stump", TALL, wilds.stump()),
            *(prop(f"glowcaps {n}", LOW, wilds.glowcaps(n)) for n in range(2)),
            prop("camp fire", LOW, *map(wilds.camp_fire, range(4)), frame_seconds=0.13),
        ],
        [wilds.number_stone(digit) for digit in range(1, 10)],
    ]


def _building_rows() -> list[list[TileArt]]:
    red = houses.cottage(paints.RED_OCHRE, paints.SLATE.shifted(1), paints.YELLOW_OCHRE)
    shingled = houses.cottage(paints.RED_OCHRE, paints.TIMBER, paints.BLUE)
    yellow = houses.cottage(paints.YELLOW_OCHRE, paints.SCARLET, paints.BLUE)
    bunting = village.bunting(6)
    return [
        cut("elder's house", TALL, houses.log_house(4)),
        cut("sauna", TALL, houses.log_house(3)),
        cut("dojo", TALL, houses.dojo()),
        cut("library", TALL, houses.library()),
        cut("red cottage", TALL, red),
        cut("shingled cottage", TALL, shingled.turned()),
        cut("yellow cottage", TALL, yellow),
        cut("well", TALL, village.well()),
        cut("stall", TALL, village.stall()),
        cut("bunting left", LOW, bunting, [Cell(x, 0) for x in range(1, 5)]),
        cut("bunting right", LOW, bunting.turned(), [Cell(0, y) for y in range(1, 5)]),
        cut("washing", LOW, village.washing()),
        cut("cart", LOW, farm.cart()),
        cut("boat", LOW, farm.boat()),
        cut("fallen log", TALL, wilds.fallen_log()),
        cut("tent", TALL, wilds.tent()),
    ]
