"""Starting, failing to start, and exiting."""

import re
import shutil

import pytest


def edit_config(sandbox, key, value):
    path = sandbox.folder / "addons/python/bin/python.cfg"
    path.write_text(re.sub(rf"(?m)^{key}=.*", f"{key}={value}", path.read_text("utf-8")), "utf-8")


def complaints(run):
    return [line for line in run.stderr.splitlines() if "Python could not start" in line]


def test_the_first_import_is_clean(first_import):
    _, run = first_import
    assert (run.returncode, run.stderr) == (0, "")


def test_quitting_with_tasks_pending_and_resources_cached_is_clean(sandbox):
    run = sandbox.play("untidy", "--verbose")
    assert (run.returncode, run.stderr) == (0, "")
    assert not re.search("leaked|orphan|unclaimed|still in use", run.stdout, re.I)
    assert "finally ran" in run.stdout
    assert "atexit ran" in run.stdout


def test_a_node_that_the_game_forgot_is_reported_without_a_crash(sandbox):
    run = sandbox.play("forgetful", "--verbose")
    assert run.returncode == 0
    assert "Leaked instance: Node2D" in run.stdout
    assert "PythonScript" not in run.stdout


def test_a_moved_project_ignores_the_players_python_settings(own_sandbox, tmp_path):
    (tmp_path / "enum.py").write_text("raise SystemExit('the wrong module')")
    run = own_sandbox.play("hello", PYTHONHOME=str(tmp_path), PYTHONPATH=str(tmp_path), LC_ALL="C")
    assert run.stderr == ""
    assert f"hyvää päivää from {own_sandbox.folder}" in run.stdout


def test_a_start_imports_no_heavy_module(sandbox):
    imported = sandbox.play("hello").stdout.partition("modules:")[2].split()
    assert "godot" in imported
    assert not {"numpy", "ast", "json", "ctypes", "traceback", "inspect"} & set(imported)


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("library", "gone does not load"),
        ("landmark", "its standard library is gone"),
        ("scripts", "No module named 'godot'"),
    ],
)
def test_a_loader_that_cannot_start_python_says_why(own_sandbox, key, reason):
    edit_config(own_sandbox, key, "gone")
    run = own_sandbox.play("hello")
    (complaint,) = complaints(run)
    assert reason in complaint
    assert (run.returncode, run.stderr.count("ERROR")) == (1, 1)


def test_the_editor_opens_without_python_and_says_why(own_sandbox):
    (own_sandbox.folder / "addons/python/bin/python.cfg").unlink()
    run = own_sandbox.run("--import")
    (complaint,) = complaints(run)
    assert run.returncode == 0
    assert "python.cfg is missing" in complaint


def test_a_second_copy_of_the_extension_is_ignored(own_sandbox):
    folder = own_sandbox.folder
    copy = shutil.copytree(folder / "addons/python", folder / "addons/copy") / "python.gdextension"
    copy.write_text(copy.read_text().replace("addons/python", "addons/copy"))
    with (folder / ".godot/extension_list.cfg").open("a") as listing:
        listing.write("res://addons/copy/python.gdextension\n")
    run = own_sandbox.play("hello")
    assert run.returncode == 0
    assert "second copy" in run.stderr
    assert "hyvää päivää" in run.stdout
