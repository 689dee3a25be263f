"""A save file's outside: JSON that is laid out for reading, and the number of its format."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from numerola.services.saves.errors import DamagedError, TooNewError

FORMAT = 1

Data: TypeAlias = dict[str, Any]
"""A profile as JSON has it."""

_LINE_WIDTH = 100
_compact = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def wrap(profile: Data, pause: Callable[[], None] = lambda: None) -> bytes:
    text = _lay_out({"format": FORMAT, "profile": profile}, "", pause)
    return f"{text}\n".encode(errors="backslashreplace")


def unwrap(raw: bytes) -> tuple[int, Data]:
    """Return the format and the profile. Raise `DamagedError` or `TooNewError`."""
    try:
        stored = json.loads(raw, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise DamagedError(f"not valid JSON: {error}") from None
    version = stored.get("format") if isinstance(stored, dict) else None
    if type(version) not in (int, float) or not version or version % 1 or version < 1:
        raise DamagedError("expected the number of a save format", ("format",))
    profile = stored.get("profile")
    if version > FORMAT:
        name = str(profile.get("name", "")) if isinstance(profile, dict) else ""
        raise TooNewError(f"it has format {version}, and this version reads up to {FORMAT}", name)
    if not isinstance(profile, dict):
        raise DamagedError("expected an object", ("profile",))
    return int(version), profile


def _without_repeats(pairs: list[tuple[str, object]]) -> Data:
    found: Data = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"{key!r} is given twice")
        found[key] = value
    return found


def _lay_out(data: object, indent: str, pause: Callable[[], None]) -> str:
    """Keep on one line whatever fits. `json`'s own indenting gives every cell four lines."""
    inner = indent + " "
    if isinstance(data, dict):
        pause()
        opening, closing = "{}"
        parts = [f"{_compact(key)}: {_lay_out(item, inner, pause)}" for key, item in data.items()]
    elif isinstance(data, list):
        opening, closing = "[]"
        parts = [_lay_out(item, inner, pause) for item in data]
    else:
        return str(data) if type(data) is int else _compact(data)
    line = ", ".join(parts)
    if len(line) <= _LINE_WIDTH:
        return opening + line + closing
    return f"{opening}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{closing}"
