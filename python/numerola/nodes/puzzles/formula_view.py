"""Shows a formula, centred and as large as its width allows. Its terms explain themselves."""

from __future__ import annotations

from functools import partial
from math import cos, pi

from godot import Color, Control, Font, Rect2, Vector2, export, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.lettering.faces import scale_of
from numerola.nodes.puzzles import inks
from numerola.nodes.puzzles.discs import draw_disc
from numerola.nodes.resources import fill
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.formulas import Formula, Tint
from numerola.rules.notation import print_maths
from numerola.rules.text import Maths, Message
from numerola.rules.typesetting import Box, Spot, Typesetter

_FRAME_CORNERS = {Tint.BLUE: 4, Tint.GREEN: 6, Tint.VIOLET: 5, Tint.RED: 24}
_SMALLEST_SIZE = 8
_TOUCH_SIZE = Vector2(20, 28)
_MARGIN = 4


@exposed
class FormulaView(Control):
    font_size = export(int, default=20)
    """The size of a formula that has room."""

    session = onready(Session, "/root/Session")
    terms = onready(Control, "%Terms")
    bubble = onready(Control, "%Bubble")
    meaning = onready(MessageLabel, "%Meaning")

    def __init__(self) -> None:
        self.formula: Formula | None = None
        self.targets: list[Control] = []
        """For each term, the control that takes the pointer and the keyboard."""
        self._box = Box()
        self._set_for: tuple[float, int] | None = None
        """The room in which the box was laid out."""
        self._explained: int | None = None

    def _ready(self) -> None:
        self.session.language_changed.connect(self._typeset)
        self.session.settings_changed.connect(self._typeset)
        self.resized.connect(self._on_resized)
        self.set_process(False)

    def _process(self, _delta: float) -> None:
        """Keep the bubble by its term and on the screen, while a page may scroll or slide."""
        if self._explained is None:
            return
        term = self.targets[self._explained].get_global_rect()
        screen, size = self.get_viewport_rect().size, self.bubble.get_combined_minimum_size()
        x = max(_MARGIN, min(term.get_center().x - size.x / 2, screen.x - size.x - _MARGIN))
        y = term.position.y - size.y if term.position.y > size.y else term.end.y
        self.bubble.size, self.bubble.global_position = size, Vector2(x, y).round()

    def show_formula(self, formula: Formula | None) -> None:
        """Show a formula. With none, the view takes no room."""
        self.visible = formula is not None
        if formula != self.formula:
            self.formula = formula
            self._explain(None)
            self._typeset()

    def _draw(self) -> None:
        if self._explained is not None:
            area = self._area_of(self._box.spots[self._explained]).grow(2)
            self.draw_rect(area, inks.PAPER)
            self.draw_rect(area, inks.INK, filled=False, width=1)
        font, origin = self._font, self._origin
        for run in self._box.runs:
            at = origin + Vector2(*run.at)
            self.draw_string(font, at, run.text, font_size=run.size, modulate=_ink(run.tint))
        for stroke in self._box.strokes:
            points = [origin + Vector2(*point) for point in stroke.points]
            self.draw_polyline(points, _ink(stroke.tint), 1, True)
        for spot in self._box.spots:
            (self._frame if spot.framed else self._underline)(self._area_of(spot), spot.term.tint)

    @property
    def _font(self) -> Font:
        return self.get_theme_font("font", "InkMaths")

    @property
    def _room(self) -> tuple[float, int]:
        """The width, and the largest size of text, which a crowded row may lower at any time."""
        largest = round(self.font_size * scale_of(self, self.session.settings.text_scale))
        return self.size.x - _MARGIN, largest

    @property
    def _origin(self) -> Vector2:
        box = self._box
        return ((self.size - Vector2(box.width, box.below - box.above)) / 2).round()

    def _area_of(self, spot: Spot) -> Rect2:
        return Rect2(self._origin + Vector2(*spot.at), Vector2(*spot.size))

    def _frame(self, area: Rect2, tint: Tint) -> None:
        """Draw the tint's own shape around a sign."""
        corners = _FRAME_CORNERS[tint]
        spoke = Vector2(0, area.size.y * 0.47 / cos(pi / corners) ** 0.6)
        turns = ((2 * index + 1) * pi / corners for index in range(corners + 1))
        outline = [area.get_center() + spoke.rotated(turn) for turn in turns]
        self.draw_polyline(outline, _ink(tint), 0.5, True)

    def _underline(self, area: Rect2, tint: Tint) -> None:
        """Draw the tint's own line: solid, dotted, wavy or double."""
        left, y, ink = area.position.x, round(area.end.y) - 2, _ink(tint)
        match tint:
            case Tint.BLUE:
                self.draw_rect(Rect2(left, y, area.size.x, 1.5), ink)
            case Tint.GREEN:
                for x in range(1, int(area.size.x), 4):
                    draw_disc(self, Vector2(left + x + 0.5, y + 1), 0.9, ink)
            case Tint.VIOLET:
                across = range(0, int(area.size.x) + 3, 2)
                self.draw_polyline(
                    [Vector2(left + x - 1, y + x % 4) for x in across], ink, 0.7, True
                )
            case Tint.RED:
                for drop in (-1, 1):
                    self.draw_rect(Rect2(left, y + drop, area.size.x, 1), ink)

    def _on_resized(self) -> None:
        if self._room == self._set_for:
            self._place_targets()
            return
        # A scroll bar narrows the formula. If it then got lower, the bar would flip for ever.
        self._typeset(least_height=self.custom_minimum_size.y)

    def _typeset(self, least_height: float = 0) -> None:
        font = self._font
        setter = Typesetter(
            self._words, lambda text, size: font.get_string_size(text, font_size=size).x
        )
        self._box, self._set_for = Box(), self._room
        if self.formula is not None:
            self._box = setter.fit(self.formula, *self._set_for, _SMALLEST_SIZE)
        self._place_targets()
        height = max(least_height, round(self._box.height) + _MARGIN)
        self.custom_minimum_size = Vector2(self.custom_minimum_size.x, height)
        self.queue_redraw()

    def _words(self, leaf: Maths | Message) -> str:
        if isinstance(leaf, Maths):
            return print_maths(leaf.source, self.session.language)
        return self.session.text(leaf)

    def _place_targets(self) -> None:
        known = len(self.targets)
        self.targets = fill(self.terms, "puzzles/formula_term", Control, len(self._box.spots))
        for index, (target, spot) in enumerate(zip(self.targets, self._box.spots, strict=True)):
            area = self._area_of(spot)
            size = area.size.max(_TOUCH_SIZE)
            target.position, target.size = area.get_center() - size / 2, size
            target.accessibility_name = self.session.text(spot.term.meaning)
            if index >= known:
                target.mouse_entered.connect(partial(self._explain, index))
                target.focus_entered.connect(partial(self._explain, index))
                target.mouse_exited.connect(partial(self._on_pointer_left, index))
                target.focus_exited.connect(partial(self._dismiss, index))

    def _explain(self, index: int | None) -> None:
        self._explained = index
        self.bubble.visible = index is not None
        self.set_process(index is not None)
        if index is not None:
            self.meaning.say(self._box.spots[index].term.meaning)
        self.queue_redraw()

    def _on_pointer_left(self, index: int) -> None:
        # A finger leaves as it lifts, and the term that it tapped is still to be read.
        if index == self._explained and not self.targets[index].has_focus():
            self._explain(None)

    def _dismiss(self, index: int) -> None:
        if index == self._explained:
            self._explain(None)


def _ink(tint: Tint | None) -> Color:
    return inks.PAINTS[tint].dark if tint else inks.INK
