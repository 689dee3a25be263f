"""Reads scores written as text, in which every word lasts one step.

`F#4` is a note, `D4+A4` two at once, `-` holds, `.` rests and `|` separates bars. A pattern may
name degrees of the current chord instead of notes: `1 5 8 10` is an arpeggio that fits any chord.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "maj7": (0, 4, 7, 11)}
# Each degree as a place in the triad and a number of octaves up.
_DEGREES = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1)}
# Roots lie in the octave from G2 up, so that an accompaniment keeps to one register.
_LOWEST_ROOT = 43


class ScoreError(ValueError):
    """A score cannot be read."""


@dataclass(frozen=True)
class Note:
    """A MIDI pitch, with its start and length in steps."""

    pitch: int
    start: int
    length: int


@dataclass(frozen=True)
class Chord:
    """A root as a MIDI pitch, and the semitones above it."""

    root: int
    intervals: tuple[int, ...]

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals

    def degree(self, name: str) -> int:
        place, octaves = _DEGREES[name]
        return self.root + self.intervals[place] + 12 * octaves


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def read_pitch(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ScoreError(f"{name!r} is not a note such as F#4")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def read_notes(text: str) -> list[Note]:
    """Read a free phrase, which has neither metre nor chords."""
    return _notes(text.replace("|", " ").split(), [])


def read_chords(text: str, bar: int) -> list[Chord]:
    """Give the chord at every step. The chords of a bar share it equally."""
    chords: list[Chord] = []
    for number, names in enumerate(_bars(text), 1):
        if not names or bar % len(names):
            raise ScoreError(f"{len(names)} chords cannot share the {bar} steps of bar {number}")
        for name in names:
            chords += [_chord(name)] * (bar // len(names))
    return chords


def read_part(text: str, bar: int, chords: Sequence[Chord]) -> list[Note]:
    """Read bars of `bar` steps, and repeat them for as long as the chords last."""
    words: list[str] = []
    for number, steps in enumerate(_bars(text), 1):
        if len(steps) != bar:
            raise ScoreError(f"bar {number} ({' '.join(steps)}) has {len(steps)} steps, not {bar}")
        words += steps
    if len(chords) % len(words):
        raise ScoreError(f"{len(words) // bar} bars do not fit {len(chords) // bar} bars of chords")
    return _notes(words * (len(chords) // len(words)), chords)


def _bars(text: str) -> list[list[str]]:
    return [bar.split() for bar in text.split("|")]


def _chord(name: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
    if not match or match[2] not in _QUALITIES:
        raise ScoreError(f"{name!r} is not a chord such as D, F#m, A7 or Gmaj7")
    root = _LOWEST_ROOT + (read_pitch(match[1] + "2") - _LOWEST_ROOT) % 12
    return Chord(root, _QUALITIES[match[2]])


def _notes(words: Sequence[str], chords: Sequence[Chord]) -> list[Note]:
    notes = []
    for start, word in enumerate(words):
        if word in ("-", "."):
            continue
        end = start + 1
        while end < len(words) and words[end] == "-":
            end += 1
        for name in word.split("+"):
            pitch = chords[start].degree(name) if chords and name in _DEGREES else read_pitch(name)
            notes.append(Note(pitch, start, end - start))
    return notes
