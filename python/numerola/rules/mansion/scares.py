"""When the ghost may show itself."""

from __future__ import annotations

from dataclasses import replace

from numerola.rules.mansion.events import GhostAppeared, Outcome
from numerola.rules.mansion.run import Run, Stage

LINGER_SECONDS = 5
CALM_LINGERS = 5
"""After a scare, the dark is safe for this many lingers."""

IN_THE_DARK = 0.25
AFTER_A_WRONG_ANSWER = 0.35
AFTER_A_WRONG_CODE = 1.0


def linger(run: Run, in_the_dark: bool, gentle: bool) -> Outcome:
    waited = Outcome(replace(run, calm=min(run.calm + 1, CALM_LINGERS)))
    if in_the_dark and run.calm >= CALM_LINGERS and run.stage is Stage.LOCKED:
        return haunt(waited, IN_THE_DARK, gentle)
    return waited


def haunt(outcome: Outcome, chance: float, gentle: bool) -> Outcome:
    """Perhaps add the ghost to what has happened."""
    if gentle:
        return outcome
    rng, haunting = outcome.run.haunting.draw()
    run = replace(outcome.run, haunting=haunting)
    if rng.random() >= chance:
        return Outcome(run, outcome.events)
    ghost = GhostAppeared(rng.random(), rng.random() < 0.5)
    return Outcome(replace(run, calm=0), (*outcome.events, ghost))
