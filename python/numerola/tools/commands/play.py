"""Start the game."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from numerola.services.launch import Launch
from numerola.tools.commands import _options
from numerola.tools.setup import ready
from numerola.tools.setup.desktop import open_window
from numerola.tools.setup.display import require_display


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("place", nargs="?", metavar="PLACE", help="go straight to this place")
    _options.add_lang_and_seed(parser)
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep saves and settings here")
    # For the benchmark, which times the very command that a player types.
    parser.add_argument("--bot", choices=["first_frame"], help=SUPPRESS)


def run(args: Namespace) -> int:
    _options.check_place(args.place)
    _options.check_language(args.lang)
    _options.make_folder("--data-dir", args.data_dir)
    require_display()
    launch = Launch(args.place, args.lang, args.data_dir, args.seed, args.bot)
    return open_window(ready(), launch=launch)
