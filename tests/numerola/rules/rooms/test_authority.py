from random import Random

import pytest
from rooms import Tally, entry

from numerola.rules.rooms import seating, wire
from numerola.rules.rooms.authority import apply
from numerola.rules.rooms.codes import draw_code, read_code
from numerola.rules.rooms.places import PLACES
from numerola.rules.rooms.protocol import (
    Act,
    Closed,
    Dress,
    Happened,
    Leave,
    Ping,
    Pinged,
    Refused,
    Said,
    Say,
    Start,
)
from numerola.rules.rooms.reasons import Reason
from numerola.rules.rooms.room import Room
from numerola.rules.rooms.screening import screened
from numerola.rules.rooms.seating import Standing

GUEST = Standing()


@pytest.fixture(autouse=True)
def tally(monkeypatch):
    monkeypatch.setitem(PLACES, "tally", Tally())


def admit(room, name, line=None, standing=GUEST, now=0):
    line = line or name
    return seating.admit(room, line, entry(name, secret=line), standing, now)


def lobby(*names):
    room = Room("ABCD", "tally", seed=7)
    for name in names:
        room, _ = admit(room, name)
    return room


def game(*names):
    return apply(lobby(*names), 1, Start(), 0)[0]


def names(room):
    return [player.name for player in room.view.players]


def test_codes_have_four_letters_and_neither_i_nor_o():
    random = Random(1)
    codes = list(filter(None, (draw_code(random) for _ in range(300))))
    assert {len(code) for code in codes} == {4}
    assert set("".join(codes)) == set("ABCDEFGHJKLMNPQRSTUVWXYZ")
    assert draw_code(random, "FUCK") is None


def test_a_typed_code_may_have_spaces_and_small_letters():
    typed = [" ab cd ", "ABC", "ABCDE", "ABCO", "AB1D", ""]
    assert [read_code(each) for each in typed] == ["ABCD", None, None, None, None, None]


def test_only_the_host_starts_and_not_alone_and_only_once():
    assert apply(lobby("Kai"), 1, Start(), 0)[1] == [("Kai", Refused(Reason.TOO_FEW))]
    assert apply(lobby("Kai", "Mia"), 2, Start(), 0)[1] == [("Mia", Refused(Reason.NOT_HOST))]
    room, news = apply(lobby("Kai", "Mia"), 1, Start(), 0)
    assert [(line, event.snapshot["me"]) for line, event in news] == [("Kai", 1), ("Mia", 2)]
    assert apply(room, 1, Start(), 0) == (room, [("Kai", Refused(Reason.ILLEGAL, "started"))])


def test_a_fifth_player_waits_until_a_seat_has_been_empty_for_a_while():
    room = lobby("Kai", "Mia", "Leo", "Ada")
    assert admit(room, "Eve") is Reason.FULL
    room, _ = seating.drop(room, 2, now=100)
    assert admit(room, "Eve", now=129) is Reason.FULL
    room, _ = admit(room, "Eve", now=130)
    assert [(p.id, p.colour) for p in room.view.players] == [(1, 0), (3, 2), (4, 3), (5, 1)]


def test_a_latecomer_drops_into_the_teams_progress():
    room, _ = apply(game("Kai", "Mia"), 2, Act({"add": 5}), 0)
    _, news = admit(room, "Leo")
    assert dict(news)["Leo"].snapshot == {"sum": 5, "members": [1, 2, 3], "me": 3}
    assert len(dict(news)["Kai"].room.players) == 3


def test_a_dropped_player_gets_the_same_seat_and_what_happened_meanwhile():
    room, _ = seating.drop(game("Kai", "Mia"), 2, 0)
    room, news = apply(room, 1, Act({"add": 3}), 0)
    assert news == [("Kai", Happened(1, {"sum": 3}))]
    room, news = seating.admit(room, "new line", entry("Mia"), GUEST, 500)
    assert dict(news)["new line"].snapshot == {"sum": 3, "members": [1, 2], "me": 2}
    assert names(room) == ["Kai", "Mia"]


def test_the_room_passes_on_when_its_host_leaves_or_drops():
    room, _ = apply(lobby("Kai", "Mia", "Leo"), 1, Leave(), 0)
    assert room.host == 2
    assert seating.drop(room, 2, 0)[0].host == 3


def test_a_player_whose_server_process_died_is_dropped_at_a_teammates_pulse():
    assert seating.pulse(lobby("Kai", "Mia"), 2, now=45)[0].online == (1, 2)
    room, _ = seating.pulse(lobby("Kai", "Mia"), 2, now=46)
    assert (room.online, room.host) == ((2,), 2)


def test_a_namesake_is_numbered_and_keeps_the_number():
    room, _ = admit(lobby("Kai"), "kai", line="second")
    assert names(room) == ["Kai", "kai (2)"]
    assert names(apply(room, 1, Leave(), 0)[0]) == ["kai (2)"]


