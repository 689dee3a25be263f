"""Nine-patches for the mansion's windows, with margins of 8 pixels and edges that stretch."""

from __future__ import annotations

from numerola.tools.art.canvas import Picture, stamp
from numerola.tools.art.mansion.sketch import Sketch, pixels

_SIDE = 24
_BRASS_CORNER = ".kkkkkkk kYYyyydk kYdccckk kyckkk.. kyck.d.. kyck.... kdkk.... kkk....."


def nine_patches() -> dict[str, Picture]:
    return {
        "window": _window(),
        "button": _button("abc", "k"),
        "button_lit": _button("bcd", "Y"),
        "dial": _dial(),
    }


def _framed(*rings: str) -> Sketch:
    patch = Sketch(_SIDE, _SIDE)
    for inset, tones in enumerate(rings):
        patch.slab(inset, inset, _SIDE - 2 * inset, _SIDE - 2 * inset, tones)
    for x in (0, _SIDE - 1):
        for y in (0, _SIDE - 1):
            patch.box(x, y, 1, 1, ".")
    return patch


def _window() -> Picture:
    picture = _framed("kkk", "cdd", "bbc", "kkk", "aaa", "bab").picture
    for view in (picture, picture[::-1], picture[:, ::-1], picture[::-1, ::-1]):
        stamp(view, pixels(_BRASS_CORNER), 0, 0)
    return picture


def _button(tones: str, rim: str) -> Picture:
    patch = _framed(rim * 3, tones)
    patch.box(1, _SIDE - 3, _SIDE - 2, 2, tones[0])
    return patch.picture


def _dial() -> Picture:
    patch = _framed("kkk", "cyY", "ddd", "kmk")
    for y, colour in enumerate("knn"):
        patch.box(4, 4 + y, 16, 1, colour)
        patch.box(4, 19 - y, 16, 1, colour)
    return patch.picture
