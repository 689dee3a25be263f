"""Reads sprites back from the project. test_art.py checks that the generators draw these."""

import re

import numpy as np
from PIL import Image

from numerola.services.paths import project_root
from numerola.tools.art.canvas import blank
from numerola.tools.art.sprite_frames import Animation

_FRAME = re.compile(r'id="(frame_\w+)"\]\n.*\nregion = Rect2\((.*)\)(?:\nmargin = Rect2\((.*)\))?')
_ANIMATION = re.compile(
    r'"frames": \[([^\]]*)\],\n"loop": (\w+),\n"name": &"(\w+)",\n"speed": (.*)'
)


def read_animations(stem):
    """The reverse of `save_animations`, by name."""
    resource = (project_root() / f"{stem}.tres").read_text(encoding="utf-8")
    with Image.open(project_root() / f"{stem}.png") as image:
        sheet = np.array(image.convert("RGBA"))
    pictures = {name: _untrimmed(sheet, *cut) for name, *cut in _FRAME.findall(resource)}
    animations = {}
    for listed, loop, name, speed in _ANIMATION.findall(resource):
        frames = [pictures[frame] for frame in re.findall(r"frame_\w+", listed)]
        animations[name] = Animation(name, frames, len(frames) / float(speed), loop == "true")
    assert animations
    return animations


def _untrimmed(sheet, region, margin):
    x, y, width, height = map(int, region.split(","))
    left, top, wider, taller = map(int, (margin or "0,0,0,0").split(","))
    frame = blank(width + wider, height + taller)
    frame[top : top + height, left : left + width] = sheet[y : y + height, x : x + width]
    return frame
