import shlex

import pytest

from numerola.services.launch import Launch
from numerola.tools.cli import main
from numerola.tools.commands import playthrough
from numerola.tools.setup import Installation

REACHED = "echo playthrough: reached forest"


@pytest.fixture
def play(monkeypatch, tmp_path, require_program):
    """Run the command against a shell script that stands in for the engine."""
    engine = tmp_path / "godot"
    monkeypatch.setattr(playthrough, "ready", lambda: Installation(tmp_path, engine))

    def run(engine_does, options=""):
        engine.write_text(f"#!{require_program('sh', 'dash')}\n{engine_does}\n")
        engine.chmod(0o755)
        return main(["playthrough", "numerola", "--until", "forest", *shlex.split(options)])

    return run


@pytest.mark.parametrize(
    ("engine_does", "status"),
    [
        (REACHED, 0),
        ("true", 1),
        ("echo playthrough: reached village", 1),
        (f"{REACHED}; exit 3", 1),
        (f"{REACHED}; echo 'ERROR: oops' >&2", 1),
        (f"{REACHED}; echo 'WARNING: ObjectDB instances leaked at exit' >&2", 1),
    ],
)
def test_only_a_clean_run_to_the_goal_passes(play, engine_does, status):
    assert play(engine_does) == status


def test_the_bot_plays_headless_in_a_throw_away_profile(play, capsys):
    play('printf "%s\\n" "$@"', "--lang fi --seed 4 --input keys --size 800x600")
    arguments = capsys.readouterr().out.splitlines()
    launch = Launch.from_args(arguments[arguments.index("--") + 1 :])
    assert launch == Launch(
        "numerola", "fi", launch.data_dir, 4, "playthrough", "keys", "forest", None, (800, 600)
    )
    assert not launch.data_dir.exists()
    assert {"--headless", "--fixed-fps", "Dummy"} <= set(arguments)


def test_shots_get_a_private_display(play, monkeypatch, tmp_path, require_program):
    require_program("Xvfb", "xvfb")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    draws = f'case "$*" in *--headless*) exit 1;; esac; test -n "$DISPLAY" && {REACHED}'
    assert play(draws, f"--shots '{tmp_path}/new/shots'") == 0
    assert (tmp_path / "new/shots").is_dir()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--until moon", "unknown stage 'moon'; choose from"),
        ("--size big", "'big' is not a size such as 1280x720"),
        ("--input voice", "invalid choice: 'voice'"),
    ],
)
def test_bad_options_are_named(play, capsys, options, message):
    assert play(REACHED, options) == 2
    assert message in capsys.readouterr().err
