"""A .py file as a Script resource. The game imports it; the editor only reads it."""

from __future__ import annotations

from functools import cache
from typing import Any, ClassVar

from godot import _native, classes
from godot._declarations import Outline, exposed_classes, module_name, outline_of, script_path
from godot._errors import report
from godot._exports import PropertyInfo, describe
from godot._extension import Extension
from godot._instance import Instance, attached
from godot._objects import Wrapper, instantiate
from godot._resources import load
from godot._signals import SignalAttribute

_UNKNOWN = Outline("", {}, {}, {})
_CATEGORY = 128  # The engine's PropertyUsageFlags number for a heading.


@cache
def in_editor() -> bool:
    return classes.Engine.is_editor_hint()


def new_scripted_node(cls: type[Wrapper]) -> Wrapper:
    """What calling an exposed class makes. Python runs __init__ afterwards."""
    if exposed_classes.get(cls.__module__) is not cls:
        raise TypeError(f"{cls.__name__} must be @exposed before a node can be made from it")
    script = load(script_path(cls.__module__), classes.Script)
    node = _native.adopt(cls, instantiate(cls._engine_class))
    _native.call("set_script", (node, script))
    return node


class PythonScript(Extension):
    extends = "ScriptExtension"
    language: ClassVar[Any]

    def __init__(self) -> None:
        self.source = ""
        self.source_on_disk = ""  # As of the last time that the two were seen to agree.
        self.path_loaded = ""
        self._outline: Outline | None = None
        self._class: type[Wrapper] | None = None
        self._placeholders: set[int] = set()
        self._files_read: dict[str, object] = {}
        self._trusted_signals: dict[str, SignalAttribute] = {}

    @property
    def path(self) -> str:
        return self.engine_object.get_path() or self.path_loaded

    @property
    def outline(self) -> Outline:
        """Worked out on first need, not on loading: a module may load the scene that uses it."""
        if self._outline is None:
            self._outline = self._read() if in_editor() else self._import()
        return self._outline

    def _import(self) -> Outline:
        try:
            name = module_name(self.path)
            __import__(name)
            if name not in exposed_classes:
                raise ImportError(f"{self.path} has no class marked @exposed")
        except BaseException as error:
            report(error)
            return _UNKNOWN
        self._class = exposed_classes[name]
        return outline_of(self._class)

    def _read(self) -> Outline:
        from godot._reader import read_outline  # Only the editor pays for importing ast.

        if not self.path:  # A new script that has not been saved yet.
            return _UNKNOWN
        outline, self._files_read = read_outline(self.path)
        # While a script is broken, the inspector keeps what it last knew.
        return outline or self._outline or _UNKNOWN

    def refresh_if_edited(self) -> None:
        from godot._reader import file_state

        if any(file_state(path) != state for path, state in self._files_read.items()):
            self.refresh()

    def refresh(self) -> None:
        if in_editor():
            self._outline = self._read()
            for placeholder in list(self._placeholders):
                self._update_placeholder(placeholder)

    def _reload(self, keep_state: bool) -> None:
        self.refresh()

    def _update_exports(self) -> None:
        """Asked once for each node of a scene. `refresh` has already told the placeholders."""

    def _update_placeholder(self, placeholder: int) -> None:
        if self._is_valid():
            heading = PropertyInfo(self.path.rpartition("/")[2], 0, "", 0, self.path, _CATEGORY)
            rows = [heading._asdict(), *self._get_script_property_list()]
            _native.update_placeholder(placeholder, rows)

    def _placeholder_instance_create(self, owner: Wrapper) -> int:
        placeholder = _native.create_placeholder(owner, self.engine_object, self.language)
        self._placeholders.add(placeholder)
        self._update_placeholder(placeholder)
        return placeholder

    def _placeholder_erased(self, placeholder: int) -> None:
        self._placeholders.discard(placeholder)

    def _is_placeholder_fallback_enabled(self) -> bool:
        """Makes the editor keep a broken script's stored values without understanding them."""
        return not self._is_valid()

    def _can_instantiate(self) -> bool:
        return not in_editor() and self._is_valid()

    def _instance_create(self, owner: classes.Object) -> int:
        outline, cls = self.outline, self._class
        if cls is None or not owner.is_class(outline.base):
            raise TypeError(f"{self.path} extends {outline.base}, not {owner.get_class()}")
        made_in_python = type(owner) is cls
        node = owner if made_in_python else _native.adopt(cls, owner)
        instance = Instance(node, self.engine_object, outline)
        notifications = "_notification" in outline.methods
        address = _native.attach_instance(
            instance, node, instance.script, self.language, notifications
        )
        if not made_in_python:
            try:
                cls.__init__(node)
            except BaseException as error:
                report(error)  # The engine must still be given its instance.
        return address

    def _instance_has(self, owner: Wrapper) -> bool:
        instance = attached.get(_native.id_of(owner))
        return instance is not None and instance.script == self.engine_object

    def _is_valid(self) -> bool:
        return self.outline is not _UNKNOWN

    def _get_language(self) -> object:
        return self.language

    def _get_instance_base_type(self) -> str:
        return self.outline.base

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _has_source_code(self) -> bool:
        return bool(self.source)

    def _get_source_code(self) -> str:
        return self.source

    def _set_source_code(self, source: str) -> None:
        self.source = source
        if classes.FileAccess.file_exists(self.path) and source == read_source(self.path):
            self.source_on_disk = source

    def _has_method(self, name: str) -> bool:
        return name in self.outline.methods

    def _get_method_info(self, name: str) -> dict[str, object]:
        if name not in self.outline.methods:
            return {}
        parameters = [PropertyInfo(each, 0)._asdict() for each in self.outline.methods[name]]
        return {"name": name, "args": parameters}

    def _get_script_method_list(self) -> list[dict[str, object]]:
        return [self._get_method_info(name) for name in self.outline.methods]

    def _has_script_signal(self, name: str) -> bool:
        if in_editor() and not self._is_valid():
            # The editor saves only the connections of signals that it knows, so while the
            # script is broken, any signal that a scene mentions is taken on trust.
            self._trusted_signals[name] = SignalAttribute()
        return name in self._signals

    @property
    def _signals(self) -> dict[str, SignalAttribute]:
        return self.outline.signals if self._is_valid() else self._trusted_signals

    def _get_script_signal_list(self) -> list[dict[str, object]]:
        return [
            {"name": name, "args": [_argument(*each) for each in enumerate(signal.types or ())]}
            for name, signal in self._signals.items()
        ]

    def _get_script_property_list(self) -> list[dict[str, object]]:
        return [export.info._asdict() for export in self.outline.exports.values()]

    def _has_property_default_value(self, name: str) -> bool:
        return name in self.outline.exports

    def _get_property_default_value(self, name: str) -> object:
        export = self.outline.exports.get(name)
        return export and export.stored_default

    def _get_member_line(self, name: str) -> int:
        return -1


def read_source(path: str) -> str:
    return classes.FileAccess.get_file_as_string(path)


def _argument(index: int, kind: object) -> dict[str, object]:
    try:
        info = describe(kind)
    except TypeError:
        info = PropertyInfo("", 0)  # Any Python object may travel in a signal.
    return info._replace(name=f"value{index + 1}")._asdict()
