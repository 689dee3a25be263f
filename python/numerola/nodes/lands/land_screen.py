"""Plays a land: roam, then talk, fight or travel on, then roam again."""

from __future__ import annotations

from dataclasses import replace

from godot import Control, InputEvent, exposed, onready, spawn
from numerola.nodes.app.curtain import Curtain
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.battle_screen import BattleScreen
from numerola.nodes.lands.encounter import Encounter
from numerola.nodes.lands.exit import Exit
from numerola.nodes.lands.explorer import Discovery, Explorer
from numerola.nodes.lands.host import Host
from numerola.nodes.lands.land_hud import LandHud
from numerola.nodes.lands.land_scene import LandScene
from numerola.nodes.lands.party import EYE_LINE, Party
from numerola.nodes.lands.skirmish import Skirmish
from numerola.nodes.lands.visit import Visit
from numerola.nodes.motion import fade_in
from numerola.nodes.pad.events import pauses
from numerola.nodes.resources import add_scene, forget_glyphs, forget_kept, picture, scene_path
from numerola.nodes.story.story_book import tell_ending_if_due
from numerola.nodes.ui.banner import Banner
from numerola.nodes.ui.dialogue_box import DialogueBox
from numerola.nodes.ui.notebook import Notebook
from numerola.nodes.ui.notice import Notice
from numerola.nodes.ui.pause_menu import PauseMenu
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.nodes.world.actor import Actor
from numerola.nodes.world.board import Board
from numerola.nodes.world.stand_ins import standing_in_for_sheets
from numerola.nodes.world.world_view import WorldView
from numerola.rules.journey import fighting, progress
from numerola.rules.journey.progress import Journey
from numerola.rules.terrain import Cell
from numerola.rules.text import msg
from numerola.services.content import load_content
from numerola.services.memory import tidy


