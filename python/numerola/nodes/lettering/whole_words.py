"""Takes large text down as far as it must go for no word to break in the middle."""

from __future__ import annotations

import re

from godot import Button, CheckBox, CheckButton, Label, Node
from numerola.nodes.lettering.faces import WORD_LIMIT, dress, scale_of

STEP = 0.25
"""What a text that does not fit loses at a time."""

_MEASURED = "words_measured"


def word_width(text: Label | Button, parted_by: str = "[ \n]") -> float:
    """Say how wide a text must be to hold its longest word."""
    font, size = text.get_theme_font("font"), text.get_theme_font_size("font_size")
    words = set(re.split(parted_by, text.atr(text.text)))
    word = max(font.get_string_size(it, font_size=size).x for it in words)
    frame = text.get_theme_stylebox("normal").get_minimum_size().x
    if isinstance(text, Button) and text.icon:
        frame += text.icon.get_width() + text.get_theme_constant("h_separation")
    if isinstance(text, CheckButton | CheckBox):
        switch = text.get_theme_icon("checked")
        frame += switch.get_width() + text.get_theme_constant("h_separation")
    return word + frame


def keep_words_whole(text: Label | Button, wanted: float, plain: bool) -> None:
    """Give a laid-out text the largest size at which its words fit its width."""
    width, scale = text.size.x, scale_of(text, wanted)
    measured = [text.text, width, scale]
    if text.get_meta(_MEASURED, []) == measured:
        return
    if text.has_meta(WORD_LIMIT):
        text.remove_meta(WORD_LIMIT)
        dress(text, wanted, plain)
    text.set_meta(_MEASURED, measured)
    # A line may also end at a hyphen, and an address that fits nowhere must break somewhere.
    while scale > 1 and word_width(text, "[ \n/-]") > width:
        scale = max(1.0, scale - STEP)
        text.set_meta(WORD_LIMIT, scale)
        dress(text, wanted, plain)
    if word_width(text, "[ \n/-]") > width and text.has_meta(WORD_LIMIT):
        text.remove_meta(WORD_LIMIT)
        dress(text, wanted, plain)


def forget_words(node: Node) -> None:
    """Have a text measured again when it is next drawn."""
    if node.has_meta(_MEASURED):
        node.remove_meta(_MEASURED)
        if node.has_meta(WORD_LIMIT):
            node.remove_meta(WORD_LIMIT)
