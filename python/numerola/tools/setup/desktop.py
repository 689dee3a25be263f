"""Hands this process over to the engine, for a person to use in a window."""

import os
import subprocess
import sys
from pathlib import Path

from numerola.services.launch import Launch
from numerola.tools.setup.installation import Installation


def open_window(installation: Installation, *options: str, launch: Launch | None = None) -> int:
    """Become the engine, so that no second Python stays in memory and signals reach the game."""
    if sys.platform == "linux" and not has_sound():
        # Left to find this out for itself, Godot prints a screenful of errors.
        options = (*options, "--audio-driver", "Dummy")
    command = installation.command(*options, launch=launch)
    if sys.platform == "win32":  # There, exec would give the prompt back before the game ends.
        return subprocess.call(command)
    sys.stdout.flush()
    return os.execv(command[0], command)


def has_sound(devices: Path = Path("/dev/snd")) -> bool:
    """Tell whether a Linux machine has a sound server or a card that can play."""
    if os.environ.get("PULSE_SERVER") or any(devices.glob("pcm*p")):
        return True
    session = os.environ.get("XDG_RUNTIME_DIR", "/run")
    # os.path, because Path.exists raises when the folder is another user's.
    sockets = (f"{session}/{name}" for name in ("pulse/native", "pipewire-0"))
    return any(map(os.path.exists, sockets))
