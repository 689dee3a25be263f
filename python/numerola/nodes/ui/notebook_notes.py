"""The Notebook's spread for the player's own notes, which are always plain text."""

from __future__ import annotations

from dataclasses import replace

from godot import Control, TextEdit, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.journey.profile import LONGEST_NOTES
from numerola.rules.notebook import Draft, fitted
from numerola.rules.text import msg


@exposed
class NotebookNotes(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    field = onready(TextEdit, "%Field")
    room = onready(MessageLabel, "%Room")

    def refresh(self) -> None:
        # The field translates nothing, so its invitation is translated here.
        self.field.placeholder_text = self.session.text(msg("Write here…"))
        if self.field.text != self.session.profile.notes:
            self._write(Draft(self.session.profile.notes, 0))
        self._show_room()

    def _read(self) -> Draft:
        text = self.field.text
        above = text.split("\n")[: self.field.get_caret_line()]
        return Draft(text, sum(len(line) + 1 for line in above) + self.field.get_caret_column())

    def _write(self, draft: Draft) -> None:
        self.field.text = draft.text
        self.field.clear_undo_history()
        lines = draft.text[: draft.caret].split("\n")
        self.field.set_caret_line(len(lines) - 1)
        self.field.set_caret_column(len(lines[-1]))

    def _show_room(self) -> None:
        used = len(self.session.profile.notes)
        if used < LONGEST_NOTES:
            self.room.say(msg("Characters: {used} / {most}", used=used, most=LONGEST_NOTES))
        else:
            self.room.say(msg("The page is full: it holds {most} characters.", most=LONGEST_NOTES))

    def _on_text_changed(self) -> None:
        written = self._read()
        kept = fitted(written)
        if kept != written:
            self.sound.play("refuse")
            self._write(kept)
        self.session.profile = replace(self.session.profile, notes=kept.text)
        self._show_room()
