"""What the miners left: lanterns, timber frames, a cart, a tunnel's mouth and chalk tallies."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.caves.formations import BEDROCK, GLOWS
from numerola.tools.art.palette import FLAME, NIGHT, PAPER, STONE, WHITE, WOOD
from numerola.tools.art.voxel import Finish, Model, Paint, speckle
from numerola.tools.art.world import paints

DARKNESS = Paint(NIGHT, 0, Finish.GLOWING)
DAYLIGHT = Paint((FLAME[1], FLAME[2], PAPER[1], WHITE), 2, Finish.GLOWING)
_CHALK = Paint((WHITE,), 0, Finish.GLOWING)
_RUST = Paint((*WOOD[:3], STONE[2]), 2)


def lantern_post() -> Model:
    m = Model(1, 1, 34)
    m.add(m.ball((5, 8, 0), (4, 4, 3)), BEDROCK)
    timbers = m.box((3, 6), (7, 10), (0, 33)) | m.box((1, 16), (7, 10), (29, 31))
    m.add(timbers | m.rod((5, 8.5, 23), (10, 8.5, 29), 1), paints.TIMBER)
    _lantern(m, 13, 9, 19)
    return m


def lantern() -> Model:
    """Stand a lantern on a stone, low enough for the near side of a path."""
    m = Model(1, 1, 16)
    m.add(m.ball((8, 8, 0), (6, 6, 4)), BEDROCK.shifted(1))
    _lantern(m, 8, 8, 4)
    return m


def timber_frame(cells: int) -> Model:
    m = Model(cells, 1, 42)
    _frame(m, cells * 16)
    _lantern(m, cells * 8, 6, 25)
    return m


def tunnel_mouth(beyond: Paint) -> Model:
    """Frame an opening three cells wide, to stand against a wall."""
    m = Model(3, 1, 42)
    glow = np.hypot((m.x - 23.5) / 20, m.z / 34) + speckle(m.x, m.z) * 0.08
    m.add(m.box((4, 44), (0, 1), (0, 36)), beyond, 1 - np.digitize(glow, (0.6, 0.85, 1.05)))
    _frame(m, 48)
    return m


def cart() -> Model:
    m = Model(1, 1, 22)
    flare = m.z // 5
    tub = (np.abs(m.x - 7.5) < 7 + flare) & (np.abs(m.y - 7.5) < 4 + flare) & (m.z > 2) & (m.z < 13)
    m.add(tub, _RUST)
    m.coat((m.z == 12) | (m.x % 7 == 4), paints.SLATE.shifted(1))
    heap = m.ball((8, 8, 12), (7, 4.5, 5)) & (m.z > 11)
    m.add(heap, GLOWS["blue"], (speckle(m.x // 2, m.y // 2) * 4).astype(int) - 2)
    for x in (3, 12):
        hub = np.hypot(m.x - x, m.z - 2.5)
        m.add((hub < 3) & np.isin(m.y, (3, 13)), paints.IRON, 2 * (hub < 1.2))
    return m


def tally_slab(count: int) -> Model:
    """Chalk up `count` strokes in fives, two fives to a row."""
    m = Model(2, 1, 28)
    top = 27 - np.abs(m.x - 14) ** 2 / 60 - speckle(m.x // 5, count) * 2
    m.add(m.box((1, 31), (1, 5), (0, 28)) & (m.z < top), BEDROCK.shifted(-1))
    for stroke in range(count):
        group, place = divmod(stroke, 5)
        x, z = 4 + group % 2 * 13, 14 - group // 2 * 10
        mark = m.box((x + place * 3, x + place * 3 + 1), (4, 5), (z, z + 7))
        if place == 4:
            mark = m.box((x - 1, x + 11), (4, 5), (0, 28)) & (m.z == z + 1 + (m.x - x + 1) // 2)
        m.coat(mark, _CHALK)
    return m


def _frame(m: Model, width: int) -> None:
    grain = -1 * (speckle(m.x // 6, m.y, m.z // 3) > 0.85)
    for x, brace in ((1, 12), (width - 5, width - 12)):
        post = m.box((x, x + 4), (1, 5), (0, 36)) | m.rod((x + 2, 3, 27), (brace, 3, 36), 1.4)
        m.add(post, paints.TIMBER, grain)
    m.add(m.box((-1, width + 1), (1, 7), (36, 40)), paints.TIMBER, grain)


def _lantern(m: Model, x: int, y: int, z: int) -> None:
    m.add(m.column(x, y, 3, (z, z + 1)) | m.column(x, y, 0.8, (z, z + 11)), paints.IRON)
    heart = np.abs(m.x - m.y - x + y) + np.abs(m.z - z - 3) < 3
    m.add(m.column(x, y, 2.6, (z + 1, z + 7)), paints.LAMPLIGHT, heart * 2 - 1)
    m.add(m.column(x, y, 2, (z + 7, z + 8)), paints.IRON)
