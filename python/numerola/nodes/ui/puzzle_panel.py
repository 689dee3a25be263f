"""The one panel in which every puzzle is answered. It keeps to one side of the world."""

from __future__ import annotations

from godot import (
    Button,
    Color,
    Control,
    InputEvent,
    InputEventKey,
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
from numerola.nodes.access.keyring import key_of
from numerola.nodes.access.leftovers import drop_leftovers
from numerola.nodes.access.voice import Voice
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import eased
from numerola.nodes.pad.events import backs_out, is_pad, pauses
from numerola.nodes.pad.usher import open_to_pad
from numerola.nodes.puzzles.choices import Choices
from numerola.nodes.puzzles.help_card import HelpCard
from numerola.nodes.puzzles.letter_keys import LetterKeys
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
from numerola.rules.controls.shortcuts import begins_no_number
from numerola.rules.learning.evidence import from_attempt
from numerola.rules.puzzles import Attempt, Verdict, reveal_hint, submit
from numerola.rules.puzzles.attempt import time_out
from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg

_TICKING_SECONDS = 3
_FINGER_WIDE = 342
"""The width of a sheet whose keypad has room for fingers."""
_SHEET_GAINS, _SIDE_YIELDS = 170, 104
"""The most that the two columns' widths change at 200 %."""
_GAP = 4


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
    proceed = onready(Button, "%Continue")

    def __init__(self) -> None:
        self.attempt: Attempt | None = None
        """The attempt that is waiting for an answer."""

    def _ready(self) -> None:
        self.sheet.item_rect_changed.connect(self._place_side, self.CONNECT_DEFERRED)
        self._sheet_width = self.sheet.offset_right - self.sheet.offset_left
        self._side_width = self._full_side_width = self.side.offset_right - self.side.offset_left
        easel = self.drawing.easel
        for changed in (easel.visibility_changed, self.session.settings_changed, self.resized):
            changed.connect(self._make_room, self.CONNECT_DEFERRED)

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

    def _input(self, event: InputEvent) -> None:
        """Take the panel's keys before the answer's field would type them."""
        if self.letters.is_visible_in_tree() and isinstance(event, InputEventKey) and event.unicode:
            self._on_character(chr(event.unicode))  # In a word, a shortcut's letter is a letter.
            return
        if self.notebook.is_visible_in_tree() and event.is_action_pressed("notebook"):
            self.accept_event()
            self.notebook_requested.emit()
        elif not (self.attempt and self.is_visible_in_tree()):
            return
        elif event.is_action_pressed("hint"):
            self.accept_event()
            self._on_hint_pressed()
        elif event.is_action_pressed("ui_cancel") and self.perch.covers_picture:
            self.accept_event()
            self.perch.card.put_away()
        elif backs_out(event) and self.leave.is_visible_in_tree():
            self.accept_event()
            self._on_leave_pressed()
        elif pauses(event):
            self.accept_event()
            self.pause_requested.emit()
        elif is_pad(event) and event.is_action_pressed("erase") and self.erase.visible:
            self.accept_event()
            self._on_erase_pressed()
        elif self._checks(event):
            self.accept_event()
            self._submit(self._answer)
        elif self._is_stray(event):
            self.accept_event()
        elif isinstance(event, InputEventKey) and event.pressed and not event.echo:
            self._on_character(chr(event.unicode))

    def _is_stray(self, event: InputEvent) -> bool:
        """However late the talking key comes, it is not the start of a number."""
        return (
            isinstance(event, InputEventKey)
            and event.is_action_pressed("interact", True)
            and begins_no_number(key_of(event))
            and not (self.field.text or is_covered(self.field))
        )

    def _checks(self, event: InputEvent) -> bool:
        aiming = bool(self.attempt and self.attempt.aim) and not self._on_button
        return self.check.visible and (
            event.is_action_pressed("check") or (aiming and event.is_action_pressed("ui_accept"))
        )

    def elbow_room(self, view: WorldView) -> Vector2:
        """Say how far the view must look past a thing to centre it beside the panel."""
        return Vector2(self.sheet.size.x / 2 / view.magnification, 0)

    def open(self, title: Message, icon: str) -> None:
        self.title.say(title)
        self.emblem.texture = picture("icons", icon)
        self.stars.show_icons([])
        self._clear()
        self.show()
        self._make_room()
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

    def _make_room(self) -> None:
        """Widen the sheet for fingers and for large text, as far as the easel fits beside it."""
        if not self.is_inside_tree():  # The call was deferred, and the land has been left since.
            return
        growth, full = self.session.settings.text_scale - 1, self._full_side_width
        room = self.size.x + self.sheet.offset_right - 2 * _GAP
        width = _FINGER_WIDE if self.device.touch and room - full >= _FINGER_WIDE else 0
        if growth:
            side = full if self.drawing.easel.visible else full - _SIDE_YIELDS * growth
            width = max(width, int(min(room - side, self._sheet_width + _SHEET_GAINS * growth)))
        self._side_width = min(full, room - width)
        self.sheet.custom_minimum_size = Vector2(width, 0)
        self._place_side()

    def _place_side(self) -> None:
        right = self.sheet.position.x - _GAP
        left = right - self._side_width
        self.side.offset_left, self.side.offset_right = left - self.size.x, right - self.size.x
        self.perch.spread(left - _GAP)

    @property
    def _answer(self) -> str:
        return (self.attempt and self.attempt.aim) or self.field.text

    @property
    def _on_button(self) -> bool:
        return isinstance(self.get_viewport().gui_get_focus_owner(), Button)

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
        self._name_shortcuts()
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

    def _name_shortcuts(self) -> None:
        """H and N are letters while a word is asked."""
        in_words = self.letters.visible and not self.device.pad
        owl = msg("Ask Owl (F1)") if in_words else msg("Ask Owl ({hint_key})")
        notebook = msg("Notebook") if in_words else msg("Notebook ({notebook_key})")
        for button, name in ((self.ask_owl, owl), (self.notebook, notebook)):
            button.tooltip_text = button.accessibility_name = name.id  # The engine translates it.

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
        """Say how the answer is being read, unless it is plain digits and there is no doubt."""
        if self.attempt and (step := self.attempt.step):
            read = preview(typed, step.kind, self.session.language, step.unit)
            self.page.show_reading(
                None if step.letters or (typed.isascii() and typed.isdigit()) else read
            )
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
