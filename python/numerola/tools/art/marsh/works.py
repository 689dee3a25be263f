"""What is built in the marsh, and the mouth of the caves beyond it."""

from __future__ import annotations

import numpy as np

from numerola.tools.art.canvas import drawn, stamp
from numerola.tools.art.palette import FLAME, NIGHT, WOOD
from numerola.tools.art.voxel import Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import lantern, walls
from numerola.tools.art.world.tiles import LOW, TileArt, prop

# The digits 0 to 9, four pixels wide with a gap after each.
_DIGITS = """
    .aa....a...aa..aaa..a..a.aaaa..aa..aaaa..aa...aa.
    a..a..aa..a..a....a.a..a.a....a.......a.a..a.a..a
    a..a...a.....a..aa..a..a.aaa..aaa....a...aa..a..a
    a..a...a....a.....a.aaaa....a.a..a...a..a..a..aaa
    a..a...a...a......a....a....a.a..a..a...a..a....a
    .aa...aaa.aaaa.aaa.....a.aaa...aa...a....aa...aa.
"""
_POLE = paints.TIMBER.shifted(-1).finished(Finish.ROUND)
_DARK = Paint(NIGHT, 0, Finish.GLOWING)


def product_post(number: int) -> TileArt:
    """Drive in a post whose carved head faces the viewer, and gild a number on it."""
    m = Model(1, 1, 28)
    across, through = m.x - m.y, m.x + m.y - 15
    m.add(m.column(8, 8, 2.6, (0, 14)), _POLE, -1 * (m.z % 4 == 0))
    head = (np.abs(across) < 7) & (np.abs(through) < 3) & (m.z > 11) & (m.z < 26 - abs(across) / 2)
    m.add(head, paints.TIMBER)
    m.coat(
        (np.abs(across) < 6) & (m.z > 12) & (m.z < 22), paints.DARK_TIMBER.finished(Finish.GLOWING)
    )
    m.coat(m.z < speckle(across, number) * 5, paints.GREENERY)
    tile = prop(f"post {number}", LOW, m)
    digits = [int(digit) for digit in str(number)]
    left, top = tile.anchor[0] - len(digits) * 5 // 2, tile.anchor[1] - 20
    for colour, drop in ((WOOD[0], 1), (FLAME[2], 0)):
        for place, digit in enumerate(digits):
            glyph = drawn(_DIGITS, {"a": colour})[:, digit * 5 : digit * 5 + 4]
            stamp(tile.frames[0], glyph, left + place * 5, top + drop)
    return tile


def lantern_pole() -> Model:
    m = Model(1, 1, 38)
    m.add(m.rod((7, 9, 0), (6, 10, 28), 1.4) | m.rod((6, 10, 28), (11, 5, 35), 1.2), _POLE)
    lantern(m, 11, 5, 27)
    return m


def mooring() -> Model:
    m = Model(1, 1, 16)
    for x, y, top in ((7, 7, 15), (11, 8, 10), (7, 11, 8)):
        m.add(m.column(x, y, 2, (0, top)), _POLE, m.z == top - 1)
    m.coat((m.z > 4) & (m.z < 7), paints.STRAW)
    return m


def stilt_hut() -> Model:
    """Build a thatched hut on piles, three cells square, with a porch on its left side."""
    m = Model(3, 3, 74)
    for x in (4, 24, 44):
        for y in (4, 24, 45):
            m.add(m.column(x, y, 1.9, (0, 15)), _POLE)
    m.add(m.rod((44, 4, 2), (44, 24, 12), 1) | m.rod((44, 45, 2), (44, 24, 12), 1), _POLE)
    m.coat(m.z < 3, paints.GREENERY.shifted(-1))
    seams = -1 * (np.where(m.y == 35, m.x, m.y) % 4 == 0)
    m.add(m.box((6, 42), (5, 36), (16, 46)), paints.JADE.shifted(1), seams)
    left, right = walls(m, 42, 36)
    left.door(11, paints.TIMBER, paints.TIMBER.shifted(-1), base=16)
    m.add(m.box((1, 47), (1, 48), (13, 16)), paints.TIMBER.shifted(-1), -1 * (m.x % 4 == 0))
    m.carve(m.box((8, 26), (33, 41), (0, 13)))  # The stone doorstep would reach the water.
    left.window(30, 24, paints.TIMBER)
    right.window(17, 24, paints.TIMBER)
    out = (np.abs(m.x - 23.5) ** 4 + np.abs((m.y - 20) * 1.15) ** 4) ** 0.25
    straws = speckle(m.x - m.y, m.z // 6)
    thatch = (m.z >= 43 + straws * 2) & (out < (73 - m.z) * 0.82 - (m.z - 1) % 7 * 0.2)
    m.add(thatch & (m.z < 68), paints.STRAW, -1 * (straws > 0.7) - ((m.z - 2) % 7 == 0))
    mossy = np.sin(m.x / 5 + 1) + np.sin(m.y / 4) + speckle(m.x // 2, m.y // 2) > 1.9
    m.coat(thatch & mossy, paints.GREENERY)
    m.add(m.column(24, 20, 3, (66, 72)), paints.MASONRY)
    for x in (12, 21):
        m.add(m.rod((x, 53, 0), (x, 48, 17), 1), paints.TIMBER)
    for z in (3, 7, 11):
        m.add(m.rod((12, 53 - z * 0.3, z), (21, 53 - z * 0.3, z), 0.9), paints.TIMBER)
    m.add(m.rod((26, 47, 23), (46, 47, 23), 0.9), paints.TIMBER)
    for x in (26, 36, 46):
        m.add(m.column(x, 47, 1.1, (16, 25)), paints.TIMBER)
    return m


def cave_mouth() -> Model:
    """Pile up rocks, five cells by two, around an opening in the middle of the left side."""
    m = Model(5, 2, 60)
    strata = -1 * (speckle((m.x + m.z // 4 * 5) // 9, (m.z + m.x // 7) // 2) > 0.82)
    heaps = ((40, 12, 24, 56), (20, 16, 16, 40), (61, 15, 16, 43), (7, 22, 9, 20), (73, 22, 9, 22))
    for seed, (x, y, radius, top) in enumerate(heaps):
        rock = m.ball((x, y, top * 0.3), (radius, min(radius, 20), top * 0.75))
        for turn in range(7):  # Chip flat faces off the ball.
            angle = turn * 0.9 + seed
            out = (m.x - x) * np.cos(angle) + (m.y - y) * np.sin(angle)
            rock = rock & (out + m.z * (turn % 3) * 0.1 < radius * 0.95)
        m.add(rock & (m.z < top), paints.ROCK.shifted(-1), strata)
        ragged = np.sin((m.x - m.y) / 3) * 3 + speckle(m.x - m.y, seed) * 5
        m.coat(rock & (m.z > top * 0.78 + ragged), paints.GREENERY.shifted(-1))
    arch = np.hypot((m.x - 39.5) / 14, m.z / 33)
    blocks = np.arctan2(m.z, (m.x - 39.5) * 2.4) * 3.5 % 1 < 0.16
    m.add((arch < 1.32) & (m.y > 16) & (m.y < 33), paints.ROCK, -2 * blocks)
    m.coat((arch < 1.1) & (m.y < 31), _DARK, m.y > 27)
    m.carve((arch < 1) & (m.y > 20) & ((m.z > 0) | (m.y > 30)))
    return m
