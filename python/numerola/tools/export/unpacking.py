"""Makes a staged project carry its Python in one file, and unpack that before the game starts."""

import hashlib
import json
import re
import shutil
import struct
from pathlib import Path

_SCENE = "res://unpacker/unpacker.tscn"


def add_unpacker(project: Path, files: Path) -> None:
    """Have `project`, a copy, unpack the folder `files` on its first start."""
    folder = project / "unpacker"
    shutil.copytree(Path(__file__).with_name("unpacker"), folder)
    write_payload(files, folder / "python.payload")
    settings = project / "project.godot"
    settings.write_text(postponed(settings.read_text(encoding="utf-8")), encoding="utf-8")


def write_payload(files: Path, payload: Path) -> None:
    """Write a version, a count, and each file's path and content.

    A zip would need seeking, which is slow inside a compressed Android package.
    """
    paths = sorted(path for path in files.rglob("*") if path.is_file())
    body = struct.pack("<I", len(paths)) + b"".join(
        _sized(path.relative_to(files).as_posix().encode()) + _sized(path.read_bytes())
        for path in paths
    )
    payload.write_bytes(_sized(hashlib.sha256(body).hexdigest().encode()) + body)


def postponed(settings: str) -> str:
    """project.godot, with the autoloads and the main scene left for the unpacker to start."""
    section = re.search(r"^\[autoload\]\n(.*?)(?=^\[|\Z)", settings, re.MULTILINE | re.DOTALL)
    autoloads = {}
    if section:
        autoloads = dict(re.findall(r'^(\w+)="\*?(.+)"$', section[1], re.MULTILINE))
        settings = settings.replace(section[0], "")
    line, scene = re.findall(r"^(run/main_scene=(.+))$", settings, re.MULTILINE)[0]
    settings = settings.replace(line, f'run/main_scene="{_SCENE}"')
    return f"{settings}\n[unpacker]\n\nautoloads={json.dumps(autoloads)}\nmain_scene={scene}\n"


def _sized(content: bytes) -> bytes:
    return struct.pack("<I", len(content)) + content
