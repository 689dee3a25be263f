"""The shortcuts whose keys a player may change, and what a change may not take away."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from string import ascii_uppercase, digits
from typing import TypeAlias

from numerola.rules.text import Message, msg

Keys: TypeAlias = Mapping[str, str]
"""Each action's key: a character in upper case, or one of `NAMED_KEYS` or `MENU_KEYS`."""

MENU_KEYS = frozenset({"Escape", "Enter", "Up", "Down", "Left", "Right"})
"""They work every window and walk, so no choice of keys can lock a player out."""
NAMED_KEYS = frozenset(
    {"Space", "Tab", "Backspace", "Delete", "Insert", "Home", "End"}
    | {f"F{number}" for number in range(1, 13)}
    | {f"Kp {digit}" for digit in digits}
)


class Scope(Enum):
    """Somewhere that shortcuts are heard together. Two of them there cannot share a key."""

    WALKING = "walking"
    BATTLE = "battle"
    PUZZLES = "puzzles"
    DEVLANDIA = "devlandia"
    MINDWORK = "mindwork"
    TEAHOUSE = "teahouse"


@dataclass(frozen=True)
class Shortcut:
    action: str
    key: str
    title: Message
    heard_in: tuple[Scope, ...]
    """It is listed under the first."""


_ON_FOOT = (Scope.WALKING, Scope.DEVLANDIA)
_BATTLE, _DEVLANDIA = (Scope.BATTLE,), (Scope.DEVLANDIA,)
_HINTED = (Scope.PUZZLES, Scope.TEAHOUSE)

TEA_SETS = {
    "arrows": ("Up", "Left", "Down", "Right", "Enter", "Backspace"),
    "wasd": tuple("WASDEQ"),
    "ijkl": tuple("IJKLOU"),
}
"""The usual keys of the three who can share a keyboard in the Tea House."""
_TEA_JOBS = {
    "up": msg("Up"),
    "left": msg("Left"),
    "down": msg("Down"),
    "right": msg("Right"),
    "turn": msg("Turn the jar"),
    "read": msg("Read the scroll"),
}
TEA_ACTIONS = {f"tea_{name}_{job}": (name, job) for name in TEA_SETS for job in _TEA_JOBS}
_TEA_SHORTCUTS = (
    Shortcut(
        f"tea_{name}_{job}",
        key,
        msg("Key set {number}: {job}", number=number, job=title),
        (Scope.TEAHOUSE,),
    )
    for number, (name, keys) in enumerate(TEA_SETS.items(), 1)
    for key, (job, title) in zip(keys, _TEA_JOBS.items(), strict=True)
)

SHORTCUTS = {
    it.action: it
    for it in (
        Shortcut("walk_up", "W", msg("Walk up"), _ON_FOOT),
        Shortcut("walk_left", "A", msg("Walk left"), _ON_FOOT),
        Shortcut("walk_down", "S", msg("Walk down"), _ON_FOOT),
        Shortcut("walk_right", "D", msg("Walk right"), _ON_FOOT),
        Shortcut("interact", "E", msg("Talk or search"), _ON_FOOT),
        Shortcut("zoom_in", "+", msg("Zoom in"), _ON_FOOT + _BATTLE),
        Shortcut("zoom_out", "-", msg("Zoom out"), _ON_FOOT + _BATTLE),
        Shortcut("notebook", "N", msg("Notebook"), tuple(Scope)),
        Shortcut("read_again", "R", msg("Read it again"), tuple(Scope)),
        *(
            Shortcut(f"skill_{slot}", str(slot), msg("Skill {number}", number=slot), _BATTLE)
            for slot in (1, 2, 3, 4)
        ),
        Shortcut("item_1", "5", msg("Item {number}", number=1), _BATTLE),
        Shortcut("item_2", "6", msg("Item {number}", number=2), _BATTLE),
        Shortcut("focus", "F", msg("Focus on or off"), _BATTLE),
        Shortcut("next_foe", "Tab", msg("Next target"), _BATTLE),
        Shortcut("undo", "Z", msg("Undo a move"), (Scope.BATTLE, Scope.MINDWORK)),
        Shortcut("auto", "Q", msg("Auto plays the turn"), _BATTLE),
        Shortcut("end_turn", "Space", msg("End turn"), _BATTLE),
        Shortcut("pan_up", "W", msg("Look up"), _BATTLE),
        Shortcut("pan_left", "A", msg("Look left"), _BATTLE),
        Shortcut("pan_down", "S", msg("Look down"), _BATTLE),
        Shortcut("pan_right", "D", msg("Look right"), _BATTLE),
        Shortcut("hint", "H", msg("Owl or a hint"), _HINTED),
        Shortcut("eat", "Q", msg("Eat"), _DEVLANDIA),
        Shortcut("codex", "C", msg("Codex"), _DEVLANDIA),
        Shortcut("help", "H", msg("Help"), _DEVLANDIA),
        Shortcut("full_map", "F", msg("Full-screen map"), _DEVLANDIA),
        Shortcut("give", "G", msg("Give food"), _DEVLANDIA),
        Shortcut("chat", "T", msg("Chat"), (Scope.TEAHOUSE,)),
        *_TEA_SHORTCUTS,
    )
}
DEFAULT_KEYS: Keys = {action: it.key for action, it in SHORTCUTS.items()}

