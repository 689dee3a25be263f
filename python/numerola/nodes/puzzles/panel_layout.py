"""Shares the puzzle panel's width between its sheet and the column beside it."""

from __future__ import annotations

from godot import Control, Node, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.touch.device import Device
from numerola.nodes.tutor.perch import Perch
from numerola.nodes.ui.puzzle_picture import PuzzlePicture

_FINGER_WIDE = 342
"""The width of a sheet whose keypad has room for fingers."""
_SHEET_GAINS, _SIDE_YIELDS = 170, 104
"""The most that the two columns' widths change at 200 %."""
_GAP = 4


@exposed
class PanelLayout(Node):
    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    panel = onready(Control, "..")
    sheet = onready(Control, "%Sheet")
    side = onready(Control, "../Side")
    drawing = onready(PuzzlePicture, "%Picture")
    perch = onready(Perch, "%Perch")

    def _ready(self) -> None:
        self.sheet.item_rect_changed.connect(self._place_side, self.CONNECT_DEFERRED)
        self._sheet_width = self.sheet.offset_right - self.sheet.offset_left
        self._side_width = self._full_side_width = self.side.offset_right - self.side.offset_left
        easel = self.drawing.easel
        for changed in (
            easel.visibility_changed,
            self.session.settings_changed,
            self.panel.resized,
        ):
            changed.connect(self.make_room, self.CONNECT_DEFERRED)

    def make_room(self) -> None:
        """Widen the sheet for fingers and for large text, as far as the easel fits beside it."""
        if not self.is_inside_tree():  # The call was deferred, and the land has been left since.
            return
        width = self._least_width(self.drawing.easel.visible)
        self._side_width = min(self._full_side_width, self._room - width)
        self.sheet.custom_minimum_size = Vector2(width, 0)
        self._place_side()

    @property
    def widest_sheet(self) -> float:
        """The sheet's width with no easel beside it, which is known before the panel opens."""
        return max(self._sheet_width, self._least_width(easel=False))

    @property
    def _room(self) -> float:
        return self.panel.size.x + self.sheet.offset_right - 2 * _GAP

    def _least_width(self, easel: bool) -> int:
        growth, full, room = self.session.settings.text_scale - 1, self._full_side_width, self._room
        width = _FINGER_WIDE if self.device.touch and room - full >= _FINGER_WIDE else 0
        if growth:
            side = full if easel else full - _SIDE_YIELDS * growth
            width = max(width, int(min(room - side, self._sheet_width + _SHEET_GAINS * growth)))
        return width

    def _place_side(self) -> None:
        right = self.sheet.position.x - _GAP
        left, edge = right - self._side_width, self.panel.size.x
        self.side.offset_left, self.side.offset_right = left - edge, right - edge
        self.perch.spread(left - _GAP)
