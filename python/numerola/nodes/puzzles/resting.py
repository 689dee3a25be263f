"""Keeps the second half of a double click from pressing a button that has only just appeared."""

from __future__ import annotations

from functools import partial

from godot import Button

_SECONDS = 0.4


def rest(button: Button) -> None:
    button.disabled = True
    button.create_tween().tween_callback(partial(button.set_disabled, False)).set_delay(_SECONDS)