@pytest.mark.parametrize("twin", ["\u041a\u0430i", "\u039aai", "\uff2bai"])
def test_a_name_in_another_alphabet_is_a_namesake(twin):
    assert names(admit(lobby("Kai"), twin)[0]) == ["Kai", f"{twin} (2)"]


def test_coming_and_going_is_limited_and_keeps_no_teammate_out():
    room = lobby("Kai")
    for _ in range(15):
        room, _ = admit(room, "Eve")
        room, _ = apply(room, room.member_on("Eve"), Leave(), 0)
    assert admit(room, "Eve") is Reason.TOO_MANY_TRIES
    for _ in range(15):
        room, _ = admit(seating.drop(room, 1, 0)[0], "Kai")
    assert admit(room, "Kai") is Reason.TOO_MANY_TRIES


def test_a_name_does_not_take_a_dropped_players_seat():
    room, _ = seating.drop(lobby("Kai", "Mia"), 1, 0)
    assert names(admit(room, "Kai", line="stranger")[0]) == ["Kai", "Mia", "Kai (2)"]


def test_the_plain_name_belongs_to_the_account():
    assert names(admit(lobby(), "Kai", standing=Standing(name_reserved=True))[0]) == ["Kai (2)"]
    room, _ = admit(lobby("Kai"), "Anything", standing=Standing("Kai"))
    assert [(p.name, p.logged_in) for p in room.view.players] == [("Kai (2)", False), ("Kai", True)]


def test_an_account_moves_its_seat_to_a_new_window():
    room, _ = admit(lobby(), "Kai", "old", Standing("Kai"))
    room, news = admit(room, "Kai", "new", Standing("Kai"))
    assert dict(news)["old"] == Closed(Reason.REPLACED)
    assert (room.member_on("old"), room.member_on("new")) == (None, 1)


@pytest.mark.parametrize("name", ["", "\u200b", "Kai (2)", "x" * 13, "fuck"])
def test_a_bad_nickname_is_refused(name):
    assert admit(lobby(), name, line="line") is Reason.BAD_NAME


def test_a_joiner_is_kept_out_of_another_places_room():
    request = entry("Mia", place="teahouse")
    assert seating.admit(lobby("Kai"), "line", request, GUEST, 0) is Reason.OTHER_PLACE


def test_chat_is_cleaned_masked_stamped_and_not_kept():
    room, news = apply(lobby("Kai", "Mia"), 2, Say(" hel\u200blo fuck "), 0)
    assert news == [(line, Said(2, "hello ****")) for line in ("Kai", "Mia")]
    assert "hello" not in wire.write(room)


def test_chat_from_a_changed_host_is_screened_again():
    assert screened(Said(1, "\u202efuck")) == Said(1, "****")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Say("a" * 121), Reason.TOO_LONG),
        (Say(" \u200b"), Reason.MALFORMED),
        (Dress("[b]mage"), Reason.MALFORMED),
        (Ping("rude words", 0, 0), Reason.MALFORMED),
        (Act({"add": -1}), Reason.ILLEGAL),
    ],
)
def test_a_refusal_changes_nothing_and_reaches_only_its_sender(command, reason):
    before = game("Kai", "Mia")
    after, [(line, refused)] = apply(before, 1, command, 0)
    assert (after, line, refused.reason) == (before, "Kai", reason)


@pytest.mark.parametrize(
    ("command", "event", "heard"),
    [(Say("hi"), Said, 21), (Ping("peaks", 1, 2), Pinged, 5)],
)
def test_twenty_seconds_of_hammering_get_a_chat_a_second_or_a_ping_in_five(command, event, heard):
    room, count = game("Kai", "Mia"), 0
    for tenth in range(200):
        room, news = apply(room, 1, command, tenth / 10)
        count += isinstance(news[0].event, event)
    assert count == heard


def test_rejoining_does_not_reset_the_rate():
    room, _ = apply(lobby("Kai"), 1, Say("one"), 0)
    room, _ = admit(seating.drop(room, 1, 0)[0], "Kai")
    assert apply(room, 1, Say("two"), 0.1)[1] == [("Kai", Refused(Reason.TOO_FAST, "chat"))]


def test_a_place_can_tell_one_member_only():
    _, news = apply(game("Kai", "Mia"), 1, Act({"add": 1, "to": [2]}), 0)
    assert news == [("Mia", Happened(1, {"sum": 1}))]


def test_a_room_survives_json():
    room, _ = seating.drop(game("Kai", "Mia"), 2, 1.5)
    assert wire.read_room(wire.write(room)) == room


def test_one_who_left_gets_their_id_back_from_a_stored_room():
    room = wire.read_room(wire.write(apply(game("Kai", "Mia"), 2, Leave(), 0)[0]))
    room, _ = admit(admit(room, "Otso")[0], "Aino", line="Mia")
    assert {it.name: it.id for it in room.view.players} == {"Kai": 1, "Otso": 3, "Aino": 2}


def test_a_room_that_was_stored_without_its_leavers_opens():
    stored = wire.write(lobby("Kai")).replace(',"leavers":[]', "")
    assert "leavers" not in stored
    assert wire.read_room(stored) == lobby("Kai")
