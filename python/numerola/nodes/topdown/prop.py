"""A piece of furniture, or anything else that stands on a top-down map."""

from __future__ import annotations

from godot import AnimatedSprite2D, Node2D, Rect2, Vector2, Vector2i, export, exposed, onready


@exposed
class Prop(Node2D):
    """Its origin is the bottom-left corner of its footprint, on the tile grid."""

    kind = export(str)
    footprint = export(Vector2i, default=Vector2i(1, 1))
    solid = export(bool, default=True)
    searchable = export(bool, default=False)
    blocks_sight = export(bool, default=False)
    sprite = onready(AnimatedSprite2D, "Sprite")

    @property
    def picture(self) -> Rect2:
        """The part of the world that its sprite covers."""
        sprite = self.sprite
        size = sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame).get_size()
        corner = sprite.offset - (size / 2 if sprite.centered else Vector2.ZERO)
        return Rect2(sprite.global_position + corner, size)
