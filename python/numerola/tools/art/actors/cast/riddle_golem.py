"""The Riddle Golem, who has waited so long for an answer that a bird has moved in."""

from dataclasses import replace

import numpy as np

from numerola.tools.art.actors import creature_moves, materials
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.clay import Clay, Stand, Surface
from numerola.tools.art.actors.creature import SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import GRANITE, MOSS, WEATHERED, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import LEAF, NIGHT, TEAL
from numerola.tools.art.voxel import Field, Triple

_LIGHTS = {"g": flat(TEAL[2]), "t": flat(TEAL[1])}
# The eyes slope down and outward, which is what makes him wistful.
_EYES = dict(
    zip(
        Mood,
        parts("""
            ..gg....gg.. ............ gg........gg ............ g..........g ............
            .g**....**g. ............ g**g....g**g .gg......gg. .gg......gg. ............
            gg**....**gg tggg....gggt .g**....**g. g..g....g..g ..g*....*g.. ..tt....tt..
            .gg......gg. ............ ............ ............ gg........gg tt........tt
        """),
        strict=True,
    )
)
(_UNKNOWN,) = parts("""
    ..tggt...tggt
    .tg**gt.tg**g
    .gt.g*gtg*tgt
    ....t***gt...
    .....g**t....
    ....tg**t....
    ...tg***g....
    tgt*gtg*g.tg.
    g**gt.tg**gt.
    tggt...tggt..
""")
(_FLOWER,) = parts("""
    .+.
    +^+
    .+.
""")
(_DOT,) = parts("#")


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    sink = 11 * pose.kneel
    for side in SIDES:
        _leg(clay, side, pose)
        _arm(clay, side, pose, sink)
    clay.boulder((0, 0, 21 - sink), (8, 11, 6), GRANITE, 1)
    chest = clay.boulder((0, 0, 38 - sink), (11, 16, 14), WEATHERED, 2)
    crack = chest.side + 0.72 + 0.1 * abs(chest.up * 4 % 2 - 1)
    clay.groove(chest, (abs(crack) < 0.035) & (chest.up < 0.3), 2)
    clay.groove(chest, (chest.forward < -0.5) & (abs(chest.up * 1.6 % 1 - 0.5) < 0.06), 2)
    socket = np.hypot(chest.side * 16, (chest.up + 0.12) * 14) + 99 * (chest.forward < 0)
    clay.groove(chest, socket < 10.3)
    clay.coat(chest, socket < 9, flat(LEAF[0] if beat % 12 > 5 else NIGHT[1]))
    _overgrow(clay, chest, 0.75 + 0.4 * np.minimum(chest.forward, 0))
    clay.mark(_UNKNOWN, (11.2, 0, 36.3 - sink), _LIGHTS)
    _head(clay, pose, (5 + 3 * pose.kneel, 0, 58 - 1.25 * sink))
    _bird(clay, (0, -20, 58.5 - sink + 3 * abs(pose.effort) + (beat % 12 == 4)))


def _head(clay: Clay, pose: Wobble, at: Triple) -> None:
    x, _, z = at
    head = clay.boulder(at, (7.5, 9.5, 7.5), WEATHERED, 3)
    front = head.forward > 0.6
    clay.coat(head, front & (abs(head.up - 0.05) < 0.36) & (abs(head.side) < 0.8), flat(NIGHT[1]))
    clay.groove(head, front & (abs(head.up + 0.62) < 0.07) & (abs(head.side) < 0.3), 2)
    _overgrow(clay, head, 0.8)
    clay.mark(_EYES[pose.mood], (x + 7.5, 0, z + 0.4), _LIGHTS)
    clay.limb((x - 1, 2, z + 7), (x - 1, 3, z + 12), (0.9, 0.9), MOSS)
    clay.ball((x - 1, 5.5, z + 13), (1.5, 2.8, 1.5), materials.LIME)
    clay.ball((x - 1, 0.5, z + 12), (1.5, 2.4, 1.3), materials.LIME)


