"""A voxel model of each place, small enough to stand on the map."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Picture, blank, stamp
from numerola.tools.art.palette import FLAME, NIGHT, ROSE, STONE, VIOLET, WATER, WHITE
from numerola.tools.art.voxel import CELL, Finish, Model, Paint, speckle
from numerola.tools.art.world import paints

_SIZE, _FOOT = (96, 88), (48, 64)
"""Every picture's size, and its pixel that stands on the marker's position."""

_ICE = Paint((*WATER[1:], WHITE), 3, outline=WATER[0])
_CRYSTAL = Paint((*VIOLET, WHITE), 3, outline=VIOLET[0])
_GLOOM = Paint((NIGHT[1], VIOLET[0], *STONE[:3]), 3)
_BRAIN = Paint((*ROSE, WHITE), 2, Finish.ROUND, VIOLET[0])
_BULBS = Paint((*FLAME, WHITE), 2, Finish.GLOWING, None)
_CHINA = paints.LINEN.finished(Finish.ROUND)
_RED_CLOTH = paints.SCARLET.finished(Finish.ROUND)


def landmarks() -> dict[str, Picture]:
    builders = {
        "numerola": _village,
        "chancewood": _carnival,
        "tidewatch": _lighthouse,
        "eigenvale": _spire,
        "mansion": _mansion,
        "devlandia": _keep,
        "teahouse": _teapot,
        "mindwork": _factory,
        "fluxreach": _spiral,
        "bitforge": _blocks,
        "forcehold": _fortress,
    }
    pictures = {}
    for place, build in builders.items():
        model = Model(2, 2, 56)
        build(model)
        render, pictures[place] = model.render(), blank(*_SIZE)
        x, y = render.origin
        stamp(pictures[place], render.picture, _FOOT[0] - x, _FOOT[1] - CELL - y)
    return pictures


def _house(
    m: Model, x: tuple[int, int], y: tuple[int, int], eaves: int, walls: Paint, roof: Paint
) -> None:
    """Its ridge runs along x, and each storey has a row of lit windows."""
    slope = eaves + (y[1] - y[0]) / 2 - abs(m.y + 0.5 - sum(y) / 2)
    m.add(m.box(x, y, (0, 56)) & (m.z < slope), walls)
    storeys = m.box(x, y, (0, eaves)) & (m.z % 7 >= 2) & (m.z % 7 < 5)
    panes = ((m.x - x[0]) % 5 >= 3) & (m.x < x[1] - 1) | (abs(m.y + 0.5 - sum(y) / 2) < 1.1)
    m.coat(storeys & panes, paints.LAMPLIGHT)
    cover = m.box((x[0] - 1, x[1] + 1), (y[0] - 1, y[1] + 1), (0, 56))
    m.add(cover & (m.z >= slope) & (m.z < slope + 2), roof.finished(Finish.FLAT), -(m.z % 3 // 2))


def _tower(m: Model, x: int, y: int, half: int, top: int, walls: Paint, roof: Paint) -> None:
    reach = np.maximum(abs(m.x + 0.5 - x), abs(m.y + 0.5 - y))
    m.add((reach < half) & (m.z < top), walls)
    slit = np.minimum(abs(m.x + 0.5 - x), abs(m.y + 0.5 - y)) < 1
    m.coat((reach < half) & slit & (m.z >= top - 7) & (m.z < top - 3), paints.LAMPLIGHT)
    m.add((m.z >= top) & (reach < half + 1.4 - (m.z - top) * 0.45), roof)


def _gem(m: Model, x: int, y: int, half: int, top: int, paint: Paint) -> None:
    reach = np.maximum(abs(m.x + 0.5 - x), abs(m.y + 0.5 - y))
    m.add((reach < half) & (reach < (top - m.z) * 0.4), paint)


def _village(m: Model) -> None:
    """Cottages around a clock tower, and the ruined gate in the shape of pi."""
    _tower(m, 8, 12, 4, 25, paints.PLASTER, paints.BLUE)
    m.coat(m.ball((8, 16, 17), (2.8, 2, 2.8)), paints.LAMPLIGHT, -1)
    m.coat(m.box((8, 9), (15, 16), (16, 20)), paints.IRON)
    _house(m, (-2, 10), (25, 33), 8, paints.RED_OCHRE, paints.STRAW)
    _house(m, (19, 32), (22, 32), 8, paints.PLASTER, paints.SCARLET)
    m.add(m.box((17, 37), (-5, 5), (0, 3)), paints.MASONRY)
    m.add(m.box((23, 30), (-1, 1), (3, 17)), paints.FAIRY_LIGHT)
    for x in (20, 30):
        m.add(m.box((x, x + 3), (-2, 1), (3, 17)), paints.MASONRY)
    m.add(m.box((18, 35), (-2, 1), (17, 20)), paints.MASONRY)
    m.add(m.box((34, 37), (7, 10), (0, 7)), paints.MASONRY)


def _carnival(m: Model) -> None:
    """A big top, a Ferris wheel and a die."""
    # The wheel faces the viewer, so that it stays round.
    across, up, plane = m.x - m.y - 15, m.z - 25, abs(m.x + m.y - 20.5) < 1
    reach = np.hypot(across, up)
    spokes = (across * up == 0) | (abs(across) == abs(up))
    legs = (up < 0) & (abs(abs(across) + up / 3) < 1)
    m.add(plane & (reach < 15) & spokes, _BULBS, -1)
    m.add(plane & (abs(reach - 15) < 1.1), _BULBS, (across + up) % 2)
    m.add(plane & (legs | (reach < 2.5)), _BULBS, 1)
    for car, paint in enumerate((paints.BLUE, paints.SCARLET, paints.JADE, paints.SCARLET) * 2):
        x, z = round(15 * np.cos(car * np.pi / 4)), round(15 * np.sin(car * np.pi / 4))
        seat = plane & (abs(across - x) < 3) & (abs(up - z + 1) < 2)
        m.add(seat, paint.finished(Finish.GLOWING), 1)
    tent = m.column(13, 23, 11, (0, 8)) | m.column(13, 23, 13 - (m.z - 8) * 0.9, (8, 22))
    m.add(tent, _CHINA, 1)
    m.coat(tent & (np.arctan2(m.y - 22.4, m.x - 12.5) * 8 / np.pi % 2 < 1), _RED_CLOTH)
    m.coat(tent & (m.z == 8), paints.LAMPLIGHT)
    m.coat(m.ball((21, 31, 0), (4, 4, 7)), paints.LAMPLIGHT)
    m.add(m.box((12, 13), (22, 23), (20, 29)) | m.box((12, 18), (22, 23), (26, 29)), paints.STRAW)
    m.add(m.box((29, 37), (9, 17), (0, 8)), paints.LINEN)
    for pip in ((33, 13, 7.5), (31, 16.5, 6), (35, 16.5, 2), (36.5, 13, 4)):
        m.coat(m.ball(pip, (1.2, 1.2, 1.2)), paints.IRON)


def _lighthouse(m: Model) -> None:
    for centre, radii in (((16, 16, 0), (13, 13, 6)), ((28, 12, 0), (6, 6, 5))):
        m.add(m.ball(centre, radii), paints.ROCK)
    _house(m, (6, 16), (25, 33), 7, paints.PLASTER, paints.BLUE)
    shaft = m.column(17, 15, 7 - m.z * 0.08, (3, 33))
    m.add(shaft, _CHINA, 1)
    m.coat(shaft & (m.z // 6 % 2 == 0), _RED_CLOTH)
    m.add(m.column(17, 15, 6.2, (33, 35)), paints.IRON)
    m.add(m.column(17, 15, 3.8, (35, 43)), paints.LAMPLIGHT)
    m.add(m.column(17, 15, 5 - (m.z - 43) * 0.8, (43, 50)), _RED_CLOTH)


def _spire(m: Model) -> None:
    _gem(m, 16, 16, 5, 54, _CRYSTAL)
    for x, y, half, top in ((7, 22, 3, 28), (23, 7, 3, 33), (16, 29, 3, 16), (30, 14, 2, 17)):
        _gem(m, x, y, half, top, _ICE)
    for x, y, top in ((25, 24, 13), (4, 31, 12), (32, 4, 11)):
        _gem(m, x, y, 2, top, _CRYSTAL)
    ring = m.column(16, 16, 10, (36, 37)) & ~m.column(16, 16, 8.6, (36, 37))
    m.add(ring, paints.FAIRY_LIGHT)


def _mansion(m: Model) -> None:
    roof = paints.PURPLE.shifted(-1)
    _house(m, (2, 31), (10, 22), 14, _GLOOM, roof)
    m.add(m.box((25, 28), (13, 16), (18, 28)), _GLOOM)
    _tower(m, 15, 22, 4, 27, _GLOOM, roof.finished(Finish.FACETED))
    m.coat(m.ball((15, 26, 0), (2.5, 2, 8)), paints.IRON, -2)
    for x, y in ((6, 30), (24, 30), (34, 24)):
        m.add(m.ball((x, y, 2), (2.8, 2.8, 2.5)), paints.PUMPKIN)
    ghost = m.ball((35, 1, 21), (3.4, 3.4, 4.5)) | m.rod((35, 1, 19), (37, -2, 14), 1.8)
    m.add(ghost, _CHINA, 1)
    for eye in ((35.5, 4, 23), (38, 1.5, 23)):
        m.coat(m.ball(eye, (1, 1, 1.4)), paints.IRON, -2)


def _keep(m: Model) -> None:
    """A castle whose gate is a screen with a prompt on it, and one of its chests."""
    m.add(m.box((5, 27), (8, 20), (0, 17)), paints.MASONRY)
    m.carve(m.box((6, 26), (9, 19), (15, 17)) | (m.z == 16) & ((m.x + m.y) % 4 < 2))
    _tower(m, 15, 10, 4, 27, paints.MASONRY, paints.JADE.shifted(1))
    for x in (4, 29):
        _tower(m, x, 18, 3, 18, paints.MASONRY, paints.JADE.shifted(1))
    m.coat(m.box((9, 23), (19, 20), (2, 13)), paints.IRON, -2)
    prompt = (m.x - 11 == 3 - abs(m.z - 7)) & (m.x >= 11) | (m.z == 4) & (m.x > 15) & (m.x < 21)
    m.coat(m.box((9, 23), (19, 20), (2, 13)) & prompt, paints.FAIRY_LIGHT)
    chest = m.box((22, 32), (28, 34), (0, 7)) & ((m.z < 6) | (abs(m.y - 30.5) < 2))
    m.add(chest, paints.TIMBER.shifted(-1))
    m.coat(chest & ((m.x % 7 == 2) | (m.z == 3)), paints.LAMPLIGHT, -1)


def _teapot(m: Model) -> None:
    """The Tea House is a teapot with a door."""
    m.add(m.column(16, 16, 13, (0, 2)), paints.TIMBER)
    pot = m.ball((16, 16, 11), (11.5, 11.5, 12))
    handle = m.ball((25, 7, 14), (7, 7, 8)) & ~m.ball((25, 7, 14), (4.6, 4.6, 5.4))
    m.add(handle & (abs(m.x + m.y - 31) < 2), paints.BLUE.finished(Finish.ROUND))
    spout = m.rod((10, 22, 8), (5, 27, 12), 2.8) | m.rod((5, 27, 12), (3, 29, 20), 1.8)
    m.add(pot | spout, _CHINA, 1)
    m.coat(pot & (abs(m.z - 16) < 2), paints.BLUE.finished(Finish.ROUND))
    m.add(m.column(16, 16, 9.5 - (m.z - 21) * 1.4, (21, 27)), _RED_CLOTH)
    m.add(m.ball((16, 16, 29), (2, 2, 2)), paints.PUMPKIN, 1)
    m.coat(m.ball((24, 24, 3), (3.6, 3.6, 8)) & pot, paints.RED_OCHRE, -1)
    for window in ((17, 27, 10), (27, 17, 10)):
        m.coat(m.ball(window, (2.2, 2.2, 2.2)), paints.LAMPLIGHT, -1)
    for x, z, size in ((3, 26, 1.6), (5, 31, 2.2), (3, 37, 2.8)):
        m.add(m.ball((x, 32 - x, z), (size, size, size)), _CHINA, 1)


def _factory(m: Model) -> None:
    """Mindwork's roof is a brain."""
    for y, top in ((0, 31), (7, 24)):
        chimney = m.column(31, y, 2.6, (0, top))
        m.add(chimney, _RED_CLOTH)
        m.coat(chimney & (abs(m.z - top + 4) < 2), _CHINA, 1)
    hall = m.box((3, 28), (9, 29), (0, 11))
    m.add(hall, paints.YELLOW_OCHRE)
    panes = (m.x % 6 < 3) & (m.x < 27) | (m.y % 6 < 3) & (m.y < 28)
    m.coat(hall & panes & (abs(m.z - 5) < 3), paints.BLUE)
    m.add(m.box((2, 29), (8, 30), (11, 13)), paints.SLATE)
    folds = abs(np.sin(m.x * 0.7 + np.sin(m.z * 0.8) * 1.6) + np.sin(m.y * 0.6 + m.z * 0.5)) < 0.35
    for y in (15, 23):
        m.add(m.ball((15, y, 18), (11, 5.6, 9)) & (m.z > 12), _BRAIN, -folds.astype(int))


