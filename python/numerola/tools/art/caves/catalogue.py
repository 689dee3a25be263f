"""Every tile of the caves' TileSet, in the order that gives each its address.

Maps refer to tiles by sheet, row and column. Add to the end of a list, and never reorder one.
"""

from __future__ import annotations

from dataclasses import replace

from numerola.tools.art.caves import formations, ground, mine
from numerola.tools.art.caves.formations import GLOOM, GLOWS, crag, stalagmites
from numerola.tools.art.voxel import Model
from numerola.tools.art.world import village
from numerola.tools.art.world.cover import shade_rows
from numerola.tools.art.world.tiles import DECORATION, LOW, TALL, Sheet, TileArt, cut, prop


def cave_sheets() -> list[Sheet]:
    return [
        Sheet("ground", (36, 20), ground.floor_rows()),
        Sheet("cliffs", (36, 60), ground.face_rows()),
        Sheet("water", (132, 20), ground.pool_rows()),
        Sheet("cover", (36, 20), ground.cover_rows()),
        Sheet("shade", (36, 20), shade_rows()),
        Sheet("formations", (56, 76), _formation_rows()),
        Sheet("mine", (48, 64), _mine_rows()),
    ]


def _formation_rows() -> list[list[TileArt]]:
    spires = tuple(enumerate((10, 13, 21, 24, 36, 50)))
    blocks = tuple(enumerate((7, 10, 18, 26, 36, 46)))
    return [
        [_standing(f"stalagmites {n}", stalagmites(height, n)) for n, height in spires],
        [_standing(f"dark stalagmites {n}", stalagmites(h, n, GLOOM)) for n, h in spires],
        [_standing(f"crag {n}", crag(height, n)) for n, height in blocks],
        [_standing(f"dark crag {n}", crag(height, n, GLOOM)) for n, height in blocks],
        *(
            [
                _standing(f"{colour} {grow.__name__} {n}", grow(height, glow))
                for grow, heights in (
                    (formations.crystals, (13, 22, 36)),
                    (formations.mushrooms, (7, 14, 26)),
                )
                for n, height in enumerate(heights)
            ]
            for colour, glow in GLOWS.items()
        ),
    ]


def _mine_rows() -> list[list[TileArt]]:
    post, frame = mine.lantern_post(), mine.timber_frame(3)
    return [
        [
            prop("lantern post left", LOW, post),
            prop("lantern post right", LOW, post.turned()),
            prop("lantern", LOW, mine.lantern()),
            prop("cart", LOW, mine.cart()),
            prop("barrel", LOW, village.barrel()),
            prop("crates", TALL, village.crates()),
            prop("woodpile", LOW, village.woodpile()),
        ],
        _against_wall("frame left", frame),
        _against_wall("frame right", frame.turned()),
        _against_wall("tunnel right", mine.tunnel_mouth(mine.DARKNESS).turned()),
        _against_wall("daylight left", mine.tunnel_mouth(mine.DAYLIGHT)),
        _against_wall("tally left", mine.tally_slab(17)),
        _against_wall("tally right", mine.tally_slab(13).turned()),
    ]


def _standing(label: str, model: Model) -> TileArt:
    return prop(label, TALL if model.z.size > 18 else LOW, model)


def _against_wall(label: str, model: Model) -> list[TileArt]:
    """Cut a thing that keeps to the back of its cells, so that people can stand before it."""
    return [replace(part, sort_offset=-6) for part in cut(label, DECORATION, model)]
