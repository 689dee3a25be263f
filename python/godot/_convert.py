"""The conversions that convert.c leaves to Python."""

import os
import sys
from collections.abc import Callable, Mapping
from functools import partial
from types import CoroutineType, FunctionType
from typing import Any, NoReturn

from godot import _api, _native
from godot._signals import Signal
from godot._tasks import spawn
from godot._values import value_class

_ANY = 0

# Packed array -> numpy type, numbers in an element, and the PackedByteArray method that makes it.
_PACKED = {
    "PackedByteArray": ("u1", 1, "duplicate"),
    "PackedInt32Array": ("i4", 1, "to_int32_array"),
    "PackedInt64Array": ("i8", 1, "to_int64_array"),
    "PackedFloat32Array": ("f4", 1, "to_float32_array"),
    "PackedFloat64Array": ("f8", 1, "to_float64_array"),
    "PackedVector2Array": ("f4", 2, "to_vector2_array"),
    "PackedVector3Array": ("f4", 3, "to_vector3_array"),
    "PackedVector4Array": ("f4", 4, "to_vector4_array"),
    "PackedColorArray": ("f4", 4, "to_color_array"),
}


class EngineCallable:
    """A Callable that the engine made, such as a GDScript function."""

    def __init__(self, handle: _native.Handle) -> None:
        self.handle = handle

    def __call__(self, *args: object) -> Any:
        result = _native.call("call", (self.handle, *args))
        if result is NotImplemented:
            raise TypeError("the engine's Callable is no longer valid, or takes other arguments")
        return result


def wrap_callable(handle: _native.Handle) -> EngineCallable | None:
    return None if _native.call("is_null", (handle,)) else EngineCallable(handle)


def wrap_signal(handle: _native.Handle) -> Signal:
    return Signal(_native.call("get_object_id", (handle,)), _native.call("get_name", (handle,)))


def invoke(function: Callable[..., object], args: tuple[object, ...]) -> object:
    """Calls a function for the engine, which cannot await: an async one is started as a task."""
    result = function(*args)
    if isinstance(result, CoroutineType):
        spawn(result, _owner(function))
        return None
    return result


def adapt(value: Any, expected_kind: int) -> object:
    """Something that convert.c knows, to stand in for a value that it does not."""
    expected = _api.KIND_NAMES[expected_kind]
    if isinstance(value, EngineCallable | Signal):
        return value.handle
    if callable(value):
        owner = _owner(value)
        return _native.box(value, 0 if owner is None else _native.id_of(owner), True)
    # A value cannot be numpy's unless something else has already imported numpy.
    if (numpy := sys.modules.get("numpy")) and isinstance(value, numpy.ndarray | numpy.generic):
        return _from_numpy(value, expected)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if isinstance(value, float) or (expected == "float" and hasattr(value, "__float__")):
        return float(value)
    if expected_kind == _ANY:
        return _native.box(value)
    if isinstance(value, tuple | list | range | set | frozenset):
        return value_class(expected)(*value) if expected in _api.VALUES else list(value)
    if not isinstance(value, Mapping):
        refuse(value, expected_kind)
    return dict(value)


def refuse(value: object, expected_kind: int) -> NoReturn:
    raise TypeError(f"expected {_api.KIND_NAMES[expected_kind]}, got {type(value).__name__}")


def _owner(function: object) -> _native.Handle | None:
    """The engine object that a method is bound to, or that a lambda knows as `self`."""
    if isinstance(function, partial):
        return _owner(function.func)
    owner = getattr(function, "__self__", None)
    if isinstance(function, FunctionType) and "self" in function.__code__.co_freevars:
        assert function.__closure__
        owner = function.__closure__[function.__code__.co_freevars.index("self")].cell_contents
    return owner if isinstance(owner, _native.Handle) else None


def _from_numpy(array: Any, expected: str) -> object:
    if expected in _api.VALUES and array.ndim:
        return value_class(expected)(*array.tolist())
    if expected == "Nil" and array.ndim:
        expected = _natural_packing(array)
    if expected not in _PACKED or not array.ndim:
        return array.tolist()
    dtype, width, method = _PACKED[expected]
    if expected == "PackedByteArray":
        return array.tobytes()
    if width > 1 and array.size and (array.ndim < 2 or array.shape[-1] != width):
        raise TypeError(f"a {expected} needs the shape (n, {width}), not {array.shape}")
    return _native.reinterpret(array.astype(dtype, casting="same_kind").tobytes(), method)


def _natural_packing(array: Any) -> str:
    if array.ndim == 2 and array.shape[1] in (2, 3, 4) and array.dtype.kind == "f":
        return f"PackedVector{array.shape[1]}Array"
    for name, (dtype, width, _) in _PACKED.items():
        if array.ndim == width == 1 and array.dtype == dtype:
            return name
    return "Array"
