"""Keeps a block of the interface on the screen, and scrolls it if it is too tall for that."""

from __future__ import annotations

from typing import cast

from godot import (
    Control,
    Engine,
    InputEvent,
    InputEventMouseButton,
    InputEventScreenDrag,
    InputEventScreenTouch,
    MouseButton,
    Node,
    Rect2,
    ScrollContainer,
    Side,
    Vector2,
    VScrollBar,
    exposed,
    is_instance_valid,
    spawn,
)
from numerola.nodes.lettering.alterations import PLACE, alter, designed, restore
from numerola.nodes.resources import ancestors

PAN = "pan"
"""Metadata of a block that scrolls: its `Pan`."""
COVERED = "covered_below"
"""Metadata of a block: the height at the foot of its frame that another card lies over."""
TAKES_DRAGS = "takes_drags"
"""The group of controls, such as dials, on which a drag does not scroll the window."""

_WHEEL = {MouseButton.MOUSE_BUTTON_WHEEL_UP: -1, MouseButton.MOUSE_BUTTON_WHEEL_DOWN: 1}
_NOTCH, _PAGE, _DEAD_ZONE, _BAR_WIDTH, _MARGIN = 40, 0.75, 10, 8, 8
_OPENING_FRAMES = 2
_OFFSETS = ("offset_left", "offset_top", "offset_right", "offset_bottom")


def frame_of(block: Control) -> Rect2:
    """Give the room that a block is seen in, in its parent's coordinates."""
    parent, window = block.get_parent_control(), block.get_viewport_rect()
    # Sliding a control leaves rounding errors in its size.
    if parent.clip_contents or parent.size.distance_to(window.size) < 1:
        return Rect2(Vector2.ZERO, parent.size - Vector2(0, block.get_meta(COVERED, 0)))
    return Rect2(-parent.global_position, window.size)


def place(block: Control) -> None:
    """Move a block just enough to be in its frame. One that is taller gets a `Pan`."""
    _resize(block)
    offsets = {name: cast(float, designed(block, PLACE, name)) for name in _OFFSETS}
    moved = Vector2(
        block.offset_left - offsets["offset_left"], block.offset_top - offsets["offset_top"]
    )
    frame, box = frame_of(block), Rect2(block.position - moved, block.size)
    tall = box.size.y > frame.size.y + 1
    if tall and not block.has_meta(PAN):
        block.set_meta(PAN, made := Pan(block))
        block.get_parent().add_child(made, False, Node.INTERNAL_MODE_BACK)
    corner = box.position.min(frame.end - box.size).max(frame.position)
    if pan := pan_of(block):
        pan.measure(Rect2(corner, box.size), frame, tall)
        corner -= Vector2(0, pan.value)
    shift = (corner - box.position).round()
    for index, name in enumerate(_OFFSETS):
        alter(block, PLACE, name, offsets[name] + shift[index % 2])


def _resize(block: Control) -> None:
    """The engine keeps a passing size if the minimum is back at its old value within the frame."""
    anchored = (block.anchor_bottom - block.anchor_top) * block.get_parent_area_size().y
    given = anchored + block.offset_bottom - block.offset_top
    if abs(block.size.y - max(given, block.get_combined_minimum_size().y)) > 1:
        bottom = block.offset_bottom
        block.offset_bottom = bottom + 1
        block.offset_bottom = bottom


def release(block: Control) -> None:
    restore(block, PLACE)
    if pan := pan_of(block):
        block.remove_meta(PAN)
        pan.hide()
        pan.queue_free()


def pan_of(block: Node) -> Pan | None:
    pan = block.get_meta(PAN) if block.has_meta(PAN) else None
    return pan if isinstance(pan, Pan) else None


def is_on_top(part: Control) -> bool:
    """No open window has taken the keyboard away from it."""
    for holder in ancestors(part):
        if isinstance(holder, Control) and holder.focus_behavior_recursive:
            return holder.focus_behavior_recursive == Control.FOCUS_BEHAVIOR_ENABLED
    return True


async def bring_into_view(part: Control) -> None:
    """Scroll to a reply that may be far from the button that asked for it, once it is laid out."""
    for _ in range(_OPENING_FRAMES):
        await part.get_tree().process_frame
    for holder in ancestors(part):
        if (pan := pan_of(holder)) and pan.visible:
            pan.scroll_to(part)


