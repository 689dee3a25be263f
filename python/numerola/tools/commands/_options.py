"""Options that the commands which start the game share, and their checks.

Content and catalogues are loaded only for an option that was given, to keep a plain start quick.
"""

from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

from numerola.tools.errors import UserError


def add_lang_and_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="CODE", help="the language, such as en or fi")
    parser.add_argument("--seed", type=int, help="gives everyone the same puzzles")


def check_language(code: str | None) -> None:
    if code is not None:
        from numerola.services.text import languages

        check_choice("language", code, (language.code for language in languages()))


def check_place(place: str | None) -> None:
    if place is not None:
        from numerola.services.places import load_atlas

        atlas = load_atlas()
        check_choice("place", place, filter(atlas.built.__contains__, atlas.places))


def stages_of(place: str) -> list[str]:
    """List a place's stage ids, in the order of play."""
    from numerola.services.content import load_content
    from numerola.services.places import load_atlas

    check_place(place)
    if land := load_content().lands.get(place):
        return [stage.id for stage in land.stages]
    return list(load_atlas().places[place].stages)


def check_stage(stage: str, stages: list[str]) -> None:
    check_choice("stage", stage, stages)


def make_folder(option: str, folder: Path | None) -> None:
    if folder is not None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError:
            raise UserError(f"{option} {folder} is a file, not a folder") from None
        except OSError as error:
            raise UserError(f"{option} {folder} cannot be made: {error.strerror}") from None


def check_choice(kind: str, value: str, known: Iterable[str]) -> None:
    choices = list(known)
    if value not in choices:
        raise UserError(f"unknown {kind} {value!r}; choose from {', '.join(choices)}")
