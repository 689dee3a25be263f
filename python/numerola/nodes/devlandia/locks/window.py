"""What the puzzles' windows share: a goal, a toy, a remark and four buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Generic, Protocol, TypeVar, cast

from godot import Button, Container, Control, InputEvent, Rect2, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.devlandia.challenge_window import TONES, ChallengeWindow
from numerola.nodes.motion import eased
from numerola.nodes.puzzles.resting import rest
from numerola.nodes.resources import children_of
from numerola.nodes.tutor.clearance import Clearance
from numerola.nodes.tutor.owl_card import OwlCard
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Challenge, Judged
from numerola.rules.text import Message, msg
from numerola.rules.tutor.challenges import about_lock


class Lock(Challenge, Protocol):
    def goal(self) -> Message: ...

    def hint(self) -> Message: ...


L = TypeVar("L", bound=Lock)


class LockWindow(ChallengeWindow, Generic[L]):
    """A subclass wires its toy in `wire`, fills its controls in `refresh` and draws in `paint`."""

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    goal = onready(MessageLabel, "%Goal")
    toy = onready(Control, "%Toy")
    remark = onready(MessageLabel, "%Remark")
    hint = onready(Button, "%Hint")
    submit = onready(Button, "%Submit")
    leave = onready(Button, "%Leave")
    ask_owl = onready(Button, "%AskOwl")
    owl = onready(OwlCard, "%Owl")

    lock: L
    verdict: Verdict | None = None
    """Of the work as it stands. Any change forgets it."""
    reveal = 1.0
    """Runs from 0 to 1 after a verdict, for the toy to play its result by."""
    _shown = False
    _slip: Message | None = None

    def _ready(self) -> None:
        self.first = self.wire()
        self._keep_tab_inside()
        self.add_child(Clearance(self.owl, lambda: self.toy, self.goal))
        # The drawing goes by its buttons, which are placed only after it is first drawn.
        for box in children_of(self.toy, Container):
            box.sort_children.connect(self.toy.queue_redraw)
        self.hint.pressed.connect(self._on_hint_pressed)
        self.ask_owl.pressed.connect(self._on_owl_asked)
        self.owl.asked_again.connect(self._on_owl_asked)
        self.submit.pressed.connect(self._on_submit_pressed)
        self.leave.pressed.connect(lambda: self.closed.emit())

    def wire(self) -> Control:
        """Connect the toy's controls, and return the one that the keyboard starts on."""
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def paint(self, toy: Control) -> None:
        raise NotImplementedError

    def show_challenge(self, challenge: Challenge) -> None:
        self.lock = cast("L", challenge)
        self.goal.say(self.lock.goal())
        self.redraw()
        if not self._shown:
            self._shown = True
            self.toy.draw.connect(lambda: self.paint(self.toy))
            self.session.language_changed.connect(self.redraw)
            self.first.grab_focus()

    def show_judged(self, judged: Judged) -> None:
        self.verdict = judged.verdict
        self.owl.put_away()
        self._remark(judged.message, TONES[judged.verdict])
        self._show_foot()
        self.glide("reveal", 1.0, 1.2, start=0.0)
        if judged.verdict is Verdict.RIGHT:
            self.hint.visible = self.ask_owl.visible = False
            self.submit.text = msg("Continue").id
            self.submit.grab_focus()
        elif judged.verdict is Verdict.WRONG:
            self._slip = judged.message
        if judged.verdict is not Verdict.AGAIN:
            rest(self.submit)
        self.redraw()

    def edit(self, lock: L, effect: str = "terminal_key") -> None:
        if self.verdict is not Verdict.RIGHT and lock != self.lock:
            self.lock, self.verdict = lock, None
            self.remark.theme_type_variation = "Aside"  # What was said is about older work.
            self.sound.play(effect)
            self.changed.emit(lock)
        self.redraw()

    def redraw(self) -> None:
        self.refresh()
        self.toy.queue_redraw()

    def glide(self, name: str, end: float, seconds: float, start: float | None = None) -> None:
        """Ease one of the window's numbers, repainting the toy as it goes."""

        def step(value: float) -> None:
            setattr(self, name, value)
            self.toy.queue_redraw()

        if self.session.settings.reduced_motion:
            step(end)
        else:
            step(getattr(self, name) if start is None else start)
            eased(self).tween_method(step, float(getattr(self, name)), float(end), seconds)

    def buttons(self, group: str, on_pressed: Callable[[int], None]) -> list[Button]:
        """Connect the buttons of one of the toy's containers. Each reports its index."""
        found = children_of(self.toy.get_node(group), Button)
        for index, button in enumerate(found):
            button.pressed.connect(partial(on_pressed, index))
        return found

    def box_of(self, control: Control) -> Rect2:
        """Where a control is in the toy's drawing."""
        return Rect2(control.global_position - self.toy.global_position, control.size)

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.is_visible_in_tree() and event.is_action_pressed("ui_cancel"):
            self.accept_event()
            self.closed.emit()

    def _keep_tab_inside(self) -> None:
        self.submit.focus_next = self.submit.get_path_to(self.leave)
        self.leave.focus_previous = self.leave.get_path_to(self.submit)

    def _on_hint_pressed(self) -> None:
        self._remark(self.lock.hint(), "Aside")
        self._show_foot()
        self.helped.emit()

    def _on_owl_asked(self) -> None:
        self.owl.ask(about_lock(self.lock, self.session.text, self._slip))
        self.helped.emit()

    def _on_submit_pressed(self) -> None:
        (self.closed if self.verdict is Verdict.RIGHT else self.submitted).emit()

    def _remark(self, message: Message, tone: str) -> None:
        self.remark.theme_type_variation = tone
        self.remark.say(message)
