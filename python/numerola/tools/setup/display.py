"""Whether there is a screen to draw on, and a private one for when there is none."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from numerola.tools.errors import SetupError

_PACKAGES = "sudo apt-get install xvfb libgl1 libgl1-mesa-dri"
_SOCKETS = Path("/proc/net/unix")


def has_display() -> bool:
    """Tell whether a window can be opened."""
    if sys.platform in ("win32", "darwin"):
        return True
    return bool(os.environ.get("WAYLAND_DISPLAY")) or _may_answer(os.environ.get("DISPLAY", ""))


def require_display() -> None:
    """Raise SetupError unless a window can be opened."""
    if not has_display():
        name = os.environ.get("DISPLAY")
        cause = f"nothing serves DISPLAY={name}" if name else "DISPLAY is not set"
        raise SetupError(
            f"there is no display to open a window on: {cause}.\n"
            "Start this from a desktop session. Without one, the command\n"
            "`playthrough numerola --shots DIR` lets a bot play and saves pictures of the game."
        )


def _may_answer(display: str) -> bool:
    """Look for a local X server's socket. Connecting would make an idle server restart."""
    if not display.startswith(":") or not _SOCKETS.is_file():
        return bool(display)
    socket = f"/tmp/.X11-unix/X{display[1:].partition('.')[0]}"
    return Path(socket).exists() or f"@{socket}\n".encode() in _SOCKETS.read_bytes()


@contextmanager
def virtual_display(size: tuple[int, int] = (1280, 720)) -> Iterator[str]:
    """Run a private X server, and yield the value for DISPLAY."""
    program = shutil.which("Xvfb")
    if program is None:
        raise SetupError(f"drawing without a display needs the package xvfb: {_PACKAGES}")
    # With -displayfd the server picks a free number, and prints it once it accepts clients.
    # Without -noreset it would restart, and refuse clients, whenever its last one left.
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    command += ["-screen", "0", f"{size[0]}x{size[1]}x24"]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as server,
    ):
        try:
            assert server.stdout is not None
            if not (number := server.stdout.readline().strip()):
                log.seek(0)
                raise SetupError(f"Xvfb did not start:\n{log.read().decode(errors='replace')}")
            yield f":{number}"
        finally:
            server.terminate()
