"""Make a build that players can install."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from numerola.services.paths import is_installed
from numerola.tools.errors import UserError
from numerola.tools.export import TARGETS, export


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("target", choices=TARGETS, metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="the folder to put the build in"
    )
    parser.add_argument(
        "--official",
        action="store_true",
        help="download Godot's official template if it is missing, rather than use Debian's",
    )


def run(args: Namespace) -> int:
    if is_installed():
        raise UserError("builds are made in a checkout, with `python3 run.py export`")
    if not args.out:
        raise UserError("--out needs the name of a folder")
    for product in export(args.target, Path(args.out), official=args.official):
        print(product)
    return 0
