"""Keeps the Controls of the group `clear_of_notches` inside the display's safe area."""

from __future__ import annotations

from collections.abc import Callable

from godot import OS, Control, DisplayServer, Node, Rect2, Side, Vector2, exposed
from numerola.nodes.resources import ancestors

GROUP = "clear_of_notches"
_SHIFTED_BY = "notch_shift"
_SIDES = (Side.SIDE_LEFT, Side.SIDE_TOP, Side.SIDE_RIGHT, Side.SIDE_BOTTOM)


def _ask_the_system() -> Rect2 | None:
    """A computer's answer is about its desktop, not about the game's window."""
    if not OS.has_feature("mobile"):
        return None
    area = DisplayServer.get_display_safe_area()
    return Rect2(*area.position, *area.size)


@exposed
class Notches(Node):
    def __init__(self) -> None:
        self.safe_area: Callable[[], Rect2 | None] = _ask_the_system
        """Gives the safe area in the window's pixels. A test puts its own here."""
        self._insets = (Vector2.ZERO, Vector2.ZERO)

    def _ready(self) -> None:
        self.get_tree().node_added.connect(self._on_node_added)
        self.get_tree().root.size_changed.connect(self.measure)
        self.measure()

    def measure(self) -> None:
        """A timer calls this too: turning a phone over moves the notch without resizing."""
        root = self.get_tree().root
        whole, safe = root.get_visible_rect(), self.safe_area()
        clear = whole
        if safe:
            clear = whole.intersection(root.get_final_transform().affine_inverse() * safe)
        insets = (clear.position.round(), (clear.end - whole.end).round())
        if insets != self._insets:
            self._insets = insets
            for node in self.get_tree().get_nodes_in_group(GROUP):
                self._shift(node)

    def _on_node_added(self, node: Node) -> None:
        if any(self._insets) and node.is_in_group(GROUP):
            self._shift(node)

    def _shift(self, control: Node) -> None:
        """Move each edge as if its anchor were measured within the safe area."""
        assert isinstance(control, Control)
        if any(parent.is_in_group(GROUP) for parent in ancestors(control)):
            return
        near, far = self._insets
        earlier = control.get_meta(_SHIFTED_BY, [0, 0, 0, 0])
        shifts = [
            round(near[side % 2] + (far - near)[side % 2] * control.get_anchor(side))
            for side in _SIDES
        ]
        for side in _SIDES:
            control.set_offset(side, control.get_offset(side) + shifts[side] - earlier[side])
        control.set_meta(_SHIFTED_BY, shifts)
