"""Unpitched ingredients of effects: air, thumps, bubbles, fire, metal and stone."""

from __future__ import annotations

import numpy as np

from numerola.tools.sound.samples import (
    RATE,
    Samples,
    delayed,
    faded,
    glide,
    layered,
    noise,
    sine,
    struck,
)


def whoosh(seconds: float, *hertz: float, crest: float = 0.4) -> Samples:
    """Air that slides through the pitches, loudest at `crest` of its length."""
    pitch = glide(seconds, *hertz)
    bands = [
        noise(seconds, 20, min(hertz) * 0.6, seed) * sine(pitch * ratio) / ratio
        for seed, ratio in enumerate((1, 1.4, 2))
    ]
    return faded(layered(*bands), seconds * crest, seconds * (1 - crest))


def thump(seconds: float, hertz: float) -> Samples:
    """A soft blow that falls to a pitch. Its overtone carries it on small speakers."""
    pitch = glide(seconds, hertz * 2.6, hertz * 1.3, hertz, hertz * 0.9)
    return struck(sine(pitch) + 0.4 * sine(2 * pitch))


def puff(seconds: float, low: float, high: float) -> Samples:
    return struck(noise(seconds, low, high))


def bubble(seconds: float, *hertz: float) -> Samples:
    pitch = glide(seconds, *hertz)
    return faded(sine(pitch) + 0.18 * sine(2 * pitch), 0.006, seconds * 0.85)


def crackle(seconds: float, count: int) -> Samples:
    """Twigs snapping in a fire that dies down."""
    chance = np.random.default_rng(count)
    snaps = [
        delayed(moment * seconds, (1 - 0.8 * moment) * puff(chance.uniform(0.01, 0.03), 900, 3_200))
        for moment in chance.uniform(0, 1, count)
    ]
    return layered(*snaps)


def clink(seconds: float, hertz: float) -> Samples:
    """Struck metal, whose overtones are not multiples of its pitch."""
    return layered(
        *(
            struck(sine(glide(seconds / ratio, hertz * ratio)), 0.001) / ratio
            for ratio in (1, 1.51, 2.32, 3.17)
        )
    )


def rattled(sound: Samples, *rate: float) -> Samples:
    """Chop a sound into pulses, so many a second: a frog's throat, or stone dragged on stone."""
    pulses = (1 + sine(glide(len(sound) / RATE, *rate))) / 2
    return sound * (0.1 + 0.9 * pulses**2)


def patter(count: int, step: float, hertz: float) -> Samples:
    """Small hard things that tap unevenly: feet, or falling pebbles."""
    chance = np.random.default_rng(count)
    taps = [
        delayed(
            (index + chance.uniform(0, 0.5)) * step,
            (1 - 0.6 * index / count) * clink(0.035, hertz * chance.uniform(0.75, 1.25)),
        )
        for index in range(count)
    ]
    return layered(*taps)
