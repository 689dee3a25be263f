"""What a player may be called."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from itertools import count

from numerola.rules.journey.profile import LONGEST_NAME
from numerola.rules.text import Message, msg
from numerola.services.saves.plain_text import plain_line, same_name

_SUGGESTIONS = (
    msg("Clever Fox"),
    msg("Brave Otter"),
    msg("Wise Owl"),
    msg("Swift Hare"),
    msg("Kind Bear"),
    msg("Bold Lynx"),
    msg("Merry Seal"),
    msg("Busy Beaver"),
)


def clean_name(typed: str) -> str:
    return plain_line(typed)[:LONGEST_NAME].rstrip()


def objection_to(name: str, taken: Collection[str]) -> Message | None:
    """Say why a cleaned name will not do."""
    if not name:
        return msg("Type a name, or ask for a suggestion.")
    if any(same_name(name, other) for other in taken):
        return msg("Someone here has that name already. Add a letter or a number?")
    return None


def suggestions(taken: Collection[str], text: Callable[[Message], str]) -> Iterator[str]:
    """Yield free names without end, so that nobody has to type."""
    for lap in count(1):
        ending = f" {lap}" if lap > 1 else ""
        for suggestion in _SUGGESTIONS:
            name = clean_name(text(suggestion)[: LONGEST_NAME - len(ending)] + ending)
            if not objection_to(name, taken):
                yield name
