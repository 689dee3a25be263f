"""The eleven chests, in the order of the Codex."""

from __future__ import annotations

from dataclasses import dataclass

from numerola.rules.devlandia.syntax import CodeLanguage
from numerola.rules.text import Message, msg


@dataclass(frozen=True)
class Chest:
    language: CodeLanguage
    whereabouts: Message
    part: str = ""
    """Tells apart two chests of one language."""

    @property
    def name(self) -> str:
        return f"{self.language} {self.part}".strip()


CHESTS = {
    "html": Chest(CodeLanguage.HTML, msg("This chest keeps warm at the Ski Lodge.")),
    "css": Chest(CodeLanguage.CSS, msg("This chest glitters by the ice cave.")),
    "php": Chest(CodeLanguage.PHP, msg("This chest stands by a hut in the village.")),
    "sql": Chest(CodeLanguage.SQL, msg("This chest listens to the windmill.")),
    "csharp": Chest(CodeLanguage.CSHARP, msg("This chest is sealed in the Archive.")),
    "javascript": Chest(CodeLanguage.JAVASCRIPT, msg("This chest hides under the old oak.")),
    "java": Chest(CodeLanguage.JAVA, msg("This chest bakes beside the pyramid.")),
    "python1": Chest(CodeLanguage.PYTHON, msg("This chest lies in the island's ruins."), "I"),
    "python2": Chest(CodeLanguage.PYTHON, msg("This chest cools off at the oasis."), "II"),
    "cpp1": Chest(CodeLanguage.CPP, msg("This chest waits on the pier."), "I"),
    "cpp2": Chest(CodeLanguage.CPP, msg("This chest washed up with the shipwreck."), "II"),
}
