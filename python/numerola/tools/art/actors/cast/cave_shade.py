"""The Cave Shade, a pale hooded wisp that mends its friends by the light of its lantern."""

from math import sin, tau

from numerola.tools.art.actors import creature_moves, materials
from numerola.tools.art.actors.acting import Move
from numerola.tools.art.actors.clay import Clay
from numerola.tools.art.actors.creature import SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import Material, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.palette import INK, TEAL, VIOLET, WATER, WHITE

_MIST = Material(VIOLET[0], VIOLET[1], VIOLET[2], VIOLET[3], WHITE)
_LIGHTS = {"g": flat(TEAL[2]), "t": flat(TEAL[1]), "w": flat(WATER[4])}
_EYES = dict(
    zip(
        Mood,
        parts("""
            .g. ... ... ... g.. ...
            g*g ... g*g .*. .** g.g
            g*g ggg g*g g.g .gg .g.
            .g. ... .g. g.g g.. g.g
        """),
        strict=True,
    )
)
_GLINTS = parts("""
    ..... ..... ..g..
    ..... ..g.. ..*..
    ..g.. .g*g. g***g
    ..... ..g.. ..*..
    ..... ..... ..g..
""")


def _model(clay: Clay, pose: Wobble, beat: int) -> None:
    wave = round(sin(beat * tau / 6), 2)
    clay.limb((0, 0, 12), (-2, -wave, 5), (5.5, 3), _MIST)
    clay.limb((-2, -wave, 5), (0, 2 * wave, 0.5), (3, 1), _MIST)
    robe = clay.ball((0, 0, 14), (6, 7, 6), _MIST)
    clay.groove(robe, (robe.side * 2 + wave / 6) % 1 < 0.25)
    clay.limb((-2, 0, 27), (-6, -3, 31), (4, 2), _MIST)
    clay.limb((-6, -3, 31), (-9, -6 + wave, 27), (2, 1), _MIST)
    hood = clay.ball((1, 0, 23), (7, 8, 7), _MIST)
    hollow = ((hood.side + 0.1) / 0.76) ** 2 + ((hood.up - 0.1) / 0.6) ** 2
    clay.coat(hood, (hood.forward > 0) & (hollow < 1), flat(INK))
    for side in SIDES:
        clay.mark(_EYES[pose.mood], (7.5, 2.7 * side - 1, 23.8), _LIGHTS)
    clay.limb((0, -5, 16), (1, -10, 13 - 5 * pose.effort + wave), (2.6, 1.4), _MIST)
    _lantern(clay, pose, wave)
    clay.mark(_GLINTS[beat // 2 % 2], (0, -11, 4 + beat % 6), _LIGHTS, loose=True)


def _lantern(clay: Clay, pose: Wobble, swing: float) -> None:
    x, y, z = 4 + 7 * max(pose.effort, 0), 12.0, 19 - 8 * min(pose.effort, 0)
    clay.limb((0, 5, 16), (x, y, z), (2.6, 1.4), _MIST)
    y += swing * 0.7
    glass = materials.BLACK if pose.mood is Mood.DAZED else flat(TEAL[2])
    clay.ball((x, y, z - 8), (3.8, 3.8, 3.8), glass)
    clay.limb((x, y, z - 1), (x, y, z - 3.5), (0.9, 2.3), materials.GOLD)
    clay.ball((x, y, z - 12), (2, 2, 1.2), materials.GOLD)
    if pose.mood is not Mood.DAZED:
        clay.mark(_GLINTS[2], (x + 2, y - 1, z - 7.5), _LIGHTS)
    for across, up in ((-7, 4), (4, 3), (4, -15), (-2, 6)) if pose.flash else ():
        clay.mark(_GLINTS[pose.flash - 1], (x, y + across, z + up - 2), _LIGHTS, loose=True)


_HEIGHTS = (0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 1, 1)

CAVE_SHADE = Creature(
    _model,
    {
        "idle": Move(
            [
                Wobble(jump=up, mood=Mood.BLINK if beat == 9 else Mood.CALM)
                for beat, up in enumerate(_HEIGHTS)
            ],
            1.6,
            loop=True,
        ),
        "walk": Move([Wobble(lean=4, jump=up) for up in _HEIGHTS[::2]], 0.5, loop=True),
        "attack": creature_moves.strike(lunge=2, squash=0.03),
        "cast": creature_moves.CAST,
        "hurt": creature_moves.FLINCH,
        "down": Move(
            [Wobble(1.06, mood=Mood.OUCH)]
            + [Wobble(height, mood=Mood.DAZED) for height in (1, 0.85, 0.65, 0.45, 0.36, 0.4)],
            0.6,
        ),
    },
)
