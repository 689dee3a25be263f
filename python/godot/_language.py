"""Python as one of the engine's script languages."""

from __future__ import annotations

import atexit
import keyword
import sys
import time
from types import FrameType

from godot import _native, _tasks, classes
from godot._declarations import SCRIPT_ROOT
from godot._errors import in_binding
from godot._extension import Extension, peers
from godot._files import with_spaces
from godot._instance import attached
from godot._script import PythonScript, in_editor

_SECONDS_BETWEEN_FILE_CHECKS = 0.5
_CONTROL_FLOW = "await break continue elif else except finally for if raise return try while yield"
_TEMPLATE = '''"""What this node does."""

from godot import _BASE_, exposed


@exposed
class _CLASS_(_BASE_):
    def _ready(self) -> None:
        pass
'''


class PythonLanguage(Extension):
    extends = "ScriptLanguageExtension"

    def __init__(self) -> None:
        self._next_file_check = 0.0
        self._newest_script: object = None

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return PythonScript.__name__

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _frame(self) -> None:
        _tasks.close_doomed()
        if in_editor() and time.monotonic() > self._next_file_check:
            self._next_file_check = time.monotonic() + _SECONDS_BETWEEN_FILE_CHECKS
            for script in peers(PythonScript):
                script.refresh_if_edited()

    def _finish(self) -> None:
        """Lets go of everything, while the engine's servers can still free it."""
        _tasks.close_all()
        atexit._run_exitfuncs()
        # A node that was never freed is the game's leak to report, but it must not outlive
        # its script's class.
        for instance in list(attached.values()):
            if _native.is_alive(instance.node):
                _native.call("set_script", (instance.node, None))
        _native.release_owners()

    def _debug_get_current_stack_info(self) -> list[dict[str, object]]:
        """Lets the engine's own errors say which Python line caused them."""
        stack: list[dict[str, object]] = []
        frame: FrameType | None = sys._getframe()
        while frame:
            code = frame.f_code
            if not in_binding(code.co_filename):
                stack.append(
                    {"file": code.co_filename, "func": code.co_name, "line": frame.f_lineno}
                )
            frame = frame.f_back
        return stack

    # The rest serves the editor.

    def _create_script(self) -> object:
        # The engine takes its reference only after this returns.
        self._newest_script, _ = PythonScript.create()
        return self._newest_script

    def _is_using_templates(self) -> bool:
        return True

    def _get_built_in_templates(self, base: str) -> list[dict[str, object]]:
        template = {"name": "Default", "description": "An exposed class", "content": _TEMPLATE}
        return [{**template, "inherit": base, "id": 0, "origin": 0}] if base == "Node" else []

    def _make_template(self, template: str, class_name: str, base: str) -> object:
        resource, script = PythonScript.create()
        name = "".join(word[:1].upper() + word[1:] for word in class_name.split("_"))
        base = base if base.isidentifier() else "Node"
        name = name if name.isidentifier() and name != base else f"My{base}"
        script.source = (template or _TEMPLATE).replace("_CLASS_", name).replace("_BASE_", base)
        return resource

    def _validate_path(self, path: str) -> str:
        return "" if path.startswith(SCRIPT_ROOT) else f"Python scripts belong under {SCRIPT_ROOT}"

    def _validate(self, source: str, path: str, *wanted: bool) -> dict[str, object]:
        from godot._reader import validate

        # Until it is saved, a script has tabs on its new lines and spaces on its old ones.
        return validate(with_spaces(source), path)

    def _find_function(self, name: str, source: str) -> int:
        lines = enumerate(source.splitlines(), start=1)
        return next((number for number, line in lines if f"def {name}(" in line), -1)

    def _auto_indent_code(self, source: str, first_line: int, last_line: int) -> str:
        return source

    def _complete_code(self, *request: object) -> dict[str, object]:
        return {"result": classes.Error.ERR_UNAVAILABLE, "force": False, "call_hint": ""}

    def _lookup_code(self, *request: object) -> dict[str, object]:
        return {"result": classes.Error.ERR_UNAVAILABLE, "type": 0}

    def _open_in_external_editor(self, *request: object) -> int:
        return classes.Error.ERR_UNAVAILABLE

    def _get_reserved_words(self) -> list[str]:
        return list(keyword.kwlist)

    def _is_control_flow_keyword(self, word: str) -> bool:
        return word in _CONTROL_FLOW.split()

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _preferred_file_name_casing(self) -> int:
        return classes.ScriptLanguage.SCRIPT_NAME_CASING_SNAKE_CASE
