"""Runs the other programs that an export needs."""

import subprocess
from pathlib import Path

from numerola.tools.errors import SetupError


def run(failure: str, *command: str | Path) -> str:
    """Return the program's output. If it fails, raise `failure` with its last words."""
    result = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        raise SetupError("\n  ".join([f"{failure}:", *result.stdout.splitlines()[-10:]]))
    return result.stdout
