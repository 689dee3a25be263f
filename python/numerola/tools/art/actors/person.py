"""The paper doll: a hand-drawn head and torso, with limbs that follow a pose."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from numerola.tools.art.actors.acting import Facing, Move, in_every_facing
from numerola.tools.art.actors.glows import glows
from numerola.tools.art.actors.layers import Layer, Legend, Part, lit, merged, parts, stroke
from numerola.tools.art.actors.poses import EXPRESSIONS, Mood, Pose
from numerola.tools.art.actors.skeleton import Build, Depth, Joint, Skeleton
from numerola.tools.art.actors.trims import Held, Trim
from numerola.tools.art.canvas import Picture
from numerola.tools.art.sprite_frames import Animation

_SHOES = parts("""
    .bbb. .bbbb
    .bbbb .bbb.
""")


@dataclass(frozen=True)
class Person:
    """`head` and `torso` are each a front and a back view, facing right.

    The legend needs s (skin), e (eyes), a (arms), l (legs) and b (boots). Other letters are free.
    """

    legend: Legend
    head: Sequence[Part]
    torso: Sequence[Part]
    moves: Mapping[str, Move[Pose]]
    build: Build = field(default_factory=Build)
    trims: Sequence[Trim] = ()
    held: Held | None = None
    #: Replaces the shared face for some moods, as spectacles or a beard may need.
    expressions: Mapping[Mood, Part] = field(default_factory=dict)
    #: False when the arms are part of a drawing, as folded arms are.
    free_arms: bool = True

    def animations(self) -> list[Animation]:
        return in_every_facing(self.moves, self.draw)

    def draw(self, pose: Pose, facing: Facing, beat: int) -> Picture:
        if pose.lying:
            # Someone lying face down is hard to recognise, so everyone lands face up.
            facing = Facing.SW if facing.leftward else Facing.SE
        skeleton = Skeleton(self.build, pose, facing, beat)
        solids = [layer for _, layer in sorted(self._pieces(skeleton), key=lambda piece: piece[0])]
        if pose.lying:
            solids = [_toppled(layer, pose.jump) for layer in solids]
            if self.held:
                solids.insert(0, self.held.dropped())
        lights = glows(skeleton, self.held.length if self.held else 0)
        return lit(map(facing.turned, solids), self.legend, map(facing.turned, lights))

    def _pieces(self, skeleton: Skeleton) -> Iterator[tuple[Depth, Layer]]:
        for leg in _legs(skeleton):
            yield Depth.LEGS, leg
        yield Depth.TORSO, self.torso[skeleton.facing.away].at(skeleton.at(Joint.HIP))
        yield Depth.HEAD, self._head(skeleton)
        if self.held and not skeleton.pose.lying:
            yield self.held.draw(skeleton)
        if self.free_arms:
            yield from _arms(skeleton)
        for trim in self.trims:
            yield trim.draw(skeleton)

    def _head(self, skeleton: Skeleton) -> Layer:
        chin = skeleton.at(Joint.CHIN)
        head = self.head[skeleton.facing.away].at(chin)
        if skeleton.facing.away:
            return head
        on_skin = (head == "s") | (head == "S")
        face = {**EXPRESSIONS, **self.expressions}[skeleton.pose.mood].at(chin)
        return merged(head, np.where(on_skin, face, "."))


def _legs(skeleton: Skeleton) -> list[Layer]:
    """Draw the far leg, then the near one, which stands a pixel lower."""
    pose, facing, stance = skeleton.pose, skeleton.facing, skeleton.build.stance
    (hip_x, hip_y), (x, y) = skeleton.at(Joint.HIP), skeleton.at(Joint.GROUND)
    sides = [(stance - 1, pose.lead_foot), (-stance - 1, pose.trail_foot)]
    legs = []
    for near, (side, foot) in enumerate(reversed(sides) if facing.away else sides):
        forward, up = foot
        # A stride is flatter than the ground's slope, or short legs would seem to stretch.
        heel_x = x + side + forward
        heel_y = y + near - up + int(forward / (-3 if facing.away else 3))
        path = [(hip_x + side + 0.5, hip_y - 1), (heel_x + 0.5, heel_y - 2)]
        legs.append(merged(stroke(path, 3, "l"), _SHOES[facing.away].at((heel_x, heel_y))))
    return legs


def _arms(skeleton: Skeleton) -> Iterator[tuple[Depth, Layer]]:
    away, width = skeleton.facing.away, skeleton.build.limbs
    for shoulder, hand, near in (
        (Joint.LEAD_SHOULDER, Joint.LEAD_HAND, away),
        (Joint.TRAIL_SHOULDER, Joint.TRAIL_HAND, not away),
    ):
        wrist = skeleton.at(hand)
        sleeve = stroke([skeleton.at(shoulder), wrist], width, "a")
        fist = stroke([wrist, wrist], 2, "s")
        yield Depth.ARMS if near else Depth.BEHIND, merged(sleeve, fist)
        if hand is Joint.LEAD_HAND and not away:
            yield Depth.HANDS, fist


def _toppled(layer: Layer, lift: int) -> Layer:
    """Tip a standing figure onto its back, across the middle of its tile."""
    return np.roll(np.rot90(layer), (10 - lift, -1), axis=(0, 1))
