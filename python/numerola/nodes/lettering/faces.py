"""Gives one text its size and its font."""

from __future__ import annotations

from godot import (
    Button,
    Container,
    Control,
    Font,
    Label,
    LineEdit,
    Node,
    Node2D,
    PopupMenu,
    ProgressBar,
    RichTextLabel,
    SubViewport,
    TextEdit,
    Window,
    load,
)
from numerola.nodes.lettering.alterations import FACE, alter, restore
from numerola.nodes.resources import ancestors

Text = Label | Button | LineEdit | TextEdit | RichTextLabel | ProgressBar | PopupMenu
LIMIT = "text_limit"
"""Metadata: the most that the text in and under a node may grow."""
WORD_LIMIT = "word_limit"
"""Metadata of a text that wraps: the scale at which its longest word fits on a line."""

_PLAIN = {
    "res://assets/fonts/numerola_pixel.ttf": ("res://assets/fonts/plain_pixel.tres", 1.1),
    "res://assets/fonts/terminal.tres": ("res://assets/fonts/plain_terminal.tres", 0.8),
}
"""Each face's stand-in, and the size at which that takes about the same room."""
_HEADLINE = 20
"""Text of this size is large by design, and grows half as much."""
_SPACING = "line_spacing"
_SLOTS = (("font", "font_size"),)
_RICH_SLOTS = (("normal_font", "normal_font_size"), ("bold_font", "bold_font_size"))


def limit_of(node: Node) -> float:
    """Say how far a text may grow. The nearest mark counts, and what is in a picture stays."""
    for holder in (node, *ancestors(node)):
        if limit := holder.get(f"metadata/{LIMIT}"):
            return float(limit)
        if isinstance(holder, Window):
            break
        if isinstance(holder, Node2D | SubViewport) or _is_pinned(holder):
            return 1.0
    return float("inf")


def scale_of(node: Node, wanted: float) -> float:
    """Say how much a node's text grows, when the player has chosen the scale `wanted`."""
    return wanted if wanted == 1 else min(wanted, limit_of(node))


def _is_pinned(node: Node) -> bool:
    """Nothing makes room for it: it lies on a button, or is a text outside any container."""
    if not isinstance(node, Control):
        return False
    parent = node.get_parent()
    loose = isinstance(node, Text) and not isinstance(parent, Container | Window)
    return loose or isinstance(parent, Button)


def face(font: Font, size: int, scale: float, plain: bool) -> tuple[Font, int]:
    """Give what takes the place of a designed font and size."""
    if size >= _HEADLINE:
        scale = (1 + scale) / 2
    if plain and font.resource_path in _PLAIN:
        path, factor = _PLAIN[font.resource_path]
        return load(path, Font), round(size * factor * scale)
    return font, round(size * scale)


def dress(text: Text, scale: float, plain: bool) -> None:
    restore(text, FACE)
    scale = min(scale_of(text, scale), text.get_meta(WORD_LIMIT, scale))
    for font_name, size_name in _RICH_SLOTS if isinstance(text, RichTextLabel) else _SLOTS:
        designed = text.get_theme_font(font_name), text.get_theme_font_size(size_name)
        font, size = face(*designed, scale, plain)
        if font != designed[0]:
            alter(text, FACE, f"theme_override_fonts/{font_name}", font)
        if size != designed[1]:
            alter(text, FACE, f"theme_override_font_sizes/{size_name}", size)
    if isinstance(text, Label) and not (plain or text.has_theme_constant_override(_SPACING)):
        # The theme takes back the terminal face's own gap, which grows with it.
        spacing = text.get_theme_constant(_SPACING)
        if spacing < 0 and scale > 1:
            alter(text, FACE, f"theme_override_constants/{_SPACING}", round(spacing * scale))
