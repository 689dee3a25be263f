"""The square, triangle and sawtooth voices of an old games console."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np

from numerola.tools.sound.instruments import Instrument
from numerola.tools.sound.samples import Samples, faded, glide, sine

Wave: TypeAlias = Callable[[Samples], Samples]
"""A tone that follows a pitch given sample by sample."""

_BRIGHTEST = 3_200
"""Overtones fade out above this pitch. A wave with sharp corners would hurt in headphones."""


def square(hertz: Samples) -> Samples:
    return _overtones(hertz, ((n, 1 / n) for n in range(1, 32, 2)))


def triangle(hertz: Samples) -> Samples:
    return _overtones(hertz, ((n, (-1) ** (n // 2) / n**2) for n in range(1, 16, 2)))


def sawtooth(hertz: Samples) -> Samples:
    return _overtones(hertz, ((n, (-1) ** (n + 1) / n) for n in range(1, 32)))


def bleep(wave: Wave, seconds: float, *hertz: float) -> Samples:
    """Hold a wave that slides through some pitches, and let it go."""
    return faded(wave(glide(seconds, *hertz)), 0.004, seconds * 0.6)


def voice(wave: Wave) -> Instrument:
    return lambda hertz, seconds: bleep(wave, seconds + 0.04, hertz)


def _overtones(hertz: Samples, strengths: Iterable[tuple[int, float]]) -> Samples:
    total = np.zeros(len(hertz))
    for multiple, strength in strengths:
        pitch = hertz * multiple
        total += strength * sine(pitch) / (1 + (pitch / _BRIGHTEST) ** 6)
    return total
