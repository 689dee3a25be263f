"""Writing sound files."""

import numpy as np
import soundfile

from numerola.tools.sound.files import write_ogg
from numerola.tools.sound.samples import glide, sine


def test_the_same_music_gives_the_same_playable_file(tmp_path):
    music = np.column_stack([sine(glide(1.5, 220, 880)), sine(glide(1.5, 330))]) / 4
    first, second = tmp_path / "first.ogg", tmp_path / "second.ogg"
    write_ogg(first, music)
    write_ogg(second, music)
    assert first.read_bytes() == second.read_bytes()
    assert (soundfile.read(first)[0] - music).std() < 0.02
