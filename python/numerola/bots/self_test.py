"""Checks a build from the inside: it solves a puzzle, saves, reloads, and opens every place."""

from __future__ import annotations

from dataclasses import replace

from godot import Node, PackedScene, load
from numerola.bots.hands import BotError
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.app.session import Session
from numerola.nodes.lands.land_screen import LandScreen
from numerola.nodes.ui.world_map import WorldMap
from numerola.services.content import load_content
from numerola.services.places import load_atlas

_FRAMES_IN_A_PLACE = 60


def start(session: Session) -> None:
    async def play() -> str:
        await SelfTest(session).play()
        return "self-test: finished"

    run_bot(session, play())


class SelfTest(Playthrough):
    async def play(self) -> None:
        screen = await self.enter_land()
        await self.play_until(screen, lambda: screen.puzzles.proceed.visible)
        _report("solved a puzzle")
        await self.play_until(screen, lambda: screen.explorer.active)
        await self._save_and_reload()
        atlas = load_atlas()
        for place in filter(atlas.built.__contains__, atlas.places):
            await self._open(place)
            _report(f"opened {place}")
        await self._go(None)
        await self.screen(WorldMap)

    async def _save_and_reload(self) -> None:
        before = self.session.profile
        await self.quit_and_resume(LandScreen)
        after = self.session.profile
        if not before.recent or (after.recent, after.journeys) != (before.recent, before.journeys):
            raise BotError("the profile did not come back from the disk as it was saved")
        _report("saved and reloaded")

    async def _open(self, place: str) -> None:
        scene = await self._go(place)
        screen = load_atlas().places[place].screen
        if screen and scene.scene_file_path != f"res://scenes/{screen}.tscn":
            raise BotError(f"{place} did not open")
        if land := load_content().lands.get(place):
            if not isinstance(scene, LandScreen) or scene.land.id != place:
                raise BotError(f"{place} did not open")
            for area in land.areas:
                load(f"res://scenes/lands/{place}/{area.id}.tscn", PackedScene).instantiate().free()
        await self.hands.wait(_FRAMES_IN_A_PLACE)

    async def _go(self, place: str | None) -> Node:
        """Go straight there, as the command line does, whatever the last place was showing."""
        self.hands.tree.unload_current_scene()
        self.session.profile = replace(self.session.profile, place=place)
        await self.curtain.go_on()
        return await self.screen(Node)


def _report(step: str) -> None:
    print(f"self-test: {step}", flush=True)
