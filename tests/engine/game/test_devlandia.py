import pytest

from numerola.tools.cli import main


@pytest.mark.parametrize(("hands", "lang"), [("mouse", "en"), ("keys", "fi"), ("touch", "fi")])
def test_a_bot_finds_the_golden_semicolon(project, hands, lang, capfd):
    size = "800x360" if hands == "touch" else "1280x720"
    options = ["--lang", lang, "--input", hands, "--seed", str(len(hands + lang)), "--size", size]
    assert main(["playthrough", "devlandia", *options]) == 0
    printed = capfd.readouterr().out
    for deed in (
        "gave a wrong answer",
        "quit and resumed inside a puzzle",
        "ate",
        "was downed and revived",
        "earned all 11 badges",
        "reached semicolon",
    ):
        assert f"playthrough: {deed}" in printed
