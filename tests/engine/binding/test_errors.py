"""An exception is printed with its place, and the game goes on."""

import pytest


@pytest.fixture(scope="module")
def run(sandbox):
    return sandbox.play("errors", "--log-file", str(sandbox.folder / "errors.log"))


def test_the_game_outlives_every_error(run):
    assert run.stdout.endswith("survived")  # Printed with no line break, just before exit.
    assert run.returncode == 7


@pytest.mark.parametrize(
    "message",
    [
        "ValueError: from __init__",
        "ValueError: from _ready",
        "ValueError: from a handler",
        "ValueError: from a task",
        "ValueError: from an awaited task",
        "SyntaxError: invalid syntax",
        "res://python/sample/moods.py has no class marked @exposed",
        "res://python/sample/lamp.py extends Node2D, not Timer",
        "Lamp.radius: 'wide' is not a valid float",
        "asyncio cannot",
    ],
)
def test_an_error_is_reported_once(run, message):
    lines = [line for line in run.stderr.splitlines() if not line.startswith(" ")]
    assert sum(message in line for line in lines) == 1


def test_endless_recursion_through_the_engine_is_an_exception(run):
    assert "RecursionError" in run.stderr


def test_a_traceback_names_the_file_and_line(run, sandbox):
    script = sandbox.folder / "python" / "sample" / "faulty.py"
    line = script.read_text().splitlines().index('        raise ValueError("from _ready")') + 1
    assert f'File "{script}", line {line}, in _ready' in run.stderr


def test_a_traceback_reaches_the_engines_log(run, sandbox):
    assert "ValueError: from a task" in (sandbox.folder / "errors.log").read_text("utf-8")


def test_an_error_of_the_engine_names_the_python_line(run):
    after = run.stderr.partition('Node not found: "Nowhere"')[2]
    assert "runs/errors.py:" in "".join(after.splitlines()[:4])
