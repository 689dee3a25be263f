"""Mixing a tune into a loop."""

import numpy as np

from numerola.tools.sound.instruments import music_box
from numerola.tools.sound.mixing import render_tune
from numerola.tools.sound.samples import RATE
from numerola.tools.sound.score import Part, Section, Tune

LAST_MOMENT = Tune(
    tempo=120,
    bar=4,
    level=-25,
    reverb=0.3,
    sections=(Section("D", Part(music_box, ". . . D5"), ()),),
)


def test_the_last_note_rings_over_the_start_of_the_loop():
    loop = render_tune(LAST_MOMENT)
    assert loop.shape == (RATE, 2)
    assert loop[:1_000].std() > loop[-1_000:].std() * 0.8


def test_a_tune_is_played_the_same_every_time():
    assert np.array_equal(render_tune(LAST_MOMENT), render_tune(LAST_MOMENT))
