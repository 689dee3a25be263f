"""The music of Tidewatch: shanties for accordion, over the swell of the sea."""

from __future__ import annotations

from numerola.tools.sound.instruments import (
    bass,
    droplet,
    flute,
    hand_drum,
    horn,
    kantele,
    music_box,
    pad,
    shaker,
)
from numerola.tools.sound.score import Part, Section, Tune
from numerola.tools.sound.seafaring import accordion, gull, swell


def _bars(bar: int, count: int, opening: str, fill: str) -> str:
    """Write `count` bars that begin with `opening` and go on with `fill`."""
    steps = opening.split()
    steps += [fill] * (bar * count - len(steps))
    return " | ".join(" ".join(steps[start : start + bar]) for start in range(0, len(steps), bar))


def _surf(bar: int, level: float) -> Part:
    return Part(swell, _bars(bar, 4, "D3", "-"), level, pan=-0.15)


def harbour() -> Tune:
    """A shanty in 6/8: the accordion calls, and the crew answers."""
    verse_chords, chorus_chords = "D | D | G | D | D | Bm | A | D", "G | D | Em | A | G | D | A | D"
    verse = """
        D4 - F#4 A4 - A4 | A4 - B4 A4 - F#4 | G4 - B4 D5 - B4 | A4 - - F#4 - . |
        D4 - F#4 A4 - D5 | D5 - C#5 B4 - F#4 | A4 - G4 E4 - C#4 | D4 - - - - ."""
    chorus = """
        D5 - - B4 - - | A4 - F#4 A4 - . | B4 - A4 G4 - B4 | A4 - - E4 - . |
        D5 - - G5 - - | F#5 - E5 D5 - A4 | C#5 - B4 A4 - E5 | D5 - - - - ."""
    deck = (
        Part(bass, "1 - . 5 - .", -6, octave=-1),
        Part(accordion, ". . 8+10 . . 5+10", -11, pan=-0.35),
        Part(gull, _bars(6, 8, ". . . . . . . . B5 A5", "."), -19, pan=0.7),
        _surf(6, -12),
    )
    stamping = (*deck, Part(hand_drum, "D2 . . A2 . A2", -10))
    crew = Part(horn, chorus, -7, pan=0.3, octave=-1)
    return Tune(
        tempo=126,
        bar=6,
        level=-29,
        reverb=0.25,
        sections=(
            Section(verse_chords, Part(accordion, verse), deck),
            Section(chorus_chords, Part(accordion, chorus), (*stamping, crew)),
            Section(verse_chords, Part(flute, verse, -1, octave=1), stamping),
            Section(
                chorus_chords,
                Part(accordion, chorus),
                (*stamping, crew, Part(kantele, "1 5 8 10 8 5", -10, pan=0.4)),
            ),
        ),
    )


def cliffs() -> Tune:
    """A hornpipe in E Dorian, for a whistle in the wind."""
    chords = "Em | Em | D | D | Em | G | A | Em"
    climbing = """
        E5 - B4 E5 G5 - F#5 E5 | B5 - G5 A5 B5 - - . |
        A5 - F#5 D5 A4 - D5 E5 | F#5 - E5 D5 A4 - - . |
        E5 - B4 E5 G5 - A5 B5 | D6 - B5 A5 G5 - D5 . |
        C#5 - E5 F#5 A5 - E5 C#5 | E5 - E5 . E5 - - ."""
    view = """
        B4 - - - D5 - G5 - | F#5 - - - D5 - - . | E5 - - - C#5 - A4 - | B4 - - - - - . . |
        B4 - D5 - G5 - B5 - | A5 - - - F#5 - - . | F#5 - D5 - B4 - D5 - | E5 - - - - - . ."""
    wind = (
        Part(bass, "1 - . . 5 - . .", -6, octave=-1),
        Part(shaker, ". . A6 . . . A6 A6", -20, pan=0.4),
        Part(gull, _bars(8, 8, ". " * 29 + "B5 A5 A5", "."), -16, pan=-0.7),
        _surf(8, -11),
    )
    bellows = Part(accordion, ". . 8+10 . . . 5+10 .", -10, pan=-0.3)
    harp = Part(kantele, "1 5 8 10 12 10 8 5", -8, pan=0.3)
    return Tune(
        tempo=112,
        bar=8,
        level=-29,
        reverb=0.3,
        sections=(
            Section(chords, Part(flute, climbing), (*wind, bellows)),
            Section("G | D | A | Em | G | D | Bm | Em", Part(accordion, view, -1), (*wind, harp)),
            Section(
                chords,
                Part(accordion, climbing, octave=-1),
                (*wind, harp, Part(flute, climbing, -7)),
            ),
        ),
    )


