"""Reports a land's progress, and stops a bot that makes none, saying where it was."""

from __future__ import annotations

import sys

from godot import Engine
from numerola.bots.hands import BotError
from numerola.nodes.lands.land_screen import LandScreen

_FRAMES_A_MINUTE = 60 * 60
_MOST_MINUTES_A_STEP = 6


class Watchdog:
    def __init__(self, screen: LandScreen) -> None:
        self._screen, self._marks = screen, screen.journey.marks
        self._since = Engine.get_process_frames()

    def check(self) -> None:
        journey, now = self._screen.journey, Engine.get_process_frames()
        if news := journey.marks - self._marks:
            minutes = now / _FRAMES_A_MINUTE
            print(f"{minutes:4.1f} min: {', '.join(sorted(news))}", file=sys.stderr, flush=True)
            self._marks, self._since = journey.marks, now
        elif now - self._since > _MOST_MINUTES_A_STEP * _FRAMES_A_MINUTE:
            doing = journey.stage or journey.talking_to or f"walking at {journey.cell}"
            where = f"{self._screen.area.id}, {doing}, after {journey.battles_begun} battles"
            raise BotError(f"the bot is stuck in {where}")
