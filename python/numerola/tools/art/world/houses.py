"""The village's buildings. Each has its door on the sunny left side."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.voxel import CELL, Field, Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import (
    chimney,
    courses,
    footing,
    lantern,
    petals,
    shell,
    walls,
)


def cottage(boards: Paint, roofing: Paint, door: Paint) -> Model:
    """Build a board-clad cottage with white corners, four cells by three."""
    m = Model(4, 3, 62)
    slope = np.abs(m.y - 22.5)
    roof = 52 - slope * 0.85
    body = m.box((3, 61), (3, 43), (0, 62)) & (m.z < roof - 1)
    m.add(body, boards, -1 * (np.where(m.y == 42, m.x, m.y) % 4 == 0))
    m.coat(((m.x < 5) | (m.x > 58)) & ((m.y < 5) | (m.y > 40)), paints.LINEN)
    footing(m, (2, 62), (2, 44), 4)
    left, right = walls(m, 61, 43)
    left.door(26, paints.LINEN, door)
    for at in (11, 45):
        left.window(at, 13, paints.LINEN, paints.PINK)
    right.window(19, 13, paints.LINEN, paints.PINK)
    loft = right.panel((0, 46), (0, 62))
    m.add(loft & (slope + np.abs(m.z - 37) < 5), paints.LINEN)
    m.add(loft & (slope + np.abs(m.z - 37) < 4), paints.LAMPLIGHT, -1)

    sheet = shell(m, roof) & m.box((0, 64), (0, 46), (0, 62))
    roofing = roofing.finished(Finish.FLAT)
    m.add(sheet, roofing, courses(m.x, m.y + 1, 6, 3) - (m.y < 22))
    m.coat(sheet & (slope < 1.5), roofing, 1)
    m.coat(sheet & ((m.x > 62) | (m.x < 1)), paints.LINEN.finished(Finish.FLAT))
    chimney(m, 16, 20, (46, 58), paints.SCARLET)
    return m


def log_house(size: int) -> Model:
    """Build a square house of round logs, with its gable over the door and turf on the roof."""
    m = Model(size, size, 66)
    end, middle = size * CELL - 5, size * CELL // 2
    slope = np.abs(m.x + 0.5 - middle)
    roof = 27 + (middle - slope) * 0.62
    logs = np.choose(m.z % 4, (-1, 0, 0, 1)) - (speckle((m.x + m.y) // 5, m.z) > 0.93)
    m.add(m.box((5, end), (5, end), (0, 66)) & (m.z < roof), paints.TIMBER.shifted(-1), logs)
    for near in (5, end - 4):
        thin, long = (near, near + 4), (3, end + 2)
        m.add(m.box(thin, long, (0, 28)) & (m.z % 4 > 0), paints.TIMBER)
        m.add(m.box(long, thin, (0, 28)) & (m.z % 4 > 0), paints.TIMBER)
    footing(m, (4, end + 1), (4, end + 1), 3)
    left, right = walls(m, end, end)
    left.door(middle - 5, paints.TIMBER.shifted(1), paints.JADE.shifted(1))
    right.window(middle - 4, 10, paints.DARK_TIMBER, paints.SCARLET)
    if size > 3:
        for at in (12, end - 13):
            left.window(at, 11, paints.DARK_TIMBER, paints.SCARLET)
        loft = left.panel((0, end), (0, 66))
        m.add(loft & (slope + np.abs(m.z - 33) < 5), paints.DARK_TIMBER)
        m.add(loft & (slope + np.abs(m.z - 33) < 4), paints.LAMPLIGHT)

    eaves = m.box((0, end + 5), (1, end + 4), (0, 66))
    m.add(shell(m, roof + 1) & eaves, paints.TIMBER.finished(Finish.FLAT), m.z >= roof - 1)
    tufts = speckle(m.x // 2, m.y // 2)
    patches = np.sin(m.x / 4 + np.sin(m.y / 5) * 2) + np.sin(m.y / 3.3) + tufts * 2.2
    sod = (m.z >= roof + 1) & (m.z < roof + 3.5 + (tufts > 0.8) * 1.5) & eaves
    tone = np.digitize(patches, (0.3, 2.0)) - 1 + (m.x < middle + 3)
    m.add(sod, paints.SOD, tone)
    m.coat(sod & (m.z < roof + 2), paints.SOD, -3)
    petals(m, sod & (m.z > roof + 2), 0.015, paints.LINEN, paints.STRAW.shifted(1), paints.PINK)
    chimney(m, middle + 5, 14, (32, int(roof.max()) + 9), paints.MASONRY)
    return m


def dojo() -> Model:
    """Build a hall of paper screens and red pillars under two sweeping roofs."""
    m = Model(5, 4, 78)
    footing(m, (1, 79), (1, 63), 3)
    m.add(m.box((2, 78), (2, 62), (3, 5)), paints.TIMBER, -1 * (m.x % 4 == 0))
    m.add(m.box((8, 72), (8, 56), (5, 40)), paints.PLASTER)
    left, right = walls(m, 72, 56)
    for wall, pillars in ((left, (8, 28, 49, 69)), (right, (8, 30, 53))):
        span = pillars[0], pillars[-1]
        m.add(wall.panel(span, (5, 11)), paints.TIMBER.shifted(-1), -1 * (wall.along % 3 == 0))
        screens = wall.panel(span, (13, 26))
        m.add(screens, paints.LAMPLIGHT, 0 if wall is left else -1)
        m.add(screens & ((wall.along % 4 == 0) | (m.z % 4 == 1)), paints.TIMBER)
        for at in pillars:
            m.add(wall.panel((at, at + 3), (5, 40), 1), paints.SCARLET)
    m.add(left.panel((31, 49), (5, 28)), paints.IRON, -1)
    curtain = left.panel((31, 49), (17, 28), 1) & ((m.x - 31) % 6 < 5)
    m.add(curtain, paints.BLUE.finished(Finish.GLOWING), 2 * (m.z == 19))
    m.add(left.panel((33, 47), (0, 3), 10), paints.MASONRY)
    _swept_roof(m, inset=0, base=37, reach=21)
    m.add(m.box((20, 60), (20, 44), (42, 60)), paints.PLASTER)
    posts = ((m.x % 13 == 7) & (m.y == 43)) | ((m.y % 12 == 8) & (m.x == 59))
    m.coat(m.box((20, 60), (20, 44), (46, 60)) & posts, paints.SCARLET)
    _swept_roof(m, inset=14, base=59, reach=24)
    m.add(m.box((30, 50), (31, 33), (68, 73)), paints.JADE)
    for x in (29, 51):
        m.add(m.ball((x, 32, 73), (2, 2, 3.5)), paints.YELLOW_OCHRE)
    for x in (18, 62):
        lantern(m, x, 62, 24)
    return m


def _swept_roof(m: Model, inset: int, base: int, reach: int) -> None:
    """Lay a hipped roof of ribbed tiles, whose corners turn up."""
    from_x = np.minimum(m.x, m.columns * CELL - 1 - m.x) - inset
    from_y = np.minimum(m.y, m.rows * CELL - 1 - m.y) - inset
    inward, sideways = np.minimum(from_x, from_y), np.maximum(from_x, from_y)
    top = base + inward * 0.4 + inward**2 * 0.014 + np.clip(12 - sideways, 0, 12) ** 2 / 30
    roof = shell(m, top) & (inward >= 0) & (inward <= reach)
    ribs = np.where(from_y < from_x, m.x, m.y) % 4 == 0
    sunny = np.where(from_y < from_x, m.y > 32, m.x < 40)
    tiles = paints.JADE.finished(Finish.FLAT)
    m.add(roof, tiles, 1 * sunny - ribs)
    m.coat(roof & (from_x == from_y), tiles, 2)
    m.coat(roof & (inward == 0) & (m.z < top - 1), paints.SCARLET)


def library() -> Model:
    """Build a round, ivy-clad tower under a wizard's hat of a roof."""
    m = Model(3, 3, 112)
    around = np.rint(np.arctan2(m.y - 23.5, m.x - 23.5) * 19).astype(int)
    blocks = courses(around, m.z, 7, 5)
    worn = speckle(around // 4, m.z // 3) > 0.35
    m.add(m.column(24, 24, 19, (0, 66)), paints.SANDSTONE, blocks * worn)
    m.add(m.column(24, 24, 21, (0, 5)), paints.ROCK, blocks)
    m.add(m.column(24, 24, 21, (38, 41)), paints.TIMBER)
    leaves = speckle(around // 2, m.z // 2)
    ivy = m.z < 24 + np.sin(around / 3) * 9 - np.abs(around + 2) * 1.6 + leaves * 12
    m.add(m.column(24, 24, 20, (2, 38)) & ivy, paints.GREENERY, leaves > 0.6)
    for at, sill in ((33, 45), (15, 45), (-3, 45), (13, 18)):
        _arched_window(m, np.abs(around - at), sill)

    arch = np.hypot(m.x - 23.5, np.maximum(m.z - 18, 0))
    m.add(m.box((0, 48), (36, 46), (0, 30)) & (arch < 9), paints.MASONRY, -1 * (m.z % 4 == 0))
    door = m.box((0, 48), (45, 46), (1, 30)) & (arch < 6)
    m.coat(door, paints.PURPLE.finished(Finish.FLAT), -1 * (m.x % 3 == 0))
    m.coat(m.box((23, 26), (45, 46), (15, 19)), paints.LAMPLIGHT)

    below_tip = np.clip((102 - m.z) / 40, 0, 1)
    hat = m.column(24, 24, 1 + 15 * below_tip + 8 * below_tip**4, (62, 102))
    scales = (m.z + (around % 6 < 2)) % 5 == 0
    m.add(hat, paints.PURPLE.shifted(-1), 1 * (around > 24) - scales)
    m.coat(hat & (m.z >= 69) & (m.z < 72), paints.YELLOW_OCHRE.finished(Finish.ROUND))
    star = np.abs(m.x - m.y) ** 0.7 + np.abs(m.z - 106) ** 0.7 < 3.2
    m.add(star & (np.abs(m.x + m.y - 47.5) < 1), paints.LAMPLIGHT)
    return m


def _arched_window(m: Model, sideways: Field, sill: int) -> None:
    arch = sill + 11 - sideways**2 / 5
    m.coat((sideways <= 4) & (m.z >= sill - 1) & (m.z < arch + 2.5), paints.DARK_TIMBER)
    glass = (sideways < 4) & (m.z >= sill) & (m.z < arch)
    m.coat(glass & (sideways > 0) & (m.z != sill + 5), paints.LAMPLIGHT, -1 * (m.z < sill + 3))
