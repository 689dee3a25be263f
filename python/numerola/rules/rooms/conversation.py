"""The chat as one player sees it. It is kept in memory, and goes when they leave the room."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from numerola.rules.chat import QUICK_REPLIES, clean, mask
from numerola.rules.rooms import limits
from numerola.rules.rooms.likeness import alike
from numerola.rules.rooms.protocol import Player
from numerola.rules.text import Message

_MOST_LINES = 60
_NUMBER = re.compile(r" \(\d+\)$")
_REPLIES = {reply.id: reply for reply in QUICK_REPLIES}
# A stalled network delivers honest messages in a bunch, so a reader forgives more than a room.
_CHATS = replace(limits.CHATS, slack=3.0)
_PINGS = replace(limits.PINGS, slack=3.0)


@dataclass(frozen=True)
class Line:
    speaker: Player
    words: str | Message
    """A quick reply is a `Message`, and so is read in the reader's language."""
    read: bool


@dataclass(frozen=True)
class Conversation:
    heard: tuple[Line, ...] = ()
    muted: frozenset[int] = frozenset()
    chats_due: dict[int, float] = field(default_factory=dict)
    pings_due: dict[int, float] = field(default_factory=dict)
    met: dict[int, str] = field(default_factory=dict)
    """The name, less its number, of everybody who has been in the room, the latest last."""

    @property
    def lines(self) -> tuple[Line, ...]:
        """What to show. A mute also hides what was said before it."""
        return tuple(line for line in self.heard if line.speaker.id not in self.muted)

    @property
    def unread(self) -> int:
        return sum(not line.read for line in self.lines)

    def meeting(self, players: Sequence[Player]) -> Conversation:
        """Note who is in the room. Whoever comes back under a muted name is still muted."""
        met, muted, here = dict(self.met), set(self.muted), {it.id for it in players if it.online}
        for player in players:
            name = _NUMBER.sub("", player.name)
            if player.id not in met:
                earlier = [it for it in met if it not in here and alike(met[it], name)]
                if earlier and earlier[-1] in muted:
                    muted.add(player.id)
            met[player.id] = name
        return replace(self, met=met, muted=frozenset(muted))

    def hearing(self, speaker: Player, text: str, now: float, own: bool) -> Conversation | None:
        """Check a message as the room should have done. None drops it."""
        due, text = self.chats_due.get(speaker.id, 0.0), mask(clean(text[: limits.CHAT_LENGTH]))
        if not text or speaker.id in self.muted or _CHATS.wait(due, now):
            return None
        heard = (*self.heard, Line(speaker, _REPLIES.get(text, text), read=own))[-_MOST_LINES:]
        dues = {**self.chats_due, speaker.id: _CHATS.spend(due, now)}
        return replace(self, heard=heard, chats_due=dues)

    def pinged(self, member: int, now: float) -> Conversation | None:
        """Check a ping likewise."""
        due = self.pings_due.get(member, 0.0)
        if member in self.muted or _PINGS.wait(due, now):
            return None
        return replace(self, pings_due={**self.pings_due, member: _PINGS.spend(due, now)})

    def all_read(self) -> Conversation:
        return replace(self, heard=tuple(replace(line, read=True) for line in self.heard))

    def toggling_mute(self, member: int) -> Conversation:
        return replace(self, muted=self.muted ^ {member})
