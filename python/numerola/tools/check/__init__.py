"""What `check` looks for. Each module yields `file: fault` lines from its `faults(root)`."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from numerola.services.errors import ProjectFileError
from numerola.services.scene_files import remembering
from numerola.tools.check import (
    catalogues,
    chests,
    content,
    devlandia,
    lands,
    mansion,
    mindwork,
    names,
    resources,
)
from numerola.tools.errors import UserError

Check = Callable[[Path], Iterable[str]]

CHECKS: tuple[Check, ...] = (
    content.faults,
    resources.faults,
    names.faults,
    lands.faults,
    mansion.faults,
    mindwork.faults,
    chests.faults,
    devlandia.faults,
    catalogues.faults,
)


@remembering()
def find_faults(root: Path, checks: Sequence[Check] = CHECKS) -> list[str]:
    """List each fault once, on one line, with paths from the project's root."""
    found = []
    for check in checks:
        try:
            for fault in check(root):
                found.append(fault)
        except (ProjectFileError, UserError) as error:  # The other checks can still go on.
            found.append(str(error))
    lines = (" ".join(fault.replace(f"{root}{os.sep}", "").splitlines()) for fault in found)
    return list(dict.fromkeys(lines))
