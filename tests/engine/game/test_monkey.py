"""A short romp of the monkey, and its fence."""

import re
import socket
from pathlib import Path

import pytest

from numerola.services.launch import Launch
from numerola.services.paths import project_root
from numerola.tools.cli import main
from numerola.tools.commands.monkey import run_fenced

NODES = project_root() / "python/numerola/nodes"


@pytest.mark.parametrize("place", ["numerola", "mansion", "devlandia", "teahouse", "mindwork"])
def test_random_input_meets_no_error(project, place, capsys):
    assert main(["monkey", place, "--inputs", "150", "--seed", "1"]) == 0
    assert "monkey: sent 150 inputs" in capsys.readouterr().out


def test_random_input_meets_no_error_in_a_lobby(project, capsys):
    assert main(["monkey", "windows", "--inputs", "100", "--seed", "5"]) == 0
    assert "in Lobby" in capsys.readouterr().err


def test_owl_gives_the_keyboard_back_only_to_a_key_that_still_takes_it(project):
    assert main(["monkey", "mansion", "--inputs", "600", "--seed", "1060"]) == 0


@pytest.mark.parametrize("arguments", [["atlantis"], ["mansion", "--inputs", "0"]])
def test_bad_arguments_are_refused(arguments):
    assert main(["monkey", *arguments]) == 2


def test_the_fence_holds(project, tmp_path):
    bot = str(Path(__file__).with_name("fence_bot.py"))
    run = run_fenced(project, Launch(lang="en", seed=1, bot=bot, shots=tmp_path))
    assert run.problems == []
    assert "fence: passed" in run.lines
    assert list(tmp_path.iterdir()) == []


def test_the_wider_fence_holds(project, tmp_path):
    bot = str(Path(__file__).with_name("yard_bot.py"))
    with (
        socket.create_server(("127.0.0.1", 0)) as own,
        socket.create_server(("127.0.0.1", 0)) as decoy,
    ):
        (tmp_path / "decoy").write_text(str(decoy.getsockname()[1]))
        server = f"http://127.0.0.1:{own.getsockname()[1]}"
        run = run_fenced(project, Launch(lang="en", bot=bot, shots=tmp_path, bot_server=server))
        decoy.setblocking(False)
        with pytest.raises(BlockingIOError):
            decoy.accept()
    assert run.problems == []
    assert "yard: passed" in run.lines
    assert [path.name for path in tmp_path.iterdir()] == ["decoy"]


def test_typing_spares_a_covered_field_and_the_monkey_can_get_on_by_trying(project):
    bot = str(Path(__file__).with_name("covered_typing_bot.py"))
    run = run_fenced(project, Launch(lang="en", seed=1, bot=bot))
    assert run.problems == []
    assert [line for line in run.lines if line.startswith("WARNING")] == []
    assert "covered: passed" in run.lines


def test_the_engine_leads_outside_only_from_behind_the_fence():
    """Python cannot refuse the engine's own calls, so a new one needs a place in both fences."""
    ways_out = re.compile(r"OS\.(shell_|execute|create_)|HTTPRequest|Peer\b|TCPServer|FileDialog")
    found = {
        path.relative_to(NODES).as_posix()
        for path in NODES.rglob("*.py")
        if ways_out.search(path.read_text(encoding="utf-8"))
    }
    assert found == {
        "accounts/account_window.py",
        "accounts/courier.py",
        "teachers/page.py",
        "together/engine_sockets.py",
        "ui/owl_settings.py",
    }


def test_no_scene_holds_a_barred_window_ready_made():
    """Only `add_scene` can refuse one."""
    barred = r"accounts/\w+_window|file_picker|teachers_window|together/lobby|owl_settings"
    for path in (project_root() / "scenes").rglob("*.tscn"):
        assert not re.search(rf"({barred})\.tscn", path.read_text(encoding="utf-8")), path
