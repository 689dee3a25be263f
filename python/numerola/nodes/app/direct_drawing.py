"""Draws a window straight onto the screen.

The engine otherwise draws it into a texture and copies that, which without a GPU takes as long as
an empty project's whole frame.
"""

from __future__ import annotations

from godot import Rect2, RenderingServer, Transform2D, Vector2, Window

_SPECK = 2
"""The engine skips a smaller viewport."""


def suits(display: str, rendering_method: str) -> bool:
    """Vulkan has no direct drawing, and other displays may turn the picture otherwise."""
    return display == "X11" and rendering_method == "gl_compatibility"


class DirectDrawing:
    def __init__(self, window: Window) -> None:
        self._window, self._active = window, False
        # The engine shows a frame only after copying some viewport to the screen. This one leaves
        # a speck of the background colour in the bottom-left corner.
        speck = self._speck = RenderingServer.viewport_create()
        RenderingServer.viewport_set_size(speck, _SPECK, _SPECK)
        RenderingServer.viewport_set_update_mode(speck, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
        RenderingServer.viewport_attach_to_screen(speck, Rect2(0, 0, _SPECK, _SPECK))
        window.size_changed.connect(self._turn_upright)

    @property
    def active(self) -> bool:
        """While it is, the window's texture holds nothing."""
        return self._active

    @active.setter
    def active(self, active: bool) -> None:
        if active != self._active:
            self._active = active
            viewport = self._window.get_viewport_rid()
            RenderingServer.viewport_set_render_direct_to_screen(viewport, active)
            RenderingServer.viewport_set_active(self._speck, active)
            self._turn_upright()

    def close(self) -> None:
        self.active = False
        self._window.size_changed.disconnect(self._turn_upright)
        RenderingServer.free_rid(self._speck)

    def _turn_upright(self) -> None:
        """The engine draws upside down, and counts on its copy to turn the picture over."""
        window = self._window
        transform = window.get_stretch_transform() * window.global_canvas_transform
        if self._active:
            height = round((window.get_stretch_transform() * window.get_visible_rect()).size.y)
            transform = Transform2D(Vector2.RIGHT, Vector2.UP, Vector2(0, height)) * transform
        RenderingServer.viewport_set_global_canvas_transform(window.get_viewport_rid(), transform)
