"""A script that fails wherever it can."""

from godot import Node, exposed, signal


@exposed
class Faulty(Node):
    echoed = signal()

    def __init__(self):
        raise ValueError("from __init__")

    def _ready(self):
        raise ValueError("from _ready")
