"""The drone, which hovers after the explorer."""

from __future__ import annotations

from math import exp

from godot import AnimatedSprite2D, Vector2, exposed
from numerola.nodes.topdown.walker import Walker

_PERCH = Vector2(-15, -26)
_EAGERNESS = 5.0


@exposed
class Drone(AnimatedSprite2D):
    _leader: Walker

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        share = 1 if self._leader.stepping else 1 - exp(-_EAGERNESS * delta)
        self.position = self.position.lerp(self._leader.position + _PERCH, share)

    def join(self, leader: Walker) -> None:
        self._leader, self.position = leader, leader.position + _PERCH
        self.set_process(True)
