"""The mansion's sounds: console bleeps, a ghost's wail and the drone under them."""

from __future__ import annotations

import numpy as np

from numerola.tools.sound.chip import Wave, bleep, sawtooth, square, triangle, voice
from numerola.tools.sound.foley import puff, rattled, thump, whoosh
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.samples import (
    Samples,
    clock,
    delayed,
    faded,
    filtered,
    frames,
    gain,
    glide,
    layered,
    noise,
    wrapped,
)
from numerola.tools.sound.score import Effect, Level

_SQUARE, _TRIANGLE, _SAWTOOTH = voice(square), voice(triangle), voice(sawtooth)

_DRONE_SECONDS = 40
_DRONE_LEVEL = -29


def drone() -> Samples:
    """Mix a stereo loop: a low D that beats against itself, under clashing swells and wind."""
    mix = np.column_stack([_drone_side(side) for side in (0, 1)])
    return mix * (gain(_DRONE_LEVEL) / float(mix.std()))


def _drone_side(side: int) -> Samples:
    floor = layered(
        _held(triangle, 73.4, 400),
        0.4 * _held(sawtooth, 73.7 + 0.1 * side, 380),
        0.3 * _held(triangle, 110.1 - 0.2 * side, 500),
    )
    # An E flat, an A flat and an F: a semitone, a tritone and a minor third above the D.
    swells = [
        delayed(start + side, 0.3 * faded(triangle(glide(13, hertz, hertz * 0.99)), 6, 6))
        for start, hertz in ((3, 155.6), (15, 207.7), (25, 174.6))
    ]
    gusts = [
        delayed(start - 2 * side, 0.12 * faded(noise(10, low, low * 1.4, side), 5, 5))
        for start, low in ((10, 380), (27, 300))
    ]
    return wrapped(layered(floor, *swells, *gusts), frames(_DRONE_SECONDS))


def _held(wave: Wave, hertz: float, brightest: float) -> Samples:
    """Hold a tone for the whole loop. Ten seconds hold whole cycles, so the ends meet."""
    tone = filtered(wave(glide(12, round(hertz, 1))), 30, brightest)
    return np.tile(tone[frames(1) : frames(11)], _DRONE_SECONDS // 10)


def _scare() -> Samples:
    """Two voices a tritone apart wail upwards and sink. They swell in, so there is no bang."""
    wail = glide(0.95, 330, 660, 590, 440, 300, 190) * (1 + 0.035 * np.sin(50 * clock(0.95)))
    voices = 0.6 * sawtooth(wail) + 0.7 * triangle(wail * 2**0.5) + 0.3 * square(wail / 4)
    return layered(faded(voices, 0.06, 0.6), 0.3 * whoosh(0.9, 500, 1_300, 400, crest=0.2))


def _lock_refuses() -> Samples:
    return layered(
        0.6 * rattled(bleep(square, 0.22, 196, 175), 26, 20),
        0.5 * thump(0.12, 98),
        delayed(0.24, layered(bleep(sawtooth, 0.4, 117, 110, 73), 0.6 * thump(0.2, 73))),
    )


def _lock_opens() -> Samples:
    return layered(
        0.7 * bleep(square, 0.03, 880, 440),
        delayed(0.08, thump(0.14, 110)),
        delayed(0.2, 0.6 * phrase(_SQUARE, "D4 F#4 A4 D5 F#5 A5 D6 - - -", 0.075)),
        delayed(0.2, 0.7 * phrase(_TRIANGLE, "D3 - - A3 - - D4+F#4 - - -", 0.075)),
    )


def _escape() -> Samples:
    """Climbs out of D minor into the major."""
    return layered(
        0.6 * phrase(_SQUARE, "D5 F5 A5 - | Bb4 D5 F5 Bb5 | C5 E5 G5 C6 | D6 - - - - - - -", 0.12),
        0.7 * phrase(_TRIANGLE, "D3 - D3 - | Bb2 - Bb2 - | C3 - C3 - | D3 - - - - - - -", 0.12),
        delayed(1.44, 0.2 * phrase(_SAWTOOTH, "F#4+A4+F#5", 1.0)),
    )


MANSION_EFFECTS = {
    "clue_open": Effect(lambda: phrase(_TRIANGLE, "D4 F4 A4 C#5 - -", 0.06), Level.QUIET, 0.4),
    "clue_right": Effect(lambda: phrase(_SQUARE, "D5 F#5 A5 D6 - -", 0.075), Level.CLEAR, 0.3),
    "clue_wrong": Effect(
        lambda: layered(
            phrase(_SAWTOOTH, "D3+Eb3 - Ab2+A2 - - -", 0.08),
            delayed(0.2, 0.5 * whoosh(0.7, 700, 1_300, 800)),
        ),
        Level.QUIET,
        reverb=0.2,
    ),
    "scare": Effect(_scare, Level.CLEAR, reverb=0.3),
    "dial": Effect(lambda: bleep(square, 0.03, 660, 520), Level.QUIET),
    "lock_refuses": Effect(_lock_refuses, Level.CLEAR, reverb=0.2),
    "lock_opens": Effect(_lock_opens, Level.BOLD, reverb=0.2),
    "escape": Effect(_escape, Level.BOLD, reverb=0.3),
    "footstep": Effect(
        lambda: layered(bleep(triangle, 0.06, 170, 95), 0.3 * puff(0.04, 250, 1_100)), Level.FAINT
    ),
    "search_nothing": Effect(
        lambda: layered(phrase(_TRIANGLE, "F3 D3 -", 0.08), 0.25 * puff(0.15, 400, 1_600)),
        Level.QUIET,
    ),
}
