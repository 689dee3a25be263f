"""The Syntax Matcher: five pieces of code to join to their meanings."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import permutations
from random import Random

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.text import Message, msg

PAIRS = 5
MEANINGS = {
    "x = 5": msg("Stores a value"),
    "x == 5": msg("Asks if two are equal"),
    "x != 5": msg("Asks if two differ"),
    "x < 5": msg("Asks if one is smaller"),
    "x += 1": msg("Adds one"),
    "x * 2": msg("Doubles a number"),
    "# note": msg("A comment for people"),
    '"hello"': msg("A piece of text"),
    "[1, 2, 3]": msg("A list of numbers"),
    "print(x)": msg("Shows a value"),
    "while x:": msg("Repeats in a loop"),
    "def go():": msg("Defines a function"),
}


@dataclass(frozen=True)
class MatcherLock:
    code: str
    snippets: tuple[str, ...]
    sockets: tuple[str, ...]
    """The same snippets, in the order in which their meanings are shown."""
    links: tuple[int | None, ...] = (None,) * PAIRS
    """The socket that each snippet is joined to."""

    def goal(self) -> Message:
        return msg(
            "Join each piece of code to its meaning: choose one on the left, then one on the right."
        )

    def hint(self) -> Message:
        return msg("Start with those you know. A lone = stores, == compares, and ! means “not”.")

    def join(self, snippet: int, socket: int) -> MatcherLock:
        """A socket holds one wire, so any that was in it drops out."""
        links = [None if link == socket else link for link in self.links]
        links[snippet] = socket
        return replace(self, links=tuple(links))

    def judge(self) -> Judged:
        if None in self.links:
            return Judged(Verdict.AGAIN, msg("Join all five pairs first."))
        for index, snippet in enumerate(self.snippets):
            if not self._is_right(index):
                return Judged(
                    Verdict.WRONG,
                    msg(
                        "The wrong wires drop out. Here is one pair: “{snippet}” and “{meaning}”.",
                        snippet=snippet,
                        meaning=MEANINGS[snippet],
                    ),
                )
        return Judged(
            Verdict.RIGHT,
            msg("All five match! The machine prints the Archive's code: {code}", code=self.code),
        )

    def missed(self) -> MatcherLock:
        kept = (link if self._is_right(index) else None for index, link in enumerate(self.links))
        return replace(self, links=tuple(kept))

    def _is_right(self, index: int) -> bool:
        return self.links[index] == self.sockets.index(self.snippets[index])


def draw_matcher(rng: Random, code: str) -> MatcherLock:
    snippets = tuple(rng.sample(tuple(MEANINGS), PAIRS))
    crossed = [
        order
        for order in permutations(snippets)
        if all(a != b for a, b in zip(order, snippets, strict=True))
    ]
    return MatcherLock(code, snippets, rng.choice(crossed))
