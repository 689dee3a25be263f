"""Every tile of Tidewatch's TileSet, in the order that gives each its address.

Maps refer to tiles by sheet, row and column. Add to the end of a list, and never reorder one.
"""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.terrain import Cell
from numerola.tools.art.landforms import labelled
from numerola.tools.art.palette import FLAME, ROSE, TEAL
from numerola.tools.art.tidewatch import ground, harbour, inlays, sea, wilds
from numerola.tools.art.world import farm, houses, paints, village
from numerola.tools.art.world.cover import shade_rows
from numerola.tools.art.world.foliage import bush_rows, tree_rows
from numerola.tools.art.world.tiles import DECORATION, LOW, TALL, Sheet, TileArt, cut, prop
from numerola.tools.art.world.wilds import boulder, camp_fire


def coast_sheets() -> list[Sheet]:
    waters = [
        *sea.sea_rows("sea", sea.SUNNY),
        *sea.sea_rows("storm", sea.STORMY),
        *sea.sea_rows("night", sea.MOONLIT),
        sea.beach_row(),
    ]
    plants = tree_rows() + bush_rows()
    hardy = [labelled(plants, "fir", "rowan"), labelled(plants, "thicket", "rose", "sapling")]
    return [
        Sheet("ground", (36, 20), ground.floor_rows()),
        Sheet("cliffs", (36, 60), ground.face_rows()),
        Sheet("water", (132, 20), waters),
        Sheet("cover", (36, 24), ground.litter_rows()),
        Sheet("inlays", (36, 20), [inlays.compass_rose(), inlays.unit_circle()]),
        Sheet("shade", (36, 20), shade_rows()),
        Sheet("plants", (72, 92), hardy),
        Sheet("props", (144, 64), _gear_rows() + _wild_rows()),
        Sheet("buildings", (64, 152), _building_rows()),
    ]


def _gear_rows() -> list[list[TileArt]]:
    return [
        [
            prop("lamp post", LOW, village.lamp_post()),
            prop("barrel", LOW, village.barrel()),
            prop("crates", TALL, village.crates()),
            prop("bench", LOW, village.bench()),
            prop("signpost", LOW, village.signpost()),
            prop("dummy", TALL, village.dummy()),
            prop("weapon rack", LOW, village.weapon_rack()),
            prop("telescope", LOW, village.telescope()),
        ],
        [
            prop("sundial", LOW, harbour.sundial()),
            prop("theodolite", LOW, harbour.theodolite()),
            prop("bollard", LOW, harbour.bollard()),
            prop("buoy", LOW, harbour.buoy(0), harbour.buoy(1), frame_seconds=0.8),
            prop("sea wall", TALL, wilds.sea_wall(20)),
            prop("camp fire", LOW, *map(camp_fire, range(4)), frame_seconds=0.13),
            prop("sheep", LOW, farm.sheep(False), farm.sheep(True), frame_seconds=2.2),
            prop("rope left", LOW, harbour.rope_fence()),
            prop("rope right", LOW, harbour.rope_fence().turned()),
            prop("low sea wall", LOW, wilds.sea_wall(4)),
        ],
        [
            prop("mast stump", TALL, wilds.mast_stump()),
            prop("helm", LOW, wilds.helm()),
            prop("anchor", LOW, wilds.anchor()),
            prop("ghost lantern", LOW, wilds.ghost_lantern()),
            # A rail sorts behind or in front of whoever stands on its cell.
            replace(prop("bulwark back", DECORATION, wilds.bulwark(0)), sort_offset=-4),
            replace(prop("bulwark front", DECORATION, wilds.bulwark(14)), sort_offset=4),
            *(prop(f"rib {n}", LOW, wilds.rib(26 + 10 * n)) for n in range(2)),
        ],
    ]


def _wild_rows() -> list[list[TileArt]]:
    gull = [wilds.nest(sitting=True, turn=turn) for turn in (1, -1)]
    corals = (ROSE, FLAME, TEAL, ROSE)
    return [
        [
            *(prop(f"chalk stack {n}", TALL, wilds.stack(wilds.CHALK, 19, n)) for n in range(2)),
            *(prop(f"crag {n}", TALL, wilds.stack(wilds.BASALT, 18 + 9 * n, n)) for n in range(3)),
            *(prop(f"skerry {n}", LOW, wilds.stack(wilds.BASALT, 7 + n, n)) for n in range(3)),
        ],
        [
            *(prop(f"coral {n}", LOW, wilds.coral(ramp, n)) for n, ramp in enumerate(corals)),
            *(prop(f"marram {n}", LOW, wilds.marram(n)) for n in range(3)),
        ],
        [
            prop("nest", LOW, wilds.nest(sitting=False)),
            prop("gull", LOW, *gull, frame_seconds=1.9),
            *(prop(f"boulder {n}", TALL, boulder(16 + n, n)) for n in range(2)),
            *(prop(f"rock {n}", LOW, boulder(8 + n, n + 3)) for n in range(3)),
        ],
    ]


def _building_rows() -> list[list[TileArt]]:
    slate, beside_mast = paints.SLATE.shifted(1), [Cell(0, 0), Cell(0, 2)]
    return [
        cut("red boathouse", TALL, harbour.boathouse(paints.RED_OCHRE, slate)),
        cut("ochre boathouse", TALL, harbour.boathouse(paints.YELLOW_OCHRE, paints.SCARLET)),
        cut("keeper's cottage", TALL, houses.cottage(paints.LINEN, paints.BLUE, paints.SCARLET)),
        cut("lighthouse", TALL, harbour.lighthouse()),
        cut("sloop", TALL, harbour.sailing_boat()),
        cut("rowing boat", LOW, farm.boat()),
        cut("stall", TALL, village.stall()),
        cut("net", LOW, harbour.drying_net()),
        cut("fish rack", LOW, harbour.fish_rack()),
        cut("main mast", TALL, wilds.mast(92), beside_mast),
        cut("fore mast", TALL, wilds.mast(66), beside_mast),
        *(cut(f"daymark {angle}", TALL, harbour.angle_mark(angle)) for angle in (30, 45, 60)),
    ]
