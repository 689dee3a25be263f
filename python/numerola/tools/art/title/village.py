"""The lamp-lit village on the far shore."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture
from numerola.tools.art.interface.shapes import emboss, shifted
from numerola.tools.art.palette import (
    FLAME,
    INK,
    LEAF,
    NIGHT,
    PAPER,
    RED,
    ROSE,
    STONE,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from numerola.tools.art.title.trees import spruce
from numerola.tools.art.title.view import VIEW, WATERLINE, halo, noise, skyline, wash

_PLASTER = (WOOD[1], WOOD[3])
_OCHRE = (RED[0], RED[1])
_SLATE = (NIGHT[1], NIGHT[2], VIOLET[3])
_TILES = (WOOD[0], RED[0], FLAME[0])

# From the back row to the front: left edge, foot, length, walls and roof.
_HOUSES = (
    (88, 236, 13, _OCHRE, _SLATE),
    (142, 244, 12, _PLASTER, _TILES),
    (44, 247, 14, _PLASTER, _TILES),
    (176, 254, 13, _OCHRE, _SLATE),
    (70, 257, 17, _OCHRE, _SLATE),
    (108, 256, 12, _PLASTER, _TILES),
    (140, 259, 15, _OCHRE, _SLATE),
)


def paint_village(picture: Picture) -> None:
    ridge = skyline([(0, 224), (60, 220), (120, 230), (180, 246), (222, 258), (246, 266)], 1, 4)
    ground = ridge < VIEW.y
    picture[ground] = LEAF[0]
    picture[ground & (noise(VIEW.x + VIEW.y * 53, 9, 2) > 0.55)] = LEAF[1]
    picture[ground & ~shifted(ground, 0, 2)] = LEAF[1]
    picture[ground & (WATERLINE - 2 + noise(VIEW.x, 3, 6) < VIEW.y)] = NIGHT[1]
    for x, height in ((20, 26), (33, 20), (84, 17), (116, 18), (172, 19), (207, 18), (214, 13)):
        spruce(picture, x, ridge[x] + 4, height, (NIGHT[1], LEAF[0], LEAF[1]))
    _windmill(picture, 62, 226)
    _clock_tower(picture, 124, 243)
    for house in _HOUSES:
        _house(picture, *house)
    picture[VIEW.box(214, 258, 32, 2)] = WOOD[2]
    picture[260:WATERLINE, 220:246:6] = INK
    for x, foot in ((38, 256), (103, 259), (171, 259), (209, 258), (242, 258)):
        halo(picture, x + 0.5, foot - 8, 14, FLAME[1], 0.55)
        picture[foot - 11 : foot, x] = INK
        picture[foot - 10 : foot - 7, x - 1 : x + 2] = FLAME[2]
        picture[foot - 9, x] = WHITE


def _house(picture: Picture, x: int, foot: int, length: int, walls: Ramp, roof: Ramp) -> None:
    """A gable towards the viewer, and a long side that runs off to the right."""
    eaves, peak, end = foot - 10, foot - 19, x + 14 + length
    picture[VIEW.box(x, eaves, end - x, 10)] = walls[0]
    picture[
        VIEW.polygon([(x, foot), (x, eaves), (x + 7, peak), (x + 14, eaves), (x + 14, foot)])
    ] = walls[1]
    slope = VIEW.polygon(
        [(x + 7, peak), (end - 6, peak), (end + 2, eaves + 1), (x + 15, eaves + 1)]
    )
    picture[slope] = roof[1]
    picture[slope & (VIEW.y // 1 % 3 == 0)] = roof[0]
    picture[VIEW.line((x - 2, eaves), (x + 7, peak), (end - 7, peak))] = roof[2]
    picture[VIEW.line((x + 7, peak + 1), (x + 14, eaves))] = PAPER[0]
    picture[foot - 1, x:end] = NIGHT[1]
    picture[foot - 7 : foot - 1, x + 8 : x + 12] = WOOD[0]
    emboss(picture, VIEW.box(end - 11, peak - 3, 3, 5), (NIGHT[1], STONE[0], STONE[1]))
    for rise in range(5):
        smoke = VIEW.disc(end - 9 + rise**2 * 0.6, peak - 5 - rise * 3.4, 1.4 + rise * 0.6)
        wash(picture, ROSE[2], smoke, 0.3 - rise * 0.05)
    halo(picture, x + 14, foot - 4, 22, FLAME[0], 0.25, squash=1.5)
    for left in (x + 3, *range(x + 17, end - 3, 6)):
        _window(picture, left, foot - 7)
    picture[eaves - 3 : eaves - 1, x + 6 : x + 8] = FLAME[2]


def _window(picture: Picture, x: int, y: int) -> None:
    picture[y : y + 4, x : x + 3] = FLAME[1]
    picture[y : y + 3, x : x + 2] = FLAME[2]


def _clock_tower(picture: Picture, x: int, foot: int) -> None:
    emboss(picture, VIEW.box(x, foot - 34, 13, 34), (NIGHT[1], STONE[0], STONE[2]))
    spire = VIEW.polygon(
        [
            (x - 3, foot - 33),
            (x + 3, foot - 41),
            (x + 6.5, foot - 56),
            (x + 10, foot - 41),
            (x + 16, foot - 33),
        ]
    )
    emboss(picture, spire, (NIGHT[1], WATER[0], VIOLET[1]))
    halo(picture, x + 6.5, foot - 26.5, 13, FLAME[1], 0.5)
    picture[VIEW.disc(x + 6.5, foot - 26.5, 4.2)] = FLAME[2]
    picture[VIEW.line((x + 6, foot - 30), (x + 6, foot - 27), (x + 8, foot - 27))] = WOOD[0]
    _window(picture, x + 5, foot - 17)


def _windmill(picture: Picture, x: int, foot: int) -> None:
    hub = foot - 24
    body = VIEW.polygon([(x - 8, foot), (x - 5, hub), (x, hub - 6), (x + 5, hub), (x + 8, foot)])
    emboss(picture, body, (WOOD[0], WOOD[1], WOOD[2]))
    _window(picture, x - 1, foot - 9)
    for dx, dy in ((4, 3), (-3, 4), (-4, -3), (3, -4)):
        root, tip = (x + dx, hub + dy), (x + dx * 4.2, hub + dy * 4.2)
        cloth = [
            (root[0] + dy * 0.2, root[1] - dx * 0.2),
            (tip[0] + dy * 0.6, tip[1] - dx * 0.6),
            (tip[0] - dy * 0.6, tip[1] + dx * 0.6),
            (root[0] - dy * 0.2, root[1] + dx * 0.2),
        ]
        picture[VIEW.polygon(cloth)] = PAPER[0]
        picture[VIEW.line((x, hub), tip)] = WOOD[0]
