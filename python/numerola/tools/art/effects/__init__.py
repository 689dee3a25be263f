"""Draws the animations of blows, spells and Focus, and the textures of lights."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from numerola.tools.art.canvas import Picture, save
from numerola.tools.art.effects import blows, clouds, fire, magic, missiles, seals, tidewatch
from numerola.tools.art.effects.chancewood import chancewood_effects
from numerola.tools.art.effects.eigenvale import eigenvale_effects
from numerola.tools.art.interface.shapes import Area
from numerola.tools.art.sprite_frames import Animation, save_animations

_FOLDER = "assets/art/effects"
_LIGHT_BANDS = 7


def generate(root: Path) -> None:
    effects = {
        "slash": _once(blows.slash(), 0.28),
        "hit": _once(blows.hit(), 0.25),
        "spit": _looped(blows.spit(), 0.4),
        "splat": _once(blows.splat(), 0.45),
        "dust": _once(blows.dust(), 0.4),
        **chancewood_effects(),
        "fireball": _looped(fire.fireball(), 0.36),
        "explosion": _once(fire.explosion(), 0.75),
        "flame": _looped(fire.flame(), 0.64),
        "pillar": _once(fire.pillar(), 0.6),
        "spark": _looped(magic.spark(), 0.3),
        "charge": _looped(magic.charge(), 1.2),
        "burst": _once(magic.burst(), 0.55),
        "sparkle": _once(magic.sparkle(), 0.9),
        "smoke": _once(clouds.smoke(), 0.5),
        "heal": _once(clouds.heal(), 0.8),
        "shockwave": _once(clouds.shockwave(), 0.6),
        "tongue": _looped(missiles.tongue(), 0.24),
        "gloom": _looped(missiles.gloom(), 0.36),
        "rock": _looped(missiles.rock(), 0.48),
        "thread": _looped(missiles.thread(), 0.32),
        "seal": _looped(seals.seal(), 3),
        "seal_break": _once(seals.seal_break(), 1.2),
        "deflect": _once(seals.deflect(), 0.36),
        **eigenvale_effects(),
        **tidewatch.animations(),
    }
    for name, animation in effects.items():
        save_animations(root, f"{_FOLDER}/{name}", [animation], packed=True)
    save(_light(), root / _FOLDER / "light.png")


def _once(frames: list[Picture], seconds: float) -> Animation:
    return Animation("default", frames, seconds)


def _looped(frames: list[Picture], seconds: float) -> Animation:
    return Animation("default", frames, seconds, loop=True)


# Lights are pure white, so that the node's own colour is the one that shows.
def _light() -> Picture:
    nearness = np.clip(1 - Area(128, 128).distance(64, 64) / 63, 0, 1)
    picture = np.full((128, 128, 4), 255, np.uint8)
    picture[..., 3] = 255 * (np.ceil(nearness * _LIGHT_BANDS) / _LIGHT_BANDS) ** 1.7
    return picture
