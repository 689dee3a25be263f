import json

import pytest

from numerola.tools.cli import main


def printed(capsys, arguments):
    assert main(["puzzles", *arguments.split()]) == 0
    return capsys.readouterr().out.splitlines()


def test_the_list_has_one_topic_a_line(capsys):
    assert {"area", "mental_arithmetic", "times_tables"} <= set(printed(capsys, "--list"))


def test_a_seed_gives_the_same_puzzles_in_both_languages(capsys):
    english, finnish = (
        [
            json.loads(line)
            for line in printed(capsys, f"times_tables --count 3 --seed 5 --lang {lang}")
        ]
        for lang in ("en", "fi")
    )
    assert [p["text"].replace("×", "·") for p in english] == [p["text"] for p in finnish]
    assert len(finnish) == 3
    assert list(finnish[0]) == ["text", "hints", "solution", "steps"]
    assert list(finnish[0]["steps"][0]) == ["prompt", "kind", "expected", "shown"]
    assert finnish[0]["steps"][0]["prompt"] == "Kuinka monta pistettä on yhteensä?"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("", "TOPIC"), ("art", "'art'"), ("area --level 4", "--level"), ("area --count 0", "--count")],
)
def test_bad_arguments_are_named(capsys, arguments, cause):
    assert main(["puzzles", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
