import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from sample_saves import rich_profile, with_journey

from numerola.rules.chance import Stream
from numerola.rules.journey.profile import LONGEST_NAME, LONGEST_NOTES, Profile
from numerola.rules.journey.trial import begin_trial
from numerola.services.content import load_content
from numerola.services.saves.errors import DamagedError
from numerola.services.saves.profiles import (
    ACTIVITY_DROPPED,
    NOTES_SHORTENED,
    PLACE_GONE,
    Loaded,
    dump_profile,
    load_profile,
)

RICH = rich_profile()
IDLE = with_journey(RICH, stage=None, battle=None, attempts=())
IN_TRIAL = with_journey(
    IDLE, talking_to="vesa", sitting=begin_trial(load_content().trials["flurry"], Stream(1, "t"))
)


def load(raw, **content):
    return load_profile(raw, replace(load_content(), **content))


def stored(**profile):
    return json.dumps({"format": 1, "profile": {"name": "Aino", "seed": 1, **profile}}).encode()


@pytest.mark.parametrize("profile", [RICH, IN_TRIAL, Profile("Aino", 1, place=None)])
def test_a_profile_comes_back_as_it_was(profile):
    assert load(dump_profile(profile)) == Loaded(profile)


@pytest.mark.parametrize(
    ("profile", "gone"), [(RICH, "skills"), (RICH, "fighters"), (IN_TRIAL, "trials")]
)
def test_missing_content_costs_only_the_activity(profile, gone):
    assert load(dump_profile(profile), **{gone: {}}) == Loaded(IDLE, (ACTIVITY_DROPPED,))


@pytest.mark.parametrize(
    "profile",
    [
        with_journey(RICH, stage="moon"),
        with_journey(RICH, battle=replace(RICH.journeys["numerola"].battle, turn=9)),
        with_journey(IN_TRIAL, talking_to="nobody"),
        with_journey(IN_TRIAL, sitting=replace(IN_TRIAL.journeys["numerola"].sitting, right=99)),
    ],
)
def test_an_activity_that_cannot_be_resumed_is_dropped(profile):
    assert load(dump_profile(profile)) == Loaded(IDLE, (ACTIVITY_DROPPED,))


def test_a_place_topic_or_item_that_is_gone_is_forgotten():
    journeys = {"numerola": {"seed": 1, "items": {"tonic": 1, "moon": 1}}}
    profile = load(stored(place="moon", topics=["area", "moon"], journeys=journeys)).profile
    assert (profile.place, profile.topics) == (None, {"area"})
    assert profile.journeys["numerola"].items == {"tonic": 1}


def test_overlong_text_is_cut_and_the_save_still_opens():
    loaded = load(stored(name="\0\ud800" + "n" * 99, notes="\u202e" + "x" * 9999))
    assert (loaded.profile.name, loaded.profile.notes) == ("n" * LONGEST_NAME, "x" * LONGEST_NOTES)
    assert loaded.remarks == (NOTES_SHORTENED,)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_opens_after_a_windows_editor_has_saved_it(encoding):
    assert load(dump_profile(RICH).decode().replace("\n", "\r\n").encode(encoding)).profile == RICH


@pytest.mark.parametrize(
    "raw",
    [
        b"",
        b"\0" * 64,
        b"\xff\xfe\xfd",
        b"[]",
        b"[" * 100_000,
        b'{"format": 1}',
        stored().replace(b'"format": 1', b'"format": true'),
        stored().replace(b'"format": 1', b'"format": 0'),
        stored().replace(b'"seed": 1', b'"seed": 1, "seed": 2'),
        stored()[:-1],
    ],
    ids=lambda raw: repr(raw[:24]),
)
def test_what_is_not_a_save_is_called_damaged(raw):
    with pytest.raises(DamagedError):
        load(raw)


def test_a_wrong_value_anywhere_is_either_damage_or_can_be_saved_again():
    generator, raw, opened = Random(1), dump_profile(replace(RICH, recent=())), 0
    for _ in range(200):
        parent, key = [json.loads(raw)], 0
        root = parent
        while isinstance(parent[key], dict | list) and parent[key] and generator.random() < 0.9:
            parent = parent[key]
            key = generator.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        parent[key] = generator.choice([None, True, -1, 0.5, "", "x", [], [[]], {}, {"x": 1}])
        with suppress(DamagedError):
            profile = load(json.dumps(root[0]).encode()).profile
            assert load(dump_profile(profile)).profile == profile
            opened += 1
    assert 0 < opened < 100


def test_a_player_whose_place_is_unknown_is_told():
    loaded = load_profile(dump_profile(Profile("Ada", 1, place="Numerola.")), load_content())
    assert (loaded.profile.place, loaded.remarks) == (None, (PLACE_GONE,))
