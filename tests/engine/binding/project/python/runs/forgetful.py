"""Makes a node and never frees it."""

from sample.lamp import Lamp

from godot import Node, exposed


@exposed
class Forgetful(Node):
    def _ready(self):
        Lamp()
        self.get_tree().quit()
