"""Buttons, fields, bars, switches and the mouse pointer, in every state that the theme uses."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from numerola.tools.art.canvas import Picture, drawn, outlined, stamp
from numerola.tools.art.font.bitmaps import written
from numerola.tools.art.interface.panels import framed
from numerola.tools.art.interface.shapes import Area, emboss, faded, filled, glow, rim, shrunk
from numerola.tools.art.palette import (
    CLEAR,
    FLAME,
    INK,
    LEAF,
    NIGHT,
    PAPER,
    STONE,
    TEAL,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    Colour,
)

_GOLD = (WOOD[3], FLAME[1], FLAME[2])
_KNOB_ROOM = ((2, 2), (2, 2), (0, 0))

_POINTER = """
    k...........
    kk..........
    kwk.........
    kwwk........
    kwywk.......
    kwyywk......
    kwyyywk.....
    kwyyyywk....
    kwyyyyywk...
    kwyyyggggk..
    kwygygkkkkk.
    kwgkyygk....
    kgk.kygk....
    kk..kyygk...
    .....kggk...
    ......kk....
"""


@dataclass(frozen=True)
class _Look:
    """A raised button: its face, the gleam along its top, its rim and the lip that it stands on."""

    face: Colour
    gleam: Colour
    edge: Colour
    lip: Colour
    outline: Colour = INK


_PLAIN = _Look(WATER[0], WATER[1], WOOD[4], WOOD[1])
_PRIMARY = _Look(FLAME[1], FLAME[2], FLAME[2], WOOD[2])
_FOCUS = _Look(VIOLET[0], VIOLET[1], VIOLET[3], VIOLET[1])
_KEY = _Look(WHITE, WHITE, PAPER[1], WOOD[4], outline=WOOD[1])
_HOVERED = {
    "button": (_PLAIN, _Look(WATER[1], WATER[2], FLAME[2], WOOD[2])),
    "primary": (_PRIMARY, _Look(FLAME[2], WHITE, WHITE, WOOD[3])),
    "violet": (_FOCUS, _Look(VIOLET[1], VIOLET[2], WHITE, VIOLET[2])),
    "key": (_KEY, replace(_KEY, face=FLAME[2], edge=WHITE, lip=WOOD[3])),
}


def controls() -> dict[str, Picture]:
    pictures = {
        "button_disabled": _button(_Look(NIGHT[1], NIGHT[1], NIGHT[2], NIGHT[1])),
        "key_disabled": _button(_Look(PAPER[1], PAPER[1], PAPER[1], PAPER[0], WOOD[4])),
        "violet_blazing": _blazing(),
        "focus_frame": _focus_frame(),
        "slot_normal": _slot(WOOD[4], WOOD[2], NIGHT[1]),
        "slot_hover": _slot(FLAME[2], WOOD[4], WATER[0]),
        "slot_disabled": _slot(NIGHT[2], NIGHT[2], INK),
        "slot_selected": _haloed(_slot(WHITE, FLAME[2], WATER[1]), FLAME[2]),
        "field": framed(Area(16, 16).rounded(1), [(WOOD[1], WOOD[1]), (PAPER[0], WHITE)], WHITE),
        "field_locked": framed(Area(16, 16).rounded(1), [(WOOD[3], WOOD[3])], PAPER[1]),
        "field_focus": framed(Area(16, 16).rounded(2), [(WATER[2],) * 2, (WATER[1],) * 2], CLEAR),
        "track": _bar(NIGHT[2], NIGHT[2], NIGHT[2]),
        "fill_gold": _bar(*_GOLD),
        "fill_health": _bar(LEAF[3], LEAF[4], LEAF[5]),
        "fill_timer": _bar(*VIOLET[1:]),
        "scroll_thumb": _bar(*WOOD[2:]),
        "knob": np.pad(_knob(_GOLD), _KNOB_ROOM),
        "knob_hover": _focused_knob(),
        "knob_disabled": np.pad(_knob(STONE[:3]), _KNOB_ROOM),
        "switch_on": _switch(on=True),
        "switch_off": _switch(on=False),
        "check_on": _check(cut=1, on=True),
        "check_off": _check(cut=1, on=False),
        "radio_on": _check(cut=3, on=True),
        "radio_off": _check(cut=3, on=False),
        "drop_arrow": outlined(np.pad(_drop_arrow(), ((1, 1), (1, 1), (0, 0)))),
        "cursor": _pointer(),
    }
    for name, (normal, hovered) in _HOVERED.items():
        pictures[f"{name}_normal"] = _button(normal)
        pictures[f"{name}_hover"] = _button(hovered)
        if normal is not _FOCUS:
            pictures[f"{name}_pressed"] = _button(replace(hovered, gleam=normal.lip), sunk=2)
    return pictures


def _button(look: _Look, sunk: int = 0) -> Picture:
    body = np.pad(Area(24, 24 - sunk).rounded(2), ((sunk, 0), (0, 0)))
    picture = framed(body, [(look.outline, look.outline)], look.lip)
    top = framed(Area(22, 20).rounded(1), [(look.edge, look.edge)], look.face)
    top[1, 2:-2] = top[2, 1] = top[2, -2] = look.gleam
    stamp(picture, top, 1, 1 + sunk)
    return picture


def _haloed(picture: Picture, colour: Colour) -> Picture:
    """Add three pixels of light all round. The theme draws them outside the control."""
    result = Area(picture.shape[1] + 6, len(picture) + 6).blank()
    shape = Area(result.shape[1], len(result)).rounded(4)
    glow(result, shape, [faded(colour, alpha) for alpha in (60, 130, 230)])
    stamp(result, picture, 3, 3)
    return result


def _blazing() -> Picture:
    picture = _haloed(_button(_Look(VIOLET[1], VIOLET[2], WHITE, FLAME[1], FLAME[0])), FLAME[1])
    tongues = drawn(
        """
        ...o....
        ..oo...o
        o.oyo.oo
        ooyyyoyo
        yyywyyyy
        """,
        {"o": FLAME[0], "y": FLAME[2], "w": WHITE},
    )
    picture = np.pad(picture, ((1, 0), (0, 0), (0, 0)))
    for x in (7, 15):
        stamp(picture, tongues, x, 0)
    return picture


def _slot(lit: Colour, shaded: Colour, fill: Colour) -> Picture:
    picture = framed(Area(32, 32).rounded(2), [(INK, INK), (lit, shaded), (shaded,) * 2], fill)
    picture[3, 4:-4] = picture[4:-4, 3] = INK
    return picture


def _focus_frame() -> Picture:
    """Light and dark together, so that it shows on parchment as well as on the night panels."""
    area = Area(24, 24)
    shape = area.rounded(3)
    picture = framed(shape, [(INK, INK), (WATER[4], WATER[4]), (WATER[3], WATER[3])], CLEAR)
    corners = (abs(area.x - 12) > 5) & (abs(area.y - 12) > 5)
    picture[rim(shrunk(shape), 2) & corners] = WHITE
    picture[rim(shrunk(shape, 3)) & corners] = INK
    return picture


def _bar(dark: Colour, middle: Colour, light: Colour) -> Picture:
    return framed(Area(6, 6).rounded(1), [(INK, INK), (light, dark)], middle)


def _knob(tones: tuple[Colour, ...]) -> Picture:
    area = Area(14, 14)
    picture = area.blank()
    emboss(picture, area.disc(7, 7, 6), tones)
    picture[5:9, (5, 8)] = tones[0]
    return outlined(picture)


def _focused_knob() -> Picture:
    """A slider has no focus frame, so its knob wears the frame's colours."""
    knob = np.pad(_knob((FLAME[1], FLAME[2], WHITE)), _KNOB_ROOM)
    return outlined(outlined(knob, WATER[4]), WATER[3])


