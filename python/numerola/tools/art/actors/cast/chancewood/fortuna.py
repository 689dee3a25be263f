"""Madame Fortuna, in a gown like a circus tent, before a wheel that is three eighths gold."""

from dataclasses import replace
from functools import partial
from math import cos, sin, tau

import numpy as np

from numerola.tools.art.actors import creature_moves, materials
from numerola.tools.art.actors.acting import Facing, Move, in_every_facing
from numerola.tools.art.actors.clay import Clay, Stand
from numerola.tools.art.actors.creature import SIDES, Creature
from numerola.tools.art.actors.layers import parts
from numerola.tools.art.actors.materials import BLACK, GOLD, LAGOON, LILAC, PINK, PURPLE, flat
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.canvas import Picture
from numerola.tools.art.palette import FLAME, TEAL, VIOLET, WHITE
from numerola.tools.art.sprite_frames import Animation

_SKIN = materials.TANNED_SKIN
#: The sectors of her wheel, in order.
WHEEL = tuple(
    flat(colour)
    for colour in (FLAME[2], VIOLET[0], TEAL[0], FLAME[2], VIOLET[0], FLAME[2], TEAL[0], VIOLET[1])
)
_MAKE_UP = {"v": flat(VIOLET[2]), "e": flat(TEAL[1])}
_FACES = dict(
    zip(
        Mood,
        parts("""
            .vvv...vvv. ........... ##.......## ........... ........... ...........
            ####...#### .vvv...vvv. .###...###. ..#.....#.. .##.....##. .vvv...vvv.
            .*e#...#e*. #vvv...vvv# .*e#...#e*. .#.#...#.#. ...#...#... .vvv...vvv.
            .*ee...ee*. .###...###. .*ee...ee*. ........... .##.....##. ####...####
            ++...-...++ ++...-...++ .....-..... ++...-...++ .....-..... .....-.....
            ...=...=... ...=...=... ...=====... ...=====... ....===.... ...........
            ....===.... ....===.... ...=***=... ....=*=.... ....===.... ....===....
        """),
        strict=True,
    )
)
(_STAR,) = parts("..^..\n..*..\n^***^\n..*..\n..^..")


def _model(clay: Clay, pose: Wobble, beat: int, wheel_at: float) -> None:
    sink = 12 * pose.kneel
    _wheel(clay, (wheel_at, 0, 46 - sink), 0 if pose.kneel else beat)
    _gown(clay, pose, sink)
    for side in SIDES:
        _arm(clay, side, pose, 41 - sink)
    _head(clay, pose, 1 + 2 * pose.kneel, 52 - sink)


