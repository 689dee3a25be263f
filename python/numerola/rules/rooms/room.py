"""A room as its authority knows it. It holds no chat."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from numerola.rules.rooms.place import Json
from numerola.rules.rooms.protocol import Event, Player, RoomView

_MOST_LEAVERS = 16


@dataclass(frozen=True)
class Seat:
    """A player, and what the others are not told about them."""

    player: Player
    key: str
    """A digest of the secret that takes this seat back."""
    line: str | None
    """The connection that speaks for the player. None while they are dropped."""
    seen: float
    chat_due: float = 0.0
    ping_due: float = 0.0
    entry_due: float = 0.0

    def showing(self, player: Player) -> Seat:
        return replace(self, player=player)


@dataclass(frozen=True)
class Leaver:
    """Somebody whose seat is gone. If they come back, they have the same id."""

    key: str
    member: int


@dataclass(frozen=True)
class Room:
    code: str
    place: str
    seed: int
    seats: tuple[Seat, ...] = ()
    host: int = 1
    next_id: int = 1
    entry_due: float = 0.0
    state: Json | None = None
    """The place's shared state. None until the host starts."""
    leavers: tuple[Leaver, ...] = ()

    @property
    def view(self) -> RoomView:
        players = tuple(seat.player for seat in self.seats)
        return RoomView(
            self.code, self.place, self.seed, players, self.host, self.state is not None
        )

    @property
    def online(self) -> tuple[int, ...]:
        return tuple(seat.player.id for seat in self.seats if seat.line)

    def seat(self, member: int) -> Seat:
        return next(seat for seat in self.seats if seat.player.id == member)

    def member_on(self, line: str) -> int | None:
        """Whom a connection speaks for."""
        return next((seat.player.id for seat in self.seats if seat.line == line), None)

    def with_seat(self, changed: Seat) -> Room:
        seats = (changed if seat.player.id == changed.player.id else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def without(self, member: int) -> Room:
        seats = tuple(seat for seat in self.seats if seat.player.id != member)
        left = (Leaver(seat.key, member) for seat in self.seats if seat.player.id == member)
        return replace(self, seats=seats, leavers=(*self.leavers, *left)[-_MOST_LEAVERS:])

    def tell(self, event: Event, members: tuple[int, ...] | None = None) -> list[Delivery]:
        """Address an event to those of `members` who are online; to everybody by default."""
        return [
            Delivery(seat.line, event)
            for seat in self.seats
            if seat.line and (members is None or seat.player.id in members)
        ]


class Delivery(NamedTuple):
    line: str
    event: Event


Outcome = tuple[Room, list[Delivery]]
