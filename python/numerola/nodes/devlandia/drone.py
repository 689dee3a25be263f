"""The drone, which hovers after the explorer and points the way."""

from __future__ import annotations

from math import exp, tau

from godot import AnimatedSprite2D, Node2D, Vector2, exposed, onready
from numerola.nodes.topdown.walker import Walker

_PERCH = Vector2(-15, -26)
_EAGERNESS = 5.0
_ARRIVED = 36
_NOTCH = tau / 8


@exposed
class Drone(AnimatedSprite2D):
    needle = onready(Node2D, "%Needle")

    _leader: Walker

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        share = 1 if self._leader.stepping else 1 - exp(-_EAGERNESS * delta)
        self.position = self.position.lerp(self._leader.position + _PERCH, share)

    def join(self, leader: Walker) -> None:
        self._leader, self.position = leader, leader.position + _PERCH
        self.set_process(True)

    def point_to(self, place: Vector2 | None) -> None:
        """Turn the arrow, which rests when there is nowhere to go or the explorer is there."""
        way = Vector2.ZERO if place is None else place - self._leader.position
        self.needle.visible = way.length() > _ARRIVED
        self.needle.rotation = round(way.angle() / _NOTCH) * _NOTCH
