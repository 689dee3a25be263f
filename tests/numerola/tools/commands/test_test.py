import subprocess

import pytest

from numerola.tools.cli import main
from numerola.tools.commands import test as command


@pytest.fixture(autouse=True)
def set_up(monkeypatch):
    monkeypatch.setattr(command, "ready", lambda **options: None)
    monkeypatch.setattr(command, "find_spec", lambda tool: tool)


def test_further_arguments_go_to_pytest(monkeypatch):
    calls = []
    monkeypatch.setattr(subprocess, "call", lambda words, cwd: calls.append(words[1:]) or 0)
    assert main(["test", "-k", "a or b", "--lf", "tests/engine"]) == 0
    assert calls[-1] == ["-m", "pytest", "-k", "a or b", "--lf", "tests/engine"]


def test_one_failure_fails_the_command_but_stops_no_other_check(monkeypatch, capsys):
    monkeypatch.setattr(subprocess, "call", lambda words, cwd: int("mypy" in words))
    assert main(["test"]) == 1
    assert capsys.readouterr().err.endswith("== pytest\nFailed: mypy\n")
