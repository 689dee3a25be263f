"""What the mansion says to the player who roams it."""

from __future__ import annotations

from math import atan2, tau

from numerola.rules.mansion.commands import Refusal
from numerola.rules.mansion.run import CLUES, Run, Stage
from numerola.rules.text import Message, msg, msg_plural

WELCOME = msg("Six measurements are hidden here, each one digit. Unlock the door and escape!")
WALK_OUT = Refusal.ALREADY_OPEN.reason

ROOMS = {
    "Foyer": msg("Foyer"),
    "DiningHall": msg("Dining Hall"),
    "Parlour": msg("Parlour"),
    "Gallery": msg("Gallery"),
    "Kitchen": msg("Kitchen"),
    "SittingRoom": msg("Sitting Room"),
    "Study": msg("Study"),
    "Cellar": msg("Cellar"),
    "GrandHall": msg("Grand Hall"),
    "Library": msg("Library"),
    "Crypt": msg("Crypt"),
    "Laboratory": msg("Laboratory"),
    "ExitHall": msg("Exit Hall"),
}

EMPTY = {
    "table": (
        msg("Only crumbs. Someone has lined them up by size."),
        msg("Under the table sits a spider, knitting eight socks."),
    ),
    "desk": (
        msg("A letter, written in invisible ink. Probably."),
        msg("The drawer slides shut again, all by itself. How rude."),
    ),
    "shelf": (
        msg("A bookworm looks up at you. “Shh!”"),
        msg("“How to Haunt Politely”. It is 300 years overdue."),
    ),
    "barrel": (
        msg("Pickles. One of them winks."),
        msg("You whisper “hello”. The barrel whispers “goodbye”."),
    ),
    "crate": (
        msg("Spare sheets, each with two eyeholes."),
        msg("Inside is a smaller crate. Inside that is a smaller crate."),
    ),
    "sarcophagus": (
        msg("A muffled voice: “Five more centuries, Mum.”"),
        msg("A note on the lid: “Out for a walk. Back at midnight.”"),
    ),
    "fireplace": (
        msg("The flames wave at you. You wave back."),
        msg("Nothing but soot. Now some of it is on your nose."),
    ),
    "cauldron": (
        msg("Blub. It smells of socks and peppermint."),
        msg("A frog is having a bath in there. Sorry!"),
    ),
    "sofa": (msg("The cushion is dented. Someone is still sitting there."),),
    "statue": (msg("You lose the staring contest."),),
    "sink": (msg("Drip. Drip. That one dripped upwards."),),
    "armour": (msg("The visor creaks open. “Occupied!”"),),
    "bust": (msg("He would love to help, but he has no hands."),),
    "clock": (msg("Tock, tick. Tock, tick. It is running backwards."),),
    "globe": (msg("It spins by itself, and stops at this very house."),),
    "piano": (msg("It plays three notes. You did not touch it."),),
    "plant": (msg("The plant sniffs you. Luckily, it has already eaten."),),
    "scales": (msg("Both pans are empty, yet one of them sinks."),),
}
"""What an empty piece offers, by its kind."""
_ANY_EMPTY = (msg("Dust, dust and... a-choo!"), msg("Something tiny scuttles away, giggling."))

_DIRECTIONS = (
    msg("The front door is to the east."),
    msg("The front door is to the south-east."),
    msg("The front door is to the south."),
    msg("The front door is to the south-west."),
    msg("The front door is to the west."),
    msg("The front door is to the north-west."),
    msg("The front door is to the north."),
    msg("The front door is to the north-east."),
)


def nothing_in(kind: str, turn: int) -> Message:
    remarks = EMPTY.get(kind, _ANY_EMPTY)
    return remarks[turn % len(remarks)]


def whisper(room: Message) -> Message:
    return msg("The walls whisper: “{room}...”", room=room)


def recalled(run: Run, index: int) -> Message:
    digit = run.clues[index].digit
    return msg("Clue {number} was here. Its digit is {digit}.", number=index + 1, digit=digit)


def progress(run: Run) -> Message:
    if run.found == CLUES:
        return msg("You have the whole code!")
    return msg_plural(
        "Well measured! {count} clue is still hidden.",
        "Well measured! {count} clues are still hidden.",
        CLUES - run.found,
    )


def direction(east: float, south: float) -> Message:
    """Say which way the front door is, from how far east and south of the player it lies."""
    return _DIRECTIONS[round(atan2(south, east) / tau * len(_DIRECTIONS)) % len(_DIRECTIONS)]


def heading_out(run: Run) -> bool:
    return run.found == CLUES or run.stage is not Stage.LOCKED


def goal(run: Run) -> Message:
    if run.stage is not Stage.LOCKED:
        return msg("Walk out of the door")
    return msg("Go to the front door") if heading_out(run) else msg("Search whatever sparkles")
