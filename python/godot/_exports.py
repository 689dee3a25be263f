"""Exported properties: how the inspector shows them and how a scene file stores them."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, get_args, get_origin, overload

from godot import _api, classes
from godot._objects import Wrapper
from godot._values import NodePath, StringName, Value

if TYPE_CHECKING:
    from godot.classes import Object

T = TypeVar("T")
O = TypeVar("O", bound="Object")  # noqa: E741

# The engine's PropertyHint and PropertyUsageFlags numbers.
_NO_HINT, _RANGE, _ENUM, _RESOURCE, _MULTILINE, _ELEMENTS, _NODE = 0, 1, 2, 17, 18, 23, 34
_STORED_AND_SHOWN = 2 | 4 | 4096


class PropertyInfo(NamedTuple):
    """A property as the engine describes it. script_instance.c relies on this order."""

    name: str
    type: int
    class_name: str = ""
    hint: int = _NO_HINT
    hint_string: str = ""
    usage: int = _STORED_AND_SHOWN


def describe(kind: Any) -> PropertyInfo:
    """The engine's description of a Python type, as yet without a name."""
    if get_origin(kind) is list:
        element = describe(get_args(kind)[0])
        elements = f"{element.type}/{element.hint}:{element.hint_string}"
        return PropertyInfo("", _api.KINDS["Array"], "", _ELEMENTS, elements)
    if kind in (bool, int, float, str):
        return PropertyInfo("", _api.KINDS["String" if kind is str else kind.__name__])
    if isinstance(kind, type):
        if issubclass(kind, Value | NodePath | StringName):
            return PropertyInfo("", _api.KINDS[kind.__name__])
        if issubclass(kind, Enum) and issubclass(kind, int):
            names = ",".join(f"{m.name.replace('_', ' ').title()}:{m.value}" for m in kind)
            return PropertyInfo("", _api.KINDS["int"], "", _ENUM, names)
        if issubclass(kind, Enum):
            names = ",".join(str(_stored(member)) for member in kind)
            return PropertyInfo("", _api.KINDS["String"], "", _ENUM, names)
        if issubclass(kind, Wrapper) and issubclass(kind, classes.Resource | classes.Node):
            hint = _NODE if issubclass(kind, classes.Node) else _RESOURCE
            name = kind._engine_class
            return PropertyInfo("", _api.KINDS["Object"], name, hint, name)
    raise TypeError(f"{getattr(kind, '__name__', kind)} is not a type that can be exported")


def _stored(value: object) -> object:
    """An IntEnum is stored as its number; any other enum as its text, or else its name."""
    if isinstance(value, list):
        return [_stored(item) for item in value]
    if isinstance(value, Enum):
        return value.value if isinstance(value, int) or isinstance(value.value, str) else value.name
    return value


def _empty(kind: Any) -> object:
    if get_origin(kind) is list:
        return []
    if issubclass(kind, Enum):
        return next(iter(kind))
    return None if issubclass(kind, Wrapper) else kind()


def _typed(kind: Any, value: Any) -> object:
    """A stored value as the declared type. Raises ValueError if it is not one."""
    if get_origin(kind) is list:
        if isinstance(value, list | tuple):
            return [_typed(get_args(kind)[0], item) for item in value]
    elif isinstance(value, kind) or (value is None and issubclass(kind, Wrapper)):
        return value
    elif issubclass(kind, Enum):
        return kind[value] if isinstance(value, str) and value in kind.__members__ else kind(value)
    elif (kind is float and isinstance(value, int)) or (
        issubclass(kind, str) and isinstance(value, str)
    ):
        return kind(value)
    raise ValueError(f"{value!r} is not a valid {kind.__name__}")


class Export:
    """An exported property. Once set, its value is a plain entry in the node's __dict__."""

    def __init__(
        self, kind: Any, default: object, limits: tuple[float, ...] | None, multiline: bool
    ) -> None:
        self.info = describe(kind)
        if limits is not None:
            if kind not in (int, float) or len(limits) not in (2, 3):
                raise TypeError("range is (lowest, highest[, step]), and is for int or float")
            self.info = self.info._replace(hint=_RANGE, hint_string=",".join(map(str, limits)))
        if multiline:
            if kind is not str:
                raise TypeError("multiline is for str")
            self.info = self.info._replace(hint=_MULTILINE)
        self._kind = kind
        self._default = _empty(kind) if default is None else _typed(kind, default)

    def __set_name__(self, owner: type | None, name: str) -> None:
        self.info = self.info._replace(name=name)

    def __get__(self, instance: object, owner: type) -> object:
        if instance is None:
            return self
        # _typed copies a list, so that nodes do not share their default.
        return vars(instance).setdefault(self.info.name, _typed(self._kind, self._default))

    @property
    def stored_default(self) -> object:
        return _stored(self._default)

    def read(self, node: object) -> object:
        return _stored(getattr(node, self.info.name))

    def write(self, node: object, stored: object) -> None:
        try:
            setattr(node, self.info.name, _typed(self._kind, stored))
        except ValueError as error:
            raise ValueError(f"{type(node).__name__}.{self.info.name}: {error}") from None


@overload
def export(kind: type[O]) -> O | None: ...
@overload
def export(
    kind: type[T],
    default: T | None = None,
    *,
    range: tuple[float, float] | tuple[float, float, float] | None = None,
    multiline: bool = False,
) -> T: ...
def export(
    kind: Any,
    default: object = None,
    *,
    range: tuple[float, ...] | None = None,
    multiline: bool = False,
) -> Any:
    """Declares a property that the inspector shows and the scene file keeps."""
    return Export(kind, default, range, multiline)
