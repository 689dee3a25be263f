"""Madame Fortuna and her Wheel Gate, who each wear a wheel."""

from collections.abc import Sequence
from math import cos, sin, tau

import numpy as np

from numerola.tools.art.actors import materials
from numerola.tools.art.actors.cast.chancewood.fortuna import WHEEL
from numerola.tools.art.actors.materials import Material, flat
from numerola.tools.art.palette import FLAME, RED, TEAL, VIOLET
from numerola.tools.art.portraits.anatomy import complexion, head, neck
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import LINE, Easel

_SKIN = materials.TANNED_SKIN
_FEATURES = """
    ...####.............###..
    .##....#..........##...#.
    ...vvvvv..........vvvv...
    #.vvvvvvv........vvvvvv.#
    .########........#######.
    ..*eE#*e#........*E#*e#..
    ...eiiie..........eiie...
    ..............S..........
    .+++...........D.....++..
    ..............S..........
    .................K..#....
    ........KrrrKrrrK........
    .........r*****r.........
    ..........rr-rr..........
    ...........rrr...........
"""
_GATE_FACE = """
    .###......###.
    #*###....#*###
    #####....#####
    .###......###.
    ++..........++
    ++.#......#.++
    ....######....
    .....#--#.....
    ......##......
"""


def _wheel(easel: Easel, y: int, radius: int, sectors: Sequence[Material]) -> None:
    easel.form(oval(32, y, radius, radius), materials.SCARLET)
    inside = oval(32, y, radius - 5, radius - 5)
    easel.form(oval(32, y, radius - 4, radius - 4), materials.GOLD, cast=0, edge=None)
    rows, columns = np.indices(inside.shape) + 0.5
    places = np.floor(np.round(np.arctan2(rows - y, columns - 32) * len(sectors) / tau, 4))
    for index, paint in enumerate(sectors):
        easel.form(inside & (places % len(sectors) == index), paint, cast=0, edge=None)
    for bulb in range(16):
        across, down = (round((radius - 2) * wave(bulb * tau / 16)) for wave in (cos, sin))
        easel.pixels(31 + across, y - 1 + down, "*y\nyy", {"y": FLAME[2]})


def fortuna(easel: Easel) -> None:
    _wheel(easel, 32, 31, WHEEL)
    hair = easel.form("14,24! 51,24! 53,40 55,52 44,56 20,56 9,52 12,40", materials.BLACK, shade=3)
    easel.strands(hair, "15,36 14,44 13,51")
    easel.form("12,65! 16,56 27,52 40,52 50,56 54,65!", _SKIN, light=0)
    neck(easel, _SKIN, "28,42! 39,42! 39,54! 34,56 28,54!")
    easel.form("18,60! 27,60 34,63! 41,60 48,60! 48,65! 18,65!", materials.PINK)
    for x in (12, 54):
        easel.form(oval(x, 61, 9, 7), materials.LILAC, shade=3, light=2)
    for x, y in ((27, 54), (30, 56), (38, 56), (41, 54), (34, 58)):
        easel.form(oval(x, y, 1.8, 1.8), materials.GOLD, shade=1, cast=0, edge=None)
    head(easel, _SKIN)
    for x in (18, 50):
        easel.form(oval(x, 43, 3.6, 4.6) & ~oval(x, 43, 1.8, 2.8), materials.GOLD, shade=0, cast=0)
    wrap = "13,29 11,17 20,8 36,6 50,11 54,21 50,28! 37,21! 24,26 19,34!"
    turban = easel.form(wrap, materials.PINK, shade=4, light=2)
    easel.strands(turban, "14,25 24,20 36,19", "16,15 26,14 36,18", "39,18 51,20", "38,16 45,11")
    plume = easel.form("36,17! 33,9 24,3! 36,2 41,8 39,17!", materials.LAGOON)
    easel.strands(plume, "30,4 36,7 38,15")
    easel.form(oval(37.5, 19, 4, 4.5), materials.GOLD)
    easel.pixels(36, 17, "*ii\niie\niee\n.e.", {"i": TEAL[2], "e": TEAL[1]})
    paints = {"E": TEAL[0], "e": TEAL[1], "i": TEAL[2], "v": VIOLET[2], "r": RED[1]}
    easel.pixels(23, 29, _FEATURES, complexion(_SKIN, **paints))


def wheel_gate(easel: Easel) -> None:
    for x in (3, 51):
        post = easel.form(f"{x},14! {x + 10},14! {x + 10},65! {x},65!", materials.LINEN)
        rows, columns = np.indices(post.shape)
        easel.form(post & ((rows + columns) % 10 < 5), materials.SCARLET, cast=0, edge=None)
        easel.form(oval(x + 5, 11, 5, 5), materials.GOLD, light=2)
    easel.form("26,50! 38,50! 44,65! 20,65!", materials.CHESTNUT)
    _wheel(easel, 34, 27, [flat(colour) for colour in (FLAME[2], VIOLET[1], TEAL[1]) * 2])
    easel.form(oval(32, 34, 11, 11), materials.LINEN, edge=LINE)
    easel.pixels(25, 30, _GATE_FACE, {})
    easel.form("26,3! 38,3! 32,16!", materials.SNOW, edge=LINE)
