"""What a tile is before it is packed into a sheet, and how a model is cut into tiles."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH, centre
from numerola.rules.terrain import Cell
from numerola.services.maps import TileTraits
from numerola.tools.art.canvas import Picture
from numerola.tools.art.palette import Colour
from numerola.tools.art.voxel import Field, Model, Render

FLOOR = TileTraits(ground=True)
WATERY = TileTraits(ground=True, solid=True)
DECORATION = TileTraits()
LOW = TileTraits(solid=True)
TALL = TileTraits(solid=True, blocks_sight=True)

# Each pixel of a cell's top, and how far along the cell's x (U) and y (V) it lies, from 0 to 1.
ROW, COLUMN = np.mgrid[:TILE_HEIGHT, :TILE_WIDTH]
U: Field = (ROW + 0.5) / TILE_HEIGHT + (COLUMN + 0.5) / TILE_WIDTH - 0.5
V: Field = (ROW + 0.5) / TILE_HEIGHT - (COLUMN + 0.5) / TILE_WIDTH + 0.5
DIAMOND = (np.minimum(U, V) >= 0) & (np.maximum(U, V) < 1)


@dataclass(frozen=True)
class TileArt:
    """One tile. `anchor` is the pixel of its frames that lies at the middle of the cell.

    `corners` names the terrain at the top, right, bottom and left, for the editor's terrain brush.
    `part` is the tile's place in a thing that covers several cells.
    """

    label: str
    frames: tuple[Picture, ...]
    traits: TileTraits = DECORATION
    anchor: tuple[int, int] = (TILE_WIDTH // 2, TILE_HEIGHT // 2)
    sort_offset: int = 0
    frame_seconds: float = 0.25
    in_step: bool = True
    corners: tuple[str, ...] = ()
    part: Cell | None = None


@dataclass(frozen=True)
class Sheet:
    """A picture file of tiles. A tile's row and column fix its address, whatever its size."""

    name: str
    slot: tuple[int, int]
    rows: Sequence[Sequence[TileArt]] = field(repr=False)


@dataclass(frozen=True)
class Brush:
    """The kinds of ground that the editor's terrain brush paints, and the one they all lie on."""

    swatches: Mapping[str, Colour]
    base: str


def on_diamond(picture: Picture) -> Picture:
    return picture * DIAMOND[..., None]


def ripple(seed: int) -> Field:
    """Make lumpy noise from about -1 to 1 that joins up with itself on every side of a cell."""
    phases = np.random.RandomState(seed).uniform(0, 2 * np.pi, 6)
    waves = ((1, 2), (2, -1), (3, 1), (-1, 3), (4, -3), (2, 5))
    pairs = zip(waves, phases, strict=True)
    swells = [np.sin(2 * np.pi * (a * U + b * V) + phase) for (a, b), phase in pairs]
    return np.asarray(np.sum(swells, axis=0) / 3.5)


def blend(corners: Sequence[bool], u: Field = U, v: Field = V) -> Field:
    """Spread the top, right, bottom and left corners' truth over the cell, from 0 to 1."""
    top, right, bottom, left = corners
    u, v = np.clip(u, 0, 1), np.clip(v, 0, 1)
    return np.asarray((top * (1 - u) + right * u) * (1 - v) + (left * (1 - u) + bottom * u) * v)


def prop(label: str, traits: TileTraits, *frames: Model, frame_seconds: float = 0.25) -> TileArt:
    """Render a thing that stands on one cell, with a model for each frame."""
    renders = [model.render() for model in frames]
    pictures = tuple(render.picture for render in renders)
    anchor = _anchor(renders[0], Cell(0, 0))
    return TileArt(label, pictures, traits, anchor, frame_seconds=frame_seconds, in_step=False)


def cut(
    label: str, traits: TileTraits, model: Model, open_cells: Collection[Cell] = ()
) -> list[TileArt]:
    """Cut a model into a tile for each cell, so that every part sorts where it stands."""
    render = model.render()
    pieces = []
    for y, x in product(range(model.rows), range(model.columns)):
        cell = Cell(x, y)
        picture = render.picture * (render.cells == cell).all(axis=-1)[..., None]
        own = DECORATION if cell in open_cells else traits
        pieces.append(
            TileArt(f"{label} {x},{y}", (picture,), own, _anchor(render, cell), part=cell)
        )
    return pieces


def _anchor(render: Render, cell: Cell) -> tuple[int, int]:
    middle = centre(cell)
    return render.origin[0] + int(middle.x) - TILE_WIDTH // 2, render.origin[1] + int(middle.y)