_DEEP_CHORDS = "Bm | Bm | A | A | G | Em | F#m | Bm"
# The wrecks remember this as a slow waltz, and the serpent's battle makes a storm of it.
_DEEP = """
    B4 - - D5 - E5 | F#5 - - D5 - B4 | A4 - - C#5 - D5 | E5 - - C#5 - A4 |
    B4 - - D5 - G5 | G5 - F#5 E5 - B4 | C#5 - - A4 - C#5 | B4 - - - - ."""


def reef() -> Tune:
    """The siren's air, which rises and falls like a wave, among dripping wrecks."""
    air = "B5 - - - G5 - | F#5 - - - A5 - | G5 - - - E5 - | F#5 - - - - ."
    depths = (
        Part(bass, "1 - - - - .", -8, octave=-1),
        Part(pad, "5+8+10 - - - - -", -11, pan=0.2),
        Part(droplet, ". . . 12 . . | . . . . . 10", -16, pan=0.5, octave=1),
        _surf(6, -10),
    )
    ripples = (*depths, Part(kantele, "1 5 8 10 8 5", -9, pan=-0.35))
    return Tune(
        tempo=76,
        bar=6,
        level=-30,
        reverb=0.5,
        sections=(
            Section(_DEEP_CHORDS, Part(accordion, _DEEP, -2, octave=-1), depths),
            Section("G | D | Em | F#m", Part(flute, air, -3), ripples),
            Section(_DEEP_CHORDS, Part(music_box, _DEEP), ripples),
        ),
    )


def boss() -> Tune:
    heave_chords = "Em | Bm | G | D | Em | Bm | A | F#m"
    heave = """
        E5 . E5 G5 F#5 E5 | F#5 . D5 B4 - . | G5 . G5 B5 A5 G5 | A5 . F#5 D5 - . |
        E5 F#5 G5 B5 - G5 | F#5 E5 D5 F#5 - B4 | C#5 D5 E5 A5 - E5 | F#5 - - C#5 - ."""
    storm = (
        Part(bass, "1 . 1 5 . 1", -4, octave=-1),
        Part(hand_drum, "B1 . F#2 B1 F#2 F#2", -4),
        Part(shaker, ". . . A6 . .", -16, pan=0.4),
        Part(accordion, ". 8+10 . . 5+10 .", -10, pan=-0.35),
        _surf(6, -9),
    )
    spray = (*storm, Part(kantele, "1 5 8 12 8 5", -8, pan=0.35))
    below = Part(horn, _DEEP, -3, octave=-1)
    return Tune(
        tempo=168,
        bar=6,
        level=-26,
        reverb=0.25,
        sections=(
            Section(_DEEP_CHORDS, below, storm),
            Section(_DEEP_CHORDS, Part(accordion, _DEEP), (*storm, below)),
            Section(heave_chords, Part(accordion, heave), spray),
            Section(_DEEP_CHORDS, Part(flute, _DEEP), (*spray, below)),
            Section(
                heave_chords, Part(accordion, heave), (*spray, Part(horn, heave, -4, octave=-1))
            ),
        ),
    )


TIDEWATCH_TUNES = {
    "tidewatch_harbour": harbour(),
    "tidewatch_cliffs": cliffs(),
    "tidewatch_reef": reef(),
    "tidewatch_boss": boss(),
}
