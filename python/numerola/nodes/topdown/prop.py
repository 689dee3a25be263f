"""A piece of furniture, or anything else that stands on a top-down map."""

from __future__ import annotations

from godot import AnimatedSprite2D, Node2D, Vector2i, export, exposed, onready


@exposed
class Prop(Node2D):
    """Its origin is the bottom-left corner of its footprint, on the tile grid."""

    kind = export(str)
    footprint = export(Vector2i, default=Vector2i(1, 1))
    solid = export(bool, default=True)
    searchable = export(bool, default=False)
    sprite = onready(AnimatedSprite2D, "Sprite")