def _leg(clay: Clay, side: int, pose: Wobble) -> None:
    stride = side * pose.stride
    ahead, lift = 4 * stride + 6 * side * pose.kneel, 2 * max(stride, 0)
    clay.boulder((ahead, 9 * side, 12 + lift - 4 * pose.kneel), (5.5, 5.5, 7), GRANITE, 4)
    foot = clay.boulder((ahead + 2, 9.5 * side, 3.5 + lift), (8, 6.5, 4), WEATHERED, 5 + side)
    clay.groove(foot, (foot.forward > 0.55) & (abs(abs(foot.side) - 0.3) < 0.08), 2)


def _arm(clay: Clay, side: int, pose: Wobble, sink: float) -> None:
    """Swing the arm overhead at an effort of -1, and down on the ground ahead at 1."""
    stages = (-1, -0.5, 0, 0.3, 1)
    x = float(np.interp(pose.effort, stages, (6, 16, 4, 19, 18))) - 5 * side * pose.stride
    y = float(np.interp(pose.effort, stages, (20, 24, 25, 19, 14))) * side
    z = float(np.interp(pose.effort, stages, (65, 44, 16, 40, 11))) - 0.85 * sink
    x += 5 * pose.kneel
    shoulder = clay.boulder((0, 20 * side, 47 - sink), (8, 7.5, 7.5), WEATHERED, 7 + side)
    _overgrow(clay, shoulder, 0.3)
    clay.mark(_FLOWER, (5, 21 * side, 53 - sink), {})
    for share, size in ((0.35, 5), (0.65, 5.5)):
        joint = (x * share, 23 * side + (y - 23 * side) * share, (47 - sink) * (1 - share))
        clay.boulder((joint[0], joint[1], joint[2] + z * share), (size, size, 6), GRANITE, size > 5)
    fist = clay.boulder((x, y, z), (7.5, 6.5, 8), WEATHERED, 10 + side)
    clay.groove(fist, (fist.up < -0.1) & (abs(abs(fist.side) - 0.3) < 0.08), 2)
    band = abs(fist.up - 0.4) < 0.07
    clay.coat(fist, band, flat(TEAL[2] if pose.flash or abs(pose.effort) > 0.5 else TEAL[0]))


def _overgrow(clay: Clay, stone: Surface, above: float | Field) -> None:
    drips = 0.16 * np.sin(stone.side * 9) + 0.14 * np.sin(stone.forward * 7 + stone.side * 4)
    clay.coat(stone, np.round(stone.up + drips, 4) > above, MOSS)


def _bird(clay: Clay, at: Triple) -> None:
    x, y, z = at
    clay.limb((x, y - 1, z - 1), (x - 1, y - 5, z + 0.5), (1.6, 0.9), materials.CHESTNUT)
    clay.ball((x, y, z - 1), 2.8, materials.SCARLET)
    clay.ball((x + 1, y + 1, z + 2), 2.2, materials.SCARLET)
    clay.ball((x + 2, y + 3.4, z + 2), (1, 1.3, 0.8), materials.BLONDE)
    clay.mark(_DOT, (x + 3, y + 0.5, z + 2.8), {})


def _heavy(move: Move[Wobble]) -> Move[Wobble]:
    """Stone hardly squashes, and a small lean carries a tall body far."""
    poses = [
        replace(pose, stretch=1 + (pose.stretch - 1) / 3, lean=int(pose.lean * 0.7))
        for pose in move.poses
    ]
    return replace(move, poses=poses)


_KNEELING = [replace(pose, kneel=1, lean=1) for pose in creature_moves.idle(3, swell=0.012).poses]

RIDDLE_GOLEM = Creature(
    _model,
    {
        "idle": creature_moves.idle(2.8, swell=0.012),
        "walk": creature_moves.march(0.7, lean=0),
        "attack": _heavy(creature_moves.strike(lunge=2, squash=0.12)),
        "cast": _heavy(creature_moves.CAST),
        "hurt": _heavy(creature_moves.FLINCH),
        "down": Move(
            [Wobble(lean=-1, mood=Mood.OUCH)]
            + [Wobble(lean=1, kneel=low, mood=Mood.DAZED) for low in (0.1, 0.3, 0.7, 1.1, 0.9, 1)],
            0.6,
        ),
        "kneel": Move(_KNEELING, 3, loop=True),
    },
    Stand(size=96, feet=(48, 82)),
)
