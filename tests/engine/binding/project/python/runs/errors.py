"""Makes every sort of mistake, and then says that it is still running."""

import asyncio
import sys
from pathlib import Path

from sample.lamp import Lamp

from godot import Node, Script, Timer, exposed, load, signal, spawn


def fail(message):
    raise ValueError(message)


@exposed
class Errors(Node):
    rang = signal()

    async def _ready(self):
        Path(__file__).with_name("misspelt.py").write_text("class (:\n")
        self.attach(Node(), "runs/misspelt")
        self.attach(Node(), "sample/faulty")
        self.attach(Node(), "sample/moods")
        self.attach(Timer(), "sample/lamp")
        self.rang.connect(lambda: fail("from a handler"), Node.CONNECT_ONE_SHOT)
        self.rang.emit()
        self.rang.connect(self.rang.emit)
        self.rang.emit()
        lamp = Lamp()
        lamp.set("radius", "wide")
        lamp.free()
        self.get_node("Nowhere")
        spawn(self.fail_later("from a task"))
        spawn(self.pass_on(spawn(self.fail_later("from an awaited task"))))
        spawn(asyncio.sleep(0))
        await self.get_tree().process_frame
        print("survived", end="")
        sys.exit(7)

    def attach(self, node, script):
        node.set_script(load(f"res://python/{script}.py", Script))
        self.add_child(node)

    async def fail_later(self, message):
        await self.get_tree().process_frame
        fail(message)

    async def pass_on(self, task):
        await task
