"""Where a person's joints are in one frame."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from math import cos, radians, sin

from numerola.tools.art.actors.acting import Facing
from numerola.tools.art.actors.layers import FEET, Spot
from numerola.tools.art.actors.poses import Pose


class Joint(Enum):
    GROUND = auto()
    HIP = auto()
    NECK = auto()
    CHIN = auto()
    LEAD_SHOULDER = auto()
    TRAIL_SHOULDER = auto()
    LEAD_HAND = auto()
    TRAIL_HAND = auto()


class Depth(IntEnum):
    """The order of drawing."""

    BEHIND = auto()
    LEGS = auto()
    TORSO = auto()
    ON_TORSO = auto()
    ARMS = auto()
    HEAD = auto()
    ON_HEAD = auto()
    HELD = auto()
    HANDS = auto()


@dataclass(frozen=True)
class Build:
    """Lengths in pixels. `shoulders` and `stance` are measured from the middle of the body."""

    legs: int = 6
    chest: int = 8
    shoulders: int = 4
    stance: int = 2
    limbs: int = 2
    #: How far forward of the neck the head is carried.
    stoop: int = 0


@dataclass(frozen=True)
class Skeleton:
    build: Build
    pose: Pose
    facing: Facing
    #: The frame's number in its move, which times whatever flutters or spins.
    beat: int

    def at(self, joint: Joint) -> Spot:
        pose, build = self.pose, self.build
        x, y = self.facing.ahead(FEET, pose.step, 0 if pose.lying else pose.jump)
        hip = (x + int(pose.lean / 2), y + 1 - build.legs + pose.crouch)
        neck = (x + pose.lean, hip[1] - build.chest)
        lead = (neck[0] + build.shoulders - 1, neck[1] + 3)
        trail = (neck[0] - build.shoulders, neck[1] + 3)
        return {
            Joint.GROUND: (x, y),
            Joint.HIP: hip,
            Joint.NECK: neck,
            Joint.CHIN: (neck[0] + build.stoop, neck[1] + pose.nod),
            Joint.LEAD_SHOULDER: lead,
            Joint.TRAIL_SHOULDER: trail,
            Joint.LEAD_HAND: (lead[0] + pose.lead[0] + 1, lead[1] - pose.lead[1]),
            Joint.TRAIL_HAND: (trail[0] + pose.trail[0], trail[1] - pose.trail[1]),
        }[joint]

    def along_grip(self, distance: float, tilt: float | None = None) -> Spot:
        """Find a point on the line of whatever the lead hand holds."""
        angle = radians(self.pose.tilt if tilt is None else tilt)
        # A level blade follows the ground: down the screen when it points at us, up when away.
        slope = (-0.45 if self.facing.away else 0.25) * sin(angle) ** 3
        x, y = self.at(Joint.LEAD_HAND)
        return x + distance * sin(angle), y + distance * (slope - cos(angle))
