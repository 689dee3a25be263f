"""What the foreman says about a shift."""

from __future__ import annotations

from numerola.rules.mindwork.board import RESERVE
from numerola.rules.mindwork.commands import Refusal
from numerola.rules.mindwork.shift import Shift, ShiftPhase
from numerola.rules.text import Message, msg, msg_plural


def advice(shift: Shift) -> Message:
    if shift.phase in (ShiftPhase.WON, ShiftPhase.LOST):
        return Refusal.SHIFT_OVER.reason
    if shift.phase is ShiftPhase.CHOOSING:
        if all(shift.layout):
            return msg("The table is full. The card you keep replaces the marked one.")
        return msg("Keep one card. Look at the belt: what will the brain need next?")
    if not shift.actions_left:
        return Refusal.NO_ACTIONS.reason
    if not shift.shortfall:
        return msg("The need is met! Plan ahead, or press the big round button.")
    have, waiting = shift.totals, filter(None, (shift.layout[spot] for spot in RESERVE))
    if any(have[card.emotion] < shift.need.get(card.emotion, 0) for card in waiting):
        return msg("A card that you need is in the reserve. Only cards on the board count.")
    return msg_plural(
        "{count} point is missing. Join matching symbols to make the cards grow.",
        "{count} points are missing. Join matching symbols to make the cards grow.",
        shift.shortfall,
    )


def forecast(shortfall: int) -> Message:
    if not shortfall:
        return msg("After this move the need is met.")
    return msg_plural(
        "After this move {count} point is missing.",
        "After this move {count} points are missing.",
        shortfall,
    )


def verdict(shortfall: int) -> Message:
    if not shortfall:
        return msg("Just the right feelings! That earns the best cards.")
    return msg_plural(
        "You were {count} point short, so the brain shrinks.",
        "You were {count} points short, so the brain shrinks.",
        shortfall,
    )


def comparison(solved: Shift, played: Shift) -> Message:
    """Sum up the solver's round against the player's."""
    if solved.shortfall > played.shortfall:
        return msg("You beat the machine! It could not find your arrangement.")
    if solved.shortfall == played.shortfall:
        return msg("The machine met no more of the need than you did.")
    if not solved.shortfall:
        return msg("This way the whole need is met.")
    return msg_plural(
        "Even the machine is {count} point short.",
        "Even the machine is {count} points short.",
        solved.shortfall,
    )
