"""How to play, in a few lines."""

from __future__ import annotations

from godot import Button, exposed, onready
from numerola.nodes.ui.modal import Modal


@exposed
class HelpWindow(Modal):
    close_button = onready(Button, "%Close")

    async def open(self) -> None:
        await self.run(self.close_button)
