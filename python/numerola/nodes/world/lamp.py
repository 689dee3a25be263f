"""A pool of light. It is a sprite among the view's glows, far cheaper than a `PointLight2D`."""

from __future__ import annotations

from random import uniform

from godot import (
    AnimationPlayer,
    Color,
    Node2D,
    RemoteTransform2D,
    Sprite2D,
    Vector2,
    export,
    exposed,
    is_instance_valid,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.resources import add_scene

_MASK_GROUP = "light_mask"


@exposed
class Lamp(Node2D):
    color = export(Color, default=Color(1.0, 0.75, 0.4))
    radius = export(float, default=40.0, range=(4, 320, 1))
    strength = export(float, default=0.3, range=(0, 1, 0.05))
    flicker = export(bool, default=False)

    session = onready(Session, "/root/Session")
    tether = onready(RemoteTransform2D, "%Tether")

    def __init__(self) -> None:
        self._glow: Sprite2D | None = None

    def _ready(self) -> None:
        mask = self.get_tree().get_first_node_in_group(_MASK_GROUP)
        if mask is None:  # The scene runs by itself, outside a view.
            return
        glow = self._glow = add_scene(mask, "world/glow", Sprite2D)
        glow.modulate = Color(self.color, self.strength)
        glow.scale = Vector2(1, 0.75) * (2 * self.radius / glow.get_rect().size.x)
        self.tether.remote_path = glow.get_path()
        if self.flicker:
            self.session.settings_changed.connect(self._set_flicker)
            self._set_flicker()

    def _notification(self, what: int) -> None:
        if what == Node2D.NOTIFICATION_PREDELETE and self._glow and is_instance_valid(self._glow):
            self._glow.queue_free()

    def fade_out(self, seconds: float) -> None:
        if self._glow:
            self.create_tween().tween_property(self._glow, "modulate:a", 0.0, seconds)

    def _set_flicker(self) -> None:
        assert self._glow
        player = self._glow.get_node("Flicker")
        assert isinstance(player, AnimationPlayer)
        player.speed_scale = 0 if self.session.settings.reduced_motion else uniform(0.8, 1.2)
        player.play("flicker")
