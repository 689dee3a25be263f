"""Cheap ways to fill a window without a GPU, which the isometric and top-down views share."""

from __future__ import annotations

from godot import (
    Control,
    Polygon2D,
    Rect2,
    RenderingServer,
    Sprite2D,
    SubViewport,
    Transform2D,
    Vector2,
    Vector2i,
    Viewport,
)
from numerola.nodes.app.thrift import Thrift


def stretch_over(display: Polygon2D, size: Vector2, magnification: float) -> None:
    """Show a picture of `size` on one oversized triangle, which is quicker than a rectangle."""
    triangle = [Vector2.ZERO, Vector2(2 * size.x, 0), Vector2(0, 2 * size.y)]
    display.polygon = [corner * magnification for corner in triangle]
    display.uv = triangle


def covers_window(view: Control) -> bool:
    return view.is_visible_in_tree() and view.get_global_rect().encloses(view.get_viewport_rect())


def clear_window(window: Viewport, needed: bool) -> None:
    """Clearing a window that a view then covers is a tenth of the frame, and copying it more."""
    if isinstance(thrift := window.get_node_or_null("Thrift"), Thrift):
        thrift.draw_directly(not needed)
    # A window that may be see-through has 8-bit channels, which are also quicker to draw.
    window.transparent_bg = not needed
    server = RenderingServer
    mode = server.VIEWPORT_CLEAR_ALWAYS if needed else server.VIEWPORT_CLEAR_NEVER
    server.viewport_set_clear_mode(window.get_viewport_rid(), mode)


def paint_once(easel: SubViewport, picture: Sprite2D, area: Rect2) -> None:
    """Draw an area of the easel's contents in the next frame, and lay its picture over the area."""
    picture.position = area.position
    easel.size = Vector2i(int(area.size.x), int(area.size.y))
    easel.canvas_transform = Transform2D.IDENTITY.translated(-area.position)
    easel.render_target_update_mode = SubViewport.UPDATE_ONCE
