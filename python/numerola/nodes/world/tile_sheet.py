"""Packs the tiles that a map uses, trimmed, into one texture.

Sorted layers take turns between their sheets, and every change of texture is a draw call.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from godot import Image, ImageTexture, Rect2i, TileData, TileSet, TileSetAtlasSource, Vector2i
from numerola.nodes.world.stand_ins import sheet_of
from numerola.services.maps import ALTERNATIVE_BITS, TileRef

_WIDTH = 1024
_LOOKS = ("flip_h", "flip_v", "transpose", "modulate", "material", "y_sort_origin", "z_index")


class _Cutting(NamedTuple):
    """A tile's frames, cut down to the part of their `whole` size that is not empty."""

    tile: TileRef
    atlas: TileSetAtlasSource
    data: TileData
    frames: list[Image]
    kept: Rect2i
    whole: Vector2i

    @property
    def depth(self) -> float:
        """How many pixels below the middle of its cell it ends."""
        return self.kept.end.y - self.whole.y / 2 - self.data.texture_origin.y


class TileSheet:
    """A TileSet for drawing only, with a source for each tile, and each tile's address in it."""

    def __init__(self, painted: TileSet, tiles: Iterable[TileRef]) -> None:
        self.tile_set = TileSet()
        for name in ("tile_shape", "tile_layout", "tile_offset_axis", "tile_size"):
            self.tile_set.set(name, painted.get(name))
        self.addresses: dict[TileRef, TileRef] = {}
        self.animated: set[TileRef] = set()
        self.hanging: set[TileRef] = set()
        """The tiles that reach below their cell's top, as cliffs and steps do."""
        cuttings = sorted(_cut(painted, tiles), key=lambda cutting: -cutting.kept.size.y)
        corners, size = _shelve(cuttings)
        sheet = Image.create_empty(size.x, size.y, False, Image.FORMAT_RGBA8)
        for cutting, corner in zip(cuttings, corners, strict=True):
            for index, frame in enumerate(cutting.frames):
                along = Vector2i(index * cutting.kept.size.x, 0)
                sheet.blit_rect(frame, Rect2i(Vector2i.ZERO, cutting.kept.size), corner + along)
        texture = ImageTexture.create_from_image(sheet)
        for cutting, corner in zip(cuttings, corners, strict=True):
            source = self.tile_set.add_source(_source(cutting, texture, corner))
            flips = cutting.tile.alternative & ~ALTERNATIVE_BITS
            self.addresses[cutting.tile] = TileRef(source, 0, 0, flips)
            if len(cutting.frames) > 1:
                self.animated.add(cutting.tile)
            if cutting.depth > painted.tile_size.y / 2 + 1:
                self.hanging.add(cutting.tile)


def _cut(painted: TileSet, tiles: Iterable[TileRef]) -> Iterable[_Cutting]:
    source, sheet = -1, Image()
    # The last sheets are the largest, and are best read before any cuttings are held.
    for tile in sorted(tiles, reverse=True):
        atlas, coords = painted.get_source(tile.source), Vector2i(tile.atlas_x, tile.atlas_y)
        assert isinstance(atlas, TileSetAtlasSource)
        if tile.source != source:
            del sheet  # Two of these need not be in memory together.
            source, sheet = tile.source, sheet_of(atlas).get_image()
            sheet.convert(Image.FORMAT_RGBA8)
        frames = [
            sheet.get_region(atlas.get_tile_texture_region(coords, frame))
            for frame in range(atlas.get_tile_animation_frames_count(coords))
        ]
        data = atlas.get_tile_data(coords, tile.alternative & ALTERNATIVE_BITS)
        turned = tile.alternative > ALTERNATIVE_BITS or data.flip_h or data.flip_v or data.transpose
        whole = Rect2i(Vector2i.ZERO, frames[0].get_size())
        kept = whole if turned else _trimmed(frames, whole)
        frames = [frame.get_region(kept) for frame in frames]
        yield _Cutting(tile, atlas, data, frames, kept, whole.size)


def _trimmed(frames: list[Image], whole: Rect2i) -> Rect2i:
    used = frames[0].get_used_rect()
    for frame in frames[1:]:
        used = used.merge(frame.get_used_rect())
    # A tile hangs by its middle, which may move by whole pixels only.
    size = used.size.max(Vector2i.ONE)
    size += Vector2i((whole.size.x - size.x) % 2, (whole.size.y - size.y) % 2)
    return Rect2i(used.position.min(whole.size - size), size)


def _shelve(cuttings: list[_Cutting]) -> tuple[list[Vector2i], Vector2i]:
    """Place the cuttings, tallest first, in rows. Give their corners and the sheet's size."""
    corners = []
    x = top = 0
    right = bottom = 1
    for cutting in cuttings:
        width = cutting.kept.size.x * len(cutting.frames)
        if x + width > _WIDTH:
            x, top = 0, bottom
        corners.append(Vector2i(x, top))
        x += width
        right, bottom = max(right, x), max(bottom, top + cutting.kept.size.y)
    return corners, Vector2i(right, bottom)


def _source(cutting: _Cutting, texture: ImageTexture, corner: Vector2i) -> TileSetAtlasSource:
    tile, atlas, painted, frames, kept, whole = cutting
    coords, only = Vector2i(tile.atlas_x, tile.atlas_y), Vector2i.ZERO
    source = TileSetAtlasSource()
    source.use_texture_padding = False
    source.texture, source.margins, source.texture_region_size = texture, corner, kept.size
    source.create_tile(only)
    if len(frames) > 1:
        source.set_tile_animation_frames_count(only, len(frames))
        source.set_tile_animation_mode(only, atlas.get_tile_animation_mode(coords))
        source.set_tile_animation_speed(only, atlas.get_tile_animation_speed(coords))
        for frame in range(len(frames)):
            seconds = atlas.get_tile_animation_frame_duration(coords, frame)
            source.set_tile_animation_frame_duration(only, frame, seconds)
    data = source.get_tile_data(only, 0)
    for name in _LOOKS:
        data.set(name, painted.get(name))
    spare = whole - kept.size
    middle_moved = kept.position - Vector2i(spare.x // 2, spare.y // 2)
    data.texture_origin = painted.texture_origin - middle_moved
    return source
