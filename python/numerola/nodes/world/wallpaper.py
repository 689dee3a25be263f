"""An opaque picture behind a whole screen. While it fills the window, that is not cleared."""

from __future__ import annotations

from godot import Sprite2D, exposed
from numerola.nodes.world.canvas import clear_window


@exposed
class Wallpaper(Sprite2D):
    def _ready(self) -> None:
        self.set_notify_transform(True)
        self.get_viewport().size_changed.connect(self._fit)
        self._fit()

    def _notification(self, what: int) -> None:
        if what in (self.NOTIFICATION_TRANSFORM_CHANGED, self.NOTIFICATION_VISIBILITY_CHANGED):
            self._fit()

    def _exit_tree(self) -> None:
        clear_window(self.get_viewport(), needed=True)

    def _fit(self) -> None:
        if self.is_inside_tree():
            seen = self.get_global_transform_with_canvas() * self.get_rect()
            fills = self.is_visible_in_tree() and seen.encloses(self.get_viewport_rect())
            clear_window(self.get_viewport(), needed=not fills)
