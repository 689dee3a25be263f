"""Draws the world at a low resolution, lights it, and enlarges it by a whole number."""

from __future__ import annotations

from math import exp
from random import uniform

from godot import (
    Color,
    Control,
    InputEvent,
    Node2D,
    Polygon2D,
    Rect2,
    SubViewport,
    TextureRect,
    Transform2D,
    Tween,
    Vector2,
    Vector2i,
    exposed,
    is_instance_valid,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.touch.device import Device
from numerola.nodes.touch.gestures import Gestures
from numerola.nodes.world.board import Board
from numerola.nodes.world.canvas import clear_window, covers_window, stretch_over
from numerola.nodes.world.flats import Flats
from numerola.nodes.world.stills import Stills
from numerola.rules.isometry import Point

_USUAL_VIEW = Vector2(426, 240)
"""The default zoom is the largest that still shows this many of the world's pixels."""
_HANDHELD_VIEW = Vector2(320, 176)
"""A finger needs larger tiles: about 64 by 32 dp."""
_LEAST_USUAL_ZOOM = 2
_UNDER_THE_HUD = Vector2(72, 112)
_ZOOM_STEPS = range(-1, 4)
_CATCH_UP_A_SECOND = 7.0
_CALMING_A_SECOND = 14.0


@exposed
class WorldView(Control):
    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    gestures = onready(Gestures, "%Gestures")
    viewport = onready(SubViewport, "%Viewport")
    lit = onready(SubViewport, "%Lit")
    flats = onready(Flats, "%Flats")
    stills = onready(Stills, "%Stills")
    mask = onready(SubViewport, "%Lit")
    """Where the lamps' glows are drawn."""
    lighting = onready(TextureRect, "%Lighting")
    display = onready(Polygon2D, "%Display")
    world = onready(Node2D, "%World")
    board = onready(Board, "%Board")
    overlay = onready(Node2D, "%Overlay")

    def __init__(self) -> None:
        self.bounds = Rect2(-4096, -4096, 8192, 8192)
        self.leash: Rect2 | None = None
        """The part of the world in which the player may move the middle of the view."""
        self.magnification = 1.0
        """Interface pixels to one of the world's."""
        self._zoom_step = 0
        self._subject: Node2D | None = None
        self._offset = Vector2.ZERO
        self._lag = Vector2.ZERO
        self._corner = Vector2.ZERO
        self._tremor = 0.0
        self._tinting: Tween | None = None
        self._pins: dict[Node2D, Node2D] = {}

    def _ready(self) -> None:
        self.resized.connect(self._fit)
        self.visibility_changed.connect(self._fit)
        self.get_window().size_changed.connect(self._fit)
        self._fit()

    def _exit_tree(self) -> None:
        clear_window(self.get_viewport(), needed=True)

    def _process(self, delta: float) -> None:
        self._lag *= exp(-_CATCH_UP_A_SECOND * delta)
        self._tremor = max(0.0, self._tremor - _CALMING_A_SECOND * delta)
        tremor = Vector2(uniform(-1, 1), uniform(-1, 1)) * self._tremor
        # Rounding the subject and the lag apart keeps a followed hero from shimmering.
        centre = self._clamped(self._goal().round() + self._lag.round()) + tremor.round()
        corner = (centre - self._extent() / 2).floor()
        if corner != self._corner:
            self._corner = corner
            transform = Transform2D.IDENTITY.translated(-corner)
            self.viewport.canvas_transform = self.lit.canvas_transform = transform
            self.stills.follow(Rect2(corner, Vector2(self.viewport.size)))
        self._place_pins()

    def _unhandled_input(self, event: InputEvent) -> None:
        self.zoom(event.is_action_pressed("zoom_in") - event.is_action_pressed("zoom_out"))

    def zoom(self, change: int) -> None:
        if change and self._zoom_step + change in _ZOOM_STEPS:
            self._zoom_step += change
            self._fit()

    @property
    def settled(self) -> bool:
        return self._lag.length() < 0.5

    @property
    def following(self) -> bool:
        return self._subject is not None

    def to_world(self, screen: Vector2) -> Point:
        point = screen / self.magnification + self._corner
        return Point(point.x, point.y)

    def to_screen(self, point: Vector2) -> Vector2:
        return (point - self._corner) * self.magnification

    def look_at(self, subject: Node2D | None, offset: Vector2, at_once: bool = False) -> None:
        """Glide to `offset` from a subject and stay with it. With none, `offset` is a place."""
        centre = self._clamped(self._goal() + self._lag)
        self._subject, self._offset = subject, offset
        self._lag = Vector2.ZERO if at_once else centre - self._goal()

    def pan(self, by: Vector2, at_once: bool = False) -> None:
        """Slide the view, as far as its leash allows."""
        within = self.leash or self.bounds
        goal = (self._clamped(self._goal()) + by).clamp(within.position, within.end)
        self.look_at(None, self._clamped(goal), at_once)

    def reveal(self, point: Vector2) -> None:
        """Slide just far enough to bring a point of the world away from the screen's edges."""
        reach = (self.size / 2 - _UNDER_THE_HUD) / self.magnification
        away = point - self._clamped(self._goal())
        if excess := away - away.clamp(-reach, reach):
            self.pan(excess)

    def shake(self, pixels: float) -> None:
        if not self.session.settings.reduced_motion:
            self._tremor = max(self._tremor, pixels)

    def tint(self, colour: Color, seconds: float = 0.5) -> None:
        """Set the light that falls where no lamp shines. White leaves the art as it is drawn."""
        if self._tinting:
            self._tinting.kill()
        self._tinting = self.create_tween()
        self._tinting.tween_property(
            self.lighting, "material:shader_parameter/ambient", colour, seconds
        )

    def pin(self, tag: Node2D, anchor: Node2D) -> None:
        """Keep a child of the overlay, drawn at the window's resolution, on a node of the world."""
        self._pins[tag] = anchor
        tag.global_position = self.to_screen(anchor.global_position)

    def _on_dragged(self, by: Vector2) -> None:
        self.pan(self._lag - by / self.magnification, at_once=True)

    def _place_pins(self) -> None:
        for tag, anchor in list(self._pins.items()):
            if is_instance_valid(tag) and is_instance_valid(anchor):
                tag.global_position = self.to_screen(anchor.global_position.round())
            else:
                del self._pins[tag]

    def _goal(self) -> Vector2:
        return self._offset + (self._subject.global_position if self._subject else Vector2.ZERO)

    def _extent(self) -> Vector2:
        return self.size / self.magnification

    def _clamped(self, centre: Vector2) -> Vector2:
        half = (self._extent() / 2).ceil()
        return centre.clamp(self.bounds.position + half, self.bounds.end - half)

    def _fit(self) -> None:
        if not (self.is_inside_tree() and self.size.x):
            return
        clear_window(self.get_viewport(), needed=not covers_window(self))
        stretch = self.get_viewport().get_final_transform().get_scale().x
        pixels = self.size * stretch
        wanted = _HANDHELD_VIEW if self.device.handheld else _USUAL_VIEW
        usual = max(_LEAST_USUAL_ZOOM, int(min(pixels / wanted)))
        zoom = max(1, usual + self._zoom_step * max(1, usual // 3))
        self.magnification = zoom / stretch
        size = (pixels / zoom).ceil()
        self.viewport.size = self.lit.size = Vector2i(int(size.x), int(size.y))
        self.stills.follow(Rect2(self._corner, size))
        stretch_over(self.display, size, self.magnification)
