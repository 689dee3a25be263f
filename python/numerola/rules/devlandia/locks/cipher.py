"""The scroll: a sentence whose letters are shifted along the alphabet of the player's language.

A scroll is translated first and shifted afterwards. Give a new language its `_EXTRA_LETTERS`, and
begin all four scrolls with the word that the hint names.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.text import Message, msg

SCROLLS = {
    "palm": msg("Dig where the lonely palm casts its shadow."),
    "rock": msg("Dig at the foot of the big grey rock."),
    "well": msg("Dig beside the old well that ran dry."),
    "statue": msg("Dig under the gaze of the silent statue."),
}
PLACES = {
    "palm": msg("The palm"),
    "rock": msg("The rock"),
    "well": msg("The well"),
    "statue": msg("The statue"),
}
_EXTRA_LETTERS = {"fi": "ÅÄÖ"}


def alphabet_of(language: str) -> str:
    return ascii_uppercase + _EXTRA_LETTERS.get(language, "")


def shifted(text: str, steps: int, alphabet: str) -> str:
    """In capitals. Whatever is not in the alphabet stays as it is."""
    steps %= len(alphabet)
    return text.upper().translate(str.maketrans(alphabet, alphabet[steps:] + alphabet[:steps]))


@dataclass(frozen=True)
class CipherLock:
    place: str
    shift: int
    turn: int = 0
    """How many letters back the wheel reads."""
    chosen: str | None = None

    def goal(self) -> Message:
        return msg(
            "Every letter has slid along the alphabet. Turn the wheel until the scroll makes "
            "sense, then choose where to dig."
        )

    def hint(self) -> Message:
        return msg(
            "The first word is “Dig”. Turn the wheel until its first letter sits inside the "
            "scroll's first letter."
        )

    def scroll(self) -> Message:
        return SCROLLS[self.place]

    def turned(self, notches: int, alphabet: str) -> CipherLock:
        return replace(self, turn=(self.turn + notches) % len(alphabet))

    def choose(self, place: str) -> CipherLock:
        return replace(self, chosen=place)

    def judge(self) -> Judged:
        if self.chosen is None:
            return Judged(Verdict.AGAIN, msg("First choose the place that the scroll names."))
        if self.chosen == self.place:
            return Judged(
                Verdict.RIGHT, msg("You cracked the cipher! {scroll}", scroll=self.scroll())
            )
        if self.turn == self.shift:
            return Judged(
                Verdict.WRONG,
                msg("The wheel is right. Read the scroll once more: it names another place."),
            )
        return Judged(
            Verdict.WRONG,
            msg(
                "Not there. One position of the wheel turns every word into a real one: find it "
                "first."
            ),
        )

    def missed(self) -> CipherLock:
        return replace(self, chosen=None)


def draw_cipher(rng: Random) -> CipherLock:
    return CipherLock(rng.choice(tuple(SCROLLS)), rng.randint(4, 22))
