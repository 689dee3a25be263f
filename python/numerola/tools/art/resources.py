"""Writes a generated .tres file in a way that the editor's scenes can rely on."""

import re
from pathlib import Path

_UID = re.compile(r'\[gd_resource [^\]]*?( uid="[^"]*")')


def write_resource(path: Path, text: str) -> None:
    """Keep the uid that the editor has given the file, since scenes refer to it by that."""
    if path.is_file() and (old := _UID.match(path.read_text("utf-8"))):
        text = text.replace("]", f"{old[1]}]", 1)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
