"""The large icons of Eigenvale's skills, attacks and trials."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.interface.icon_square import AREA, Drawing, X, Y, lay, twinkle
from numerola.tools.art.interface.shapes import glow, shrunk
from numerola.tools.art.interface.vector_pieces import (
    AMETHYST,
    ICY,
    arrow,
    brackets,
    eigenvalue,
    flake,
    matrix,
    shard,
    vector,
)
from numerola.tools.art.palette import FLAME, INK, PAPER, RED, ROSE, STONE, TEAL, WATER, WHITE, WOOD


def _arrow(picture: Picture) -> None:
    picture[AREA.line((4, 3), (20, 19))] = WHITE
    lay(picture, AREA.ring(9, 15, 13, 2.5) & (X - Y > 0), WOOD[2:])
    arrow(picture, (3, 21), (21, 3))


def _aimed_shot(picture: Picture) -> None:
    glow(picture, AREA.disc(11, 13, 10), (RED[2], WHITE, RED[2], WHITE, FLAME[1]), 2)
    arrow(picture, (22, 2), (11, 13))


def _volley(picture: Picture) -> None:
    for x, y in ((4, 1), (20, 1), (12, 5)):
        arrow(picture, (x, y), (x, y + 17))


def _mark(picture: Picture) -> None:
    lay(picture, AREA.box(6, 10, 8, 8), RED)
    vector(picture, (6, 19), (6, 1), TEAL)
    vector(picture, (5, 18), (23, 18))


def _vector_dash(picture: Picture) -> None:
    vector(picture, (2, 19), (18, 19), WATER[2:], 5)
    vector(picture, (19, 20), (19, 4), WATER[2:], 5)
    vector(picture, (2, 17), (16, 2), head=7)


def _matrix_beam(picture: Picture) -> None:
    matrix(picture, (12, 9))
    vector(picture, (2, 19), (23, 19), TEAL, 5)


def _shield(picture: Picture, x: int) -> None:
    shape = AREA.polygon([(x - 7, 4), (x + 7, 4), (x + 7, 16), (x, 22), (x - 7, 16)])
    lay(picture, shape, STONE[1:])
    picture[shrunk(shape, 2)] = RED[2]
    picture[AREA.disc(x, 14, 3, 1.3)] = FLAME[2]
    for toe, y in ((-4, 9), (-1, 7), (2, 9)):
        picture[AREA.box(x + toe, y, 2, 2)] = FLAME[2]


def _bash(picture: Picture) -> None:
    glow(picture, AREA.star(15, 10, (10, 5) * 7), FLAME)
    _shield(picture, 9)


def _ward(picture: Picture) -> None:
    glow(picture, AREA.disc(12, 12, 11), (WHITE, WATER[3], WATER[2]))
    _shield(picture, 12)


def _taunt(picture: Picture) -> None:
    ears = AREA.disc(5, 5, 3.5) | AREA.disc(19, 5, 3.5)
    lay(picture, ears | AREA.disc(12, 13, 9.5), WOOD[1:4])
    lay(picture, AREA.disc(12, 16, 5.5), WOOD[2:])
    picture[AREA.disc(12, 17, 4)] = RED[0]
    picture[AREA.line((6, 7), (9, 9), (8, 9)) | AREA.line((17, 7), (14, 9), (15, 9))] = INK
    picture[11:13, 10:14] = INK
    picture[14:17, [9, 14]] = WHITE


def _quake(picture: Picture) -> None:
    ground = AREA.polygon([(1, 21), (7, 9), (23, 9), (17, 21)])
    lay(picture, ground, WOOD[1:4])
    picture[ground & AREA.polygon([(15, 8), (17, 13), (12, 16), (12, 22), (8, 15), (13, 12)])] = (
        FLAME[2]
    )
    for x, y in ((5, 5), (12, 4), (19, 4)):
        lay(picture, AREA.star(x, y, (3,) * 5, x), STONE[1:])


def _dart(picture: Picture) -> None:
    vector(picture, (3, 21), (22, 2), head=11)
    picture[twinkle(4, 9, 2) | twinkle(15, 19, 2)] = WHITE


def _swell(picture: Picture) -> None:
    for radius, tones in ((11, ROSE), (7, FLAME), (4, TEAL)):
        lay(picture, AREA.disc(12, 21 - 0.7 * radius, radius) & (Y < 21), tones)


def _crystal_fist(picture: Picture) -> None:
    for tip in ((2, 5), (22, 5), (12, 0)):
        shard(picture, (12, 20), tip, AMETHYST)
    lay(picture, AREA.disc(12, 20, 7, 1.8), STONE[:3])


def _shear_bite(picture: Picture) -> None:
    lay(picture, AREA.polygon([(8, 3), (23, 3), (16, 21), (1, 21)]), RED)
    for x in (9, 16):
        lay(picture, AREA.polygon([(x - 2, 6), (x + 4, 6), (x - 3, 18)]), PAPER)


def _icicle(picture: Picture) -> None:
    for x, length in ((5, 16), (19, 18), (12, 24)):
        shard(picture, (x, 0), (x, length))


def _chill(picture: Picture) -> None:
    flake(picture, (11.5, 11.5), 9)
    picture[AREA.disc(12, 12, 11) & (picture[..., 0] < WATER[4][0])] = WATER[2]


def _frost_blade(picture: Picture) -> None:
    lay(picture, AREA.polygon([(1, 20), (7, 14), (10, 17), (4, 23)]), AMETHYST)
    shard(picture, (6, 18), (23, 1))
    lay(picture, AREA.polygon([(2, 13), (4, 11), (13, 20), (11, 22)]), AMETHYST)


def _eigen_push(picture: Picture) -> None:
    lay(picture, AREA.box(2, 2, 7, 20) & ~AREA.box(5, 5, 5, 14), FLAME)
    vector(picture, (7, 12), (23, 12), ICY, 9)


def _eigen_ray(picture: Picture) -> None:
    brackets(picture, (12, 12), 11, 10)
    eigenvalue(picture, (12, 12), ICY)


def _warp_survey(picture: Picture) -> None:
    sheet = AREA.polygon([(6, 2), (23, 2), (18, 22), (1, 22)])
    lay(picture, sheet, PAPER)
    picture[shrunk(sheet) & ((Y % 5 < 1) | ((X + Y / 4) % 5 < 1))] = WATER[3]
    vector(picture, (6, 18), (18, 5), RED)


def _determinant_door(picture: Picture) -> None:
    lay(picture, AREA.polygon([(2, 23), (2, 6), (12, 1), (22, 6), (22, 23)]), WATER[1:4])
    picture[8:21, [4, 5, 18, 19]] = FLAME[2]
    for x, y in ((8, 9), (13, 9), (8, 16), (13, 16)):
        lay(picture, AREA.box(x, y, 3, 4), ICY)


EIGENVALE_ICONS: dict[str, Drawing] = {
    "arrow": _arrow,
    "aimed_shot": _aimed_shot,
    "volley": _volley,
    "mark": _mark,
    "vector_dash": _vector_dash,
    "matrix_beam": _matrix_beam,
    "bash": _bash,
    "ward": _ward,
    "taunt": _taunt,
    "quake": _quake,
    "dart": _dart,
    "swell": _swell,
    "crystal_fist": _crystal_fist,
    "shear_bite": _shear_bite,
    "icicle": _icicle,
    "chill": _chill,
    "frost_blade": _frost_blade,
    "eigen_push": _eigen_push,
    "eigen_ray": _eigen_ray,
    "warp_survey": _warp_survey,
    "determinant_door": _determinant_door,
}
