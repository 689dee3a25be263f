"""Spells out lines of dialogue beside the speaker's portrait."""

from __future__ import annotations

from collections.abc import Sequence

from godot import Control, InputEvent, TextureRect, exposed, onready, signal
from numerola.nodes.access.leftovers import admit_leftovers, drop_leftovers
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import fade_in
from numerola.nodes.resources import picture
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.journey.story import Line

_LETTERS_A_SECOND = 70
_LETTERS_A_BLIP = 5
_PLATE_RISE = 12


@exposed
class DialogueBox(Control):
    line_read = signal()

    sound = onready(Sound, "/root/Sound")
    portrait = onready(TextureRect, "%Portrait")
    speaker = onready(MessageLabel, "%Speaker")
    words = onready(MessageLabel, "%Words")
    more = onready(Control, "%More")
    page = onready(Control, "Box/Page")
    plate = onready(Control, "Box/NamePlate")

    def __init__(self) -> None:
        self.line: Line | None = None
        self._letters = 0.0

    def _place_plate(self) -> None:
        """Keep the name on the page's top edge, which large text pushes up."""
        if not self.words.is_inside_tree():
            return
        top = self.page.position.y - _PLATE_RISE * self.words.session.settings.text_scale
        self.plate.offset_top = self.plate.offset_bottom = top

    async def play(self, lines: Sequence[Line]) -> None:
        if not lines:
            return
        fade_in(self)
        admit_leftovers(self)
        for line in lines:
            self.line = line
            self.portrait.texture = picture("portraits", line.speaker.id)
            self.speaker.say(line.speaker.name)
            self.words.say(line.text)
            self._letters = self.words.visible_characters = 0
            self.more.hide()
            await self.line_read
        self.line = None
        self.hide()
        drop_leftovers(self)

    def _process(self, delta: float) -> None:
        if self.line is None or self.more.visible:
            return
        blips = self._letters // _LETTERS_A_BLIP
        self._letters += _LETTERS_A_SECOND * delta
        self.words.visible_characters = int(self._letters)
        if self._letters >= len(self.words.text):
            self._finish_line()
        elif self._letters // _LETTERS_A_BLIP > blips:
            self.sound.play("talk", self.line.speaker.voice)

    def _gui_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("point"):
            self._advance()

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.line and event.is_action_pressed("interact"):
            self._advance()

    def _advance(self) -> None:
        """The first press shows the whole line, and the next one moves on."""
        self.accept_event()
        if self.more.visible:
            self.sound.play("click")
            self.line_read.emit()
        else:
            self._finish_line()

    def _finish_line(self) -> None:
        self.words.visible_characters = -1
        self.more.show()
