"""The round button that sends `interact`, and lights up when there is something to do."""

from __future__ import annotations

from godot import TextureRect, Vector2, exposed, onready
from numerola.nodes.resources import picture
from numerola.nodes.touch.events import send_action
from numerola.nodes.touch.thumb_rest import ThumbRest
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.text import Message


@exposed
class ActionButton(ThumbRest):
    face = onready(TextureRect, "Face")
    label = onready(MessageLabel, "Label")

    def offer(self, label: Message, in_range: bool) -> None:
        if (label,) != self.label.messages or in_range != self.lit:
            self.lit = in_range
            self.label.say(label)
            self.shade()

    def touched(self, place: Vector2) -> None:
        send_action("interact")

    def shade(self) -> None:
        super().shade()
        look = "button_lit" if self.lit else "button"
        self.face.texture = picture("touch", look if self.finger is None else "button_down")
