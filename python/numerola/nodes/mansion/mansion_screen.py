"""Plays the mansion: applies each command to the run, saves it, and shows what came of it."""

from __future__ import annotations

from dataclasses import replace

from godot import Button, Control, InputEvent, exposed, onready, spawn
from numerola.nodes.app.curtain import WORLD_MAP, Curtain
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.mansion.clue_window import ClueWindow
from numerola.nodes.mansion.ending import Ending
from numerola.nodes.mansion.haunting import Haunting
from numerola.nodes.mansion.house import House
from numerola.nodes.mansion.hud import MansionHud
from numerola.nodes.mansion.narrator import Narrator
from numerola.nodes.mansion.padlock_window import PadlockWindow
from numerola.nodes.motion import wait
from numerola.nodes.pad.events import pauses
from numerola.nodes.topdown.prop import Prop
from numerola.nodes.topdown.topdown_view import TopDownView
from numerola.nodes.touch.touch_controls import TouchControls
from numerola.nodes.ui.notebook import Notebook
from numerola.nodes.ui.pause_menu import PauseMenu
from numerola.rules.journey.classroom import class_run
from numerola.rules.learning import levels_of
from numerola.rules.learning.evidence import from_run
from numerola.rules.mansion.commands import (
    Command,
    ExamineLock,
    Linger,
    Refusal,
    Search,
    StepAway,
    Walk,
)
from numerola.rules.mansion.hiding import begin_run, rehome, with_pack, without_pack
from numerola.rules.mansion.reducer import apply
from numerola.rules.mansion.run import PLACE, AtClue, AtPadlock, Run, Stage
from numerola.rules.mansion.scares import LINGER_SECONDS
from numerola.rules.packs import Use, is_pack_topic
from numerola.rules.text import msg

_CLOSING_SECONDS = 1.5
_BEHIND_A_WINDOW = 0.6


