"""Synthesise the music and sound effects into assets/audio."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from numerola.services.paths import project_root
from numerola.tools.errors import UserError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="write under DIR instead of the project"
    )


def run(args: Namespace) -> int:
    try:
        # A player's installation has no soundfile.
        from numerola.tools.sound import generate
    except ModuleNotFoundError as error:
        raise UserError(
            f"making sound needs {error.name}: run `python3 run.py sound` in a checkout"
        ) from error
    root = args.out or project_root()
    print("Synthesising the effects and the music...", file=sys.stderr)
    try:
        generate(root)
    except OSError as error:
        raise UserError(f"cannot write the sounds under {root}: {error.strerror}") from error
    print(root / "assets" / "audio")
    return 0
