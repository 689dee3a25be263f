"""Figures set into paving over many cells: the compass rose and the unit circle."""

from __future__ import annotations

from itertools import product

import numpy as np

from numerola.rules.isometry import TILE_HEIGHT, TILE_WIDTH
from numerola.rules.terrain import Cell
from numerola.tools.art.canvas import Picture, blank
from numerola.tools.art.font.bitmaps import written
from numerola.tools.art.landforms import toned
from numerola.tools.art.palette import FLAME, NIGHT, PAPER, RED, STONE, TEAL, VIOLET, WATER, Colour
from numerola.tools.art.voxel import Field
from numerola.tools.art.world.tiles import TileArt, on_diamond

_RADIUS = 104  # Of the unit circle, in pixels across the screen.


def compass_rose() -> list[TileArt]:
    picture, east, north = _plane(5)
    far, angle = np.hypot(east, north), np.degrees(np.arctan2(north, east))
    picture[far < 54], picture[far < 51], picture[far < 46] = WATER[0], FLAME[1], WATER[1]
    picture[(far > 46) & (far < 51) & (angle % 30 < 15)] = PAPER[2]
    for turn, reach, halves in ((45, 36, WATER[3:]), (0, 53, (FLAME[1], PAPER[2]))):
        off = np.radians((angle - turn + 45) % 90 - 45)
        point = far * (np.cos(off) + 4 * np.abs(np.sin(off))) < reach
        picture[point] = toned(halves, off > 0)[point]
    needle = point & (np.abs(angle - 90) < 45)
    picture[needle] = toned(RED[1:], east < 0)[needle]
    return _cut("compass rose", picture)


def unit_circle() -> list[TileArt]:
    """Lay the axes as they lie in a textbook, with the triangle of 30° between them."""
    picture, east, north = _plane(13)
    far, angle = np.hypot(east, north), np.degrees(np.arctan2(north, east)) % 360
    inside = far < _RADIUS
    picture[:] = toned(STONE, inside * 2)
    picture[inside & (far % 26 < 1.5)] = STONE[1]
    spoke = np.abs(np.sin(np.radians((angle + 15) % 30 - 15))) * far < 0.9
    picture[spoke & (far > 12)] = STONE[1]
    cosine, sine = _RADIUS * np.sqrt(3) / 2, _RADIUS / 2
    triangle = (east < cosine) & (angle < 30)
    picture[triangle] = STONE[3]
    picture[inside & ((np.abs(east) < 1) | (np.abs(north) < 1.5))] = PAPER[1]
    picture[(np.abs(north) < 2.5) & (east > 0) & (east < cosine)] = TEAL[1]
    picture[(np.abs(east - cosine) < 1.5) & (north > 0) & (north < sine)] = VIOLET[1]
    picture[inside & (east > 0) & (np.abs(north - east * sine / cosine) < 2)] = FLAME[0]
    picture[triangle & (np.abs(far - 30) < 1.2)] = FLAME[0]
    picture[np.abs(far - _RADIUS) < 4] = NIGHT[2]
    picture[np.abs(far - _RADIUS) < 2.2] = FLAME[1]
    for degrees in (degrees for degrees in range(0, 360, 15) if degrees % 30 * (degrees % 45) == 0):
        x, y = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        picture[np.hypot(east - _RADIUS * x, north - _RADIUS * y) < 4] = PAPER[2]
        if degrees % 90 == 0:
            _write(picture, f"{degrees}°", x * 118, y * 120, FLAME[2])
    return _cut("unit circle", picture)


def _plane(side: int) -> tuple[Picture, Field, Field]:
    """Give a picture of a square of cells, and each pixel's place on the ground from its middle."""
    picture = blank(side * TILE_WIDTH, side * TILE_HEIGHT)
    row, column = np.indices(picture.shape[:2]) + 0.5
    return picture, column - side * TILE_WIDTH / 2, side * TILE_HEIGHT - 2 * row


def _write(picture: Picture, text: str, east: float, north: float, colour: Colour) -> None:
    ink = written(text)
    rows, columns = np.nonzero(ink)
    top = round((len(picture) - north - rows.max() - rows.min()) / 2)
    picture[rows + top, columns + round((picture.shape[1] - ink.shape[1]) / 2 + east)] = colour


def _cut(name: str, picture: Picture) -> list[TileArt]:
    side = len(picture) // TILE_HEIGHT
    tiles = []
    for y, x in product(range(side), repeat=2):
        left, top = (side - 1 + x - y) * TILE_WIDTH // 2, (x + y) * TILE_HEIGHT // 2
        piece = on_diamond(picture[top : top + TILE_HEIGHT, left : left + TILE_WIDTH])
        tiles.append(TileArt(f"{name} {x},{y}", (piece,), part=Cell(x, y)))
    return tiles