def _spiral(m: Model) -> None:
    m.add(m.column(16, 16, 9 - m.z * 0.18, (0, 44)), paints.JADE.finished(Finish.ROUND), 1)
    turns = (np.arctan2(m.y - 15.4, m.x - 15.5) / (2 * np.pi) + m.z / 12) % 1
    m.add(m.column(16, 16, 13 - m.z * 0.26, (0, 40)) & (turns < 0.2), _ICE)


def _blocks(m: Model) -> None:
    for x, y, top in ((6, 6, 36), (18, 4, 26), (4, 18, 21), (18, 18, 13)):
        block = m.box((x, x + 10), (y, y + 10), (0, top))
        m.add(block, paints.SLATE)
        bits = (speckle(m.x // 2, m.y // 2, m.z // 4) < 0.35) & (m.z % 4 == 2)
        m.coat(block & bits, paints.FAIRY_LIGHT)


def _fortress(m: Model) -> None:
    m.add(m.box((6, 26), (6, 26), (0, 12)), paints.SLATE, 1)
    for x, y, top in ((14, 14, 27), (6, 26, 17), (26, 6, 17), (26, 26, 15)):
        _tower(m, x, y, 4, top, paints.SLATE.shifted(1), paints.RED_OCHRE)
    for centre, size in (((2, 33, 35), 3.4), ((33, 0, 38), 4)):
        m.add(m.ball(centre, (size, size, size)), paints.ROCK)
