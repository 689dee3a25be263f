"""Find faults in the scenes, the content and the catalogues, without the engine."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from numerola.services.paths import project_root
from numerola.tools.check import find_faults
from numerola.tools.errors import UserError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--project", type=Path, metavar="DIR", help="check this copy of the game")


def run(args: Namespace) -> int:
    root = args.project or project_root()
    if not (root / "project.godot").is_file():
        raise UserError(f"--project: there is no project.godot in {root}")
    faults = find_faults(root.resolve())
    for fault in faults:
        print(fault)
    print(f"Faults: {len(faults) or 'none'}", file=sys.stderr)
    return 1 if faults else 0
