"""Applies the text size and the plain font to every control, now and as each one appears."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from godot import (
    Button,
    Container,
    Control,
    Engine,
    Label,
    Node,
    OptionButton,
    ScrollContainer,
    Slider,
    TextServer,
    Vector2,
    exposed,
    is_instance_valid,
    onready,
    spawn,
)
from numerola.nodes.app.session import Session
from numerola.nodes.lettering.alterations import LAYOUT, PLACE, alter, restore
from numerola.nodes.lettering.faces import Text, dress, limit_of, scale_of
from numerola.nodes.lettering.pan import frame_of, place, release
from numerola.nodes.lettering.placard import FOLDS, Placard
from numerola.nodes.lettering.reflow import Reflow
from numerola.nodes.lettering.whole_words import forget_words, keep_words_whole
from numerola.nodes.resources import ancestors

AT_DOUBLE = "large_text"
"""Metadata: a node's properties at 200 %. Lengths go part of the way at the sizes between."""
ROOM = "text_room"
"""Metadata: the share of the window's width that a block may take."""

_WATCHED = "lettered"
_MARGINS = 8
_MOST_ROUNDS = 24
_OFF_CENTRE = 100
"""A notch or a shove back into the window shifts a centred block by less than this."""


@exposed
class Letterer(Node):
    """A block is a container that no other container lays out, such as a window's card."""

    session = onready(Session, "/root/Session")

    def __init__(self) -> None:
        self._scale, self._plain = 1.0, False
        self._busy = False
        self._frame = self._rounds = 0
        self._chores: dict[Callable[[Node], None], dict[int, Node]] = {
            chore: {} for chore in (self._adapt, self._dress, self._refit, self._fit, self._spell)
        }

    def _ready(self) -> None:
        self.get_tree().node_added.connect(self._meet)
        self.get_tree().root.size_changed.connect(self._meet_all)
        self.session.language_changed.connect(self._meet_all)
        self.session.settings_changed.connect(self._on_settings_changed)
        self._on_settings_changed()

    def _on_settings_changed(self) -> None:
        wanted = self.session.settings.text_scale, self.session.settings.plain_font
        if wanted != (self._scale, self._plain):
            self._scale, self._plain = wanted
            self._meet_all()

    def _meet_all(self) -> None:
        if self.is_inside_tree():
            for node in _family(self.get_tree().root):
                self._meet(node)

    def _meet(self, node: Node) -> None:
        if not (isinstance(node, Control | Text) or node.has_meta(AT_DOUBLE)):
            return
        new = not node.has_meta(_WATCHED)
        node.set_meta(_WATCHED, True)
        self._queue(self._adapt, node)
        if isinstance(node, Text):
            self._queue(self._dress, node)
            if node.theme_type_variation == "TooltipLabel":
                self._dress(node)  # The engine is about to place it, by its size.
            if new:
                node.theme_changed.connect(partial(self._queue, self._dress, node))
            if new and isinstance(node, Label | Button):
                node.draw.connect(partial(self._on_drawn, node))
            if new and isinstance(node, Label) and node.has_meta(FOLDS):
                placard = Placard(node, partial(self._refold, node))
                node.call_deferred("add_child", placard, False, Node.INTERNAL_MODE_BACK)
        elif isinstance(node, Container) and _is_block(node):
            self._queue(self._fit, node)
            if new:
                node.visibility_changed.connect(partial(self._queue, self._refit, node))
                moved = node.get_parent_control().item_rect_changed
                for changed in (node.minimum_size_changed, node.sort_children, moved):
                    changed.connect(partial(self._queue, self._fit, node))

    def _on_drawn(self, text: Label | Button) -> None:
        """Only now are both its words and its width known."""
        if self._scale > 1 and text.autowrap_mode:
            self._queue(self._spell, text)

    def _spell(self, text: Node) -> None:
        assert isinstance(text, Label | Button)
        keep_words_whole(text, self._scale, self._plain)

    def _refold(self, label: Label) -> None:
        block = next(it for it in ancestors(label) if isinstance(it, Control) and _is_block(it))
        self._queue(self._refit, block)

    def _queue(self, chore: Callable[[Node], None], node: Node) -> None:
        """Do a chore before this frame is drawn, however often it is asked for."""
        if self._busy or not is_instance_valid(self):
            return
        if not any(self._chores.values()):
            self._schedule()
        self._chores[chore][node.get_instance_id()] = node

    def _schedule(self) -> None:
        """A layout that will not settle waits for the next frame, so that the game goes on."""
        frame = Engine.get_process_frames()
        self._rounds, self._frame = self._rounds + 1 if frame == self._frame else 0, frame
        if self._rounds < _MOST_ROUNDS:
            self.call_deferred("_work")
        else:
            self.get_tree().process_frame.connect(self._work, self.CONNECT_ONE_SHOT)

    def _work(self) -> None:
        self._busy = True
        try:
            for chore, nodes in self._chores.items():
                for node in nodes.values():
                    if is_instance_valid(node) and node.is_inside_tree():
                        chore(node)
        finally:
            self._busy = False
            for nodes in self._chores.values():
                nodes.clear()

    def _dress(self, node: Node) -> None:
        if isinstance(node, Text):
            dress(node, self._scale, self._plain)

    def _redress(self, control: Control) -> None:
        for node in _family(control):
            self._dress(node)

    def _adapt(self, node: Node) -> None:
        """Go back to the design, and make the changes that need no measuring."""
        restore(node, PLACE)
        restore(node, LAYOUT)
        forget_words(node)
        if self._scale == 1:
            return
        if isinstance(node, Label | Button) and not isinstance(node, OptionButton):
            _loosen(node, scale_of(node, self._scale))
        elif isinstance(node, ScrollContainer):
            alter(node, LAYOUT, "follow_focus", True)
        elif isinstance(node, Slider):
            alter(node, LAYOUT, "scrollable", False)  # The wheel is for the window.
        for name, value in node.get_meta(AT_DOUBLE, {}).items():
            if isinstance(value, float | Vector2):
                value = node.get(name) + (value - node.get(name)) * (self._scale - 1)
            alter(node, LAYOUT, name, value)

    def _refit(self, block: Node) -> None:
        """A block that opens starts from its design, since its words may be new."""
        if isinstance(block, Control) and block.is_visible_in_tree() and self._scale > 1:
            for chore in (self._adapt, self._dress):
                for node in _family(block):
                    chore(node)
            self._fit(block)

    def _fit(self, block: Node) -> None:
        assert isinstance(block, Control)
        if self._scale == 1:
            release(block)
        elif _is_block(block) and block.is_visible_in_tree() and limit_of(block) > 1:
            width = block.get_combined_minimum_size().x
            Reflow(self._scale, self._redress).narrow(block, _room_of(block))
            if block.get_combined_minimum_size().x != width:
                spawn(_sort_again(block), owner=block)
            if block.get_parent_control().size.y and not block.top_level:  # Or a script moves it.
                place(block)


