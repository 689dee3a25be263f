"""The terminal gate: a CSS rule with a misspelt property and wrong values."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.text import Message, msg

ARCH = 80
"""The height of the gateway in pixels. The bars hang from its top."""

COLOURS = {
    "gold": msg("gold"),
    "green": msg("green"),
    "blue": msg("blue"),
    "red": msg("red"),
}
_HEIGHTS = tuple(f"{height}px" for height in range(ARCH, 0, -10))
_OPACITIES = ("0.2", "0.5", "1")
_SPELLINGS = {
    "height": ("height", "hieght", "heigth"),
    "background": ("background", "backround", "back-ground"),
    "opacity": ("opacity",),
}


@dataclass(frozen=True)
class CssLine:
    """One declaration. The first of `names` and of `values` is what is written now."""

    meant: str
    names: tuple[str, ...]
    values: tuple[str, ...]

    @property
    def understood(self) -> bool:
        return self.names[0] == self.meant


@dataclass(frozen=True)
class GateLock:
    gap: int
    colour: str
    lines: tuple[CssLine, ...]

    def goal(self) -> Message:
        return msg(
            "Fix the rule so that the bars leave a gap of {gap} px below them and are fully "
            "visible. Their colour must be {colour}.",
            gap=self.gap,
            colour=COLOURS[self.colour],
        )

    def hint(self) -> Message:
        return msg(
            "A misspelt property does nothing. The bars and the gap together are {arch} px high.",
            arch=ARCH,
        )

    def style(self) -> dict[str, str]:
        """What a browser would make of the rule: it skips a property that it does not know."""
        written = {line.meant: line.values[0] for line in self.lines if line.understood}
        return {"height": f"{ARCH}px", "background": "gray", "opacity": "1"} | written

    def bar_height(self) -> int:
        return int(self.style()["height"].removesuffix("px"))

    def wanted(self) -> dict[str, str]:
        return {"height": f"{ARCH - self.gap}px", "background": self.colour, "opacity": "1"}

    def respell(self, index: int) -> GateLock:
        line = self.lines[index]
        return self._with(index, replace(line, names=_rolled(line.names, 1)))

    def roll(self, index: int, steps: int) -> GateLock:
        line = self.lines[index]
        return self._with(index, replace(line, values=_rolled(line.values, steps)))

    def judge(self) -> Judged:
        if fault := self._fault():
            return Judged(Verdict.WRONG, fault)
        return Judged(Verdict.RIGHT, msg("The rule works, and the bars rise!"))

    def missed(self) -> GateLock:
        return self

    def _fault(self) -> Message | None:
        for line in self.lines:
            if not line.understood:
                return msg(
                    "CSS has no property “{name}”, so that line is skipped. Check its spelling.",
                    name=line.names[0],
                )
        style = self.style()
        if (gap := ARCH - self.bar_height()) != self.gap:
            return msg(
                "Bars of {height} px leave a gap of {gap} px. The height is that of the bars, "
                "not of the gap.",
                height=self.bar_height(),
                gap=gap,
            )
        if style["background"] != self.colour:
            return msg(
                "The colour of the bars is {shown}, but it must be {colour}.",
                shown=COLOURS[style["background"]],
                colour=COLOURS[self.colour],
            )
        if style["opacity"] != "1":
            return msg("You can see through the bars. At 0 they vanish, and at 1 they are solid.")
        return None

    def _with(self, index: int, line: CssLine) -> GateLock:
        return replace(self, lines=(*self.lines[:index], line, *self.lines[index + 1 :]))


def draw_gate(rng: Random) -> GateLock:
    colour, wrong_colour = rng.sample(range(len(COLOURS)), 2)
    values = {
        "height": _HEIGHTS,
        "background": _rolled(tuple(COLOURS), wrong_colour),
        "opacity": _rolled(_OPACITIES, rng.randrange(2)),
    }
    misspelt = rng.choice(("height", "background"))
    lines = [
        CssLine(name, _rolled(names, rng.randint(1, 2) if name == misspelt else 0), values[name])
        for name, names in _SPELLINGS.items()
    ]
    rng.shuffle(lines)
    return GateLock(rng.choice((30, 50, 60, 70)), tuple(COLOURS)[colour], tuple(lines))


def _rolled(choices: tuple[str, ...], steps: int) -> tuple[str, ...]:
    steps %= len(choices)
    return choices[steps:] + choices[:steps]
