"""The band. An instrument turns a pitch in hertz and a length in seconds into a note.

A note may ring on after its length.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np

from numerola.tools.sound.foley import rattled
from numerola.tools.sound.samples import (
    Samples,
    clock,
    faded,
    glide,
    layered,
    noise,
    sine,
    struck,
)

Instrument: TypeAlias = Callable[[float, float], Samples]

# Anything higher only sounds sharp, and would alias when the game raises an effect's pitch.
_HIGHEST_PARTIAL = 8_000


def kantele(hertz: float, seconds: float) -> Samples:
    """A plucked steel string. Its knotted end gives it two close pitches, which shimmer."""
    ring = min(seconds * 2 + 0.3, 3.0)
    partials = [
        (n * (1 + 4e-5 * n * n), np.sin(n * np.pi * 0.17) / n**1.35, 1.1 + 0.75 * n)
        for n in range(1, 13)
    ]
    string = _ringing(hertz, ring, partials) + 0.35 * _ringing(hertz + 1.3, ring, partials[:4])
    finger = 0.05 * struck(noise(0.025, 700, 2_500))
    return faded(layered(string, finger), 0.003, ring / 2)


def flute(hertz: float, seconds: float) -> Samples:
    """A breathy wooden pipe that slides into the note and finds its vibrato late."""
    length = seconds + 0.06
    time = clock(length)
    vibrato = np.clip((time - 0.2) / 0.5, 0, 1) * np.sin(2 * np.pi * 5.1 * time)
    pitch = hertz * (1 + 0.004 * vibrato - 0.012 * np.exp(-time / 0.025))
    tone = sine(pitch) + 0.24 * sine(2 * pitch) + 0.11 * sine(3 * pitch) + 0.025 * sine(4 * pitch)
    breath = noise(length, hertz, 3_500, round(hertz)) * (0.03 + 0.12 * np.exp(-time / 0.04))
    swell = (1 + 0.07 * vibrato) * (1 - 0.25 * time / length)
    return faded((tone + breath) * swell, min(0.055, length / 5), min(0.16, length / 2))


def music_box(hertz: float, seconds: float) -> Samples:
    ring = min(seconds * 2 + 0.35, 3.0)
    tine = _ringing(hertz, ring, [(1, 1, 2.2), (2, 0.16, 3.5), (4, 0.05, 7), (6.27, 0.07, 22)])
    return faded(tine, 0.002, ring * 0.7)


def marimba(hertz: float, seconds: float) -> Samples:
    ring = min(seconds * 2 + 0.08, 0.7)
    wood = _ringing(hertz, ring, [(1, 1, 9), (4, 0.25, 32), (9.9, 0.05, 80)])
    return faded(wood, 0.002, ring * 0.7)


def pad(hertz: float, seconds: float) -> Samples:
    """Three soft voices, slightly apart in pitch, that swell and linger."""
    length = seconds + 0.5
    partials = [(n, n**-1.9, 0.1) for n in range(1, 6)]
    choir = [
        level * _ringing(hertz * detune, length, partials)
        for detune, level in ((1, 1), (0.9971, 0.35), (1.0037, 0.35))
    ]
    return faded(layered(*choir), min(0.6, length / 3), min(0.9, length / 2))


def bass(hertz: float, seconds: float) -> Samples:
    """A plucked gut string, with enough overtones to be heard on a phone."""
    length = seconds + 0.08
    partials = [(1, 1, 1.0), (2, 0.55, 1.8), (3, 0.28, 3.2), (4, 0.14, 5), (5, 0.07, 8)]
    return faded(_ringing(hertz, length, partials), 0.008, min(0.3, length / 2))


def hand_drum(hertz: float, seconds: float) -> Samples:
    length = min(seconds + 0.1, 0.35)
    pitch = hertz * (1 + 0.5 * np.exp(-clock(length) / 0.015))
    return layered(
        struck(sine(pitch)),
        0.45 * struck(sine(1.59 * pitch[: len(pitch) // 2])),
        0.25 * struck(sine(2.3 * pitch[: len(pitch) // 3])),
        0.45 * struck(noise(0.04, 300, 2_200)),
    )


def shaker(hertz: float, seconds: float) -> Samples:
    """Seeds in a birch-bark rattle. The pitch sets only how bright they are."""
    return struck(noise(min(seconds, 0.12), hertz, 2 * hertz), attack=0.014)


def bird(hertz: float, seconds: float) -> Samples:
    """A small bird that chirps down a scale for as long as the note lasts."""
    count = max(2, round(seconds / 0.12))
    chirps = []
    for index in range(count):
        top = hertz * (1.12 - 0.2 * index / count)
        bends = (0.85, 1.15, 0.95) if index % 3 else (1.2, 1, 0.8)
        chirp = sine(glide(0.07 + 0.01 * (index % 3), *(top * bend for bend in bends)))
        strength = np.sin(np.pi * (index + 1) / (count + 1))
        chirps += [strength * faded(chirp, 0.025, 0.04), 0 * clock(0.04)]
    return np.concatenate(chirps)


def frog(hertz: float, seconds: float) -> Samples:
    """A croak that bends up at its end. The throat brings out the overtones near 700 Hz."""
    length = min(seconds, 0.3)
    pitch = glide(length, hertz * 0.94, hertz, hertz, hertz * 1.12)
    throat = [sine(n * pitch) / (1 + ((n * hertz - 700) / 350) ** 2) for n in range(1, 12)]
    return faded(rattled(layered(*throat), 26, 38), 0.02, length / 3)


def droplet(hertz: float, seconds: float) -> Samples:
    """Water that falls into a pool, and leaps up to its pitch."""
    length = min(seconds + 0.1, 0.3)
    return struck(sine(hertz * (1 - 0.45 * np.exp(-clock(length) / 0.012))))


def horn(hertz: float, seconds: float) -> Samples:
    """A birch-bark horn, which brightens as it swells."""
    length = seconds + 0.08
    time = clock(length)
    pitch = hertz * (1 - 0.02 * np.exp(-time / 0.03))
    brightness = 0.62 - 0.35 * np.exp(-time / 0.07)
    tone = layered(*(brightness ** (n - 1) * sine(n * pitch) for n in range(1, 8)))
    return faded(tone * (1 - 0.2 * time / length), min(0.04, length / 5), min(0.18, length / 2))


def _ringing(
    hertz: float, seconds: float, partials: Iterable[tuple[float, float, float]]
) -> Samples:
    """Add up partials, each a multiple of the pitch, a strength and a rate of decay."""
    time = clock(seconds)
    total = np.zeros_like(time)
    for ratio, strength, decay in partials:
        if hertz * ratio < _HIGHEST_PARTIAL:
            total += strength * np.exp(-decay * time) * np.sin(2 * np.pi * hertz * ratio * time)
    return total
