"""The bot on the map."""

from __future__ import annotations

from godot import Key, Rect2, Vector2
from numerola.bots.album import Album
from numerola.bots.hands import BotError, Hands
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules import isometry
from numerola.rules.journey.walking import talking_place
from numerola.rules.routes import find_routes
from numerola.rules.terrain import Cell

_CLEAR_OF_THE_HUD = 56


class Walker:
    def __init__(self, hands: Hands, album: Album, screen: LandScreen) -> None:
        self._hands, self._album, self._screen = hands, album, screen

    async def head_for(self, goal: str) -> None:
        """Go one leg of the way to a person or a stage, and talk to the person on arriving."""
        scene, leader = self._screen.scene, self._screen.party.leader
        routes = find_routes(scene.terrain, [leader.cell], {other.cell for other in scene.people})
        person = next((other for other in scene.people if other.id == goal), None)
        if person:
            end = talking_place(scene.terrain, routes, person.cell)
        else:
            (encounter,) = (fight for fight in scene.encounters if fight.stage == goal)
            end = encounter.arena.hero_cells[0]
        if end not in routes.costs or end is None:
            raise BotError(f"there is no way to {goal}")
        path = routes.path(end)
        if not self._hands.use_mouse:
            await self._hands.press(*_keys(leader.cell, path[0]) if path else [Key.KEY_E])
            return
        while not self._screen.view.settled:
            await self._hands.wait()
        spots = [self._screen.board.top_of(cell) for cell in path]
        if person:
            spots.append(person.body.global_position - Vector2(0, 10))
        open_view = Rect2(Vector2.ZERO, self._screen.size).grow(-_CLEAR_OF_THE_HUD)
        seen = [at for at in map(self._screen.view.to_screen, spots) if open_view.has_point(at)]
        await self._hands.hover(seen[-1])
        await self._album.shoot(f"way-to-{goal}")
        await self._hands.click(seen[-1])


def _keys(start: Cell, end: Cell) -> list[Key]:
    here, there = isometry.centre(start), isometry.centre(end)
    wanted = {
        Key.KEY_W: there.y < here.y,
        Key.KEY_S: there.y > here.y,
        Key.KEY_A: there.x < here.x,
        Key.KEY_D: there.x > here.x,
    }
    return [key for key, pressed in wanted.items() if pressed]
