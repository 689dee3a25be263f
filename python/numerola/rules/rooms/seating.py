"""Who gets a seat in a room and under what name, and what follows when they drop or leave."""

import re
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count

from numerola.rules.chat import clean, nickname_fault
from numerola.rules.rooms import limits
from numerola.rules.rooms.likeness import alike
from numerola.rules.rooms.places import PLACES
from numerola.rules.rooms.protocol import Closed, Enter, Happened, Player, RoomChanged, Welcomed
from numerola.rules.rooms.reasons import Reason
from numerola.rules.rooms.room import Delivery, Outcome, Room, Seat

KEYWORD = re.compile(r"[A-Za-z0-9_-]{0,32}")
"""The form of a look or a zone, which are passed on unread."""
_SHORTEST_SECRET = 16


@dataclass(frozen=True)
class Standing:
    """What a server's accounts say of somebody who enters. With no server, nothing."""

    account: str | None = None
    """The name of the account that they are logged in to."""
    name_reserved: bool = False
    """Whether a guest's nickname is the name of somebody's account."""


def admit(
    room: Room, line: str, request: Enter, standing: Standing, now: float
) -> Outcome | Reason:
    """Seat a newcomer, or give a dropped player their seat back."""
    if len(request.secret) < _SHORTEST_SECRET or not KEYWORD.fullmatch(request.look):
        return Reason.MALFORMED
    if request.place not in (None, room.place):
        return Reason.OTHER_PLACE
    seat = own_seat(room, request, standing)
    farewell = [Delivery(seat.line, Closed(Reason.REPLACED))] if seat and seat.line else []
    if limits.ENTRIES.wait((seat or room).entry_due, now):
        return Reason.TOO_MANY_TRIES
    if seat is None:
        if standing.account is None and nickname_fault(request.name):
            return Reason.BAD_NAME
        if (roomy := _with_a_free_seat(room, now)) is None:
            return Reason.FULL
        room = _with_newcomer(roomy, request, standing)
        room = replace(room, entry_due=limits.ENTRIES.spend(room.entry_due, now))
        seat = room.seats[-1]
    player = replace(seat.player, online=True)
    due = limits.ENTRIES.spend(seat.entry_due, now)
    room = room.with_seat(
        replace(seat, player=player, key=_key(request), line=line, seen=now, entry_due=due)
    )

    room, news = _regroup(room, player.id, now)
    rules = PLACES[room.place]
    snapshot = None if room.state is None else rules.snapshot(room.state, player.id, now)
    welcome = Delivery(line, Welcomed(player.id, room.view, snapshot))
    return room, [*farewell, welcome, *(each for each in news if each.line != line)]


def own_seat(room: Room, request: Enter, standing: Standing) -> Seat | None:
    """The seat that is already this player's, by their secret or by their account."""
    for seat in room.seats:
        account = seat.player.name if seat.player.logged_in else None
        if seat.key == _key(request) or (account and account == standing.account):
            return seat
    return None


def drop(room: Room, member: int, now: float) -> Outcome:
    """A connection broke. The seat waits."""
    seat = room.seat(member)
    gone = replace(seat, player=replace(seat.player, online=False), line=None, seen=now)
    return _regroup(room.with_seat(gone), member, now)


def leave(room: Room, member: int, now: float) -> Outcome:
    return _regroup(room.without(member), member, now)


def pulse(room: Room, member: int, now: float) -> Outcome:
    """Note that a member is still connected, and drop those for whom nobody has said so."""
    room = room.with_seat(replace(room.seat(member), seen=now))
    deliveries = []
    for seat in room.seats:
        if seat.line and now - seat.seen > limits.SILENCE_SECONDS:
            room, news = drop(room, seat.player.id, now)
            deliveries += news
    return room, deliveries


def _regroup(room: Room, member: int, now: float) -> Outcome:
    """Pass the room on if its host is away, and tell the players and the place."""
    if room.online and room.host not in room.online:
        room = replace(room, host=room.online[0])
    deliveries = room.tell(RoomChanged(room.view))
    if room.state is not None:
        state, broadcasts = PLACES[room.place].regroup(room.state, room.online, now)
        room = replace(room, state=state)
        for broadcast in broadcasts:
            deliveries += room.tell(Happened(member, broadcast.payload), broadcast.to)
    return room, deliveries


def _with_a_free_seat(room: Room, now: float) -> Room | None:
    if len(room.seats) < limits.MOST_PLAYERS:
        return room
    away = [seat for seat in room.seats if not seat.line and now - seat.seen >= limits.SEAT_SECONDS]
    return room.without(min(away, key=lambda seat: seat.seen).player.id) if away else None


def _with_newcomer(room: Room, request: Enter, standing: Standing) -> Room:
    if name := standing.account:
        # The account may be newer than a guest's seat, and the plain name is the account's.
        for seat in room.seats:
            if not seat.player.logged_in and alike(seat.player.name, name):
                numbered = _free_name(room, seat.player.name, reserved=True)
                room = room.with_seat(seat.showing(replace(seat.player, name=numbered)))
    else:
        name = _free_name(room, clean(request.name), standing.name_reserved)
    colour = min(set(range(limits.MOST_PLAYERS)) - {seat.player.colour for seat in room.seats})
    room, member = _with_an_id(room, _key(request))
    player = Player(member, name, request.look, colour, logged_in=bool(standing.account))
    seat = Seat(player, _key(request), line=None, seen=0.0)
    return replace(room, seats=(*room.seats, seat))


def _with_an_id(room: Room, key: str) -> tuple[Room, int]:
    """Mutes go by id, so one who comes back under another nickname must not get a new one."""
    for leaver in room.leavers:
        if leaver.key == key:
            others = tuple(it for it in room.leavers if it is not leaver)
            return replace(room, leavers=others), leaver.member
    return replace(room, next_id=room.next_id + 1), room.next_id


def _free_name(room: Room, name: str, reserved: bool) -> str:
    taken = [seat.player.name for seat in room.seats]
    names = (f"{name} ({n})" if n > 1 else name for n in count(2 if reserved else 1))
    return next(each for each in names if not any(alike(each, other) for other in taken))


def _key(request: Enter) -> str:
    return sha256(request.secret.encode()).hexdigest()
