"""The one panel in which every puzzle is answered. It keeps to one side of the world."""

from __future__ import annotations

from godot import (
    Button,
    Color,
    Control,
    LineEdit,
    ProgressBar,
    Signal,
    TextureRect,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)
from numerola.nodes.access.leftovers import drop_leftovers
from numerola.nodes.access.voice import Voice
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import eased
from numerola.nodes.pad.usher import open_to_pad
from numerola.nodes.puzzles.choices import Choices
from numerola.nodes.puzzles.help_card import HelpCard
from numerola.nodes.puzzles.letter_keys import LetterKeys
from numerola.nodes.puzzles.panel_layout import PanelLayout
from numerola.nodes.puzzles.panel_shortcuts import PanelShortcuts
from numerola.nodes.puzzles.resting import rest
from numerola.nodes.puzzles.worksheet import Worksheet
from numerola.nodes.resources import children_of, picture
from numerola.nodes.touch.device import Device
from numerola.nodes.tutor.perch import Perch
from numerola.nodes.ui.icon_row import IconRow
from numerola.nodes.ui.keypad import Keypad
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import is_covered
from numerola.nodes.ui.puzzle_picture import PuzzlePicture
from numerola.nodes.world.world_view import WorldView
from numerola.rules.answers import preview
from numerola.rules.answers.reading import is_half_typed
from numerola.rules.learning.evidence import from_attempt
from numerola.rules.puzzles import Attempt, Verdict, reveal_hint, submit
from numerola.rules.puzzles.attempt import time_out
from numerola.rules.terrain import Cell
from numerola.rules.text import Message

_TICKING_SECONDS = 3


