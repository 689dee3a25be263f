"""Smooth outlines of θ and λ, which the text face lacks, drawn to its proportions."""

from __future__ import annotations

from math import copysign, cos, sin, tau
from typing import TypeAlias

Contour: TypeAlias = list[tuple[float, float]]
"""Ink lies inside a clockwise contour, and an anticlockwise one cuts a hole."""

EM, ASCENT, DESCENT = 1000, 800, 200

_HEIGHT = 720
_MARGIN = 45
_CORNERS = 64
_SQUARENESS = 0.85


def outlines(stem: int) -> dict[str, tuple[int, list[Contour]]]:
    """Give each letter's advance and contours, for strokes `stem` units thick."""
    return {"θ": _theta(stem), "λ": _lambda(stem)}


def _theta(stem: int) -> tuple[int, list[Contour]]:
    across, up, thin = 185 + stem / 2, _HEIGHT / 2 + 10, stem * 0.8
    x, y, reach = _MARGIN + across, _HEIGHT / 2, across - stem / 2
    low, high = y - thin / 2, y + thin / 2
    bar = [(x - reach, low), (x - reach, high), (x + reach, high), (x + reach, low)]
    return round(2 * x), [_oval(x, y, across, up), _oval(x, y, across - stem, up - thin)[::-1], bar]


def _lambda(stem: int) -> tuple[int, list[Contour]]:
    wide, top = stem * 1.08, _HEIGHT
    back: Contour = [(420, 0), (135, top), (135 + wide, top), (420 + wide, 0)]
    hook: Contour = [(70, top - stem * 0.8), (70, top), (170, top), (170, top - stem * 0.8)]
    leg: Contour = [(20, 0), (220, 505), (220 + wide, 505), (20 + wide, 0)]
    return round(440 + wide), [back, hook, leg]


def _oval(x: float, y: float, across: float, up: float) -> Contour:
    def fuller(share: float) -> float:
        return copysign(abs(share) ** _SQUARENESS, share)

    turns = (tau * corner / _CORNERS for corner in range(_CORNERS))
    return [(x + across * fuller(sin(turn)), y + up * fuller(cos(turn))) for turn in turns]
