"""Everything that the C loader calls by name."""

import io
import sys

from godot import _api, _native, _values, classes
from godot._convert import adapt, invoke, refuse, wrap_callable, wrap_signal
from godot._errors import report
from godot._extension import peers
from godot._files import PythonScriptLoader, PythonScriptSaver
from godot._language import PythonLanguage
from godot._objects import engine_class as object_class
from godot._script import PythonScript

__all__ = [
    "adapt",
    "invoke",
    "object_class",
    "refuse",
    "report",
    "start",
    "stop",
    "value_class",
    "wrap_callable",
    "wrap_signal",
]

_CLASSES = (PythonLanguage, PythonScript, PythonScriptLoader, PythonScriptSaver)


def value_class(kind: int) -> type:
    return _values.value_class(_api.KIND_NAMES[kind])


def start() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Keeps print() in order with the engine's output, and loses nothing in a crash.
        sys.stdout.reconfigure(line_buffering=True)
    for cls in _CLASSES:
        cls.register()
    PythonScript.language, _ = PythonLanguage.create()
    classes.Engine.register_script_language(PythonScript.language)
    classes.ResourceLoader.add_resource_format_loader(PythonScriptLoader.create()[0])
    classes.ResourceSaver.add_resource_format_saver(PythonScriptSaver.create()[0])


def stop() -> None:
    for stream in (sys.stdout, sys.stderr):
        if stream:
            stream.flush()
    for loader in peers(PythonScriptLoader):
        classes.ResourceLoader.remove_resource_format_loader(loader.engine_object)
    for saver in peers(PythonScriptSaver):
        classes.ResourceSaver.remove_resource_format_saver(saver.engine_object)
    _native.release_owners()
    classes.Engine.unregister_script_language(PythonScript.language)
    PythonScript.language.free()
    for cls in reversed(_CLASSES):
        cls.unregister()
