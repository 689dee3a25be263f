"""Keeps a map's tile sheets on the disk while its scene loads.

Together they take 20 MB, and a `TileSheet` needs only some of them, one at a time.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from godot import (
    PlaceholderTexture2D,
    ResourceLoader,
    Texture2D,
    TileSet,
    TileSetAtlasSource,
    Vector2,
    load,
)

_TILE_SETS = "res://assets/tilesets/"
_ROOM_FOR_ANY_TILE = Vector2(16384, 16384)


@contextmanager
def standing_in_for_sheets(scene: str) -> Iterator[None]:
    """Give a scene's tile sets empty sheets. One that outlives the block gets its own back."""
    needs = _needs_of(scene)
    tile_sets = {path for path in needs if path.startswith(_TILE_SETS)}
    sheets = {path for tile_set in tile_sets for path in _named_in(tile_set)} - needs
    stand_ins = [_stand_in(path) for path in sheets if _can_wait(path)]
    yield
    for path in filter(ResourceLoader.has_cached, tile_sets):
        tile_set = load(path, TileSet)
        for index in range(tile_set.get_source_count()):
            atlas = tile_set.get_source(tile_set.get_source_id(index))
            if isinstance(atlas, TileSetAtlasSource) and atlas.texture in stand_ins:
                atlas.texture = sheet_of(atlas)


def sheet_of(atlas: TileSetAtlasSource) -> Texture2D:
    """Give an atlas's true picture, from the disk if need be."""
    sheet: object = atlas.texture
    if isinstance(sheet, PlaceholderTexture2D):
        sheet = ResourceLoader.load(sheet.resource_path, "", ResourceLoader.CACHE_MODE_IGNORE)
    assert isinstance(sheet, Texture2D)
    return sheet


def _needs_of(scene: str) -> set[str]:
    """List the files that a scene names, and those that its inner scenes name."""
    named = _named_in(scene)
    return named.union(*(_needs_of(path) for path in named if path.endswith(".tscn")))


def _named_in(path: str) -> set[str]:
    return {entry.rpartition("::")[2] for entry in ResourceLoader.get_dependencies(path)}


def _can_wait(path: str) -> bool:
    return path.endswith(".png") and not ResourceLoader.has_cached(path)


def _stand_in(path: str) -> PlaceholderTexture2D:
    stand_in = PlaceholderTexture2D()
    stand_in.size = _ROOM_FOR_ANY_TILE
    stand_in.take_over_path(path)
    return stand_in
