import json

import pytest

from numerola.services.settings import Settings, read_settings, write_settings


def test_settings_come_back_as_they_were_written(tmp_path):
    settings = Settings("fi", 0.1, 1.0, 2.5, 0, True, gentle=True, touch_pad=True)
    write_settings(tmp_path / "new", settings)
    assert read_settings(tmp_path / "new") == (settings, [])


def test_the_first_start_has_the_defaults_and_no_complaint(tmp_path):
    assert read_settings(tmp_path) == (Settings(), [])


@pytest.mark.parametrize("value", ["loud", 2, -1, True, None, [], float("nan")])
def test_a_bad_value_is_named_and_the_others_are_kept(tmp_path, value):
    (tmp_path / "settings.json").write_text(json.dumps({"music_volume": value, "language": "fi"}))
    settings, (problem,) = read_settings(tmp_path)
    assert settings == Settings(language="fi")
    assert "music_volume" in problem


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b"\xff\xfe\x00"])
def test_a_damaged_file_is_reported_and_set_aside_rather_than_overwritten(tmp_path, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    assert "cannot be read" in read_settings(tmp_path)[1][0]
    write_settings(tmp_path, Settings())
    assert (tmp_path / "settings.damaged.json").read_bytes() == damage


def test_what_a_newer_version_stored_survives_a_write(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 7, "text_size": 2}')
    write_settings(tmp_path, Settings())
    stored = json.loads((tmp_path / "settings.json").read_text())
    assert (stored["format"], stored["text_size"]) == (7, 2)


@pytest.mark.parametrize("typed", ["FI", " fi ", "\uff46\uff49"])
def test_a_retyped_language_and_a_whole_number_with_a_point_are_understood(tmp_path, typed):
    (tmp_path / "settings.json").write_text(json.dumps({"language": typed, "timer_scale": 2.0}))
    settings, problems = read_settings(tmp_path)
    assert (settings.language, repr(settings.timer_scale), problems) == ("fi", "2", [])


@pytest.mark.parametrize("typed", ["fi.", "suomi", "", 3])
def test_an_unknown_language_is_named(tmp_path, typed):
    (tmp_path / "settings.json").write_text(json.dumps({"language": typed}))
    settings, (problem,) = read_settings(tmp_path)
    assert settings.language is None
    assert f"language cannot be {typed!r}" in problem
