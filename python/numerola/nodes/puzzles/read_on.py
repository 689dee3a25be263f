"""The arrow that says that the panel's page goes on below, and turns it."""

from __future__ import annotations

from godot import Button, InputEvent, ScrollContainer, exposed, onready
from numerola.nodes.ui.modal import is_covered

_PAGE = 0.75
_BLANK = 8
"""This much of the page's end holds only a frame and margins."""


@exposed
class ReadOn(Button):
    page = onready(ScrollContainer, "%Page")

    def _ready(self) -> None:
        self._bar = self.page.get_v_scroll_bar()
        self._bar.changed.connect(self._follow)
        self._bar.value_changed.connect(lambda _value: self._follow())
        self.pressed.connect(lambda: self._turn(1))

    def _input(self, event: InputEvent) -> None:
        for action, way in (("ui_page_up", -1), ("ui_page_down", 1)):
            if event.is_action_pressed(action, True) and self._in_reach:
                self._turn(way)

    @property
    def _in_reach(self) -> bool:
        return self.get_parent_control().is_visible_in_tree() and not is_covered(self)

    def _follow(self) -> None:
        self.visible = self._bar.max_value - self._bar.page - self._bar.value > _BLANK

    def _turn(self, way: int) -> None:
        self._bar.value += way * self._bar.page * _PAGE
