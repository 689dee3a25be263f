"""Dice, coins, cards and clover, drawn flat at any size for icons and effects."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, sin

import numpy as np

from numerola.tools.art.actors.cast.chancewood.dice_cube import PIPS
from numerola.tools.art.actors.cast.chancewood.fortuna import WHEEL
from numerola.tools.art.canvas import Mask, Picture, drawn, outlined, stamp
from numerola.tools.art.interface.shapes import Area, Point, emboss
from numerola.tools.art.palette import FLAME, INK, LEAF, RED, STONE, WHITE, Colour

IVORY = (STONE[2], WHITE, WHITE)
_HEART = drawn("rr.rr\nrrrrr\nrrrrr\n.rrr.\n..r..", {"r": RED[2]})


def piece(picture: Picture, mask: Mask, tones: Sequence[Colour]) -> None:
    """Emboss a shape, with an outline of its own."""
    layer = np.zeros_like(picture)
    emboss(layer, mask, tones)
    stamp(picture, outlined(layer), 0, 0)


def die(picture: Picture, at: Point, number: int, size: int = 11, red: bool = False) -> None:
    area, pip = _area(picture), 1 if size < 10 else 2
    left, top = round(at[0] - size / 2), round(at[1] - size / 2)
    body = area.box(left + 1, top, size - 2, size) | area.box(left, top + 1, size, size - 2)
    piece(picture, body, (RED[1], RED[2], FLAME[0]) if red else IVORY)
    middle, gap = (size - pip) // 2, (size + 1) // 4
    for across, down in PIPS[number]:
        spot = area.box(left + middle + gap * down, top + middle + gap * across, pip, pip)
        picture[spot] = WHITE if red else INK


def coin(picture: Picture, at: Point, radius: float, spin: float = 0) -> None:
    area, width = _area(picture), max(round(abs(cos(spin)), 3), 0.3)
    piece(picture, area.disc(*at, radius * width, width), FLAME)
    if width > 0.6 and radius > 3:
        picture[area.star(*at, (radius * 0.7, radius * 0.3) * 5)] = FLAME[0]


def card(picture: Picture, at: Point, height: float, turn: float = 0) -> None:
    along, across = (height * complex(sin(turn), -cos(turn)) * each for each in (0.5, 0.35j))
    corners = [
        complex(*at) + a * along + b * across for a, b in ((1, 1), (1, -1), (-1, -1), (-1, 1))
    ]
    piece(picture, _area(picture).polygon([(each.real, each.imag) for each in corners]), IVORY)
    if height > 9:
        stamp(picture, _HEART, round(at[0] - 2.5), round(at[1] - 2.5))
    else:
        picture[_area(picture).box(round(at[0]) - 1, round(at[1]) - 1, 2, 2)] = RED[2]


def clover(picture: Picture, at: Point, radius: float, tones: Sequence[Colour] = LEAF[3:]) -> None:
    area, (x, y), half = _area(picture), at, radius / 2
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        piece(picture, area.disc(x + across * half, y + down * half, half + 0.3), tones)
    picture[area.disc(x, y, radius / 3)] = tones[0]


def knife(picture: Picture, at: Point, length: float, turn: float) -> None:
    along = length / 2 * complex(sin(turn), -cos(turn))
    for outline, tones in (
        ((-1 - 0.14j, -1 + 0.14j, -0.3 + 0.14j, -0.3 - 0.14j), RED),
        ((-0.3 - 0.2j, -0.3 + 0.2j, 0.55 + 0.24j, 1 - 0.2j), (STONE[2], STONE[3], WHITE)),
        ((-0.45 - 0.4j, -0.45 + 0.4j, -0.25 + 0.4j, -0.25 - 0.4j), FLAME),
    ):
        corners = [complex(*at) + along * each for each in outline]
        piece(picture, _area(picture).polygon([(each.real, each.imag) for each in corners]), tones)


def wheel(picture: Picture, at: Point, radius: float, turn: float = 0) -> None:
    """Draw Fortuna's wheel, turned by so many of its sectors."""
    area = _area(picture)
    piece(picture, area.disc(*at, radius), RED)
    angle = np.arctan2(area.y - at[1], area.x - at[0]) / (2 * np.pi)
    sectors = np.floor(np.round(angle * len(WHEEL) - turn, 4)) % len(WHEEL)
    for index, paint in enumerate(WHEEL):
        picture[area.disc(*at, radius - 2) & (sectors == index)] = paint.base
    piece(picture, area.disc(*at, 1.6), IVORY)


def _area(picture: Picture) -> Area:
    return Area(picture.shape[1], len(picture))
