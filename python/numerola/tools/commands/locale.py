"""Update or check the translations, or start a new language."""

import sys
from argparse import ArgumentParser, Namespace

from numerola.services.paths import is_installed, project_root
from numerola.tools.errors import UserError
from numerola.tools.locale.check import find_faults, progress
from numerola.tools.locale.update import add_language, update


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("update", help="bring the catalogues in step with the game's text")
    actions.add_parser("check", help="list each fault with its file and line")
    add = actions.add_parser("add", help="start a catalogue for a new language")
    add.add_argument("code", metavar="CODE", help="such as sv or pt_BR")


def run(args: Namespace) -> int:
    if is_installed():
        raise UserError("translating needs the sources: run `python3 run.py locale` in a checkout")
    root = project_root()
    if args.action == "check":
        faults = find_faults(root)
        for fault in faults:
            print(fault)
        for line in progress(root):
            print(line, file=sys.stderr)
        print(f"Faults in the catalogues: {len(faults) or 'none'}", file=sys.stderr)
        return 1 if faults else 0
    written = update(root) if args.action == "update" else [add_language(root, args.code)]
    for path in written:
        print(path.relative_to(root).as_posix())
    if not written:
        print("The catalogues are already up to date.", file=sys.stderr)
    return 0
