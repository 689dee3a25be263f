"""Everything that the map is made of. Maps know a tile by its place, so add to a list's end."""

from __future__ import annotations

from numerola.tools.art.mansion import (
    fires,
    floors,
    garden,
    hangings,
    litter,
    padlock,
    relics,
    seats,
    storage,
    tables,
    walls,
)
from numerola.tools.art.mansion.tile_set import Tile
from numerola.tools.art.sprite_frames import Animation

_BEATS = 4
_STILL = (
    *(tables.table, tables.kitchen_table, tables.chart_table),
    *(storage.bookshelf, storage.curio_shelf, storage.pantry_shelf, storage.potion_shelf),
    *(storage.wine_shelf, storage.barrel, storage.crate, storage.sacks),
    *(seats.sofa, seats.green_sofa, seats.armchair, seats.chair),
    *(relics.bust, relics.armour, relics.sarcophagus, relics.globe, relics.scales),
    *(relics.plant, garden.gravestone, garden.dead_tree, garden.sundial),
)
_SECONDS_OF_MOVING = {
    tables.side_table: 0.7,
    tables.dining_table: 0.7,
    tables.desk: 0.7,
    tables.lab_bench: 1.0,
    tables.sink: 1.0,
    seats.piano: 1.6,
    fires.fireplace: 0.5,
    fires.kitchen_fireplace: 0.5,
    fires.cauldron: 0.8,
    fires.candelabra: 0.7,
    relics.statue: 2.4,
    relics.clock: 2.0,
}


def tile_sheets() -> dict[str, list[Tile]]:
    return {
        "floors": floors.floors(),
        "rugs": floors.rugs(),
        "walls": walls.walls(),
        "shade": floors.shade(),
        "hangings": hangings.hangings(),
        "litter": litter.litter(),
    }


def furniture() -> dict[str, list[Animation]]:
    pieces = {draw.__name__: [Animation("default", [draw()], 1)] for draw in _STILL}
    for moving, seconds in _SECONDS_OF_MOVING.items():
        frames = [moving(beat) for beat in range(_BEATS)]
        pieces[moving.__name__] = [Animation("default", frames, seconds, loop=True)]
    return {**pieces, "door": padlock.door()}
