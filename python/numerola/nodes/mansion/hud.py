"""The mansion's HUD: the count, the code, the room, the goal and passing messages."""

from __future__ import annotations

from godot import Color, Control, Label, Node2D, Tween, Vector2, exposed, onready, signal
from numerola.nodes.app.session import Session
from numerola.nodes.motion import eased
from numerola.nodes.resources import children_of
from numerola.nodes.touch.device import Device
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.mansion import words
from numerola.rules.mansion.run import CLUES, Run
from numerola.rules.text import Message, msg

_LEAST_SECONDS, _SECONDS_A_LETTER, _FADE_SECONDS = 2.5, 0.06, 0.4
_LEAP, _LEAP_SECONDS = Vector2(2, 2), 0.8
_UNKNOWN = Color(1, 1, 1, 0.6)


@exposed
class MansionHud(Control):
    notebook_requested = signal()

    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    count = onready(MessageLabel, "%Count")
    slots = onready(Control, "%Slots")
    room = onready(MessageLabel, "%Room")
    errand = onready(Control, "%Errand")
    goal = onready(MessageLabel, "%Goal")
    compass = onready(Control, "%Compass")
    needle = onready(Node2D, "%Needle")
    notebook = onready(Control, "%Notebook")
    prompt = onready(MessageLabel, "%Prompt")
    bottom = onready(Control, "%Bottom")
    strip = onready(Control, "%Strip")
    message = onready(MessageLabel, "%Message")

    def __init__(self) -> None:
        self._fading: Tween | None = None
        self._action: Message | None = None

    def _ready(self) -> None:
        self.session.keys_renamed.connect(self._name_key)

    def show_run(self, run: Run) -> None:
        self.count.say(msg("CLUES {found} / {total}", found=run.found, total=CLUES))
        for slot, digit in zip(children_of(self.slots, Label), run.known_code, strict=True):
            slot.text = "_" if digit is None else str(digit)
            slot.self_modulate = _UNKNOWN if digit is None else Color.WHITE
        self.goal.say(words.goal(run))
        self.compass.visible = words.heading_out(run)
        for part in (self.room, self.errand, self.notebook, self.bottom):
            part.visible = run.roaming
        if not run.roaming:
            self.strip.hide()

    def offer(self, action: Message | None) -> None:
        """Name what the `interact` key would do. A finger has its own button for that."""
        self._action = action
        self._name_key()

    def _name_key(self) -> None:
        action, key = self._action, self.session.key_name("interact")
        self.prompt.say(msg("{key}: {action}", key=key, action=action) if action else None)
        self.prompt.visible &= not self.device.touch

    def point(self, way: Vector2) -> None:
        """Turn the arrow that leads to the front door."""
        self.needle.rotation = way.angle()

    def tell(self, *messages: Message | None) -> None:
        """Show messages for as long as a child takes to read them."""
        self.message.say(*messages)
        if self._fading:
            self._fading.kill()
        self.strip.modulate = Color.WHITE
        self.strip.show()
        self._fading = self.create_tween()
        self._fading.tween_interval(_LEAST_SECONDS + _SECONDS_A_LETTER * len(self.message.text))
        self._fading.tween_property(self.strip, "modulate:a", 0.0, _FADE_SECONDS)
        self._fading.tween_callback(self.strip.hide)

    def celebrate(self, index: int) -> None:
        """Make a digit that has just been found leap in its slot."""
        if not self.session.settings.reduced_motion:
            slot = children_of(self.slots, Label)[index]
            slot.scale = _LEAP
            eased(self).tween_property(slot, "scale", Vector2.ONE, _LEAP_SECONDS)

    def _on_notebook_pressed(self) -> None:
        self.notebook_requested.emit()
