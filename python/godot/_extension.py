"""The Python half of an engine class that this extension adds. See extension_class.c."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from godot import _api, _native
from godot._objects import instantiate

E = TypeVar("E", bound="Extension")

_peers: dict[int, Extension] = {}  # By instance id.


class Extension:
    """A subclass defines the engine's virtual methods under their own names.

    Those that it leaves out answer with an empty value: false, zero, "" and so on.
    """

    extends: ClassVar[str]
    instance_id: int

    @classmethod
    def register(cls) -> None:
        _native.register_class(cls, cls.__name__, cls.extends)

    @classmethod
    def unregister(cls) -> None:
        _native.unregister_class(cls.__name__)

    @classmethod
    def create(cls) -> tuple[Any, Self]:
        """A new engine object and its Python half. The caller keeps the first alive."""
        engine_object = instantiate(cls.__name__)
        peer = _peers[_native.id_of(engine_object)]
        assert isinstance(peer, cls)
        return engine_object, peer

    @property
    def engine_object(self) -> Any:
        return _native.from_id(self.instance_id)

    @classmethod
    def attach(cls, instance_id: int) -> Self:
        peer = _peers[instance_id] = cls()
        peer.instance_id = instance_id
        return peer

    def detach(self) -> None:
        del _peers[self.instance_id]

    @classmethod
    @cache
    def find_virtual(cls, name: str) -> tuple[object, tuple[int, ...], int] | None:
        signature = _api.class_record(cls.extends)["virtuals"].get(name)
        if signature is None:
            return None
        if hasattr(cls, name):
            return getattr(cls, name), *signature
        # The engine insists on an answer from the language and the script. The loader and the
        # saver have sensible defaults of their own, which an empty answer would hide.
        return (_nothing, (), signature[1]) if cls.extends.endswith("Extension") else None

    def dispatch(self, method: Callable[..., object], args: tuple[object, ...]) -> object:
        return method(self, *args)


def _nothing(peer: Extension) -> None:
    return None


def peers(kind: type[E]) -> list[E]:
    return [peer for peer in list(_peers.values()) if isinstance(peer, kind)]
