"""Writes godot/classes.pyi, which gives mypy and editors the whole engine API."""

from collections.abc import Iterator

from numerola.tools.extension.api import (
    PACKED_ELEMENTS,
    Api,
    Json,
    properties,
    python_name,
    result_type,
    uses_pointers,
)

_HEADER = """\
# Generated from the engine's API. Do not edit.
# Some engine classes override a member with another type, which is not for us to mend:
# mypy: ignore-errors
import builtins as _b
import collections.abc as _abc
import enum as _enum
import typing as _t

import numpy.typing as _np

from godot._objects import Wrapper as _Wrapper
from godot._signals import Signal as _Signal
from godot._values import NodePath as _NodePath

_MaybeAsync: _t.TypeAlias = _abc.Coroutine[_t.Any, _t.Any, None] | None
"""
_SIMPLE = {
    "": "None",
    "bool": "_b.bool",
    "int": "_b.int",
    "float": "_b.float",
    "String": "_b.str",
    "StringName": "_b.str",
    "Signal": "_Signal",
    "Callable": "_abc.Callable[..., _t.Any]",
}
_OPERATORS = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod", "unary-": "neg"}
_OPERATORS |= {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
# The API does not say which results can be null. These are the ones made to be tested.
_OFTEN_NULL = ("_or_null", "find_child", "find_parent", "get_focus_owner", "get_cell_tile_data")


def make_stubs(api: Api) -> str:
    lines = [_HEADER]
    for name, entry in api.enums.items():
        if "." not in name:
            lines += _enum(entry)
    for entry in api.values.values():
        lines += _block(f"class {entry['name']}:", _value_members(api, entry))
    for name, entry in api.classes.items():
        header = f"class {name}({entry.get('inherits', '_Wrapper')}):"
        lines += _block(header, _class_members(api, entry))
    return "\n".join(lines) + "\n"


def _block(header: str, body: Iterator[str]) -> list[str]:
    return [header, *([f"    {line}" for line in body] or ["    ..."])]


def _annotation(api: Api, name: str, *, given: bool = False) -> str:
    """The Python type for an engine type. Python may give more kinds of value than it gets."""
    family, _, detail = name.partition("::")
    if name in _SIMPLE:
        return _SIMPLE[name]
    if name == "NodePath":
        return "_b.str" if given else "_NodePath"
    if family in ("enum", "bitfield"):
        loose = detail.startswith("Variant.") or (given and family == "bitfield")
        return "_b.int" if loose else detail
    if name == "PackedByteArray":
        return "_b.bytes | _b.bytearray | _np.NDArray[_t.Any]" if given else "_b.bytes"
    if family in ("Array", "typedarray") or name in PACKED_ELEMENTS:
        element = _annotation(api, detail or PACKED_ELEMENTS.get(name, "Variant"), given=given)
        return f"_abc.Sequence[{element}] | _np.NDArray[_t.Any]" if given else f"_b.list[{element}]"
    if family in ("Dictionary", "typeddictionary"):
        return f"{'_abc.Mapping' if given else '_b.dict'}[_t.Any, _t.Any]"
    return name if name in api.classes or name in api.values else "_t.Any"


def _given(api: Api, argument: Json) -> str:
    nullable = argument["type"] in api.classes and argument.get("meta") != "required"
    return _annotation(api, argument["type"], given=True) + (" | None" if nullable else "")


def _parameters(api: Api, method: Json) -> list[str]:
    parameters = [
        f"{python_name(each['name'])}: {_given(api, each)}{' = ...' * ('default_value' in each)}"
        for each in method.get("arguments", [])
    ]
    return parameters + ["*args: _t.Any"] * method.get("is_vararg", False)


def _method(api: Api, method: Json, *, static: bool) -> Iterator[str]:
    name, result = python_name(method["name"]), _annotation(api, result_type(method))
    if name.endswith(_OFTEN_NULL) and result in api.classes:
        result += " | None"
    if static:
        yield "@_b.staticmethod"
    parameters = ["self"] * (not static) + _parameters(api, method)
    yield f"def {name}({', '.join(parameters)}) -> {result}: ..."


def _virtual(api: Api, method: Json) -> str:
    """Positional, so that an override may rename a parameter; it may also be async."""
    parameters = "".join(
        f", {python_name(each['name'])}: {_annotation(api, each['type'])}"
        for each in method.get("arguments", [])
    )
    result = result_type(method)
    returned = _given(api, {"type": result}) if result else "_MaybeAsync"
    return f"def {method['name']}(self{parameters}, /) -> {returned}: ..."


def _enum(entry: Json) -> list[str]:
    base = "IntFlag" if entry.get("is_bitfield") else "IntEnum"
    members = (f"{each['name']} = {each['value']}" for each in entry["values"])
    return _block(f"class {entry['name']}(_enum.{base}):", members)


def _constants(entry: Json) -> Iterator[str]:
    for each in entry.get("constants", []):
        yield f"{each['name']}: _t.ClassVar[{each.get('type', '_b.int')}]"
    for enum in entry.get("enums", []):
        yield from _enum(enum)
        for each in enum["values"]:
            yield f"{each['name']}: _t.ClassVar[{entry['name']}.{enum['name']}]"


def _class_members(api: Api, entry: Json) -> Iterator[str]:
    # A singleton is an object, but is declared as a class so that its enums can be annotations.
    is_singleton = entry["name"] in api.singletons
    yield from _constants(entry)
    for each in entry.get("signals", []):
        types = ", ".join(_annotation(api, value["type"]) for value in each.get("arguments", []))
        yield f"{each['name']}: _Signal[{types or '()'}]"
    for each in properties(entry):
        yield from _property(api, entry["name"], each, plain=is_singleton)
    for each in entry.get("methods", []):
        if uses_pointers(each):
            continue
        if each["is_virtual"]:
            yield _virtual(api, each)
        else:
            yield from _method(api, each, static=is_singleton or each["is_static"])


def _property(api: Api, class_name: str, entry: Json, *, plain: bool) -> Iterator[str]:
    name = python_name(entry["name"])
    getter, _ = api.accessors(class_name, entry)
    kind = result_type(getter) if getter else entry["type"]
    got, given = _annotation(api, kind), _given(api, {"type": kind})
    if plain or (got == given and entry.get("setter")):
        yield f"{name}: {got}"
        return
    yield from ("@_b.property", f"def {name}(self) -> {got}: ...")
    if entry.get("setter"):
        yield from (f"@{name}.setter", f"def {name}(self, value: {given}) -> None: ...")


def _value_members(api: Api, entry: Json) -> Iterator[str]:
    name = entry["name"]
    number = "_b.int" if name.endswith("i") else "_b.float"
    yield from _constants(entry)
    for each in entry.get("members", []):
        yield "@_b.property"
        yield f"def {each['name']}(self) -> {_annotation(api, each['type'])}: ..."
    signatures = {"init": [(_parameters(api, each), "None") for each in entry["constructors"]]}
    for each in entry["operators"]:
        operand = each.get("right_type")
        if each["name"] in _OPERATORS:
            parameters = [f"other: {_annotation(api, operand)}"] if operand else []
            result = _annotation(api, each["return_type"])
            signatures.setdefault(_OPERATORS[each["name"]], []).append((parameters, result))
            if (
                each["name"] == "*"
                and operand in ("int", "float")
                and name.startswith(("V", "C", "Q"))
            ):
                signatures.setdefault("rmul", []).append((parameters, result))
    for special, overloads in signatures.items():
        for parameters, result in overloads:
            yield from ["@_t.overload"] * (len(overloads) > 1)
            yield f"def __{special}__({', '.join(['self', *parameters])}) -> {result}: ..."
    yield f"def __iter__(self) -> _abc.Iterator[{number}]: ..."
    yield f"def __getitem__(self, index: _b.int) -> {number}: ..."
    yield "def __bool__(self) -> _b.bool: ..."
    for each in entry.get("methods", []):
        yield from _method(api, each, static=each["is_static"])