@exposed
class PuzzlePanel(Control):
    offers_notebook = export(bool, default=True)
    """Untimed puzzles have a Notebook button. Turn it off inside the Notebook itself."""

    finished: Signal[Attempt | None] = signal(object)
    """The finished attempt, or None if the player left."""
    progressed = signal(Attempt)
    """The attempt has changed, and should be saved."""
    pause_requested = signal()
    notebook_requested = signal()
    spotlight_moved = signal(tuple[Cell, ...])
    """The cells of the picture that the step being asked is about.

    A listener is taken to show the picture in the world, so the panel keeps a plain shape small.
    """

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    voice = onready(Voice, "/root/Voice")
    device = onready(Device, "/root/Device")
    sheet = onready(Control, "%Sheet")
    side = onready(Control, "Side")
    emblem = onready(TextureRect, "%Emblem")
    title = onready(MessageLabel, "%Title")
    stars = onready(IconRow, "%Stars")
    notebook = onready(Button, "%Notebook")
    clock = onready(ProgressBar, "%Clock")
    page = onready(Worksheet, "%Page")
    field = onready(LineEdit, "%Field")
    feedback = onready(MessageLabel, "%Feedback")
    drawing = onready(PuzzlePicture, "%Picture")
    help = onready(HelpCard, "%Help")
    controls = onready(Control, "%Controls")
    keypad = onready(Keypad, "%Keypad")
    letters = onready(LetterKeys, "%Letters")
    choices = onready(Choices, "%Choices")
    erase = onready(Button, "%Erase")
    check = onready(Button, "%Check")
    leave = onready(Button, "%Leave")
    hint = onready(Button, "%Hint")
    ask_owl = onready(Button, "%AskOwl")
    perch = onready(Perch, "%Perch")
    fitting = onready(PanelLayout, "Layout")
    shortcuts = onready(PanelShortcuts, "Shortcuts")
    proceed = onready(Button, "%Continue")

    def __init__(self) -> None:
        self.attempt: Attempt | None = None
        """The attempt that is waiting for an answer."""

    def _process(self, delta: float) -> None:
        """The clock waits for the voice, as a listener cannot begin before the question ends."""
        if not (self.attempt and self.clock.visible) or self.voice.speaking:
            return
        before = self.clock.value
        self.clock.value = left = before - delta
        if left <= 0:
            self._settle(time_out(self.attempt, self._answer, self.session.language))
        elif int(left) < int(before) <= _TICKING_SECONDS:
            self.sound.play("tick")

    def _notification(self, what: int) -> None:
        """A pause stops the clock, so it must hide the question too."""
        if what in (self.NOTIFICATION_PAUSED, self.NOTIFICATION_UNPAUSED):
            hidden = what == self.NOTIFICATION_PAUSED and self.clock.visible
            self.page.modulate = self.side.modulate = Color(1, 1, 1, 0 if hidden else 1)

    def elbow_room(self, view: WorldView) -> Vector2:
        """Say how far the view must look past a thing to centre it beside the panel."""
        return Vector2(self.fitting.widest_sheet / 2 / view.magnification, 0)

    def open(self, title: Message, icon: str) -> None:
        self.title.say(title)
        self.emblem.texture = picture("icons", icon)
        self.stars.show_icons([])
        self._clear()
        self.show()
        self.fitting.make_room()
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
        self.page.show_words(*messages)
        await self.acknowledge()

    async def ask(
        self, begun: Attempt, seconds: int = 0, may_leave: bool = False
    ) -> Attempt | None:
        """Ask until every step is settled or the `seconds` are up, and leave the result showing."""
        self._clear()
        self.clock.visible, self.leave.visible = seconds > 0, may_leave
        self.notebook.visible = self.offers_notebook and not seconds
        self.hint.visible, self.ask_owl.visible = seconds > 0, not seconds
        self.clock.max_value = seconds
        self.clock.value = seconds
        self.drawing.on_board = self.has_connections("spotlight_moved")
        self.controls.show()
        self._show_step(begun)
        if not seconds:
            self.perch.recall(begun)
        attempt: Attempt | None = begun if begun.finished else await self.finished
        self.attempt = None
        self.perch.card.forget()
        self.controls.hide()
        return attempt

    async def acknowledge(self) -> None:
        self.proceed.show()
        rest(self.proceed)
        self.proceed.grab_focus()
        await self.proceed.pressed
        self.proceed.hide()

    @property
    def _answer(self) -> str:
        return (self.attempt and self.attempt.aim) or self.field.text

    def _clear(self) -> None:
        self.page.show_words()
        self.drawing.clear()
        self.perch.card.forget()
        for part in (self.help, self.notebook, self.clock, self.controls):
            part.hide()

    def _keep(self, attempt: Attempt) -> None:
        """Show and report a change that leaves the step, and what is typed for it, as they are."""
        self.attempt = attempt
        self.drawing.show_attempt(attempt)
        self.help.show_attempt(attempt, with_hints=self.clock.visible)
        self.hint.disabled = attempt.hints_shown == len(attempt.puzzle.hints)
        self.progressed.emit(attempt)

    def _show_step(self, attempt: Attempt) -> None:
        """Show the settled steps, and give the keyboard to the next."""
        step = attempt.step
        options = step.options if step else ()
        self.page.show_attempt(attempt)
        self.perch.follow(attempt)
        self._keep(attempt)
        self.keypad.visible = self.erase.visible = not (options or attempt.aim)
        self.letters.offer(step.letters if step else ())
        self.keypad.visible &= not self.letters.visible
        self.shortcuts.name_shortcuts()
        self.keypad.suit(attempt.puzzle)
        self.check.visible = not options
        self.choices.offer(options)
        if step:
            drop_leftovers(self)
        if attempt.aim and self.drawing.view:
            self.drawing.view.take_keyboard()
        elif step and not options and self.device.pad:
            self._focus_keys()
        elif step and not options:
            self._focus_field()
        self.spotlight_moved.emit(step.spotlight if step else ())

    def _settle(self, attempt: Attempt) -> None:
        if attempt.feedback:
            self.sound.play(attempt.feedback.verdict.value)
        with self.session.answering(from_attempt(attempt, self.session.language)):
            self._show_step(attempt)
        if attempt.finished:
            self.finished.emit(attempt)

    def _submit(self, typed: str) -> None:
        if not self.attempt:
            return
        attempt, feedback = submit(self.attempt, typed, self.session.language)
        if feedback.verdict is Verdict.AGAIN:
            self.sound.play("again")
            self.page.show_reading(feedback.message, aloud=True)
            self.page.show_field()
        else:
            self._settle(attempt)

    def _focus_keys(self) -> None:
        open_to_pad(self.controls)
        keys = children_of(self.letters if self.letters.visible else self.keypad, Button)
        next(key for key in keys if key.visible).grab_focus()

    def _focus_field(self) -> None:
        self.field.grab_focus()
        self.field.edit()

    def _on_character(self, character: str) -> None:
        """Let typing answer the step, wherever in the panel the keyboard is."""
        if is_covered(self.field):
            return
        if self.choices.visible:
            if character in map(str, range(1, len(self.choices.buttons) + 1)):
                self.accept_event()
                self._submit(character)
        elif self.field.visible and character.isprintable() and not character.isspace():
            self._focus_field()

    def _on_text_changed(self, typed: str) -> None:
        """Say how the answer is being read, unless it is plain digits or is not all there yet."""
        if self.attempt and (step := self.attempt.step):
            quiet = step.letters or (typed.isascii() and typed.isdigit()) or is_half_typed(typed)
            lang = self.session.language
            self.page.show_reading(None if quiet else preview(typed, step.kind, lang, step.unit))
            self.page.show_field()
            self.sound.play("key")

    def _on_text_submitted(self, typed: str) -> None:
        self._submit(typed)

    def _on_choice_picked(self, number: int) -> None:
        self._submit(str(number))

    def _on_keypad_typed(self, symbol: str) -> None:
        if not self.device.pad:
            self._focus_field()
        self.field.insert_text_at_caret(symbol)
        self._on_text_changed(self.field.text)

    def _on_erase_pressed(self) -> None:
        self.field.delete_char_at_caret()
        self._on_text_changed(self.field.text)

    def _on_check_pressed(self) -> None:
        self._submit(self._answer)

    def _on_hint_pressed(self) -> None:
        """Owl helps where there is time to talk. Against the clock, a plain hint does."""
        if self.attempt and not self.clock.visible:
            self.perch.ask(self.attempt)
            self._keep(reveal_hint(self.attempt))
        elif self.attempt and not self.hint.disabled:
            self.sound.play("hint")
            self._keep(reveal_hint(self.attempt))

    def _on_picture_handled(self, attempt: Attempt) -> None:
        if self.attempt:
            self._keep(attempt)

    def _on_notebook_pressed(self) -> None:
        self.notebook_requested.emit()

    def _on_leave_pressed(self) -> None:
        self.finished.emit(None)
