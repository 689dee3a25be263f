"""Tells the puzzle panel what a key or a gamepad's button asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from godot import Button, InputEvent, InputEventKey, Node, exposed, signal
from numerola.nodes.access.keyring import key_of
from numerola.nodes.pad.events import backs_out, is_pad, pauses
from numerola.nodes.ui.modal import is_covered
from numerola.rules.controls.shortcuts import begins_no_number
from numerola.rules.text import msg

if TYPE_CHECKING:
    from numerola.nodes.ui.puzzle_panel import PuzzlePanel


@exposed
class PanelShortcuts(Node):
    """It is the panel's first child, so that all the panel's other parts see an event before it."""

    typed = signal(str)
    asked_for_help = signal()
    erased = signal()
    checked = signal()
    left = signal()

    @property
    def panel(self) -> PuzzlePanel:
        return cast("PuzzlePanel", self.get_parent())

    def _input(self, event: InputEvent) -> None:
        """Take the panel's keys before the answer's field would type them."""
        panel = self.panel
        if (
            panel.letters.is_visible_in_tree()
            and isinstance(event, InputEventKey)
            and event.unicode
        ):
            self.typed.emit(chr(event.unicode))  # In a word, a shortcut's letter is a letter.
            return
        if panel.notebook.is_visible_in_tree() and event.is_action_pressed("notebook"):
            panel.accept_event()
            panel.notebook_requested.emit()
        elif not (panel.attempt and panel.is_visible_in_tree()):
            return
        elif event.is_action_pressed("hint"):
            panel.accept_event()
            self.asked_for_help.emit()
        elif event.is_action_pressed("ui_cancel") and panel.perch.covers_picture:
            panel.accept_event()
            panel.perch.card.put_away()
        elif backs_out(event) and panel.leave.is_visible_in_tree():
            panel.accept_event()
            self.left.emit()
        elif pauses(event):
            panel.accept_event()
            panel.pause_requested.emit()
        elif is_pad(event) and event.is_action_pressed("erase") and panel.erase.visible:
            panel.accept_event()
            self.erased.emit()
        elif self._checks(event):
            panel.accept_event()
            self.checked.emit()
        elif self._is_stray(event):
            panel.accept_event()
        elif (
            isinstance(event, InputEventKey) and event.unicode and event.pressed and not event.echo
        ):
            # Tab has no character. Its NUL would leave the signal as "", which counts as printable.
            self.typed.emit(chr(event.unicode))

    def _is_stray(self, event: InputEvent) -> bool:
        """However late the talking key comes, it is not the start of a number."""
        panel = self.panel
        return (
            isinstance(event, InputEventKey)
            and event.is_action_pressed("interact", True)
            and begins_no_number(key_of(event))
            and not (panel.field.text or is_covered(panel.field))
        )

    def _checks(self, event: InputEvent) -> bool:
        panel = self.panel
        aiming = bool(panel.attempt and panel.attempt.aim) and not self._on_button
        return panel.check.visible and (
            event.is_action_pressed("check") or (aiming and event.is_action_pressed("ui_accept"))
        )

    @property
    def _on_button(self) -> bool:
        return isinstance(self.get_viewport().gui_get_focus_owner(), Button)

    def name_shortcuts(self) -> None:
        """H and N are letters while a word is asked."""
        panel = self.panel
        in_words = panel.letters.visible and not panel.device.pad
        owl = msg("Ask Owl (F1)") if in_words else msg("Ask Owl ({hint_key})")
        notebook = msg("Notebook") if in_words else msg("Notebook ({notebook_key})")
        for button, name in ((panel.ask_owl, owl), (panel.notebook, notebook)):
            button.tooltip_text = button.accessibility_name = name.id  # The engine translates it.
