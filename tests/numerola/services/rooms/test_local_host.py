import socket
from contextlib import ExitStack

import pytest
from rooms import PATIENCE, Gamer, Tally, entry, raw
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from numerola.rules.rooms import limits
from numerola.rules.rooms.conversation import Conversation
from numerola.rules.rooms.places import PLACES
from numerola.rules.rooms.protocol import (
    Act,
    Closed,
    Happened,
    Interrupted,
    Refused,
    RoomChanged,
    Said,
    Say,
    Start,
    Started,
    Welcomed,
)
from numerola.rules.rooms.reasons import Reason
from numerola.services.rooms import courier, line
from numerola.services.rooms import host as host_module
from numerola.services.rooms.host import LocalHost
from numerola.services.rooms.routes import Nearby, OnServer
from numerola.services.rooms.store import MemoryStore


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setitem(PLACES, "tally", Tally())
    host = LocalHost()
    yield host
    host.close(PATIENCE)


@pytest.fixture
def gamer():
    with ExitStack() as stack:

        def make(route, **options):
            made = Gamer(route, **options)
            stack.callback(made.close, PATIENCE)
            return made

        yield make


@pytest.fixture
def team(host, gamer):
    """Kai and Mia in a started game, and its code."""
    kai, mia = gamer(host.route), gamer(Nearby())
    code = kai.creates("tally", "Kai")
    mia.joins(code.lower(), "Mia")
    kai.send(Start())
    kai.next(Started), mia.next(Started)
    return kai, mia, code


def test_two_players_on_one_computer_need_only_the_code(team):
    kai, mia, _ = team
    mia.send(Say("Moi!"))
    mia.send(Act({"add": 2}))
    assert [kai.next(Said), kai.next(Happened)] == [Said(2, "Moi!"), Happened(2, {"sum": 2})]


def test_a_mute_holds_when_a_player_comes_back_under_another_nickname(host, gamer):
    keyring = {}
    kai, mia = gamer(host.route), gamer(Nearby(), keyring=keyring)
    code = kai.creates("tally", "Kai")
    first = mia.joins(code, "Mia")
    talk = Conversation().meeting(first.room.players).toggling_mute(first.me)
    mia.close(PATIENCE)
    kai.next(RoomChanged, lambda event: len(event.room.players) == 1)
    gamer(Nearby()).joins(code, "Otso")
    room = gamer(Nearby(), keyring=keyring).joins(code.lower(), "Aino").room
    muted = talk.meeting(room.players).muted
    assert [player.name for player in room.players if player.id in muted] == ["Aino"]


def test_no_room_learns_the_secret_of_another(host, gamer):
    keyring = {}
    for _ in range(2):
        gamer(host.route, keyring=keyring).creates("tally", "Kai")
    assert len(set(keyring.values())) == 2


def test_a_wrong_code_finds_no_room(team, gamer):
    code = team[2]
    for wrong in (code[:3] + ("A" if code[3] != "A" else "B"), "no"):
        (leo := gamer(Nearby())).join(wrong, "Leo")
        assert leo.next(Closed) == Closed(Reason.NO_ROOM)


def test_a_leavers_last_act_arrives_and_the_seat_is_freed(team):
    kai, mia, _ = team
    mia.send(Act({"add": 4}))
    mia.close()
    assert kai.next(Happened).payload == {"sum": 4}
    assert [player.name for player in kai.next(RoomChanged).room.players] == ["Kai"]


def test_closing_the_host_tells_the_guests(host, team):
    host.close()
    assert team[1].next(Closed) == Closed(Reason.HOST_LEFT)


def test_a_link_rejoins_by_itself_and_then_sends_what_waited(host, gamer, monkeypatch):
    receive = line.Line.receive

    async def breaking(self, text):
        self.cut() if "break" in text else await receive(self, text)

    monkeypatch.setattr(line.Line, "receive", breaking)
    kai, mia = gamer(host.route), gamer(Nearby())
    mia.joins(kai.creates("tally", "Kai"), "Mia")
    kai.send(Start())
    kai.send(Act({"add": 3}))
    mia.next(Happened)
    mia.send(Say("break"))
    mia.next(Interrupted)
    mia.send(Act({"add": 1}))
    welcome = mia.next(Welcomed)
    assert (welcome.me, welcome.snapshot["sum"]) == (2, 3)
    assert mia.next(Happened) == Happened(2, {"sum": 4})


