"""The generated stubs let mypy, and so an IDE, understand a node script."""

import re
import subprocess
import sys

import pytest

SCRIPT = """
from godot import Color, Input, Label, Node2D, PackedScene, Texture2D, Tween, Vector2
from godot import export, exposed, load, onready, signal, spawn

@exposed
class Lamp(Node2D):
    radius = export(float, default=8.0)
    picture = export(Texture2D)
    title = onready(Label, "%Title")
    one = signal(int)
    two = signal(int, str)

    async def _ready(self) -> None:
        reveal_type(self.radius)  # float
        reveal_type(self.picture)  # Texture2D | None
        reveal_type(self.title.text)  # str
        reveal_type(2 * self.position + Vector2.ONE)  # Vector2
        reveal_type(Input.is_action_pressed("jump"))  # bool
        reveal_type(load("res://a.tscn", PackedScene))  # PackedScene
        reveal_type(await self.one)  # int
        reveal_type(await self.two)  # tuple[int, str]
        reveal_type(await self.child_entered_tree)  # Node
        reveal_type(await spawn(self.count()))  # int
        self.create_tween().set_trans(Tween.TRANS_SINE)
        self.modulate = Color(1, 1, 1, a=0.5)
        self.title.positon = Vector2.ZERO  # wrong
        self.position.x = 1  # wrong
        self.title.text = 5  # wrong
        self.two.emit("a", 1)  # wrong
        self.one.connect(self.title.set_text)  # wrong

    async def count(self) -> int:
        return 1
"""
NOTES = {
    number: line.partition("  # ")[2]
    for number, line in enumerate(SCRIPT.splitlines(), start=1)
    if "  # " in line
}


@pytest.fixture(scope="module")
def findings(sandbox, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stubs")
    (folder / "lamp.py").write_text(SCRIPT)
    (folder / "mypy.ini").write_text(f"[mypy]\nmypy_path = {sandbox.folder / 'python'}\n", "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "lamp.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_mypy_knows_the_types(findings):
    revealed = re.findall(r'lamp.py:(\d+): note: Revealed type is "(.*)"', findings)
    assert {int(line): re.sub(r"\w+\.", "", kind) for line, kind in revealed} == {
        line: note for line, note in NOTES.items() if note != "wrong"
    }


def test_mypy_finds_the_mistakes_and_nothing_else(findings):
    assert set(re.findall(r"^(.*):(\d+): error", findings, re.M)) == {
        ("lamp.py", str(line)) for line, note in NOTES.items() if note == "wrong"
    }
