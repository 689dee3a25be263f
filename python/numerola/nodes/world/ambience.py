"""Stills whatever drifts, falls or flashes on a map, so that no ambience needs a script."""

from __future__ import annotations

from godot import AnimationPlayer, CPUParticles2D, Node
from numerola.nodes.resources import descendants_of


def set_still(painted: Node, still: bool) -> None:
    """Halt the animations, and hide the particles, which would otherwise hang in the air."""
    for player in descendants_of(painted, AnimationPlayer):
        player.active = not still
    for particles in descendants_of(painted, CPUParticles2D):
        particles.visible = not still
