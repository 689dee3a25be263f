"""A row of small signs, each with its number."""

from __future__ import annotations

from collections.abc import Iterable

from godot import HBoxContainer, Label, TextureRect, exposed
from numerola.nodes.resources import children_of, fill, picture
from numerola.rules.combat.conditions import Badge


@exposed
class BadgeRow(HBoxContainer):
    def __init__(self) -> None:
        self.badges: tuple[Badge, ...] = ()

    def show_badges(self, badges: Iterable[Badge]) -> None:
        earlier, self.badges = self.badges, tuple(badges)
        self.visible = bool(self.badges)
        if self.badges == earlier:
            return
        parts = fill(self, "battle/badge", HBoxContainer, len(self.badges))
        for part, badge in zip(parts, self.badges, strict=True):
            (icon,), (number,) = children_of(part, TextureRect), children_of(part, Label)
            icon.texture = picture(*badge.icon.split("/"))
            number.text, number.visible = str(badge.amount), badge.amount > 0
