"""Plays a land: roam, then talk or fight, then roam again."""

from __future__ import annotations

from dataclasses import replace

from godot import Control, InputEvent, Vector2, exposed, onready
from numerola.nodes.app.curtain import Curtain
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.battle_screen import BattleScreen
from numerola.nodes.lands.encounter import Encounter
from numerola.nodes.lands.explorer import Explorer
from numerola.nodes.lands.land_hud import LandHud
from numerola.nodes.lands.land_scene import LandScene
from numerola.nodes.lands.party import Party
from numerola.nodes.motion import fade_in, wait
from numerola.nodes.resources import add_scene, picture
from numerola.nodes.ui.dialogue_box import DialogueBox
from numerola.nodes.ui.notice import Notice
from numerola.nodes.ui.pause_menu import PauseMenu
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board
from numerola.nodes.world.effect import show_effect
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat.reducer import start_battle
from numerola.rules.combat.state import Side
from numerola.rules.journey import progress
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.story import Stage, Trial
from numerola.rules.journey.trial import begin_trial, record
from numerola.rules.puzzles import Attempt
from numerola.rules.terrain import Cell
from numerola.rules.text import msg, msg_plural
from numerola.services.content import load_content

_EYE_LINE = Vector2(0, -12)
_UNDER_A_NOTICE = Vector2(0, -64)


