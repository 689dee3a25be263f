"""Send seeded random input to a place, and fail on any error or dead end."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from numerola.services.launch import Launch
from numerola.tools.commands import _options
from numerola.tools.errors import UserError
from numerola.tools.setup import Installation, ready
from numerola.tools.setup.private_server import private_server
from numerola.tools.setup.runner import Run, run_engine
from numerola.tools.setup.steps import report

_OPTIONS = ("--no-header", "--headless", "--fixed-fps", "60", "--audio-driver", "Dummy")
_WINDOWS = "windows"
"""Stands for a place: Owl's AI window, and those for teachers, accounts and teams."""
_SECONDS_TO_START, _SECONDS_AN_INPUT = 120, 0.5


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("place", metavar="PLACE", help=f"the place to play, or {_WINDOWS}")
    parser.add_argument("--inputs", type=int, default=2000, metavar="N", help="how many to send")
    parser.add_argument("--seed", type=int, default=1, help="the same seed sends the same inputs")


def run(args: Namespace) -> int:
    if args.place != _WINDOWS:
        _options.check_place(args.place)
    if args.inputs < 1:
        raise UserError("--inputs must be 1 or more")
    launch = Launch(args.place, "en", seed=args.seed, bot="monkey", inputs=args.inputs)
    installation = ready()
    with ExitStack() as stack:
        if args.place == _WINDOWS:
            server = stack.enter_context(private_server())
            launch = replace(launch, place=None, bot="monkey.visits", bot_server=server)
        played = run_fenced(installation, launch)
    warnings = [line for line in dict.fromkeys(played.lines) if line.startswith("WARNING:")]
    problems = list(dict.fromkeys([*played.problems, *warnings]))
    if f"monkey: sent {args.inputs} inputs" not in played.lines:
        problems.append("the monkey did not send all its inputs")
    if problems:
        report("\n  ".join([f"numerola: the monkey failed with seed {args.seed}:", *problems]))
        _report_round(args.place, played.lines, problems)
    return 1 if problems else 0


def _report_round(place: str, lines: Sequence[str], problems: Sequence[str]) -> None:
    """Name the first round that went wrong."""
    sound = takewhile(lambda line: line not in problems, lines)
    if seeds := [line.split()[1] for line in sound if line.startswith("seed ")]:
        report(f"To repeat that round alone: monkey {place} --inputs 600 --seed {seeds[-1]}")


def run_fenced(installation: Installation, launch: Launch) -> Run:
    """Run the engine with no window, no program to find, and a data folder that is thrown away."""
    with TemporaryDirectory(prefix="numerola-") as folder:
        (data_dir := Path(folder, "data")).mkdir()
        options = (*_OPTIONS, "--log-file", str(Path(folder, "engine.log")))
        command = installation.command(*options, launch=replace(launch, data_dir=data_dir))
        limit = _SECONDS_TO_START + _SECONDS_AN_INPUT * launch.inputs
        return run_engine(command, time_limit=limit, env={"PATH": ""}, stop_at_fault=True)
