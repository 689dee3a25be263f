"""Plays scores on instruments, and sets their levels and reverb."""

from __future__ import annotations

from functools import cache

import numpy as np

from numerola.tools.sound.instruments import Instrument
from numerola.tools.sound.notation import Chord, hertz, read_chords, read_notes, read_part
from numerola.tools.sound.samples import (
    Samples,
    clock,
    convolved,
    delayed,
    faded,
    filtered,
    frames,
    gain,
    layered,
    loudness,
    noise,
    wrapped,
)
from numerola.tools.sound.score import Effect, Part, Tune

_HALL_SECONDS = 2.4
_ROOM_SECONDS = 0.9
_CEILING = gain(-2)
_STRUM_SECONDS = 0.012


def phrase(instrument: Instrument, notes: str, step: float) -> Samples:
    """Play a few notes, `step` seconds to a step."""
    return layered(
        *(
            delayed(note.start * step, instrument(hertz(note.pitch), note.length * step))
            for note in read_notes(notes)
        )
    )


def render_effect(effect: Effect) -> Samples:
    sound = effect.synthesise()
    if effect.reverb:
        sound = layered(sound, effect.reverb * convolved(sound, _echoes(_ROOM_SECONDS, seed=0)))
    sound = filtered(np.pad(sound, (0, frames(0.1))), 45, 9_000)
    peak = float(np.abs(sound).max())
    last_audible = np.flatnonzero(np.abs(sound) > peak * gain(-48))[-1]
    sound = faded(sound[:last_audible], 0.001, 0.01)
    return sound * min(gain(effect.level) / loudness(sound, 0.1), _CEILING / peak)


def render_tune(tune: Tune) -> Samples:
    """Mix one pass of a tune in stereo. Its last notes and their echoes ring over its start."""
    left = right = np.zeros(0)
    start = 0.0
    for section in tune.sections:
        chords = read_chords(section.chords, tune.bar)
        for seed, part in enumerate((section.melody, *section.backing)):
            track = delayed(start, _perform(part, tune, chords, seed))
            angle = (part.pan + 1) * np.pi / 4
            left = layered(left, np.cos(angle) * track)
            right = layered(right, np.sin(angle) * track)
        start += len(chords) * tune.step_seconds
    sides = []
    for seed, dry in enumerate((left, right)):
        wet = convolved(dry, _echoes(_HALL_SECONDS, seed))
        sides.append(wrapped(layered(dry, tune.reverb * wet), frames(start)))
    mix = np.column_stack(sides)
    return mix * min(gain(tune.level) / float(mix.std()), _CEILING / float(np.abs(mix).max()))


def _perform(part: Part, tune: Tune, chords: list[Chord], seed: int) -> Samples:
    """Play a part as a person would: leaning on the beat, strumming, and never quite even."""
    play = cache(part.instrument)
    touch = np.random.default_rng(seed)
    notes = read_part(part.notes, tune.bar, chords)
    placed = []
    for index, note in enumerate(notes):
        strings_before = sum(other.start == note.start for other in notes[:index])
        late = strings_before * _STRUM_SECONDS + touch.uniform(0.004, 0.012)
        accent = 1.0 if note.start % tune.bar == 0 else 0.76 if note.start % 2 else 0.88
        sound = play(hertz(note.pitch + 12 * part.octave), note.length * tune.step_seconds)
        first = frames(note.start * tune.step_seconds + late)
        placed.append((first, sound * accent * touch.uniform(0.9, 1)))
    track = np.zeros(max(first + len(sound) for first, sound in placed))
    for first, sound in placed:
        track[first : first + len(sound)] += sound
    return track * (gain(part.level) / loudness(track, 0.4))


def _echoes(seconds: float, seed: int) -> Samples:
    """A wooden room's answer to a clap: the highs die first, and the bass stays dry."""
    decay = np.exp(-6.9 * clock(seconds) / seconds)
    tail = noise(seconds, 250, 1_800, seed) * decay + noise(seconds, 1_800, 5_000, seed) * decay**2
    tail = delayed(0.02, faded(tail, 0.015, 0.1))
    # Scaled so that `reverb` is roughly the echo's strength against the dry sound.
    return tail * (0.4 / float(np.linalg.norm(tail)))
