"""What the coast's cast shares: its materials, pools of water and winding bodies."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from numerola.tools.art.actors import creature_moves
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.clay import Clay
from numerola.tools.art.actors.materials import DENIM, SILVER_BLUE, SNOW, Material
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import FLAME, LEAF, NIGHT, TEAL, WATER, WOOD
from numerola.tools.art.voxel import Triple

OILSKIN = Material(WOOD[0], WOOD[2], FLAME[1], FLAME[2], FLAME[2])
SEASICK = Material(LEAF[0], TEAL[0], TEAL[1], TEAL[2], WATER[4])
BRINE = Material(NIGHT[1], WATER[1], WATER[2], WATER[3], WATER[4])

SUBSIDE = Move(
    [Wobble(1.04, mood=Mood.OUCH)]
    + [Wobble(tall, kneel=1 - tall, mood=Mood.DAZED) for tall in (1, 0.9, 0.72, 0.58, 0.68, 0.62)],
    0.6,
)


def foe_moves(seconds: float, down: Move[Wobble], lunge: int = 2) -> dict[str, Move[Wobble]]:
    """Make the moves of an enemy that idles for so many seconds."""
    return {
        "idle": creature_moves.idle(seconds, swell=0.025, effort=0.2),
        "walk": creature_moves.march(0.45),
        "attack": creature_moves.strike(lunge, squash=0.06),
        "hurt": creature_moves.FLINCH,
        "down": down,
    }


def pool(clay: Clay, radii: tuple[float, float], beat: int) -> None:
    """Add the water that a creature brings with it, with foam running round the rim."""
    water = clay.ball((0, 0, 0), (*radii, 1.2), DENIM)
    far, angle = np.hypot(water.forward, water.side), np.arctan2(water.forward, water.side)
    ripple = np.round(far + 0.1 * np.sin(6 * angle + beat * np.pi / 3), 4)
    clay.coat(water, ripple > 0.55, BRINE)
    clay.coat(water, ripple > 0.84, SNOW if radii[0] > 12 else SILVER_BLUE)


def winding(points: Sequence[Triple], count: int) -> list[Triple]:
    """Space `count` points evenly along a path whose corners have been rounded off."""
    path = np.array(points, float)
    for _ in range(3):
        cuts = np.stack((3 * path[:-1] + path[1:], path[:-1] + 3 * path[1:]), axis=1) / 4
        path = np.vstack((path[:1], cuts.reshape(-1, 3), path[-1:]))
    along = np.append(0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum())
    axes = [np.interp(np.linspace(0, along[-1], count), along, axis) for axis in path.T]
    return [(x, y, z) for x, y, z in np.round(axes, 3).T.tolist()]
