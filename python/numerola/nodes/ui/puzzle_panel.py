"""The one panel in which every puzzle is answered. It keeps to one side of the world."""

from __future__ import annotations

from godot import (
    Button,
    Control,
    InputEvent,
    LineEdit,
    ProgressBar,
    ScrollContainer,
    TextureRect,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import eased
from numerola.nodes.resources import fill, picture
from numerola.nodes.ui.icon_row import IconRow
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.puzzle_picture import PuzzlePicture
from numerola.nodes.ui.step_row import StepRow
from numerola.nodes.world.world_view import WorldView
from numerola.rules.answers import preview
from numerola.rules.puzzles import Attempt, Verdict, give_up, reveal_hint, submit
from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg

_FEEDBACK_STYLES = {Verdict.RIGHT: "InkRight", Verdict.WRONG: "InkWrong", Verdict.AGAIN: "InkSmall"}
_TICKING_SECONDS = 3


@exposed
class PuzzlePanel(Control):
    finished = signal(Attempt | None)
    """The finished attempt, or None if the player left."""
    progressed = signal(Attempt)
    """The attempt has changed, and should be saved."""
    pause_requested = signal()
    notebook_requested = signal()
    spotlight_moved = signal(tuple[Cell, ...])
    """The cells of the picture that the step being asked is about."""

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    sheet = onready(Control, "%Sheet")
    emblem = onready(TextureRect, "%Emblem")
    title = onready(MessageLabel, "%Title")
    stars = onready(IconRow, "%Stars")
    clock = onready(ProgressBar, "%Clock")
    page = onready(ScrollContainer, "%Page")
    question = onready(MessageLabel, "%Question")
    drawing = onready(PuzzlePicture, "%Picture")
    steps = onready(Control, "%Steps")
    reading = onready(MessageLabel, "%Reading")
    feedback = onready(MessageLabel, "%Feedback")
    help = onready(MessageLabel, "%Help")
    help_box = onready(Control, "%HelpBox")
    controls = onready(Control, "%Controls")
    keypad = onready(Control, "%Keypad")
    check = onready(Button, "%Check")
    leave = onready(Button, "%Leave")
    hint = onready(Button, "%Hint")
    proceed = onready(Button, "%Continue")

    def __init__(self) -> None:
        self.attempt: Attempt | None = None
        """The attempt that is waiting for an answer."""
        self._field: LineEdit | None = None

    def _ready(self) -> None:
        self.page.get_v_scroll_bar().changed.connect(self._scroll_to_latest)

    def _process(self, delta: float) -> None:
        if not (self.attempt and self.clock.visible):
            return
        before = self.clock.value
        self.clock.value = left = before - delta
        if left <= 0:
            self._settle(give_up(self.attempt), Verdict.WRONG, msg("Time is up."))
        elif int(left) < int(before) <= _TICKING_SECONDS:
            self.sound.play("tick")

    def _input(self, event: InputEvent) -> None:
        if self.attempt and self.hint.visible and event.is_action_pressed("hint"):
            self.accept_event()
            self._on_hint_pressed()
        elif self.attempt and event.is_action_pressed("ui_cancel"):
            self.accept_event()  # The answer's field would take it, and stop typing.
            self.pause_requested.emit()

    def elbow_room(self, view: WorldView) -> Vector2:
        """Say how far the view must look past a thing to centre it beside the panel."""
        return Vector2(self.sheet.size.x / 2 / view.magnification, 0)

    def open(self, title: Message, icon: str) -> None:
        self.title.say(title)
        self.emblem.texture = picture("icons", icon)
        self.stars.show_icons([])
        self.show()
        self.sound.play("open")
        self.position = Vector2(self.sheet.size.x, 0)
        eased(self).tween_property(self, "position", Vector2.ZERO, 0.3)

    def close(self) -> None:
        self.sound.play("close")
        self.hide()

    def show_stars(self, earned: int, total: int) -> None:
        self.stars.show_icons(["star"] * earned + ["star_empty"] * (total - earned))

    async def brief(self, *messages: Message) -> None:
        """Say what is coming, and wait until the player is ready for it."""
        self._clear()
        self.question.theme_type_variation = "Ink"
        self.question.say(*messages)
        await self.acknowledge()

    async def ask(
        self, begun: Attempt, seconds: int = 0, may_leave: bool = False
    ) -> Attempt | None:
        """Ask until every step is settled or the `seconds` are up, and leave the result showing."""
        puzzle = begun.puzzle
        self._clear()
        short = len(self.session.text(puzzle.text)) < 16
        self.question.theme_type_variation = "InkMaths" if short else "Ink"
        self.question.say(puzzle.text)
        self.drawing.show_picture(puzzle.picture)
        self.clock.visible, self.leave.visible = seconds > 0, may_leave
        self.clock.max_value = seconds
        self.clock.value = seconds
        self.controls.show()
        self._show(begun)
        attempt: Attempt | None = begun if begun.finished else await self.finished
        self.attempt = None
        self.controls.hide()
        return attempt

    async def acknowledge(self) -> None:
        self.proceed.show()
        self.proceed.grab_focus()
        await self.proceed.pressed
        self.proceed.hide()

    def _clear(self) -> None:
        self.reading.say()
        self.feedback.say()
        self._help_with()
        self.drawing.show_picture(None)
        fill(self.steps, "ui/step_row", StepRow, 0)
        self.clock.hide()
        self.controls.hide()

    def _show(self, attempt: Attempt) -> None:
        """Show the settled steps, and put the caret in the next."""
        self.attempt = attempt
        self.progressed.emit(attempt)
        marks = attempt.marks if attempt.finished else (*attempt.marks, None)
        rows = fill(self.steps, "ui/step_row", StepRow, len(marks))
        for row, step, mark in zip(rows, attempt.puzzle.steps, marks, strict=False):
            row.show_step(step, mark)
        self.hint.disabled = attempt.hints_shown == len(attempt.puzzle.hints)
        self.reading.say()
        if not attempt.finished:
            self._field = rows[-1].field
            self._field.text_changed.connect(self._on_text_changed)
            self._field.text_submitted.connect(self._on_text_submitted)
            self._field.grab_focus()
        spotlight = attempt.step.spotlight if attempt.step else ()
        self.drawing.mark(spotlight)
        self.spotlight_moved.emit(spotlight)

    def _settle(self, attempt: Attempt, verdict: Verdict, feedback: Message) -> None:
        self.sound.play(verdict.value)
        self.feedback.theme_type_variation = _FEEDBACK_STYLES[verdict]
        self.feedback.say(feedback)
        if verdict is Verdict.AGAIN:
            return
        self._show(attempt)
        if attempt.finished:
            self._help_with(*(() if attempt.grade.right else attempt.puzzle.solution))
            self.finished.emit(attempt)

    def _help_with(self, *lines: Message) -> None:
        self.help.say(*lines)
        self.help_box.visible = bool(lines)

    def _scroll_to_latest(self) -> None:
        self.page.scroll_vertical = int(self.page.get_v_scroll_bar().max_value)

    def _on_text_changed(self, typed: str) -> None:
        """Say how the answer is being read, unless it is plain digits and there is no doubt."""
        if self.attempt and (step := self.attempt.step):
            read = preview(typed, step.kind, self.session.language, step.unit)
            self.reading.say(None if typed.isdigit() else read)
            self.sound.play("key")

    def _on_text_submitted(self, typed: str) -> None:
        if self.attempt:
            attempt, feedback = submit(self.attempt, typed, self.session.language)
            self._settle(attempt, feedback.verdict, feedback.message)

    def _on_keypad_typed(self, symbol: str) -> None:
        if self._field:
            self._field.insert_text_at_caret(symbol)
            self._on_text_changed(self._field.text)

    def _on_erase_pressed(self) -> None:
        if self._field:
            self._field.delete_char_at_caret()
            self._on_text_changed(self._field.text)

    def _on_check_pressed(self) -> None:
        if self._field:
            self._on_text_submitted(self._field.text)

    def _on_hint_pressed(self) -> None:
        if self.attempt and self._field:
            self.attempt = attempt = reveal_hint(self.attempt)
            self.sound.play("hint")
            self.feedback.say()
            self._help_with(attempt.puzzle.hints[attempt.hints_shown - 1])
            self.hint.disabled = attempt.hints_shown == len(attempt.puzzle.hints)
            self._field.grab_focus()

    def _on_leave_pressed(self) -> None:
        self.finished.emit(None)
