import json

import pytest

from numerola.services.content import load_content
from numerola.tools.cli import main
from numerola.tools.commands import simulate


@pytest.mark.parametrize("land", ["numerola", "chancewood", "tidewatch"])
def test_each_stage_asks_more_of_the_maths_than_the_last(land, capsys):
    assert main(["simulate", land, "--runs", "20"]) == 0
    first, second, third, boss = rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [row["boss"] for row in rows] == [False, False, False, True]
    assert first["auto_win"] >= 0.9
    assert first["auto_win"] >= second["auto_win"] > third["auto_win"] <= 0.6
    assert boss["auto_win"] == 0
    assert [row for row in rows if row["focus_win"] < 0.85 or not 3 <= row["rounds"] <= 10] == []


def test_eigenvale_needs_the_maths_from_its_mines_on(capsys):
    assert main(["simulate", "eigenvale", "--runs", "20"]) == 0
    plains, mines, glacier, boss = rows = list(
        map(json.loads, capsys.readouterr().out.splitlines())
    )
    assert plains["auto_win"] >= 0.9
    assert mines["auto_win"] <= 0.4
    assert glacier["auto_win"] == boss["auto_win"] == 0
    assert [row for row in rows if row["focus_win"] < 0.85 or not 3 <= row["rounds"] <= 10] == []


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["atlantis"], "unknown land 'atlantis'"), (["numerola", "--runs", "0"], "at least 1")],
)
def test_bad_input_is_named(arguments, complaint, capsys):
    assert main(["simulate", *arguments]) == 2
    assert complaint in capsys.readouterr().err


def test_a_fault_in_the_content_is_named_without_a_traceback(monkeypatch, tmp_path, capsys):
    (tmp_path / "people.yaml").write_text("- id: [", "utf-8")
    monkeypatch.setattr(simulate, "load_content", lambda: load_content(tmp_path))
    assert main(["simulate", "numerola"]) == 2
    assert "not valid YAML" in capsys.readouterr().err
