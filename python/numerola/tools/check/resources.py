"""Every scene and resource can be read, and every `res://` path in it leads to something."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from numerola.services.scene_files import SceneFileError, read_scene_file

_PATH = re.compile(r'"\*?res://([^"]*)"')


def faults(root: Path) -> Iterator[str]:
    project = root / "project.godot"
    yield from _dead_paths(root, project, project.read_text("utf-8", errors="replace"))
    for folder in ("scenes", "assets"):
        for path in sorted((root / folder).rglob("*")):
            if path.suffix in (".tscn", ".tres"):
                try:
                    yield from _dead_paths(root, path, read_scene_file(path).text)
                except SceneFileError as error:
                    yield str(error)


def _dead_paths(root: Path, file: Path, text: str) -> Iterator[str]:
    for target in _PATH.findall(text):
        if not (root / target).exists():
            yield f"{file}: res://{target} does not exist"
