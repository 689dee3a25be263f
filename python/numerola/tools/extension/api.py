"""The engine's own description of its API, and the facts that the index and stubs share."""

import json
import keyword
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from numerola.tools.errors import SetupError

Json = dict[str, Any]

# Engine types that become plain tuples of numbers; convert.c lists the same.
VALUE_TYPES = (
    *("Vector2", "Vector2i", "Vector3", "Vector3i", "Vector4", "Vector4i", "Rect2", "Rect2i"),
    *("Transform2D", "Transform3D", "Plane", "Quaternion", "AABB", "Basis", "Projection"),
    *("Color", "RID"),
)
PACKED_ELEMENTS = {
    "PackedByteArray": "int",
    "PackedInt32Array": "int",
    "PackedInt64Array": "int",
    "PackedFloat32Array": "float",
    "PackedFloat64Array": "float",
    "PackedStringArray": "String",
    "PackedVector2Array": "Vector2",
    "PackedVector3Array": "Vector3",
    "PackedVector4Array": "Vector4",
    "PackedColorArray": "Color",
}
# The engine calls this on every script, but leaves it out of its description.
_NOTIFICATION = {
    "name": "_notification",
    "is_virtual": True,
    "arguments": [{"name": "what", "type": "int"}],
}


def dump_api(engine: Path) -> tuple["Api", str]:
    """The API, and the text of the C header for extensions."""
    options = ["--headless", "--dump-gdextension-interface", "--dump-extension-api"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            subprocess.run([engine.absolute(), *options], cwd=scratch, capture_output=True)
            description = json.loads(Path(scratch, "extension_api.json").read_bytes())
            header = Path(scratch, "gdextension_interface.h").read_text(encoding="utf-8")
        except (OSError, ValueError) as error:
            raise SetupError(
                f"{engine} did not describe its API. It must be Godot's editor build, "
                "4.6 or newer, not an export template."
            ) from error
    if description["header"].get("precision") == "double":
        raise SetupError(f"{engine} is a double-precision build. Use a standard build of Godot.")
    return Api(description), header


class Api:
    """extension_api.json, arranged by name."""

    def __init__(self, description: Json) -> None:
        builtins = {entry["name"]: entry for entry in description["builtin_classes"]}
        sizes = description["builtin_class_sizes"][0]["sizes"]
        self.kinds: list[str] = [entry["name"] for entry in sizes if entry["name"] != "Variant"]
        self.classes: dict[str, Json] = {entry["name"]: entry for entry in description["classes"]}
        self.values: dict[str, Json] = {name: builtins[name] for name in VALUE_TYPES}
        self.enums: dict[str, Json] = {each["name"]: each for each in description["global_enums"]}
        self.singletons = frozenset(entry["name"] for entry in description["singletons"])
        self.classes["Object"]["methods"].append(_NOTIFICATION)

    def find_method(self, class_name: str, name: str) -> Json | None:
        """A class's own or inherited method, if Python can call it."""
        while class_name:
            entry = self.classes[class_name]
            methods: list[Json] = entry.get("methods", [])
            for method in methods:
                if method["name"] == name and not method["is_virtual"]:
                    return method
            class_name = entry.get("inherits", "")
        return None

    def accessors(self, class_name: str, entry: Json) -> tuple[Json | None, Json | None]:
        """A property's getter and setter. Control.position's private setter has a public twin."""
        getter, setter = entry.get("getter", ""), entry.get("setter", "")
        if "index" not in entry and setter == f"_set_{entry['name']}":
            setter = setter[1:]
        return self.find_method(class_name, getter), self.find_method(class_name, setter)


def result_type(method: Json) -> str:
    """The engine's name for the result's type, or "" if there is no result."""
    return str(method.get("return_type") or method.get("return_value", {}).get("type", ""))


def uses_pointers(method: Json) -> bool:
    types = [result_type(method), *(each["type"] for each in method.get("arguments", []))]
    return any("*" in name for name in types)


def properties(entry: Json) -> list[Json]:
    """Those that can be attributes: not `a/b`, and not named like a method."""
    methods = {method["name"] for method in entry.get("methods", [])}
    return [
        each
        for each in entry.get("properties", [])
        if each["name"].isidentifier() and each["name"] not in methods
    ]


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name
