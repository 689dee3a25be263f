"""A window that announces something, such as a victory or a new skill, and waits for a reply."""

from __future__ import annotations

from godot import Button, Control, Texture2D, TextureRect, Tween, Vector2, exposed, onready
from numerola.nodes.motion import eased
from numerola.nodes.resources import children_of
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.rules.text import Message


@exposed
class Notice(Modal):
    card = onready(Control, "%Card")
    emblem = onready(TextureRect, "%Emblem")
    title = onready(MessageLabel, "%Title")
    body = onready(MessageLabel, "%Body")
    buttons = onready(Control, "%Buttons")
    proceed = onready(Button, "%Continue")
    retry = onready(Button, "%Retry")
    retreat = onready(Button, "%Retreat")

    async def announce(self, emblem: Texture2D, title: Message, *body: Message) -> None:
        await self._ask(emblem, title, body, (self.proceed,))

    async def offer_retry(self, emblem: Texture2D, title: Message, *body: Message) -> bool:
        await self._ask(emblem, title, body, (self.retry, self.retreat))
        return self._retrying

    def cancel(self) -> None:
        if self.proceed.visible:
            super().cancel()

    async def _ask(
        self,
        emblem: Texture2D,
        title: Message,
        body: tuple[Message, ...],
        offer: tuple[Button, ...],
    ) -> None:
        self.emblem.texture = emblem
        self.title.say(title)
        self.body.say(*body)
        self._retrying = False
        for button in children_of(self.buttons, Button):
            button.visible = button in offer
        pop = eased(self, Tween.TransitionType.TRANS_BACK)
        self.card.scale = Vector2(0.8, 0.8)
        pop.tween_property(self.card, "scale", Vector2.ONE, 0.3)
        await self.run(offer[0])

    def _on_retry_pressed(self) -> None:
        self._retrying = True
        self.close()
