"""The Archive's keypad, which wants the code that the Syntax Matcher prints."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.text import Message, msg

KEYS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without O, 0, I and 1, which are easily taken for each other."""

LENGTH = 4


@dataclass(frozen=True)
class KeypadLock:
    code: str
    typed: str = ""

    def goal(self) -> Message:
        return msg("The Archive opens to a code of four characters.")

    def hint(self) -> Message:
        return msg("The Syntax Matcher in this village prints the code when its pairs are joined.")

    def press(self, key: str) -> KeypadLock:
        """A key that the pad lacks does nothing, and nor does a fifth."""
        if key.upper() not in tuple(KEYS):
            return self
        return replace(self, typed=(self.typed + key.upper())[:LENGTH])

    def erase(self) -> KeypadLock:
        return replace(self, typed=self.typed[:-1])

    def judge(self) -> Judged:
        if len(self.typed) < LENGTH:
            return Judged(Verdict.AGAIN, msg("Enter all four characters first."))
        if self.typed == self.code:
            return Judged(Verdict.RIGHT, msg("The code is right. The Archive opens!"))
        if sorted(self.typed) == sorted(self.code):
            return Judged(Verdict.WRONG, msg("The characters are right, but their order is not."))
        return Judged(
            Verdict.WRONG,
            msg(
                "Wrong code. There are over a million, so do not guess: the Syntax Matcher "
                "prints the right one."
            ),
        )

    def missed(self) -> KeypadLock:
        return replace(self, typed="")


def draw_keypad(rng: Random) -> KeypadLock:
    # Letters and digits alternate, so that no code spells a word.
    digits, letters = rng.sample(KEYS[:8], 2), rng.sample(KEYS[8:], 2)
    return KeypadLock(letters[0] + digits[0] + letters[1] + digits[1])
