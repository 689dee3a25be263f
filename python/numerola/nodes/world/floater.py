"""A number or a word that pops up over the world and drifts away."""

from __future__ import annotations

from godot import AnimationPlayer, Color, Label, Node2D, Rect2, Vector2, exposed, onready
from numerola.nodes.lettering.faces import dress
from numerola.nodes.resources import add_scene
from numerola.nodes.world.world_view import WorldView

_GAP = 4
"""Kept on either side, so that two numbers do not read as one."""


@exposed
class Floater(Node2D):
    lift = onready(Node2D, "Lift")
    words = onready(Label, "%Words")
    animation = onready(AnimationPlayer, "%Animation")

    @property
    def room(self) -> Rect2:
        """What its words cover, from where they began to where they have risen."""
        size = (self.words.get_combined_minimum_size() + Vector2(2 * _GAP, 0)) * self.scale
        risen = self.lift.position * self.scale
        first = Rect2(self.position - size / 2, size)
        return first.merge(Rect2(first.position + risen, size))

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
    settings = view.session.settings
    if settings.text_scale > 1:  # Its `room` is measured before the `Letterer` gets to it.
        dress(floater.words, settings.text_scale, settings.plain_font)
    return floater
