"""The console's waves, and the ghost's wail."""

import numpy as np
import pytest

from numerola.tools.sound.chip import sawtooth, square, triangle
from numerola.tools.sound.mansion import MANSION_EFFECTS
from numerola.tools.sound.mixing import render_effect
from numerola.tools.sound.samples import frames, glide, loudness


@pytest.mark.parametrize(
    ("wave", "overtones"),
    [(square, [0, 1 / 3]), (triangle, [0, 1 / 9]), (sawtooth, [1 / 2, 1 / 3])],
)
def test_a_wave_has_the_overtones_of_its_shape(wave, overtones):
    spectrum = np.abs(np.fft.rfft(wave(glide(1, 200))))
    assert spectrum[[400, 600]] / spectrum[200] == pytest.approx(overtones, abs=0.001)


def test_the_scare_swells_in_and_is_softer_than_the_fanfare():
    scare, escape = (render_effect(MANSION_EFFECTS[name]) for name in ("scare", "escape"))
    assert np.abs(scare[: frames(0.01)]).max() < np.abs(scare).max() / 5
    assert loudness(scare, 0.1) < loudness(escape, 0.1)
