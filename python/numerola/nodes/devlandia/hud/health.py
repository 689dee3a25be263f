"""The hearts, and the glow at the screen's edges that warns of losing them."""

from __future__ import annotations

from godot import Color, Control, Label, TextureRect, Tween, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.devlandia.hud.icons import icon
from numerola.nodes.resources import children_of
from numerola.rules.devlandia.state import ExplorerState

_HURT, _HEALED = Color(1, 0.15, 0.15), Color(0.3, 1, 0.45)
_FLASH_SECONDS, _BEAT_SECONDS, _FAINTEST = 0.6, 0.45, 0.45


@exposed
class Health(Control):
    session = onready(Session, "/root/Session")
    number = onready(Label, "Number")
    warning = onready(Control, "%Warning")
    glow = onready(Control, "%Flash")

    def __init__(self) -> None:
        self._low = False
        self._beat: Tween | None = None
        self._flash: Tween | None = None

    def _ready(self) -> None:
        self.session.settings_changed.connect(self._warn)

    def show_explorer(self, explorer: ExplorerState) -> None:
        for index, heart in enumerate(children_of(self, TextureRect)):
            heart.texture = icon("heart" if index < explorer.hearts else "heart_empty")
        self.number.text = str(explorer.hearts)
        if explorer.low != self._low:
            self._low = explorer.low
            self._warn()

    def flash(self, hurt: bool) -> None:
        settings = self.session.settings
        if hurt and settings.gentle:
            return
        if self._flash:
            self._flash.kill()
        self.glow.modulate = _HURT if hurt else _HEALED
        self.glow.show()
        self._flash = self.create_tween()
        if settings.reduced_motion:
            self._flash.tween_interval(_FLASH_SECONDS)
        else:
            self._flash.tween_property(self.glow, "modulate:a", 0.0, _FLASH_SECONDS)
        self._flash.tween_callback(self.glow.hide)

    def _warn(self) -> None:
        settings = self.session.settings
        self.warning.visible = self._low and not settings.gentle
        self.modulate = Color.WHITE
        if self._beat:
            self._beat.kill()
            self._beat = None
        if self._low and not settings.reduced_motion:
            self._beat = self.create_tween().set_loops().set_trans(Tween.TransitionType.TRANS_SINE)
            self._beat.tween_property(self, "modulate:a", _FAINTEST, _BEAT_SECONDS)
            self._beat.tween_property(self, "modulate:a", 1.0, _BEAT_SECONDS)
