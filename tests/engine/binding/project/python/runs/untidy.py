"""Quits while Python still holds everything that it can."""

import atexit

from godot import GradientTexture2D, Node, PackedScene, Script, exposed, load, spawn

CACHE = [
    load("res://scenes/room.tscn", PackedScene),
    load("res://python/sample/lamp.py", Script),
    GradientTexture2D(),
]
atexit.register(print, "atexit ran")


async def wait_for_ever(timer):
    try:
        await timer.timeout
    finally:
        print("finally ran")


@exposed
class Untidy(Node):
    async def _ready(self):
        self.add_child(CACHE[0].instantiate())
        texture = GradientTexture2D()
        texture.get_rid()
        texture.changed.connect(lambda: texture)  # A cycle that runs through the engine.
        spawn(wait_for_ever(self.get_tree().create_timer(1000)))
        self.tween = self.create_tween()
        self.tween.tween_callback(self.queue_free).set_delay(1000)
        self.get_tree().quit()
        await self.tween.finished