def test_bad_messages_are_refused_one_by_one(host, team):
    kai, _, code = team
    bad = ["{", b"\0", "[" * 3000, "x" * 5000, entry("Kai", code), Act({"add": "one"})]
    with raw(host.route.url(code), entry("Eve", code), *bad, Act({"add": 1})) as eve:
        reasons = [eve.next(Refused).reason for _ in bad]
        assert reasons == [Reason.MALFORMED] * 3 + [Reason.TOO_LONG] + [Reason.MALFORMED] * 2
        assert kai.next(Happened) == Happened(3, {"sum": 1})


@pytest.mark.parametrize("abuse", [[Act({"add": 0})] * 2000, ["x" * 100_000]], ids=["many", "huge"])
def test_a_flood_ends_its_own_connection_and_no_other(host, team, abuse):
    kai, mia, code = team
    with raw(host.route.url(code), entry("Eve", code)) as eve:
        eve.next(Welcomed)
        eve.send(*abuse)
        with pytest.raises(ConnectionClosed):
            eve.next(Started)
    mia.send(Say("still here"))
    assert kai.next(Said) == Said(2, "still here")


def test_nothing_is_obeyed_before_entering(host):
    with raw(host.route.url(None), Say("hi")) as eve:
        assert eve.next() == Closed(Reason.MALFORMED)


def test_a_connection_that_never_enters_is_ended(host, monkeypatch):
    monkeypatch.setattr(limits, "PULSE_SECONDS", 0.05)
    with raw(host.route.url(None)) as idler, pytest.raises(ConnectionClosed):
        idler.next()


def test_a_web_page_cannot_connect(host):
    with pytest.raises(InvalidStatus):
        connect(host.route.url(None), origin="http://page.invalid", proxy=None)


def test_a_host_asks_for_loopback_unless_the_network_was_chosen(monkeypatch):
    asked, create = [], socket.create_server

    def on_loopback(address):
        asked.append(address[0])
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(host_module, "network_address", lambda: "shown")
    hosts = [LocalHost(), LocalHost(network=True)]
    for each in hosts:
        each.close(PATIENCE)
    assert asked == ["127.0.0.1", "0.0.0.0"]
    assert [each.address for each in hosts] == [None, "shown"]


def test_a_server_that_is_down_or_misspelt_is_unreachable(gamer):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for server in (f"http://127.0.0.1:{deaf.getsockname()[1]}", "", "http://[", "ftp://"):
            (kai := gamer(OnServer(server))).create("tally", "Kai")
            assert kai.next(Closed) == Closed(Reason.UNREACHABLE)


def test_a_link_takes_silence_for_a_drop(host, gamer, monkeypatch):
    kai = gamer(host.route)
    kai.creates("tally", "Kai")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "SILENCE_SECONDS", 0.2)
        kai.send(Say("anybody?"))
        kai.next(Interrupted)
    assert kai.next(Welcomed).me == 1


def test_a_link_gives_up_when_its_patience_ends(host, gamer, monkeypatch):
    async def drop(self, socket):
        return None

    monkeypatch.setattr(courier.Courier, "_receive", drop)
    kai = gamer(host.route, patience=0)
    kai.creates("tally", "Kai")
    assert [kai.next(object), kai.next(object)] == [Interrupted(), Closed(Reason.LOST)]


def test_a_room_that_is_gone_after_a_drop_is_not_called_a_wrong_code(host, gamer, monkeypatch):
    async def drop(self, socket):
        return None

    async def forgotten(self, code):
        return None

    monkeypatch.setattr(courier.Courier, "_receive", drop)
    monkeypatch.setattr(MemoryStore, "find", forgotten)
    kai = gamer(host.route)
    kai.creates("tally", "Kai")
    assert kai.next(Closed) == Closed(Reason.ENDED)


def test_a_secure_server_gets_a_secure_socket():
    assert OnServer("https://school.invalid/a/").url(None) == "wss://school.invalid/a/ws/rooms/"
