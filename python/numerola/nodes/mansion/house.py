"""The mansion's map as it is played: its rooms, holders, sparkles and front door."""

from __future__ import annotations

from godot import (
    AnimatedSprite2D,
    Node,
    Node2D,
    PackedScene,
    ReferenceRect,
    Texture2D,
    Vector2,
    exposed,
    load,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.resources import add_scene, children_of
from numerola.nodes.topdown.topdown_view import TopDownView
from numerola.rules.mansion import words
from numerola.rules.mansion.run import Run, Stage
from numerola.rules.text import Message
from numerola.rules.topdown.routes import bearing

_DARK = 0.2
_STILL_SPARKLE = 2


@exposed
class House(Node):
    session = onready(Session, "/root/Session")
    view = onready(TopDownView, "%View")

    def __init__(self) -> None:
        self.sparkles: dict[str, AnimatedSprite2D] = {}
        self.door_open = False

    def build(self) -> None:
        view = self.view
        root = load("res://scenes/mansion/map.tscn", PackedScene).instantiate()
        assert isinstance(root, Node2D)
        view.enter(root)
        props = view.zone.props
        self.door = props["Door"]
        self.holders = [piece for piece, prop in props.items() if prop.searchable]
        self._rooms = children_of(view.zone.root.get_node("Rooms"), ReferenceRect)
        self._curios = [it for it in props.values() if it.searchable or it.kind in words.EMPTY]
        view.pilot.allow([*self._curios, self.door])
        self.session.settings_changed.connect(self._twinkle)

    def settle(self, run: Run) -> None:
        """Put the player and the sparkles where the run has them."""
        if run.position:
            self.view.put(run.position)
        if self.outside and run.stage is Stage.LOCKED:  # The door has moved since the save.
            self.view.put("Start")
        for holder in run.sparkling:
            picture = self.view.zone.props[holder].picture
            sparkle = add_scene(self.view.above_fog, "mansion/sparkle", AnimatedSprite2D)
            sparkle.position = (picture.position + picture.size * Vector2(0.5, 0.3)).floor()
            self.sparkles[holder] = sparkle
        self._twinkle()

    def show_run(self, run: Run) -> None:
        self.view.pilot.frozen = not run.roaming
        for holder in self.sparkles.keys() - set(run.sparkling):
            self.sparkles.pop(holder).queue_free()
        if run.stage is not Stage.LOCKED and run.window is None and not self.door_open:
            self.door_open = True
            self.door.sprite.play("open")
            self.view.open(self.door)
            self.view.pilot.allow(self._curios)

    @property
    def outside(self) -> bool:
        return self.view.zone.to_pixels(self.view.walker.spot).y >= self.door.global_position.y

    @property
    def way_out(self) -> Vector2:
        """From the player to the middle of the door's threshold."""
        half = Vector2(self.door.footprint.x * self.view.zone.tile / 2, 0)
        return self.door.global_position + half - self.view.walker.position

    @property
    def next_leg(self) -> Vector2:
        """The way to set off for the door, round walls and furniture."""
        plan = self.view.zone.plan
        doorway = {cell.shifted(0, dy) for cell in plan.fixture("Door").cells for dy in (-1, 0)}
        way = bearing(plan, self.view.walker.spot, doorway)
        return Vector2(*way) if way else Vector2.DOWN

    def room_at(self, point: Vector2) -> Message | None:
        rooms = (room for room in self._rooms if room.get_global_rect().has_point(point))
        return next((words.ROOMS.get(room.name) for room in rooms), None)

    def room_of(self, piece: str) -> Message | None:
        return self.room_at(self.view.zone.props[piece].global_position + Vector2(1, -1))

    def portrait(self, piece: str) -> Texture2D:
        sprite = self.view.zone.props[piece].sprite
        return sprite.sprite_frames.get_frame_texture(sprite.animation, 0)

    def is_dark(self, on_screen: Vector2) -> bool:
        return self.view.darkness.brightness_at(self.view.to_world(on_screen)) < _DARK

    def _twinkle(self) -> None:
        for index, sparkle in enumerate(self.sparkles.values()):
            if self.session.settings.reduced_motion:
                sparkle.pause()
                sparkle.frame = _STILL_SPARKLE
            else:
                sparkle.play()
                sparkle.frame = index
