"""Narrows a layout to a width: texts wrap, rows stack, and only then does text get smaller."""

from __future__ import annotations

from collections.abc import Callable

from godot import (
    BoxContainer,
    Button,
    Container,
    Control,
    GridContainer,
    Label,
    OptionButton,
    TextServer,
    Vector2,
)
from numerola.nodes.lettering.alterations import LAYOUT, alter
from numerola.nodes.lettering.faces import LIMIT, limit_of
from numerola.nodes.lettering.whole_words import STEP, word_width
from numerola.nodes.resources import children_of

Columns = list[list[Control]]


class Reflow:
    def __init__(self, scale: float, redress: Callable[[Control], None]) -> None:
        """`redress` gives the texts in a control their sizes again."""
        self._scale, self._redress = scale, redress

    def narrow(self, control: Control, room: float) -> None:
        if _width(control) <= room:
            return
        if control.custom_minimum_size.x > room:
            _set_width(control, room)
            if _width(control) <= room:
                return
        self._rearrange(control, room)
        while _least(control) > room and self._shrink(control):
            pass
        if isinstance(control, Container):
            self._share(control, room)
        elif _wraps(control) and _width(control) > room:
            alter(control, LAYOUT, "autowrap_mode", TextServer.AUTOWRAP_WORD_SMART)
            _set_width(control, room)

    def _rearrange(self, control: Control, room: float) -> None:
        if _stacks(control):
            alter(control, LAYOUT, "vertical", True)
        while isinstance(control, GridContainer) and control.columns % 2 == 0:
            if (_least(control) if control.columns == 2 else _width(control)) <= room:
                break
            alter(control, LAYOUT, "columns", control.columns // 2)

    def _shrink(self, control: Control) -> bool:
        """Take a step off a text or a row. In a column, each part sees to itself."""
        scale = min(self._scale, limit_of(control))
        if scale <= 1 or (isinstance(control, Container) and len(_columns(control)) < 2):
            return False
        alter(control, LAYOUT, f"metadata/{LIMIT}", max(1.0, scale - STEP))
        self._redress(control)
        return True

    def _share(self, container: Container, room: float) -> None:
        """Take from each column in proportion to what it can spare."""
        columns = _columns(container)
        widths = [max(map(_width, column)) for column in columns]
        spares = [it - max(map(_least, col)) for it, col in zip(widths, columns, strict=True)]
        excess = container.get_minimum_size().x - room
        if excess <= 0:
            return
        for column, width, spare in zip(columns, widths, spares, strict=True):
            cut = excess if len(columns) == 1 else spare * min(1, excess / (sum(spares) or 1))
            for part in column:
                self.narrow(part, int(width - cut))


def _width(control: Control) -> float:
    return control.get_combined_minimum_size().x


def _set_width(control: Control, width: float) -> None:
    alter(control, LAYOUT, "custom_minimum_size", Vector2(width, control.custom_minimum_size.y))


def _stacks(control: Control) -> bool:
    """The engine cannot turn an `HBoxContainer`, so a row that may stack is a `BoxContainer`."""
    return control.get_class() == "BoxContainer"


def _wraps(control: Control) -> bool:
    return isinstance(control, Label | Button) and not isinstance(control, OptionButton)


def _columns(container: Container) -> Columns:
    parts = [it for it in children_of(container, Control) if it.visible and not it.top_level]
    count = 1
    if isinstance(container, GridContainer):
        count = container.columns
    elif isinstance(container, BoxContainer) and not container.vertical:
        count = len(parts)
    return [parts[index::count] for index in range(min(count, len(parts)))]


def _least(control: Control) -> float:
    """Say how narrow a control can get without breaking a word."""
    if isinstance(control, Container):
        columns = _columns(control)
        if not columns:
            return _width(control)
        frame = control.get_minimum_size().x - sum(max(map(_width, it)) for it in columns)
        leasts = [max(map(_least, column)) for column in columns]
        return max(leasts) if _stacks(control) else max(frame, 0) + sum(leasts)
    if not (isinstance(control, Label | Button) and _wraps(control) and control.text):
        return _width(control)
    return min(_width(control), word_width(control) + 1)
