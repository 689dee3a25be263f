"""A gamepad's buttons, which a player may swap. Every job keeps a button, so none can be lost."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from numerola.rules.text import Message, msg

Buttons: TypeAlias = Mapping[str, str]
"""For each usual button, the one that does its jobs."""

JOBS: Mapping[str, Message] = {
    "A": msg("Press, talk or turn a jar"),
    "B": msg("Go back or read a scroll"),
    "X": msg("Erase, undo or eat"),
    "Y": msg("Hint, Focus or Codex"),
    "LB": msg("Previous, or help"),
    "RB": msg("Next, or chat"),
    "LT": msg("Next target, or the map"),
    "RT": msg("Check, end the turn or give food"),
    "Select": msg("Notebook"),
    "Start": msg("Pause"),
    "L3": msg("Auto plays the turn"),
    "R3": msg("Read it again"),
}
DEFAULT_BUTTONS: Buttons = {name: name for name in JOBS}


def job_of(buttons: Buttons, button: str) -> str:
    """Name the usual button whose jobs this one does."""
    return next(usual for usual, own in buttons.items() if own == button)


def swap(buttons: Buttons, job: str, button: str) -> Buttons:
    """Give a job a button. The job that had it gets the old one."""
    return {**buttons, job_of(buttons, button): buttons[job], job: button}
