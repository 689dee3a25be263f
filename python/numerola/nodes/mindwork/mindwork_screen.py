"""Plays Mindwork: applies each command to the shift, saves it, and has the outcome acted out."""

from __future__ import annotations

from godot import Control, InputEvent, InputEventMouseButton, exposed, onready, spawn
from numerola.nodes.app.curtain import WORLD_MAP, Curtain
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.mindwork.ending import ShiftEnding
from numerola.nodes.mindwork.flip_panel import FlipPanel
from numerola.nodes.mindwork.foreman import Foreman
from numerola.nodes.mindwork.guide import Guide
from numerola.nodes.mindwork.hand import Hand
from numerola.nodes.mindwork.performer import Performer
from numerola.nodes.mindwork.replay import Replay
from numerola.nodes.mindwork.table import Table
from numerola.nodes.mindwork.timecard import Timecard
from numerola.nodes.ui.banner import Banner
from numerola.nodes.ui.notebook import Notebook
from numerola.nodes.ui.pause_menu import PauseMenu
from numerola.rules.mindwork.board import RESERVE
from numerola.rules.mindwork.commands import CarryOn, Command, EndRound, Refusal, Undo
from numerola.rules.mindwork.events import Outcome, RoundEnded
from numerola.rules.mindwork.reducer import apply
from numerola.rules.mindwork.shift import ROUNDS, Shift, ShiftPhase
from numerola.rules.mindwork.tutorial import LESSONS, TutorialLesson, tutorial_shift
from numerola.rules.text import msg
from numerola.services.sensations import load_sensations

_Focus = Control.FocusBehaviorRecursive
_STEERING = ("ui_left", "ui_right", "ui_up", "ui_down", "ui_accept", "ui_focus_next")


@exposed
class MindworkScreen(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    curtain = onready(Curtain, "/root/Curtain")
    stage = onready(Control, "%Stage")
    table = onready(Table, "%Table")
    panel = onready(FlipPanel, "%Panel")
    foreman = onready(Foreman, "%Foreman")
    hand = onready(Hand, "%Hand")
    guide = onready(Guide, "%Guide")
    performer = onready(Performer, "%Performer")
    replay = onready(Replay, "%Replay")
    banner = onready(Banner, "%Banner")
    ending = onready(ShiftEnding, "%Ending")
    notebook = onready(Notebook, "%Notebook")
    pause_menu = onready(PauseMenu, "%PauseMenu")

    shift: Shift

    def __init__(self) -> None:
        self.busy = False
        """Something is being acted out, and commands are ignored."""
        self._lessons: list[TutorialLesson] = []
        self._steering = False

    def _ready(self) -> None:
        self.timecard = Timecard(self.session)
        self.sound.play_music("mindwork")
        for slot in self.table.slots:
            slot.focus_next = slot.get_path_to(self.panel.red_button)
        if self.timecard.record.tutored:
            self._begin(self.timecard.resume())
        else:
            self._begin_tutorial()
            spawn(self.banner.announce(msg("Your first day at the Brain Factory!")))

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton):
            self._steering = False
            if event.is_action_pressed("put_down"):
                self.hand.put_down()
        elif event.is_pressed() and any(map(event.is_action, _STEERING)):
            self._steering = True

    async def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("pause"):
            self.accept_event()
            await self.pause_menu.open()
        elif event.is_action_pressed("ui_cancel"):
            self.accept_event()
            if self.replay.playing:
                self.replay.skip()
            elif self.hand.held is not None:
                self.hand.put_down()
            else:
                await self.pause_menu.open()
        elif event.is_action_pressed("undo"):
            self.do(Undo())
        elif event.is_action_pressed("notebook"):
            self.accept_event()
            await self.notebook.open()

    @property
    def lesson(self) -> TutorialLesson | None:
        return self._lessons[0] if self._lessons else None

    def do(self, command: Command) -> None:
        if self.busy:
            return
        if self.lesson and not self.lesson.accepts(command):
            self.sound.play("refuse")
            self.hand.put_down()
            return
        outcome = apply(self.shift, command, self.session.settings.gentle)
        if isinstance(outcome, Refusal):
            self.sound.play("refuse")
            self.foreman.words.say(outcome.reason)
            return
        if isinstance(command, EndRound):
            self.sound.play("red_button")
        self.shift = outcome.shift
        if not self.lesson:
            self.timecard.save(self.shift)
        spawn(self._act_out(outcome))

    async def _act_out(self, outcome: Outcome) -> None:
        self._stand_back()
        for event in outcome.events:
            await self.performer.perform(event, outcome.shift)
            if isinstance(event, RoundEnded) and event.shortfall:
                await self._replay()
        if len(self._lessons) == 1:
            self._end_tutorial()
        else:
            self._lessons = self._lessons[1:]
            self._hand_over()

    async def _replay(self) -> None:
        self.foreman.button.grab_focus(hide_focus=not self._steering)
        await self.replay.play(self.shift)

    def _begin(self, shift: Shift) -> None:
        self.shift = shift
        self.ending.hide()
        self.performer.show_shift(shift)
        self.performer.jar.feel()
        self._hand_over()

    def _begin_tutorial(self) -> None:
        self._lessons = list(LESSONS)
        self._begin(tutorial_shift(load_sensations()))

    def _end_tutorial(self) -> None:
        self._lessons = []
        self.timecard.finish_tutorial()
        self._begin(self.timecard.resume())
        if not self.shift.endless:
            goal = msg("Keep the brain going for {rounds} rounds!", rounds=ROUNDS)
            spawn(self.banner.announce(goal))

    def _stand_back(self) -> None:
        self.busy = True
        self.hand.take_up(None)
        self.foreman.point_at(None)

    def _hand_over(self) -> None:
        """Let the player act, with the keyboard on whatever comes next."""
        self.busy, phase = False, self.shift.phase
        arranging, over = phase is ShiftPhase.ARRANGING, phase in (ShiftPhase.WON, ShiftPhase.LOST)
        self.hand.take_up(self.shift if arranging else None)
        _allow_focus(self.stage, not over)
        _allow_focus(self.table, arranging)
        self._advise()
        if over:
            self.ending.open(self.shift, self.timecard.record)
            return
        holder = self.get_viewport().gui_get_focus_owner()
        if holder is None or holder is self.foreman.button:
            first = self.table.slots[RESERVE.start] if arranging else self.panel.offers[0]
            first.grab_focus(hide_focus=not self._steering)

    def _advise(self) -> None:
        self.guide.advise(self.shift, self.lesson)

    async def _on_foreman_pressed(self) -> None:
        if self.replay.playing:
            self.replay.skip()
        elif self.busy:
            return
        elif self.lesson:
            self._end_tutorial()
        elif self.shift.phase is ShiftPhase.ARRANGING:
            self._begin_tutorial()
        else:
            self._stand_back()
            await self._replay()
            self._hand_over()

    def _on_endless_requested(self) -> None:
        self.ending.hide()
        self.do(CarryOn())

    def _on_new_shift_requested(self) -> None:
        self._begin(self.timecard.begin())

    def _on_map_requested(self) -> None:
        spawn(self.curtain.change_screen(WORLD_MAP), owner=self.curtain)

    async def _on_menu_pressed(self) -> None:
        await self.pause_menu.open()

    async def _on_notebook_pressed(self) -> None:
        await self.notebook.open()


def _allow_focus(control: Control, allowed: bool) -> None:
    control.focus_behavior_recursive = (
        _Focus.FOCUS_BEHAVIOR_INHERITED if allowed else _Focus.FOCUS_BEHAVIOR_DISABLED
    )
