"""The sides of raised cells, one level at a time, and the steps that climb them."""

from __future__ import annotations

from itertools import combinations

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

# How far each pixel of the top lies from the side that faces each way.
_SIDES = {"+x": 1 - U, "+y": 1 - V, "-x": U, "-y": V}
_GRANITE = (*NIGHT[1:], *STONE)


def cliff_rows() -> list[list[TileArt]]:
    drops = [sides for count in range(1, 5) for sides in combinations(_SIDES, count)]
    rows = []
    for kind in ("bank", "crag", "wall"):
        rows.append([_cliff(kind, sides, variant) for variant in range(3) for sides in drops])
        rows.append([TileArt(f"{kind} foot {n}", (_face(kind, n + 3),)) for n in range(4)])
    rows.append([_steps("steps left", V, U), _steps("steps right", U, V)])
    rows.append([_beam()])
    return rows


def _cliff(kind: str, sides: tuple[str, ...], variant: int) -> TileArt:
    """Draw the top level of a cell from which the ground drops towards `sides`."""
    picture = _face(kind, variant)
    if kind == "wall":
        picture[DROP == 0] = np.where(SUNLIT[DROP == 0, None], STONE[3], STONE[1])
    else:
        hang = (speckle((COLUMN + 1) // 2, variant) * 3.3).astype(int) - 1
        picture[FACE & (hang + 1 >= DROP)] = WOOD[1] if kind == "bank" else NIGHT[2]
        picture[FACE & (hang >= DROP)] = LEAF[2]
        picture[FACE & (hang >= DROP) & ~SUNLIT] = LEAF[1]
        picture[(DROP == LEVEL_HEIGHT - 1) & (speckle(COLUMN // 2, variant, 1) > 0.6)] = LEAF[1]
    picture[np.where(SUNLIT, "+y" not in sides, "+x" not in sides)] = 0
    top = picture[:TILE_HEIGHT]
    for side in sides:
        brink = DIAMOND & (_SIDES[side] < 1 / 16)
        if kind == "wall":
            top[DIAMOND & (_SIDES[side] < 3 / 16)] = STONE[3]
            top[brink] = PAPER[1] if "+" in side else STONE[0]
        else:
            top[DIAMOND & (_SIDES[side] < 2 / 16) & (speckle(U * 6, V * 6, variant) > 0.4)] = LEAF[
                4
            ]
            top[brink] = {"+x": LEAF[4], "+y": LEAF[5]}.get(side, LEAF[1])
    return TileArt(f"{kind} {' '.join(sides)} {variant}", (picture,))


def _face(kind: str, seed: int) -> Picture:
    if kind == "wall":
        along = COLUMN + DROP // 4 * 4
        joint = (DROP % 4 == 3) | (along % 8 == 0)
        tones = np.where(joint, 2, 3 + (speckle(along // 8, DROP // 4, seed) > 0.7))
        picture = _toned(_GRANITE, tones + SUNLIT)
        picture[FACE & joint & (speckle(COLUMN // 3, DROP // 2, seed) > 0.8)] = LEAF[2]
        return picture
    if kind == "bank":
        return _toned(WOOD, _lumps(seed, 7, LEVEL_HEIGHT, 1.3) + 1 + SUNLIT)
    # Rocks taller than a level, and cracks that fade, keep a crag from looking built.
    rocks = _lumps(seed + 20, 5, 12, 0.55)
    cracks = (rocks < 0) & (speckle(COLUMN // 2, DROP // 3, seed) > 0.45)
    picture = _toned(_GRANITE, rocks + 2 + SUNLIT - (cracks & SUNLIT))
    mossy = FACE & (rocks > 0) & (speckle(COLUMN // 4, seed) > 0.75)
    picture[mossy] = np.where(SUNLIT[mossy, None], LEAF[3], LEAF[1])
    return picture


def _lumps(seed: int, count: int, height: int, flatness: float) -> Field:
    """Break a face into stones: -1 in the cracks, 1 on lit shoulders and 0 elsewhere."""
    chance = np.random.RandomState(seed)
    xs = (np.arange(count) + chance.uniform(0.1, 0.9, count)) * TILE_WIDTH / count
    ys = chance.uniform(0, height, count)
    across = COLUMN[..., None] - xs
    down = (DROP[..., None] - ys + height / 2) % height - height / 2
    distances = np.hypot(across, down * flatness)
    nearest = distances.argmin(axis=-1)[..., None]
    first, second = np.sort(distances, axis=-1).transpose(2, 0, 1)[:2]
    lean = np.take_along_axis(across * 0.5 + down, nearest, -1)[..., 0]
    return np.where((second - first < 0.9) | (lean > height * 0.4), -1, lean < -1.2)


def _toned(ramp: Ramp, tones: Field) -> Picture:
    picture: Picture = np.array(ramp, np.uint8)[np.clip(tones, 0, len(ramp) - 1)]
    return picture * FACE[..., None]


def _steps(label: str, down: Field, across: Field) -> TileArt:
    """Draw two treads. The back one is the cell's top."""
    picture = blank(TILE_WIDTH, TILE_HEIGHT + LEVEL_HEIGHT)
    riser, flank = (STONE[1], STONE[0]) if down is V else (STONE[0], STONE[1])
    for sink, back in ((0, 0.0), (LEVEL_HEIGHT // 2, 0.5)):
        tread = DIAMOND & (down >= back) & (down < back + 0.5)
        nose = tread & (down >= back + 7 / 16)
        for depth in range(LEVEL_HEIGHT, sink, -1):
            layer = picture[depth : depth + TILE_HEIGHT]
            layer[tread], layer[nose] = flank, riser
        joint = np.abs(across - 0.3 - back * 0.8) < 0.03
        layer = picture[sink : sink + TILE_HEIGHT]
        layer[tread] = STONE[3]
        layer[tread & (joint | (down < back + 1 / 8))] = STONE[2]
        layer[nose] = PAPER[1]
    return TileArt(label, (picture,), FLOOR)


def _beam() -> TileArt:
    """Draw the side of a wooden deck, with the piles that carry it."""
    pile = np.isin(COLUMN % 16, (6, 7, 8))
    picture = _toned(WOOD, np.where(DROP < 2, 1, COLUMN % 16 == 6) + SUNLIT * (DROP != 2))
    picture[(DROP > 2) & ~pile] = 0
    return TileArt("beam", (picture,))
