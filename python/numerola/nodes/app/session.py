"""What every screen shares: the launch options, the settings, the language and the journey."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial
from importlib import import_module
from random import randrange
from typing import TYPE_CHECKING

from godot import OS, Node, Translation, TranslationServer, exposed, signal
from numerola.rules.text import Message
from numerola.services.launch import Launch
from numerola.services.paths import default_data_dir
from numerola.services.settings import Settings, read_settings, write_settings
from numerola.services.text import languages, load_translator

if TYPE_CHECKING:  # The title screen opens without loading the rules.
    from numerola.rules.journey.profile import Profile
    from numerola.rules.journey.progress import Journey
    from numerola.rules.puzzles import Puzzle


@exposed
class Session(Node):
    settings_changed = signal()
    language_changed = signal()

    def __init__(self) -> None:
        self.launch = Launch.from_args(OS.get_cmdline_user_args())
        self.data_dir = self.launch.data_dir or default_data_dir()
        self.settings, problems = read_settings(self.data_dir)
        for problem in problems:
            print(problem, file=sys.stderr)
        self._profile: Profile | None = None
        self._use_language(self.launch.lang or self.settings.language or OS.get_locale_language())

    def _ready(self) -> None:
        if self.launch.bot:
            self.get_tree().root.ready.connect(partial(self._start_bot, self.launch.bot))

    @property
    def language(self) -> str:
        return self._translator.language

    @property
    def playing(self) -> bool:
        return self._profile is not None

    @property
    def profile(self) -> Profile:
        """The open profile. Assigning to it is all that it takes to have a change saved."""
        assert self._profile
        return self._profile

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self._profile = profile

    @property
    def journey(self) -> Journey:
        """The journey through the land where the player is."""
        assert self.profile.place
        return self.profile.journeys[self.profile.place]

    @journey.setter
    def journey(self, journey: Journey) -> None:
        assert self.profile.place
        self.profile = self.profile.with_journey(self.profile.place, journey)

    @property
    def seed(self) -> int:
        """What puzzles are drawn from. `--seed` gives everyone the same, whatever their profile."""
        return self.profile.seed if self.launch.seed is None else self.launch.seed

    @property
    def recent(self) -> tuple[Puzzle, ...]:
        """The puzzles not to repeat. `--seed` has none, since they differ between players."""
        return self.profile.recent if self.launch.seed is None else ()

    def text(self, message: Message) -> str:
        return self._translator(message)

    def new_seed(self) -> int:
        return randrange(2**31) if self.launch.seed is None else self.launch.seed

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.settings_changed.emit()
        try:
            write_settings(self.data_dir, settings)
        except OSError as error:
            print(f"The settings cannot be saved in {self.data_dir}: {error}", file=sys.stderr)

    def change_language(self, code: str) -> None:
        self._use_language(code)
        self.change_settings(replace(self.settings, language=code))
        self.language_changed.emit()

    def _start_bot(self, name: str) -> None:
        """Start one of `numerola.bots`, or a test's own bot from its file."""
        if name.endswith(".py"):
            import_module("runpy").run_path(name)["start"](self)
        else:
            import_module(f"numerola.bots.{name}").start(self)

    def _use_language(self, code: str) -> None:
        """Give Python's labels and the scenes' own texts the same catalogue."""
        known = any(language.code == code for language in languages())
        self._translator = load_translator(code if known else "en")
        translation = Translation()
        translation.locale = self.language
        for context, source, text in self._translator.entries():
            translation.add_message(source, text, context or "")
        TranslationServer.clear()
        TranslationServer.add_translation(translation)
        TranslationServer.set_locale(self.language)
