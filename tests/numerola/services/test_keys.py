import json

import pytest

from numerola.rules.controls.buttons import DEFAULT_BUTTONS, swap
from numerola.rules.controls.shortcuts import DEFAULT_KEYS
from numerola.services.keys import read_buttons, read_keys, write_keys

OWN = {**DEFAULT_KEYS, "undo": "Ä", "auto": "F5"}


def test_without_a_file_the_keys_are_the_defaults(tmp_path):
    assert read_keys(tmp_path) == (DEFAULT_KEYS, None)


def test_only_changes_are_stored_and_they_come_back(tmp_path):
    write_keys(tmp_path, OWN)
    stored = json.loads((tmp_path / "keys.json").read_text())
    assert stored == {"format": 1, "keys": {"undo": "Ä", "auto": "F5"}}
    assert read_keys(tmp_path) == (OWN, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_typed_by_hand_is_understood(tmp_path, encoding):
    text = '{"format": 1, "keys": {"undo": " a\u0308", "auto": "f5", "item_1": 9}}'
    (tmp_path / "keys.json").write_text(text, encoding=encoding)
    assert read_keys(tmp_path) == ({**OWN, "item_1": "9"}, None)


def test_a_file_from_before_the_buttons_and_the_tea_house_opens(tmp_path):
    (tmp_path / "keys.json").write_text('{"format": 1, "keys": {"undo": "W", "pan_up": "I"}}')
    own = {**DEFAULT_KEYS, "undo": "W", "pan_up": "I"}
    assert (read_keys(tmp_path), read_buttons(tmp_path)) == ((own, None), DEFAULT_BUTTONS)


def test_buttons_and_the_tea_houses_keys_come_back(tmp_path):
    keys = {**DEFAULT_KEYS, "tea_wasd_up": "Up", "tea_arrows_up": "Kp 8"}
    write_keys(tmp_path, OWN, buttons := swap(DEFAULT_BUTTONS, "A", "Select"))
    write_keys(tmp_path, keys)
    assert (read_keys(tmp_path), read_buttons(tmp_path)) == ((keys, None), buttons)


def test_an_action_of_a_newer_game_is_kept(tmp_path):
    (tmp_path / "keys.json").write_text('{"format": 1, "keys": {"fly": "V"}}')
    write_keys(tmp_path, read_keys(tmp_path)[0])
    assert json.loads((tmp_path / "keys.json").read_text())["keys"] == {"fly": "V"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "ke', "line 1"),
        ("[]", 'no "keys" object'),
        ('{"format": 2, "keys": {}}', "format is 2"),
        ('{"format": 1, "keys": {"undo": "Escape"}}', "undo cannot be 'Escape'"),
        ('{"format": 1, "keys": {"undo": null}}', "undo cannot be None"),
        ('{"format": 1, "keys": {"undo": "Q"}}', "undo and auto are both 'Q'"),
        ('{"format": 1, "keys": {}, "buttons": {"A": "B"}}', "must use each of A, B"),
        ('{"format": 1, "keys": {}, "buttons": {"A": [], "Z": "A"}}', "must use each of A, B"),
        ('{"format": 1, "keys": {}, "buttons": 7}', "not an object"),
    ],
)
def test_a_damaged_file_gives_the_defaults_and_the_cause_and_is_kept(tmp_path, text, cause):
    for number in (1, 2):
        (tmp_path / "keys.json").write_text(text)
        keys, problem = read_keys(tmp_path)
        assert keys == DEFAULT_KEYS and cause in problem and "keys.json" in problem
        write_keys(tmp_path, OWN)
        assert (tmp_path / f"keys.damaged-{number}.json").read_text() == text
        assert read_keys(tmp_path) == (OWN, None)
