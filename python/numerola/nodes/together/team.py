"""The autoload that holds this game's place in a room, from one screen to the next."""

from __future__ import annotations

from collections import deque
from time import monotonic
from typing import TYPE_CHECKING

from godot import Node, Signal, exposed, signal

if TYPE_CHECKING:  # The title screen opens without loading the rules or the network.
    from numerola.nodes.together.engine_sockets import EngineSockets
    from numerola.rules.rooms.conversation import Conversation
    from numerola.rules.rooms.place import Json
    from numerola.rules.rooms.protocol import Command, Event, RoomView
    from numerola.rules.text import Message
    from numerola.services.rooms.host import LocalHost
    from numerola.services.rooms.link import Keyring, RoomLink
    from numerola.services.rooms.routes import Route

_FAREWELL_SECONDS = 0.5


@exposed
class Team(Node):
    changed = signal()
    """`room` or `connected` is different."""
    received: Signal[Event] = signal(object)
    """Follows `changed`. Chat and pings from a muted or flooding player never get this far."""
    talked = signal()
    """`conversation` is different."""

    def __init__(self) -> None:
        self.room: RoomView | None = None
        """None when playing alone."""
        self.me = 0
        self.snapshot: Json | None = None
        """The place's state as of the latest `Started` or `Welcomed`."""
        self.connected = False
        """False in a room while the link is trying to rejoin."""
        self.held = False
        """While true, events wait: set it over a change of screen, so that none is missed."""
        self.host: LocalHost | None = None
        """Set if the room is in this very game."""
        self._link: RoomLink | None = None
        self._keyring: Keyring = {}
        self._sockets: EngineSockets | None = None
        self._waiting: deque[Event] = deque()
        self._conversation: Conversation | None = None
        self._chat_due = self._ping_due = 0.0

    def _ready(self) -> None:
        self.process_mode = Node.ProcessMode.PROCESS_MODE_ALWAYS
        self.set_process(False)

    def _process(self, delta: float) -> None:
        if self._link:
            self._waiting.extend(self._link.poll())
        while self._waiting and not self.held:
            self._receive(self._waiting.popleft())

    def _exit_tree(self) -> None:
        self._hang_up(_FAREWELL_SECONDS)
        if self._sockets:
            self._sockets.shut()

    @property
    def conversation(self) -> Conversation:
        from numerola.rules.rooms.conversation import Conversation

        return self._conversation or Conversation()

    @conversation.setter
    def conversation(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self.talked.emit()

    def link_to(self, route: Route) -> RoomLink:
        """Make a link that works in a player's build too."""
        from numerola.nodes.together.engine_sockets import EngineSockets
        from numerola.services.rooms.link import RoomLink

        self._sockets = self._sockets or EngineSockets()
        return RoomLink(route, dial=self._sockets.dial, keyring=self._keyring)

    def enter(self, link: RoomLink, host: LocalHost | None = None) -> None:
        """Take over a link that is creating or joining. `Welcomed` or `Closed` follows."""
        self._hang_up()
        self._link, self.host = link, host
        self.set_process(True)

    def leave(self) -> None:
        self._hang_up()
        self.changed.emit()
        self.talked.emit()

    def send(self, payload: Json, *, fleeting: bool = False) -> None:
        """Make a move in the place. A `fleeting` one, such as a position, is lost in a drop."""
        from numerola.rules.rooms.protocol import Act

        self.request(Act(payload), fleeting=fleeting)

    def request(self, command: Command, *, fleeting: bool = False) -> None:
        if self._link:
            self._link.send(command, fleeting=fleeting)

    def say(self, text: str) -> Message | None:
        """Send a line of chat, or tell why not."""
        from numerola.rules.rooms import limits, protocol

        if objection := self._objection(self._chat_due):
            return objection
        self._chat_due = monotonic() + limits.CHATS.interval
        self.request(protocol.Say(text))
        return None

    def ping(self, zone: str, x: float, y: float) -> Message | None:
        """Mark a spot for the team, or tell why not."""
        from numerola.rules.rooms import limits, protocol

        if objection := self._objection(self._ping_due):
            return objection
        self._ping_due = monotonic() + limits.PINGS.interval
        self.request(protocol.Ping(zone, x, y))
        return None

    def _objection(self, due: float) -> Message | None:
        from numerola.rules.rooms.reasons import Reason

        if not self.connected:
            return Reason.LOST.message
        return Reason.TOO_FAST.message if monotonic() < due else None

    def _receive(self, event: Event) -> None:
        from numerola.rules.rooms import protocol

        if isinstance(event, protocol.Welcomed | protocol.Started | protocol.RoomChanged):
            self._conversation = self.conversation.meeting(event.room.players)
        match event:
            case protocol.Welcomed(me, room, snapshot):
                self.me, self.room, self.snapshot, self.connected = me, room, snapshot, True
                self.changed.emit()
            case protocol.Started(room, snapshot):
                self.room, self.snapshot = room, snapshot
                self.changed.emit()
            case protocol.RoomChanged(room):
                self.room = room
                self.changed.emit()
            case protocol.Interrupted():
                self.connected = False
                self.changed.emit()
            case protocol.Closed():
                self.leave()
            case protocol.Said(sender) | protocol.Pinged(sender):
                if not (speaker := self.room and self.room.player(sender)):
                    return
                talk, now = self.conversation, monotonic()
                if isinstance(event, protocol.Said):
                    heard = talk.hearing(speaker, event.text, now, own=sender == self.me)
                else:
                    heard = talk.pinged(sender, now)
                if heard is None:
                    return
                self.conversation = heard
        self.received.emit(event)

    def _hang_up(self, wait: float = 0.0) -> None:
        if self._link:
            self._link.close(wait)
        if self.host:
            self.host.close(wait)
        self._link = self.host = self.room = self.snapshot = self._conversation = None
        self.connected = self.held = False
        self._waiting.clear()
        self.set_process(False)
