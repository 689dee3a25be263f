"""Writes the engine's licence, and those of its parts, into the data folder for a build."""

from __future__ import annotations

from collections.abc import Iterator

from godot import Engine
from numerola.bots.running import run_bot
from numerola.nodes.app.session import Session


def start(session: Session) -> None:
    async def write() -> str:
        path = session.data_dir / "LICENSE.txt"
        path.write_text("\n\n".join(_paragraphs()), encoding="utf-8")
        return f"licences: wrote {path}"

    run_bot(session, write())


def _paragraphs() -> Iterator[str]:
    yield f"Godot Engine\n\n{Engine.get_license_text()}"
    for component in Engine.get_copyright_info():
        for part in component["parts"]:
            holders = (f"Copyright {holder}" for holder in part["copyright"])
            yield "\n".join([component["name"], *holders, f"Licence: {part['license']}"])
    for name, text in Engine.get_license_info().items():
        yield f"Licence: {name}\n\n{text}"
