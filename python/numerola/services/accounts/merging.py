"""Merges a profile's badges and class with its account's. Neither side ever loses a badge.

What is unsent is worked out from the save, so quitting loses nothing. A class that changed here
since the last merge goes to the account; otherwise, and at a login, the account's class wins.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.questions import ChestChallenge
from numerola.rules.devlandia.state import ExplorerClass, Game
from numerola.rules.text import Message
from numerola.services.accounts.client import Client
from numerola.services.accounts.replies import Details
from numerola.services.accounts.trouble import Trouble
from numerola.services.content import load_content
from numerola.services.saves.codec import decode, encode
from numerola.services.text import load_translator

_MOST_BYTES_IN_A_BADGE = 32_000


@dataclass(frozen=True)
class Keepsakes:
    """What an account has that a game lacks."""

    badges: Mapping[str, ChestChallenge]
    look: ExplorerClass | None = None

    def added_to(self, game: Game) -> Game:
        me = game.explorer
        badges = {**self.badges, **me.badges}
        questions = {**me.questions, **badges}
        return game.with_explorer(badges=badges, questions=questions, look=self.look or me.look)


async def merge(
    client: Client, current: Callable[[], Game | None], adopt: Callable[[Keepsakes], None]
) -> Trouble | None:
    """Play goes on between the requests, so `current` is asked for the game after each."""
    if trouble := await client.refresh():
        return trouble
    assert client.details
    details, game = client.details, current()
    theirs = details.look and details.look.value
    if game is None:
        client.remember(replace(client.login, look=theirs))
        return None
    mine = game.explorer.look.value
    changed_here = theirs is None or client.login.look not in (None, mine)
    look = None if changed_here or theirs == mine else details.look
    if (badges := _missing_here(game, details)) or look:
        adopt(Keepsakes(badges, look))
    if changed_here and theirs != mine and (trouble := await client.set_look(mine)):
        return trouble
    client.remember(replace(client.login, look=mine if changed_here else theirs))
    unsent = _missing_there(game, details)
    return await client.send_badges(unsent) if unsent else None


def _missing_here(game: Game, details: Details) -> dict[str, ChestChallenge]:
    return {
        chest: challenge
        for chest, kept in details.badges.items()
        if chest not in game.explorer.badges and (challenge := _sound(chest, kept.challenge))
    }


def _missing_there(game: Game, details: Details) -> dict[str, object]:
    """A badge from the game's own questions may also take the place of an unranked one."""
    unsent = {}
    for chest, challenge in game.explorer.badges.items():
        kept = details.badges.get(chest)
        if kept is None or not (kept.ranked or challenge.question.pack):
            unsent[chest] = encode(challenge)
    return unsent


def _sound(chest: str, data: object) -> ChestChallenge | None:
    """Accept only a rightly answered question that can be saved and shown."""
    try:
        written = json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
        if len(written) > _MOST_BYTES_IN_A_BADGE or rb"\u0000" in written:
            return None
        challenge = decode(data, ChestChallenge, load_content())
        translate = load_translator("en")
        for message in _messages(challenge):
            translate(message)
        right = challenge.chest == chest and challenge.judge().verdict is Verdict.RIGHT
    except Exception:  # Well-typed nonsense can fail in any way, and none may reach the save.
        return None
    return challenge if right else None


def _messages(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _messages(item)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _messages(getattr(value, field.name))
