"""The engine's enums, and class attributes that are worked out on first use."""

from collections.abc import Callable
from enum import IntEnum, IntFlag
from functools import cache, partial
from typing import Any, Self

from godot import _api


class _OpenEnum(IntEnum):
    """The engine's enums hold unnamed values too: the key of the letter ä, for one."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, int):
            return None
        unnamed = int.__new__(cls, value)
        unnamed._name_, unnamed._value_ = str(value), value
        return unnamed


class Lazy:
    """A class attribute that replaces itself with its value when it is first read."""

    __slots__ = ("_make", "_name", "_owner")

    def __init__(self, make: Callable[[], object]) -> None:
        self._make = make

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, instance: object, owner: type) -> object:
        value = self._make()
        setattr(self._owner, self._name, value)
        return value


@cache
def engine_enum(path: str) -> Any:
    """The enum called `Key` or `Tween.TransitionType`."""
    owner, _, name = path.rpartition(".")
    if path in _api.ENUMS:
        is_flags, members = _api.ENUMS[path]
    elif owner in _api.CLASSES:
        is_flags, members = _api.class_record(owner)["enums"][name]
    else:
        is_flags, members = _api.value_record(owner)["enums"][name]
    base: Any = IntFlag if is_flags else _OpenEnum
    return base(name, members, module="godot", qualname=path)


def enum_attributes(owner: str, enums: dict[str, _api.EnumRecord]) -> dict[str, object]:
    """A class's enums under their own names, and their members under theirs."""
    attributes: dict[str, object] = {}
    for name, (_, members) in enums.items():
        path = f"{owner}.{name}"
        attributes[name] = Lazy(partial(engine_enum, path))
        attributes.update({member: Lazy(partial(_member, path, member)) for member in members})
    return attributes


def _member(path: str, name: str) -> object:
    return engine_enum(path)[name]
