"""What a script declares: its class, the nodes it relies on, and a summary for the engine."""

from __future__ import annotations

from types import FunctionType
from typing import Any, NamedTuple, TypeVar, cast

from godot import classes
from godot._exports import Export
from godot._objects import Wrapper, engine_class, is_engine_class
from godot._signals import SignalAttribute

T = TypeVar("T")

SCRIPT_ROOT = "res://python/"

exposed_classes: dict[str, type[Wrapper]] = {}  # By module name.


class Outline(NamedTuple):
    """A script as the engine needs to know it. Inherited members are included."""

    base: str
    exports: dict[str, Export]
    signals: dict[str, SignalAttribute]
    methods: dict[str, tuple[str, ...]]  # With their parameters' names.
    properties: frozenset[str] = frozenset()


def module_name(path: str) -> str:
    if not path.startswith(SCRIPT_ROOT):
        raise ImportError(f"a Python script must be under {SCRIPT_ROOT}, and {path} is not")
    return path.removeprefix(SCRIPT_ROOT).removesuffix(".py").replace("/", ".")


def script_path(module: str) -> str:
    return f"{SCRIPT_ROOT}{module.replace('.', '/')}.py"


def outline_of(cls: type[Wrapper]) -> Outline:
    members: dict[str, Any] = {}
    for ancestor in reversed(cls.__mro__):
        if not is_engine_class(ancestor) and ancestor not in Wrapper.__mro__:
            members |= vars(ancestor)
    base = engine_class(cls._engine_class)
    return Outline(
        cls._engine_class,
        {name: member for name, member in members.items() if isinstance(member, Export)},
        {name: member for name, member in members.items() if isinstance(member, SignalAttribute)},
        {
            name: _parameters(member)
            for name, member in members.items()
            if callable(member) and not isinstance(member, type) and not name.startswith("__")
        },
        frozenset(
            name
            for name, member in members.items()
            if isinstance(member, property | float | int | str | tuple) and not hasattr(base, name)
        ),
    )


def _parameters(method: object) -> tuple[str, ...]:
    if not isinstance(method, FunctionType):
        return ()
    return method.__code__.co_varnames[1 : method.__code__.co_argcount]


def exposed(cls: type[T]) -> type[T]:
    """Marks the class that this file attaches to a node."""
    if not issubclass(cls, Wrapper) or not issubclass(cls, classes.Node):
        raise TypeError(f"{cls.__name__} must inherit from a node class to be exposed")
    earlier = exposed_classes.get(cls.__module__)
    if earlier and earlier.__name__ != cls.__name__:
        raise TypeError(f"a file exposes one class, not {earlier.__name__} and {cls.__name__}")
    outline = outline_of(cls)
    for name in (*outline.exports, *outline.signals):
        if hasattr(engine_class(outline.base), name):
            raise TypeError(f"{cls.__name__}.{name} hides {outline.base}.{name}; rename it")
    exposed_classes[cls.__module__] = cls
    return cls


class _OnReady:
    def __init__(self, kind: type, path: str) -> None:
        self._kind, self._path = kind, path

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: classes.Node | None, owner: type) -> object:
        if instance is None:
            return self
        node = instance.get_node_or_null(self._path)
        if not isinstance(node, self._kind):
            wanted = f"{owner.__name__}.{self._name} needs a {self._kind.__name__} at {self._path}"
            if node is None:
                raise LookupError(f"{wanted}, but {instance.get_name()} has no such node")
            raise TypeError(f"{wanted}, but that node is a {type(node).__name__}")
        vars(instance)[self._name] = node
        return node


def onready(kind: type[T], path: str) -> T:
    """Declares a node that is looked up, checked and remembered when it is first used."""
    return cast(T, _OnReady(kind, path))
