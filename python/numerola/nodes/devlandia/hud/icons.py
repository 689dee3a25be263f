"""The HUD's pictures, by name."""

from __future__ import annotations

from godot import Texture2D
from numerola.nodes.resources import picture
from numerola.rules.devlandia.clock import DayPhase

_PHASES = {DayPhase.DAY: "sun", DayPhase.DUSK: "dusk", DayPhase.NIGHT: "moon"}


def icon(name: str) -> Texture2D:
    return picture("devlandia_cast/icons", name)


def phase_icon(phase: DayPhase) -> Texture2D:
    return icon(_PHASES[phase])
