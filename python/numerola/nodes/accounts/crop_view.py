"""A picture behind a round frame, which a drag, the arrows and the wheel move."""

from __future__ import annotations

from godot import (
    Control,
    Image,
    ImageTexture,
    InputEvent,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    MouseButton,
    MouseButtonMask,
    TextureRect,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.touch.device import Device
from numerola.services.accounts.crop import Crop

_ZOOM_STEP = 0.25
_NUDGE = 0.05
_WAYS = {
    "ui_left": Vector2.LEFT,
    "ui_right": Vector2.RIGHT,
    "ui_up": Vector2.UP,
    "ui_down": Vector2.DOWN,
}
_ZOOM_KEYS = {ord("+"): 1, ord("="): 1, ord("-"): -1}
_ZOOM_WHEEL = {MouseButton.MOUSE_BUTTON_WHEEL_UP: 1, MouseButton.MOUSE_BUTTON_WHEEL_DOWN: -1}


@exposed
class CropView(Control):
    zoomed = signal(float)

    device = onready(Device, "/root/Device")
    picture = onready(TextureRect, "%Picture")
    frame = onready(Control, "%Frame")

    def show_image(self, image: Image) -> None:
        self.picture.texture = ImageTexture.create_from_image(image)
        self._place(Crop.of(*image.get_size()))

    def nudge(self, way: Vector2) -> None:
        """Move the picture a little, as a drag that way would."""
        self._place(self.crop.moved(*(-way * _NUDGE)))

    def zoom_to(self, zoom: float) -> None:
        self._place(self.crop.zoomed(zoom))
        self.zoomed.emit(self.crop.zoom)

    def zoom_by(self, steps: int) -> None:
        self.zoom_to(self.crop.zoom + steps * _ZOOM_STEP)

    def _gui_input(self, event: InputEvent) -> None:
        ways = [way for action, way in _WAYS.items() if event.is_action_pressed(action, True)]
        if ways and self.device.pad:
            return  # A D-pad would be trapped here, and has the buttons beside the picture.
        if ways:
            self.nudge(ways[0])
        elif isinstance(event, InputEventKey) and event.pressed and event.unicode in _ZOOM_KEYS:
            self.zoom_by(_ZOOM_KEYS[event.unicode])
        elif isinstance(event, InputEventMouseButton) and event.pressed:
            self.zoom_by(_ZOOM_WHEEL.get(event.button_index, 0))
        elif isinstance(event, InputEventMouseMotion):
            if event.button_mask & MouseButtonMask.MOUSE_BUTTON_MASK_LEFT:
                self._place(self.crop.moved(*(-event.relative / self.frame.size.x)))
        else:
            return
        self.accept_event()

    def _place(self, crop: Crop) -> None:
        self.crop, scale = crop, self.frame.size.x / crop.side
        self.picture.size = Vector2(crop.width, crop.height) * scale
        self.picture.position = self.frame.get_rect().get_center() - Vector2(crop.x, crop.y) * scale
