"""Sounds as numpy arrays, and the few operations that every instrument and effect needs."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# Full scale is 1. A stereo sound has a column for each side.
Samples: TypeAlias = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    """The time of each sample in a sound of this length."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def sine(hertz: Samples) -> Samples:
    """A pure tone that follows a pitch given sample by sample."""
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def glide(seconds: float, *hertz: float) -> Samples:
    """A pitch that slides through evenly spaced points."""
    points = np.linspace(0, seconds, len(hertz))
    return np.exp(np.interp(clock(seconds), points, np.log(hertz)))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Samples:
    """Noise between two frequencies, about as strong as a full-scale tone."""
    white = np.random.default_rng([seed, frames(seconds)]).standard_normal(frames(seconds))
    band = filtered(white, low, high)
    return band * (0.5 / float(band.std()))


def filtered(sound: Samples, low: float, high: float) -> Samples:
    """Keep a band of a mono sound, falling 18 dB an octave outside it."""
    size = _fast_size(len(sound))
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    response = ((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(sound, size) * response, size)[: len(sound)]


def convolved(sound: Samples, impulse: Samples) -> Samples:
    length = len(sound) + len(impulse) - 1
    size = _fast_size(length)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(impulse, size), size)[:length]


def faded(sound: Samples, attack: float, release: float) -> Samples:
    """Ease a mono sound in from silence and out to it, so that neither end clicks."""
    time = np.arange(len(sound)) / RATE
    rise, fall = np.minimum(time / attack, 1), np.minimum(time[::-1] / release, 1)
    envelope: Samples = (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return sound * envelope


def struck(sound: Samples, attack: float = 0.003) -> Samples:
    """Make a sound start at once and die away over its length."""
    decay = np.exp(-np.linspace(0, 4.5, len(sound)))
    return faded(sound * decay, attack, len(sound) / RATE / 4)


def delayed(seconds: float, sound: Samples) -> Samples:
    return np.pad(sound, (frames(seconds), 0))


def layered(*sounds: Samples) -> Samples:
    """Play mono sounds together, for as long as the longest lasts."""
    total = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def wrapped(sound: Samples, length: int) -> Samples:
    """Fold whatever rings on past `length` back over the start, as a loop would play it."""
    padded = np.pad(sound, (0, -len(sound) % length))
    folded: Samples = padded.reshape(-1, length).sum(axis=0)
    return folded


def loudness(sound: Samples, window: float) -> float:
    """The RMS of the loudest `window` seconds of a mono sound.

    Deep bass is left out, because ears and small speakers make little of it.
    """
    span = frames(window)
    energy = np.cumsum(filtered(np.pad(sound, span), 90, 12_000) ** 2)
    return float(np.sqrt(np.max(energy[span:] - energy[:-span]) / span))


def _fast_size(length: int) -> int:
    return 1 << (length - 1).bit_length()
