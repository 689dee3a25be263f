"""Tells the benchmark when the title screen is drawn and ready for a key."""

from __future__ import annotations

import json
import time

from godot import RenderingServer
from numerola.bots.running import run_bot
from numerola.nodes.app.session import Session


def start(session: Session) -> None:
    run_bot(session, _wait(session))


async def _wait(session: Session) -> str:
    while True:
        await RenderingServer.frame_post_draw
        if session.get_viewport().gui_get_focus_owner():
            return "bench: " + json.dumps({"drawn_at": time.time()})
