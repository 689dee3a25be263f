"""A picture of the tiles and markers round the view, drawn again only when it is out of date."""

from __future__ import annotations

from godot import (
    Node2D,
    Rect2,
    Sprite2D,
    SubViewport,
    Transform2D,
    Vector2i,
    exposed,
    onready,
)

_MARGIN = 20
"""More pixels than a walker's view moves between two beats, so walking costs no further drawing."""


@exposed
class Stills(SubViewport):
    picture = onready(Sprite2D, "%StillPicture")
    tiles = onready(Node2D, "%SortedTiles")

    def __init__(self) -> None:
        self._view = self._drawn = Rect2()

    def follow(self, view: Rect2) -> None:
        """Be told the part of the world that is seen."""
        resized, self._view = view.size != self._view.size, view
        if resized:
            self.size = Vector2i(*map(int, view.grow(_MARGIN).size))
        if resized or not self._drawn.encloses(view):
            self.refresh()

    def refresh(self) -> None:
        """Draw again in the next frame. A timer's beat calls this, for the animated tiles."""
        self._drawn = self._view.grow(_MARGIN)
        self.picture.position = self._drawn.position
        self.canvas_transform = Transform2D(0.0, -self._drawn.position)
        self.render_target_update_mode = SubViewport.UPDATE_ONCE
