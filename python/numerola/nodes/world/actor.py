"""A hero, a villager or an enemy, as it is seen.

A designer puts it where it appears to stand. In the game its node stays on the ground plane, which
makes depth sorting right, and only its body is lifted to the height of its tile.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from functools import partial
from math import pi, sin

from godot import (
    AnimatedSprite2D,
    Color,
    Node2D,
    Rect2,
    Sprite2D,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.motion import eased
from numerola.nodes.resources import picture
from numerola.nodes.world.depth import Footing
from numerola.rules import isometry
from numerola.rules.isometry import Point
from numerola.rules.terrain import Cell, Terrain

_CELLS_A_SECOND = 5.5
_HOP_PIXELS = 5
_HALF_WIDTH = 9
_FLASH = Color(6, 6, 6)


@exposed
class Actor(Node2D):
    id = export(str, default="")
    """Its id in `fighters.yaml` or `people.yaml`."""
    facing = export(str, default="se")
    """One of se, sw, ne and nw."""
    keepsake = export(str, default="")
    """What floats up from it when it is beaten, such as a slime's number."""

    appears_at = export(str, default="")
    """For a person who is not there from the start, the story's mark that brings them."""

    step_began = signal(Cell)
    """It has left this cell for the next."""
    step_ended = signal()
    arrived = signal()

    session = onready(Session, "/root/Session")
    body = onready(Node2D, "%Body")
    sprite = onready(AnimatedSprite2D, "%Sprite")
    ring = onready(Sprite2D, "%Ring")
    head = onready(Node2D, "%Head")
    bubble = onready(Sprite2D, "%Bubble")

    def __init__(self) -> None:
        self.terrain = Terrain({})
        self.cell = Cell(0, 0)
        """Where it stands, or where its current step ends."""
        self.size = 1
        """The side of the square of tiles that it fills, of which `cell` is the first."""
        self.path: deque[Cell] = deque()
        self.walking = False
        self._left = self.cell
        self._progress = 0.0
        self._rest = "idle"

    def _ready(self) -> None:
        self._footing = Footing(self.body)
        self.set_process(False)
        self.sprite.animation_finished.connect(self._on_animation_finished)
        self.rest()

    def _process(self, delta: float) -> None:
        self._progress += delta / self._step_seconds()
        if self._progress >= 1:
            overshoot = (self._progress - 1) * self._step_seconds()
            self.step_ended.emit()
            if not self.path:
                self.place(self.terrain, self.cell)
                self.arrived.emit()
                return
            self._begin_step()
            self._progress = min(1.0, overshoot / self._step_seconds())
        self._stand_between(self._left, self.cell, self._progress)

    @property
    def seen_at(self) -> Point:
        return Point(self.body.global_position.x, self.body.global_position.y)

    def covers(self, point: Point) -> bool:
        """Tell whether the figure, rather than the ground behind it, is seen at `point`."""
        tall = -self.head.position.y
        half = _HALF_WIDTH + (self.size - 1) * isometry.TILE_WIDTH / 2
        outline = Rect2(-half, -tall, 2 * half, tall + 3)
        return outline.has_point(self.body.to_local(Vector2(*point)))

    def place(self, terrain: Terrain, cell: Cell) -> None:
        self.terrain, self.cell, self._left = terrain, cell, cell
        self.path.clear()
        self.walking = False
        self.set_process(False)
        self.z_index = 0  # The scene raises it so that tall ground cannot hide it in the editor.
        self._stand_between(cell, cell, 0)
        self.rest(self._rest)

    def walk(self, path: Iterable[Cell]) -> None:
        """Take a new path, which begins next to `cell`."""
        self.path = deque(path)
        if self.path and not self.walking:
            self.walking, self._progress = True, 0.0
            self.set_process(True)
            self._begin_step()

    async def slide_to(self, cell: Cell, seconds: float) -> None:
        """Go straight to a cell without walking, as when pulled or thrown."""
        tween = self.create_tween()
        tween.tween_method(partial(self._stand_between, self.cell, cell), 0.0, 1.0, seconds)
        await tween.finished
        self.place(self.terrain, cell)

    async def halt(self) -> None:
        if self.walking:
            await self.arrived

    def face(self, cell: Cell) -> None:
        here, there = isometry.centre(self.cell), isometry.centre(cell)
        vertical = "n" if there.y < here.y else "s"
        sideways = self.facing[1] if there.x == here.x else "e" if there.x > here.x else "w"
        self.facing = vertical + sideways
        self.act("walk" if self.walking else self._rest)

    def rest(self, pose: str = "idle") -> None:
        """Hold a pose, and return to it after every action."""
        self._rest = pose
        self.act(pose)

    def can(self, action: str) -> bool:
        frames = self.sprite.sprite_frames
        return frames is not None and frames.has_animation(f"{action}_{self.facing}")

    def act(self, action: str) -> None:
        self.sprite.play(f"{action}_{self.facing}")

    def show_through(self, shown: bool = True) -> None:
        self._footing.show_through(shown)

    def mark(self, ring: str | None) -> None:
        self.ring.texture = picture("board", ring) if ring else None
        self.ring.scale = Vector2.ONE * self.size

    def show_bubble(self, bubble: str | None) -> None:
        self.bubble.texture = picture("board", bubble) if bubble else None

    def lunge(self, towards: Cell, pixels: float, seconds: float) -> None:
        """Dart towards a cell and back. A negative distance is a knock back."""
        way = Vector2(*isometry.centre(towards)) - Vector2(*isometry.centre(self.cell))
        tween = eased(self)
        tween.tween_property(self.sprite, "position", way.normalized() * pixels, seconds)
        tween.tween_property(self.sprite, "position", Vector2.ZERO, 0.18)

    def flash(self) -> None:
        if not self.session.settings.reduced_motion:
            self.sprite.self_modulate = _FLASH
            eased(self).tween_property(self.sprite, "self_modulate", Color.WHITE, 0.3)

    def _begin_step(self) -> None:
        end = self.path.popleft()
        self.face(end)
        self._left, self.cell = self.cell, end
        self.step_began.emit(self._left)

    def _step_seconds(self) -> float:
        straight = self._left.x == self.cell.x or self._left.y == self.cell.y
        return (1 if straight else 2**0.5) / _CELLS_A_SECOND

    def _stand_between(self, start: Cell, end: Cell, share: float) -> None:
        near, far = self.terrain.height(start), self.terrain.height(end)
        hop = _HOP_PIXELS * sin(pi * share) * (near != far)
        ground = Vector2(*isometry.centre(start)).lerp(Vector2(*isometry.centre(end)), share)
        lift = (near + (far - near) * share) * isometry.LEVEL_HEIGHT + hop
        self.global_position = feet = ground.round() + Vector2(0, isometry.block_drop(self.size))
        self._footing.move_to(feet.y)
        self.body.position = Vector2(0, -round(lift))

    def _on_animation_finished(self) -> None:
        if self._rest != "down":
            self.act(self._rest)
