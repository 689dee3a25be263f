"""Asks Linux's speech service to say a blank, from a process that can safely hang.

Speech Dispatcher lists its voices even when it cannot open the sound. Once it has been given words,
it then stops answering, so its list is no proof that anything will be heard.
"""

from __future__ import annotations

import shutil
import subprocess

_PATIENCE = 8.0


class SpeechCheck:
    def __init__(self, seconds: float = _PATIENCE) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        if shutil.which("spd-say") and shutil.which("timeout"):
            # `timeout` ends it even if the game has been closed by then.
            command = ("timeout", str(seconds), "spd-say", "--wait", " ")
            nothing = subprocess.DEVNULL
            self._process = subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=nothing)

    @property
    def passed(self) -> bool | None:
        """None until it is known. A service that cannot be checked is trusted."""
        status = self._process.poll() if self._process else 0
        return None if status is None else status == 0
