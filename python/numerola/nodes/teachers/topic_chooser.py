"""A list in which a teacher marks topics, and the level under it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from godot import Button, Control, VBoxContainer, exposed, onready, signal
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.resources import add_scene, children_of
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.class_subjects import WITHOUT_LEVELS
from numerola.rules.learning.topics import place_of
from numerola.rules.puzzles import LEVELS, TOPICS, note_on
from numerola.rules.text import Message, msg
from numerola.services.places import load_atlas

_HEADINGS: dict[str | None, Message] = {
    None: msg("Places"),
    "numerola": msg("Primary maths"),
    "mansion": msg("Measurement"),
    "chancewood": msg("Probability and statistics"),
    "tidewatch": msg("Trigonometry"),
    "eigenvale": msg("Linear algebra"),
}
"""By the place that teaches a topic. A place itself is taught nowhere."""


def name_of(subject: str) -> Message:
    return note_on(subject).name if subject in TOPICS else load_atlas().places[subject].name


@exposed
class TopicChooser(VBoxContainer):
    changed = signal()

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    rows = onready(Control, "%List")
    levels = onready(Control, "Levels")

    def __init__(self) -> None:
        self.buttons: dict[str, Button] = {}

    @property
    def chosen(self) -> list[str]:
        return [subject for subject, button in self.buttons.items() if button.button_pressed]

    @property
    def level(self) -> int:
        pressed = [button.button_pressed for button in children_of(self.levels, Button)]
        return LEVELS[pressed.index(True)]

    def offer(self, subjects: Iterable[str]) -> None:
        """List places and topics under their headings."""
        grids: dict[Message, Control] = {}
        for subject in subjects:
            heading = _HEADINGS.get(place_of(subject), msg("Other topics"))
            if heading not in grids:
                add_scene(self.rows, "teachers/topic_heading", MessageLabel).say(heading)
                grids[heading] = add_scene(self.rows, "teachers/topic_grid", Control)
            button = self.buttons[subject] = add_scene(grids[heading], "ui/notebook_topic", Button)
            button.text = self.session.text(name_of(subject))
            button.pressed.connect(partial(self._on_subject_pressed, subject))

    def _on_subject_pressed(self, subject: str) -> None:
        """A place stands alone."""
        for other in self.chosen:
            if other != subject and not (other in TOPICS and subject in TOPICS):
                self.buttons[other].button_pressed = False
        self._on_changed()

    def _on_clear_pressed(self) -> None:
        for button in self.buttons.values():
            button.button_pressed = False
        self._announce()

    def _on_changed(self) -> None:
        self.sound.play("click")
        self._announce()

    def _announce(self) -> None:
        for button in children_of(self.levels, Button):
            button.disabled = any(subject in WITHOUT_LEVELS for subject in self.chosen)
        self.changed.emit()
