"""Waiting and easing that stop while the game is paused and end with their node."""

from __future__ import annotations

from godot import CanvasItem, Color, Node, Tween

_FADE_SECONDS = 0.15


async def wait(node: Node, seconds: float) -> None:
    tween = node.create_tween()
    tween.tween_interval(seconds)
    await tween.finished


def eased(node: Node, curve: Tween.TransitionType = Tween.TransitionType.TRANS_CUBIC) -> Tween:
    """Make a tween that starts fast and settles gently."""
    return node.create_tween().set_trans(curve).set_ease(Tween.EaseType.EASE_OUT)


def fade_in(item: CanvasItem) -> None:
    item.modulate = Color(1, 1, 1, 0)
    item.show()
    item.create_tween().tween_property(item, "modulate:a", 1.0, _FADE_SECONDS)
