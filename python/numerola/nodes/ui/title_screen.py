"""The first screen."""

from __future__ import annotations

from godot import Button, Control, exposed, onready, spawn
from numerola.nodes.app.curtain import LAND_SCREEN, Curtain
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.ui.settings_window import SettingsWindow
from numerola.services.text import Language, languages


@exposed
class TitleScreen(Control):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    curtain = onready(Curtain, "/root/Curtain")
    play = onready(Button, "%Play")
    resume = onready(Button, "%Continue")
    language = onready(Button, "%NextLanguage")
    settings = onready(SettingsWindow, "%SettingsWindow")

    def _ready(self) -> None:
        begun = self.session.playing
        self.play.visible, self.resume.visible = not begun, begun
        (self.resume if begun else self.play).grab_focus()
        self.session.language_changed.connect(self._name_next_language)
        self._name_next_language()
        self.sound.play_music("title")
        if self.session.launch.place and not self.session.launch.bot and not begun:
            self._on_play_pressed()

    def _next_language(self) -> Language:
        codes = [language.code for language in languages()]
        return languages()[(codes.index(self.session.language) + 1) % len(codes)]

    def _name_next_language(self) -> None:
        # In its own words, so that a child who cannot read this screen can still find it.
        self.language.text = self._next_language().name

    def _on_play_pressed(self) -> None:
        if not self.session.playing:
            from numerola.rules.journey.profile import Profile

            self.session.profile = Profile("", self.session.new_seed())
        spawn(self.curtain.change_screen(LAND_SCREEN), owner=self.curtain)

    def _on_language_pressed(self) -> None:
        self.session.change_language(self._next_language().code)

    async def _on_settings_pressed(self) -> None:
        await self.settings.open()

    async def _on_quit_pressed(self) -> None:
        await self.curtain.quit()
