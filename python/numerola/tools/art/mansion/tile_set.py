"""Packs square tiles into sheets and writes the Godot TileSet that describes them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from numerola.tools.art.canvas import Picture, save, sheet
from numerola.tools.art.mansion.sketch import TILE
from numerola.tools.art.resources import write_resource

COLUMNS = 8
_FLAGS = ("ground", "solid", "blocks_sight")


@dataclass(frozen=True)
class Tile:
    """A picture that is taller than its cell rises above it."""

    label: str
    picture: Picture
    ground: bool = False
    solid: bool = False
    blocks_sight: bool = False


def write_tile_set(
    sheets: Mapping[str, Sequence[Tile]], root: Path, resource: str, folder: str
) -> None:
    """Write `resource`, and a picture for each sheet in `folder`. Both are relative to `root`."""
    lines = ['[gd_resource type="TileSet" format=3]', ""]
    for name, tiles in sheets.items():
        pictures = [tile.picture for tile in tiles]
        rows = [pictures[start : start + COLUMNS] for start in range(0, len(tiles), COLUMNS)]
        save(sheet(rows), root / folder / f"{name}.png")
        path = f"res://{folder}/{name}.png"
        lines.append(f'[ext_resource type="Texture2D" path="{path}" id="{name}"]')
    for name, tiles in sheets.items():
        lines += ["", *_atlas(name, tiles)]
    lines += ["", "[resource]", f"tile_size = Vector2i({TILE}, {TILE})"]
    for index, name in enumerate((*_FLAGS, "label")):
        lines.append(f'custom_data_layer_{index}/name = "{name}"')
        lines.append(f"custom_data_layer_{index}/type = {1 if name in _FLAGS else 4}")
    lines += [f'sources/{index} = SubResource("{name}")' for index, name in enumerate(sheets)]
    write_resource(root / resource, "\n".join(lines) + "\n")


def _atlas(name: str, tiles: Sequence[Tile]) -> Iterator[str]:
    height = len(tiles[0].picture)
    yield f'[sub_resource type="TileSetAtlasSource" id="{name}"]'
    yield f'resource_name = "{name}"'
    yield f'texture = ExtResource("{name}")'
    yield f"texture_region_size = Vector2i({TILE}, {height})"
    for index, tile in enumerate(tiles):
        address = f"{index % COLUMNS}:{index // COLUMNS}/0"
        yield f"{address} = 0"
        if height > TILE:
            yield f"{address}/texture_origin = Vector2i(0, {(height - TILE) // 2})"
        for layer, flag in enumerate(_FLAGS):
            if getattr(tile, flag):
                yield f"{address}/custom_data_{layer} = true"
        yield f'{address}/custom_data_{len(_FLAGS)} = "{tile.label}"'
