"""Fades between screens, says when saving fails, and closes the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from godot import (
    CanvasLayer,
    ColorRect,
    Control,
    DisplayServer,
    Input,
    Texture2D,
    exposed,
    load,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.motion import fade_in, wait
from numerola.nodes.resources import forget_glyphs, forget_kept
from numerola.services.memory import return_gaps, tidy

if TYPE_CHECKING:
    from numerola.rules.class_codes import ClassCode

TITLE_SCREEN = "res://scenes/ui/title_screen.tscn"
LAND_SCREEN = "res://scenes/lands/land_screen.tscn"
WORLD_MAP = "res://scenes/ui/world_map.tscn"
CLASS_SCREEN = "res://scenes/teachers/class_screen.tscn"

_FADE_SECONDS = 0.3
_WARNING_SECONDS = 10


@exposed
class Curtain(CanvasLayer):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    cloth = onready(ColorRect, "%Cloth")
    save_warning = onready(Control, "%SaveWarning")

    def _ready(self) -> None:
        self.get_tree().auto_accept_quit = False
        self.get_tree().root.close_requested.connect(self.quit)
        self.session.save_failed.connect(self._warn_of_failed_save)
        self.session.language_changed.connect(self._name_window)
        self.get_tree().root.ready.connect(self._name_window)
        Input.set_custom_mouse_cursor(load("res://assets/art/ui/cursor.png", Texture2D))

    @property
    def drawn(self) -> bool:
        return self.cloth.visible

    async def close(self) -> None:
        self.cloth.show()
        await self._fade_to(1.0)

    async def open(self) -> None:
        await self._fade_to(0.0)
        self.cloth.hide()

    async def change_screen(self, path: str, between: Callable[[], None] = lambda: None) -> None:
        """Replace the current screen. Spawn it with the curtain as owner, to outlive the screen.

        `between` is called when the old screen has left the tree, and before the new one enters.
        """
        if self.drawn:
            return
        tree = self.get_tree()
        await self.close()
        tree.paused = False
        tree.root.gui_release_focus()  # While the screen is still whole, and can answer to it.
        tree.unload_current_scene()  # First, so that two screens are never in memory together.
        between()
        forget_kept()
        forget_glyphs()
        return_gaps()
        tree.change_scene_to_file(path)
        await tree.scene_changed
        tidy()
        await tree.process_frame  # A new screen is drawn once before its camera has moved.
        await self.open()

    async def go_on(self) -> None:
        """Change to the screen for the place where the profile is. Spawn it as `change_screen`."""
        code = self.session.class_code
        await self.change_screen(_screen_for(code, self.session.profile.place))

    async def go_to_class(self, code: ClassCode) -> None:
        """Join only between the screens, so that the old one cannot save into the new set."""
        from numerola.rules.journey.classroom import join_class

        def join() -> None:
            self.session.profile = join_class(self.session.profile, code)

        await self.change_screen(_screen_for(code, None), join)

    async def quit(self, status: int = 0) -> None:
        self.session.flush()
        await self.sound.silence()
        Input.set_custom_mouse_cursor(None)
        self.get_tree().quit(status)

    async def _name_window(self) -> None:
        """Take off the "(DEBUG)" that the engine adds at the start and with each new language."""
        for _ in range(2):
            await self.get_tree().process_frame
        DisplayServer.window_set_title(self.get_tree().root.title)

    async def _warn_of_failed_save(self) -> None:
        fade_in(self.save_warning)
        await wait(self, _WARNING_SECONDS)
        self.save_warning.hide()

    async def _fade_to(self, opacity: float) -> None:
        tween = self.create_tween()
        tween.tween_property(self.cloth, "modulate:a", opacity, _FADE_SECONDS)
        await tween.finished


def _screen_for(code: ClassCode | None, own_place: str | None) -> str:
    from numerola.services.places import load_atlas  # The title opens without the rules.

    if (place := code.place if code else own_place) is None:
        return CLASS_SCREEN if code else WORLD_MAP
    screen = load_atlas().places[place].screen
    return f"res://scenes/{screen}.tscn" if screen else LAND_SCREEN
