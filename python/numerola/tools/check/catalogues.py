"""The translations are complete and in step with the game's text."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from numerola.tools.locale.check import find_faults


def faults(root: Path) -> Iterator[str]:
    return map(str, find_faults(root))
