"""Signals: declaring, connecting, emitting and awaiting them."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeVar, Unpack, overload

from godot import _native
from godot._tasks import Wait
from godot._values import Value

if TYPE_CHECKING:
    from typing_extensions import TypeVarTuple

    Args = TypeVarTuple("Args", default=Unpack[tuple[Any, ...]])
else:
    from typing import TypeVarTuple

    Args = TypeVarTuple("Args")

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")

_CONNECT_ONE_SHOT = 4


class Signal(Generic[*Args]):
    """One signal of one object. It does not keep the object alive."""

    __slots__ = ("_arity", "_source_id", "name")

    def __init__(self, source_id: int, name: str, arity: int | None = None) -> None:
        self._source_id, self.name, self._arity = source_id, name, arity

    @property
    def handle(self) -> _native.Handle:
        """The engine's own Signal. Unlike its object's methods, a script cannot override these."""
        source = _native.from_id(self._source_id)
        if source is None:
            raise _native.FreedObjectError(f"the owner of the signal {self.name} has been freed")
        return _native.box_signal(source, self.name)

    def connect(self, handler: Callable[[*Args], object], flags: int = 0) -> None:
        _native.call("connect", (self.handle, _checked(handler), flags))

    def disconnect(self, handler: Callable[[*Args], object]) -> None:
        if not self.is_connected(handler):
            raise ValueError(f"{handler!r} is not connected to {self.name}")
        _native.call("disconnect", (self.handle, handler))

    def is_connected(self, handler: Callable[[*Args], object]) -> bool:
        return bool(_native.call("is_connected", (self.handle, _checked(handler))))

    def emit(self, *args: *Args) -> None:
        values: tuple[object, ...] = args
        if self._arity is not None:
            if len(values) != self._arity:
                raise TypeError(f"{self.name} carries {self._arity} values, not {len(values)}")
            values = tuple(map(_unchanged, values))
        _native.call("emit", (self.handle, *values))

    @overload
    def __await__(self: Signal[()]) -> Generator[Any, Any, None]: ...  # type: ignore[overload-overlap]
    @overload
    def __await__(self: Signal[A]) -> Generator[Any, Any, A]: ...
    @overload
    def __await__(self) -> Generator[Any, Any, tuple[*Args]]: ...  # type: ignore[overload-cannot-match]
    def __await__(self) -> Generator[Any, Any, Any]:
        return (yield _Emission(self._source_id, self.name))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Signal):
            return NotImplemented
        return (self._source_id, self.name) == (other._source_id, other.name)

    def __hash__(self) -> int:
        return hash((self._source_id, self.name))

    def __repr__(self) -> str:
        return f"<signal {self.name} of {_native.from_id(self._source_id)!r}>"


def _checked(handler: object) -> object:
    if not callable(handler):
        raise TypeError(f"a signal's handler must be callable, and {handler!r} is not")
    return handler


def _unchanged(value: object) -> object:
    """Boxes a value unless it would come back from the engine just as it went in."""
    kind = type(value)
    if value is None or kind in (bool, float, str) or isinstance(value, Value | _native.Handle):
        return value
    if kind is int and isinstance(value, int) and value.bit_length() < 64:
        return value
    return _native.box(value)


class _Emission(Wait):
    """The next emission of a signal. It is its own one-shot handler."""

    def __init__(self, source_id: int, name: str) -> None:
        self._source_id, self._name = source_id, name
        self._resume: Callable[[object], None] | None = None

    def begin(self, resume: Callable[[object], None]) -> None:
        self._resume = resume
        _native.call("connect", (*self._connection(), _CONNECT_ONE_SHOT))

    def __call__(self, *args: object) -> None:
        resume, self._resume = self._resume, None
        self._source_id = 0  # An emission on its way counts, even if its source is gone.
        if resume:
            resume(args if len(args) > 1 else args[0] if args else None)

    def abandon(self) -> None:
        self._resume = None
        if _native.id_is_alive(self._source_id) and _native.call(
            "is_connected", self._connection()
        ):
            _native.call("disconnect", self._connection())

    def _connection(self) -> tuple[_native.Handle, _native.Handle]:
        return Signal(self._source_id, self._name).handle, _native.box(self)

    @property
    def hopeless(self) -> bool:
        return self._source_id != 0 and not _native.id_is_alive(self._source_id)


class SignalAttribute:
    """A signal on a class. `types` is None for the engine's own signals."""

    __slots__ = ("name", "types")

    def __init__(self, types: tuple[object, ...] | None = None) -> None:
        self.types = types

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: _native.Handle | None, owner: type) -> object:
        if instance is None:
            return self
        arity = None if self.types is None else len(self.types)
        return Signal(_native.id_of(instance), self.name, arity)

    def __set__(self, instance: object, value: object) -> NoReturn:
        raise AttributeError(f"{self.name} is a signal; it cannot be assigned")


@overload
def signal() -> Signal[()]: ...
@overload
def signal(a: type[A], /) -> Signal[A]: ...
@overload
def signal(a: type[A], b: type[B], /) -> Signal[A, B]: ...
@overload
def signal(a: type[A], b: type[B], c: type[C], /) -> Signal[A, B, C]: ...
@overload
def signal(a: type[A], b: type[B], c: type[C], d: type[D], /) -> Signal[A, B, C, D]: ...
@overload
def signal(*types: object) -> Any: ...
def signal(*types: object) -> Any:
    """Declares a signal that carries one value of each type."""
    return SignalAttribute(types)
