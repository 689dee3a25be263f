"""Devlandia's tunes and effects, on the voices of an old games console."""

from __future__ import annotations

from numerola.tools.sound.chip import bleep, square, triangle, voice
from numerola.tools.sound.foley import patter, puff, rattled, thump
from numerola.tools.sound.instruments import music_box, pad, shaker
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.samples import Samples, delayed, glide, layered, struck
from numerola.tools.sound.score import Effect, Level, Part, Section, Tune

_SQUARE, _TRIANGLE = voice(square), voice(triangle)

# The day whistles this, and the night hums it.
_RAMBLE_CHORDS = "D | G | D | A | Bm | G | Em A | D"
_RAMBLE = """
    D5 . F#5 A5 - F#5 E5 F#5 | G5 - D5 - B4 - . . | A4 . D5 F#5 - E5 D5 F#5 | E5 - - - . . A4 C#5 |
    D5 . F#5 B5 - A5 F#5 . | G5 - B5 - D5 - E5 F#5 | G5 - E5 B4 C#5 - E5 - | D5 - - - - . . ."""


def _pluck(hertz: float, seconds: float) -> Samples:
    return struck(square(glide(seconds + 0.15, hertz)))


def _day() -> Tune:
    """A ramble, a view from a hilltop, and the ramble again over running chords."""
    view = """
        B5 - - A5 G5 - D5 - | E5 - A5 - - . E5 G5 | F#5 - - E5 C#5 - A4 - | B4 - D5 - F#5 - - . |
        G5 - - F#5 E5 - B4 - | D5 - G5 - B5 - A5 G5 | A5 - E5 - C#5 - E5 - | A4 - - - . . . ."""
    stride = (
        Part(_TRIANGLE, "1 - . 1 5 - 8 5", -6, octave=-1),
        Part(shaker, ". . A5 . . . A5 A5", -20, pan=0.4),
    )
    offbeat = Part(_pluck, ". 5+10 . 8+10 . 5+10 . 8+10", -13, pan=-0.4)
    running = Part(_pluck, "1 5 8 10 12 10 8 5", -11, pan=-0.4)
    return Tune(
        tempo=108,
        bar=8,
        level=-30,
        reverb=0.25,
        sections=(
            Section(_RAMBLE_CHORDS, Part(_TRIANGLE, _RAMBLE), (*stride, offbeat)),
            Section(
                "G | A | F#m | Bm | Em | G | A | A", Part(_SQUARE, view, -3), (*stride, running)
            ),
            Section(
                _RAMBLE_CHORDS,
                Part(_TRIANGLE, _RAMBLE),
                (*stride, running, Part(_pluck, _RAMBLE, -12, pan=0.5, octave=-1)),
            ),
        ),
    )


def _night() -> Tune:
    """A few stars come out, and then the ramble returns as a lullaby."""
    stars = """
        F#5 - - - D5 - B4 - | D5 - - - - . . . | A5 - - - F#5 - E5 D5 | E5 - - - - . . . |
        F#5 - - - B5 - A5 F#5 | G5 - - - D5 - . . | E5 - - G5 B4 - E5 - | C#5 - - - - . . ."""
    hush = (
        Part(_TRIANGLE, "1 - - - 5 - - -", -8, octave=-1),
        Part(pad, "5+8+10 - - - - - - -", -15, pan=0.3),
        Part(_pluck, ". 5 8 . . 10 8 .", -15, pan=-0.5),
    )
    return Tune(
        tempo=72,
        bar=8,
        level=-32,
        reverb=0.55,
        sections=(
            Section("Bm | G | D | A | Bm | G | Em | A", Part(music_box, stars), hush),
            Section(_RAMBLE_CHORDS, Part(_TRIANGLE, _RAMBLE, -3, octave=-1), hush),
        ),
    )


def _chest_open() -> Samples:
    creak = rattled(bleep(square, 0.18, 147, 220), 38, 55)
    gleam = phrase(_pluck, "A4 D5 E5 A5 -", 0.06)
    return layered(thump(0.1, 130), 0.4 * creak, delayed(0.18, 0.8 * gleam))


def _badge() -> Samples:
    return layered(
        phrase(_SQUARE, "A4 D5 F#5 A5 . F#5 A5+D6 - - -", 0.075),
        0.8 * phrase(_TRIANGLE, "D3 - - A3 . . D4 - - -", 0.075),
    )


def _eat() -> Samples:
    bites = (
        delayed(
            0.11 * bite, layered(0.6 * puff(0.06, 500, 2_000), bleep(triangle, 0.06, hertz, 196))
        )
        for bite, hertz in enumerate((330, 294, 370))
    )
    return layered(*bites, delayed(0.36, bleep(triangle, 0.14, 440, 587, 587)))


def _dig() -> Samples:
    spadeful = layered(thump(0.12, 110), puff(0.16, 400, 1_800))
    return layered(spadeful, delayed(0.26, spadeful), delayed(0.4, 0.3 * patter(4, 0.05, 700)))


DEVLANDIA_TUNES = {"devlandia_day": _day(), "devlandia_night": _night()}

DEVLANDIA_EFFECTS = {
    "chest_open": Effect(_chest_open, Level.CLEAR, reverb=0.15),
    "badge": Effect(_badge, Level.BOLD),
    "eat": Effect(_eat, Level.QUIET),
    "heart_lost": Effect(lambda: phrase(_pluck, "A4 F#4 B3 -", 0.07), Level.QUIET),
    "downed": Effect(lambda: phrase(_TRIANGLE, "B4 A4 F#4 E4 D4 - B3 - -", 0.11), Level.CLEAR),
    "revived": Effect(lambda: phrase(_TRIANGLE, "D4 A4 D5 E5 F#5 A5 - -", 0.09), Level.CLEAR),
    "pick_up": Effect(lambda: phrase(_pluck, "A5 D6 -", 0.06), Level.QUIET),
    "switch": Effect(
        lambda: layered(puff(0.02, 600, 2_400), delayed(0.03, bleep(square, 0.05, 294, 440))),
        Level.QUIET,
    ),
    "terminal_key": Effect(
        lambda: layered(bleep(triangle, 0.035, 587), 0.5 * puff(0.015, 800, 2_600)), Level.FAINT
    ),
    "dig": Effect(_dig, Level.CLEAR),
}
