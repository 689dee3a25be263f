"""What a person wears and carries: things that are pinned on, that stream, and that are held."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, pi, radians, sin
from typing import Protocol

import numpy as np

from numerola.tools.art.actors.layers import FEET, Layer, Part, Spot, merged, stroke
from numerola.tools.art.actors.skeleton import Depth, Joint, Skeleton


class Trim(Protocol):
    def draw(self, skeleton: Skeleton) -> tuple[Depth, Layer]: ...


@dataclass(frozen=True)
class Pinned:
    """A drawing on a joint. `views` and `depths` are from the front, then from behind."""

    views: Sequence[Part]
    joint: Joint = Joint.CHIN
    offset: Spot = (0, 0)
    depths: tuple[Depth, Depth] = (Depth.ON_HEAD, Depth.ON_HEAD)

    def draw(self, skeleton: Skeleton) -> tuple[Depth, Layer]:
        x, y = skeleton.at(self.joint)
        away = skeleton.facing.away
        return self.depths[away], self.views[away].at((x + self.offset[0], y + self.offset[1]))


@dataclass(frozen=True)
class Floating:
    """Drawings that take turns, bobbing in the air ahead of the body."""

    frames: Sequence[Part]
    forward: int
    up: int

    def draw(self, skeleton: Skeleton) -> tuple[Depth, Layer]:
        bob = (0, 1, 1, 0)[skeleton.beat % 4]
        x, y = skeleton.at(Joint.GROUND)
        layer = self.frames[skeleton.beat % len(self.frames)].at(
            (x + self.forward, y - self.up - bob - 2 * skeleton.facing.away)
        )
        return Depth.BEHIND if skeleton.facing.away else Depth.HANDS, layer


@dataclass(frozen=True)
class Streamer:
    """A scarf, ribbon or plait, with a letter for each pixel of its length."""

    letters: str
    joint: Joint
    offset: Spot
    width: int = 2
    #: Degrees backward from straight down, in still air and in a full wind.
    angles: tuple[float, float] = (10, 80)
    flutter: float = 20
    depths: tuple[Depth, Depth] = (Depth.BEHIND, Depth.ON_HEAD)

    def draw(self, skeleton: Skeleton) -> tuple[Depth, Layer]:
        x, y = skeleton.at(self.joint)
        x, y = x + self.offset[0], y + self.offset[1]
        still, blown = self.angles
        heading = 0 if skeleton.pose.lying else still + (blown - still) * skeleton.pose.wind
        links = []
        for distance, letter in enumerate(self.letters):
            wave = sin(distance * 0.6 - skeleton.beat * pi / 2) * min(1, distance / 4)
            angle = radians(heading + self.flutter * wave)
            links.append(stroke([(x, y), (x, y)], self.width, letter))
            x, y = x - sin(angle), y + cos(angle)
        return self.depths[skeleton.facing.away], merged(*links)


@dataclass(frozen=True)
class Held:
    """A shaft through the lead hand. Its `tips` take turns, and stay upright as it swings."""

    letter: str
    length: int
    butt: int
    tips: Sequence[Part] = ()
    #: The letter of a blade that makes the shaft a sword.
    blade: str | None = None

    def draw(self, skeleton: Skeleton) -> tuple[Depth, Layer]:
        layer = self._between(
            skeleton.along_grip(-self.butt), skeleton.along_grip(self.length), skeleton.beat
        )
        return Depth.BEHIND if skeleton.facing.away else Depth.HELD, layer

    def dropped(self) -> Layer:
        x, y = FEET
        return self._between((x + 14 - self.butt - self.length, y + 4), (x + 14, y + 2), 0)

    def _between(self, butt: Spot, end: Spot, beat: int) -> Layer:
        pieces = [stroke([butt, end], 1, self.letter)]
        if self.blade:
            pieces += _blade(butt, end, self.butt + 2.5, self.letter, self.blade)
        if self.tips:
            pieces.append(self.tips[beat % len(self.tips)].at(end))
        return merged(*pieces)


def _blade(butt: Spot, end: Spot, grip: float, guard: str, blade: str) -> list[Layer]:
    origin = complex(*butt)
    line = complex(*end) - origin
    along = line / abs(line)

    def spot(distance: float, across: float = 0) -> Spot:
        point = origin + along * complex(distance, across)
        return point.real, point.imag

    spine = stroke([spot(grip), end], 1, blade)
    # The second row of pixels goes beside the first, so that the blade is even at every angle.
    edge = np.roll(spine, 1, axis=int(abs(line.imag) >= abs(line.real)))
    return [edge, spine, stroke([spot(grip, -2), spot(grip, 2)], 1, guard)]
