"""The Lucky Mimic, an iron-bound chest with a six for a lock and a clover on its lid."""

from numerola.tools.art.actors import creature_moves
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import EYES, SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import BLACK, CHESTNUT, GOLD, LIME, PINK, SNOW, STEEL
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble

(_SIX,) = parts("""
    ^^^^^
    ^#^#^
    ^^^^^
    ^#^#^
    ^^^^^
    ^#^#^
    ^^^^^
""")


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    gape = 0 if pose.mood is Mood.DAZED else 4.5 - 4 * pose.effort
    for side in SIDES:
        for end in SIDES:
            clay.ball((5 * end + 2 * side * end * pose.stride, 8 * side, 1), 2, GOLD)
    chest = clay.block((0, 0, 6), (6.5, 10.5, 4.5), CHESTNUT)
    clay.groove(chest, abs(chest.up) < 0.12)
    clay.coat(chest, abs(abs(chest.side) - 0.68) < 0.14, STEEL)
    clay.coat(chest, chest.up > 0.72, GOLD)
    clay.block((-1, 0, 10.5 + gape / 2), (5, 9.5, gape / 2 + 0.5), BLACK)
    brim = 12 + gape
    lid = clay.block((0, 0, brim + 2.5), (6.5, 10.5, 3.5), CHESTNUT, bevel=0.25)
    clay.coat(lid, abs(abs(lid.side) - 0.68) < 0.14, STEEL)
    clay.coat(lid, lid.up < -0.55, GOLD)
    for across in (-7.5, -2.5, 2.5, 7.5):
        clay.limb((5.5, across, brim - 1), (5.5, across, brim - 3), (1.4, 0.6), SNOW)
    loll = (0, 1, 1, 0, -1, -1)[beat % 6] / 2
    clay.limb((3, 4, 11), (8, 6, 10.5), (2, 2.2), PINK)
    clay.limb((8, 6, 10.5), (9, 6.5 + loll, 6), (2.2, 1.7), PINK)
    clay.mark(_SIX, (6.7, -0.5, 5.5), {})
    for side in SIDES:
        clay.ball((5, 4 * side, brim + 5), 3.1, SNOW)
        clay.mark(EYES[pose.mood], (7.5, 4 * side - 0.5, brim + 5.3), {})
    clay.limb((-2, -5, brim + 6), (-2, -6 + loll, brim + 10), (0.7, 0.7), LIME)
    for across, up in ((-2, 0), (2, 0), (0, 2), (0, -2)):
        clay.ball((-2, across - 6 + loll, brim + 11 + up), (1, 1.6, 1.6), LIME)


LUCKY_MIMIC = Creature(
    _model,
    {
        "idle": creature_moves.idle(1.6, swell=0.02, effort=0.3),
        "walk": creature_moves.march(0.45),
        "attack": creature_moves.strike(lunge=3, squash=0.08),
        "hurt": creature_moves.FLINCH,
        "down": Move(
            [Wobble(mood=Mood.OUCH, effort=-0.5)]
            + [Wobble(height, mood=Mood.DAZED) for height in (1.1, 0.9, 0.7, 0.85, 0.8)],
            0.6,
        ),
    },
    Stand(feet=(24, 38)),
)