_SPARES = {
    "Space": "interact",
    "=": "zoom_in",
    "Backspace": "undo",
    "F1": "hint",
    "F2": "read_again",
}
"""Second keys, which stay with their actions."""
_FREE_IN_PUZZLES = (set(ascii_uppercase) - set("PISQRT")) | {
    key for key in NAMED_KEYS if key.startswith("F") or key == "Insert"
}
"""An answer may hold digits, signs, `pi` and `sqrt`, and needs the keys that edit it."""
_OWN_KEYS = {
    Scope.DEVLANDIA: {"/"},
    Scope.MINDWORK: {"Space", "Tab"},
    Scope.TEAHOUSE: {"Space", "Tab"},
}
_PRINTED: dict[str, Message | str] = {
    "Space": msg("Space"),
    "Tab": msg("Tab"),
    "-": "−",
    **{key: _TEA_JOBS[key.lower()] for key in ("Up", "Left", "Down", "Right")},
}


@dataclass(frozen=True)
class Rebound:
    keys: Keys
    swapped: tuple[str, ...] = ()
    """The actions that had the key, and were given the old one in its place."""


def is_key(key: str) -> bool:
    character = len(key) == 1 and key.isprintable() and not key.isspace() and not key.islower()
    return character or key in NAMED_KEYS


def begins_no_number(key: str) -> bool:
    """The Finnish for a root is `juuri` or `neliöjuuri`."""
    return key in _FREE_IN_PUZZLES - {"J", "N"}


def key_name(key: str) -> Message | str:
    """Say what is printed on a key."""
    return _PRINTED.get(key, key)


def objection(action: str, key: str) -> Message | None:
    """Say why an action can never have this key, whatever the other actions have."""
    shortcut = SHORTCUTS[action]
    if action in TEA_ACTIONS and key in TEA_SETS["arrows"]:
        return None  # No menu is open while jars are turned.
    if key in MENU_KEYS:
        return msg("Esc, Enter and the arrows always work the menus. Choose another key.")
    if not is_key(key):
        return msg("That key cannot be used. Choose another key.")
    if key == shortcut.key:
        return None
    if Scope.PUZZLES in shortcut.heard_in and key not in _FREE_IN_PUZZLES:
        return msg("{key} is needed for typing answers. Choose another key.", key=key_name(key))
    if (owner := _SPARES.get(key, action)) != action and _meet(action, owner):
        return _taken(key, owner)
    if any(key in _OWN_KEYS.get(scope, ()) for scope in shortcut.heard_in):
        return msg("{key} has a job of its own there. Choose another key.", key=key_name(key))
    return None


def rivals(keys: Keys, action: str) -> tuple[str, ...]:
    """List the other actions that would hear this action's key at the same time."""
    same = (other for other, key in keys.items() if key == keys[action] and other != action)
    return tuple(other for other in same if _meet(action, other))


def rebind(keys: Keys, action: str, key: str) -> Rebound | Message:
    """Give an action a key, swapping with whatever has it, or say why not."""
    if reason := objection(action, key):
        return reason
    old, changed = keys[action], {**keys, action: key}
    swapped = rivals(changed, action)
    changed |= dict.fromkeys(swapped, old)
    for other in swapped:
        if objection(other, old) or rivals(changed, other):
            return _taken(key, other)
    return Rebound(changed, swapped)


def _meet(action: str, other: str) -> bool:
    return not set(SHORTCUTS[action].heard_in).isdisjoint(SHORTCUTS[other].heard_in)


def _taken(key: str, owner: str) -> Message:
    return msg(
        "{key} is already in use: {action}. Choose another key.",
        key=key_name(key),
        action=SHORTCUTS[owner].title,
    )
