import json

import pytest

from numerola.tools.cli import main

CASE = {"id": "ä", "kind": "integer", "expected": "7", "lang": "fi", "typed": "7"}


def line(**changes):
    return json.dumps(CASE | changes, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_line_gets_a_verdict_and_again_a_reason(tmp_path, capsys, encoding):
    path = tmp_path / "cases.jsonl"
    path.write_bytes(f"{line()}\r\n\r\n{line(id=2, typed='3+4')}".encode(encoding))
    assert main(["judge", str(path)]) == 0
    assert [json.loads(text) for text in capsys.readouterr().out.splitlines()] == [
        {"id": "ä", "verdict": "right"},
        {"id": 2, "verdict": "again", "reason": "Laske lasku loppuun ja kirjoita tulos."},
    ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{", "not JSON"),
        ("[]", "not a JSON object"),
        (line(typed=None), "typed must be given"),
        (line(typed=0.5), "typed must be text"),
        (line(kind="matrix"), "kind must be one of"),
        (line(lang="xx"), "lang must be one of"),
        (line(expected="seven"), "'seven' is not an exact value"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_judged(tmp_path, capsys, bad, cause):
    path = tmp_path / "cases.jsonl"
    path.write_text(f"{line()}\n{bad}\n", encoding="utf-8")
    assert main(["judge", str(path)]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert f"line 2: {cause}" in err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["judge", str(tmp_path / "none.jsonl")]) == 2
    assert "none.jsonl" in capsys.readouterr().err


def test_an_empty_file_is_remarked_on(tmp_path, capsys):
    (tmp_path / "empty.jsonl").touch()
    assert main(["judge", str(tmp_path / "empty.jsonl")]) == 0
    assert "no answers" in capsys.readouterr().err
