"""Boils the engine's API down to the index that godot/_api.py reads and documents."""

import ast
import marshal
import re
import zlib
from typing import Any

from numerola.tools.extension.api import (
    PACKED_ELEMENTS,
    VALUE_TYPES,
    Api,
    Json,
    properties,
    python_name,
    result_type,
    uses_pointers,
)

_NOTHING, _COUNTED_OBJECT = 254, 255  # As in extension_class.c.
_MARSHAL_VERSION = 4  # Read by every CPython that the loader supports.
_WORDS = {"true": True, "false": False, "null": None}


def make_index(api: Api) -> bytes:
    classes = {name: zlib.compress(_marshal(_class(api, it))) for name, it in api.classes.items()}
    return _marshal(
        {
            "classes": classes,
            "values": {name: _marshal(_value(api, each)) for name, each in api.values.items()},
            "enums": {name: _enum(each) for name, each in api.enums.items()},
            "singletons": api.singletons,
            "kinds": api.kinds,
        }
    )


def default_value(text: str) -> object:
    """A default argument, from the engine's way of writing it."""
    if text in _WORDS:
        return _WORDS[text]
    if call := re.fullmatch(r"([\w\[\]]+)\((.*)\)", text):
        name, inside = call.groups()
        if name in VALUE_TYPES or name == "Callable":
            return name, ast.literal_eval(f"({inside},)") if inside else ()
        return ast.literal_eval(inside or "[]")
    return ast.literal_eval(text.removeprefix("&"))


def _marshal(record: Json | tuple[Any, ...]) -> bytes:
    return marshal.dumps(record, _MARSHAL_VERSION)


def _class(api: Api, entry: Json) -> Json:
    methods = entry.get("methods", [])
    return {
        "parent": entry.get("inherits", ""),
        "instantiable": entry["is_instantiable"],
        "methods": {
            python_name(each["name"]): (each["is_static"], _marshal(_method(api, each)))
            for each in methods
            if not each["is_virtual"] and not uses_pointers(each)
        },
        "virtuals": {each["name"]: _virtual(api, each) for each in methods if each["is_virtual"]},
        "properties": {
            python_name(each["name"]): _property(api, entry["name"], each)
            for each in properties(entry)
        },
        "signals": [each["name"] for each in entry.get("signals", [])],
        "constants": {each["name"]: each["value"] for each in entry.get("constants", [])},
        "enums": {each["name"]: _enum(each) for each in entry.get("enums", [])},
    }


def _value(api: Api, entry: Json) -> Json:
    members = [each["name"] for each in entry.get("members", [])]
    is_flat = entry["name"].startswith(("Vector", "Quaternion", "Plane", "Color"))
    return {
        "constructors": [_parameters(api, each) for each in entry["constructors"]],
        "methods": {each["name"]: _method(api, each) for each in entry.get("methods", [])},
        "fields": members[:4] if is_flat else [],
        "members": members,
        "constants": [each["name"] for each in entry.get("constants", [])],
        "enums": {each["name"]: _enum(each) for each in entry.get("enums", [])},
    }


def _enum(entry: Json) -> tuple[bool, dict[str, int]]:
    members = {each["name"]: each["value"] for each in entry["values"]}
    return entry.get("is_bitfield", False), members


def _method(api: Api, entry: Json) -> tuple[object, ...]:
    family, _, name = result_type(entry).partition("::")
    result_enum = name if family in ("enum", "bitfield") else ""
    parameters = _parameters(api, entry)
    return entry["hash"], entry["is_static"], entry["is_vararg"], parameters, result_enum


def _parameters(api: Api, entry: Json) -> tuple[tuple[object, ...], ...]:
    return tuple(
        (python_name(each["name"]), _hint(api, each["type"]))
        + ((default_value(each["default_value"]),) if "default_value" in each else ())
        for each in entry.get("arguments", [])
    )


def _virtual(api: Api, entry: Json) -> tuple[tuple[int, ...], int]:
    arguments = tuple(_kind(api, each["type"]) for each in entry.get("arguments", []))
    result = result_type(entry)
    if api.classes.get(result, {}).get("is_refcounted"):
        return arguments, _COUNTED_OBJECT
    return arguments, _kind(api, result) if result else _NOTHING


def _property(api: Api, class_name: str, entry: Json) -> tuple[str, str, int]:
    """An accessor that Python cannot call is named "?", which no class has."""
    getter, setter = api.accessors(class_name, entry)
    setter_name = setter["name"] if setter else "?" if entry.get("setter") else ""
    return getter["name"] if getter else "?", setter_name, entry.get("index", -1)


def _hint(api: Api, type_name: str) -> int | str:
    if type_name in api.classes:
        return type_name
    element = type_name.partition("typedarray::")[2] or PACKED_ELEMENTS.get(type_name, "Variant")
    return _kind(api, type_name) + 256 * _kind(api, element)


def _kind(api: Api, type_name: str) -> int:
    family = type_name.partition("::")[0]
    if family in ("enum", "bitfield") or "*" in family:
        family = "int"
    elif family in api.classes:
        family = "Object"
    family = {"typedarray": "Array", "typeddictionary": "Dictionary"}.get(family, family)
    return api.kinds.index(family) if family in api.kinds else 0
