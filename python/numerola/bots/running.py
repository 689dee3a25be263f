"""Runs a bot to its end and closes the game, with a status that says whether it got there."""

from __future__ import annotations

import traceback
from collections.abc import Awaitable

from godot import spawn
from numerola.nodes.app.curtain import Curtain
from numerola.nodes.app.session import Session


def curtain_of(session: Session) -> Curtain:
    curtain = session.get_node("/root/Curtain")
    assert isinstance(curtain, Curtain)
    return curtain


def run_bot(session: Session, bot: Awaitable[str]) -> None:
    """Print the bot's last word on standard output."""

    async def run() -> None:
        try:
            print(await bot, flush=True)
        except Exception:
            traceback.print_exc()
            await curtain_of(session).quit(1)
        else:
            await curtain_of(session).quit()

    spawn(run(), owner=session)
