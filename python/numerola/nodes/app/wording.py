"""Gives Python's labels and the scenes' own texts the same language, and the same names of keys."""

from __future__ import annotations

import re
from collections.abc import Mapping

from godot import Translation, TranslationServer
from numerola.rules.text import Message
from numerola.services.text import languages, load_translator

_KEY_PLACEHOLDER = re.compile(r"\{(\w+)_key\}")


class Wording:
    def __init__(self, language: str) -> None:
        self.key_names: Mapping[str, Message | str] = {}
        self.use_language(language)

    def use_language(self, code: str) -> None:
        """An unknown code gives English."""
        known = any(language.code == code for language in languages())
        self.translator = load_translator(code if known else "en")
        translation = self._translation = Translation()
        translation.locale = self.translator.language
        for context, source, text in self.translator.entries():
            if text != source:
                translation.add_message(source, text, context or "")
        self._prompts = [entry for entry in self.translator.entries() if "_key}" in entry[1]]
        self.name_keys(self.key_names)
        TranslationServer.clear()
        TranslationServer.add_translation(translation)
        TranslationServer.set_locale(self.translator.language)

    def key_name(self, action: str) -> str:
        name = self.key_names.get(action, "")
        return name if isinstance(name, str) else self.translator(name)

    def name_keys(self, names: Mapping[str, Message | str]) -> None:
        """Fill the `{undo_key}` and its like in the scenes' texts."""
        self.key_names = names
        for context, source, text in self._prompts:
            named = _KEY_PLACEHOLDER.sub(lambda found: self.key_name(found[1]), text)
            self._translation.add_message(source, named, context or "")
