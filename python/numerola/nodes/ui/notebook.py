"""The Notebook: an open book with the player's notes, the formulas learned, and free practice."""

from __future__ import annotations

from godot import Button, InputEvent, LineEdit, TextEdit, exposed, onready
from numerola.nodes.app.curtain import Curtain
from numerola.nodes.ui.modal import Modal
from numerola.nodes.ui.notebook_notes import NotebookNotes


@exposed
class Notebook(Modal):
    curtain = onready(Curtain, "/root/Curtain")
    notes_tab = onready(Button, "%NotesTab")
    notes = onready(NotebookNotes, "%Notes")

    async def open(self, practice: bool = True) -> None:
        """Pause the game until the book is closed. Inside a puzzle, turn `practice` off."""
        if self.visible or self.curtain.drawn:
            return
        tree = self.get_tree()
        was_paused, tree.paused = tree.paused, True
        self.notes.refresh()
        await self.run(self.notes_tab)
        tree.paused = was_paused

    def _input(self, event: InputEvent) -> None:
        if not self.is_visible_in_tree():
            return
        typing = isinstance(self.get_viewport().gui_get_focus_owner(), TextEdit | LineEdit)
        if event.is_action_pressed("ui_cancel") or (
            event.is_action_pressed("notebook") and not typing
        ):
            self.accept_event()
            self.cancel()

    def _on_tab_pressed(self) -> None:
        self.sound.play("page")
