"""The arrows, shards, flakes and brackets that Eigenvale's icons and effects share."""

from __future__ import annotations

from cmath import rect
from collections.abc import Sequence
from math import tau

import numpy as np

from numerola.tools.art.canvas import Mask, Picture
from numerola.tools.art.interface.chance_pieces import piece
from numerola.tools.art.interface.shapes import Area, Point
from numerola.tools.art.palette import FLAME, RED, VIOLET, WATER, WHITE, WOOD, Colour

ICY = (WATER[2], WATER[4], WHITE)
AMETHYST = VIOLET[1:]


def vector(
    picture: Picture, tail: Point, tip: Point, tones: Sequence[Colour] = FLAME, head: float = 6
) -> None:
    length = abs(complex(*tip) - complex(*tail))
    neck = max(length - head, 0)
    outline = ((0, 1.2), (neck, 1.2), (neck, 0.7 * head), (length, 0))
    piece(picture, _along(picture, tail, tip, outline), tones)


def arrow(picture: Picture, tail: Point, tip: Point) -> None:
    """An archer's arrow, with red feathers."""
    length = abs(complex(*tip) - complex(*tail))
    piece(picture, _along(picture, tail, tip, ((0, 0.8), (length - 2, 0.8))), WOOD[2:])
    piece(
        picture, _along(picture, tail, tip, ((2, 0), (-1, 2), (3, 1.8), (6, 0))), RED[1:] + RED[2:]
    )
    piece(
        picture,
        _along(picture, tail, tip, ((length - 3, 0), (length - 5, 2.4), (length + 1, 0))),
        ICY,
    )


def shard(picture: Picture, root: Point, tip: Point, tones: Sequence[Colour] = ICY) -> None:
    length = abs(complex(*tip) - complex(*root))
    outline = ((0, 0), (0.3 * length, 1 + length / 7), (length, 0))
    piece(picture, _along(picture, root, tip, outline), tones)


def flake(picture: Picture, at: Point, radius: float, turn: float = 0) -> None:
    area, middle = _area(picture), complex(*at)
    mask = np.zeros(picture.shape[:2], np.bool_)
    for arm in range(6):
        way = rect(radius, turn + (arm + 0.5) * tau / 6)
        for stroke in ((0, 1), (0.85 + 0.25j, 0.6, 0.85 - 0.25j))[: 1 + (radius > 6)]:
            points = [middle + way * step for step in stroke]
            mask |= area.line(*((round(p.real, 3), round(p.imag, 3)) for p in points))
    piece(picture, mask, (WATER[4], WHITE, WHITE))


def brackets(picture: Picture, at: Point, across: float, down: float) -> None:
    area, (x, y) = _area(picture), at
    wide, tall = abs(area.x - x), abs(area.y - y)
    frame = (wide < across) & (tall < down) & ((wide > across - 2) | (tall > down - 2))
    piece(picture, frame & (wide > across - 4), FLAME)


def matrix(picture: Picture, at: Point, lit: int = 0) -> None:
    """Four entries in brackets, of which the one numbered `lit` shines."""
    brackets(picture, at, 10, 8)
    for entry, (right, down) in enumerate(((-5, -5), (1, -5), (1, 1), (-5, 1))):
        cell = _area(picture).box(at[0] + right, at[1] + down, 4, 4)
        piece(picture, cell, ICY if entry == lit else AMETHYST)


def eigenvalue(picture: Picture, at: Point, tones: Sequence[Colour] = FLAME) -> None:
    area, (x, y) = _area(picture), at
    strokes = (
        ((-5, -7), (-1, -7), (6, 7), (3, 7), (-3, -5), (-5, -5)),
        ((-1, -2), (1, 1), (-3, 7), (-6, 7)),
    )
    long, short = (area.polygon([(x + dx, y + dy) for dx, dy in each]) for each in strokes)
    piece(picture, long | short, tones)


def _along(picture: Picture, start: Point, end: Point, outline: Sequence[Point]) -> Mask:
    """Fill a shape that is symmetric about a line, from (distance, half width) along one side."""
    origin = complex(*start)
    line = complex(*end) - origin
    side = [complex(*point) for point in outline]
    both = (*side, *(point.conjugate() for point in reversed(side)))
    corners = [origin + point * line / abs(line) for point in both]
    return _area(picture).polygon([(corner.real, corner.imag) for corner in corners])


def _area(picture: Picture) -> Area:
    return Area(picture.shape[1], len(picture))
