"""What a player may ask of a room, and what the room tells. No request names its sender."""

from dataclasses import dataclass, field
from typing import TypeAlias

from numerola.rules.rooms.place import Json
from numerola.rules.rooms.reasons import Reason

VERSION = 1


@dataclass(frozen=True)
class Player:
    """A member of a room, as the others see them."""

    id: int
    """Never given to anybody else in this room."""
    name: str
    """Unique in the room, such as `Kai (2)`."""
    look: str
    """The class, as a short lower-case word. A screen must allow for one it does not know."""
    colour: int
    """From 0 to 3, unique in the room."""
    online: bool = True
    logged_in: bool = False


@dataclass(frozen=True)
class RoomView:
    """What every member knows of the room."""

    code: str
    place: str
    seed: int
    players: tuple[Player, ...]
    host: int
    started: bool

    @property
    def online(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.online)

    def player(self, member: int) -> Player | None:
        return next((player for player in self.players if player.id == member), None)


@dataclass(frozen=True)
class Enter:
    """A connection's first request: to join the room `code`, or without one to create a room."""

    code: str | None
    place: str | None
    """Where a new room plays. A joiner who names one is kept out of rooms that play elsewhere."""
    name: str
    look: str
    secret: str = field(repr=False)
    """Made up by the game. Entering again with the same one gives the same seat, or the same id."""
    token: str | None = field(default=None, repr=False)
    version: int = VERSION


@dataclass(frozen=True)
class Start:
    """The host begins the game."""


@dataclass(frozen=True)
class Leave:
    """Give the seat up for good."""


@dataclass(frozen=True)
class Dress:
    look: str


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Ping:
    """Mark a spot on the map for the team."""

    zone: str
    x: float
    y: float


@dataclass(frozen=True)
class Act:
    """A move for the place's own rules."""

    payload: Json


Command: TypeAlias = Start | Leave | Dress | Say | Ping | Act
Request: TypeAlias = Enter | Command


@dataclass(frozen=True)
class Welcomed:
    """You are in, for the first time or after a drop. There is a snapshot if the game is on."""

    me: int
    room: RoomView
    snapshot: Json | None


@dataclass(frozen=True)
class RoomChanged:
    """Somebody came, dropped, left, changed class or became the host."""

    room: RoomView


@dataclass(frozen=True)
class Started:
    room: RoomView
    snapshot: Json


@dataclass(frozen=True)
class Said:
    """A line of chat, cleaned and masked. Its sender gets it too."""

    sender: int
    text: str


@dataclass(frozen=True)
class Pinged:
    """Its sender gets it too."""

    sender: int
    zone: str
    x: float
    y: float


@dataclass(frozen=True)
class Happened:
    """A place's broadcast. The sender is the member who acted, came or went."""

    sender: int
    payload: Json


@dataclass(frozen=True)
class Refused:
    """One request of yours changed nothing. You are still in the room."""

    reason: Reason
    detail: str = ""


@dataclass(frozen=True)
class Interrupted:
    """The link dropped and is trying to rejoin. `Welcomed` or `Closed` follows."""


@dataclass(frozen=True)
class Closed:
    """You did not get in, or are out for good. Nothing follows."""

    reason: Reason


Event: TypeAlias = (
    Welcomed | RoomChanged | Started | Said | Pinged | Happened | Refused | Interrupted | Closed
)
