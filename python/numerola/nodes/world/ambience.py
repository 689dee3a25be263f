"""Stills whatever drifts, falls or flashes on a map, so that no ambience needs a script."""

from __future__ import annotations

from godot import AnimationPlayer, CPUParticles2D, Node


def set_still(painted: Node, still: bool) -> None:
    """Halt the animations, and hide the particles, which would otherwise hang in the air."""
    for node in painted.find_children("*", "AnimationPlayer"):
        assert isinstance(node, AnimationPlayer)
        node.active = not still
    for node in painted.find_children("*", "CPUParticles2D"):
        assert isinstance(node, CPUParticles2D)
        node.visible = not still
