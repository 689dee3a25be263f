"""What the player is told about a run that is over."""

from __future__ import annotations

from numerola.rules.mansion.run import CLUES, Clue, Run
from numerola.rules.text import Message, msg, msg_plural


def at_first_try(clue: Clue) -> bool:
    return clue.tries == (clue.digit,)


def summary(run: Run) -> Message:
    count = sum(map(at_first_try, run.clues))
    if count == CLUES:
        return msg("Every clue at the first try! Even the ghost is clapping.")
    if count == 0:
        return msg("The clues fought back, but you never gave up.")
    return msg_plural(
        "You solved {count} clue at the first try.",
        "You solved {count} clues at the first try.",
        count,
    )


def verdict(clue: Clue) -> Message:
    """Say how the clue went: the player's tries, and the hints that they took."""
    if not clue.tries:
        tries = msg("You guessed this digit at the lock.")
    elif at_first_try(clue):
        tries = msg("You answered {digit} at the first try.", digit=clue.digit)
    else:
        tries = msg("Your tries: {digits}.", digits=", ".join(map(str, clue.tries)))
    if not clue.attempt.hints_shown:
        return tries
    hints = msg_plural(
        "You took {count} hint.", "You took {count} hints.", clue.attempt.hints_shown
    )
    return msg("{remark} {closing}", remark=tries, closing=hints)
