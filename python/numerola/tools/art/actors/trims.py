"""What a person wears and carries: things that are pinned on, that stream, and that are held."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, pi, radians, sin
from typing import Protocol

from numerola.tools.art.actors.layers import Layer, Part, Spot, merged, stroke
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
    width: int = 1
    tips: Sequence[Part] = ()
    guard: str | None = None

    def draw(self, skeleton: Skeleton) -> tuple[Depth, Layer]:
        end = skeleton.along_grip(self.length)
        pieces = [stroke([skeleton.along_grip(-self.butt), end], self.width, self.letter)]
        if self.guard:
            ends = [skeleton.along_grip(2.6, skeleton.pose.tilt + turn) for turn in (-40, 40)]
            pieces.append(stroke(ends, 1, self.guard))
        if self.tips:
            pieces.append(self.tips[skeleton.beat % len(self.tips)].at(end))
        return Depth.BEHIND if skeleton.facing.away else Depth.HELD, merged(*pieces)
