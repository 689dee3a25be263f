"""A script on one node, as script_instance.c calls it."""

from types import CoroutineType
from typing import Any

from godot import _native
from godot._declarations import Outline
from godot._exports import PropertyInfo
from godot._objects import Wrapper, engine_class
from godot._tasks import spawn

attached: dict[int, "Instance"] = {}  # By the node's instance id.


class Instance:
    """Keeps the Python object, and its script, alive for as long as the node has that script."""

    __slots__ = ("_outline", "node", "script")

    def __init__(self, node: Wrapper, script: Wrapper, outline: Outline) -> None:
        self.node, self.script, self._outline = node, script, outline
        attached[_native.id_of(node)] = self

    def detach(self) -> None:
        del attached[_native.id_of(self.node)]
        _native.release(self.node)

    def has_method(self, name: str) -> bool:
        return name in self._outline.methods

    def call(self, name: str, args: tuple[object, ...]) -> Any:
        if name not in self._outline.methods:
            return NotImplemented
        result = getattr(self.node, name)(*args)
        if isinstance(result, CoroutineType):
            spawn(result, self.node)
            return None
        return result

    def has_property(self, name: str) -> bool:
        """Plain attributes count too, so that tweens and animations can drive them."""
        if name in self._outline.exports or name in self._outline.properties:
            return True
        return name in vars(self.node) and not hasattr(engine_class(self._outline.base), name)

    def get(self, name: str) -> Any:
        if name in self._outline.exports:
            return self._outline.exports[name].read(self.node)
        if self.has_property(name) or name in self._outline.signals or self.has_method(name):
            return getattr(self.node, name)
        return NotImplemented

    def set(self, name: str, value: object) -> None:
        if name in self._outline.exports:
            self._outline.exports[name].write(self.node, value)
        else:
            setattr(self.node, name, value)

    def properties(self) -> tuple[PropertyInfo, ...]:
        return tuple(export.info for export in self._outline.exports.values())
