"""Speaks through Linux's Speech Dispatcher from threads, so that no call waits for the service.

The engine's own calls wait on the main thread, and for ever if the service hangs.
"""

from __future__ import annotations

import sys
import time
from contextlib import closing, suppress
from threading import Event, Thread

from numerola.services.speech_check import SpeechCheck
from numerola.services.speech_protocol import Conversation

_PATIENCE = 3.0
_LISTING = 5
"""How many times longer the list of voices may take. It has over ten thousand lines."""
_GLANCE = 0.03
_SECONDS_A_LETTER = 0.25
"""Slower than any voice. A service that takes longer has lost its sound."""
_GREETING = "SET SELF CLIENT_NAME player:numerola:voice"
_MANNER = ("PRIORITY message", "VOLUME 80", "NOTIFICATION end on", "NOTIFICATION cancel on")


class SpeechDispatcher:
    """Each utterance has a connection of its own, so a service that recovers is heard again."""

    def __init__(self, patience: float = _PATIENCE) -> None:
        self._patience = patience
        self._search: Thread | None = None
        self._languages: dict[str, str] | None = None
        self._over = Event()
        """Set when the latest utterance has ended, or is to end."""
        self._over.set()
        self._failing = False

    def voices(self) -> list[tuple[str, str]] | None:
        """List each voice's id and language, or give None until they are known."""
        if self._search is None:
            self._search = Thread(target=self._find_voices, name="voices", daemon=True)
            self._search.start()
        return None if self._languages is None else list(self._languages.items())

    def speak(self, words: str, voice: str) -> None:
        self.stop()
        self._over = Event()
        # Not a daemon: when the game closes, it has yet to break the words off.
        Thread(target=self._utter, args=(words, voice, self._over), name="speech").start()

    def stop(self) -> None:
        self._over.set()

    def is_speaking(self) -> bool:
        return not self._over.is_set()

    def _find_voices(self) -> None:
        languages: dict[str, str] = {}
        with suppress(OSError):
            check = SpeechCheck()
            while check.passed is None:
                time.sleep(_GLANCE)
            if check.passed:
                with closing(Conversation(self._patience * _LISTING)) as service:
                    service.ask(_GREETING)
                    rows = [line.split("\t") for line in service.ask("LIST SYNTHESIS_VOICES")]
                named = {row[0]: row[1] for row in rows if len(row) > 1}
                # eSpeak lists each voice again for each of a hundred effects, as `Finnish+whisper`.
                languages = {it: named[it] for it in named if it.rpartition("+")[0] not in named}
        self._languages = languages

    def _utter(self, words: str, voice: str, over: Event) -> None:
        try:
            with closing(Conversation(self._patience)) as service:
                service.ask(_GREETING)
                language = (self._languages or {}).get(voice)
                choice = (
                    *([f"LANGUAGE {language}"] if language else []),
                    f"SYNTHESIS_VOICE {voice}",
                )
                for setting in (*_MANNER, *choice):
                    service.ask(f"SET SELF {setting}")
                if not over.is_set():
                    service.say(words)
                    self._hear_out(service, len(words) * _SECONDS_A_LETTER, over)
            self._failing = False
        except OSError as error:
            if not self._failing:
                print(f"Nothing is read aloud for now: {error}", file=sys.stderr)
            self._failing = True
        finally:
            over.set()

    def _hear_out(self, service: Conversation, seconds: float, over: Event) -> None:
        """Ask something now and then, as a service that has hung sounds like a long sentence."""
        began = asked = time.monotonic()
        while not service.has_ended(_GLANCE):
            now = time.monotonic()
            if over.is_set() or now - began > self._patience + seconds:
                service.ask("CANCEL SELF")
                return
            if now - asked > self._patience / 3:
                service.ask("GET VOLUME")
                asked = now
