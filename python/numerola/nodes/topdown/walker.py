"""A figure that walks on a top-down map. It takes no input: whoever drives it calls `walk`."""

from __future__ import annotations

from math import hypot
from random import uniform

from godot import (
    AnimatedSprite2D,
    Node2D,
    SpriteFrames,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.sound import Sound
from numerola.nodes.topdown.zone import Zone
from numerola.rules.topdown.movement import HALF_BODY, Facing
from numerola.rules.topdown.plan import Spot, middle

_TILES_A_FOOTSTEP = 1.5
_STILL = 1e-6


@exposed
class Walker(Node2D):
    speed = export(float, default=5.0, range=(1, 12, 0.25))
    """Tiles a second."""
    footstep = export(str, default="footstep")
    """The name of a sound effect, or nothing for a silent walker."""

    sound = onready(Sound, "/root/Sound")
    sprite = onready(AnimatedSprite2D, "%Sprite")

    cell_changed = signal()
    stopped = signal()

    zone: Zone

    def __init__(self) -> None:
        self.spot, self.facing = Spot(0, 0), Facing.DOWN
        self.walking = False
        self.stepping = False
        """Show it from tile to tile, without gliding."""
        self._until_footstep = 0.0
        self._pose = ""

    def dress(self, frames: SpriteFrames) -> None:
        """Wear `idle_` and `walk_` animations for `down`, `up`, `left` and `right`."""
        self.sprite.sprite_frames = frames
        size = frames.get_frame_texture("idle_down", 0).get_size()
        self.sprite.offset = Vector2(-(size.x // 2), -size.y)
        self._pose = ""
        self._strike_pose()

    def place(self, zone: Zone, spot: Spot, facing: Facing = Facing.DOWN) -> None:
        self.zone, self.spot = zone, spot
        self.position = zone.to_pixels(spot).round()
        self.sprite.position = Vector2(0, int(HALF_BODY * zone.tile))
        self.stand(facing)

    def walk(self, to: Spot, heading: Spot, delta: float) -> None:
        """Show one frame's move. `heading` is the way that was meant, walls or not."""
        before, way = self.spot, self.spot.to(to)
        distance = hypot(*way)
        if distance < _STILL:
            self.stand(self.facing.turned(heading))
            return
        self.spot, self.facing, self.walking = to, self.facing.turned(heading), True
        shown = self.zone.to_pixels(middle(to.cell) if self.stepping else to)
        self.position = _on_a_pixel(shown, way)
        self.sprite.speed_scale = max(0.5, distance / (self.speed * delta))
        self._strike_pose()
        self._until_footstep -= distance
        if self._until_footstep <= 0 and self.footstep:
            self._until_footstep = _TILES_A_FOOTSTEP
            self.sound.play(self.footstep, uniform(0.85, 1.15))
        if to.cell != before.cell:
            self.cell_changed.emit()

    def stand(self, facing: Facing | None = None) -> None:
        was_walking, self.walking = self.walking, False
        self.facing = facing or self.facing
        self._strike_pose()
        if was_walking:
            self.sprite.speed_scale = 1
            self._until_footstep = _TILES_A_FOOTSTEP / 4
            self.stopped.emit()

    def _strike_pose(self) -> None:
        pose = f"{'walk' if self.walking else 'idle'}_{self.facing.name.lower()}"
        if pose != self._pose and self.sprite.sprite_frames:
            self._pose = pose
            self.sprite.play(pose)


def _on_a_pixel(point: Vector2, way: Spot) -> Vector2:
    """Round along the way, so that x and y step together. Apart, a diagonal would zigzag."""
    if abs(way.x) >= abs(way.y) - _STILL:
        x = round(point.x)
        return Vector2(x, round(point.y + (x - point.x) * way.y / way.x))
    y = round(point.y)
    return Vector2(round(point.x + (y - point.y) * way.x / way.y), y)
