"""The sides of raised cells, one level at a time, and the steps that climb them."""

from __future__ import annotations

from itertools import product

import numpy as np

from numerola.rules.isometry import LEVEL_HEIGHT, TILE_HEIGHT, TILE_WIDTH
from numerola.tools.art.canvas import Picture, blank
from numerola.tools.art.palette import LEAF, NIGHT, PAPER, STONE, WOOD, Ramp
from numerola.tools.art.voxel import Field, speckle
from numerola.tools.art.world.tiles import DIAMOND, FLOOR, TileArt, U, V

_ROW, COLUMN = np.mgrid[: TILE_HEIGHT + LEVEL_HEIGHT, :TILE_WIDTH]
# How many pixels below the top's front edges each pixel lies.
DROP: Field = _ROW - TILE_HEIGHT // 2 - (np.minimum(COLUMN, TILE_WIDTH - 1 - COLUMN) + 1) // 2
FACE = (DROP >= 0) & (DROP < LEVEL_HEIGHT)
SUNLIT = COLUMN < TILE_WIDTH // 2

# A rim marks the drop behind a cell, where no face can be seen.
_RIMS = {"": (), " rim-x": (U,), " rim-y": (V,), " rim-xy": (U, V)}
_GRANITE = (*NIGHT[1:], *STONE)


def cliff_rows() -> list[list[TileArt]]:
    rows = []
    for kind in ("bank", "crag", "wall"):
        rows.append([_cliff(kind, rim, variant) for rim, variant in product(_RIMS, range(3))])
        rows.append([TileArt(f"{kind} foot {n}", (_face(kind, n + 3),)) for n in range(4)])
    rows.append([_steps("steps left", V, U), _steps("steps right", U, V)])
    rows.append([_beam()])
    return rows


def _cliff(kind: str, rim: str, variant: int) -> TileArt:
    picture = _face(kind, variant)
    top = picture[:TILE_HEIGHT]
    front = DIAMOND & (np.maximum(U, V) > 15 / 16)
    if kind == "wall":
        picture[DROP == 0] = np.where(SUNLIT[DROP == 0, None], STONE[3], STONE[1])
        top[DIAMOND & (np.maximum(U, V) > 13 / 16)] = STONE[3]
        top[front] = PAPER[1]
    else:
        hang = (speckle((COLUMN + 1) // 2, variant) * 2.6).astype(int)
        picture[FACE & (hang + 1 >= DROP)] = WOOD[0] if kind == "bank" else NIGHT[2]
        picture[FACE & (hang >= DROP) & SUNLIT] = LEAF[2]
        picture[FACE & (hang >= DROP) & ~SUNLIT] = LEAF[1]
        top[front] = LEAF[4]
        top[front & (V > U) & (speckle(U * 5, variant) > 0.4)] = LEAF[5]
    for inward in _RIMS[rim]:
        top[DIAMOND & (inward < 2 / 16)] = STONE[3] if kind == "wall" else LEAF[4]
    for inward in _RIMS[rim]:
        top[DIAMOND & (inward < 1 / 16)] = STONE[0] if kind == "wall" else LEAF[1]
    return TileArt(f"{kind}{rim} {variant}", (picture,))


def _face(kind: str, seed: int) -> Picture:
    if kind == "wall":
        along = COLUMN + DROP // 4 * 4
        joint = (DROP % 4 == 3) | (along % 8 == 0)
        tones = np.where(joint, 2, 3 + (speckle(along // 8, DROP // 4, seed) > 0.7))
        picture = _toned(_GRANITE, tones + SUNLIT)
        picture[FACE & joint & (speckle(COLUMN // 3, DROP // 2, seed) > 0.8)] = LEAF[2]
        return picture
    if kind == "bank":
        return _toned(WOOD, _lumps(seed, 7) + 1 + SUNLIT)
    return _toned(_GRANITE, _lumps(seed, 5) + 2 + SUNLIT)


def _lumps(seed: int, count: int) -> Field:
    """Break a face into stones: -1 in the cracks, 1 on lit shoulders and 0 elsewhere."""
    chance = np.random.RandomState(seed)
    xs = (np.arange(count) + chance.uniform(0.1, 0.9, count)) * TILE_WIDTH / count
    ys = chance.uniform(0, LEVEL_HEIGHT, count)
    across = COLUMN[..., None] - xs
    down = (DROP[..., None] - ys + 4) % LEVEL_HEIGHT - 4
    distances = np.hypot(across, down * 1.3)
    nearest = distances.argmin(axis=-1)[..., None]
    first, second = np.sort(distances, axis=-1).transpose(2, 0, 1)[:2]
    lean = np.take_along_axis(across * 0.5 + down, nearest, -1)[..., 0]
    return np.where((second - first < 0.9) | (lean > 3.2), -1, lean < -1.2)


def _toned(ramp: Ramp, tones: Field) -> Picture:
    picture: Picture = np.array(ramp, np.uint8)[np.clip(tones, 0, len(ramp) - 1)]
    return picture * FACE[..., None]


def _steps(label: str, down: Field, across: Field) -> TileArt:
    """Draw two treads. The back one is the cell's top."""
    picture = blank(TILE_WIDTH, TILE_HEIGHT + LEVEL_HEIGHT)
    lit = down is V
    for sink, (back, front) in ((4, (0.5, 1.0)), (0, (0.0, 0.5))):
        tread = DIAMOND & (down >= back) & (down < front)
        nose = tread & (down >= front - 1 / 16)
        for depth in range(LEVEL_HEIGHT if sink else 4, sink, -1):
            layer = picture[depth : depth + TILE_HEIGHT]
            layer[tread] = STONE[0] if lit else STONE[1]
            layer[nose] = STONE[1] if lit else STONE[0]
        layer = picture[sink : sink + TILE_HEIGHT]
        layer[tread] = STONE[3]
        layer[tread & ((down < back + 1 / 8) | (np.abs(across - 0.3 - sink / 10) < 0.03))] = STONE[
            2
        ]
        layer[nose] = PAPER[1]
    return TileArt(label, (picture,), FLOOR)


def _beam() -> TileArt:
    """Draw the side of a wooden deck, with the piles that carry it."""
    pile = np.isin(COLUMN % 16, (6, 7, 8))
    picture = _toned(WOOD, np.where(DROP < 2, 1, COLUMN % 16 == 6) + SUNLIT * (DROP != 2))
    picture[(DROP > 2) & ~pile] = 0
    return TileArt("beam", (picture,))
