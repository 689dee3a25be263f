"""Shows what someone says, beside their portrait, until the player has read it."""

from __future__ import annotations

from godot import Button, InputEvent, TextureRect, exposed, onready
from numerola.nodes.resources import picture
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.rules.text import Message, msg

_NAMES = {
    "ada": msg("Ada"),
    "keeper": msg("Lodge keeper"),
    "ranger": msg("Forest ranger"),
    "nomad": msg("Nomad"),
    "drone": msg("Drone"),
}


@exposed
class Speech(Modal):
    portrait = onready(TextureRect, "%Portrait")
    speaker = onready(MessageLabel, "%Speaker")
    words = onready(MessageLabel, "%Words")
    proceed = onready(Button, "%Proceed")

    async def tell(self, speaker: str, words: Message) -> None:
        self.portrait.texture = picture("devlandia_cast/portraits", speaker)
        self.speaker.say(_NAMES[speaker])
        self.words.say(words)
        await self.run(self.proceed)

    def _gui_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("point"):
            self.accept_event()
            self.close()

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("interact"):
            self.accept_event()
            self.close()
        else:
            super()._unhandled_key_input(event)
