"""The source of all the game's music and sound effects."""

from __future__ import annotations

from pathlib import Path

from numerola.tools.sound.effects import EFFECTS
from numerola.tools.sound.files import write_ogg, write_wav
from numerola.tools.sound.mansion import drone
from numerola.tools.sound.mixing import render_effect, render_tune
from numerola.tools.sound.tunes import TUNES


def generate(root: Path) -> None:
    """Write every tune and effect under `assets/audio/` of the project at `root`."""
    audio = root / "assets" / "audio"
    for name, effect in EFFECTS.items():
        write_wav(audio / "effects" / f"{name}.wav", render_effect(effect))
    for name, tune in TUNES.items():
        write_ogg(audio / "music" / f"{name}.ogg", render_tune(tune))
    write_ogg(audio / "music" / "drone.ogg", drone())
