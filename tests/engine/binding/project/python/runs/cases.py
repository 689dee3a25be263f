"""Runs the cases named on the command line, each on a stage of its own, and prints verdicts."""

import importlib
import inspect
import json
import traceback

from godot import OS, Node, Node2D, exposed


@exposed
class Cases(Node):
    async def _ready(self):
        await self.get_tree().process_frame
        for case in OS.get_cmdline_user_args():
            stage = Node2D()
            self.add_child(stage)
            print("VERDICT", case, json.dumps(await problem_in(case, stage)))
            stage.queue_free()
        self.get_tree().quit()


async def problem_in(case, stage):
    module, name = case.split(".")
    try:
        outcome = getattr(importlib.import_module(f"cases.{module}"), name)(stage)
        if inspect.iscoroutine(outcome):
            await outcome
    except Exception:
        return traceback.format_exc()
    return ""
