"""The sound effects, by the names of their files. Pitched ones are in D major, as the music is."""

from __future__ import annotations

from numerola.tools.sound.battle import BATTLE_EFFECTS
from numerola.tools.sound.chancewood import CHANCEWOOD_EFFECTS
from numerola.tools.sound.devlandia import DEVLANDIA_EFFECTS
from numerola.tools.sound.eigenvale import EIGENVALE_EFFECTS
from numerola.tools.sound.foley import bubble, clink, patter, puff, rattled, thump, whoosh
from numerola.tools.sound.instruments import (
    flute,
    kantele,
    marimba,
    music_box,
)
from numerola.tools.sound.luck import LUCK_EFFECTS
from numerola.tools.sound.mansion import MANSION_EFFECTS
from numerola.tools.sound.mindwork import MINDWORK_EFFECTS
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.notation import hertz, read_pitch
from numerola.tools.sound.samples import Samples, delayed, layered
from numerola.tools.sound.score import Effect, Level
from numerola.tools.sound.seafaring import SEA_EFFECTS
from numerola.tools.sound.teahouse import TEAHOUSE_EFFECTS


def _blip(note: str, seconds: float) -> Samples:
    return bubble(seconds, hertz(read_pitch(note)))


def _talk() -> Samples:
    return layered(_blip("A4", 0.06), 0.35 * _blip("A5", 0.05), 0.2 * _blip("E6", 0.04))


def _hoot() -> Samples:
    return layered(bubble(0.16, 400, 440, 415), delayed(0.2, bubble(0.34, 350, 370, 370, 330)))


def _learn() -> Samples:
    return layered(
        0.7 * phrase(flute, "D5 E5 F#5 A5 - F#5 B5 - C#6 D6 - - - - -", 0.11),
        0.5 * phrase(kantele, "D4+A4 - - D4+F#4 - - G3+D4 - A3+E4 D3+A3+F#4 - - - - -", 0.11),
        delayed(1.1, 0.25 * phrase(music_box, "F#6 A6 D7 - - -", 0.08)),
    )


def _gate() -> Samples:
    return layered(
        0.6 * thump(0.2, 90),
        0.7 * rattled(whoosh(1.05, 170, 230, 200, 280, crest=0.5), 19, 31, 22),
        0.2 * rattled(whoosh(1.05, 700, 900, crest=0.5), 13, 23),
        delayed(0.95, layered(thump(0.35, 70), 0.12 * patter(4, 0.06, 700))),
    )


def _scale() -> Samples:
    """Brass meets the pan, and the chains settle."""
    return layered(
        0.6 * thump(0.07, 196), 0.7 * clink(0.4, 587), delayed(0.08, 0.2 * patter(3, 0.05, 1_400))
    )


def _travel() -> Samples:
    return layered(
        0.3 * whoosh(0.9, 300, 800, 450),
        0.6 * phrase(kantele, "D4 A4 D5 E5 A5 - -", 0.09),
        delayed(0.36, 0.3 * phrase(flute, "E5 A5 - -", 0.12)),
    )


_INTERFACE = {
    "click": Effect(lambda: phrase(marimba, "A5", 0.01), Level.QUIET),
    "hover": Effect(lambda: _blip("D6", 0.035), Level.FAINT),
    "back": Effect(lambda: phrase(marimba, "A4 D4", 0.05), Level.QUIET),
    "open": Effect(lambda: phrase(kantele, "D4 A4 D5", 0.04), Level.QUIET),
    "close": Effect(lambda: phrase(kantele, "D5 A4 D4", 0.035), Level.QUIET),
    "key": Effect(lambda: layered(_blip("D5", 0.045), 0.4 * puff(0.015, 900, 2_500)), Level.QUIET),
    "refuse": Effect(lambda: phrase(marimba, "B3+F#4 . B3+F#4", 0.05), Level.QUIET),
}

_WORLD = {
    "talk": Effect(_talk, Level.FAINT),
    "step": Effect(lambda: layered(puff(0.09, 250, 1_500), 0.5 * thump(0.06, 120)), Level.FAINT),
    "learn": Effect(_learn, Level.BOLD, reverb=0.35),
    "quest": Effect(lambda: phrase(kantele, "A4 D5 E5 A4+A5 - -", 0.11), Level.CLEAR, reverb=0.35),
    "coin": Effect(lambda: phrase(music_box, "A5 F#6", 0.055), Level.QUIET),
    "buy": Effect(
        lambda: layered(
            0.6 * patter(4, 0.045, 1_300), delayed(0.2, phrase(music_box, "A5 D6+F#6 - -", 0.07))
        ),
        Level.CLEAR,
    ),
    "page": Effect(
        lambda: layered(
            rattled(whoosh(0.2, 900, 1_500, crest=0.6), 30, 60),
            delayed(0.17, 0.7 * puff(0.06, 500, 2_200)),
        ),
        Level.QUIET,
    ),
    "gate": Effect(_gate, Level.CLEAR),
    "travel": Effect(_travel, Level.CLEAR, reverb=0.3),
}


_PUZZLE = {
    "tick": Effect(lambda: layered(_blip("A5", 0.025), 0.4 * puff(0.01, 800, 3_000)), Level.FAINT),
    "right": Effect(lambda: phrase(music_box, "D5 F#5 A5 D6 - -", 0.065), Level.CLEAR, reverb=0.3),
    # A soft step down onto a note that asks for more, like "hm, not yet".
    "wrong": Effect(lambda: phrase(marimba, "F#4 E4 -", 0.15), Level.QUIET, reverb=0.2),
    "again": Effect(lambda: phrase(marimba, "A4 A4", 0.12), Level.QUIET),
    "hint": Effect(lambda: phrase(music_box, "E5 B5 A5 -", 0.09), Level.QUIET, reverb=0.4),
    "hoot": Effect(_hoot, Level.QUIET, reverb=0.35),
    "scale": Effect(_scale, Level.QUIET),
}

EFFECTS = (
    _INTERFACE
    | _WORLD
    | BATTLE_EFFECTS
    | CHANCEWOOD_EFFECTS
    | EIGENVALE_EFFECTS
    | LUCK_EFFECTS
    | _PUZZLE
    | MANSION_EFFECTS
    | MINDWORK_EFFECTS
    | DEVLANDIA_EFFECTS
    | TEAHOUSE_EFFECTS
    | SEA_EFFECTS
)
