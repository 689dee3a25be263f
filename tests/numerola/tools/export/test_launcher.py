"""The Linux build's launcher, with a script in the engine's place."""

import subprocess

import pytest

from numerola.services.launch import Launch
from numerola.tools.export.linux import write_launcher


@pytest.fixture
def start(tmp_path):
    game = tmp_path / "my games/game"
    (game / "locale").mkdir(parents=True)
    for code in ("en", "fi"):
        (game / f"locale/{code}.po").touch()
    write_launcher(game.with_name("numerola"))
    (tmp_path / "link").symlink_to(game.with_name("numerola"))

    def start(*args, engine='printf "%s\\n" "$@"', display=":77"):
        (game / "numerola.x86_64").write_text(f"#!/bin/sh\n{engine}\n")
        (game / "numerola.x86_64").chmod(0o755)
        env = {"DISPLAY": display}
        return subprocess.run(
            ["./link", *args], cwd=tmp_path, env=env, capture_output=True, text=True
        )

    return start


def launch_of(run):
    lines = run.stdout.splitlines()
    return Launch.from_args(lines[lines.index("--") + 1 :])


def test_the_options_reach_the_game_as_plays_do(start, tmp_path):
    run = start("--lang", "fi", "mansion", "--seed=-7", "--data-dir", "Aino's * $HOME")
    assert launch_of(run) == Launch("mansion", "fi", tmp_path / "Aino's * $HOME", -7)


def test_no_options_leave_every_choice_to_the_player(start):
    assert launch_of(start()) == Launch()


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["atlantis"], "unknown place 'atlantis'; choose from numerola, "),
        (["numerola", "mansion"], "give one place"),
        (["--lang", "en fi"], "unknown language 'en fi'; choose from en, fi"),
        (["--lang"], "--lang needs a value"),
        (["--seed", "1.5"], "--seed needs a whole number"),
        (["--data-dir", "link"], "cannot be made a folder"),
        (["--fly"], "unknown option '--fly'"),
    ],
)
def test_bad_input_is_refused_before_a_window_opens(start, args, message):
    run = start(*args)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


def test_without_a_display_it_says_so(start):
    assert "there is no display" in start(display="").stderr


@pytest.mark.parametrize(
    ("engine", "status"),
    [
        ("echo self-test: finished", 0),
        ("echo self-test: finished; exit 3", 1),
        ("echo 'SCRIPT ERROR: oops' >&2; echo self-test: finished", 1),
        ("echo 'Traceback (most recent call last):'; echo self-test: finished", 1),
        ("true", 1),
    ],
)
def test_the_self_test_passes_only_if_it_finishes_without_errors(start, engine, status):
    assert start("--self-test", engine=engine, display="").returncode == status


def test_the_self_test_saves_in_a_folder_that_it_throws_away(start, tmp_path):
    run = start("--self-test", "--data-dir", "mine")
    assert tmp_path not in launch_of(run).data_dir.parents
    assert not launch_of(run).data_dir.parent.exists()
