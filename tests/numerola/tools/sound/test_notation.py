"""The score notation."""

import pytest

from numerola.tools.sound.notation import (
    Note,
    ScoreError,
    hertz,
    read_chords,
    read_notes,
    read_part,
    read_pitch,
)


def test_pitches_are_tuned_to_concert_a():
    assert [hertz(read_pitch(name)) for name in ("A4", "A5")] == [440, 880]
    assert read_pitch("F#4") == read_pitch("Gb4") == 66


def test_a_dash_holds_across_a_bar_line_and_a_dot_rests():
    assert read_notes("C4 - | - . E4+G4") == [Note(60, 0, 3), Note(64, 4, 1), Note(67, 4, 1)]


def test_a_pattern_repeats_and_follows_the_chords():
    notes = read_part("1 10", 2, read_chords("D | Bm | G A", 2))
    assert [note.pitch for note in notes] == [
        read_pitch(name) for name in ("D3", "F#4", "B2", "D4", "G2", "C#4")
    ]


@pytest.mark.parametrize(
    ("notes", "chords", "message"),
    [
        ("D4 - | E4", "D | A", r"bar 2 \(E4\) has 1 steps, not 2"),
        ("H4 -", "D", "'H4' is not a note"),
        ("D4 -", "Dsus", "'Dsus' is not a chord"),
        ("D4 -", "D G A", "3 chords cannot share"),
        ("D4 - | E4 -", "D | A | D", "2 bars do not fit 3"),
    ],
)
def test_a_mistake_in_a_score_is_named(notes, chords, message):
    with pytest.raises(ScoreError, match=message):
        read_part(notes, 2, read_chords(chords, 2))
