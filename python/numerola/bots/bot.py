"""What the bots of all places share: their hands, their album, and the ways in and out."""

from __future__ import annotations

from importlib import import_module
from typing import TypeVar

from godot import Key, Node, Vector2, Vector2i
from numerola.bots import front_door
from numerola.bots.album import Album
from numerola.bots.hands import BotError, Hands, button_at
from numerola.bots.presses import fewest_presses
from numerola.bots.running import curtain_of
from numerola.nodes.app.session import Session
from numerola.nodes.ui.world_map import WorldMap
from numerola.rules.journey.profile import FIRST_LAND
from numerola.services.content import load_content

N = TypeVar("N", bound=Node)

_ARROWS = {
    Key.KEY_LEFT: Vector2.LEFT,
    Key.KEY_RIGHT: Vector2.RIGHT,
    Key.KEY_UP: Vector2.UP,
    Key.KEY_DOWN: Vector2.DOWN,
}


class Bot:
    """Reads the game's state to choose its moves, and acts through `hands` alone."""

    def __init__(self, session: Session) -> None:
        self.session, self.curtain = session, curtain_of(session)
        self.place = session.launch.place or FIRST_LAND
        self.hands = Hands(session.get_tree(), session.launch.input)
        self.album = Album(self.hands, session.launch.shots)
        # Without a display, the window would be 64 pixels wide.
        self.hands.tree.root.size = Vector2i(*session.launch.size)

    async def play(self) -> None:
        """Play the place as far as `launch.until`, or to its end. Raises `BotError`."""
        raise NotImplementedError

    @property
    def on_site(self) -> bool:
        """Whether the place is on the screen. A new profile is in the first land before that."""
        return True

    def scenery(self) -> str:
        """Name the part of the place that is on the screen, which the benchmark times apart."""
        return self.place

    async def enter(self, kind: type[N]) -> N:
        """Start a new profile, and travel to the place by the world map."""
        await front_door.enter(self.hands, self.album, self.session)
        if self.session.profile.place != self.place:
            await self.leave_by("%ToMap")
            await self._travel(await self.screen(WorldMap))
        return await self.screen(kind)

    async def quit_and_resume(self, kind: type[N]) -> N:
        """Close the profile, and continue it from the disk."""
        await self.leave_by("%ToTitle")
        await front_door.resume(self.hands, self.album, self.session)
        return await self.screen(kind)

    async def leave_by(self, button: str) -> None:
        """Press one of the pause menu's buttons."""
        screen = self.hands.tree.current_scene
        assert screen
        await self.hands.push(button_at(screen, "%Menu"), Key.KEY_ESCAPE, "pause")
        await self.album.shoot("pause")
        await self.hands.push(button_at(screen.get_node("%PauseMenu"), button))

    async def screen(self, kind: type[N]) -> N:
        while not isinstance(scene := self.hands.tree.current_scene, kind) or self.curtain.drawn:
            await self.hands.wait()
        return scene

    async def _travel(self, chart: WorldMap) -> None:
        if self.hands.use_mouse:
            await self.hands.push(chart.markers[self.place].button)
        else:
            for key in _arrows_to(chart, self.place):
                await self.hands.press(key)
        await self.album.shoot(f"travel-to-{self.place}")
        await self.hands.push(chart.travel)


def bot_for(session: Session) -> Bot:
    """All lands have one bot. Any other place has a module of its name with a `Player`."""
    place = session.launch.place or FIRST_LAND
    if place in load_content().lands:
        bot: Bot = import_module("numerola.bots.playthrough").Playthrough(session)
    else:
        bot = import_module(f"numerola.bots.{place}").Player(session)
    return bot


def _arrows_to(chart: WorldMap, place: str) -> tuple[Key, ...]:
    def steps(here: str) -> list[tuple[Key, str | None]]:
        return [(key, chart.neighbour(here, heading)) for key, heading in _ARROWS.items()]

    if (keys := fewest_presses(chart.chosen, place, steps)) is None:
        raise BotError(f"the arrow keys cannot reach {place}")
    return keys
