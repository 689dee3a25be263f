"""Judge the typed answers in a JSON Lines file."""

import codecs
import json
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from numerola.rules.answers import Kind, judge
from numerola.services.text import languages, load_translator
from numerola.tools.errors import UserError

_FIELDS = ("id", "kind", "expected", "lang", "typed")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"lines with {', '.join(_FIELDS)} and perhaps unit; - reads standard input",
    )


def run(args: Namespace) -> int:
    codes = [language.code for language in languages()]
    results = []
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    for number, line in enumerate(re.split(r"\r\n?|\n", _read(args.file)), 1):
        try:
            if line.strip():
                results.append(_judge_case(_parse(line), codes))
        except ValueError as error:
            raise UserError(f"{args.file}, line {number}: {error}") from error
    if not results:
        print(f"{args.file} holds no answers to judge.", file=sys.stderr)
    for result in results:
        print(json.dumps(result, ensure_ascii=False))
    return 0


def _read(name: str) -> str:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror}") from error
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{name}, line {line}: not UTF-8; save the file as UTF-8") from error


def _parse(line: str) -> dict[str, object]:
    try:
        case = json.loads(line.strip().removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON ({error.msg}); write one object on each line") from error
    except RecursionError as error:
        raise ValueError("nested too deeply; write one object on each line") from error
    if not isinstance(case, dict):
        raise ValueError("not a JSON object; write one object on each line")
    if missing := [field for field in _FIELDS if case.get(field) is None]:
        raise ValueError(f"{', '.join(missing)} must be given")
    return case


def _judge_case(case: dict[str, object], codes: list[str]) -> dict[str, object]:
    kind = Kind(_choice(case, "kind", [kind.value for kind in Kind]))
    lang = _choice(case, "lang", codes)
    unit = None if case.get("unit") is None else _text(case, "unit")
    judgement = judge(_text(case, "typed"), _text(case, "expected"), kind, lang, unit)
    result = {"id": case["id"], "verdict": judgement.verdict}
    if judgement.reason:
        result["reason"] = load_translator(lang)(judgement.reason)
    return result


def _text(case: dict[str, object], field: str) -> str:
    value = case[field]
    # A whole number has one spelling, but 0.50 has lost a digit that matters by now.
    if type(value) not in (str, int):
        raise ValueError(f"{field} must be text in quotes, not {json.dumps(value)}")
    return str(value)


def _choice(case: dict[str, object], field: str, choices: list[str]) -> str:
    given = _text(case, field)
    for choice in choices:
        if choice.lower() == given.strip().lower():
            return choice
    raise ValueError(f"{field} must be one of {', '.join(choices)}, not {given!r}")
