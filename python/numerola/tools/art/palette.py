"""The game's 48 colours, in ramps from a cool shadow to a warm light."""

from __future__ import annotations

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int, int]
Ramp: TypeAlias = tuple[Colour, ...]


def _ramp(*codes: int) -> Ramp:
    return tuple((code >> 16, code >> 8 & 0xFF, code & 0xFF, 255) for code in codes)


CLEAR: Colour = (0, 0, 0, 0)

NIGHT = _ramp(0x1A1428, 0x2B2442, 0x413A5E)
STONE = _ramp(0x555573, 0x767891, 0x9FA0B0, 0xCAC6C8)
PAPER = _ramp(0xD9BC8E, 0xF2E0B8, 0xFFF9E8)
LEAF = _ramp(0x173B3F, 0x1F5A48, 0x2F7D4B, 0x4F9F4A, 0x7DBE50, 0xB8DC6A)
WOOD = _ramp(0x3E2633, 0x633A38, 0x8A5640, 0xB27C4F, 0xCFA068)
SKIN = _ramp(0xC47A62, 0xE8A882, 0xFBD2A8)
RED = _ramp(0x6B1F3E, 0xA62E42, 0xD9503F)
FLAME = _ramp(0xF07F36, 0xF9B23E, 0xFFE277)
WATER = _ramp(0x21306B, 0x2A5099, 0x3580C2, 0x55B3DE, 0xA3E4F0)
TEAL = _ramp(0x1B6E75, 0x2AA493, 0x6FDDB0)
VIOLET = _ramp(0x3F2270, 0x6538A3, 0x935FD1, 0xC79BF0)
ROSE = _ramp(0x9C3A7A, 0xDB6496, 0xF7A6B8)
OLIVE = _ramp(0x5E6136, 0x8E8C3E, 0xC2B455)

INK = NIGHT[0]
WHITE = PAPER[-1]

RAMPS = (NIGHT, STONE, PAPER, LEAF, WOOD, SKIN, RED, FLAME, WATER, TEAL, VIOLET, ROSE, OLIVE)
PALETTE = tuple(colour for ramp in RAMPS for colour in ramp)
