import json

import pytest

from numerola.rules.class_codes import ClassCode
from numerola.tools.cli import main
from numerola.tools.commands import play

CODE = str(ClassCode(("mansion",), 2, 7))


def test_a_code_that_is_made_can_be_read(capsys):
    assert main(["class-code", "area", "times_tables", "--level", "2", "--seed", "0"]) == 0
    code = capsys.readouterr().out.strip()
    assert main(["class-code", "--read", code.lower()]) == 0
    meaning = {"place": None, "topics": ["times_tables", "area"], "level": 2, "seed": 0}
    assert json.loads(capsys.readouterr().out) == {"code": code, **meaning}


def test_play_hands_the_code_to_the_game(monkeypatch):
    launches = []
    monkeypatch.setattr(play, "require_display", lambda: None)
    monkeypatch.setattr(play, "ready", lambda: None)
    monkeypatch.setattr(play, "open_window", lambda _, launch: launches.append(launch))
    main(["play", "--class-code", CODE.lower()])
    assert [launch.class_code for launch in launches] == [CODE]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["class-code"], "1–6 topics"),
        (["class-code", "cooking"], "unknown subject 'cooking'"),
        (["class-code", "area", "--seed", "4000"], "0–3999"),
        (["class-code", "area", "--read", CODE], "nothing else"),
        (["class-code", "--read", "222-222"], "not quite right"),
        (["play", "--class-code", "CDF-HJ0"], "this character: 0"),
        (["play", "--class-code", ""], "too few"),
        (["play", "mansion", "--class-code", CODE], "cannot be given with"),
    ],
)
def test_bad_input_gets_one_line(capsys, argv, cause):
    assert main(argv) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("place", "warned"), [("devlandia", True), ("mindwork", True), ("mansion", False)]
)
def test_a_level_that_makes_no_difference_is_pointed_out(place, warned, capsys):
    assert main(["class-code", place, "--level", "3"]) == 0
    assert ("has no levels" in capsys.readouterr().err) == warned
