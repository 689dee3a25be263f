"""Runs a battle: gets a command from whoever is to act, applies it, and shows what happened."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from godot import Color, Control, Input, Rect2, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.battle_hud import BattleHud
from numerola.nodes.battle.foresight import Foresight
from numerola.nodes.battle.order_desk import Handover, OrderDesk
from numerola.nodes.battle.ritual import Ritual
from numerola.nodes.battle.stagehand import Stagehand
from numerola.nodes.battle.troupe import Troupe
from numerola.nodes.lands.encounter import Encounter
from numerola.nodes.lands.host import Host
from numerola.nodes.motion import fade_in
from numerola.nodes.ui.banner import Banner
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat.aim import Aim
from numerola.rules.combat.coach import Lesson, lesson_of, lesson_read
from numerola.rules.combat.commands import Command, Refusal
from numerola.rules.combat.events import SealRaised
from numerola.rules.combat.reducer import apply
from numerola.rules.combat.resolution import Outcome
from numerola.rules.combat.state import Battle, Side
from numerola.rules.combat.tactics import next_command
from numerola.rules.journey.story import Line, Stage
from numerola.services.memory import return_gaps

_PAN_PIXELS_A_SECOND = 220
_HEADROOM = Vector2(0, -6)
_TAG, _MOST_LIFT = 16, 18


@exposed
class BattleScreen(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    view = onready(WorldView, "../WorldView")
    board = onready(Board, "../WorldView/%Board")
    panel = onready(PuzzlePanel, "../PuzzlePanel")
    hud = onready(BattleHud, "%BattleHud")
    banner = onready(Banner, "%Banner")
    troupe = onready(Troupe, "%Troupe")
    stagehand = onready(Stagehand, "%Stagehand")
    desk = onready(OrderDesk, "%OrderDesk")
    ritual = onready(Ritual, "%Ritual")

    def __init__(self) -> None:
        self.battle: Battle | None = None
        self._extent = Rect2()
        self._highest = 0.0
        self._ambient = Color.WHITE
        self._auto_turn: tuple[int, str] | None = None
        self._foresight: Foresight | None = None

    def _ready(self) -> None:
        self.troupe.view, self.troupe.board = self.view, self.board
        self.view.gestures.tapped.connect(self.desk.tap)

    def _process(self, delta: float) -> None:
        if self._foresight:
            self._foresight.advance()
        if self.battle and not self.panel.visible:
            pan = Input.get_vector("pan_left", "pan_right", "pan_up", "pan_down")
            if pan != Vector2.ZERO:
                self.view.pan(pan * _PAN_PIXELS_A_SECOND * delta)

    def frame(self, encounter: Encounter) -> None:
        self._extent = self.view.leash = encounter.extent
        self._highest = min(foe.head.global_position.y for foe in encounter.foes.values())
        self._look_at_arena()

    async def fight(
        self, host: Host, stage: Stage, start: Outcome, actors: Mapping[str, Actor], ambient: Color
    ) -> Battle:
        """Play a battle on from `start`, saving it after every command, and return its end."""
        self._host = self.ritual.host = host
        self._ambient, self._auto_turn = ambient, None
        self.desk.aim = Aim()
        self.sound.play("battle_start")
        self.sound.play_music(stage.music)
        self.troupe.set_up(start.battle, actors)
        await self.banner.announce(stage.name)
        battle = await self._show(start)
        fade_in(self.hud)
        while not battle.winner:
            for command in await self._decide(battle):
                result = apply(battle, command)
                assert not isinstance(result, Refusal), f"{command} was offered, but {result}"
                journey = self.session.journey
                self.session.journey = replace(journey, battle=result.battle, attempts=())
                battle = await self._show(result)
        self.battle = None
        self.hud.hide()
        self.troupe.clear()
        return battle

    async def _show(self, outcome: Outcome) -> Battle:
        if not self.battle or self.battle.round != outcome.battle.round:
            return_gaps()
        self.battle = battle = outcome.battle
        self._foresight = Foresight(battle) if self._awaits_an_order(battle) else None
        await self.stagehand.perform(battle, outcome.events)
        self.troupe.mark_sides(battle)
        self.hud.show_battle(battle)
        for event in outcome.events:
            if isinstance(event, SealRaised) and event.plan.text:
                speaker = self._host.content.people[battle.unit(event.unit).kind.id]
                await self._host.say([Line(speaker, event.plan.text)])
        return battle

    async def _decide(self, battle: Battle) -> tuple[Command, ...]:
        if battle.riddle:
            answer = await self.ritual.hold(battle, battle.riddle)
            self.view.tint(self._ambient, 1.2)
            self._look_at_arena()
            return self._learn_from((answer,))
        if self._awaits_an_order(battle):
            known = self.session.profile.lessons
            decision = await self.desk.ask(battle, known, self._foresight)
            self._learn(lesson_read(battle, known))
            if decision is not Handover.AUTO:
                return self._learn_from(decision)
            self._auto_turn = (battle.round, battle.active.id)
        return (next_command(battle),)

    def _awaits_an_order(self, battle: Battle) -> bool:
        on_auto = self._auto_turn == (battle.round, battle.active.id)
        return battle.active.side is Side.HEROES and not (on_auto or battle.riddle or battle.winner)

    def _learn_from(self, commands: tuple[Command, ...]) -> tuple[Command, ...]:
        self._learn(*map(lesson_of, commands))
        return commands

    def _learn(self, *lessons: Lesson | None) -> None:
        profile = self.session.profile
        self.session.profile = replace(
            profile, lessons=profile.lessons.union(filter(None, lessons))
        )

    def _look_at_arena(self) -> None:
        """On a phone, look a little higher if a tall foe's head and tag would be cut off."""
        centre = self._extent.get_center() + _HEADROOM
        top = centre.y - (self.view.size.y / 2 - _TAG) / self.view.magnification
        lift = min(max(0, top - self._highest), _MOST_LIFT)
        self.view.look_at(None, centre - Vector2(0, lift))
