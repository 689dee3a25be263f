"""Writes animations as one sprite sheet and the Godot SpriteFrames resource that plays it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from numerola.tools.art.canvas import Picture, save, sheet
from numerola.tools.art.resources import write_resource


@dataclass(frozen=True)
class Animation:
    """Frames of equal length. Repeat a frame to hold it."""

    name: str
    frames: Sequence[Picture]
    seconds: float
    loop: bool = False


def save_animations(root: Path, stem: str, animations: Sequence[Animation]) -> None:
    """Write `<stem>.png`, one row for each animation, and `<stem>.tres`.

    `root` is the Godot project and `stem` a path inside it, such as "assets/art/actors/kai".
    """
    _check(stem, animations)
    save(sheet([animation.frames for animation in animations]), root / f"{stem}.png")
    resource = _resource(f"res://{stem}.png", animations)
    write_resource(root / f"{stem}.tres", resource)


def _check(stem: str, animations: Sequence[Animation]) -> None:
    names = [animation.name for animation in animations]
    for animation in animations:
        if not animation.frames or animation.seconds <= 0:
            raise ValueError(f"{stem}: {animation.name} needs a frame and a positive length")
        if names.count(animation.name) > 1:
            raise ValueError(f"{stem}: two animations are named {animation.name}")
    sizes = {frame.shape[:2] for animation in animations for frame in animation.frames}
    if len(sizes) != 1:
        raise ValueError(f"{stem}: a sheet needs frames of one size, not {sorted(sizes)}")


def _resource(texture: str, animations: Sequence[Animation]) -> str:
    height, width = animations[0].frames[0].shape[:2]
    sections = [
        '[gd_resource type="SpriteFrames" format=3]',
        f'[ext_resource type="Texture2D" path="{texture}" id="sheet"]',
    ]
    for row, animation in enumerate(animations):
        sections += [
            f'[sub_resource type="AtlasTexture" id="frame_{row}_{column}"]\n'
            'atlas = ExtResource("sheet")\n'
            f"region = Rect2({column * width}, {row * height}, {width}, {height})"
            for column in range(len(animation.frames))
        ]
    entries = ", ".join(_entry(row, animation) for row, animation in enumerate(animations))
    sections.append(f"[resource]\nanimations = [{entries}]")
    return "\n\n".join(sections) + "\n"


def _entry(row: int, animation: Animation) -> str:
    frames = ",\n".join(
        f'{{"duration": 1.0, "texture": SubResource("frame_{row}_{column}")}}'
        for column in range(len(animation.frames))
    )
    return (
        f'{{\n"frames": [{frames}],\n'
        f'"loop": {str(animation.loop).lower()},\n'
        f'"name": &"{animation.name}",\n'
        f'"speed": {round(len(animation.frames) / animation.seconds, 4)}\n}}'
    )
