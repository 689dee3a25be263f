"""The Scalar Slime, who carries a smaller copy of itself, who carries a smaller one still."""

from numerola.tools.art.actors import creature_moves, materials, slime_moves
from numerola.tools.art.actors.clay import Clay
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.slime_moves import Wobble

_SCALAR = 0.62
(_SMALL_EYE,), (_TINY_EYE,), (_SMILE,) = parts("*#\n##"), parts("#"), parts("#..#\n.##.")


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    floor = 0.0
    copies = (
        (materials.PINK, EYES[pose.mood]),
        (materials.GOLD, _SMALL_EYE),
        (materials.LAGOON, _TINY_EYE),
    )
    for copy, (jelly, eye) in enumerate(copies):
        size = 10.5 * _SCALAR**copy
        sway = copy * (0, 0.6, 0.6, 0, -0.6, -0.6)[(beat - copy) % 6]
        radii = (0.75 * size, size, 0.75 * size)
        clay.ball((0, sway, floor + 0.6 * size), radii, jelly, glossy=True)
        for side in SIDES:
            clay.mark(
                eye, (0.7 * size, sway + (0.38 * side - 0.15) * size, floor + 0.85 * size), {}
            )
        floor += 1.4 * size
    clay.mark(_SMILE, (7.5, -1.5, 5.5), {})


SCALAR_SLIME = Creature(
    _model,
    {
        "idle": creature_moves.idle(1.8, swell=0.07),
        "walk": slime_moves.BOUNCE,
        "attack": creature_moves.strike(lunge=4, squash=0.25),
        "hurt": creature_moves.FLINCH,
        "down": slime_moves.SPLAT,
    },
)
