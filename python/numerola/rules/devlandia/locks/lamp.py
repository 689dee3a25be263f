"""The lighthouse lamp, which flashes one letter as eight bits."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.text import Message, msg

WEIGHTS = (128, 64, 32, 16, 8, 4, 2, 1)


@dataclass(frozen=True)
class LampLock:
    letter: str
    value: int = 0

    def goal(self) -> Message:
        return msg(
            "A ship waits for the letter {letter}. Find its number in the table, and light the "
            "bits that add up to it.",
            letter=self.letter,
        )

    def hint(self) -> Message:
        return msg(
            "Go from left to right. Light a bit if it fits into what is still missing from "
            "{number}.",
            number=ord(self.letter),
        )

    def is_lit(self, weight: int) -> bool:
        return bool(self.value & weight)

    def flip(self, weight: int) -> LampLock:
        return replace(self, value=self.value ^ weight)

    def judge(self) -> Judged:
        wanted = ord(self.letter)
        if not self.value:
            return Judged(Verdict.AGAIN, msg("Light at least one bit first."))
        if self.value == wanted:
            return Judged(
                Verdict.RIGHT,
                msg(
                    "{bits} is {number}, the letter {letter}. The ship hoots its thanks!",
                    bits=f"{wanted:08b}",
                    number=wanted,
                    letter=self.letter,
                ),
            )
        return Judged(
            Verdict.WRONG,
            msg(
                "Your bits add up to {value}, but the letter {letter} is {number}.",
                value=self.value,
                letter=self.letter,
                number=wanted,
            ),
        )

    def missed(self) -> LampLock:
        return self


def draw_lamp(rng: Random) -> LampLock:
    return LampLock(rng.choice([each for each in ascii_uppercase if ord(each).bit_count() > 2]))
