"""The Shell Beetle: three plates of gilt-edged armour, and a horn to toss heroes with."""

from itertools import pairwise

from numerola.tools.art.actors import creature_moves, materials
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.slime_moves import Wobble

# How far forward each plate lies, its half-width and its height.
_PLATES = ((-9, 8, 8), (-4.5, 10, 11.5), (1.5, 10, 13))


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    belly = clay.ball((-3, 0, 7), (11, 8.5, 4.5), materials.CHESTNUT)
    clay.groove(belly, belly.forward * 3 % 1 < 0.3)
    for side in SIDES:
        for number, hip in enumerate((-9, -2, 5)):
            swing = 2 * pose.stride * side * (-1) ** number
            knee = (hip + swing / 2, 11 * side, 5.5)
            clay.limb((hip, 8 * side, 5), knee, (1.3, 1.3), materials.TIMBER)
            foot = (hip + swing, 12 * side, 2 + max(swing, 0) / 2)
            clay.limb(knee, foot, (1.3, 1), materials.TIMBER)
    for forward, width, height in _PLATES:
        plate = clay.ball(
            (forward, 0, 9), (7, width, height), materials.DENIM, glossy=True, hem=-0.25
        )
        clay.groove(plate, abs(plate.forward - 0.15) < 0.12, 2)
        clay.coat(plate, abs(plate.forward + 0.4) < 0.12, materials.GOLD)
        clay.coat(plate, plate.up < -0.08, materials.GOLD)
        top = 8 + height
        clay.limb((forward, 0, top), (forward - 1, 0, top + 3.5), (2, 0.9), materials.GOLD)
    _head(clay, pose)


def _head(clay: Clay, pose: Wobble) -> None:
    toss = 2.5 * pose.effort - pose.roll / 60
    clay.ball((9.5, 0, 7 + toss / 2), (5, 6.5, 5), materials.DENIM)
    for side in SIDES:
        clay.ball((11.5, 3.8 * side, 7.6 + toss / 2), 2.8, materials.SNOW)
        clay.mark(EYES[pose.mood], (13.8, 3.8 * side - 0.8, 7.8 + toss / 2), {})
    horn = [(12.0, 0.0, 11 + toss / 2), (17, 0, 14 + toss), (19 - abs(toss), 0, 21 + toss)]
    for (start, end), radii in zip(pairwise(horn), ((2.4, 2), (2, 1.4)), strict=True):
        clay.limb(start, end, radii, materials.LINEN)
    for side in SIDES:
        clay.limb(
            horn[-1],
            (18 - abs(toss) + 2 * side, 1.5 * side, 24 + toss),
            (1.4, 0.9),
            materials.LINEN,
        )


SHELL_BEETLE = Creature(
    _model,
    {
        "idle": creature_moves.idle(2.2, swell=0.025, effort=0.25),
        "walk": creature_moves.march(0.4),
        "attack": creature_moves.strike(lunge=3, squash=0.05),
        "hurt": creature_moves.FLINCH,
        "down": creature_moves.KEEL_OVER,
    },
    Stand(turn=48, waist=12),
)
