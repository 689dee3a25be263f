"""Every tile of the ruins' TileSet, in the order that gives each its address.

Maps refer to tiles by sheet, row and column. Add to the end of a list, and never reorder one.
"""

from __future__ import annotations

from dataclasses import replace

from numerola.tools.art.caves import mine
from numerola.tools.art.landforms import labelled, recoloured
from numerola.tools.art.palette import FLAME, LEAF, PAPER, RED, WOOD
from numerola.tools.art.ruins import ground, masonry
from numerola.tools.art.world.cover import shade_rows
from numerola.tools.art.world.foliage import bush_rows, tree_rows
from numerola.tools.art.world.tiles import DECORATION, LOW, TALL, Sheet, TileArt, cut, prop

# What each of the summer greens turns into.
_AUTUMN = {
    "gold ": (WOOD[1], WOOD[2], WOOD[3], FLAME[1], FLAME[2], PAPER[1]),
    "amber ": (WOOD[0], RED[1], RED[2], *FLAME),
    "crimson ": (WOOD[0], RED[0], RED[1], RED[2], *FLAME[:2]),
}


def ruin_sheets() -> list[Sheet]:
    return [
        Sheet("ground", (36, 20), ground.floor_rows()),
        Sheet("cliffs", (36, 60), ground.face_rows()),
        Sheet("water", (132, 20), ground.lake_rows()),
        Sheet("cover", (36, 20), ground.cover_rows()),
        Sheet("shade", (36, 20), [*shade_rows(), ground.long_shadows()]),
        Sheet("plants", (72, 92), _plant_rows()),
        Sheet("masonry", (64, 92), _masonry_rows()),
        Sheet("fires", (132, 36), [[_brazier()]]),
    ]


def _plant_rows() -> list[list[TileArt]]:
    plants = tree_rows() + bush_rows()
    turning = labelled(plants, "oak", "bush")
    return [
        *(
            [recoloured(tile, LEAF, ramp, name) for tile in turning]
            for name, ramp in _AUTUMN.items()
        ),
        labelled(plants, "fir", "thicket", "reeds"),
    ]


def _masonry_rows() -> list[list[TileArt]]:
    walls = [masonry.wall(height, n) for n, height in enumerate((16, 16, 20, 20, 28, 28))]
    whole, broken = masonry.arch(broken=False), masonry.arch(broken=True)
    tunnel = cut("tunnel right", DECORATION, mine.tunnel_mouth(mine.DARKNESS).turned())
    return [
        [
            *(prop(f"wall x {n}", TALL, wall) for n, wall in enumerate(walls)),
            prop("wall after gate", TALL, masonry.wall_after_gate()),
            prop("wall before gate", TALL, masonry.wall_before_gate()),
        ],
        [prop(f"wall y {n}", TALL, wall.turned()) for n, wall in enumerate(walls)],
        [
            *(prop(f"stump {n}", TALL, masonry.column(12 + n, n)) for n in range(3)),
            *(prop(f"broken column {n}", TALL, masonry.column(24 + 5 * n, n)) for n in range(3)),
            *(prop(f"column {n}", TALL, masonry.column(44, n, whole=True)) for n in range(2)),
        ],
        [prop(f"rubble {n}", LOW, masonry.rubble(n)) for n in range(3)],
        [prop(f"stele {sign}", TALL, masonry.stele(sign)) for sign in "x=123456789"],
        cut("fallen column left", LOW, masonry.fallen_column()),
        cut("fallen column right", LOW, masonry.fallen_column().turned()),
        cut("arch left", TALL, whole),
        cut("arch right", TALL, whole.turned()),
        cut("broken arch left", TALL, broken),
        cut("broken arch right", TALL, broken.turned()),
        cut("scales", TALL, masonry.scales()),
        [replace(part, sort_offset=-6) for part in tunnel],
    ]


def _brazier() -> TileArt:
    return prop("brazier", LOW, *map(masonry.brazier, range(4)), frame_seconds=0.13)
