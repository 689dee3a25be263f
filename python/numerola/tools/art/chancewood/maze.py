"""The Gambler's Maze: clipped hedges, topiary and giant playing cards."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from numerola.tools.art.chancewood import dyes
from numerola.tools.art.palette import LEAF, NIGHT
from numerola.tools.art.voxel import Field, Finish, Model, Paint, speckle
from numerola.tools.art.world import paints
from numerola.tools.art.world.carpentry import lantern

SUITS = ("hearts", "spades", "diamonds", "clubs")
# An outline would cut a run of hedge into blocks.
_BOX = Paint((NIGHT[0], *LEAF), 2, outline=None)
_ARMS = {"-x": ((0, 8), (3, 13)), "+x": ((8, 16), (3, 13))}
_ARMS |= {side.replace("x", "y"): (y, x) for side, (x, y) in _ARMS.items()}
SIDES = tuple(_ARMS)
_CARD = dyes.CREAM.finished(Finish.GLOWING)


def hedge(sides: Collection[str], *, roses: bool) -> Model:
    """Clip a hedge that joins its neighbours on `sides`."""
    m = Model(1, 1, 14)
    leaves = np.digitize(speckle((m.x + m.z) // 2, m.y // 2, m.z // 2, roses), (0.12, 0.8)) - 1
    for x, y in (((3, 13), (3, 13)), *(_ARMS[side] for side in sides)):
        m.add(m.box(x, y, (0, 12)), _BOX, np.where(m.z == 11, leaves > 0, leaves) - (m.z < 2))
    if roses:
        for middle in ((6, 13, 7), (10, 7, 12), (13, 10, 5)):
            m.add(m.ball(middle, (1.5, 1.5, 1.5)), dyes.CANDY.finished(Finish.ROUND), 1)
    return m


def topiary(suit: str) -> Model:
    m = Model(1, 1, 36)
    m.add(m.column(8, 8, 4 + m.z / 4, (0, 7)), paints.SANDSTONE)
    m.add(m.column(8, 8, 1, (7, 16)), paints.TIMBER)
    leaves = dyes.CHERRY.shifted(1) if _is_red(suit) else paints.GREENERY.shifted(1)
    crown = _suit(suit, (m.x - m.y) / 11, (m.z - 23) / 11) & (np.abs(m.x + m.y - 15) < 3)
    m.add(crown, leaves.finished(Finish.GLOWING), -1 * (speckle(m.x, m.z // 2) * 14 > m.z - 14))
    return m


def standing_card(suit: str) -> Model:
    m = Model(1, 1, 25)
    _card(m, suit, 8, 0, 24)
    return m


def card_arch() -> Model:
    """Stand two cards on end and lay a third, the three of diamonds, across them."""
    m = Model(3, 1, 58)
    for suit, x in (("spades", 7), ("hearts", 41)):
        _card(m, suit, x, 0, 36)
    m.add(m.box((2, 46), (7, 10), (36, 52)), dyes.GOLD)
    m.coat(m.box((3, 45), (9, 10), (37, 51)), _CARD, 1)
    for x in (12, 24, 36):
        pip = _suit("diamonds", (m.x - x) / 6, (m.z - 43.5) / 6)
        m.coat(pip & (m.y == 9), dyes.CHERRY.finished(Finish.GLOWING), 1)
    lantern(m, -3, 9, 32)
    return m


def _card(m: Model, suit: str, x: int, foot: int, height: int) -> None:
    across, up = m.x + 0.5 - x, m.z + 0.5 - foot - height / 2
    inset = np.minimum(8 - np.abs(across), height / 2 - np.abs(up))
    m.add((inset > 0) & (m.y >= 7) & (m.y < 9), dyes.GOLD)
    m.coat((inset > 1) & (m.y == 8), _CARD, 1)
    ink = dyes.CHERRY.shifted(1).finished(Finish.GLOWING) if _is_red(suit) else dyes.SOOT
    m.coat(_suit(suit, across / 6, up / 7) & (m.y == 8), ink)


def _is_red(suit: str) -> bool:
    return suit in ("hearts", "diamonds")


def _suit(suit: str, across: Field, up: Field) -> Field:
    """Select a suit's sign, which reaches from -1 to 1 both ways."""
    side = np.abs(across)
    stalk = (up > -1) & (side < -up * 0.35)
    if suit == "diamonds":
        return np.asarray(side * 1.2 + np.abs(up) < 1)
    if suit == "clubs":
        leaves = np.minimum(np.hypot(side - 0.52, up + 0.15), np.hypot(side, up - 0.52))
        return np.asarray((leaves < 0.45) | stalk)
    rise = up if suit == "hearts" else 0.15 - up * 1.2
    heart = (np.hypot(side - 0.47, rise - 0.4) < 0.5) | (rise < 0.3) & (side < (rise + 1) * 0.78)
    return np.asarray(heart | stalk & (suit == "spades"))
