"""A bot's album that reads each screen in the pseudo-locale, where another would photograph it."""

import re
from itertools import combinations

from pseudo_locale import plain_words, pseudo_translator

from godot import (
    Button,
    CanvasItem,
    CheckButton,
    Control,
    Label,
    LineEdit,
    Node2D,
    Panel,
    PanelContainer,
    Rect2,
    RichTextLabel,
    ScrollContainer,
    TextEdit,
    TextServer,
    Vector2,
)
from numerola.bots.album import Album
from numerola.nodes.app import wording
from numerola.nodes.lettering.faces import scale_of
from numerola.nodes.lettering.pan import pan_of
from numerola.nodes.resources import ancestors
from numerola.rules.controls.buttons import DEFAULT_BUTTONS
from numerola.services.text import languages

_SYMBOLS = {"sin", "cos", "tan", "det", "Av", "AB", "tr", "cm", "km", "kg", "dl", "ml", "min"}
_CAPS = {"Enter", "Backspace", *DEFAULT_BUTTONS}
"""What is printed on these keys and buttons is the same in every language."""
_SLACK = 1.5
_SENTENCE = 3
_TOUCHING = 3
_CENTRED = 1  # HorizontalAlignment


class Proofreader(Album):
    def __init__(self, bot, pseudo=True):
        super().__init__(bot.hands, bot.session.launch.shots)
        self.faults, self.notes = {}, {}
        self._pseudo, self._session = pseudo, bot.session
        self._root, self._read = bot.hands.tree.root, set()
        self._untranslated = _SYMBOLS.union(*(plain_words(it.name) for it in languages()))
        if pseudo:
            translator = pseudo_translator()
            wording.load_translator = lambda code: translator
            bot.session.change_language(translator.language)
        bot.album = self

    async def shoot(self, name, *after_frames):
        await super().shoot(name, *after_frames)
        if name in self._read:
            return
        self._read.add(name)
        seen = []
        for kind in ("Label", "Button", "RichTextLabel", "LineEdit", "TextEdit"):
            for control in self._root.find_children("*", kind, True, False):
                if _is_seen(control) and (text := _text_of(control)):
                    path = str(control.get_path())
                    where = f"{path} {text!r} at {_box_of(control)} on {name}"
                    for fault in self._faults_of(control, text):
                        self.faults.setdefault((fault, path), where)
                    for note in self._notes_on(control, text):
                        self.notes.setdefault((note, re.sub(r"@?\d+", "", path)), where)
                    seen.append((control, _ink_of(control, text)))
        if self._session.settings.text_scale > 1:
            for first, second in _overlaps(seen):
                where = f"{first.get_path()} and {second.get_path()} on {name}"
                self.notes.setdefault(("overlap", first.get_path(), second.get_path()), where)

    def verdict(self):
        lines = [f"fault: {fault}: {where}" for (fault, _), where in self.faults.items()]
        lines += [f"note: {note}: {where}" for (note, *_), where in self.notes.items()]
        return "\n".join([*lines, f"screens read: {len(self._read)}"])

    def _faults_of(self, control, text):
        cap = control.name == "Key" and text in _CAPS
        if self._pseudo and not cap and set(plain_words(text)) - self._untranslated:
            yield "hard-coded"
        if _is_shortened(control, text):
            yield "shortened"
        yield from self._overflows(control, _ink_of(control, text))

    def _notes_on(self, control, text):
        """Large text may be right as it is in these cases, but somebody should look."""
        wanted = self._session.settings.text_scale
        if wanted == 1:
            return
        if (scale := scale_of(control, wanted)) < wanted and len(text.split()) >= _SENTENCE:
            yield f"only {scale:.0%}"
        if isinstance(control, Label | Button) and control.autowrap_mode:
            longest = max(_width_of(control, word) for word in re.split("[ \n-]", text))
            if isinstance(control, CheckButton):
                longest += control.get_theme_icon("checked").get_width()
            if longest > control.size.x + _SLACK:
                yield "broken word"

    def _overflows(self, control, box):
        held = control
        while isinstance(holder := held.get_parent(), Control) and not held.top_level:
            frame = _box_of(holder)
            if (pan := pan_of(held)) and pan.visible:
                box = Rect2(box.position.x, _box_of(pan).position.y, box.size.x, 1)
            if isinstance(holder, ScrollContainer):
                box = _scrolled_into(frame, box, holder)
            framing = holder.clip_contents or isinstance(holder, Panel | PanelContainer | Button)
            if framing and not frame.grow(_SLACK).encloses(box):
                yield "cut by its container"
            held = holder
        # What stands in the world scrolls out of sight with it.
        in_world = isinstance(holder, Node2D) or control.get_viewport() != self._root
        if not (in_world or self._root.get_visible_rect().grow(_SLACK).encloses(box)):
            yield "outside the window"


def _overlaps(texts):
    """Pair the texts of one scene that lie on one another, as far as they show."""
    shown = []
    for control, box in texts:
        for holder in ancestors(control):
            if isinstance(holder, Control) and holder.clip_contents:
                box = box.intersection(_box_of(holder))
        if control.owner and min(box.size) > 2 * _TOUCHING:
            shown.append((control, box.grow(-_TOUCHING)))
    for (first, one), (second, other) in combinations(shown, 2):
        if (
            first.owner == second.owner
            and one.intersects(other)
            and not first.is_ancestor_of(second)
        ):
            yield first, second


def _is_seen(control):
    item = control
    while isinstance(item, CanvasItem):
        if item.modulate.a == 0:
            return False
        item = item.get_parent()
    # A pause may freeze a panel halfway through sliding in.
    return control.is_visible_in_tree() and control.can_process()


def _text_of(control):
    if isinstance(control, LineEdit | TextEdit):
        return "" if control.text else control.atr(control.placeholder_text)
    if isinstance(control, RichTextLabel):
        return control.get_parsed_text()
    return control.atr(control.text)


def _box_of(control):
    placed = control.get_global_transform_with_canvas()
    return Rect2(placed.origin, placed * control.size - placed.origin).abs()


def _ink_of(control, text):
    """The empty sides of a centred label may be anywhere, as they are when a banner drifts."""
    box = _box_of(control)
    if isinstance(control, Label) and control.horizontal_alignment == _CENTRED:
        spare = max(0, box.size.x - _width_of(control, text)) / 2
        return Rect2(box.position + Vector2(spare, 0), box.size - Vector2(2 * spare, 0))
    return box


def _width_of(control, text):
    font, size = control.get_theme_font("font"), control.get_theme_font_size("font_size")
    return font.get_multiline_string_size(text, font_size=size).x


def _scrolled_into(frame, box, scroller):
    """Whatever the player can scroll to is in view."""
    across = box if scroller.horizontal_scroll_mode == scroller.SCROLL_MODE_DISABLED else frame
    down = box if scroller.vertical_scroll_mode == scroller.SCROLL_MODE_DISABLED else frame
    return Rect2(Vector2(across.position.x, down.position.y), Vector2(across.size.x, down.size.y))


def _is_shortened(control, text):
    if isinstance(control, TextEdit):
        return False
    if isinstance(control, RichTextLabel):
        return not control.scroll_active and control.get_content_height() > control.size.y + _SLACK
    if not isinstance(control, LineEdit):
        if not (control.clip_text or control.text_overrun_behavior):
            return False
        if control.autowrap_mode != TextServer.AUTOWRAP_OFF:
            return isinstance(control, Label) and (
                control.get_visible_line_count() < control.get_line_count()
            )
    room = control.size.x - control.get_theme_stylebox("normal").get_minimum_size().x
    return _width_of(control, text) > room + _SLACK