def _wheel(clay: Clay, at: tuple[float, float, float], beat: int) -> None:
    x, _, z = at
    disc = clay.ball(at, (1.5, 28, 28), GOLD)
    radius = np.hypot(disc.side, disc.up)
    sectors = np.floor(np.round(np.arctan2(disc.up, disc.side) * 8 / tau + beat / 3, 4)) % 8
    for index, paint in enumerate(WHEEL):
        clay.coat(disc, (sectors == index) & (radius < 0.84), paint)
    clay.coat(disc, abs(radius - 0.9) < 0.06, materials.SCARLET)
    for bulb in range(16):
        angle = bulb * tau / 16
        place = (x, round(26.5 * cos(angle), 2), round(z + 26.5 * sin(angle), 2))
        clay.ball(place, (2.4, 1.7, 1.7), flat(WHITE if (bulb + beat // 3) % 2 else FLAME[1]))
    clay.limb((x, 0, z + 29), (x, 0, z + 23), (2.8, 0.8), materials.SNOW)


def _gown(clay: Clay, pose: Wobble, sink: float) -> None:
    for low, reach, height, colours in (
        (1, 20, 22, (PINK, materials.LINEN)),
        (14, 15, 17, (LILAC, PURPLE)),
    ):
        share = 1 - sink / 32
        tier = clay.ball(
            (0, pose.stride, low * share), (reach * 0.8, reach, height * share), colours[0], hem=0
        )
        pleats = np.round(np.arctan2(tier.side, tier.forward) * 7 / tau, 4) % 1
        clay.coat(tier, pleats < 0.5, colours[1])
        clay.coat(tier, tier.up < 0.08 + 0.24 * abs(pleats * 2 % 1 - 0.5), GOLD)
    bodice = clay.ball((0, 0, 37 - sink), (5, 6.5, 8), PINK)
    clay.coat(bodice, (bodice.up < -0.45) | (abs(bodice.up - 0.5) < 0.1), GOLD)
    clay.coat(bodice, bodice.up > 0.6, _SKIN)


def _arm(clay: Clay, side: int, pose: Wobble, z: float) -> None:
    """Hold out a crystal ball and a die, and throw them overhead at an effort of -1."""
    hand = (
        6 + 9 * max(pose.effort, 0),
        19.0 * side,
        z - 2 - 13 * min(pose.effort, 0) - 8 * pose.kneel,
    )
    elbow = (3, 13.0 * side, (z + hand[2]) / 2 - 4)
    clay.ball((0, 8 * side, z), 4, LILAC)
    clay.limb((0, 8 * side, z), elbow, (2.4, 3), LILAC)
    clay.limb(elbow, hand, (2, 1.7), _SKIN)
    clay.ball(elbow, 3.2, GOLD)
    above = (hand[0], hand[1], hand[2] + 6)
    if side < 0:
        clay.ball(above, 4.6, materials.SILVER_BLUE, glossy=True)
    else:
        clay.block(above, (3, 3, 3), materials.SNOW)
        clay.mark(parts("=..\n.=.\n..=")[0], (above[0] + 3, above[1], above[2]), {})
    if pose.flash:
        clay.mark(_STAR, (above[0], above[1], above[2] + 5 + pose.flash), {}, loose=True)


def _head(clay: Clay, pose: Wobble, x: float, z: float) -> None:
    for side in SIDES:
        clay.limb((x - 2, 6 * side, z + 2), (x - 3, 7 * side, z - 6), (3.6, 3), BLACK)
        clay.ball((x + 2, 8 * side, z - 4), 1.7, GOLD)
    clay.ball((x - 3, 0, z - 1), (6, 7, 8), BLACK)
    clay.ball((x + 1, 0, z), (6.5, 7.4, 7.5), flat(_SKIN.base))
    turban = clay.ball((x - 1, 0, z + 8), (8, 9.5, 5.5), PINK)
    clay.groove(turban, (turban.up - abs(turban.side)) * 1.8 % 1 < 0.25)
    clay.limb((x + 4, 0, z + 10), (x + 2, -2, z + 17), (1.2, 2.6), LAGOON)
    clay.limb((x + 2, -2, z + 17), (x, -7, z + 17), (2.6, 1), LAGOON)
    clay.ball((x + 7, -1, z + 8), 2.4, GOLD, glossy=True)
    clay.mark(_FACES[pose.mood], (x + 7, -1.8, z), _MAKE_UP)


def _stately(move: Move[Wobble]) -> Move[Wobble]:
    """Keep the wheel round and upright."""
    return replace(move, poses=[replace(pose, stretch=1, lean=0) for pose in move.poses])


_IDLE = creature_moves.idle(1.2, swell=0, effort=0.15)
_MOVES = {
    # The wheel takes 24 frames to come round.
    "idle": Move([*_IDLE.poses] * 2, 3, loop=True),
    "walk": creature_moves.march(0.7, lean=0),
    "attack": _stately(creature_moves.strike(lunge=3, squash=0)),
    "cast": _stately(creature_moves.CAST),
    "hurt": _stately(creature_moves.FLINCH),
    "down": Move(
        [Wobble(mood=Mood.OUCH)]
        + [Wobble(kneel=low, mood=Mood.DAZED) for low in (0.1, 0.3, 0.7, 1.1, 0.9, 1)],
        0.6,
    ),
    "kneel": Move([replace(pose, kneel=1) for pose in _IDLE.poses], 3, loop=True),
}
_STAND = Stand(size=96, feet=(48, 82), turn=20)

FORTUNAS_HEAD = Creature(lambda clay, pose, _: _head(clay, pose, 0, 0), _MOVES, _STAND)
_FROM_THE_FRONT = Creature(partial(_model, wheel_at=-11), _MOVES, _STAND)
_FROM_BEHIND = Creature(partial(_model, wheel_at=13), _MOVES, _STAND)


class Fortuna:
    """Her wheel is always on her far side, where it cannot hide her."""

    def animations(self) -> list[Animation]:
        return in_every_facing(_MOVES, self.draw)

    def draw(self, pose: Wobble, facing: Facing, beat: int) -> Picture:
        return (_FROM_BEHIND if facing.away else _FROM_THE_FRONT).draw(pose, facing, beat)
