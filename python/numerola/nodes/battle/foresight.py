"""Works out the enemies' intents a little in each frame, while an animation holds the eye."""

from __future__ import annotations

from collections import deque

from numerola.rules.combat.intents import Intent, unfold_intents
from numerola.rules.combat.state import Battle


class Foresight:
    def __init__(self, battle: Battle) -> None:
        self._found: dict[str, Intent] = {}
        self._steps = unfold_intents(battle, self._found)

    def advance(self) -> None:
        next(self._steps, None)

    def finish(self) -> dict[str, Intent]:
        deque(self._steps, maxlen=0)
        return self._found
