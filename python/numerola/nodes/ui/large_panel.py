"""A large panel with a plain middle, which is drawn apart from its border.

Without a GPU, a nine-patch's pixels cost several times as much as those of a flat colour.
"""

from __future__ import annotations

from functools import cache

from godot import (
    Color,
    PanelContainer,
    Rect2,
    RenderingServer,
    ShaderMaterial,
    StyleBoxTexture,
    Texture2D,
    Vector2,
    exposed,
    load,
)


@exposed
class LargePanel(PanelContainer):
    def __init__(self) -> None:
        self._flat = load("res://assets/shaders/flat.tres", ShaderMaterial)
        middle = self._middle = RenderingServer.canvas_item_create()
        RenderingServer.canvas_item_set_parent(middle, self.get_canvas_item())
        RenderingServer.canvas_item_set_draw_behind_parent(middle, True)
        RenderingServer.canvas_item_set_material(middle, self._flat.get_rid())

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_PREDELETE:
            RenderingServer.free_rid(self._middle)

    def _draw(self) -> None:
        server, item = RenderingServer, self.get_canvas_item()
        style = self.get_theme_stylebox("panel")
        server.canvas_item_clear(self._middle)
        if not (isinstance(style, StyleBoxTexture) and (texture := style.texture)):
            return
        border = style.texture_margin_top
        whole = Rect2(Vector2.ZERO, self.size).grow(style.expand_margin_top)
        *areas, middle = _slices(whole, border)
        sources = _slices(Rect2(Vector2.ZERO, texture.get_size()), border)[:-1]
        colour = _middle_colour(texture)
        server.canvas_item_clear(item)
        server.canvas_item_add_rect(self._middle, middle, colour)
        ends = (Vector2(border, 0), Vector2(border, 0), Vector2.ZERO, Vector2.ZERO)
        tiled = server.NINE_PATCH_TILE
        for area, source, end in zip(areas, sources, ends, strict=True):
            server.canvas_item_add_nine_patch(
                item, area, source, texture.get_rid(), end, end, tiled, tiled
            )


@cache
def _middle_colour(texture: Texture2D) -> Color:
    image = texture.get_image()
    return image.get_pixel(image.get_width() // 2, image.get_height() // 2)


def _slices(whole: Rect2, border: float) -> list[Rect2]:
    """Cut off the top and the bottom with their corners, then the sides. The middle is last."""
    middle = whole.grow(-border)
    (left, top), (width, height) = whole.position, whole.size
    return [
        Rect2(left, top, width, border),
        Rect2(left, middle.end.y, width, border),
        Rect2(left, top + border, border, height - 2 * border),
        Rect2(middle.end.x, top + border, border, height - 2 * border),
        middle,
    ]
