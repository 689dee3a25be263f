import os
import subprocess
import sys
from itertools import islice

import pytest

from numerola.rules.journey.profile import LONGEST_NAME, Profile
from numerola.services.paths import PACKAGE
from numerola.services.saves.errors import InUseError
from numerola.services.saves.names import clean_name, objection_to, suggestions
from numerola.services.saves.opening import rename
from numerola.services.saves.profiles import dump_profile
from numerola.services.saves.roster import Player, Roster


def roster_of(data_dir, *names):
    roster = Roster(data_dir)
    for name in names:
        with roster.new_folder() as folder:
            folder.write(dump_profile(Profile(name, 1)))
    return roster


@pytest.mark.parametrize("name", ["[b]", "{x}", "%s", "../../x", "CON", "🦊", "Play", 'a"\\'])
def test_a_name_stays_text_and_reaches_no_path(tmp_path, name):
    assert roster_of(tmp_path, name).players() == [Player("1", name)]
    paths = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert paths == {"profiles", "profiles/1", "profiles/1.lock", "profiles/1/save.json"}


def test_the_last_player_is_offered_or_else_anyone(tmp_path):
    assert Roster(tmp_path).last(None) is None
    roster = roster_of(tmp_path, "Kai", "Aino")
    assert (roster.last("2").name, roster.last("../2").name) == ("Aino", "Kai")


def test_players_whose_saves_cannot_be_opened_are_still_listed(tmp_path):
    roster = roster_of(tmp_path, "Kai", "Aino")
    roster.folder("1").latest.write_text("{")
    roster.folder("2").latest.write_text('{"format": 999, "profile": {"name": "Aino"}}')
    assert roster.players() == [Player("1", ""), Player("2", "Aino")]


def test_renaming_keeps_the_folder(tmp_path):
    roster = roster_of(tmp_path, "Kai")
    assert rename(roster.folder("1"), "Ren") == ()
    assert roster.players() == [Player("1", "Ren")]


def test_deleted_players_lie_side_by_side_in_the_trash(tmp_path):
    for name in ("Kai", "Aino"):
        roster_of(tmp_path, name).discard("1")
    assert Roster(tmp_path).players() == []
    assert (tmp_path / "trash/1/save.json").read_bytes() == dump_profile(Profile("Kai", 1))
    assert (tmp_path / "trash/2/save.json").read_bytes() == dump_profile(Profile("Aino", 1))


def test_a_player_who_is_playing_elsewhere_cannot_be_deleted(tmp_path):
    roster = roster_of(tmp_path, "Kai")
    with roster.folder("1"), pytest.raises(InUseError):
        roster.discard("1")


def test_listing_players_loads_neither_the_rules_nor_yaml(tmp_path):
    roster_of(tmp_path, "Kai")
    script = (
        "import sys, pathlib; from numerola.services.saves.roster import Roster;"
        "print(Roster(pathlib.Path(sys.argv[1])).last(None).name,"
        "[name for name in sys.modules if name.startswith(('yaml', 'numerola.rules'))])"
    )
    environment = {**os.environ, "PYTHONPATH": str(PACKAGE.parent)}
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path], env=environment)
    assert output.split() == [b"Kai", b"[]"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Anna \t\n Liisa\u00a0", "Anna Liisa"),
        ("A\u200bi\u202en\x07o\ufeff", "Aino"),
        ("\u3164\u2800\ufe0f", ""),
        ("Va\u0308ino\u0308", "Väinö"),
        ("x" * 99, "x" * LONGEST_NAME),
    ],
)
def test_a_name_keeps_only_what_can_be_seen(typed, name):
    assert clean_name(typed) == name


def test_a_name_that_is_empty_or_taken_is_refused():
    assert "Type a name" in objection_to("", []).id
    assert "already" in objection_to("VÄINÖ", ["Väinö"]).id
    assert objection_to("Vaino", ["Väinö"]) is None


def test_suggestions_never_run_out_or_repeat_a_taken_name():
    names = list(islice(suggestions(["clever fox"], lambda message: message.id), 40))
    assert (names[0], names[7], len(set(names))) == ("Brave Otter", "Clever Fox 2", 40)
