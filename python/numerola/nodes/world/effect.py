"""A spark, a flame or a blast from `scenes/effects/`. One that does not loop frees itself."""

from __future__ import annotations

from godot import AnimatedSprite2D, Node2D, Vector2, export, exposed, onready
from numerola.nodes.resources import add_scene, children_of
from numerola.nodes.world.board import Board
from numerola.nodes.world.depth import Footing
from numerola.nodes.world.lamp import Lamp
from numerola.rules import isometry
from numerola.rules.terrain import Cell

_CHEST_HEIGHT = 12


@exposed
class Effect(Node2D):
    pointed = export(bool, default=False)
    """A missile that is drawn pointing right, and turns along its path."""

    body = onready(Node2D, "%Body")
    sprite = onready(AnimatedSprite2D, "%Sprite")

    def _ready(self) -> None:
        self.sprite.animation_finished.connect(self.queue_free)
        self.sprite.play()
        frames = self.sprite.sprite_frames
        assert frames
        if not frames.get_animation_loop("default"):
            seconds = frames.get_frame_count("default") / frames.get_animation_speed("default")
            for lamp in children_of(self.body, Lamp):
                lamp.fade_out(seconds)

    async def fly(self, start: Vector2, end: Vector2, seconds: float, arc: float) -> None:
        """Travel from one fighter's feet to another's, at chest height, and vanish."""

        def move(share: float) -> None:
            rise = _CHEST_HEIGHT + 4 * arc * share * (1 - share)
            self.position = start.lerp(end, share) - Vector2(0, rise)
            if self.pointed:
                self.sprite.rotation = (end - start - Vector2(0, 4 * arc * (1 - 2 * share))).angle()

        self.body.position = Vector2.ZERO
        move(0)
        tween = self.create_tween()
        tween.tween_method(move, 0.0, 1.0, seconds)
        await tween.finished
        self.queue_free()


def show_effect(board: Board, name: str, cell: Cell) -> Effect:
    """Put an effect on a tile, just in front of whoever stands there."""
    effect = add_scene(board, f"effects/{name}", Effect)
    effect.position = Vector2(*isometry.centre(cell)) + Vector2(0, 2)
    effect.body.position = board.top_of(cell) - effect.position
    if not effect.z_index:
        Footing(effect.sprite).move_to(effect.position.y)
    return effect
