"""Every tile of Eigenvale's TileSet, in the order that gives each its address.

Maps refer to tiles by sheet, row and column. Add to the end of a list, and never reorder one.
"""

from __future__ import annotations

from numerola.rules.terrain import Cell
from numerola.tools.art.caves.formations import GLOWS, crag, crystals
from numerola.tools.art.caves.mine import cart
from numerola.tools.art.eigenvale import air, glacier, ground, mines, outpost, spire
from numerola.tools.art.eigenvale.cliffs import face_rows
from numerola.tools.art.eigenvale.cover import cover_rows
from numerola.tools.art.landforms import labelled, recoloured
from numerola.tools.art.palette import FLAME, LEAF, RED, WOOD
from numerola.tools.art.voxel import Finish, Model
from numerola.tools.art.world import farm, village, wilds
from numerola.tools.art.world.foliage import tree_rows
from numerola.tools.art.world.tiles import LOW, TALL, Sheet, TileArt, cut, prop

_AUTUMN = (WOOD[0], *RED[1:], *FLAME)
_RACKS = {
    "identity": ("a..", ".a.", "..a"),
    "triangular": ("mam", ".ma", "..m"),
    "symmetric": ("am", "ma"),
    "swap": (".m", "m."),
}


def eigenvale_sheets() -> list[Sheet]:
    return [
        Sheet("ground", (36, 20), ground.floor_rows()),
        Sheet("depths", (132, 20), ground.depth_rows()),
        Sheet("cliffs", (36, 60), face_rows()),
        Sheet("cover", (36, 20), cover_rows()),
        Sheet("trees", (72, 92), _tree_rows()),
        Sheet("props", (56, 76), _prop_rows()),
        Sheet("moving", (164, 64), _moving_rows()),
        Sheet("buildings", (64, 120), _building_rows()),
        Sheet("clouds", (116, 56), air.cloud_rows()),
    ]


def _tree_rows() -> list[list[TileArt]]:
    trees = tree_rows()
    return [
        [recoloured(tree, LEAF, _AUTUMN, "autumn ") for tree in labelled(trees, "oak")],
        labelled(trees, "spruce"),
        [glacier.frosted(tree) for tree in labelled(trees, "spruce")],
    ]


def _prop_rows() -> list[list[TileArt]]:
    glows = {"amber": mines.AMBER, "magenta": mines.MAGENTA}
    quartz = spire.QUARTZ.finished(Finish.GLOWING)
    return [
        [
            prop("theodolite", LOW, outpost.theodolite()),
            prop("ranging pole", LOW, outpost.ranging_pole()),
            prop("pointer stone", TALL, outpost.pointer_stone()),
            prop("table", LOW, outpost.map_table()),
            prop("dummy", TALL, village.dummy()),
            prop("target", TALL, village.target()),
            prop("weapon rack", LOW, village.weapon_rack()),
            prop("books", LOW, village.book_stand()),
            prop("barrel", LOW, village.barrel()),
            prop("crates", TALL, village.crates()),
            recoloured(prop("ore cart", LOW, cart()), GLOWS["blue"].ramp, mines.AMBER.ramp),
        ],
        _sizes("arrow stone", [outpost.arrow_stone(height) for height in (24, 34, 48)]),
        _sizes("rock", [wilds.boulder(height, height) for height in (7, 8, 10)]),
        *(
            _sizes(f"potted {name}", [mines.potted_crystal(glow, h) for h in (15, 28)])
            for name, glow in glows.items()
        ),
        *(
            _sizes(f"wild {name}", [crystals(h, glow) for h in (14, 24)])
            for name, glow in glows.items()
        ),
        _sizes("slag", [crag(height, height, mines.SLAG) for height in (8, 13, 25)]),
        _sizes("slabs", [glacier.slabs(height) for height in (16, 28, 40, 50)]),
        _sizes("stack", [glacier.stack(slide) for slide in range(4)]),
        _sizes("drift", [glacier.drift(seed) for seed in range(4)]),
        _sizes("wall", [spire.wall(height) for height in (10, 20, 32)]),
        _sizes("quartz", [crystals(height, quartz) for height in (15, 30, 52)]),
    ]


def _moving_rows() -> list[list[TileArt]]:
    return [
        air.grass_row(),
        [
            prop("camp fire", LOW, *map(wilds.camp_fire, range(4)), frame_seconds=0.13),
            prop("sheep", LOW, farm.sheep(False), farm.sheep(True), frame_seconds=2.2),
        ],
        [
            prop(
                f"{name} beacon {n}",
                TALL,
                *(spire.beacon(glow, height, bob) for bob in (0, 1)),
                frame_seconds=0.8,
            )
            for name, glow in (("gold", mines.AMBER), ("jade", outpost.WARP))
            for n, height in enumerate((4, 18))
        ],
    ]


def _building_rows() -> list[list[TileArt]]:
    racks = {name: mines.rack(rows) for name, rows in _RACKS.items()}
    return [
        cut("map tent", TALL, outpost.map_tent()),
        cut("observatory", TALL, outpost.observatory()),
        cut("keep", TALL, outpost.keep()),
        cut("well", TALL, village.well()),
        cut("stall", TALL, village.stall()),
        cut("low lift", TALL, mines.lift(2)),
        cut("high lift", TALL, mines.lift(26)),
        cut("ice arch", TALL, glacier.arch(), [Cell(x, 0) for x in (1, 2, 3)]),
        *(cut(f"{name} left", TALL, rack) for name, rack in racks.items()),
        *(
            cut(f"{name} right", TALL, rack.turned())
            for name, rack in racks.items()
            if name != "identity"
        ),
    ]


def _sizes(name: str, models: list[Model]) -> list[TileArt]:
    return [prop(f"{name} {n}", TALL if m.z.size > 18 else LOW, m) for n, m in enumerate(models)]
