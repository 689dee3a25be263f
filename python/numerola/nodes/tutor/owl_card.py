"""The card on which Owl speaks. It keeps count of the level, and lies over any window."""

from __future__ import annotations

from concurrent.futures import Future
from dataclasses import replace

from godot import (
    Button,
    Control,
    InputEvent,
    export,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import fade_in
from numerola.nodes.tutor.owl_portrait import OwlPortrait
from numerola.nodes.tutor.owl_words import OwlWords
from numerola.nodes.ui.large_panel import LargePanel
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import give_back_focus
from numerola.nodes.ui.text_scroll import TextScroll
from numerola.rules.text import Message, msg
from numerola.rules.tutor.asking import HELP_LEVELS, Asking
from numerola.rules.tutor.offline import guarded_reply
from numerola.services.tutor import consult

_HEADINGS = (msg("Owl's nudge"), msg("Owl's strategy"), msg("Owl's example"))
_LEAST_WORDS = 58
"""However little room there is, this height of a reply shows at once."""


@exposed
class OwlCard(LargePanel):
    covers_buttons = export(bool, default=True)
    """The card hides its window's Ask Owl button, so it has its own, and takes the keyboard."""

    asked_again = signal()
    spoke = signal()

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    portrait = onready(OwlPortrait, "%Portrait")
    heading = onready(MessageLabel, "%Heading")
    words = onready(OwlWords, "%Words")
    scroll = onready(TextScroll, "%WordsScroll")
    question = onready(OwlWords, "%Question")
    more = onready(Button, "%More")
    thanks = onready(Button, "%Thanks")

    def __init__(self) -> None:
        super().__init__()
        self.asking: Asking | None = None
        """What Owl was last asked."""
        self._pending: Future[str | None] | None = None
        self._holder: Control | None = None

    def _ready(self) -> None:
        self.more.visible = self.covers_buttons
        self.set_process(False)

    def _process(self, _delta: float) -> None:
        if self._pending and self._pending.done():
            reply = self._pending.result()
            self._stop_waiting()
            self.sound.play("hoot")
            self._speak(reply)

    def _exit_tree(self) -> None:
        self._stop_waiting()

    def _input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") and self._has_keyboard:
            self.accept_event()
            self.put_away()

    @property
    def thinking(self) -> bool:
        return self._pending is not None

    def ask(self, asking: Asking) -> None:
        """Reply a level higher than last time. A new question or slip starts from the nudge."""
        if self.thinking:
            return
        self.asking = self._next(asking)
        session = self.session
        self._pending = consult(
            session.settings, session.data_dir, self.asking, session.text, session.language
        )
        self._show()
        self.portrait.think()
        self.words.say(msg("Hmm, let me think..."))
        self.question.say()
        if self.covers_buttons and not self._has_keyboard:
            self._holder = self.get_viewport().gui_get_focus_owner()
            self.more.grab_focus()
        self.set_process(True)
        self._process(0)

    def recall(self, asking: Asking, level: int) -> None:
        """Show where Owl had got to when the question was left."""
        self.asking = replace(asking, level=level)
        self._show()
        self._speak(None)

    def squeeze(self, height: float) -> None:
        """Keep to a height: first Owl makes way for its words, and then they scroll."""
        frame = self.get_theme_stylebox("panel").get_minimum_size().y
        room = height - frame - self.heading.size.y - self.question.size.y - 2
        branch = self.portrait.get_parent_control()
        beside_owl = self.scroll.size.x - (0 if branch.visible else branch.size.x + 4)
        large = self.session.settings.text_scale > 1
        # The question's present height depends on whether Owl shows, so it cannot decide that.
        asking = self.question.height_at(beside_owl) if self.question.visible else 0
        needed = self.words.height_at(beside_owl) + asking
        branch.visible = not large and needed <= room + self.question.size.y
        self.scroll.tallest = int(max(room, _LEAST_WORDS))
        self.scroll.queue_sort()

    def put_away(self) -> None:
        self._stop_waiting()
        if self._has_keyboard:
            give_back_focus(self._holder)
        self.hide()

    def forget(self) -> None:
        self.put_away()
        self.asking = None

    @property
    def _has_keyboard(self) -> bool:
        return self.more.has_focus() or self.thanks.has_focus()

    def _next(self, asking: Asking) -> Asking:
        last = self.asking
        if not last or (last.question, last.slip) != (asking.question, asking.slip):
            return asking
        heard = [hint for hint in last.lesson.hints if hint in self.words.messages]
        laps, index = divmod(last.level, len(HELP_LEVELS))
        hints = tuple(dict.fromkeys((*asking.hints, *last.hints, *heard)))
        return replace(asking, level=HELP_LEVELS[index], lap=last.lap + laps, hints=hints)

    def _show(self) -> None:
        assert self.asking
        self.heading.say(_HEADINGS[self.asking.level - 1])
        if not self.visible:
            fade_in(self)

    def _speak(self, reply: str | None) -> None:
        """Say a provider's reply, or the offline Owl's if there is none."""
        assert self.asking
        self.portrait.talk()
        if reply is None:
            *steps, question = guarded_reply(self.asking, self.session.text, self.session.language)
            self.words.say(*steps)
            self.question.say(question)
        else:
            self.words.say(Message("{value}", (("value", " ".join(reply.split())),)))
        self.scroll.limit(True)
        self.spoke.emit()

    def _stop_waiting(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None
        self.set_process(False)

    def _on_more_pressed(self) -> None:
        self.asked_again.emit()

    def _on_thanks_pressed(self) -> None:
        self.sound.play("close")
        self.put_away()
