"""The balance scale that the player handles, with the equation that it stands for."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from godot import Button, Color, Control, Vector2, exposed, onready
from numerola.nodes.puzzles.balance import Balance
from numerola.nodes.puzzles.formula_view import FormulaView
from numerola.nodes.puzzles.picture_view import PictureView, Place
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.puzzles import Attempt, Puzzle, Scale
from numerola.rules.puzzles.weighing import Move, Weighing, handle, put_back
from numerola.rules.text import Message


@exposed
class ScaleView(PictureView):
    rows = onready(Control, "%Rows")
    balance = onready(Balance, "%Balance")
    equation = onready(FormulaView, "%Equation")
    remark = onready(MessageLabel, "%Remark")
    tools = onready(Control, "%Tools")
    undo = onready(Button, "%Undo")

    def _ready(self) -> None:
        super()._ready()
        for move in Move:
            self.button_for(move).pressed.connect(partial(self._make, move))
        self.rows.minimum_size_changed.connect(self._fit)
        self._fit()

    def take_place(self, puzzle: Puzzle, on_board: bool) -> Place:
        return Place.EASEL

    @property
    def weighing(self) -> Weighing:
        return Weighing(self.picture_as(Scale).equation, self.attempt.scale_moves)

    def button_for(self, move: Move) -> Button:
        """Find a move's button, which the scene names after it."""
        button = self.get_node("%" + move.name.title().replace("_", ""))
        assert isinstance(button, Button)
        return button

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        weighing = self.weighing
        self.balance.show_pans(weighing.start, weighing.pans, weighing.lean, "x")
        self.equation.show_formula(weighing.formula)
        self.remark.theme_type_variation = "InkWrong" if weighing.lean else "InkRight"
        self.remark.say(None if attempt.finished else weighing.remark)
        self.tools.visible = not attempt.finished
        self.button_for(Move.TAKE_RIGHT_BAG).visible = weighing.start.right.bags > 0
        self.button_for(Move.TAKE_LEFT_BAG).visible = weighing.start.left.bags > 1
        self.button_for(Move.SHARE).visible = weighing.start.left.bags > 1
        self.undo.disabled = not weighing.moves
        self.undo.modulate = Color(1, 1, 1, 1 if weighing.moves else 0.5)

    def _fit(self) -> None:
        self.custom_minimum_size = Vector2(0, self.rows.get_combined_minimum_size().y)

    def _make(self, move: Move) -> None:
        if self.attempt.finished:
            return
        after = handle(self.weighing, move)
        if isinstance(after, Message):
            self.sound.play("refuse")
            self.remark.theme_type_variation = "InkFollowed"
            self.remark.say(after)
            return
        if after.solved:
            self.sound.play("hint")
        self.handled.emit(replace(self.attempt, scale_moves=after.moves))

    def _on_undo_pressed(self) -> None:
        self.sound.play("undo")
        self.handled.emit(replace(self.attempt, scale_moves=put_back(self.weighing).moves))
