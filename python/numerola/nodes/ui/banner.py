"""A line that sweeps across the screen and leaves by itself."""

from __future__ import annotations

from godot import AnimationPlayer, Control, exposed, onready
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.text import Message


@exposed
class Banner(Control):
    words = onready(MessageLabel, "%Words")
    animation = onready(AnimationPlayer, "%Animation")

    async def announce(self, message: Message) -> None:
        self.words.say(message)
        self.animation.stop()
        self.animation.play("sweep")
        await self.animation.animation_finished
