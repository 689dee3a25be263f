"""The smallest run."""

import sys

from godot import Node, exposed


@exposed
class Hello(Node):
    def _ready(self):
        print("hyvää päivää from", __file__)
        print("modules:", *sys.modules)
        self.get_tree().quit()
