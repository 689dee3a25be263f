"""The system's speech, and the seam at which a test puts a stand-in for it."""

from __future__ import annotations

from typing import Protocol

from godot import OS, DisplayServer, Engine
from numerola.services.speech_dispatcher import SpeechDispatcher

_VOLUME = 90


class Synthesiser(Protocol):
    def voices(self) -> list[tuple[str, str]] | None:
        """List each voice's id and language. There are none while the service is starting.

        None means that the service is still being checked.
        """

    def speak(self, words: str, voice: str) -> None: ...

    def stop(self) -> None: ...

    def is_speaking(self) -> bool: ...


class SystemSynthesiser:
    """The engine's calls only queue the words, except on Linux, where they wait for a service."""

    def __init__(self) -> None:
        on_linux = OS.get_name() == "Linux"
        self._speech: Synthesiser = SpeechDispatcher() if on_linux else _EngineSpeech()

    def voices(self) -> list[tuple[str, str]] | None:
        if not DisplayServer.has_feature(DisplayServer.FEATURE_TEXT_TO_SPEECH):
            return []
        return self._speech.voices()

    def speak(self, words: str, voice: str) -> None:
        self._speech.speak(words, voice)

    def stop(self) -> None:
        self._speech.stop()

    def is_speaking(self) -> bool:
        return self._speech.is_speaking()


class _EngineSpeech:
    """The engine starts the system's service at the first call, so the project setting is off."""

    def voices(self) -> list[tuple[str, str]] | None:
        # Only asking shows that there is no service, and the engine calls that an error.
        printing, Engine.print_error_messages = Engine.print_error_messages, False
        try:
            return [(voice["id"], voice["language"]) for voice in DisplayServer.tts_get_voices()]
        finally:
            Engine.print_error_messages = printing

    def speak(self, words: str, voice: str) -> None:
        DisplayServer.tts_speak(words, voice, _VOLUME, interrupt=True)

    def stop(self) -> None:
        DisplayServer.tts_stop()

    def is_speaking(self) -> bool:
        return DisplayServer.tts_is_speaking()
