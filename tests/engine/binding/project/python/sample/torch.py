"""A script that inherits from another, and from a plain class."""

from sample import moods
from sample.lamp import Lamp

from godot import export, exposed


class Burning:
    fuel = export(int, default=2 * moods.TANK)


@exposed
class Torch(Burning, Lamp):
    def __init__(self):
        super().__init__(glow=1.0)
        self.paired.connect(self.hear)

    def connect(self):
        raise AssertionError("a signal must not go through its script's methods")
