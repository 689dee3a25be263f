"""The window with the front door's padlock and its six dials."""

from __future__ import annotations

from functools import partial

from godot import AnimatedSprite2D, Button, Control, exposed, onready
from numerola.nodes.access.naming import name_control
from numerola.nodes.mansion.dial import Dial
from numerola.nodes.mansion.window import MansionWindow
from numerola.nodes.resources import children_of
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.mansion.commands import SetDial, StepAway, TryCode, TurnDial
from numerola.rules.mansion.run import CLUES, Run, Stage
from numerola.rules.text import Message, msg


@exposed
class PadlockWindow(MansionWindow):
    padlock = onready(AnimatedSprite2D, "%Padlock")
    row = onready(Control, "%Dials")
    count = onready(MessageLabel, "%Count")
    remark = onready(MessageLabel, "%Remark")
    escape = onready(Button, "%Escape")
    leave = onready(Button, "%Leave")

    def _ready(self) -> None:
        self.dials = children_of(self.row, Dial)
        for index, dial in enumerate(self.dials):
            dial.caption.say(msg("CL{number}", number=index + 1))
            dial.turned.connect(partial(self._on_turned, index))
            dial.typed.connect(partial(self._on_typed, index))
            dial.erased.connect(partial(self._on_erased, index))
            dial.accepted.connect(self._on_escape_pressed)

    def show_run(self, run: Run) -> None:
        if not self.visible:
            self.show_advice()
            self.open(self.dials[0])
        self._digits = run.dials
        self.count.say(msg("Clues found: {found} / {total}", found=run.found, total=CLUES))
        self.padlock.play("locked" if run.stage is Stage.LOCKED else "open")
        for number, (dial, digit) in enumerate(zip(self.dials, run.dials, strict=True), 1):
            dial.show_digit(digit)
            shown = msg("empty") if digit is None else digit
            name_control(dial, msg("Dial {number}: {digit}", number=number, digit=shown))

    def show_advice(self) -> None:
        self._remark(msg("Press, drag or scroll a dial to turn it, or type the digits."), "Aside")

    def show_refused(self) -> None:
        self._remark(msg("The lock refuses. Are the digits right, and in the right order?"), "Bad")
        self.shudder()

    def show_opened(self) -> None:
        self._remark(msg("Click... clack... CLUNK! The padlock springs open!"), "Good")

    def _remark(self, message: Message, tone: str) -> None:
        self.remark.theme_type_variation = tone
        self.remark.say(message)

    def _on_turned(self, index: int, notches: int) -> None:
        self.commanded.emit(TurnDial(index, notches))

    def _on_typed(self, index: int, digit: int) -> None:
        self.dials[min(index + 1, CLUES - 1)].grab_focus()
        self.commanded.emit(SetDial(index, digit))

    def _on_erased(self, index: int) -> None:
        """Go back as a text field does, when the dial is blank already."""
        if self._digits[index] is None:
            index = max(index - 1, 0)
        self.dials[index].grab_focus()
        self.commanded.emit(SetDial(index, None))

    def _on_escape_pressed(self) -> None:
        self.commanded.emit(TryCode())

    def _on_leave_pressed(self) -> None:
        self.commanded.emit(StepAway())
