"""The village's buildings. Each has its door on the sunny left side."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.voxel import CELL, Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import chimney, courses, lantern, shell, walls


def cottage(boards: Paint, roofing: Paint, door: Paint) -> Model:
    """Build a board-clad cottage with white corners, four cells by three."""
    m = Model(4, 3, 60)
    slope = np.abs(m.y - 22.5)
    roof = 50 - slope * 0.85
    body = m.box((3, 61), (3, 43), (0, 60)) & (m.z < roof - 1)
    along = np.where(m.y == 42, m.x, m.y)
    m.add(
        body,
        boards,
        np.where(along % 4 == 0, -1, (along % 4 == 1) & (speckle(along, m.z // 9) > 0.5)),
    )
    m.coat(body & ((m.x < 6) | (m.x > 57)) & ((m.y < 6) | (m.y > 39)), paints.LINEN)
    m.add(m.box((2, 62), (2, 44), (0, 4)), paints.MASONRY, courses(m.x + m.y, m.z + 1, 7, 4))
    left, right = walls(m, 61, 43)
    left.door(26, paints.LINEN, door)
    for at in (11, 45):
        left.window(at, 12, paints.LINEN, paints.PINK)
    for at in (11, 28):
        right.window(at, 12, paints.LINEN)
    right.window(19, 30, paints.LINEN)
    sheet = shell(m, roof) & m.box((0, 64), (0, 46), (0, 60))
    m.add(sheet, roofing.finished(Finish.FLAT), courses(m.x, m.y + 1, 6, 3) - (m.y < 22))
    m.coat(sheet & (slope < 1.5), roofing.finished(Finish.FLAT), 1)
    m.coat(sheet & ((m.x > 62) | (m.x < 1)), paints.LINEN.finished(Finish.FLAT))
    chimney(m, 16, 20, (44, 56), paints.RED_OCHRE)
    return m


def log_house(size: int) -> Model:
    """Build a square house of round logs, with its gable over the door and turf on the roof."""
    m = Model(size, size, 66)
    end, middle = size * CELL - 5, size * CELL // 2
    slope = np.abs(m.x + 0.5 - middle)
    roof = 27 + (middle - slope) * 0.62
    logs = np.choose(m.z % 4, (-1, 0, 0, 1)) - (speckle((m.x + m.y) // 5, m.z) > 0.93)
    timber = paints.TIMBER.shifted(-1)
    m.add(m.box((5, end), (5, end), (0, 66)) & (m.z < roof), timber, logs)
    for near in (5, end - 4):
        ends = m.box((near, near + 4), (3, end + 2), (0, 28)) | m.box(
            (3, end + 2), (near, near + 4), (0, 28)
        )
        m.add(ends & (m.z % 4 > 0), paints.TIMBER)
    m.add(
        m.box((4, end + 1), (4, end + 1), (0, 3)), paints.MASONRY, courses(m.x + m.y, m.z + 1, 5, 4)
    )
    left, right = walls(m, end, end)
    left.door(middle - 5, paints.TIMBER.shifted(1), paints.JADE.shifted(1))
    right.window(middle - 4, 10, paints.PLASTER, paints.SCARLET)
    if size > 3:
        left.window(12, 11, paints.PLASTER, paints.SCARLET)
        left.window(end - 13, 11, paints.PLASTER, paints.SCARLET)
        m.add(left.panel((0, end), (0, 66)) & (slope + np.abs(m.z - 34) < 5), paints.PLASTER)
        m.add(left.panel((0, end), (0, 66)) & (slope + np.abs(m.z - 34) < 3), paints.LAMPLIGHT)
    eaves = m.box((0, end + 5), (1, end + 4), (0, 66))
    m.add(
        shell(m, roof + 1) & eaves,
        paints.TIMBER.shifted(1).finished(Finish.FLAT),
        -1 * (m.z < roof - 1),
    )
    tufts = speckle(m.x // 2, m.y // 2)
    patches = np.sin(m.x / 4 + np.sin(m.y / 5) * 2) + np.sin(m.y / 3.3) + tufts * 2.2
    sod = (m.z >= roof + 1) & (m.z < roof + 3.5 + (tufts > 0.8) * 1.5) & eaves
    tone = np.digitize(patches, (-0.2, 2.2)) - 1 + (m.x < middle + 3)
    m.add(sod, paints.GREENERY.finished(Finish.FLAT), tone)
    for seed, petal in enumerate((paints.LINEN, paints.STRAW.shifted(1), paints.PINK)):
        m.coat(
            sod & (m.z > roof + 2) & (speckle(m.x // 2, m.y // 2, seed) > 0.985),
            petal.finished(Finish.GLOWING),
        )
    chimney(m, middle + 5, 14, (32, int(roof.max()) + 9), paints.MASONRY)
    return m


def dojo() -> Model:
    """Build a hall of paper screens and red pillars under two sweeping roofs."""
    m = Model(5, 4, 72)
    m.add(m.box((1, 79), (1, 63), (0, 3)), paints.MASONRY, courses(m.x + m.y, m.z + 1, 8, 4))
    m.add(m.box((2, 78), (2, 62), (3, 5)), paints.TIMBER, -1 * (m.x % 4 == 0))
    m.add(m.box((8, 72), (8, 56), (5, 36)), paints.PLASTER)
    left, right = walls(m, 72, 56)
    for wall, end in ((left, 72), (right, 56)):
        m.add(
            wall.panel((8, end), (5, 11)), paints.DARK_TIMBER.shifted(1), -1 * (wall.along % 3 == 0)
        )
        lattice = (wall.along % 4 == 0) | (m.z % 4 == 1)
        screens = wall.panel((12, end - 3), (13, 26))
        m.add(screens, paints.LAMPLIGHT, np.where(wall is left, 0, -1))
        m.add(screens & lattice, paints.TIMBER)
        for at in (8, 28, 49, 69) if wall is left else (8, 30, 53):
            m.add(wall.panel((at, at + 3), (5, 36), 1), paints.SCARLET)
    m.add(left.panel((31, 49), (5, 28)), paints.IRON, -1)
    curtain = left.panel((31, 49), (18, 28), 1) & ((m.x - 31) % 6 < 5)
    m.add(curtain, paints.BLUE.shifted(-1).finished(Finish.GLOWING))
    m.add(left.panel((33, 47), (0, 3), 10), paints.MASONRY)
    _swept_roof(m, inset=0, base=33, rise=17)
    m.add(m.box((20, 60), (20, 44), (38, 54)), paints.PLASTER)
    m.coat(
        m.box((20, 60), (20, 44), (42, 54))
        & ((m.x % 13 == 7) & (m.y == 43) | (m.y % 12 == 8) & (m.x == 59)),
        paints.SCARLET,
    )
    _swept_roof(m, inset=13, base=52, rise=20)
    m.add(m.box((30, 50), (31, 33), (62, 67)), paints.JADE)
    for x in (29, 51):
        m.add(m.ball((x, 32, 67), (2, 2, 3.5)), paints.YELLOW_OCHRE)
    for x in (18, 62):
        lantern(m, x, 62, 22)
    return m


def _swept_roof(m: Model, inset: int, base: int, rise: int) -> None:
    """Lay a hipped roof of ribbed tiles, whose corners turn up."""
    from_x = np.minimum(m.x, m.columns * CELL - 1 - m.x) - inset
    from_y = np.minimum(m.y, m.rows * CELL - 1 - m.y) - inset
    inward, sideways = np.minimum(from_x, from_y), np.maximum(from_x, from_y)
    top = base + inward * 0.4 + inward**2 * 0.014 + np.clip(12 - sideways, 0, 12) ** 2 / 30
    roof = shell(m, top) & (inward >= 0) & (inward <= rise + 4)
    ribs = np.choose(np.where(from_y < from_x, m.x, m.y) % 4, (-1, 0, 0, 0))
    sunny = (from_y < from_x) & (m.y > 32) | (from_x <= from_y) & (m.x < 40)
    tiles = paints.JADE.finished(Finish.FLAT)
    m.add(roof, tiles, ribs + sunny)
    m.coat(roof & (np.abs(from_x - from_y) < 1), tiles, 2)
    m.coat(roof & (inward == 0) & (m.z < top - 1), paints.SCARLET)


def library() -> Model:
    """Build a round tower with a gallery, under a wizard's hat of a roof."""
    m = Model(3, 3, 112)
    around = np.rint(np.arctan2(m.y - 23.5, m.x - 23.5) * 19).astype(int)
    blocks = courses(around, m.z, 7, 5)
    m.add(
        m.column(24, 24, 19, (0, 66)),
        paints.SANDSTONE,
        blocks * (speckle(around // 4, m.z // 3) > 0.35),
    )
    m.add(m.column(24, 24, 21, (0, 5)), paints.ROCK, blocks)
    m.add(m.column(24, 24, 21, (38, 41)), paints.TIMBER)
    ivy = (
        np.sin(around / 3) * 9 + 24 - np.abs(around + 2) * 1.6 + speckle(around // 2, m.z // 2) * 12
    )
    m.add(
        m.column(24, 24, 20, (2, 38)) & (m.z < ivy),
        paints.GREENERY,
        speckle(around // 2, m.z // 2, 1) > 0.6,
    )
    for at, sill, half, high in (
        (33, 47, 3, 11),
        (15, 47, 3, 11),
        (-3, 47, 3, 11),
        (11, 19, 2, 10),
    ):
        side = np.abs(around - at)
        arch = sill + high - side**2 / half**1.5
        m.coat((side <= half + 1) & (m.z >= sill - 1) & (m.z < arch + 2.5), paints.DARK_TIMBER)
        m.coat(
            (side < half + 1) & (side > 0) & (m.z >= sill) & (m.z < arch) & (m.z != sill + 5),
            paints.LAMPLIGHT,
            -1 * (m.z < sill + 3),
        )
    arch = np.hypot(m.x - 23.5, np.maximum(m.z - 18, 0))
    m.add(m.box((0, 48), (36, 46), (0, 30)) & (arch < 9), paints.MASONRY, -1 * (m.z % 4 == 0))
    m.coat(
        m.box((0, 48), (45, 46), (1, 30)) & (arch < 6),
        paints.PURPLE.finished(Finish.FLAT),
        -1 - (m.x % 3 == 0),
    )
    m.coat(m.box((23, 26), (45, 46), (15, 19)), paints.LAMPLIGHT)
    left = np.clip((102 - m.z) / 40, 0, 1)
    hat = m.column(24, 24, 1 + 15 * left + 8 * left**4, (62, 102))
    m.add(hat, paints.PURPLE.shifted(-1), -1 * ((m.z + (around % 6 < 2)) % 5 == 0) + (around > 24))
    m.coat(hat & (m.z >= 69) & (m.z < 72), paints.YELLOW_OCHRE.finished(Finish.ROUND))
    star = np.abs(m.x - m.y) ** 0.7 + np.abs(m.z - 106) ** 0.7 < 3.2
    m.add(star & (np.abs(m.x + m.y - 47.5) < 1), paints.LAMPLIGHT)
    return m
