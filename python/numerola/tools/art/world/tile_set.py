"""Packs tiles into picture files and writes the Godot TileSet that describes them."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.services.maps import TileRef, TileTraits, encode_cells
from numerola.tools.art.canvas import Picture, blank, save, stamp
from numerola.tools.art.resources import write_resource
from numerola.tools.art.world.tiles import Brush, Sheet, TileArt

# A fine atlas grid lets each tile be cropped closely: clear pixels cost as much to draw as any.
_GRID = 4
_CORNERS = ("top", "right", "bottom", "left")


def write_tile_set(
    sheets: Sequence[Sheet], root: Path, resource: Path, pictures: Path, brush: Brush | None = None
) -> None:
    """Write `resource`, and a picture for each sheet in `pictures`. Both are relative to `root`.

    With a `brush`, the editor's Terrains tab paints the tiles that name their `corners`.
    """
    textures, atlases, patterns = [], [], []
    for source, sheet in enumerate(sheets):
        file = pictures / f"{sheet.name}.png"
        rows = _addressed(source, sheet)
        tiles = [entry for row in rows for entry in row]
        save(_packed(sheet, tiles), root / file)
        textures.append(
            f'[ext_resource type="Texture2D" path="res://{file.as_posix()}" id="{sheet.name}"]'
        )
        atlases.append("\n".join(_atlas(sheet.name, tiles, brush)))
        patterns += [row for row in rows if row[0][1].part is not None]
    blocks = [
        '[gd_resource type="TileSet" format=3]',
        "\n".join(textures),
        *atlases,
        *(_pattern(index, row) for index, row in enumerate(patterns)),
        "\n".join(_tile_set(sheets, len(patterns), brush)),
    ]
    write_resource(root / resource, "\n\n".join(blocks) + "\n")


def _addressed(source: int, sheet: Sheet) -> list[list[tuple[TileRef, TileArt]]]:
    across, down = (side // _GRID for side in sheet.slot)
    return [
        [(TileRef(source, x * across, y * down), _cropped(tile)) for x, tile in enumerate(row)]
        for y, row in enumerate(sheet.rows)
    ]


def _cropped(tile: TileArt) -> TileArt:
    rows, columns = np.nonzero(np.any([frame[..., 3] for frame in tile.frames], axis=0))
    if not len(rows):  # A hidden part of a building still has to be solid.
        return replace(tile, frames=(blank(_GRID, _GRID),), anchor=(0, 0))
    left, top = int(columns.min()), int(rows.min())
    width, height = (int(np.ptp(axis)) // _GRID * _GRID + _GRID for axis in (columns, rows))
    frames = tuple(blank(width, height) for _ in tile.frames)
    for frame, whole in zip(frames, tile.frames, strict=True):
        stamp(frame, whole, -left, -top)
    return replace(tile, frames=frames, anchor=(tile.anchor[0] - left, tile.anchor[1] - top))


def _packed(sheet: Sheet, tiles: Sequence[tuple[TileRef, TileArt]]) -> Picture:
    width, height = sheet.slot
    picture = blank(width * max(map(len, sheet.rows)), height * len(sheet.rows))
    for address, tile in tiles:
        strip = np.hstack(tile.frames)
        if strip.shape[1] > width or len(strip) > height:
            raise ValueError(
                f"{tile.label} needs {strip.shape[1]}×{len(strip)} pixels, "
                f"but a slot of the sheet {sheet.name} has {width}×{height}"
            )
        stamp(picture, strip, address.atlas_x * _GRID, address.atlas_y * _GRID)
    return picture


def _atlas(
    name: str, tiles: Sequence[tuple[TileRef, TileArt]], brush: Brush | None
) -> Iterator[str]:
    yield f'[sub_resource type="TileSetAtlasSource" id="{name}"]'
    yield f'resource_name = "{name}"'
    yield f'texture = ExtResource("{name}")'
    yield f"texture_region_size = Vector2i({_GRID}, {_GRID})"
    yield "use_texture_padding = false"
    for address, tile in tiles:
        yield from (f"{address.atlas_x}:{address.atlas_y}/{line}" for line in _tile(tile, brush))


def _tile(tile: TileArt, brush: Brush | None) -> Iterator[str]:
    height, width = tile.frames[0].shape[:2]
    yield f"size_in_atlas = Vector2i({width // _GRID}, {height // _GRID})"
    if len(tile.frames) > 1:
        if not tile.in_step:
            yield "animation_mode = 1"
        for index in range(len(tile.frames)):
            yield f"animation_frame_{index}/duration = {tile.frame_seconds}"
    yield "0 = 0"
    origin = tile.anchor[0] - width // 2, tile.anchor[1] - height // 2
    if any(origin):
        yield f"0/texture_origin = Vector2i{origin}"
    if tile.sort_offset:
        yield f"0/y_sort_origin = {tile.sort_offset}"
    if brush and tile.corners:
        terrains = [list(brush.swatches).index(kind) for kind in tile.corners]
        yield "0/terrain_set = 0"
        # The brush keeps edges inside the painted cells, so they belong to what lies on the base.
        base = list(brush.swatches).index(brush.base)
        yield f"0/terrain = {max(set(terrains) - {base}, default=base)}"
        for corner, terrain in zip(_CORNERS, terrains, strict=True):
            yield f"0/terrains_peering_bit/{corner}_corner = {terrain}"
    yield from (f"0/custom_data_{index} = true" for index, on in enumerate(tile.traits) if on)
    yield f'0/custom_data_{len(tile.traits)} = "{tile.label}"'


def _pattern(index: int, row: Sequence[tuple[TileRef, TileArt]]) -> str:
    # A pattern holds a layer's records without the version in front, read as 32-bit numbers.
    records = encode_cells({tile.part: address for address, tile in row if tile.part})[2:]
    numbers = ", ".join(str(number) for (number,) in struct.iter_unpack("<i", records))
    return (
        f'[sub_resource type="TileMapPattern" id="pattern_{index}"]\n'
        f"tile_data = PackedInt32Array({numbers})"
    )


def _tile_set(sheets: Sequence[Sheet], patterns: int, brush: Brush | None) -> Iterator[str]:
    yield "[resource]"
    yield "tile_shape = 1"  # Isometric.
    yield "tile_layout = 5"  # Diamond down.
    yield f"tile_size = Vector2i({TILE_WIDTH}, {TILE_HEIGHT})"
    yield "terrain_set_0/mode = 1"  # Match corners.
    for index, (name, colour) in enumerate(brush.swatches.items() if brush else ()):
        channels = ", ".join(f"{channel / 255:.3g}" for channel in colour)
        yield f'terrain_set_0/terrain_{index}/name = "{name}"'
        yield f"terrain_set_0/terrain_{index}/color = Color({channels})"
    for index, name in enumerate((*TileTraits._fields, "label")):
        yield f'custom_data_layer_{index}/name = "{name}"'
        yield f"custom_data_layer_{index}/type = {4 if name == 'label' else 1}"  # String or bool.
    yield from (f'sources/{i} = SubResource("{sheet.name}")' for i, sheet in enumerate(sheets))
    yield from (f'pattern_{i} = SubResource("pattern_{i}")' for i in range(patterns))
