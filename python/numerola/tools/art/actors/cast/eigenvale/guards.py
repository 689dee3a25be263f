"""The Crystal Golem, who is all spikes, and the Ice Sentry, whose armour circles it."""

from math import cos, sin, tau

from numerola.tools.art.actors import creature_moves, materials
from numerola.tools.art.actors.cast.eigenvale.crystal import AMETHYST, COLLAPSE, DEEP_ICE, ICE, gem
from numerola.tools.art.actors.clay import Clay
from numerola.tools.art.actors.creature import SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import GRANITE, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import INK

_GLARES = dict(
    zip(
        Mood,
        parts("""
            ^*..^* ...... ^....^ .^..^. ^....^ ......
            ^^..^^ %%..%% ^*..*^ ^.^^.^ .^..^. %....%
        """),
        strict=True,
    )
)
_EYE = dict(
    zip(
        Mood,
        parts("""
            ..%%%.. ....... ....... ..^^^.. %.....% .......
            .%^*^%. ....... %%...%% .^***^. .%%.%%. ..%.%..
            %^^#^^% %%%%%%% %^*#*^% ^*****^ ...^... ...%...
            .%^#^%. ....... .%^#^%. .^***^. .%%.%%. ..%.%..
            ..%%%.. ....... ..%%%.. ..^^^.. %.....% .......
        """),
        strict=True,
    )
)


def _golem(clay: Clay, pose: Wobble, beat: int) -> None:
    for side in SIDES:
        stride = side * pose.stride
        clay.boulder((2 * stride, 4 * side, 3 + max(stride, 0)), (3.5, 3, 3.5), GRANITE, 2)
        gem(clay, (-1, 9 * side, 23), (4, 4, 8 + side), AMETHYST)
        clay.boulder((0, 10 * side, 17), (3.5, 3.5, 4), GRANITE, 3)
        fist = (3 + 6 * abs(pose.effort) - 2 * stride, 12 * side, 8 - 12 * min(pose.effort, 0))
        clay.block(fist, (4.5, 4.5, 6), AMETHYST, bevel=0.62)
    gem(clay, (-4, 0, 25), (5.5, 5.5, 10), AMETHYST)
    clay.boulder((0, 0, 13), (5.5, 7.5, 8), GRANITE, 1)
    gem(clay, (5.5, 0, 11), (3, 3.5, 4.5), materials.BLUSH if beat % 12 > 5 else AMETHYST)
    head = clay.boulder((4, 0, 21), (4, 5, 4), materials.WEATHERED, 4)
    clay.coat(head, (head.forward > 0.5) & (abs(head.up) < 0.5), flat(INK))
    clay.mark(_GLARES[pose.mood], (8, 0, 21), {})


def _sentry(clay: Clay, pose: Wobble, beat: int) -> None:
    clay.block((0, 0, 2), (6, 6, 2.5), materials.NAVY, bevel=0.4)
    shaft = clay.block((0, 0, 11), (4, 4, 8), DEEP_ICE)
    clay.groove(shaft, shaft.up * 2 % 1 < 0.25)
    head = clay.block((0, 0, 23), (6, 6.5, 5), DEEP_ICE)
    clay.coat(head, (head.forward > 0.9) & (abs(head.up) < 0.68), flat(INK))
    clay.mark(_EYE[pose.mood], (6, 0, 23), {})
    for side in SIDES:
        for forward in SIDES:
            gem(clay, (4 * forward, 4.5 * side, 28), (2.6, 2.6, 5), ICE)
    reach = 11 + 3 * pose.effort
    for plate in range(3):
        turn = (plate + beat % 6 / 6) * tau / 3
        at = (round(reach * cos(turn), 2), round(reach * sin(turn), 2), 11)
        gem(clay, at, (3.5, 3.5, 6.5), ICE)


_STOMPING = {
    "idle": creature_moves.idle(2.2, swell=0.02),
    "walk": creature_moves.march(0.6),
    "attack": creature_moves.strike(lunge=2, squash=0.08),
    "hurt": creature_moves.FLINCH,
    "down": COLLAPSE,
}

CRYSTAL_GOLEM = Creature(_golem, _STOMPING)
ICE_SENTRY = Creature(_sentry, _STOMPING | {"cast": creature_moves.CAST})
