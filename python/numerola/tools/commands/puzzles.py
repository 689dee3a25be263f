"""Print a topic's generated puzzles as JSON Lines."""

import json
from argparse import ArgumentParser, Namespace
from collections import deque
from random import Random

from numerola.rules.puzzles import LEVELS, TOPICS, Puzzle, Step, generate
from numerola.services.text import SOURCE_LANGUAGE, Translator, languages, load_translator
from numerola.tools.errors import UserError

_REMEMBERED = 10


def configure(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("topic", nargs="?", choices=TOPICS, metavar="TOPIC", help="a topic's id")
    what.add_argument("--list", action="store_true", help="print the topics' ids")
    parser.add_argument("--count", type=int, default=1, help="how many puzzles (default 1)")
    parser.add_argument("--seed", type=int, help="the same seed gives the same puzzles")
    parser.add_argument("--level", type=int, choices=LEVELS, default=1, help="default 1")
    codes = [language.code for language in languages()]
    parser.add_argument("--lang", choices=codes, default=SOURCE_LANGUAGE, help="default en")


def run(args: Namespace) -> int:
    if args.list:
        print("\n".join(TOPICS))
        return 0
    if args.count < 1:
        raise UserError(f"--count must be at least 1, not {args.count}")
    translate = load_translator(args.lang)
    rng = Random(args.seed)
    recent: deque[Puzzle] = deque(maxlen=_REMEMBERED)
    for _ in range(args.count):
        recent.append(generate(args.topic, args.level, rng, recent))
        print(json.dumps(_puzzle_record(recent[-1], translate), ensure_ascii=False))
    return 0


def _puzzle_record(puzzle: Puzzle, translate: Translator) -> dict[str, object]:
    return {
        "text": translate(puzzle.text),
        "hints": [translate(hint) for hint in puzzle.hints],
        "solution": [translate(line) for line in puzzle.solution],
        "steps": [_step_record(step, translate) for step in puzzle.steps],
    }


def _step_record(step: Step, translate: Translator) -> dict[str, object]:
    if step.options:
        options = [translate(option) for option in step.options]
        return {
            "prompt": translate(step.prompt),
            "kind": "choice",
            "expected": step.expected,
            "shown": options[int(step.expected) - 1],
            "options": options,
        }
    return {
        "prompt": translate(step.prompt),
        "kind": step.kind,
        "expected": step.expected,
        "shown": step.shown(translate.language),
        **({"unit": step.unit} if step.unit else {}),
    }
