"""Shows one of the story's pictures, as large as its room allows."""

from __future__ import annotations

from collections.abc import Collection
from math import ceil

from godot import Control, Node, Node2D, Sprite2D, Vector2, exposed
from numerola.nodes.motion import fade_in
from numerola.nodes.resources import add_scene, children_of
from numerola.nodes.world.ambience import set_still

_PICTURE = Vector2(440, 150)
_LOGO_MARGIN = 4
_ACTION_WIDTH = 320
"""The middle of a picture, which is never cut off."""


@exposed
class PictureFrame(Control):
    def __init__(self) -> None:
        self.picture: Node2D | None = None
        self._shown = ""

    def _ready(self) -> None:
        self.resized.connect(self._fit)

    def show_picture(self, name: str, cleared: Collection[str], *, still: bool) -> None:
        """A picture's `Flags` are named after places, and fly for those that are cleared."""
        if name == self._shown:
            return
        if self.picture:
            self.picture.queue_free()
        self._shown = name
        self.picture = picture = add_scene(self, f"story/pictures/{name}", Node2D, keep=False)
        if flags := picture.get_node_or_null("Flags"):
            for flag in children_of(flags, Node2D):
                flag.visible = flag.name in cleared
        self._fit()
        if still:
            set_still(picture, still)
            picture.process_mode = Node.ProcessMode.PROCESS_MODE_DISABLED
        else:
            fade_in(picture)

    def _fit(self) -> None:
        """Cover the frame with whole pixels of the screen. Sky and sides give way first."""
        if not self.picture:
            return
        size, pixel = self.size, self.get_viewport().get_final_transform().get_scale().x
        cover = max(size.x / _PICTURE.x, size.y / _PICTURE.y)
        zoom = min(ceil(cover * pixel - 0.001) / pixel, size.x / _ACTION_WIDTH)
        spare = size - _PICTURE * zoom
        top = min(spare.y, spare.y / 2)
        if isinstance(logo := self.picture.get_node_or_null("Logo"), Sprite2D):
            # A logo is the one thing in a sky that must be seen, so there the ground gives way.
            box = logo.transform * logo.get_rect()
            top = max(top, min(0, _LOGO_MARGIN - box.position.y * zoom))
        self.picture.scale = Vector2(zoom, zoom)
        self.picture.position = Vector2(spare.x / 2, top).round()
