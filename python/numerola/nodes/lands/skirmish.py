"""All that surrounds a battle: walking into it, trying again after a defeat, and the rewards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from godot import Node, Vector2, exposed, onready
from numerola.nodes.app.curtain import Curtain
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.battle.battle_screen import BattleScreen
from numerola.nodes.lands.encounter import Encounter
from numerola.nodes.lands.host import Host
from numerola.nodes.lands.land_scene import LandScene
from numerola.nodes.lands.party import UNDER_A_NOTICE, Party
from numerola.nodes.motion import wait
from numerola.nodes.resources import forget_kept, picture
from numerola.nodes.world.world_view import WorldView
from numerola.rules.combat.resolution import Outcome
from numerola.rules.combat.state import Battle, Side
from numerola.rules.journey import fighting, progress
from numerola.rules.journey.story import Land, Stage
from numerola.rules.learning import levels_of
from numerola.rules.puzzles import TOPICS
from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg, msg_plural


@exposed
class Skirmish(Node):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    curtain = onready(Curtain, "/root/Curtain")
    view = onready(WorldView, "%WorldView")
    battle = onready(BattleScreen, "%BattleScreen")

    host: Host
    land: Land
    party: Party

    async def meet(self, scene: LandScene, encounter: Encounter, outside: Cell) -> None:
        """Fight until the party wins or turns back to `outside`, taking up a saved battle."""
        stage = self.land.stage(encounter.stage)
        if stage.id in self.session.journey.marks:
            await self._tell_epilogue(stage)
            return
        if not progress.is_open(stage, self.session.journey):
            await self.host.say(stage.too_early)
            self.party.leader.walk([outside])
            await self.party.halt()
            return
        self.battle.frame(encounter)
        if not self.session.journey.battle:
            await self.party.go_to(encounter.arena.hero_cells)
            await self.host.say(stage.opening)
        while (end := await self._fight(scene, encounter, stage)).winner is Side.FOES:
            if not await self._regroup(scene, encounter, stage, outside):
                return
            self.battle.frame(encounter)
            await self.party.go_to(encounter.arena.hero_cells)
        await self._celebrate(stage, end)

    async def _fight(self, scene: LandScene, encounter: Encounter, stage: Stage) -> Battle:
        if saved := self.session.journey.battle:
            start = Outcome(saved, ())
        else:
            items = self.host.content.items.values()
            self.session.journey, start = fighting.begin_battle(
                self.land,
                self.session.journey,
                stage,
                encounter.arena,
                items,
                dict.fromkeys(TOPICS, level)
                if (level := self.session.class_level)
                else levels_of(self.session.guide),
            )
        actors = {hero.id: hero for hero in self.party.heroes} | encounter.foes
        self.party.in_file = False
        end = await self.battle.fight(self.host, stage, start, actors, scene.ambient)
        self.party.in_file = True
        forget_kept()
        return end

    async def _regroup(
        self, scene: LandScene, encounter: Encounter, stage: Stage, outside: Cell
    ) -> bool:
        """Take the party back to the path, and tell whether the player wants another try."""
        self.session.journey = fighting.after_defeat(self.session.journey)
        self.sound.play("defeat")
        await self.host.say(stage.defeat)
        retrying = await self.host.notice.offer_retry(
            picture("icons", "undo"),
            msg("Not this time"),
            msg("Nothing is lost. The battle starts again with everyone at full health."),
        )
        await self.curtain.close()
        encounter.reset(scene.terrain)
        self.party.place(scene.terrain, outside, scene.occupied)
        await self.curtain.open()
        return retrying

    async def _celebrate(self, stage: Stage, end: Battle) -> None:
        journey = fighting.after_victory(self.session.journey, stage, end)
        self.session.journey = replace(journey, cell=self.party.leader.cell)
        self.sound.play_music(self.land.area(journey.area).music)
        self.sound.play("victory")
        self.view.look_at(self.party.leader.body, UNDER_A_NOTICE)
        for hero in self.party.heroes:
            hero.facing = "se"
            hero.rest("cheer")
        await wait(self, 1.0)
        spoils = _spoils(stage, end, faded=bool(journey.rust) and stage != self.land.stages[-1])
        await self.host.notice.announce(picture("icons", "star"), msg("Victory!"), *spoils)
        self.sound.play("coin")
        for hero in self.party.heroes:
            hero.rest()
        self.view.look_at(self.party.leader.body, Vector2.ZERO)
        await self._tell_epilogue(stage)

    async def _tell_epilogue(self, stage: Stage) -> None:
        await self.host.say(stage.victory)
        self.session.journey = fighting.after_epilogue(self.session.journey, stage)


def _spoils(stage: Stage, end: Battle, faded: bool) -> Iterator[Message]:
    yield msg_plural("You earned {count} coin.", "You earned {count} coins.", stage.gold)
    if bonus := fighting.focus_bonus(end):
        yield msg_plural(
            "Focus bonus: {count} coin more!", "Focus bonus: {count} coins more!", bonus
        )
    if faded:
        yield msg("Some skills have grown rusty. Focus them, or practise in the Notebook!")
