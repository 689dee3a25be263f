"""The real editor works on a copy of the game, driven by the plug-in in designer/."""

import shutil
from pathlib import Path

import pytest

from numerola.services.launch import Launch
from numerola.services.scene_files import read_scene_file
from numerola.tools.check import find_faults
from numerola.tools.draft.layers import apply_draft, take_draft
from numerola.tools.locale.update import build_template
from numerola.tools.setup import Installation
from numerola.tools.setup.runner import run_engine

HERE = Path(__file__).parent
MAP = "scenes/lands/numerola/map.tscn"
PLUG_IN = '\n[editor_plugins]\nenabled=PackedStringArray("res://addons/designer/plugin.cfg")\n'


def run(game, *options, launch=None, job=""):
    home = str(game.project.parent / "home")
    private = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), home)
    command = game.command("--headless", "--audio-driver", "Dummy", *options, launch=launch)
    ended = run_engine(command, time_limit=900, env={**private, "DESIGNER_JOB": job})
    assert ended.problems == []
    assert [line for line in ended.lines if line.startswith("WARNING")] == []
    return ended.lines


def meanings(game):
    run(game, "--script", "res://addons/designer/meanings.gd")
    return set((game.project / "meanings.txt").read_text("utf-8").splitlines())


def files(root, pattern):
    return {path.relative_to(root): path.read_bytes() for path in root.glob(pattern)}


@pytest.fixture(scope="module")
def game(project, tmp_path_factory):
    root = tmp_path_factory.mktemp("designing") / "game"
    for folder in (".godot", "addons", "assets", "locale", "python", "scenes"):
        # Without the layout, the editor does not reopen the scenes that its user had open.
        ignore = shutil.ignore_patterns("editor_layout.cfg")
        shutil.copytree(project.project / folder, root / folder, ignore=ignore)
    shutil.copytree(HERE / "designer", root / "addons/designer")
    settings = (project.project / "project.godot").read_text("utf-8")
    (root / "project.godot").write_text(settings + PLUG_IN, "utf-8")
    return Installation(root, project.engine)


@pytest.fixture(scope="module")
def saved(game):
    """What the scenes meant before the editor saved them all, and what they mean after."""
    before = meanings(game)
    assert "designer: done" in run(game, "--editor", job="save_every_scene")
    return before, meanings(game)


def test_saving_every_scene_loses_nothing(game, saved):
    before, after = saved
    assert all(b"unique_id=" in text for text in files(game.project, "scenes/**/*.tscn").values())
    assert "res://scenes/actors/vesa.tscn . id = vesa" in before
    assert (sorted(before - after)[:20], sorted(after - before)[:20]) == ([], [])


def test_check_reads_what_the_editor_saves(game, saved):
    assert find_faults(game.project) == []


def test_the_same_texts_are_extracted_from_what_the_editor_saves(project, game, saved):
    ours, theirs = (
        {(entry.context, entry.id) for entry in build_template(root)}
        for root in (project.project, game.project)
    )
    assert ours == theirs


def test_a_draft_is_taken_from_and_applied_to_what_the_editor_saves(project, game, saved):
    ours, theirs = (read_scene_file(root / MAP) for root in (project.project, game.project))
    draft = take_draft(theirs, ["Scenery1"])
    assert draft == take_draft(ours, ["Scenery1"])
    (copy := game.project / "drafted.tscn").write_text(apply_draft(theirs, draft), "utf-8")
    assert take_draft(read_scene_file(copy), ["Scenery1"]) == draft
    copy.unlink()


def test_the_game_shows_a_tile_a_villager_and_an_enemy_as_the_editor_left_them(game):
    def sightings():
        launch = Launch(data_dir=game.project.parent, seed=1, bot=str(HERE / "inspector.py"))
        options = ("--fixed-fps", "60", "--scene", "res://scenes/lands/numerola/village.tscn")
        lines = run(game, *options, launch=launch)
        return {line.removeprefix("seen: ") for line in lines if line.startswith("seen: ")}

    python, before = files(game.project, "python/**/*.py"), sightings()
    assert "designer: done" in run(game, "--editor", job="change_the_village")
    assert sightings() - before == {
        "(2, 2) cannot be walked on",
        "ren stands at (-6, 7)",
        "shell_beetle fights at (31, -9)",
    }
    assert files(game.project, "python/**/*.py") == python
