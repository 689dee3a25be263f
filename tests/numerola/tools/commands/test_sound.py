"""The `sound` command."""

from numerola.tools import sound
from numerola.tools.cli import main
from numerola.tools.sound.score import Tune


def test_sounds_are_written_under_the_chosen_folder(tmp_path, monkeypatch):
    short = Tune(tempo=600, bar=6, level=-25, reverb=0, sections=sound.TUNES["title"].sections[:1])
    monkeypatch.setattr(sound, "TUNES", {"short": short})
    monkeypatch.setattr(sound, "EFFECTS", {"click": sound.EFFECTS["click"]})
    assert main(["sound", "--out", str(tmp_path)]) == 0
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")} == {
        "assets/audio/effects/click.wav",
        "assets/audio/music/drone.ogg",
        "assets/audio/music/short.ogg",
    }


def test_a_folder_that_cannot_be_written_is_named(tmp_path, capsys):
    in_the_way = tmp_path / "file"
    in_the_way.touch()
    assert main(["sound", "--out", str(in_the_way)]) == 2
    assert f"cannot write the sounds under {in_the_way}" in capsys.readouterr().err
