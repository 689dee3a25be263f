"""The strip above the room: the level, the kettle's heat, and what to do next."""

from __future__ import annotations

from godot import Button, Color, Control, ProgressBar, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import wait
from numerola.nodes.teahouse.advice import advice, advice_in_a_room, aside
from numerola.nodes.teahouse.controls import Controls
from numerola.nodes.teahouse.table import Table
from numerola.nodes.ui.icon_row import IconRow
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.teahouse.commands import Refusal, Remind
from numerola.rules.teahouse.setup import LEVELS
from numerola.rules.teahouse.state import TeaPhase
from numerola.rules.text import msg

_WARM, _HOT = Color("#ffe277"), Color("#ff5a3c")
_STARS = 3
_REFUSAL_SECONDS = 2.0


@exposed
class TeaHud(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    table = onready(Table, "../Table")
    controls = onready(Controls, "../Controls")
    score = onready(Control, "%Score")
    level = onready(MessageLabel, "%Level")
    stars = onready(IconRow, "%Stars")
    kettle = onready(Control, "%Kettle")
    heat = onready(ProgressBar, "%Heat")
    goal = onready(MessageLabel, "%Goal")
    remind = onready(Button, "%Remind")

    def _ready(self) -> None:
        for news in (self.table.dealt, self.table.changed, self.controls.device_changed):
            news.connect(self._show_game)
        self.session.keys_renamed.connect(self._show_game)
        self.table.refused.connect(self._on_refused)

    def _process(self, delta: float) -> None:
        self.heat.value = heat = self.table.game.heat
        self.heat.self_modulate = _WARM.lerp(_HOT, heat)

    def _show_game(self) -> None:
        game, seated = self.table.game, self.table.seated
        self.score.visible = seated
        self.remind.visible = game.phase is TeaPhase.PLAYING
        self.kettle.visible = game.timed
        self.level.say(msg("Level {level}/{levels}", level=game.level, levels=LEVELS))
        self.stars.visible = not game.tutorial
        self.stars.show_icons(["star"] * game.stars + ["star_empty"] * (_STARS - game.stars))
        seats, names = self.controls.devices, self.session.key_names
        lines = advice(game, self.controls.latest, seats, names) if seats else ()
        if self.table.courier and not seated:
            lines = (msg("The game begins when at least two are here and all are ready."),)
        elif self.table.courier and not game.over:
            lines = advice_in_a_room(game, self.table.part, self.controls.latest, names)
        self.goal.say(*lines or (aside(game),))

    async def _on_refused(self, refusal: Refusal) -> None:
        self.sound.play("refuse")
        self.goal.say(refusal.reason)
        await wait(self, _REFUSAL_SECONDS)
        self._show_game()

    def _on_remind_pressed(self) -> None:
        self.table.send(Remind(0))
