"""The Dice Cube: two dice, one riding on the other, that hit for their sum."""

import numpy as np

from numerola.tools.art.actors import creature_moves
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.clay import Clay, Surface
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import SCARLET, SNOW, Material, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import INK, WHITE

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
#: Where the pips lie on each face of a die, from -1 to 1.
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
(_SCOWL,) = parts("""
    .#.......#.
    ..##...##..
    ...........
    ...........
    ...........
    ...........
    ..#.....#..
    ...#####...
""")


def _spot(clay: Clay, die: Surface, front: int, ink: Material, size: float) -> None:
    """Paint the four upright faces. A `front` of 0 is left blank."""
    faces = (
        (die.forward > 0.95, die.side, front),
        (die.forward < -0.95, die.side, 5),
        (die.side < -0.95, die.forward, 3),
        (die.side > 0.95, die.forward, 4),
    )
    for face, across, number in faces:
        for x, y in PIPS.get(number, ()):
            clay.coat(die, face & (np.hypot(across - x / 2, die.up - y / 2) < size), ink)


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    for side in SIDES:
        clay.ball((2 + 3 * side * pose.stride, 4 * side, 1.4), (3.6, 2.6, 1.8), SCARLET)
        fist = (2 + 7 * max(pose.effort, 0), 11.0 * side, 7 - 8 * min(pose.effort, 0))
        clay.ball(fist, 2.4, SCARLET)
    _spot(clay, clay.block((0, 0, 10), (8, 8, 7.5), SNOW), 0, flat(INK), 0.21)
    for side in SIDES:
        clay.mark(EYES[pose.mood], (8, 3.4 * side, 11), {})
    clay.mark(_SCOWL, (8, 0, 10), {})
    hop = (0, 0, 1, 2, 1, 0)[beat % 6]
    rider = clay.block((0, 1, 22.5 + hop), (4.8, 4.8, 4.8), SCARLET)
    _spot(clay, rider, (4, 3)[(beat + 3) // 6 % 2], flat(WHITE), 0.25)


DICE_CUBE = Creature(
    _model,
    {
        "idle": creature_moves.idle(1.6, swell=0.02),
        "walk": creature_moves.march(0.45),
        "attack": creature_moves.strike(lunge=3, squash=0.1),
        "hurt": creature_moves.FLINCH,
        "down": Move(
            [Wobble(height, mood=Mood.DAZED) for height in (1.1, 0.9, 0.6, 0.7, 0.6)], 0.5
        ),
    },
)
