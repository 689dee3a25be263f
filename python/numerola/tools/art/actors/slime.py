"""A Number Slime: glossy jelly of any outline, with a digit floating inside."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from numerola.tools.art.actors import slime_moves
from numerola.tools.art.actors.acting import Facing, Move, in_every_facing
from numerola.tools.art.actors.digits import DIGITS
from numerola.tools.art.actors.layers import (
    FEET,
    FRAME,
    Layer,
    Legend,
    Part,
    Spot,
    lit,
    parts,
    shifted,
)
from numerola.tools.art.actors.materials import Material
from numerola.tools.art.actors.poses import Mood
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.canvas import Mask, Picture, blank, grown, stamp
from numerola.tools.art.palette import WHITE
from numerola.tools.art.sprite_frames import Animation

_FACES = dict(
    zip(
        Mood,
        parts("""
            ........... ........... ##.......## ........... ........... ...........
            ........... ........... .##.....##. .##.....##. .#.......#. #.#.....#.#
            ........... .###...###. .*##...*##. #..#...#..# ..##...##.. .#.......#.
            ........... ........... .###...###. ........... .#.......#. #.#.....#.#
            ........... ....#.#.... ....###.... ....###.... ....###.... ....###....
            ........... .....#..... ....#=#.... .....=..... ....#=#.... .....==....
        """),
        strict=True,
    )
)
(_DROP,) = parts("""
    .j.
    j*j
    jjj
""")
# Where drops fly, in half-widths of the body and pixels up, at each stage of a splash.
_SPLASHES = (((-1, 12), (0.8, 14)), ((-1.2, 17), (1, 19), (-0.5, 24)), ((-1.3, 9), (1.2, 12)))
_MELTED = 0.7
_PUDDLE = (0.5, 0.9, 1, 0.95, 0.75, 0.4)


@dataclass(frozen=True)
class Slime:
    digit: int
    jelly: Material
    width: int
    height: int
    #: Widths as shares of the greatest, evenly spaced from the ground to the top.
    profile: Sequence[float]
    #: The face at rest. The other moods are shared.
    face: Part
    idle: Move[Wobble]
    attack: Move[Wobble]
    #: A front and a back view, in the letters of `legend`.
    hat: Sequence[Part] = ()
    legend: Legend = field(default_factory=dict)

    def animations(self) -> list[Animation]:
        moves = {
            "idle": self.idle,
            "walk": slime_moves.HOP,
            "attack": self.attack,
            "hurt": slime_moves.HURT,
            "down": slime_moves.SPLAT,
        }
        return in_every_facing(moves, self.draw)

    def draw(self, pose: Wobble, facing: Facing, beat: int) -> Picture:
        body = self._body(pose, facing)
        picture = self._glossy(body[:, ::-1] if facing.leftward else body)
        if pose.stretch >= _MELTED:
            self._float_digit(picture, pose, facing, beat)
        legend = {"j": self.jelly, **self.legend}
        if not facing.away:
            face = np.where(body, self._face(pose, facing), ".")
            stamp(picture, lit([], legend, [facing.turned(face)]), 0, 0)
        stamp(picture, lit(map(facing.turned, self._extras(pose, facing)), legend), 0, 0)
        return picture

    def _face(self, pose: Wobble, facing: Facing) -> Layer:
        up = 2 if pose.stretch < _MELTED else max(11, round(self.height * pose.stretch * 0.3) + 6)
        x, y = self._axis(pose, facing, up)
        return (self.face if pose.mood is Mood.CALM else _FACES[pose.mood]).at((x + 1, y))

    def _axis(self, pose: Wobble, facing: Facing, up: float) -> Spot:
        """Find the middle of the body, `up` pixels above its lowest point."""
        x, y = facing.ahead(FEET, pose.step, pose.jump)
        return x + pose.lean * (up / (self.height * pose.stretch)) ** 2, y + 3 - up

    def _body(self, pose: Wobble, facing: Facing) -> Mask:
        height = round(self.height * pose.stretch)
        radius = self.width / 2 * min(pose.stretch**-0.6, 1.3)
        body = np.zeros((FRAME, FRAME), np.bool_)
        profile = _PUDDLE if pose.stretch < _MELTED else self.profile
        for up in range(height):
            share = np.interp(up / (height - 1), np.linspace(0, 1, len(profile)), profile)
            x, y = self._axis(pose, facing, up)
            body[round(y) - 1] = abs(np.arange(FRAME) + 0.5 - x) <= max(radius * share - 0.05, 0.5)
        return body

    def _glossy(self, body: Mask) -> Picture:
        picture = blank(FRAME, FRAME)
        picture[grown(body)] = self.jelly.line
        picture[body] = self.jelly.shade
        picture[body & shifted(body, -3, -4)] = self.jelly.base
        # Light passes through jelly and pools along the far rim.
        rim = body & ~shifted(body, -1, -2) & shifted(body, 0, -1) & shifted(body, 3, 3)
        picture[rim] = self.jelly.base
        inner = body & shifted(body, 1, 1) & shifted(body, -4, -3)
        sheen = inner & ~shifted(body, 3, 3) & shifted(body, 0, -5)
        picture[sheen] = self.jelly.light
        rows = np.flatnonzero(body.any(axis=1))
        glint = rows[0] + round(len(rows) * 0.42)
        for y in (glint - 1, glint, glint + 1, glint + 3):
            if sheen[y].any():
                x = np.flatnonzero(sheen[y])[0] + 1
                picture[y, x : x + 1 + (y <= glint)] = WHITE
        return picture

    def _float_digit(self, picture: Picture, pose: Wobble, facing: Facing, beat: int) -> None:
        up = (4 + beat // 3 % 2 if facing.away else 2) + (pose.stretch > 1.1) - (pose.stretch < 0.9)
        x, y = self._axis(pose, facing, up)
        # Only the digit's place is mirrored, never its shape.
        digit = DIGITS[self.digit].at((FRAME - 1 - x if facing.leftward else x, y)) != "."
        picture[grown(digit) | shifted(digit, 1, 1)] = self.jelly.deep
        picture[digit] = WHITE

    def _extras(self, pose: Wobble, facing: Facing) -> list[Layer]:
        layers = []
        if self.hat:
            x, y = self._axis(pose, facing, round(self.height * pose.stretch))
            layers.append(self.hat[facing.away].at((x, y - 2 * (pose.stretch < 0.9))))
        if pose.splash:
            for across, up in _SPLASHES[pose.splash - 1]:
                layers.append(_DROP.at((FEET[0] + across * self.width / 2, FEET[1] - up)))
        if pose.spit:
            layers.append(
                _DROP.at(facing.ahead(FEET, 9 + 3 * pose.spit, 11 if facing.away else 17))
            )
        return layers
