"""The on-screen stick, pad and action button, and the icons of the buttons that stand for keys."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from numerola.tools.art.canvas import Mask, Picture, blank, drawn, outlined, save, stamp
from numerola.tools.art.palette import FLAME, NIGHT, PAPER, RED, STONE, WHITE, WOOD, Colour

_ARROW = """
    ...w...
    ..www..
    .wwwww.
    wwwwwww
"""
_LENS = """
    ................
    ....wwwww.......
    ...wnnnnnw......
    ..wnnn|nnnw.....
    .wnnnn|nnnnw....
    .wnnnn|nnnnw....
    .wn-------nw....
    .wnnnn|nnnnw....
    .wnnnn|nnnnw....
    ..wnnn|nnnw.....
    ...wnnnnnwbb....
    ....wwwww.bbb...
    ...........bbb..
    ............bbb.
    .............bb.
    ................
"""
_SIGHTS = """
    ................
    .......ww.......
    .....rrwwrr.....
    ....rr.ww.rr....
    ...r...ww...r...
    ..rr........rr..
    ..r..........r..
    .wwww..--..wwww.
    .wwww..--..wwww.
    ..r..........r..
    ..rr........rr..
    ...r...ww...r...
    ....rr.ww.rr....
    .....rrwwrr.....
    .......ww.......
    ................
"""
_CROSS = """
    ..............
    ..ww......ww..
    .wwww....wwww.
    .wwwww..wwwww.
    ..wwwwwwwwww..
    ...wwwwwwww...
    ....wwwwww....
    ....wwwwww....
    ...wwwwwwww...
    ..wwwwwwwwww..
    .wwwww..wwwww.
    .wwww....wwww.
    ..ww......ww..
    ..............
"""
_INKS = {"w": WHITE, "n": NIGHT[2], "b": WOOD[3], "r": RED[2], "-": FLAME[2], "|": FLAME[2]}


def generate(root: Path) -> None:
    pictures = {
        "ring": _with_arrows(_plate(_disc(48), STONE[3], STONE[1], NIGHT[1])),
        "knob": _plate(_disc(22), WHITE, PAPER[0], PAPER[1]),
        "pad": _with_arrows(_plate(_plus(48, 18), STONE[3], STONE[1], NIGHT[1])),
        "pad_light": _plate(_disc(12), WHITE, FLAME[1], FLAME[2]),
        "button": _plate(_disc(38), STONE[3], STONE[1], NIGHT[1]),
        "button_lit": _plate(_disc(38), FLAME[2], FLAME[1], RED[1]),
        "button_down": _plate(_disc(38), FLAME[0], FLAME[2], RED[0]),
        "zoom_in": outlined(drawn(_LENS, _INKS)),
        "zoom_out": outlined(drawn(_LENS, _INKS | {"|": NIGHT[2]})),
        "next_target": outlined(drawn(_SIGHTS, _INKS)),
        "put_down": outlined(drawn(_CROSS, _INKS)),
    }
    for name, picture in pictures.items():
        save(picture, root / "assets/art/touch" / f"{name}.png")


def _disc(size: int) -> Mask:
    rows, columns = np.indices((size, size)) - (size - 1) / 2
    inside: Mask = np.hypot(rows, columns) < size / 2 - 1
    return inside


def _plus(size: int, width: int) -> Mask:
    offsets = np.abs(np.indices((size, size)) - (size - 1) / 2)
    inside: Mask = (offsets.min(axis=0) < width / 2 - 1) & (offsets.max(axis=0) < size / 2 - 1)
    return inside


def _plate(shape: Mask, light: Colour, shade: Colour, face: Colour) -> Picture:
    """Fill a shape, inside a rim that is lit from the upper left."""
    picture = blank(len(shape), len(shape))
    picture[shape] = face
    for colour, step in ((shade, -2), (light, 1)):
        for axis in (0, 1):
            picture[shape & ~np.roll(shape, step, axis)] = colour
    return outlined(picture)


def _with_arrows(picture: Picture) -> Picture:
    arrow = drawn(_ARROW, _INKS)
    arrow = np.insert(arrow, 3, arrow[:, 3], axis=1)
    for _ in range(4):
        stamp(picture, arrow, len(picture) // 2 - 4, 6)
        picture = np.rot90(picture).copy()
    return picture
