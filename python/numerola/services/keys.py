"""The player's own keys and gamepad buttons, kept as versioned JSON in the data folder."""

from __future__ import annotations

import json
import unicodedata
from itertools import count
from pathlib import Path

from numerola.rules.controls.buttons import DEFAULT_BUTTONS, Buttons
from numerola.rules.controls.shortcuts import (
    DEFAULT_KEYS,
    MENU_KEYS,
    NAMED_KEYS,
    Keys,
    objection,
    rivals,
)
from numerola.services.whole_files import write_whole

FORMAT = 1
FILE_NAME = "keys.json"

_NAMES = {name.upper(): name for name in (*NAMED_KEYS, *MENU_KEYS, *DEFAULT_BUTTONS)}


def read_keys(data_dir: Path) -> tuple[Keys, str | None]:
    """Return every action's key. A file that cannot be used gives the defaults, and the reason."""
    path = data_dir / FILE_NAME
    try:
        return {**DEFAULT_KEYS, **_known(_read(path)[0])}, None
    except FileNotFoundError:
        return DEFAULT_KEYS, None
    except (OSError, ValueError) as error:
        return DEFAULT_KEYS, f"{path} cannot be used ({error}); using the default keys"


def read_buttons(data_dir: Path) -> Buttons:
    """A file that cannot be used gives the usual buttons, and `read_keys` tells why."""
    try:
        return _read(data_dir / FILE_NAME)[1]
    except (OSError, ValueError):
        return DEFAULT_BUTTONS


def write_keys(data_dir: Path, keys: Keys, buttons: Buttons | None = None) -> None:
    """Replace the file in one step. Unknown actions stay, and a file that was refused is kept.

    Without `buttons`, those in the file stay too.
    """
    path = data_dir / FILE_NAME
    data_dir.mkdir(parents=True, exist_ok=True)
    buttons = buttons or read_buttons(data_dir)
    try:
        stored = {
            action: key for action, key in _read(path)[0].items() if action not in DEFAULT_KEYS
        }
    except FileNotFoundError:
        stored = {}
    except ValueError:
        stored = {}
        places = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        path.replace(next(place for place in places if not place.exists()))
    stored |= {action: key for action, key in keys.items() if key != DEFAULT_KEYS[action]}
    whole = {"format": FORMAT, "keys": stored}
    if swapped := {usual: own for usual, own in buttons.items() if own != usual}:
        whole["buttons"] = swapped
    write_whole(path, json.dumps(whole, indent=2).encode())


def _read(path: Path) -> tuple[dict[str, object], Buttons]:
    try:
        stored = json.loads(path.read_bytes())
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(stored, dict) or not isinstance(chosen := stored.get("keys"), dict):
        raise ValueError('it has no "keys" object')
    if stored.get("format") != FORMAT:
        raise ValueError(f"its format is {stored.get('format')!r}, and this game reads {FORMAT}")
    keys = {**DEFAULT_KEYS, **_known(chosen)}
    for action, key in keys.items():
        if objection(action, key):
            raise ValueError(f"{action} cannot be {chosen[action]!r}")
        if others := rivals(keys, action):
            raise ValueError(f"{action} and {others[0]} are both {key!r}")
    return chosen, _buttons(stored.get("buttons", {}))


def _buttons(swapped: object) -> Buttons:
    if not isinstance(swapped, dict):
        raise ValueError('its "buttons" is not an object')
    buttons = {**DEFAULT_BUTTONS, **{_tidied(job): _tidied(own) for job, own in swapped.items()}}
    if sorted(buttons.values()) != sorted(DEFAULT_BUTTONS):
        raise ValueError(f'its "buttons" must use each of {", ".join(DEFAULT_BUTTONS)} once')
    return buttons


def _known(chosen: dict[str, object]) -> dict[str, str]:
    return {action: _tidied(key) for action, key in chosen.items() if action in DEFAULT_KEYS}


def _tidied(key: object) -> str:
    """Accept a key as a person would type it. What is neither text nor a digit is no key."""
    typed = str(key).strip() if isinstance(key, str | int) else ""
    name = unicodedata.normalize("NFC", typed).upper()
    return _NAMES.get(name, name)
