"""What every actor shares: four facings, and moves that become named animations."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, Protocol, TypeVar

from numerola.tools.art.actors.layers import Layer, Spot
from numerola.tools.art.canvas import Picture
from numerola.tools.art.sprite_frames import Animation

PoseT = TypeVar("PoseT")

ATTACK_SECONDS = 0.4  # The blow lands half way.
CAST_SECONDS = 0.45
HURT_SECONDS = 0.25


class Facing(Enum):
    """Everything is drawn facing right, from the front or from behind, and then turned."""

    SE = "se"
    SW = "sw"
    NE = "ne"
    NW = "nw"

    @property
    def away(self) -> bool:
        return self in (Facing.NE, Facing.NW)

    @property
    def leftward(self) -> bool:
        return self in (Facing.SW, Facing.NW)

    def ahead(self, spot: Spot, forward: float, up: float = 0) -> Spot:
        """Move along the isometric ground and up from it, in a drawing that is not yet turned."""
        return spot[0] + forward, spot[1] + int(forward / (-2 if self.away else 2)) - up

    def turned(self, layer: Layer) -> Layer:
        return layer[:, ::-1] if self.leftward else layer


@dataclass(frozen=True)
class Move(Generic[PoseT]):
    """One pose for each frame."""

    poses: Sequence[PoseT]
    seconds: float
    loop: bool = False


class Actor(Protocol):
    def animations(self) -> list[Animation]: ...


def in_every_facing(
    moves: Mapping[str, Move[PoseT]], draw: Callable[[PoseT, Facing, int], Picture]
) -> list[Animation]:
    """Play each move four ways. `draw` is also given the frame's number."""
    return [
        Animation(
            f"{action}_{facing.value}",
            [draw(pose, facing, beat) for beat, pose in enumerate(move.poses)],
            move.seconds,
            move.loop,
        )
        for action, move in moves.items()
        for facing in Facing
    ]
