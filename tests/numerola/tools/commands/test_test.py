import subprocess

import pytest

from numerola.tools.cli import main
from numerola.tools.commands import test as command


@pytest.fixture(autouse=True)
def set_up(monkeypatch):
    monkeypatch.setattr(command, "ready", lambda **options: None)
    monkeypatch.setattr(command, "find_spec", lambda tool: tool)
    monkeypatch.setattr(command, "_SLOW_CHECKS", {"mypy": ["-c", "print('Success')"]})


def test_further_arguments_go_to_pytest(monkeypatch):
    calls = []
    monkeypatch.setattr(subprocess, "call", lambda words, cwd: calls.append(words[1:]) or 0)
    assert main(["test", "-k", "a or b", "--lf", "tests/engine"]) == 0
    assert calls[-1] == ["-m", "pytest", "-k", "a or b", "--lf", "tests/engine"]


def test_one_failure_fails_the_command_but_stops_no_other_check(monkeypatch, capsys):
    monkeypatch.setattr(subprocess, "call", lambda words, cwd: int("check" in words))
    monkeypatch.setattr(command, "_SLOW_CHECKS", {"mypy": ["-c", "exit('a wrong type')"]})
    assert main(["test"]) == 1
    printed = capsys.readouterr()
    assert printed.err.endswith("== pytest\n== mypy\nFailed: ruff check, mypy\n")
    assert printed.out == "a wrong type\n"
