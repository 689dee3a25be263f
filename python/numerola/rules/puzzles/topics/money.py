"""A bill and its change: two things, then several of one, then several of each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from random import Random

from numerola.rules.formulas import Tint, row, term
from numerola.rules.puzzles.model import Note, Puzzle, integer_step
from numerola.rules.puzzles.pictures import PartBar
from numerola.rules.text import Maths, Message, msg, msg_plural

TOPIC = "money"

_FORMULA = row(
    term(msg("change"), Tint.VIOLET, msg("The coins that you get back.")),
    " = ",
    term(msg("paid"), Tint.BLUE, msg("The coins that you hand over.")),
    " - ",
    term(msg("bill"), Tint.GREEN, msg("What everything costs together.")),
)
NOTE = Note(
    msg("Money"),
    _FORMULA,
    msg("Multiply each price by how many you buy, and add up. Count on from the bill for change."),
)

_GOODS = (msg("Apple"), msg("Bun"), msg("Candle"), msg("Ribbon"), msg("Pencil"))
_COUNTS = {1: ((1, 1), (1, 1)), 2: ((2, 5), (1, 1)), 3: ((3, 6), (2, 4))}
_PRICES = {1: (2, 9), 2: (2, 9), 3: (4, 15)}
_PAID_IN = {1: 10, 2: 10, 3: 50}


@dataclass(frozen=True)
class Entry:
    """One line of a bill."""

    name: Message
    count: int
    price: int

    @property
    def cost(self) -> int:
        return self.count * self.price

    @property
    def working(self) -> str:
        return f"{self.count} * {self.price}" if self.count > 1 else str(self.price)


def make(level: int, rng: Random) -> Puzzle:
    entries = [
        Entry(name, rng.randint(*counts), rng.randint(*_PRICES[level]))
        for name, counts in zip(rng.sample(_GOODS, 2), _COUNTS[level], strict=True)
    ]
    bill, coin = sum(entry.cost for entry in entries), _PAID_IN[level]
    return change_from((bill // coin + 1) * coin, entries, level=level)


def change_from(paid: int, entries: Sequence[Entry], discount: int = 0, level: int = 2) -> Puzzle:
    cost = sum(entry.cost for entry in entries)
    bill = cost - discount
    change = paid - bill
    steps = (
        integer_step(
            msg("How much is the bill?"),
            bill,
            (cost, msg("Remember to take off the discount.")),
            (
                sum(entry.price for entry in entries) - discount,
                msg("That buys one of each. Multiply each price by how many you buy."),
            ),
            (entries[0].cost, msg("That is only the first thing on the bill.")),
        ),
        integer_step(
            msg("How much change do you get?"),
            change,
            (paid + bill, msg("It looks as if you added. Take the bill from what you paid.")),
            (change + 10, msg("Ten too many. Try counting on from the bill.")),
            (bill, msg("That is the bill. The change is what is left over.")),
            follows=f"{paid} - {{0}}",
        ),
    )
    working = " + ".join(entry.working for entry in entries) + (
        f" - {discount}" if discount else ""
    )
    hints = (
        msg("First find what everything costs. The rest of your money comes back."),
        msg("The bill is {working}.", working=Maths(working)),
        msg("The change is {working}.", working=Maths(f"{paid} - {bill}")),
    )
    summed = working if working == str(bill) else f"{working} = {bill}"
    solution = (
        msg("The bill is {working}.", working=Maths(summed)),
        msg("The change is {working}.", working=Maths(f"{paid} - {bill} = {change}")),
    )
    facts = [
        msg("{item}: {count} at {price} each.", item=e.name, count=e.count, price=e.price)
        for e in entries
    ]
    if discount:
        facts.append(msg("Discount: {discount}.", discount=discount))
    facts.append(msg_plural("You pay with {count} coin.", "You pay with {count} coins.", paid))
    text = reduce(lambda first, second: msg("{first} {second}", first=first, second=second), facts)
    picture = PartBar((bill, change), unknown=(0, 1))
    return Puzzle(TOPIC, level, text, steps, hints, solution, picture, _FORMULA, tuple(facts))
