import pytest
from PIL import Image

from numerola.tools.cli import main


@pytest.mark.parametrize("lang", ["en", "fi"])
@pytest.mark.parametrize("hands", ["mouse", "keys"])
def test_a_bot_clears_numerola(project, lang, hands, capfd):
    seed = str(len(hands) + ord(lang[0]))
    assert main(["playthrough", "numerola", "--lang", lang, "--input", hands, "--seed", seed]) == 0
    printed = capfd.readouterr().out
    assert "playthrough: quit and resumed in the middle of a battle" in printed
    assert "playthrough: reached boss" in printed


@pytest.mark.parametrize(("size", "lang"), [("800x360", "en"), ("640x360", "fi")])
def test_a_bot_clears_numerola_by_touch_alone(project, size, lang, capfd):
    options = ["--input", "touch", "--size", size, "--lang", lang, "--seed", "3"]
    assert main(["playthrough", "numerola", *options]) == 0
    assert "playthrough: reached boss" in capfd.readouterr().out


@pytest.mark.parametrize(
    ("land", "lang", "hands"),
    [
        ("chancewood", "en", "keys"),
        ("chancewood", "fi", "mouse"),
        ("tidewatch", "en", "keys"),
        ("tidewatch", "fi", "touch"),
        ("eigenvale", "en", "keys"),
        ("eigenvale", "fi", "mouse"),
    ],
)
def test_a_bot_clears_a_later_land(project, land, lang, hands, capfd):
    assert main(["playthrough", land, "--lang", lang, "--input", hands, "--seed", "3"]) == 0
    assert "playthrough: reached boss" in capfd.readouterr().out


def test_shots_are_pictures_of_the_game_at_the_size_asked_for(
    project, display, monkeypatch, tmp_path
):
    monkeypatch.setenv("DISPLAY", display)
    options = ["--until", "forest", "--lang", "fi", "--size", "800x360", "--seed", "4"]
    assert main(["playthrough", "numerola", *options, "--shots", str(tmp_path)]) == 0
    shots = [Image.open(path).convert("RGB") for path in tmp_path.glob("*.png")]
    assert len({shot.tobytes() for shot in shots}) == len(shots) > 30
    assert {shot.size for shot in shots} == {(800, 360)}
    assert min(len(shot.getcolors(1 << 24)) for shot in shots) > 40