@exposed
class MansionScreen(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    curtain = onready(Curtain, "/root/Curtain")
    view = onready(TopDownView, "%View")
    house = onready(House, "%House")
    narrator = onready(Narrator, "%Narrator")
    touch = onready(TouchControls, "%TouchControls")
    hud = onready(MansionHud, "%Hud")
    clue = onready(ClueWindow, "%ClueWindow")
    padlock = onready(PadlockWindow, "%PadlockWindow")
    haunting = onready(Haunting, "%Haunting")
    ending = onready(Ending, "%Ending")
    menu = onready(Button, "%Menu")
    notebook = onready(Notebook, "%Notebook")
    pause_menu = onready(PauseMenu, "%PauseMenu")

    run: Run

    async def _ready(self) -> None:
        self.house.build()
        saved = self.session.profile.mansion.get(self.session.seed)
        self.run = rehome(saved, self.house.holders) if saved else self._draw_run(1)
        if pack := self.session.pack_for(Use.MANSION):
            self.run = with_pack(self.run, pack)
        elif any(is_pack_topic(clue.puzzle.topic) for clue in self.run.clues):
            self.run = without_pack(self.run, self._draw_run(self.run.number))
        self._save()
        self.house.settle(self.run)
        self.view.pilot.interacted.connect(self._on_interacted)
        self.view.pilot.reach_changed.connect(self._offer)
        self.view.walker.cell_changed.connect(self._on_walked)
        self.view.walker.stopped.connect(self._on_walked)
        self.sound.play_music("drone")
        self._offer(self.view.pilot.in_reach)
        self.narrator.tell_progress(self.run)
        self._show_run()
        if self.run.window_done:
            self.do(StepAway())
        while True:
            await wait(self, LINGER_SECONDS)
            if self.run.roaming:
                self.do(Linger(any(map(self.house.is_dark, self.haunting.edges()))))

    async def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") and self.run.window:
            self.accept_event()
            self.do(StepAway())
        elif pauses(event):
            self.accept_event()
            await self.pause_menu.open()
        elif event.is_action_pressed("notebook"):
            self.accept_event()
            await self._on_notebook_requested()

    def do(self, command: Command) -> None:
        before = self.run
        outcome = apply(before, command, self.session.settings.gentle)
        if isinstance(outcome, Refusal):
            self.narrator.tell_refusal(outcome, before)
            return
        self.run = outcome.run
        with self.session.answering(from_run(before, self.run)):
            self._save()
        if outcome.events or not self.run.roaming or not before.roaming:
            self._show_run()
        for event in outcome.events:
            self.narrator.tell(event, self.run)
        if self.run.window_done and not before.window_done:
            spawn(self._close_soon())
        elif before.window_done and self.run.roaming:
            self.narrator.tell_progress(self.run)

    def _draw_run(self, number: int) -> Run:
        if code := self.session.class_code:
            return class_run(code, number, self.house.holders)
        suited = levels_of(self.session.guide)
        return begin_run(self.session.seed, number, self.house.holders, self.session.recent, suited)

    def _save(self) -> None:
        run = self.run
        profile = self.session.profile.with_run(run)
        if isinstance(run.window, AtClue):
            puzzle = run.clues[run.window.index].puzzle
            if not is_pack_topic(puzzle.topic):
                profile = profile.having_seen(puzzle).taught(puzzle.topic)
        if run.stage is Stage.ESCAPED:
            profile = replace(profile, cleared=profile.cleared | {PLACE})
        self.session.profile = profile

    def _show_run(self) -> None:
        run = self.run
        self.house.show_run(run)
        self.hud.show_run(run)
        self._show_whereabouts()
        self.touch.enabled = run.roaming
        self.view.dim(_BEHIND_A_WINDOW if run.window else 0)
        # Esc closes a window, so the keyboard needs another way to the menu while one is open.
        self.menu.focus_mode = Control.FOCUS_ALL if run.window else Control.FOCUS_NONE
        if isinstance(run.window, AtClue):
            clue = run.clues[run.window.index]
            self.clue.show_clue(clue, run.window, self.house.portrait(clue.holder))
        else:
            self.clue.hide()
        if isinstance(run.window, AtPadlock):
            self.padlock.show_run(run)
        else:
            self.padlock.hide()
        if run.stage is Stage.ESCAPED:
            self.ending.open(run)

    def _show_whereabouts(self) -> None:
        if self.run.roaming:
            self.hud.room.say(self.house.room_at(self.view.walker.position))
        if self.hud.compass.visible:
            self.hud.point(self.house.next_leg)

    async def _close_soon(self) -> None:
        finished = self.run.window
        await wait(self, _CLOSING_SECONDS)
        if self.run.window is finished:
            self.do(StepAway())

    def _offer(self, prop: Prop | None) -> None:
        label = msg("UNLOCK") if prop is self.house.door else msg("SEARCH")
        self.touch.offer(label, prop is not None)
        self.hud.offer(None if prop is None else label)

    def _save_next_run(self) -> None:
        self.session.profile = self.session.profile.with_run(self._draw_run(self.run.number + 1))

    def _on_walked(self) -> None:
        if self.run.roaming:
            self.do(Walk(self.view.walker.spot, self.house.outside))
            self._show_whereabouts()

    def _on_interacted(self, prop: Prop) -> None:
        self._on_walked()
        self.do(ExamineLock() if prop is self.house.door else Search(self.view.zone.id_of(prop)))

    def _on_new_run_requested(self) -> None:
        self._save_next_run()
        spawn(self.curtain.go_on(), owner=self.curtain)

    def _on_map_requested(self) -> None:
        self._save_next_run()
        spawn(self.curtain.change_screen(WORLD_MAP), owner=self.curtain)

    async def _on_menu_pressed(self) -> None:
        await self.pause_menu.open()

    async def _on_notebook_requested(self) -> None:
        await self.notebook.open(practice=self.run.window is None)
