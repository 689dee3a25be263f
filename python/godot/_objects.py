"""Python classes for the engine's classes, built from the API index."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, NoReturn

from godot import _api, _native
from godot._arguments import Plan, plan_for
from godot._enums import engine_enum, enum_attributes
from godot._signals import SignalAttribute

_MOST_ARGUMENTS = 32  # As in bridge.h.


def is_instance_valid(value: object) -> bool:
    """Whether this is an engine object that has not been freed."""
    return _native.is_alive(value)


class Wrapper(_native.Handle):
    """The base of Object. Without a __dict__, a misspelt attribute cannot be assigned."""

    __slots__ = ("__weakref__",)
    _engine_class: ClassVar[str]
    _instantiable: ClassVar[bool]

    def __new__(cls, *args: object, **keywords: object) -> Any:
        if not is_engine_class(cls):
            from godot._script import new_scripted_node  # That module is built on this one.

            return new_scripted_node(cls)
        if not cls._instantiable:
            raise TypeError(f"{cls.__name__} cannot be made directly; the engine hands them out")
        return instantiate(cls._engine_class)

    def __init__(self) -> None:
        pass

    def free(self) -> None:
        """Destroys the object at once. A node in the tree is safer with queue_free."""
        if _native.call("is_class", (self, "RefCounted")):
            raise TypeError(f"a {type(self).__name__} frees itself when it is no longer used")
        if _native.call("free", (self,)) is NotImplemented:
            raise RuntimeError(f"{self!r} is in use; call queue_free instead")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wrapper) and _native.id_of(self) == _native.id_of(other)

    def __hash__(self) -> int:
        return _native.id_of(self)

    def __repr__(self) -> str:
        state = "" if _native.is_alive(self) else "freed "
        return f"<{state}{type(self).__name__} #{_native.id_of(self)}>"


def is_engine_class(cls: type) -> bool:
    return "_engine_class" in vars(cls)


def instantiate(class_name: str) -> Any:
    return _native.call("instantiate", (_class_db(), class_name))


@cache
def _class_db() -> object:
    return _native.singleton("ClassDB")


class _Signature:
    """The slow half of a _native.Method: linking, keyword arguments and error messages."""

    __slots__ = ("_known", "_name", "_owner", "_plans")

    def __init__(self, owner: str, name: str, packed: bytes) -> None:
        self._owner, self._name = owner, name
        self._known: bytes | _api.MethodRecord = packed
        self._plans: dict[tuple[object, ...], Plan] | None = None

    @property
    def _record(self) -> _api.MethodRecord:
        if isinstance(self._known, bytes):
            self._known = _api.method_record(self._known)
        return self._known

    def __str__(self) -> str:
        return f"{self._owner}.{self._name}"

    def link(self) -> tuple[object, ...]:
        method_hash, is_static, takes_more, parameters, result_enum = self._record
        most = _MOST_ARGUMENTS if takes_more else len(parameters)
        expected = [parameter[1] for parameter in parameters]
        kinds = [_api.KINDS["Object"] if isinstance(each, str) else each for each in expected]
        hints = b"".join(kind.to_bytes(2, sys.byteorder) for kind in kinds)
        return (
            self._owner,
            self._name.removesuffix("_"),  # `from_` is the engine's `from`.
            method_hash,
            None if is_static else engine_class(self._owner),
            engine_enum(result_enum) if result_enum else None,
            tuple(engine_class(each) if isinstance(each, str) else None for each in expected),
            sum(len(parameter) == 2 for parameter in parameters),
            most,
            hints.ljust(2 * most, b"\0"),
        )

    def call_by_keyword(
        self, method: _native.Method, args: tuple[object, ...], keywords: dict[str, object] | None
    ) -> object:
        _, is_static, _, parameters, _ = self._record
        first = 0 if is_static else 1
        if len(args) < first:
            raise TypeError(f"{self}() must be called on an object")
        keywords, self._plans = keywords or {}, self._plans or {}
        if (way := (len(args), *keywords)) not in self._plans:
            self._plans[way] = plan_for(str(self), parameters, len(args) - first, keywords)
        return method(*args, *[keywords.get(name, default) for name, default in self._plans[way]])

    def refuse_argument(self, index: int, reason: object) -> NoReturn:
        parameters = self._record[3]
        name = repr(parameters[index][0]) if index < len(parameters) else index + 1
        raise TypeError(f"{self}(), argument {name}: {reason}")

    def refuse_class(self, index: int, given: object) -> NoReturn:
        expected = self._record[3][index][1]
        self.refuse_argument(index, f"expected {expected}, got {type(given).__name__}")

    def refuse_call(self) -> NoReturn:
        raise TypeError(f"{self}() names a method that is missing or takes other arguments")


def _method(owner: str, name: str, is_static: bool, packed: bytes) -> object:
    method = _native.Method(_Signature(owner, name, packed))
    return staticmethod(method) if is_static else method


def _virtual(self: object, *args: object) -> None:
    """Stands for every virtual method, so that an override may always call super()."""


def _property(cls: type, name: str, getter: str, setter: str, index: int) -> property:
    get: Callable[..., object] | None = getattr(cls, getter, None)
    put: Callable[..., None] | None = getattr(cls, setter, None)
    # A few accessors are private to the engine; those properties are reached by name.
    if get is None:
        return property(lambda self: self.get(name), lambda self, value: self.set(name, value))
    read = get if index < 0 else lambda self: get(self, index)
    if put is None:
        return property(read, (lambda self, value: self.set(name, value)) if setter else None)
    return property(read, put if index < 0 else lambda self, value: put(self, index, value))


@cache
def engine_class(name: str) -> type[Wrapper]:
    if name not in _api.CLASSES:  # A class of an extension, such as this one's own.
        return engine_class(_native.call("get_parent_class", (_class_db(), name)) or "Object")
    record = _api.class_record(name)
    namespace: dict[str, object] = {"__slots__": (), "__module__": "godot", "_engine_class": name}
    namespace["_instantiable"] = record["instantiable"]
    namespace |= record["constants"]
    namespace |= enum_attributes(name, record["enums"])
    namespace |= dict.fromkeys(record["virtuals"], _virtual)
    namespace |= {key: SignalAttribute() for key in record["signals"]}
    namespace |= {key: _method(name, key, *method) for key, method in record["methods"].items()}
    cls = type(name, (engine_class(record["parent"]) if record["parent"] else Wrapper,), namespace)
    for key, accessors in record["properties"].items():
        setattr(cls, key, _property(cls, key, *accessors))
    return cls
