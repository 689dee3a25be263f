"""The sandcastle: five lines of code, right in any order that makes each thing before its use."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import permutations
from random import Random

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.text import Message, msg

_PLANS: tuple[dict[str, tuple[str, ...]], ...] = (
    {
        "sand": (),
        "water": (),
        "walls": ("sand", "water"),
        "towers": ("walls",),
        "flag": ("towers",),
    },
    {"sand": (), "walls": ("sand",), "moat": ("walls",), "towers": ("walls",), "flag": ("towers",)},
    {"sand": (), "water": (), "walls": ("sand",), "moat": ("walls", "water"), "towers": ("walls",)},
)
"""What each line makes, and what it needs."""

_VERBS = {
    "sand": "dig",
    "water": "fetch",
    "walls": "pack",
    "moat": "carve",
    "towers": "stack",
    "flag": "plant",
}


@dataclass(frozen=True)
class CastleLine:
    text: str
    makes: str
    needs: tuple[str, ...]


@dataclass(frozen=True)
class SandcastleLock:
    lines: tuple[CastleLine, ...]

    def goal(self) -> Message:
        return msg(
            "The wind has shuffled the castle's program. It runs from the top down: put the "
            "lines in an order that works."
        )

    def hint(self) -> Message:
        return msg(
            "A line makes what is left of its = sign, and needs what is in its brackets. Start "
            "with a line that needs only a number."
        )

    def move(self, index: int, to: int) -> SandcastleLock:
        lines = list(self.lines)
        lines.insert(min(max(to, 0), len(lines) - 1), lines.pop(index))
        return replace(self, lines=tuple(lines))

    def built(self) -> list[str]:
        """What gets made before a line asks for something that is not there yet."""
        made: list[str] = []
        for line in self.lines:
            if not set(line.needs) <= set(made):
                break
            made.append(line.makes)
        return made

    def judge(self) -> Judged:
        made = self.built()
        if len(made) == len(self.lines):
            return Judged(Verdict.RIGHT, msg("Every line finds what it needs. What a castle!"))
        missing = next(need for need in self.lines[len(made)].needs if need not in made)
        return Judged(
            Verdict.WRONG,
            msg(
                "Line {number} needs “{name}”, but no line above it has made that yet.",
                number=len(made) + 1,
                name=missing,
            ),
        )

    def missed(self) -> SandcastleLock:
        return self


def draw_sandcastle(rng: Random) -> SandcastleLock:
    lines = [
        CastleLine(f"{name} = {_VERBS[name]}({', '.join(needs) or rng.randint(2, 9)})", name, needs)
        for name, needs in rng.choice(_PLANS).items()
    ]
    castles = map(SandcastleLock, permutations(lines))
    return rng.choice([castle for castle in castles if len(castle.built()) < 2])
