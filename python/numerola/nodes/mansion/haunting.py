"""The ghost and the red flash, drawn over the world and its windows."""

from __future__ import annotations

from collections.abc import Callable

from godot import AnimatedSprite2D, Color, Control, Tween, Vector2, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.rules.mansion.events import GhostAppeared

_EDGE = 30
_HIGHEST, _LOWEST = 0.3, 0.6
"""Shares of the screen's height, clear of the HUD and of the thumbs."""
_DRIFT = Vector2(10, -16)
_FLASH_SECONDS, _APPEAR_SECONDS, _HAUNT_SECONDS = 0.5, 0.12, 1.3


@exposed
class Haunting(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    red = onready(Control, "%Red")
    ghost = onready(AnimatedSprite2D, "%Ghost")

    def __init__(self) -> None:
        self._haunt: Tween | None = None

    def flash(self) -> None:
        """Flash red. A flash never restarts, so quick wrong answers cannot make it strobe."""
        settings = self.session.settings
        if settings.gentle or settings.reduced_motion or self.red.visible:
            return
        self.red.modulate = Color.WHITE
        self.red.show()
        tween = self.create_tween()
        tween.tween_property(self.red, "modulate:a", 0.0, _FLASH_SECONDS)
        tween.tween_callback(self.red.hide)

    def edges(self, height: float = 0.5) -> list[Vector2]:
        """List where on the screen the ghost could rise: on the left, then on the right."""
        y = self.size.y * (_HIGHEST + (_LOWEST - _HIGHEST) * height)
        return [Vector2(_EDGE, y), Vector2(self.size.x - _EDGE, y)]

    def scare(self, event: GhostAppeared, is_dark: Callable[[Vector2], bool]) -> None:
        """Show the ghost at the edge that it chose, unless only the other one is dark."""
        edges = self.edges(event.height)[:: 1 if event.on_the_left else -1]
        start = max(edges, key=is_dark)
        on_the_left = start.x < self.size.x / 2
        self.ghost.position, self.ghost.flip_h = start, not on_the_left
        self.ghost.modulate = Color.TRANSPARENT
        self.ghost.show()
        self.ghost.play()
        self.sound.play("scare")
        self.flash()
        if self._haunt:
            self._haunt.kill()
        tween = self._haunt = self.create_tween()
        tween.tween_property(self.ghost, "modulate:a", 0.9, _APPEAR_SECONDS)
        fading = tween.tween_property(self.ghost, "modulate:a", 0.0, _HAUNT_SECONDS)
        fading.set_trans(Tween.TransitionType.TRANS_CUBIC).set_ease(Tween.EaseType.EASE_IN)
        if not self.session.settings.reduced_motion:
            end = start + _DRIFT * Vector2(1 if on_the_left else -1, 1)
            tween.parallel().tween_property(self.ghost, "position", end, _HAUNT_SECONDS)
        tween.tween_callback(self.ghost.hide)