@exposed
class Pan(VScrollBar):
    """The block itself moves, so no node changes its parent and every path to one stays true."""

    def __init__(self, block: Control) -> None:
        self._block = block
        self._tall = False
        self._opened = Engine.get_process_frames()
        self._dragged: float | None = None

    def _ready(self) -> None:
        self.value_changed.connect(self._on_scrolled, self.CONNECT_DEFERRED)
        self._block.visibility_changed.connect(self._on_shown)
        self._block.tree_exited.connect(self.queue_free)
        self.get_viewport().gui_focus_changed.connect(self._follow)

    def measure(self, box: Rect2, frame: Rect2, tall: bool) -> None:
        self._tall = tall
        self.visible = tall and self._block.visible
        self.max_value, self.page = box.size.y if tall else 0, frame.size.y if tall else 0
        self.position = Vector2(min(box.end.x, frame.end.x - _BAR_WIDTH), frame.position.y)
        self.size = Vector2(_BAR_WIDTH, frame.size.y)

    def _process(self, _delta: float) -> None:
        self.modulate = self._block.modulate

    def _unhandled_input(self, event: InputEvent) -> None:
        """The wheel comes here unless a list or a dial under the pointer has a use for it."""
        if not (isinstance(event, InputEventMouseButton) and event.button_index in _WHEEL):
            return
        if event.pressed and self._takes(event.position):
            self.value += _WHEEL[event.button_index] * _NOTCH
            self.accept_event()

    def _input(self, event: InputEvent) -> None:
        if not self.is_visible_in_tree():
            return
        if isinstance(event, InputEventScreenTouch):
            self._dragged = 0 if event.pressed and self._takes_drag(event.position) else None
        elif isinstance(event, InputEventScreenDrag):
            self._drag(event)
        else:
            self._press(event)

    def _drag(self, event: InputEventScreenDrag) -> None:
        if self._dragged is None:
            return
        self._dragged += abs(event.relative.y)
        way = 1 if event.relative.y < 0 else -1
        if self._dragged > _DEAD_ZONE and not self._scrolls_inside(event.position, way):
            # A button under the finger lets go, as it does in a ScrollContainer.
            self._block.propagate_notification(Control.NOTIFICATION_SCROLL_BEGIN)
            self.value -= event.relative.y

    def _press(self, event: InputEvent) -> None:
        """The page keys scroll, and so do the arrows once the focus can go no further."""
        for name, way, side in (("up", -1, Side.SIDE_TOP), ("down", 1, Side.SIDE_BOTTOM)):
            if event.is_action_pressed(f"ui_page_{name}", True) and self._is_on_top():
                self.value += way * self.page * _PAGE
            elif event.is_action_pressed(f"ui_{name}", True) and self._is_on_top():
                holder = self.get_viewport().gui_get_focus_owner()
                if not (holder and holder.find_valid_focus_neighbor(side)):
                    self.value += way * _NOTCH

    def _takes(self, point: Vector2) -> bool:
        over = self._block.get_global_rect().has_point(point)
        over &= point.y <= self.get_global_rect().end.y
        return over and self.is_visible_in_tree() and self._is_on_top()

    def _takes_drag(self, point: Vector2) -> bool:
        return self._takes(point) and not any(
            isinstance(it, Control)
            and self._block.is_ancestor_of(it)
            and it.get_global_rect().has_point(point)
            for it in self.get_tree().get_nodes_in_group(TAKES_DRAGS)
        )

    def _scrolls_inside(self, point: Vector2, way: int) -> bool:
        for inner in self._block.find_children("*", "ScrollContainer", True, False):
            assert isinstance(inner, ScrollContainer)
            bar = inner.get_v_scroll_bar()
            left = bar.value if way < 0 else bar.max_value - bar.page - bar.value
            if bar.is_visible_in_tree() and left > 0 and inner.get_global_rect().has_point(point):
                return True
        return False

    def _is_on_top(self) -> bool:
        return is_on_top(self)

    def _follow(self, holder: Control) -> None:
        """A window opens at its top, wherever its first button is."""
        settled = Engine.get_process_frames() > self._opened + _OPENING_FRAMES
        if (
            settled
            and self.visible
            and self._block.is_ancestor_of(holder)
            and holder.has_focus(True)
        ):
            self.scroll_to(holder)
            spawn(self._catch_up(holder, self.max_value), owner=self)

    async def _catch_up(self, holder: Control, height: float) -> None:
        """A reply that came with the focus may push its holder down, once it is laid out."""
        for _ in range(_OPENING_FRAMES):
            await self.get_tree().process_frame
        grown = self.visible and self.max_value > height
        if grown and is_instance_valid(holder) and holder.has_focus(True):
            self.scroll_to(holder)

    def scroll_to(self, part: Control) -> None:
        box, view = part.get_global_rect().grow(_MARGIN), self.get_global_rect()
        self.value += min(box.position.y - view.position.y, max(0, box.end.y - view.end.y))

    def _on_shown(self) -> None:
        self._opened, self.value = Engine.get_process_frames(), 0
        self.visible = self._tall and self._block.visible

    def _on_scrolled(self, _value: float) -> None:
        if self.is_inside_tree() and pan_of(self._block) is self:
            place(self._block)
