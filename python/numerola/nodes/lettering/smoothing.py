"""Smooths labels in a window of an odd size, where their stems would be thin and uneven."""

from __future__ import annotations

from godot import CanvasItem, Label, Node, RichTextLabel, exposed

_SHARP_ENOUGH = 3
"""From this many pixels to one of the interface's, a lost row is not noticed."""


@exposed
class Smoothing(Node):
    def _ready(self) -> None:
        self._smooth = False
        self.get_window().size_changed.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        stretch = self.get_window().get_final_transform().get_scale().y
        smooth = stretch < _SHARP_ENOUGH and round(stretch, 2) % 1 != 0
        if smooth != self._smooth:
            self._smooth, added = smooth, self.get_tree().node_added
            (added.connect if smooth else added.disconnect)(self._filter)
            for control in self.get_window().find_children("*", "Control", True, False):
                self._filter(control)

    def _filter(self, node: Node) -> None:
        if isinstance(node, Label | RichTextLabel):
            linear, usual = CanvasItem.TEXTURE_FILTER_LINEAR, CanvasItem.TEXTURE_FILTER_PARENT_NODE
            node.texture_filter = linear if self._smooth else usual
