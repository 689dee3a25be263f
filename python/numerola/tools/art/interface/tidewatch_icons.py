"""The large icons of Tidewatch: its skills, its enemies' attacks, its survey and its gate."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import Mask, Picture
from numerola.tools.art.interface.icon_square import AREA, GOLD, Drawing, X, Y, lay, twinkle
from numerola.tools.art.interface.shapes import emboss, glow
from numerola.tools.art.palette import (
    FLAME,
    INK,
    PAPER,
    RED,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
)

_SEA = WATER[2:]
_STEEL = (STONE[2], STONE[3], WHITE)
_SHELL = (RED[1], RED[2], FLAME[0])


def _sea(picture: Picture, level: int) -> None:
    lay(picture, np.round(Y - 1.4 * np.sin(X * 0.8), 4) > level, _SEA)


def _tower(picture: Picture, x: int) -> None:
    tower = AREA.polygon([(x - 3, 9), (x + 3, 9), (x + 4.5, 23), (x - 4.5, 23)])
    lay(picture, tower, _STEEL)
    picture[tower & (Y % 7 > 4)] = RED[2]
    lay(picture, AREA.box(x - 2, 5, 4, 3), (FLAME[2], WHITE, WHITE))
    lay(picture, AREA.polygon([(x - 5, 5), (x, 0), (x + 5, 5)]), _SHELL)


def _note(x: int, y: int) -> Mask:
    stem = AREA.box(x + 1, y - 11, 2, 11) | AREA.box(x + 1, y - 11, 6, 3)
    return stem | AREA.disc(x, y, 3.4, squash=1.2)


def _sextant(picture: Picture) -> None:
    wedge = abs(X - 12) < (Y - 1) * 0.62
    frame = (
        wedge & AREA.disc(12, 3, 19.5) & ~((abs(X - 12) < (Y - 5) * 0.62) & AREA.disc(12, 3, 16))
    )
    emboss(picture, frame, GOLD)
    lay(picture, AREA.polygon([(11, 3), (13, 3), (16, 23), (13.5, 23)]), PAPER)
    lay(picture, AREA.box(2, 7, 17, 3) | AREA.box(17, 6, 5, 5), _SEA)


def _sine_wave(picture: Picture) -> None:
    picture[AREA.line((1, 12), (22, 12))] = STONE[3]
    crests = [(2.5 + step / 2, 12 - 8 * np.sin(step * np.pi / 19)) for step in range(39)]
    lay(picture, np.any([AREA.disc(x, round(y, 3), 2) for x, y in crests], axis=0), VIOLET[1:])


def _tide_step(picture: Picture) -> None:
    _sea(picture, 19)
    leap = AREA.ring(11, 15, 10, 3.5) & (Y < 15) & ((X < 12) | (Y < 11))
    lay(picture, leap | AREA.polygon([(13, 11), (23, 8), (20, 17)]), (TEAL[1], TEAL[2], WHITE))


def _tide_strike(picture: Picture) -> None:
    glow(picture, AREA.disc(12, 12, 11) & ~AREA.disc(8, 8, 10), _SEA)
    lay(picture, AREA.polygon([(3, 19), (17, 3), (22, 2), (21, 7), (5, 21)]), _STEEL)
    lay(picture, AREA.polygon([(2, 14), (4, 12), (12, 20), (10, 22)]), GOLD)


def _take_bearing(picture: Picture) -> None:
    emboss(picture, AREA.disc(12, 12, 11), GOLD)
    picture[AREA.disc(12, 12, 8.5)] = WATER[0]
    picture[AREA.disc(12, 12, 8.5) & (Y < 12) & (X + Y > 24)] = TEAL[1]
    needle = AREA.star(12, 12, (10, 3, 10, 3), np.pi / 4)
    picture[needle] = WHITE
    picture[needle & (X > Y)] = RED[2]


def _tidal_wave(picture: Picture) -> None:
    wave = (AREA.disc(12, 12, 10.5) | (Y > 17)) & ~AREA.disc(16, 13, 5) & ~AREA.box(16, 11, 8, 7)
    glow(picture, wave, WATER[:0:-1])
    picture[wave & (Y < 11) & ~AREA.disc(11, 14, 10)] = WHITE
    picture[AREA.disc(20, 10, 2.2) | twinkle(20, 15)] = WHITE


def _beacon(picture: Picture) -> None:
    glow(picture, (abs(Y - 7) < abs(X - 12) * 0.5 + 1), (FLAME[1], FLAME[2], WHITE))
    _tower(picture, 12)


def _crab_claw(picture: Picture) -> None:
    lay(picture, AREA.box(9, 17, 6, 6), _SHELL)
    gap = AREA.disc(12, 8, 4.6) | AREA.box(10, 0, 4, 8)
    lay(picture, AREA.disc(12, 10.5, 8, squash=0.84) & ~gap, _SHELL)
    picture[6:11:2, 8] = picture[6:11:2, 15] = picture[14, 7:9] = WHITE


def _gull_feather(picture: Picture) -> None:
    emboss(picture, AREA.disc(19, 17, 15) & AREA.disc(6, 4, 15), _STEEL)
    picture[AREA.line((2, 21), (18, 4))] = STONE[1]
    bolt = [(18, 10), (13, 17), (17, 17), (15, 24), (23, 15), (19, 15), (22, 10)]
    lay(picture, AREA.polygon(bolt), (FLAME[1], FLAME[2], FLAME[2]))


def _urchin_spines(picture: Picture) -> None:
    emboss(picture, AREA.star(12, 12, (12.5, 5) * 12), ROSE)
    lay(picture, AREA.disc(12, 12, 5.5), VIOLET[1:])


def _anchor(picture: Picture) -> None:
    iron = AREA.ring(12, 13, 9.6, 3) & (Y > 15) | AREA.ring(12, 4.5, 3.6, 2)
    iron |= AREA.box(10, 7, 4, 14) | AREA.box(6, 9, 12, 2)
    emboss(picture, iron | AREA.star(4, 16, (4, 4, 4)) | AREA.star(20, 16, (4, 4, 4)), _STEEL)


def _eel_shock(picture: Picture) -> None:
    bolt = AREA.polygon([(11, 1), (3, 14), (10, 14), (7, 24), (21, 9), (14, 9), (19, 1)])
    glow(picture, bolt, (WATER[3], WATER[4], WHITE))
    picture[twinkle(4, 4, 2) | twinkle(19, 19, 2)] = FLAME[2]


def _siren_song(picture: Picture) -> None:
    picture[(AREA.ring(10, 13, 12.5, 1.6) | AREA.ring(10, 13, 8.5, 1.6)) & (X > 15)] = TEAL[2]
    lay(picture, _note(6, 17), ROSE)


def _siren_balm(picture: Picture) -> None:
    shell = AREA.disc(12, 13, 11) & (abs(X - 12) < 23 - Y) | AREA.box(8, 19, 8, 3)
    emboss(picture, shell, ROSE)
    for x in (4, 9, 14, 19):
        picture[shell & AREA.line((x, 3), (11, 21))] = ROSE[0]
    lay(picture, AREA.box(10, 7, 4, 10) | AREA.box(7, 10, 10, 4), (TEAL[1], TEAL[2], WHITE))


def _serpent_bite(picture: Picture) -> None:
    emboss(picture, AREA.disc(12, 12, 11), TEAL)
    picture[AREA.disc(12, 14, 9, squash=1.4)] = RED[0]
    for x in (7, 17):
        picture[AREA.polygon([(x - 2.5, 8), (x + 2.5, 8), (x, 17)])] = WHITE
        picture[4:6, x - 1 : x + 1] = FLAME[2]
    picture[AREA.disc(12, 19, 3, squash=1.5)] = ROSE[1]


def _serpent_surge(picture: Picture) -> None:
    lay(picture, AREA.ring(7, 16, 6.5, 4) | AREA.box(16, 6, 5, 14) | AREA.disc(16, 6, 6, 1.5), TEAL)
    picture[4:6, 15:17], picture[5, 15] = FLAME[2], INK
    _sea(picture, 18)


def _survey(picture: Picture) -> None:
    picture[AREA.polygon([(1, 23), (18, 4), (18, 23)])] = TEAL[1]
    picture[AREA.disc(1, 23, 9) & AREA.polygon([(1, 23), (18, 4), (18, 23)])] = FLAME[2]
    _tower(picture, 18)


def _beacon_gate(picture: Picture) -> None:
    emboss(picture, AREA.disc(11, 13, 10), WATER[:3])
    picture[AREA.ring(11, 13, 10, 1.6)] = WATER[4]
    glow(picture, AREA.polygon([(9, 15), (15, 0), (24, 0), (24, 8)]), (FLAME[1], FLAME[2], WHITE))
    lay(picture, AREA.disc(11, 13, 3), _SHELL)


TIDEWATCH_ICONS: dict[str, Drawing] = {
    "sextant": _sextant,
    "sine_wave": _sine_wave,
    "tide_step": _tide_step,
    "tide_strike": _tide_strike,
    "take_bearing": _take_bearing,
    "tidal_wave": _tidal_wave,
    "beacon": _beacon,
    "crab_claw": _crab_claw,
    "gull_feather": _gull_feather,
    "urchin_spines": _urchin_spines,
    "anchor": _anchor,
    "eel_shock": _eel_shock,
    "siren_song": _siren_song,
    "siren_balm": _siren_balm,
    "serpent_bite": _serpent_bite,
    "serpent_surge": _serpent_surge,
    "survey": _survey,
    "beacon_gate": _beacon_gate,
}
