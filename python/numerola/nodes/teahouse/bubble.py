"""A few words over a jar: a friend's call, or what a mistake cost."""

from __future__ import annotations

from godot import Control, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.text import Message

_ABOVE, _MARGIN = 15, 64
_TOP_SHELF = 100
"""Over a jar that is higher than this, large words would be behind the header."""
_LINGER_SECONDS, _FADE_SECONDS = 0.9, 0.3


@exposed
class Bubble(Control):
    session = onready(Session, "/root/Session")
    panel = onready(Control, "Panel")
    words = onready(MessageLabel, "%Words")

    def say(self, words: Message, over: Vector2, room_width: float) -> None:
        under = over.y < _TOP_SHELF and self.session.settings.text_scale > 1
        self.panel.grow_vertical = self.GROW_DIRECTION_END if under else self.GROW_DIRECTION_BEGIN
        across = min(max(over.x, _MARGIN), room_width - _MARGIN)
        self.position = Vector2(across, over.y + (_ABOVE if under else -_ABOVE))
        self.words.say(words)
        self.show()

    def vanish(self) -> None:
        tween = self.create_tween()
        tween.tween_property(self, "modulate:a", 0.0, _FADE_SECONDS).set_delay(_LINGER_SECONDS)
        tween.tween_callback(self.queue_free)
