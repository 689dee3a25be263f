"""Smooths labels in a small window of an odd size, where they would lose rows of pixels."""

from __future__ import annotations

from godot import CanvasItem, Label, Node, exposed

_SHARP_ENOUGH = 2
"""From this many pixels to one of the interface's, a lost row is not noticed."""


@exposed
class Smoothing(Node):
    def _ready(self) -> None:
        self._smooth = False
        self.get_window().size_changed.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        stretch = self.get_window().get_final_transform().get_scale().y
        smooth = stretch < _SHARP_ENOUGH and round(stretch, 2) != 1
        if smooth != self._smooth:
            self._smooth, added = smooth, self.get_tree().node_added
            (added.connect if smooth else added.disconnect)(self._filter)
            for label in self.get_window().find_children("*", "Label", True, False):
                self._filter(label)

    def _filter(self, node: Node) -> None:
        if isinstance(node, Label):
            linear, usual = CanvasItem.TEXTURE_FILTER_LINEAR, CanvasItem.TEXTURE_FILTER_PARENT_NODE
            node.texture_filter = linear if self._smooth else usual
