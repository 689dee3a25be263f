"""One line of a puzzle's working: its prompt, and the answer with its mark once it is settled."""

from __future__ import annotations

from godot import HBoxContainer, Label, LineEdit, TextureRect, exposed, onready
from numerola.nodes.resources import picture
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.puzzles import Mark, Step


@exposed
class StepRow(HBoxContainer):
    prompt = onready(MessageLabel, "%Prompt")
    field = onready(LineEdit, "%Field")
    answer = onready(Label, "%Answer")
    sign = onready(TextureRect, "%Sign")

    def show_step(self, step: Step, mark: Mark | None) -> None:
        """Show a settled step, or with no mark the step that is being asked."""
        self.prompt.say(step.prompt)
        self.field.visible = mark is None
        self.sign.visible = mark is not None
        self.answer.visible = mark is not None
        if mark:
            self.answer.text = mark.typed.strip() or "–"
            self.answer.theme_type_variation = "InkRight" if mark.credited else "InkWrong"
            self.sign.texture = picture("icons", "right" if mark.credited else "wrong")
