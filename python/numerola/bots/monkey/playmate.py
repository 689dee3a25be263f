"""A fickle second player in the monkey's own process, so that a room can start."""

from __future__ import annotations

from random import Random

from numerola.nodes.together.team import Team
from numerola.rules.chat import QUICK_REPLIES
from numerola.rules.rooms.protocol import (
    Closed,
    Command,
    Ping,
    RoomChanged,
    RoomView,
    Say,
    Start,
    Welcomed,
)
from numerola.services.rooms.host import LocalHost
from numerola.services.rooms.link import RoomLink
from numerola.services.rooms.routes import OnServer

_NAMES = ("Mia", "Bot", "WWWWWWWWWWWW")
_LINES = (QUICK_REPLIES[0].id, "[b]moi[/b] {name} %s", "W" * 120)
_DEEDS: tuple[Command, ...] = (*map(Say, _LINES), Ping("peaks", 9, 9), Start())
_CHATTY, _RESTLESS = 0.05, 0.005


class Playmate:
    def __init__(self, team: Team, server: str, dice: Random) -> None:
        self._team, self._server, self._dice = team, OnServer(server), dice
        self._link: RoomLink | None = None
        self._host: LocalHost | None = None
        self.room: RoomView | None = None

    @property
    def settled(self) -> bool:
        """Whether it is in a room or has given up, rather than on its way."""
        self._listen()
        return bool(self.room or not self._link)

    def invite(self, place: str, on_server: bool) -> None:
        """Create a room for the monkey to join."""
        self.leave()
        self._host = None if on_server else LocalHost()
        self._link = RoomLink(self._host.route if self._host else self._server)
        self._link.create(place, self._dice.choice(_NAMES))

    def play(self) -> None:
        """Follow the monkey into its room, and there talk, start the game or leave."""
        self._listen()
        team, roll = self._team, self._dice.random()
        if not team.room:
            return
        if self.room and (self.room.code != team.room.code or roll < _RESTLESS):
            self.leave()
        elif not self._link:
            self._link = RoomLink(team.host.route if team.host else self._server)
            self._link.join(team.room.code, self._dice.choice(_NAMES))
        elif roll < _CHATTY:
            self._link.send(self._dice.choice(_DEEDS))

    def leave(self) -> None:
        for held in (self._link, self._host):
            if held:
                held.close()
        self._link = self._host = self.room = None

    def _listen(self) -> None:
        for event in self._link.poll() if self._link else ():
            if isinstance(event, Welcomed | RoomChanged):
                self.room = event.room
            elif isinstance(event, Closed):
                self.leave()