@exposed
class LandScreen(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    curtain = onready(Curtain, "/root/Curtain")
    view = onready(WorldView, "%WorldView")
    board = onready(Board, "%WorldView/%Board")
    explorer = onready(Explorer, "%Explorer")
    hud = onready(LandHud, "%LandHud")
    battle = onready(BattleScreen, "%BattleScreen")
    dialogue = onready(DialogueBox, "%DialogueBox")
    puzzles = onready(PuzzlePanel, "%PuzzlePanel")
    notice = onready(Notice, "%Notice")
    pause_menu = onready(PauseMenu, "%PauseMenu")

    async def _ready(self) -> None:
        profile = self.session.profile
        arriving = profile.place not in profile.journeys
        if arriving:
            self.journey = Journey(profile.seed)
        self._build_world()
        if arriving:
            await self.dialogue.play(self.land.areas[0].arrival)
        while True:
            self._show_progress()
            found = await self.explorer.explore(self.scene, self.party, self._encounters_left())
            self.hud.hide()
            if isinstance(found, Actor):
                await self._talk(found)
            else:
                await self._meet(found)

    async def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.accept_event()
            await self.pause_menu.open()

    @property
    def journey(self) -> Journey:
        return self.session.journey

    @journey.setter
    def journey(self, journey: Journey) -> None:
        self.session.journey = journey

    def _build_world(self) -> None:
        self.content = load_content()
        self.land = self.content.lands[self.session.profile.place or ""]
        self.scene = add_scene(self.view.world, f"lands/{self.land.id}/land", LandScene)
        self.scene.settle(self.content)
        self.board.terrain = self.scene.terrain
        self.view.bounds = self.scene.bounds.get_global_rect()
        self.view.tint(self.scene.ambient, 0)
        for encounter in self.scene.encounters:
            encounter.visible = encounter in self._encounters_left()
        self.party = add_scene(self.view.world, "lands/party", Party)
        self.party.muster(self.land.party)
        self.party.leader.step_began.connect(self._on_leader_left)
        self._return_to(self.journey.cell or self.scene.cell_under(self.scene.start))
        self.sound.play_music(self.land.areas[0].music)

    def _return_to(self, cell: Cell) -> None:
        self.party.place(self.scene.terrain, cell, {person.cell for person in self.scene.people})
        self.view.look_at(self.party.leader.body, _EYE_LINE, at_once=True)

    def _encounters_left(self) -> list[Encounter]:
        return [fight for fight in self.scene.encounters if fight.stage not in self.journey.marks]

    def _show_progress(self) -> None:
        goal = progress.current_goal(self.land, self.journey)
        places = {person.id: person.head.global_position for person in self.scene.people}
        places |= {fight.stage: fight.extent.get_center() for fight in self.scene.encounters}
        if goal and goal.text not in self.hud.goal.messages:
            self.sound.play("quest")
        self.hud.show_goal(goal.text if goal else None, places.get(goal.at) if goal else None)
        self.hud.gold.text = str(self.journey.gold)
        self.hud.walking_help.visible = not self.journey.marks
        fade_in(self.hud)
        for person in self.scene.people:
            news = progress.has_news(self.land, self.journey, person.id)
            person.show_bubble("quest" if news else None)
        self.view.look_at(self.party.leader.body, _EYE_LINE)
        self.sound.play_music(self.land.areas[0].music)

    async def _talk(self, person: Actor) -> None:
        talk = progress.conversation_with(self.land, self.journey, person.id)
        if talk is None:
            return
        person.show_bubble(None)
        person.face(self.party.leader.cell)
        for hero in self.party.heroes:
            hero.face(person.cell)
        self.view.look_at(person.body, Vector2.ZERO)
        await self.dialogue.play(talk.lines)
        if talk.mark:
            self.journey = self.journey.marked(talk.mark)
        if talk.trial:
            self.view.look_at(person.body, _EYE_LINE + self.puzzles.elbow_room(self.view))
            if await self._sit(talk.trial):
                await self._learn(talk.trial)

    async def _sit(self, trial: Trial) -> bool:
        """Ask a trial's questions. Return False if the player leaves it for later."""
        self.sound.play_music("puzzle")
        sitting = begin_trial(trial, self.journey.stream(trial.skill.id))
        self.puzzles.open(msg("Trial: {skill}", skill=trial.skill.name), trial.skill.look.icon)
        while not sitting.passed:
            self.puzzles.show_stars(sitting.right, len(trial.questions))
            attempt = await self.puzzles.ask(Attempt(sitting.puzzle), may_leave=True)
            if attempt is None:
                break
            sitting = record(sitting, attempt.grade)
            self.puzzles.show_stars(sitting.right, len(trial.questions))
            await self.puzzles.acknowledge()
        self.puzzles.close()
        return sitting.passed

    async def _learn(self, trial: Trial) -> None:
        self.journey = self.journey.marked(trial.skill.id)
        hero = next(hero for hero in self.party.heroes if hero.id == trial.hero.id)
        self.sound.play("learn")
        hero.facing = "se"
        hero.rest("cheer")
        self.view.look_at(hero.body, _UNDER_A_NOTICE)
        show_effect(self.board, "sparkle", hero.cell)
        await wait(self, 0.9)
        await self.notice.announce(
            picture("icons", trial.skill.look.icon),
            msg("New skill!"),
            msg("{hero} learned {skill}.", hero=trial.hero.name, skill=trial.skill.name),
            trial.skill.description,
        )
        hero.rest()
        self.view.look_at(hero.body, Vector2.ZERO)
        await self.dialogue.play(trial.passed)

    async def _meet(self, encounter: Encounter) -> None:
        stage = self.land.stage(encounter.stage)
        outside = self.journey.cell or self.scene.cell_under(self.scene.start)
        if not progress.is_open(stage, self.journey):
            await self.dialogue.play(stage.too_early)
            self.party.leader.walk([outside])
            await self.party.halt()
            return
        self.battle.frame(encounter)
        await self.party.go_to(encounter.arena.hero_cells)
        await self.dialogue.play(stage.opening)
        while await self._fight(encounter, stage) is Side.FOES:
            self.sound.play("defeat")
            await self.dialogue.play(stage.defeat)
            retrying = await self.notice.offer_retry(
                picture("icons", "undo"),
                msg("Not this time"),
                msg("Nothing is lost. The battle starts again with everyone at full health."),
            )
            await self.curtain.close()
            encounter.reset(self.scene.terrain)
            self._return_to(outside)
            await self.curtain.open()
            if not retrying:
                return
            self.battle.frame(encounter)
            await self.party.go_to(encounter.arena.hero_cells)
        await self._celebrate(encounter, stage)

    async def _fight(self, encounter: Encounter, stage: Stage) -> Side:
        journey = self.journey
        self.journey = replace(journey, battles_begun=journey.battles_begun + 1)
        heroes = [(hero, progress.skills_of(self.land, journey, hero)) for hero in self.land.party]
        units = encounter.arena.line_up(heroes)
        start = start_battle(encounter.arena.terrain, units, journey.seed + journey.battles_begun)
        actors = {hero.id: hero for hero in self.party.heroes} | encounter.foes
        self.party.in_file = False
        winner = await self.battle.fight(stage.name, start, actors, self.scene.ambient)
        self.party.in_file = True
        return winner

    async def _celebrate(self, encounter: Encounter, stage: Stage) -> None:
        self.journey = progress.won(self.journey, stage)
        encounter.hide()
        self.sound.play_music(self.land.areas[0].music)
        self.sound.play("victory")
        self.view.look_at(self.party.leader.body, _UNDER_A_NOTICE)
        for hero in self.party.heroes:
            hero.facing = "se"
            hero.rest("cheer")
        await wait(self, 1.0)
        reward = msg_plural("You earned {count} coin.", "You earned {count} coins.", stage.gold)
        await self.notice.announce(picture("icons", "star"), msg("Victory!"), reward)
        self.sound.play("coin")
        for hero in self.party.heroes:
            hero.rest()
        self.view.look_at(self.party.leader.body, Vector2.ZERO)
        await self.dialogue.play(stage.victory)

    def _on_leader_left(self, cell: Cell) -> None:
        """Remember the last cell outside any battle, which is where the party returns to."""
        if self.explorer.active:
            self.journey = replace(self.journey, cell=cell)

    def _on_attention_moved(self, person: Actor | None) -> None:
        name = self.content.people[person.id].name if person else None
        self.hud.show_name(name, person.head if person else None)

    async def _on_menu_pressed(self) -> None:
        await self.pause_menu.open()
