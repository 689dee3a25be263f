"""A small Godot project with the binding in it, and a way to run the engine on it."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from numerola.tools.extension import prepare

HERE = Path(__file__).parent
ROOT = HERE.parents[2]


@dataclass(frozen=True)
class Sandbox:
    engine: Path
    folder: Path

    def run(self, *options, **environment):
        """Runs headless with an almost empty environment, which the binding must not need."""
        home = self.folder.parent / "home"
        system = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
        return subprocess.run(
            [self.engine, "--headless", "--path", self.folder, *options],
            env={"HOME": str(home), **system, **environment},
            capture_output=True,
            encoding="utf-8",
            timeout=180,
        )

    def play(self, name, *options, **environment):
        """Plays a scene whose only node has the script python/runs/NAME.py."""
        (self.folder / f"{name}.tscn").write_text(
            "[gd_scene format=3]\n"
            f'[ext_resource type="Script" path="res://python/runs/{name}.py" id="1"]\n'
            '[node name="Run" type="Node"]\nscript = ExtResource("1")\n'
        )
        return self.run(f"res://{name}.tscn", "--quit-after", "3000", *options, **environment)

    def copy_to(self, parent):
        return Sandbox(self.engine, Path(shutil.copytree(self.folder, parent / "moved")))


@pytest.fixture(scope="session")
def first_import(engine, tmp_path_factory):
    """The prepared project, and what its very first import printed."""
    folder = tmp_path_factory.mktemp("binding") / "pieni peli ä"
    generated = shutil.ignore_patterns("bin", "__pycache__", "classes.pyi", ".ruff*")
    shutil.copytree(HERE / "project", folder, ignore=generated)
    for part in ("addons/python", "python/godot"):
        shutil.copytree(ROOT / part, folder / part, ignore=generated)
    prepare(folder, engine, lambda step: None)
    sandbox = Sandbox(engine, folder)
    return sandbox, sandbox.run("--import")


@pytest.fixture(scope="session")
def sandbox(first_import):
    return first_import[0]


@pytest.fixture
def own_sandbox(sandbox, tmp_path):
    """A copy that a test may damage."""
    return sandbox.copy_to(tmp_path)
