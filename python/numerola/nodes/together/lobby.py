"""The window where a team gathers: the door first, and then the room's code, roster and chat."""

from __future__ import annotations

from godot import Button, Color, Control, Label, exposed, onready, spawn
from numerola.nodes.accounts.account_window import AccountWindow
from numerola.nodes.app.session import Session
from numerola.nodes.lettering.pan import bring_into_view
from numerola.nodes.pad.usher import how_to_write
from numerola.nodes.resources import add_scene, fill
from numerola.nodes.together.chat_panel import ChatPanel
from numerola.nodes.together.colours import COLOURS
from numerola.nodes.together.door import Door, Way
from numerola.nodes.together.team import Team
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.rules.rooms import limits
from numerola.rules.rooms.protocol import Closed, Event, Player, Refused, RoomView, Start
from numerola.rules.rooms.reasons import Reason
from numerola.rules.text import Message, msg

_FAINT = Color(1, 1, 1, 0.65)
_UNREACHABLE = {
    Way.COMPUTER: msg("No room on this computer has that code. Check the four letters."),
    Way.NETWORK: msg("Nobody answers. Check the code, the address, and that you share a network."),
    Way.SERVER: msg("The server does not answer. You can still play alone or on a local network."),
}


@exposed
class Lobby(Modal):
    session = onready(Session, "/root/Session")
    team = onready(Team, "/root/Team")
    card = onready(Control, "%Card")
    door = onready(Door, "%Door")
    inside = onready(Control, "%Inside")
    code = onready(Label, "%Code")
    address = onready(MessageLabel, "%Address")
    seats = onready(Control, "%Seats")
    chat = onready(ChatPanel, "%Chat")
    note = onready(MessageLabel, "%Note")
    start = onready(Button, "%Start")
    back = onready(Button, "%Back")

    def __init__(self) -> None:
        self._open = self._knocking = False

    def _ready(self) -> None:
        self.team.changed.connect(self._show_room)
        self.team.received.connect(self._on_received)

    async def open(self, place: str, look: str = "") -> bool:
        """Return true once the game is on, before any event that follows `Team.snapshot`."""
        self._open = True
        self.door.prepare(place, look)
        self._show_room()
        await self.run(self.door.create)
        self._open = False
        return self.team.room is not None

    def cancel(self) -> None:
        """Step back: out of the room or the attempt, or else out of the window."""
        if self.team.room or self._knocking:
            self.sound.play("back")
            self.team.leave()
        else:
            super().cancel()

    def _show_room(self) -> None:
        if not self._open:
            return
        room, arriving = self.team.room, self.door.visible
        self._knocking = False
        self.door.set_waiting(False)
        self.door.visible, self.inside.visible = room is None, room is not None
        self.start.visible = room is not None and room.host == self.team.me
        self.note.say(self._advice(room) if room else how_to_write(self))
        if room is None:
            self.door.create.grab_focus()
            return
        self.code.text = room.code
        self.address.say(self._whereabouts())
        self._show_roster(room)
        if arriving:
            self.chat.tell(None)
            (self.start if self.start.visible else self.chat.quick).grab_focus()

    def _show_roster(self, room: RoomView) -> None:
        for index, seat in enumerate(fill(self.seats, "together/seat", Label, limits.MOST_PLAYERS)):
            player = room.players[index] if index < len(room.players) else None
            seat.text = self.session.text(self._title(room, player) if player else msg("Free seat"))
            seat.modulate = COLOURS[player.colour] if player and player.online else _FAINT

    def _title(self, room: RoomView, player: Player) -> Message:
        name = player.name
        if not player.online:
            return msg("{name} · away", name=name)
        if player.id == self.team.me:
            return msg("{name} · you", name=name)
        if player.id == room.host:
            return msg("{name} · host", name=name)
        return msg("{name} · ready", name=name)

    def _whereabouts(self) -> Message | None:
        if not (self.team.host and self.door.way is Way.NETWORK):
            return None
        if address := self.team.host.address:
            return msg("Host's address: {address}", address=address)
        return msg("This computer is not on a network.")

    def _advice(self, room: RoomView) -> Message:
        if not self.team.connected:
            return msg("The connection broke. Trying to rejoin…")
        if room.host != self.team.me:
            return msg("You are in! The host starts the game.")
        if len(room.online) < limits.FEWEST_PLAYERS:
            return msg("Read the code out to your friends.")
        return msg("Start when you like. Others can still join later.")

    def _tell(self, trouble: Message | None) -> None:
        self.note.say(trouble)
        if trouble:
            spawn(bring_into_view(self.note), owner=self)

    def _on_received(self, event: Event) -> None:
        if not self._open:
            return
        if self.team.room and self.team.room.started:
            self.close()
        elif isinstance(event, Closed) and event.reason is Reason.UNREACHABLE:
            self._tell(_UNREACHABLE[self.door.way])
        elif isinstance(event, Closed) or (isinstance(event, Refused) and event.detail != "chat"):
            self._tell(event.reason.message)

    def _on_knocked(self) -> None:
        self._knocking = True
        self.door.set_waiting(True)
        self.note.say(msg("Connecting…"))

    def _on_remarked(self, remark: Message | None) -> None:
        self._tell(remark)
        if not remark:
            self.note.say(how_to_write(self))

    async def _on_server_requested(self) -> None:
        window = add_scene(self, "accounts/account_window", AccountWindow)
        self.card.modulate = Color.TRANSPARENT
        await window.open()
        self.card.modulate = Color.WHITE
        window.queue_free()
        self.note.say()

    def _on_start_pressed(self) -> None:
        self.team.request(Start())
