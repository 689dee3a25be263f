"""Every tile of the marsh TileSet, in the order that gives each its address.

Maps refer to tiles by sheet, row and column. Add to the end of a list, and never reorder one.
"""

from __future__ import annotations

from numerola.tools.art.marsh import works
from numerola.tools.art.marsh.ground import bank_rows, ground_rows
from numerola.tools.art.marsh.plants import reed_rows, tree_rows
from numerola.tools.art.marsh.water import floating_rows, shore_rows, water_rows
from numerola.tools.art.world import farm, village, wilds
from numerola.tools.art.world.cliffs import cliff_rows
from numerola.tools.art.world.cover import cover_rows
from numerola.tools.art.world.foliage import bush_rows
from numerola.tools.art.world.tiles import LOW, TALL, Sheet, TileArt, cut, prop


def marsh_sheets() -> list[Sheet]:
    litter = _borrowed(cover_rows(), "tufts", "pebbles", "toadstools", "lupins", "clover", "slabs")
    return [
        Sheet("ground", (36, 20), ground_rows()),
        Sheet("cliffs", (36, 32), bank_rows() + _borrowed(cliff_rows(), "crag", "beam")),
        Sheet("water", (132, 20), water_rows()),
        Sheet("shores", (36, 20), shore_rows()),
        Sheet("cover", (36, 20), floating_rows() + litter),
        Sheet("trees", (88, 92), tree_rows()),
        Sheet("plants", (64, 36), reed_rows() + _borrowed(bush_rows(), "thicket", "fern")),
        Sheet("props", (48, 52), _prop_rows()),
        Sheet("buildings", (64, 104), _building_rows()),
    ]


def _borrowed(rows: list[list[TileArt]], *kinds: str) -> list[list[TileArt]]:
    """Pick some kinds out of the meadow's tiles."""
    return [row for row in rows if row[0].label.startswith(kinds)]


def _prop_rows() -> list[list[TileArt]]:
    return [
        [works.product_post(6 * times) for times in range(1, 11)],
        [
            prop("lantern pole", LOW, works.lantern_pole()),
            prop("mooring", LOW, works.mooring()),
            prop("signpost", LOW, village.signpost()),
            prop("barrel", LOW, village.barrel()),
            prop("stump", TALL, wilds.stump()),
            *(prop(f"glowcaps {n}", LOW, wilds.glowcaps(n)) for n in range(2)),
        ],
        [
            *(prop(f"boulder {n}", TALL, wilds.boulder(16 + n, n)) for n in range(3)),
            *(prop(f"rock {n}", LOW, wilds.boulder(7 + n, n + 3)) for n in range(3)),
        ],
    ]


def _building_rows() -> list[list[TileArt]]:
    return [
        cut("stilt hut", TALL, works.stilt_hut()),
        cut("cave mouth", TALL, works.cave_mouth()),
        cut("boat", LOW, farm.boat()),
        cut("fallen log", TALL, wilds.fallen_log()),
    ]
