"""A connection to Linux's Speech Dispatcher, in its protocol SSIP. Every call may wait."""

from __future__ import annotations

import os
import select
import socket
import subprocess
import time

_ENDED = ("702", "703")
"""The notices that a message has been said, and that it has been cancelled."""
_LONGEST_LINE = 65_536
_USUAL_PORT = 6560


class Conversation:
    """Raises `OSError` if the service refuses, leaves, or takes over `patience` for a reply."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._socket = _connect(patience)
        self._lines: list[bytes] = []
        self._unfinished = b""
        self._ended = False

    def close(self) -> None:
        self._socket.close()

    def ask(self, request: str) -> list[str]:
        """Return the lines of the reply, without their codes and without the closing one."""
        self._socket.settimeout(self._patience)
        self._socket.sendall(request.encode(errors="replace") + b"\r\n")
        deadline, found = time.monotonic() + self._patience, list[str]()
        while True:
            line = self._next_line(deadline)
            if line.startswith("7"):
                continue
            if not line.startswith("2"):
                raise OSError(f"the speech service answered {line!r}")
            if line[3:4] != "-":
                return found
            found.append(line[4:])

    def say(self, words: str) -> None:
        """The words go on one line, since a line that is a full stop would end them."""
        line = " ".join(words.split())
        self.ask("SPEAK")
        self.ask(f"{'.' if line.startswith('.') else ''}{line}\r\n.")

    def has_ended(self, seconds: float) -> bool:
        """Listen this long for the notice that the words are over."""
        while not self._ended and (
            self._lines or select.select([self._socket], [], [], seconds)[0]
        ):
            if not self._next_line(time.monotonic() + self._patience).startswith("7"):
                raise OSError("the speech service spoke out of turn")
        return self._ended

    def _next_line(self, deadline: float) -> str:
        while not self._lines:
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError("the speech service does not answer")
            self._socket.settimeout(left)
            received = self._socket.recv(_LONGEST_LINE)
            if not received or len(self._unfinished) > _LONGEST_LINE:
                raise ConnectionError("the speech service has left")
            *self._lines, self._unfinished = (self._unfinished + received).split(b"\r\n")
            self._lines.reverse()
        line = self._lines.pop().decode(errors="replace")
        self._ended |= line.startswith(_ENDED)
        return line


def _connect(patience: float) -> socket.socket:
    """Find the service as its own clients do, and start it if it has closed for want of them."""
    method, _, where = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "inet_socket":
        host, _, port = where.partition(":")
        number = int(port) if port.isdecimal() and int(port) < 2**16 else _USUAL_PORT
        return socket.create_connection((host or "127.0.0.1", number), patience)
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    folder = folder or f"{os.environ.get('HOME', '')}/.cache"
    path = where or f"{folder}/speech-dispatcher/speechd.sock"
    try:
        return _open(path, patience)
    except (FileNotFoundError, ConnectionRefusedError):
        _start(path, patience)
        return _open(path, patience)


def _open(path: str, patience: float) -> socket.socket:
    link = socket.socket(socket.AF_UNIX)
    try:
        link.settimeout(patience)
        link.connect(path)
    except OSError:
        link.close()
        raise
    return link


def _start(path: str, patience: float) -> None:
    options = ("--spawn", "--communication-method", "unix_socket", "--socket-path", path)
    nothing = subprocess.DEVNULL
    try:
        subprocess.run(
            ("speech-dispatcher", *options),
            stdin=nothing,
            stdout=nothing,
            stderr=nothing,
            timeout=patience,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError("the speech service does not start") from None
