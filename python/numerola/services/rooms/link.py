"""The game's end of a room. Nothing here waits for the network, so a node may call it any frame."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Thread
from typing import TypeAlias

from numerola.rules.rooms import wire
from numerola.rules.rooms.codes import read_code
from numerola.rules.rooms.protocol import Closed, Command, Enter, Event, Welcomed
from numerola.rules.rooms.reasons import Reason
from numerola.services.rooms.routes import OnServer, Route
from numerola.services.rooms.sockets import Dial

_BACKLOG = 500

Keyring: TypeAlias = dict[tuple[Route, str], str]
"""A game's secret for each room that it has been in, by route and code. No two rooms share one."""


@dataclass
class Trays:
    """All that the game's thread and the link's share."""

    outgoing: deque[str] = field(default_factory=lambda: deque(maxlen=_BACKLOG))
    incoming: deque[Event] = field(default_factory=deque)
    online: bool = False
    closing: bool = False
    wake: Callable[[], None] = lambda: None


class RoomLink:
    """One stay in one room: `create` or `join` once, then `poll` for `Welcomed` or `Closed`."""

    def __init__(
        self,
        route: Route,
        patience: float = 120.0,
        dial: Dial | None = None,
        keyring: Keyring | None = None,
    ) -> None:
        """After a drop the link tries to rejoin for `patience` seconds.

        The game gives the engine's `dial`. Without one, the link uses the `websockets` package.
        Links that share a `keyring` are the same player to a room, whatever their nicknames.
        """
        self._keyring = {} if keyring is None else keyring
        self._secret = secrets.token_urlsafe()
        self._dial = dial
        self._route = route
        self._patience = patience
        self._trays = Trays()
        self._thread: Thread | None = None

    def create(self, place: str, name: str, look: str = "") -> None:
        self._enter(None, place, name, look)

    def join(self, code: str, name: str, look: str = "", place: str | None = None) -> None:
        """Join by a code as it was typed. With `place`, only a room that plays there."""
        if (read := read_code(code)) is None:
            self._trays.incoming.append(Closed(Reason.NO_ROOM))
        else:
            self._enter(read, place, name, look)

    def send(self, command: Command, *, fleeting: bool = False) -> None:
        """Queue a command. During a drop it waits, unless it is `fleeting`, as a position is."""
        if self._trays.online or not fleeting:
            self._trays.outgoing.append(wire.write(command))
            self._trays.wake()

    def poll(self) -> list[Event]:
        """The events since the last call, oldest first."""
        incoming = self._trays.incoming
        events = [incoming.popleft() for _ in range(len(incoming))]
        for event in events:
            if isinstance(event, Welcomed):
                self._keyring[self._route, event.room.code] = self._secret
        return events

    def close(self, wait: float = 0.0) -> None:
        """Leave the room for good. A game that is quitting can `wait` for the word to get out."""
        self._trays.closing = True
        self._trays.wake()
        if self._thread and wait:
            self._thread.join(wait)

    def _enter(self, code: str | None, place: str | None, name: str, look: str) -> None:
        if self._thread:
            raise RuntimeError("a RoomLink enters one room, once")
        token = self._route.token if isinstance(self._route, OnServer) else None
        self._secret = self._keyring.get((self._route, code or ""), self._secret)
        request = Enter(code, place, name, look, self._secret, token)
        self._thread = Thread(target=self._run, args=(request,), name="room link", daemon=True)
        self._thread.start()

    def _run(self, request: Enter) -> None:
        reason: Reason | None = Reason.LOST
        try:
            # Imported here so that a game played alone never pays for asyncio.
            from numerola.services.rooms.courier import Courier

            reason = Courier(
                self._dial or _pythons_dial(), self._route, request, self._trays, self._patience
            ).run()
        finally:
            if reason and not self._trays.closing:
                self._trays.incoming.append(Closed(reason))


def _pythons_dial() -> Dial:
    from numerola.services.rooms.dialling import dial

    return dial
