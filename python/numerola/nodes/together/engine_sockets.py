"""The engine's WebSocket for a link's thread. Unlike Python's, it has TLS in every build."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from threading import Lock
from urllib.parse import urlsplit

from godot import Error, WebSocketPeer
from numerola.rules.rooms import limits
from numerola.services.rooms.sockets import ClientSocket

_GLANCE_SECONDS = 0.01
_State = WebSocketPeer.State


class EngineSockets:
    """Every call of the engine is made under one lock, so that `shut` can end them all."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._peers: dict[_Socket, WebSocketPeer] = {}
        self._shut = False

    @asynccontextmanager
    async def dial(self, url: str) -> AsyncIterator[ClientSocket]:
        parts, socket = urlsplit(url), _Socket(self)
        if parts.scheme not in ("ws", "wss") or not parts.hostname or parts.port == 0:
            raise ValueError(f"{url!r} is not a room's address")
        try:
            self._open(socket, url)
            async with asyncio.timeout(limits.ANSWER_SECONDS):
                while (state := socket.poll()) == _State.STATE_CONNECTING:
                    await asyncio.sleep(_GLANCE_SECONDS)
                if state != _State.STATE_OPEN:
                    raise await _cause_of_failure(parts.hostname, parts.port)
            yield socket
        finally:
            with suppress(ConnectionError), self.peer_of(socket):
                self._peers.pop(socket).close()

    def shut(self) -> None:
        """Call before the engine quits: a link's thread may outlive it."""
        with self._lock:
            self._shut = True
            self._peers.clear()

    @contextmanager
    def peer_of(self, socket: _Socket) -> Iterator[WebSocketPeer]:
        with self._lock:
            if socket not in self._peers:
                raise ConnectionError("the socket is shut")
            yield self._peers[socket]

    def _open(self, socket: _Socket, url: str) -> None:
        sys.audit("numerola.connect", url)  # Python's own events miss the engine's sockets.
        with self._lock:
            if self._shut:
                raise ConnectionError("the engine is quitting")
            self._peers[socket] = peer = WebSocketPeer()
            peer.inbound_buffer_size = 2 * limits.EVENT_BYTES
            if peer.connect_to_url(url) != Error.OK:
                raise ConnectionError(url)


class _Socket:
    def __init__(self, sockets: EngineSockets) -> None:
        self._sockets = sockets

    def poll(self) -> WebSocketPeer.State:
        with self._sockets.peer_of(self) as peer:
            peer.poll()
            return peer.get_ready_state()

    async def send(self, text: str) -> None:
        with self._sockets.peer_of(self) as peer:
            if peer.get_ready_state() != _State.STATE_OPEN or peer.send_text(text) != Error.OK:
                raise ConnectionError("the socket has closed")

    async def recv(self) -> str:
        while self.poll() == _State.STATE_OPEN:
            if (text := self._take()) is not None:
                return text
            await asyncio.sleep(_GLANCE_SECONDS)
        raise ConnectionError("the socket has closed")

    def _take(self) -> str | None:
        with self._sockets.peer_of(self) as peer:
            if not peer.get_available_packet_count():
                return None
            return bytes(peer.get_packet()).decode(errors="replace")


async def _cause_of_failure(host: str, port: int | None) -> OSError:
    """The engine gives none, so ask the system whether a computer is there and refuses the port."""
    if port:
        try:
            _, stream = await asyncio.open_connection(host, port)
        except OSError as error:
            return error
        stream.close()
    return ConnectionError("no room answers")