def _switch(*, on: bool) -> Picture:
    edge, fill = (TEAL[2], TEAL[0]) if on else (STONE[1], INK)
    picture = framed(Area(28, 14).rounded(3), [(INK, INK), (edge, edge)], fill)
    sign = filled(written("✓"), WHITE) if on else filled(written("×"), STONE[2])
    stamp(picture, sign, 5 if on else 17, 4)
    stamp(picture, _knob(_GOLD if on else STONE[1:]), 14 if on else 0, 0)
    return picture


def _check(*, cut: int, on: bool) -> Picture:
    picture = framed(Area(13, 13).rounded(cut), [(INK, INK), (WOOD[4], WOOD[3])], WATER[0])
    if on and cut == 1:
        stamp(picture, filled(written("✓"), FLAME[2]), 3, 3)
    elif on:
        stamp(picture, filled(Area(5, 5).rounded(1), FLAME[2]), 4, 4)
    return picture


def _drop_arrow() -> Picture:
    return drawn("yyyyyyy\n.ggggg.\n..ggg..\n...g...", {"y": FLAME[2], "g": FLAME[1]})


def _pointer() -> Picture:
    small = drawn(_POINTER, {"k": INK, "w": WHITE, "y": FLAME[2], "g": FLAME[1]})
    return small.repeat(2, axis=0).repeat(2, axis=1)
