"""What every scene in `scenes/errands/` offers to the land's screen."""

from __future__ import annotations

from godot import Control
from numerola.nodes.lands.host import Host


class ErrandScreen(Control):
    """The base of a full-screen Control that lasts for one visit to a villager."""

    async def visit(self, host: Host) -> None:
        """Return when the player leaves. After a restart, carry on where the save left off."""
        raise NotImplementedError
