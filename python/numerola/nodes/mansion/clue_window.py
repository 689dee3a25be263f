"""The window in which a clue is read and answered."""

from __future__ import annotations

from functools import partial

from godot import (
    Button,
    Control,
    InputEvent,
    Label,
    Texture2D,
    TextureRect,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.mansion.window import MansionWindow, erases, typed_digit
from numerola.nodes.pad.usher import open_to_pad
from numerola.nodes.resources import children_of
from numerola.nodes.touch.device import Device
from numerola.nodes.tutor.clearance import Clearance
from numerola.nodes.tutor.owl_card import OwlCard
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.puzzle_picture import PuzzlePicture
from numerola.nodes.ui.text_scroll import limit_texts
from numerola.rules.mansion.commands import AskHint, Enter, StepAway, Submit, TickTiles
from numerola.rules.mansion.run import CLUES, DIGITS, AtClue, Clue
from numerola.rules.packs import is_pack_topic
from numerola.rules.puzzles import Attempt
from numerola.rules.puzzles.slips import slip_in
from numerola.rules.text import Message, msg
from numerola.rules.tutor.asking import Asking
from numerola.rules.tutor.puzzles import about_attempt

_LONG_QUESTION = 90
_EASEL, _EASEL_MARGIN = Vector2(170, 120), Vector2(3, 3)


@exposed
class ClueWindow(MansionWindow):
    notebook_requested = signal()

    device = onready(Device, "/root/Device")
    title = onready(MessageLabel, "%Title")
    question = onready(MessageLabel, "%Question")
    asked = onready(Control, "Centre/Card/Rows/Columns/Page/Asked")
    picture = onready(PuzzlePicture, "%Picture")
    remark = onready(MessageLabel, "%Remark")
    help = onready(MessageLabel, "%Help")
    holder = onready(TextureRect, "%Holder")
    field = onready(Label, "%Field")
    keypad = onready(Control, "%Keypad")
    submit = onready(Button, "%Submit")
    leave = onready(Button, "%Leave")
    hint = onready(Button, "%Hint")
    owl = onready(OwlCard, "%Owl")

    def _ready(self) -> None:
        for digit in DIGITS:
            self.key(digit).pressed.connect(partial(self._enter, digit))
        self.key(None).pressed.connect(partial(self._enter, None))
        self.add_child(Clearance(self.owl, lambda: self.lowest_asked, self.asked))

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self.visible:
            return
        if (digit := typed_digit(event)) is not None or erases(event):
            self.accept_event()
            self._enter(digit)
        elif event.is_action_pressed("check"):
            self.accept_event()
            self.submit.pressed.emit()
        elif event.is_action_pressed("hint"):
            self.accept_event()
            self._on_hint_pressed()

    @property
    def lowest_asked(self) -> Control:
        """The last of what the player must see to answer: the picture, or else the question."""
        parts = (self.picture.easel, self.picture.under_formula)
        return next((it for it in parts if it.visible), self.asked)

    def key(self, digit: int | None) -> Button:
        """Find a digit's key on the keypad, or the one that deletes."""
        name = "Delete" if digit is None else f"Key{digit}"
        return next(key for key in children_of(self.keypad, Button) if key.name == name)

    def show_clue(self, clue: Clue, at: AtClue, holder: Texture2D) -> None:
        if not self.visible:
            self.picture.clear()
            self.title.say(msg("CLUE {number} of {total}", number=at.index + 1, total=CLUES))
            self.question.say(clue.puzzle.text)
            from_pack = is_pack_topic(clue.puzzle.topic)
            small = clue.puzzle.picture or (from_pack and len(self.question.text) > _LONG_QUESTION)
            self.question.theme_type_variation = "Prose" if small else "Question"
            limit_texts(from_pack, self.question, self.help)
            self.holder.texture = holder
            self.remark.say()
            self.help.say()
            self.owl.forget()
            if clue.attempt.hints_shown and not clue.solved:
                self.owl.recall(self._about(clue), clue.attempt.hints_shown)
            if self.device.pad:
                open_to_pad(self.keypad)
            self.open(self.key(5) if self.device.pad else self.submit)
        self.picture.show_attempt(clue.attempt)
        self._fit_easel()
        self.field.text = "_" if at.entry is None else str(at.entry)
        self.field.theme_type_variation = "SolvedField" if clue.solved else "Field"

    def show_hint(self, attempt: Attempt) -> None:
        """Show the latest hint as it is written, without Owl."""
        self.remark.say()
        self.help.say(*attempt.hints[-1:])

    def show_owl(self, clue: Clue) -> None:
        self.remark.say()
        self.help.say()
        self.owl.ask(self._about(clue))

    def show_solved(self, clue: Clue) -> None:
        self.help.say()
        self._remark(msg("Right! The digit {digit} joins your code.", digit=clue.digit), "Good")

    def show_missed(self, slip: Message | None) -> None:
        self._remark(msg("Wrong. A cold draught sighs... try again."), "Bad")
        if slip:
            self.help.say(slip)
        self.shudder()

    def show_refusal(self, reason: Message) -> None:
        self._remark(reason, "Aside")

    def _about(self, clue: Clue) -> Asking:
        step, lang = clue.puzzle.steps[0], self.session.language
        slip = slip_in(step, str(clue.tries[-1]), lang) if clue.tries else None
        return about_attempt(clue.attempt, self.session.text, slip)

    def _remark(self, message: Message, tone: str) -> None:
        self.owl.put_away()
        self.remark.theme_type_variation = tone
        self.remark.say(message)

    def _fit_easel(self) -> None:
        """Shrink a picture that was drawn for the puzzle panel's large easel."""
        if (view := self.picture.view) and self.picture.easel.visible:
            view.size = size = view.get_combined_minimum_size()
            view.position = _EASEL_MARGIN
            view.scale = Vector2.ONE * min(1, _EASEL.x / size.x, _EASEL.y / size.y)
            self.picture.easel.custom_minimum_size = size * view.scale + _EASEL_MARGIN * 2

    def _enter(self, digit: int | None) -> None:
        self.submit.grab_focus()
        self.commanded.emit(Enter(digit))

    def _on_submit_pressed(self) -> None:
        self.commanded.emit(Submit())

    def _on_leave_pressed(self) -> None:
        self.commanded.emit(StepAway())

    def _on_hint_pressed(self) -> None:
        self.commanded.emit(AskHint())

    def _on_notebook_pressed(self) -> None:
        self.notebook_requested.emit()

    def _on_picture_handled(self, attempt: Attempt) -> None:
        self.commanded.emit(TickTiles(attempt.counted))
