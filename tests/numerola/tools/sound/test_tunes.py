"""The compositions are in key and in harmony, and the band is in tune."""

import numpy as np
import pytest

from numerola.tools.sound.instruments import bass, flute, kantele, marimba, music_box, pad
from numerola.tools.sound.notation import read_chords, read_notes, read_part
from numerola.tools.sound.samples import RATE
from numerola.tools.sound.seafaring import accordion
from numerola.tools.sound.tunes import TUNES

D_MAJOR = {note.pitch % 12 for note in read_notes("D4 E4 F#4 G4 A4 B4 C#5")}

every_section = pytest.mark.parametrize(
    ("bar", "section"),
    [
        pytest.param(tune.bar, section, id=f"{name}-{number}")
        for name, tune in TUNES.items()
        for number, section in enumerate(tune.sections, 1)
    ],
)


@every_section
def test_every_part_keeps_to_the_key(bar, section):
    chords = read_chords(section.chords, bar)
    for part in (section.melody, *section.backing):
        assert {note.pitch % 12 for note in read_part(part.notes, bar, chords)} <= D_MAJOR


@every_section
def test_the_melody_leaves_its_chords_only_in_passing(bar, section):
    chords = read_chords(section.chords, bar)
    melody = read_part(section.melody.notes, bar, chords)
    outside = [note for note in melody if not chords[note.start].holds(note.pitch)]
    assert [note for note in outside if note.start % bar == 0 or note.length > 2] == []
    assert sum(note.length for note in outside) < sum(note.length for note in melody) / 4


@pytest.mark.parametrize("instrument", [accordion, bass, flute, kantele, marimba, music_box, pad])
def test_an_instrument_plays_in_tune_between_two_silences(instrument):
    note = instrument(440, 0.5)
    assert np.abs(np.fft.rfft(note, RATE)).argmax() == pytest.approx(440, abs=2)
    assert note[0] == note[-1] == 0