def _loosen(text: Label | Button, scale: float) -> None:
    """Give longer lines to a text that wraps, and wrap one that would be cut short."""
    if scale > 1 and (text.autowrap_mode or text.text_overrun_behavior or text.clip_text):
        alter(text, LAYOUT, "custom_minimum_size", text.custom_minimum_size * Vector2(scale, 1))
        alter(text, LAYOUT, "autowrap_mode", TextServer.AUTOWRAP_WORD_SMART)
        alter(text, LAYOUT, "text_overrun_behavior", TextServer.OVERRUN_NO_TRIMMING)
        alter(text, LAYOUT, "clip_text", False)


async def _sort_again(block: Control) -> None:
    """Wrapped texts pass through wrong heights, and a container may have believed one."""
    await block.get_tree().process_frame
    for node in _family(block):
        if isinstance(node, Container):
            node.queue_sort()


def _family(node: Node) -> Iterator[Node]:
    yield node
    for child in node.get_children(True):
        yield from _family(child)


def _is_block(control: Control) -> bool:
    parent = control.get_parent()
    return isinstance(parent, Control) and not isinstance(parent, Container)


def _room_of(block: Control) -> float:
    """A centred block may fill the window. Any other keeps the width that it was given."""
    parent, window = block.get_parent_control(), block.get_viewport_rect().size.x
    if block.has_meta(ROOM):
        return float(window * block.get_meta(ROOM))
    anchored = (block.anchor_right - block.anchor_left) * parent.size.x
    designed = anchored + block.offset_right - block.offset_left
    centred = block.anchor_left == block.anchor_right == 0.5 and abs(parent.size.x - window) < 1
    centred &= abs(block.offset_left + block.offset_right) < _OFF_CENTRE
    most = frame_of(block).size.x - _MARGINS
    return (
        most if centred or designed <= 0 else min(most, max(designed, block.custom_minimum_size.x))
    )
