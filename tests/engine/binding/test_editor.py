"""The real editor, driven by the plug-in in project/addons/probe."""

import json
import re

import pytest


@pytest.fixture(scope="module")
def edited(sandbox, tmp_path_factory):
    copy = sandbox.copy_to(tmp_path_factory.mktemp("editor"))
    with (copy.folder / "project.godot").open("a") as settings:
        settings.write(
            '[editor_plugins]\nenabled=PackedStringArray("res://addons/probe/plugin.cfg")'
        )
    return copy, copy.run("--editor")


@pytest.fixture(scope="module")
def seen(edited):
    _, run = edited
    found = re.search(r"^SEEN (.*)$", run.stdout, re.M)
    assert found, run.stderr
    return json.loads(found[1])


@pytest.fixture(scope="module")
def read(edited):
    return lambda path: (edited[0].folder / path).read_text("utf-8")


def test_the_editor_exits_cleanly_with_no_traceback(edited):
    _, run = edited
    assert run.returncode == 0
    assert not re.search("ERROR|leaked", run.stderr), run.stderr


def test_the_editor_runs_no_game_code(edited):
    assert "lamp.py was imported" not in edited[1].stdout


def test_the_game_does_run_that_code(sandbox):
    assert "lamp.py was imported" in sandbox.play("forgetful").stdout


def test_the_inspector_shows_own_and_inherited_exports(seen):
    assert {"radius", "tint", "mood", "picture", "notes", "fuel"} <= set(seen["inspector"])


def test_defaults_are_read_from_constants_and_enums_of_other_modules(seen):
    assert seen["defaults"] == {"radius": 8.0, "mood": "calm", "size": 2, "fuel": 30}


def test_exports_have_the_hints_that_they_asked_for(seen):
    hints = {name: seen["hints"][name] for name in ("radius", "mood", "size", "picture")}
    assert hints == {
        "radius": "0,10,0.5",
        "mood": "calm,angry",
        "size": "Small:1,Very Big:2",
        "picture": "Texture2D",
    }


def test_colours_and_node_paths_have_their_own_editors(seen):
    assert seen["editors"]["tint"] == "EditorPropertyColor"
    assert seen["editors"]["target"] == "EditorPropertyNodePath"


def test_a_new_script_is_made_from_the_template(seen, read):
    assert {"Python", "Node: Default"} <= set(seen["menus"])
    assert "@exposed\nclass NightOwl(Sprite2D):\n    def " in read("python/sample/night_owl.py")


def test_a_syntax_error_marks_its_line_and_a_typed_tab_does_not(seen):
    assert [line.strip() for line in seen["marked lines"]] == ["oops = = 1"]


def test_saving_keeps_old_values_new_values_and_connections(seen, read):
    scene = read("scenes/room.tscn")
    for line in ("radius = 3", 'mood = "angry"', "fuel = 12", "GradientTexture2D", 'tags = ["a"'):
        assert line in scene
    assert 'signal="lit" from="Torch" to="." method="_on_torch_lit"' in scene
    assert "tint" not in scene


def test_saving_keeps_the_values_of_a_broken_script(seen, read):
    scene = read("scenes/ruin.tscn")
    assert "treasure = 42" in scene
    assert 'signal="crumbled"' in scene


def test_the_inspector_follows_an_edit_to_a_base_class(seen):
    assert "added" in seen["inspector after edit"]


def test_breaking_a_script_loses_no_value(seen):
    assert seen["fuel while broken"] == 12


def test_saving_an_untouched_script_does_not_undo_another_editors_work(seen, read):
    assert read("python/sample/room.py").endswith("# Edited elsewhere.\n")
    assert "\t" not in read("python/sample/room.py")


def test_an_edited_script_is_saved_with_spaces(seen, read):
    assert read("python/sample/torch.py").endswith("\n    smoke = export(bool)\n")
    assert "\t" not in read("python/sample/torch.py")
