"""Runs the engine unattended and judges the run. Godot's exit status ignores errors."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, TextIO

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FAULT = re.compile(
    r"^\s*(?:[A-Z]+ )*ERROR:"
    r"|Traceback \(most recent call last\)|^Exception ignored|^Fatal Python error"
    r"|^WARNING:.* leaked|^Leaked instance|^Orphan StringName|^handle_crash:"
)
# How long a run that has already failed may go on, so that its traceback arrives whole.
_GRACE = 2.0


@dataclass(frozen=True)
class Run:
    """What a run printed on both streams, and how it ended."""

    lines: tuple[str, ...]
    status: int | None  # None if it had to be stopped.

    @property
    def faults(self) -> list[str]:
        """The lines that report an engine error, a Python traceback or a leak."""
        return [line for line in self.lines if _FAULT.search(line)]

    @property
    def problems(self) -> list[str]:
        """Every reason to call the run a failure; empty for a clean one."""
        problems = list(dict.fromkeys(self.faults))
        if self.status is None:
            return problems or ["the engine did not finish within its time limit"]
        if self.status != 0:
            problems.append(f"the engine ended with status {self.status}")
        return problems


def run_engine(
    command: Sequence[str],
    *,
    time_limit: float,
    env: Mapping[str, str] | None = None,
    echo: bool = True,
    stop_at_fault: bool = False,
) -> Run:
    """Run a command with `env` added to the environment. With `echo`, its output passes through."""
    process = subprocess.Popen(
        command,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )
    deadline = time.monotonic() + time_limit
    arrivals: SimpleQueue[tuple[str, TextIO] | None] = SimpleQueue()
    for pipe, stream in ((process.stdout, sys.stdout), (process.stderr, sys.stderr)):
        Thread(target=_forward, args=(pipe, stream, arrivals), daemon=True).start()
    lines: list[str] = []
    status, open_pipes = None, 2
    try:
        while open_pipes and (left := deadline - time.monotonic()) > 0:
            if (arrival := arrivals.get(timeout=left)) is None:
                open_pipes -= 1
                continue
            line, stream = arrival
            lines.append(_COLOUR.sub("", line))
            if echo:
                print(line, file=stream, flush=True)
            if stop_at_fault and _FAULT.search(lines[-1]):
                deadline = min(deadline, time.monotonic() + _GRACE)
        if not open_pipes:
            status = process.wait(deadline - time.monotonic())
    except (Empty, subprocess.TimeoutExpired):
        pass
    finally:
        process.kill()
        process.wait()
    return Run(tuple(lines), status)


def _forward(
    pipe: IO[str], stream: TextIO, arrivals: SimpleQueue[tuple[str, TextIO] | None]
) -> None:
    with pipe:
        for line in pipe:
            arrivals.put((line.rstrip("\n"), stream))
    arrivals.put(None)
