"""The index of the engine's API, written beside the loader when the project is prepared.

Each record is marshalled on its own, so a start unpacks only the classes and methods in use.
"""

import marshal
import zlib
from functools import cache, lru_cache
from typing import Any, TypedDict

from godot import _native

# A name, what the engine expects, and a default if there is one. What it expects is a class's
# name, or a kind plus 256 times its elements' kind. A default that is a tuple is a value type's
# name and its numbers.
Parameter = tuple[str, int | str] | tuple[str, int | str, Any]
# Hash, static, takes more arguments, parameters, and the name of the result's enum or "".
MethodRecord = tuple[int, bool, bool, tuple[Parameter, ...], str]
# Whether it is a bit field, and its members.
EnumRecord = tuple[bool, dict[str, int]]


class ClassRecord(TypedDict):
    parent: str
    instantiable: bool
    methods: dict[str, tuple[bool, bytes]]  # Static, and a marshalled MethodRecord.
    virtuals: dict[str, tuple[tuple[int, ...], int]]  # The kinds of the arguments and the result.
    properties: dict[str, tuple[str, str, int]]  # Getter, setter, index or -1.
    signals: list[str]
    constants: dict[str, int]
    enums: dict[str, EnumRecord]


class ValueRecord(TypedDict):
    constructors: list[tuple[Parameter, ...]]
    methods: dict[str, MethodRecord]
    fields: list[str]  # Members that are simply the tuple's items, in order.
    members: list[str]
    constants: list[str]
    enums: dict[str, EnumRecord]


# pathlib takes longer to import than the rest of this package.
with open(_native.FOLDER + "api.marshal", "rb") as _file:  # noqa: PTH123
    _index = marshal.loads(_file.read())

CLASSES: dict[str, bytes] = _index["classes"]
VALUES: dict[str, bytes] = _index["values"]
ENUMS: dict[str, EnumRecord] = _index["enums"]
SINGLETONS: frozenset[str] = _index["singletons"]
KIND_NAMES: list[str] = _index["kinds"]
KINDS = {name: kind for kind, name in enumerate(KIND_NAMES)}


@lru_cache(maxsize=4)
def class_record(name: str) -> ClassRecord:
    record: ClassRecord = marshal.loads(zlib.decompress(CLASSES[name]))
    return record


def method_record(packed: bytes) -> MethodRecord:
    record: MethodRecord = marshal.loads(packed)
    return record


@cache
def value_record(name: str) -> ValueRecord:
    record: ValueRecord = marshal.loads(VALUES[name])
    return record
