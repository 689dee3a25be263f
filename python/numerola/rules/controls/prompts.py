"""What a prompt's `{…_key}` placeholders stand for, on the keyboard and on a gamepad."""

from __future__ import annotations

from typing import TypeAlias

from numerola.rules.controls.buttons import DEFAULT_BUTTONS, Buttons
from numerola.rules.controls.shortcuts import TEA_SETS, Keys, key_name
from numerola.rules.text import Message, msg

KeyNames: TypeAlias = dict[str, Message | str]
"""By action, or by the name of a set of actions such as `walk`."""

_WAYS = ("up", "left", "down", "right")
_SLOTS = ("skill_1", "skill_2", "skill_3", "skill_4", "item_1", "item_2")

PAD_BUTTONS = {
    "interact": "A",
    "confirm": "A",
    "notebook": "Select",
    "read_again": "R3",
    "focus": "Y",
    "next_foe": "LT",
    "undo": "X",
    "auto": "L3",
    "end_turn": "RT",
    "hint": "Y",
    "eat": "X",
    "codex": "Y",
    "help": "LB",
    "command_line": "RB",
    "full_map": "LT",
    "give": "RT",
    "chat": "RB",
}


def keyboard_names(keys: Keys) -> KeyNames:
    def together(stem: str) -> Message | str:
        four = [keys[f"{stem}_{way}"] for way in _WAYS]
        if four == list("WASD"):
            return msg("WASD")
        if tuple(four) == TEA_SETS["arrows"][:4]:
            return msg("arrows")
        if any(len(key) > 1 for key in four):
            up, left, down, right = map(key_name, four)
            if not all(isinstance(it, str) for it in (up, left, down, right)):
                return msg("{up} {left} {down} {right}", up=up, left=left, down=down, right=right)
        return ("" if all(len(key) == 1 for key in four) else " ").join(four)

    names: KeyNames = {action: key_name(key) for action, key in keys.items()}
    slots = " ".join(keys[slot] for slot in _SLOTS)
    return names | {
        "confirm": "Enter",
        "command_line": "Enter",
        "walk": together("walk"),
        "pan": together("pan"),
        **{f"tea_{name}": together(f"tea_{name}") for name in TEA_SETS},
        "slots": "1–4, 5–6" if slots == "1 2 3 4 5 6" else slots,
    }


def button_names(buttons: Buttons = DEFAULT_BUTTONS) -> KeyNames:
    """`pad_a` is the button that does A's jobs, for a text that speaks of a gamepad anyway."""
    return {f"pad_{usual.lower()}": own for usual, own in buttons.items()}


def gamepad_names(buttons: Buttons = DEFAULT_BUTTONS) -> KeyNames:
    """Skills and items have no buttons of their own: the shoulders step through them."""
    stick, right_stick = msg("Stick"), msg("Right stick")
    names: KeyNames = {action: buttons[usual] for action, usual in PAD_BUTTONS.items()}
    names |= {**dict.fromkeys(_SLOTS, ""), "skill_1": buttons["RB"]}
    slots = f"{buttons['LB']}, {buttons['RB']}"
    names |= dict.fromkeys(("walk", "pan", *(f"walk_{way}" for way in _WAYS)), stick)
    return names | {"zoom_in": right_stick, "zoom_out": right_stick, "slots": slots}
