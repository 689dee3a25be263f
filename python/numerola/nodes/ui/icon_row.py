"""A row of small icons that counts something: action points, or the stars of a trial."""

from __future__ import annotations

from collections.abc import Sequence

from godot import HBoxContainer, TextureRect, exposed
from numerola.nodes.resources import fill, picture


@exposed
class IconRow(HBoxContainer):
    def __init__(self) -> None:
        self._names: tuple[str, ...] | None = None

    def show_icons(self, names: Sequence[str]) -> None:
        if tuple(names) == self._names:
            return
        self._names = tuple(names)
        for icon, name in zip(fill(self, "ui/icon", TextureRect, len(names)), names, strict=True):
            icon.texture = picture("icons", name)
