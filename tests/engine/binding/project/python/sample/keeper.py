"""An autoload."""

from godot import Node, exposed


@exposed
class Keeper(Node):
    async def _ready(self):
        super()._ready()
        await self.get_tree().process_frame
        self.woke = True
