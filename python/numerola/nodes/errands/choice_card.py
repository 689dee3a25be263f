"""A sheet that asks the player to pick one of a few answers. It lies where puzzles do."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from godot import (
    Control,
    InputEvent,
    PanelContainer,
    Texture2D,
    TextureRect,
    exposed,
    onready,
    signal,
)
from numerola.nodes.access.leftovers import drop_leftovers
from numerola.nodes.errands.choice_button import ChoiceButton
from numerola.nodes.motion import fade_in
from numerola.nodes.pad.events import backs_out
from numerola.nodes.resources import fill, picture
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.text import Message

T = TypeVar("T")


@exposed
class ChoiceCard(PanelContainer):
    picked = signal(int)

    emblem = onready(TextureRect, "%Emblem")
    title = onready(MessageLabel, "%Title")
    words = onready(MessageLabel, "%Words")
    answers = onready(Control, "%Answers")

    def __init__(self) -> None:
        self.buttons: dict[object, ChoiceButton] = {}
        """The answers that are waiting to be picked."""

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.buttons and backs_out(event):
            self.accept_event()
            self.picked.emit(self._declining)

    def present(self, icon: str, title: Message, *words: Message) -> None:
        self.emblem.texture = picture("icons", icon)
        self.title.say(title)
        self.words.say(*words)

    async def choose(
        self,
        answers: Mapping[T, Message],
        declining: T,
        icon_of: Callable[[T], Texture2D | None] = lambda _: None,
    ) -> T:
        """Wait for an answer. A phone's Back button picks `declining`."""
        self._declining = list(answers).index(declining)
        fill(self.answers, "errands/choice_button", ChoiceButton, 0)
        buttons = fill(self.answers, "errands/choice_button", ChoiceButton, len(answers))
        for place, (answer, button) in enumerate(zip(answers, buttons, strict=True)):
            button.offer(answers[answer], icon_of(answer))
            button.pressed.connect(partial(self._on_pressed, place))
        self.buttons = dict(zip(answers, buttons, strict=True))
        fade_in(self)
        drop_leftovers(self)
        buttons[0].grab_focus()
        place = await self.picked
        self.buttons = {}
        self.hide()
        return list(answers)[place]

    def _on_pressed(self, place: int) -> None:
        self.picked.emit(place)
