"""A large panel with a plain middle, which is drawn apart from its border.

Without a GPU, a nine-patch's pixels cost about twice as much as a rectangle's.
"""

from __future__ import annotations

from godot import PanelContainer, Rect2, RenderingServer, StyleBoxTexture, Vector2, exposed


@exposed
class LargePanel(PanelContainer):
    def _draw(self) -> None:
        style = self.get_theme_stylebox("panel")
        if not (isinstance(style, StyleBoxTexture) and style.texture):
            return
        server, item, texture = RenderingServer, self.get_canvas_item(), style.texture
        border, tiled = style.texture_margin_top, server.NINE_PATCH_TILE
        areas = _slices(Rect2(Vector2.ZERO, self.size).grow(style.expand_margin_top), border)
        sources = _slices(Rect2(Vector2.ZERO, texture.get_size()), border)
        server.canvas_item_clear(item)
        self.draw_texture_rect_region(texture, areas.pop(), sources.pop())
        ends = (Vector2(border, 0), Vector2(border, 0), Vector2.ZERO, Vector2.ZERO)
        for area, source, end in zip(areas, sources, ends, strict=True):
            server.canvas_item_add_nine_patch(
                item, area, source, texture.get_rid(), end, end, tiled, tiled
            )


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
