"""Lets the engine load .py files, and the editor save them."""

import re
from typing import Any

from godot import classes
from godot._extension import Extension, peers
from godot._script import PythonScript, read_source

_INDENT = "    "


class PythonScriptLoader(Extension):
    extends = "ResourceFormatLoader"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, name: str) -> bool:
        return name in ("Script", PythonScript.__name__)

    def _get_resource_type(self, path: str) -> str:
        return PythonScript.__name__ if path.endswith(".py") else ""

    def _load(self, path: str, original_path: str, threads: bool, cache_mode: int) -> object:
        if not classes.FileAccess.file_exists(path):
            return classes.Error.ERR_FILE_NOT_FOUND
        resource, script = PythonScript.create()
        script.path_loaded = original_path
        script.source = script.source_on_disk = read_source(path)
        return resource


class PythonScriptSaver(Extension):
    extends = "ResourceFormatSaver"

    def _recognize(self, resource: Any) -> bool:
        return resource is not None and bool(resource.is_class(PythonScript.__name__))

    def _get_recognized_extensions(self, resource: Any) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: Any, path: str, flags: int) -> int:
        script = next(peer for peer in peers(PythonScript) if peer.engine_object == resource)
        exists = classes.FileAccess.file_exists(path)
        # The editor saves scripts that nobody edited, after tidying their white space. Writing
        # those would undo any change that another editor has made since.
        if (
            exists
            and path == script.path
            and _tidied(script.source) == _tidied(script.source_on_disk)
        ):
            return classes.Error.OK
        source = script.source
        if not re.search(r"^\t", script.source_on_disk, re.MULTILINE):
            source = with_spaces(source)
        file = classes.FileAccess.open(path, classes.FileAccess.WRITE)
        if file is None:
            return classes.FileAccess.get_open_error()
        if not file.store_string(source):
            return classes.Error.ERR_FILE_CANT_WRITE
        file.close()
        script.source_on_disk = source
        script.path_loaded = script.path_loaded or path
        script.refresh()
        return classes.Error.OK


def with_spaces(source: str) -> str:
    """Undoes the editor's habit of turning indentation into tabs."""
    return re.sub(r"^\t+", lambda tabs: _INDENT * len(tabs[0]), source, flags=re.MULTILINE)


def _tidied(source: str) -> list[str]:
    return [line.rstrip() for line in with_spaces(source).rstrip().splitlines()]
