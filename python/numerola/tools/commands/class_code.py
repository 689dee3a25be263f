"""Make a class code, or say what one means."""

import json
from argparse import ArgumentParser, Namespace
from random import choice

from numerola.rules.class_codes import SEEDS, ClassCode, make_code, read_code
from numerola.rules.class_subjects import SUBJECTS, WITHOUT_LEVELS
from numerola.rules.puzzles import LEVELS
from numerola.rules.text import Message
from numerola.services.text import SOURCE_LANGUAGE, load_translator
from numerola.tools.commands import _options
from numerola.tools.errors import UserError
from numerola.tools.setup.steps import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT", help="a place, or topics' ids")
    parser.add_argument(
        "--level",
        type=int,
        choices=LEVELS,
        help=f"default 1; {' and '.join(WITHOUT_LEVELS)} have none",
    )
    parser.add_argument("--seed", type=int, help=f"0 to {SEEDS[-1]}; by default a random one")
    parser.add_argument("--read", metavar="CODE", help="print what this code means, as JSON")


def run(args: Namespace) -> int:
    if args.read is None:
        for subject in args.subjects:
            _options.check_choice("subject", subject, SUBJECTS)
        seed = choice(SEEDS) if args.seed is None else args.seed
        code = accepted(make_code(args.subjects, args.level or 1, seed))
        if args.level and code.place in WITHOUT_LEVELS:
            report(f"numerola: {code.place} has no levels, so --level makes no difference")
        print(code)
    elif args.subjects or args.level or args.seed is not None:
        raise UserError("--read takes a code and nothing else")
    else:
        code = accepted(read_code(args.read))
        topics = [] if code.place else code.subjects
        meaning = {"place": code.place, "topics": topics, "level": code.level, "seed": code.seed}
        print(json.dumps({"code": str(code), **meaning}))
    return 0


def accepted(code: ClassCode | Message) -> ClassCode:
    """Turn a refusal into a `UserError`."""
    if isinstance(code, Message):
        raise UserError(load_translator(SOURCE_LANGUAGE)(code))
    return code
