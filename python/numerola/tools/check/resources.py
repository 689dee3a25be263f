"""Every scene and resource can be read, and every `res://` path in it leads to something."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from numerola.services.scene_files import Constructed, SceneFile, SceneFileError, read_scene_file

_PATH = re.compile(r'"\*?res://([^"]*)"')


def faults(root: Path) -> Iterator[str]:
    project = root / "project.godot"
    for line, target in _dead_paths(root, project.read_text("utf-8", errors="replace")):
        yield f"{project}:{line}: {target} does not exist"
    for folder in ("scenes", "assets"):
        for path in sorted((root / folder).rglob("*")):
            if path.suffix in (".tscn", ".tres"):
                try:
                    yield from _in_file(root, read_scene_file(path))
                except SceneFileError as error:
                    yield str(error)


def _in_file(root: Path, file: SceneFile) -> Iterator[str]:
    for line, target in _dead_paths(root, file.text):
        user = _first_user(file, target)
        yield f"{file.path}:{line}: {target} does not exist" + (
            f", but {user} needs it" if user else ""
        )


def _dead_paths(root: Path, text: str) -> Iterator[tuple[int, str]]:
    for found in _PATH.finditer(text):
        if not (root / found[1]).exists():
            yield text.count("\n", 0, found.start()) + 1, f"res://{found[1]}"


def _first_user(file: SceneFile, target: str) -> str | None:
    declared = (it.attributes for it in file.tagged("ext_resource"))
    uses = [
        Constructed("ExtResource", (it.get("id"),)) for it in declared if it.get("path") == target
    ]
    for node in file.nodes():
        values = (*node.attributes.values(), *node.properties.values())
        if any(use in values for use in uses):
            return "the root node" if node.node_path == "." else node.node_path
    return None
