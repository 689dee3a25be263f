"""Makes sure before a player is deleted."""

from __future__ import annotations

from godot import Button, Label, exposed, onready
from numerola.nodes.ui.modal import Modal


@exposed
class DeleteWindow(Modal):
    who = onready(Label, "%Who")
    keep = onready(Button, "%Keep")
    delete = onready(Button, "%Delete")

    async def confirm(self, name: str) -> bool:
        self.who.text, self._confirmed = name, False
        await self.run(self.keep)
        return self._confirmed

    def _on_delete_pressed(self) -> None:
        self._confirmed = True
        self.close()
