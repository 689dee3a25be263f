"""A number or a word that pops up over the world and drifts away."""

from __future__ import annotations

from godot import AnimationPlayer, Color, Label, Node2D, Vector2, exposed, onready
from numerola.nodes.resources import add_scene
from numerola.nodes.world.world_view import WorldView


@exposed
class Floater(Node2D):
    words = onready(Label, "%Words")
    animation = onready(AnimationPlayer, "%Animation")

    def _on_animation_finished(self, _name: str) -> None:
        self.queue_free()


def float_text(
    view: WorldView, at: Vector2, text: str, style: str = "Hud", colour: Color = Color.WHITE
) -> Floater:
    """Show `text` at a point of the world, in one of the theme's label styles."""
    floater = add_scene(view.overlay, "world/floater", Floater)
    floater.position = view.to_screen(at)
    floater.words.text, floater.words.theme_type_variation = text, style
    floater.words.self_modulate = colour
    return floater
