"""Measures the game against an empty Godot project, on one private display without a GPU."""

from __future__ import annotations

import json
import shutil
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from numerola.services.launch import Launch
from numerola.services.paths import is_installed, project_root
from numerola.tools.errors import UserError
from numerola.tools.setup import Installation
from numerola.tools.setup.display import virtual_display
from numerola.tools.setup.runner import run_engine
from numerola.tools.setup.steps import report

Figures = dict[str, float]

RATIOS = {
    "call_ratio": ("call", "call"),
    "start_ratio": ("start", "start"),
    "frame_ratio": ("frame", "frame"),
    "script_share": ("script", "frame"),
    "plan_share": ("plan", "frame"),
    "memory_ratio": ("memory", "memory"),
}
"""Each key of the report, with the game's figure and the empty project's that it divides."""

_STARTS = 5
_TIME_LIMIT = 20 * 60
_UNTHROTTLED = ("--audio-driver", "Dummy", "--disable-vsync", "--fixed-fps", "60")
_PREFIX = "bench: "


def measure(game: Installation, places: Sequence[str]) -> tuple[Figures, Figures]:
    """Return the game's figures and the empty project's, in seconds and bytes.

    A figure that is taken in several parts of the game names the part: `frame mansion`.
    """
    with (
        TemporaryDirectory(prefix="numerola-") as folder,
        virtual_display() as display,
        virtual_display() as other_display,  # A window that another covers is cheaper to draw.
    ):
        env = {"DISPLAY": display, "WAYLAND_DISPLAY": "", "LIBGL_ALWAYS_SOFTWARE": "1"}
        env["XDG_DATA_HOME"] = folder  # The engine's shader cache, which is thus new in each run.
        copy = shutil.copytree(Path(__file__).parent / "empty_project", Path(folder) / "empty")
        empty = Installation(copy, game.engine)
        report("Timing the start")
        play = [*_launcher(), "play", "--data-dir", folder, "--bot", "first_frame"]
        starts = [
            (_start(play, env), _start(empty.command("--audio-driver", "Dummy"), env))
            for _ in range(1 + _STARTS)
        ][1:]  # The first start of each fills its shader cache.
        report("Compiling the shaders")
        launch = Launch(data_dir=Path(folder), bot="shader_cache")
        _figures(game.command(*_UNTHROTTLED, launch=launch), env)
        report("Measuring the empty project")
        measure_empty = [*empty.command(*_UNTHROTTLED), "--", "--measure"]
        baselines = [_figures(measure_empty, env)]
        beside = ["env", f"DISPLAY={other_display}", *empty.command(*_UNTHROTTLED)]
        env["NUMEROLA_EMPTY_WINDOW"] = json.dumps([*beside, "--", "--beside"])
        figures: Figures = {}
        for place in places:
            report(f"Measuring {place} while a bot plays it")
            launch = Launch(place, "en", Path(folder) / place, seed=1, bot="bench")
            figures |= _figures(game.command(*_UNTHROTTLED, launch=launch), env)
            # A shared machine's speed drifts, so the baseline is sampled throughout the run.
            baselines += [_figures(measure_empty, env) for _ in range(2)]
    baseline = {name: median(run[name] for run in baselines) for name in baselines[0]}
    figures["start"], baseline["start"] = map(median, zip(*starts, strict=True))
    return figures, baseline


def ratios(game: Mapping[str, float], empty: Mapping[str, float]) -> Figures:
    """Give each figure against its baseline, from the part of the game where it is worst.

    A part's frames are set against the empty frames that were drawn between them.
    """
    beside = parts_of(game, "beside")

    def worst(figure: str, baseline: str) -> float:
        paired = beside if figure in ("frame", "script") else {}
        parts = parts_of(game, figure).items()
        return max((value / paired.get(part, empty[baseline]) for part, value in parts), default=0)

    return {key: worst(*figures) for key, figures in RATIOS.items()}


def parts_of(game: Mapping[str, float], figure: str) -> Figures:
    named = ((key.partition(" "), value) for key, value in game.items())
    return {part: value for (name, _, part), value in named if name == figure}


def _launcher() -> list[str]:
    """The command that a player types, so that its own time counts."""
    script = ["-m", "numerola"] if is_installed() else [str(project_root() / "run.py")]
    return [sys.executable, *script]


def _start(command: Sequence[str], env: Mapping[str, str]) -> float:
    launched = time.time()
    return _figures(command, env)["drawn_at"] - launched


def _figures(command: Sequence[str], env: Mapping[str, str]) -> Figures:
    run = run_engine(command, time_limit=_TIME_LIMIT, env=env, echo=False, stop_at_fault=True)
    printed = [line.removeprefix(_PREFIX) for line in run.lines if line.startswith(_PREFIX)]
    if run.problems or not printed:
        raise UserError(
            "\n".join(["the benchmark could not run:", *run.lines[-30:], *run.problems])
        )
    figures: Figures = json.loads(printed[-1])
    return figures
