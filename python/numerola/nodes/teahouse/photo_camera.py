"""The room's camera: photographs a part of the screen for the player's album."""

from __future__ import annotations

import sys
from dataclasses import dataclass

from godot import (
    DisplayServer,
    Image,
    ImageTexture,
    Node,
    Rect2,
    Rect2i,
    Texture2D,
    exposed,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.thrift import thrift_of
from numerola.rules.text import Message, msg
from numerola.services.album import PhotoAlbum

_PIXELS_A_UNIT = 2
"""A picture is as large as the part would be in a 1280x720 window, whatever the window is."""


@dataclass(frozen=True)
class Photo:
    texture: Texture2D | None
    """None where nothing is drawn, as in a headless run."""
    remark: Message
    """Tells the player whether the picture was kept."""


@exposed
class PhotoCamera(Node):
    session = onready(Session, "/root/Session")

    async def take(self, part: Rect2) -> Photo:
        """Photograph `part`, in the layout's coordinates, as the next frame shows it."""
        await self.get_tree().process_frame
        image = self._capture(part)
        if image is None:
            return Photo(None, msg("The camera could not take a picture."))
        return Photo(ImageTexture.create_from_image(image), self.keep(image))

    def keep(self, image: Image) -> Message:
        """Put a picture in the album, and return what to tell the player."""
        folder = self.session.profile_folder
        if folder is None:
            return msg("This visit is not saved, so the picture is not kept.")
        album = PhotoAlbum.of(folder)
        try:
            album.add(image.save_png_to_buffer())
        except OSError as error:
            print(f"The picture cannot be saved in {album.folder}: {error}", file=sys.stderr)
            return msg("The picture could not be saved. The disk may be full.")
        return msg("The picture is in your album.")

    def _capture(self, part: Rect2) -> Image | None:
        if DisplayServer.get_name() == "headless":
            return None
        screen, layout = thrift_of(self).photograph(), self.get_viewport().get_visible_rect()
        part = part.intersection(layout)
        if not part.has_area():
            return None
        zoom = screen.get_width() / layout.size.x
        image = screen.get_region(Rect2i(*(round(n * zoom) for n in (*part.position, *part.size))))
        width, height = (max(1, round(side * _PIXELS_A_UNIT)) for side in part.size)
        image.resize(width, height, Image.INTERPOLATE_NEAREST)
        image.convert(Image.FORMAT_RGB8)
        return image