@exposed
class LandScreen(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    curtain = onready(Curtain, "/root/Curtain")
    view = onready(WorldView, "%WorldView")
    board = onready(Board, "%WorldView/%Board")
    explorer = onready(Explorer, "%Explorer")
    visit = onready(Visit, "%Visit")
    skirmish = onready(Skirmish, "%Skirmish")
    hud = onready(LandHud, "%LandHud")
    banner = onready(Banner, "%Banner")
    battle = onready(BattleScreen, "%BattleScreen")
    dialogue = onready(DialogueBox, "%DialogueBox")
    puzzles = onready(PuzzlePanel, "%PuzzlePanel")
    notice = onready(Notice, "%Notice")
    notebook = onready(Notebook, "%Notebook")
    pause_menu = onready(PauseMenu, "%PauseMenu")

    async def _ready(self) -> None:
        self.battle.hud.notebook.pressed.connect(self._on_notebook_requested)
        self.pause_menu.visibility_changed.connect(self._offer_retreat)
        self.pause_menu.retreat.pressed.connect(self._on_retreat_pressed)
        self._open_land()
        self._lay_out_area(came_from=None)
        found = self._left_off()
        while True:
            found = found or await self._roam()
            if isinstance(found, Encounter):
                await self.skirmish.meet(self.scene, found, self._cell())
            elif isinstance(found, Exit):
                self.journey = replace(self.journey, area=found.to, cell=None)
            elif talk := progress.conversation_with(self.land, self.journey, found.id):
                await self.visit.pay(found, talk, self.scene.occupied)
            if self.land.area(self.journey.area) != self.area:
                await self._travel(came_from=self.area.id)
            found = None

    async def _unhandled_input(self, event: InputEvent) -> None:
        if pauses(event):
            self.accept_event()
            await self.pause_menu.open()
        elif event.is_action_pressed("notebook") and not self.puzzles.visible:
            self.accept_event()
            await self._on_notebook_requested()

    @property
    def journey(self) -> Journey:
        return self.session.journey

    @journey.setter
    def journey(self, journey: Journey) -> None:
        self.session.journey = journey

    def _open_land(self) -> None:
        self.content, profile, seed = load_content(), self.session.profile, self.session.seed
        self.land = self.skirmish.land = self.content.lands[profile.place or ""]
        self.journey = replace(profile.journeys.get(self.land.id, Journey(seed)), seed=seed)
        self.party = add_scene(self.view.world, "lands/party", Party)
        self.party.muster(self.land.party)
        self.party.leader.step_began.connect(self._on_leader_left)
        host = Host(self.session, self.content, self.dialogue, self.puzzles, self.notice)
        self.visit.host = self.skirmish.host = host
        self.visit.party = self.skirmish.party = self.party

    def _lay_out_area(self, came_from: str | None) -> None:
        self.area = self.land.area(self.journey.area)
        name = f"lands/{self.land.id}/{self.area.id}"
        self.board.clear()
        with standing_in_for_sheets(scene_path(name)):
            self.scene = add_scene(self.view.world, name, LandScene, keep=False)
            self.scene.settle(self.content)
            self.scene.follow_story(self.journey.marks)
            self.view.bounds = self.scene.bounds.get_global_rect()
            self.view.flats.take_from(self.scene.map, self.view.bounds)
        self.board.terrain = self.scene.terrain
        self.view.tint(self.scene.ambient, 0)
        self.journey = replace(self.journey, cell=self._cell(came_from))
        self.party.place(self.scene.terrain, self._cell(), self.scene.occupied)
        self.view.look_at(self.party.leader.body, EYE_LINE, at_once=True)
        self.sound.play_music(self.area.music)

    def _cell(self, came_from: str | None = None) -> Cell:
        """Find the party's saved place, unless the map has changed under it."""
        cell = self.journey.cell
        if cell and self.scene.terrain.walkable(cell) and cell not in self.scene.occupied:
            return cell
        entrance = self.scene.entrance(came_from)
        goal = progress.current_goal(self.land, self.journey)
        if goal and goal.until == self.session.launch.dev and came_from is None:
            return self.scene.short_of(goal.at, entrance)
        return entrance

    def _left_off(self) -> Discovery | None:
        """Find the battle or the person that the game was closed at, if they are still there."""
        journey = self.journey
        battles = (fight for fight in self.scene.encounters if fight.stage == journey.stage)
        people = (person for person in self.scene.people if person.id == journey.talking_to)
        found = next(battles, None) or next(people, None)
        if found is None and (journey.stage or journey.talking_to):
            self.journey = replace(fighting.after_defeat(journey), talking_to=None)
        return found

    async def _travel(self, came_from: str) -> None:
        self.sound.play("travel")
        await self.curtain.close()
        self.scene.free()  # At once, so that two areas' pictures are never in memory together.
        self.view.flats.clear()
        forget_kept()
        forget_glyphs()
        tidy()
        self._lay_out_area(came_from)
        await self.curtain.open()
        spawn(self.banner.announce(self.area.name))

    async def _roam(self) -> Discovery:
        self.scene.follow_story(self.journey.marks)
        self.view.look_at(self.party.leader.body, EYE_LINE)
        self.sound.play_music(self.area.music)
        if self.area.mark not in self.journey.marks:
            await self.dialogue.play(self.area.arrival)
            self.journey = self.journey.marked(self.area.mark)
        if not progress.current_goal(self.land, self.journey):
            await self._clear_land()
            await tell_ending_if_due(self, self.session)
            self.sound.play_music(self.area.music)
        self._show_progress()
        found = await self.explorer.explore(self.scene, self.party)
        self.hud.hide()
        return found

    async def _clear_land(self) -> None:
        profile = self.session.profile
        if self.land.id not in profile.cleared:
            self.session.profile = replace(profile, cleared=profile.cleared | {self.land.id})
            self.sound.play("victory")
            await self.notice.announce(
                picture("icons", "map"),
                msg("Land cleared: {land}!", land=self.land.name),
                msg("Stay as long as you like. The world map is in the menu."),
            )

    def _show_progress(self) -> None:
        land, journey = self.land, self.journey
        goal, side_goal = progress.current_goal(land, journey), progress.side_goal(land, journey)
        if goal and goal.text not in self.hud.goal.messages:
            self.sound.play("quest")
        pursued = goal or side_goal
        way = self.scene.whereabouts(progress.heading(land, journey, pursued)) if pursued else None
        self.hud.show_goals(goal, side_goal, way)
        self.hud.gold.text = str(journey.gold)
        self.hud.walking_help.visible = goal == land.goals[0]
        fade_in(self.hud)
        for person in self.scene.people:
            person.show_bubble("quest" if progress.has_news(land, journey, person.id) else None)

    def _on_leader_left(self, cell: Cell) -> None:
        """Remember the last cell outside any battle, which is where the party returns to."""
        if self.explorer.active:
            self.journey = replace(self.journey, cell=cell)

    def _on_attention_moved(self, person: Actor | None) -> None:
        name = self.content.people[person.id].name if person else None
        self.hud.show_name(name, person.head if person else None)
        self.hud.controls.offer(msg("Talk"), in_range=self.explorer.can_talk)

    def _offer_retreat(self) -> None:
        self.pause_menu.retreat.visible = bool(self.battle.battle and not self.battle.battle.winner)

    def _on_retreat_pressed(self) -> None:
        self.journey = fighting.after_defeat(self.journey)
        spawn(self.curtain.go_on(), owner=self.curtain)

    async def _on_menu_pressed(self) -> None:
        await self.pause_menu.open()

    async def _on_notebook_requested(self) -> None:
        await self.notebook.open(practice=self.explorer.active)
