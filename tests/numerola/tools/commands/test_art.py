"""The art command, and that the committed art is what its generators draw."""

import numpy as np
import pytest
from PIL import Image

from numerola.services.paths import project_root
from numerola.tools.cli import main
from numerola.tools.commands import art


def contents(path):
    """Pixels for a picture, since PNG compression differs between builds of zlib."""
    if path.suffix == ".png":
        with Image.open(path) as image:
            return np.array(image.convert("RGBA"))
    if path.suffix == ".ttf":
        return np.frombuffer(path.read_bytes(), np.uint8)
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", art.GENERATORS)
def test_committed_art_is_what_its_generator_draws(name, tmp_path):
    assert main(["art", name, "--out", str(tmp_path)]) == 0

    drawn = [path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()]
    stale = [
        path.as_posix()
        for path in drawn
        if not (project_root() / path).is_file()
        or not np.array_equal(contents(tmp_path / path), contents(project_root() / path))
    ]
    assert drawn
    assert not stale, f"run `python3 run.py art {name}`"


def test_an_unknown_name_is_refused_before_anything_is_drawn(tmp_path, capsys):
    assert main(["art", "font", "dragons", "--out", str(tmp_path)]) == 2
    assert "unknown generator 'dragons'; choose from actors" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_written_is_named(tmp_path, capsys):
    taken = tmp_path / "a file"
    taken.touch()
    assert main(["art", "font", "--out", str(taken)]) == 2
    assert f"cannot write the art under {taken}" in capsys.readouterr().err


def test_an_installed_game_is_not_overwritten(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(art, "is_installed", lambda: True)
    monkeypatch.setattr(art, "project_root", lambda: tmp_path)
    assert main(["art", "font"]) == 2
    assert "give --out" in capsys.readouterr().err
