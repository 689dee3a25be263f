"""A joystick or a pad, which holds the `walk_*` actions down as keys would."""

from __future__ import annotations

from math import tau

from godot import Input, Sprite2D, Vector2, exposed, onready, signal
from numerola.nodes.resources import picture
from numerola.nodes.touch.thumb_rest import ThumbRest

REACH = 30
"""How far from the middle the finger is at full strength."""
_DEAD_ZONE = 0.25
_ACTIONS = {
    "walk_left": Vector2.LEFT,
    "walk_right": Vector2.RIGHT,
    "walk_up": Vector2.UP,
    "walk_down": Vector2.DOWN,
}


def nearest_of_eight(direction: Vector2) -> Vector2:
    """Give the keys that come closest to a direction, as -1, 0 or 1 on each axis."""
    if not direction:
        return Vector2.ZERO
    return Vector2.RIGHT.rotated(round(direction.angle() * 8 / tau) * tau / 8).round()


@exposed
class Stick(ThumbRest):
    pad_pressed = signal(Vector2)
    """A finger has come down on one of the pad's eight directions."""

    base = onready(Sprite2D, "Base")
    knob = onready(Sprite2D, "Base/Knob")

    def __init__(self) -> None:
        super().__init__()
        self._is_pad = False

    def take_shape(self, pad: bool) -> None:
        self._is_pad = pad
        self.base.texture = picture("touch", "pad" if pad else "ring")
        self.knob.texture = picture("touch", "pad_light" if pad else "knob")
        self.let_go()

    def touched(self, place: Vector2) -> None:
        self.slid(place)
        if self._is_pad and self.knob.visible:
            self.pad_pressed.emit(nearest_of_eight(self.knob.position))

    def slid(self, place: Vector2) -> None:
        tilt = ((place - self.base.position) / REACH).limit_length(1)
        if tilt.length() < _DEAD_ZONE:
            tilt = Vector2.ZERO
        self._tilt(nearest_of_eight(tilt) if self._is_pad else tilt)

    def let_go(self) -> None:
        super().let_go()
        self._tilt(Vector2.ZERO)

    def _tilt(self, tilt: Vector2) -> None:
        self.knob.position = (tilt.limit_length(1) * REACH / self.base.scale).round()
        self.knob.visible = bool(tilt) or not self._is_pad
        for action, heading in _ACTIONS.items():
            if (strength := tilt.dot(heading)) > 0:
                Input.action_press(action, strength)
            elif Input.is_action_pressed(action):
                Input.action_release(action)
