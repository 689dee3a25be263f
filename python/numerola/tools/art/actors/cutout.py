"""An enemy that is cut from flat polygons, for shapes whose straight edges must stay exact."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from numerola.tools.art.actors.acting import Facing, Move, in_every_facing
from numerola.tools.art.actors.layers import FEET, FRAME, Layer, Legend, Part, Spot, lit, merged
from numerola.tools.art.actors.slime_moves import Wobble
from numerola.tools.art.canvas import Picture
from numerola.tools.art.interface.shapes import Area
from numerola.tools.art.sprite_frames import Animation

_WAIST = 12


class Paper:
    """One frame. A point is (forward, up) from the feet, before the pose and the slant move it."""

    def __init__(self, pose: Wobble, facing: Facing, slant: float) -> None:
        self.away = facing.away
        self.layers: list[Layer] = []
        self._pose, self._slant = pose, slant + pose.lean / 20
        self._origin = facing.ahead(FEET, pose.step, pose.jump)

    def cut(self, corners: Sequence[Spot], letter: str) -> None:
        shape = Area(FRAME, FRAME).polygon([self._placed(corner) for corner in corners])
        self.layers.append(np.where(shape, letter, "."))

    def mark(self, part: Part, at: Spot) -> None:
        """Draw on the piece that was cut last."""
        self.layers[-1] = merged(self.layers[-1], part.at(self._placed(at)))

    def _placed(self, point: Spot) -> Spot:
        roll, x, z = radians(self._pose.roll), point[0], point[1] - _WAIST
        x, z = x * cos(roll) + z * sin(roll), z * cos(roll) - x * sin(roll) + _WAIST
        x += self._slant * (z - _WAIST)
        return self._origin[0] + x, self._origin[1] - z * self._pose.stretch


@dataclass(frozen=True)
class Cutout:
    #: Cuts the body from back to front, given the pose and the frame's number.
    model: Callable[[Paper, Wobble, int], None]
    legend: Legend
    moves: Mapping[str, Move[Wobble]]
    #: Pixels forward for each pixel up.
    slant: float = 0

    def animations(self) -> list[Animation]:
        return in_every_facing(self.moves, self.draw)

    def draw(self, pose: Wobble, facing: Facing, beat: int) -> Picture:
        paper = Paper(pose, facing, self.slant)
        self.model(paper, pose, beat)
        return lit(map(facing.turned, paper.layers), self.legend)
