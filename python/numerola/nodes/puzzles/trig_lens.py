"""The Trig Lens: a dial, the ways of turning its beam, and what it reads."""

from __future__ import annotations

from functools import partial

from godot import (
    Button,
    Control,
    InputEvent,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    LineEdit,
    VBoxContainer,
    Vector2,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.puzzles.drawing import tapped_at
from numerola.nodes.puzzles.formula_view import FormulaView
from numerola.nodes.puzzles.lens_dial import LensDial
from numerola.nodes.resources import children_of
from numerola.rules.puzzles.beam import Beam, Layer
from numerola.rules.puzzles.trig_pictures import Lens
from numerola.rules.trigonometry import Ratio, is_special

_ARROWS = {
    "ui_right": (1, False),
    "ui_left": (-1, False),
    "ui_up": (1, True),
    "ui_down": (-1, True),
}
"""The way that each arrow turns, and whether it goes on to the next special angle."""
_ROW = 28
"""The height of buttons that the dial's design leaves room for."""


@exposed
class TrigLens(VBoxContainer):
    turned = signal(Beam)
    """The player has moved the beam or switched a layer."""

    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    dial = onready(LensDial, "%Dial")
    readings = onready(Control, "%Readings")
    buttons = onready(Control, "Dial/Buttons")
    switches = onready(Control, "%Switches")
    back = onready(Button, "%Back")
    onward = onready(Button, "%Onward")

    def __init__(self) -> None:
        self._along_wave: bool | None = None
        """Whether the drag began on the wave. None between drags."""

    def _ready(self) -> None:
        for layer, switch in self._switches:
            switch.pressed.connect(partial(self._on_switch_pressed, layer))
        self.back.pressed.connect(partial(self._step, -1, False))
        self.onward.pressed.connect(partial(self._step, 1, False))
        self.session.language_changed.connect(self._refresh)
        self.buttons.resized.connect(self._clear_the_buttons)
        self._clear_the_buttons()
        self._refresh()

    def _input(self, event: InputEvent) -> None:
        """An answer's field has no use for up and down, so they turn the beam from there too."""
        if not self.is_visible_in_tree():
            return
        in_a_field = isinstance(self.get_viewport().gui_get_focus_owner(), LineEdit)
        typing = in_a_field and isinstance(event, InputEventKey)
        for action, (way, leaps) in _ARROWS.items():
            listening = self.dial.has_focus() or (typing and leaps)
            if listening and event.is_action_pressed(action, True):
                self.accept_event()
                self._step(way, leaps and not typing)

    def show_lens(self, lens: Lens, beam: Beam, veiled: bool = False) -> None:
        self.dial.lens, self.dial.beam, self.dial.veiled = lens, beam, veiled
        self._refresh()

    @property
    def _switches(self) -> list[tuple[Layer, Button]]:
        return list(zip(Layer, children_of(self.switches, Button), strict=True))

    def _clear_the_buttons(self) -> None:
        self.dial.foot = max(0, self.buttons.size.y - _ROW)
        self.dial.queue_redraw()

    def _refresh(self) -> None:
        beam = self.dial.beam
        self.dial.queue_redraw()
        for ratio, view in zip(Ratio, children_of(self.readings, FormulaView), strict=True):
            view.show_formula(beam.reading(ratio, self.dial.veiled))
        for layer, switch in self._switches:
            switch.set_pressed_no_signal(layer in beam.layers)
            switch.visible = not (self.dial.lens.figure and layer is Layer.COSINE_WAVE)

    def _change(self, beam: Beam) -> None:
        if beam == self.dial.beam:
            return
        if is_special(beam.degrees):
            self.sound.play("select", 2 ** (Ratio.SIN.of(beam.degrees) / 2))
        self.dial.beam = beam
        self._refresh()
        self.turned.emit(beam)

    def _step(self, way: int, leaps: bool) -> None:
        self._change(self.dial.beam.stepped(way, leaps or self.dial.lens.notched))

    def _drag(self, point: Vector2) -> None:
        degrees = self.dial.angle_at(point, bool(self._along_wave))
        self._change(self.dial.beam.dragged(degrees, self.dial.lens.notched))

    def _on_switch_pressed(self, layer: Layer) -> None:
        self._change(self.dial.beam.toggled(layer))

    def _on_dial_input(self, event: InputEvent) -> None:
        if (point := tapped_at(event)) is not None:
            over_wave = self.dial.is_over_wave(point)
            if not (over_wave and self.dial.lens.figure):
                self._along_wave = over_wave
                self._drag(point)
        elif isinstance(event, InputEventMouseButton):
            self._along_wave = None
        elif isinstance(event, InputEventMouseMotion) and self._along_wave is not None:
            self._drag(event.position)
