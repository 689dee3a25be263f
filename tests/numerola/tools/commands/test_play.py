import sys

import pytest

from numerola.services.launch import Launch
from numerola.tools.cli import main
from numerola.tools.commands import play


@pytest.fixture
def launches(monkeypatch):
    made = []
    monkeypatch.setenv("WAYLAND_DISPLAY", "pretend")
    monkeypatch.setattr(play, "ready", lambda: None)
    monkeypatch.setattr(play, "open_window", lambda _, launch: made.append(launch) or 0)
    return made


def test_no_command_means_play(launches):
    assert main([]) == main(["--lang", "fi", "--seed", "0"]) == 0
    assert launches == [Launch(), Launch(lang="fi", seed=0)]


def test_a_place_and_a_data_folder_reach_the_game(launches, tmp_path):
    assert main(["play", "numerola", "--data-dir", str(tmp_path)]) == 0
    assert launches == [Launch(place="numerola", data_dir=tmp_path)]


def test_dev_reaches_the_game_with_a_stage_or_without(launches):
    assert main(["play", "--dev"]) == main(["play", "numerola", "--dev", "forest"]) == 0
    assert [Launch.from_args(launch.to_args()).dev for launch in launches] == ["", "forest"]


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["play", "atlantis"], "unknown place 'atlantis'; choose from"),
        (["play", "--dev", "moon"], "unknown stage 'moon'; choose from forest"),
        (["--lang", "xx"], "unknown language 'xx'; choose from"),
        (["--data-dir", __file__], "is a file, not a folder"),
    ],
)
def test_bad_options_start_nothing(launches, capsys, argv, message):
    assert (main(argv), launches) == (2, [])
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("command", ["play", "edit"])
def test_without_a_display_the_message_says_what_to_do(monkeypatch, capsys, command):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert main([command]) == 2
    assert "Start this from a desktop session" in capsys.readouterr().err
