"""Nine-patch panels. The theme's texture margins must cover the corners that are drawn here."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from numerola.tools.art.canvas import Mask, Picture, drawn, stamp
from numerola.tools.art.interface.shapes import Area, emboss, faded, rim, shrunk
from numerola.tools.art.palette import FLAME, INK, NIGHT, PAPER, RED, WATER, WHITE, WOOD, Colour

_METAL = {"k": INK, "w": WHITE, "y": FLAME[2], "g": FLAME[1], "d": WOOD[3], "s": WOOD[1]}

_CORNER_CAP = """
    .kkkkkkkk.
    kwwyyyyygk
    kwgggggddk
    kygssgdkk.
    kygsygk...
    kygggdk...
    kygdkk....
    kydk......
    kgdk......
    .kk.......
"""
_SMALL_CAP = """
    .kkkkk
    kwyygk
    kygdk.
    kydk..
    kgk...
    kk....
"""


def framed(shape: Mask, bands: Sequence[tuple[Colour, Colour]], fill: Colour) -> Picture:
    """Edge a shape with one-pixel bands, outermost first, each a lit and a shaded colour."""
    picture = Area(shape.shape[1], shape.shape[0]).blank()
    for lit, shaded in bands:
        emboss(picture, shape, (shaded, lit, lit))
        shape = shrunk(shape)
    picture[shape] = fill
    return picture


def panels() -> dict[str, Picture]:
    return {
        "panel": _panel(),
        "parchment": _parchment(),
        "hud_panel": _hud_panel(),
        "plaque": _plaque(),
        "inset": framed(
            Area(16, 16).rounded(1), [(WOOD[3], WOOD[4]), (PAPER[0], WHITE)], fill=WHITE
        ),
        "portrait_frame": _portrait_frame(),
        "chip_ally": _chip(Area(28, 28).rounded(3), WATER[4], WATER[2], WATER[0]),
        "chip_foe": _foe_chip(),
        "chip_active": _active_chip(),
        "popup": framed(Area(16, 16).rounded(2), [(INK, INK), (WOOD[4], WOOD[3])], NIGHT[1]),
    }


def _capped(picture: Picture, corner: str) -> Picture:
    cap = drawn(corner, _METAL)
    for view in (picture, picture[::-1], picture[:, ::-1], picture[::-1, ::-1]):
        stamp(view, cap, 0, 0)
    return picture


def _panel() -> Picture:
    bands = [(INK, INK), (WOOD[4], WOOD[1]), (WOOD[2], WOOD[2]), (WOOD[1], WOOD[3]), (INK, INK)]
    shape = shrunk(Area(48, 48).rounded(2))
    picture = framed(shape, [*bands, (WATER[0], WATER[0])], NIGHT[1])
    return _capped(picture, _CORNER_CAP)


def _parchment() -> Picture:
    area = Area(120, 120)
    shape = shrunk(area.rounded(2))
    bands = [(INK, INK), (WOOD[3], WOOD[1]), (WOOD[2], WOOD[2]), (WOOD[1], WOOD[1])]
    picture = framed(shape, [*bands, (PAPER[0], PAPER[0])], PAPER[1])
    # Wear stays in the margin, so that the paper behind text is plain.
    worn, random = rim(shrunk(shape, 5)), Random(4)
    for start in range(8, 112, 9):
        length, place = random.randint(2, 5), start + random.randint(0, 3)
        picture[worn & area.box(place, 0, length, 120)] = PAPER[0]
        picture[worn & area.box(0, place, 120, length)] = PAPER[0]
        picture[3, place : place + length] = picture[-4, place + 2 : place + 5] = WOOD[3]
    for view in (picture, picture[::-1], picture[:, ::-1], picture[::-1, ::-1]):
        view[shrunk(shape, 5) & (area.x + area.y < 17)] = PAPER[0]
    return _capped(picture, _CORNER_CAP)


def _hud_panel() -> Picture:
    bands = [(INK, INK), (WOOD[3], WOOD[2]), (faded(INK, 240), faded(INK, 240))]
    picture = framed(Area(24, 24).rounded(2), bands, faded(NIGHT[1], 244))
    for view in (picture, picture[::-1], picture[:, ::-1], picture[::-1, ::-1]):
        view[1, 2:4] = view[2:4, 1] = FLAME[2]
    return picture


def _plaque() -> Picture:
    bands = [(INK, INK), (FLAME[2], WOOD[3]), (WOOD[0], RED[0])]
    picture = framed(Area(32, 20).rounded(3), bands, RED[0])
    picture[3, 5:-5] = RED[1]
    return picture


def _portrait_frame() -> Picture:
    bands = [(INK, INK), (FLAME[2], WOOD[3]), (WOOD[2], WOOD[2])]
    return _capped(framed(Area(24, 24).rounded(1), bands, WATER[0]), _SMALL_CAP)


def _chip(shape: Mask, lit: Colour, shaded: Colour, fill: Colour) -> Picture:
    return framed(shape, [(INK, INK), (lit, shaded)], fill)


def _foe_chip() -> Picture:
    """Spiked corners, which reach two pixels outside the control."""
    area = Area(32, 32)
    spike = area.polygon([(-1.5, -1.5), (11, 3), (3, 11)])
    spikes = spike | spike[::-1]
    return _chip(area.box(2, 2, 28, 28) | spikes | spikes[:, ::-1], RED[2], RED[2], RED[0])


def _active_chip() -> Picture:
    """A heavy gold frame with a point below. The theme lets both reach outside the control."""
    area = Area(32, 36)
    shape = np.pad(Area(32, 32).rounded(2), ((0, 4), (0, 0)))
    point = area.polygon([(9, 30), (23, 30), (16, 37)])
    bands = [(INK, INK), (WHITE, FLAME[1]), (FLAME[2], FLAME[2]), (FLAME[0], FLAME[0])]
    picture = framed(shape | point, bands, WOOD[1])
    picture[shrunk(point | shape) & (area.y > 29)] = FLAME[1]
    return picture
