"""Events among equally likely outcomes: coins from a pouch, two dice, flipped coins, spinners."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from numerola.rules.puzzles.chance_pictures import (
    ChancePicture,
    CoinFlips,
    DiceTable,
    Pouch,
    Reading,
)
from numerola.rules.terrain import Cell
from numerola.rules.text import Message, msg, msg_plural

ROLLS = tuple(Cell(x, y) for y in range(6) for x in range(6))

_POUCH_SIZES = {1: (4, 5, 6, 7, 8, 9, 10), 2: (8, 9, 10, 12, 14, 15, 16), 3: (15, 16, 18, 20, 24)}


@dataclass(frozen=True)
class Event:
    setting: Message
    """What is done, for a reader who sees the picture."""
    wish: Message
    """What is hoped for, as a clause: "the coin is gold"."""
    favourable: int
    total: int
    picture: ChancePicture
    contents: Message | None = None
    """What the picture shows, for a reader who does not see it."""
    miscounts: tuple[tuple[int, Message], ...] = ()
    """Slips in counting the favourable outcomes."""
    wrong_totals: tuple[tuple[int, Message], ...] = ()

    @property
    def chance(self) -> Fraction:
        return Fraction(self.favourable, self.total)

    @property
    def question(self) -> Message:
        return msg("What is the chance that {wish}?", wish=self.wish)


def sentences(first: Message | None, second: Message) -> Message:
    return msg("{remark} {closing}", remark=first, closing=second) if first else second


def draw_pouch(level: int, rng: Random) -> Pouch:
    total = rng.choice(_POUCH_SIZES[level])
    if level == 1:
        gold = rng.choice([gold for gold in range(1, total) if 2 * gold != total])
        return Pouch(gold, total - gold)
    first, second = sorted(rng.sample(range(1, total), 2))
    return Pouch(first, second - first, total - second)


def gold_coin(pouch: Pouch) -> Event:
    gold, silver, copper = pouch.gold, pouch.silver, pouch.copper
    contents = msg("Coins in the pouch: {gold} gold and {silver} silver.", gold=gold, silver=silver)
    if copper:
        contents = msg(
            "Coins in the pouch: {gold} gold, {silver} silver and {copper} copper.",
            gold=gold,
            silver=silver,
            copper=copper,
        )
    return Event(
        msg("You take one coin without looking."),
        msg("the coin is gold"),
        gold,
        gold + silver + copper,
        pouch,
        contents,
        wrong_totals=(
            (silver + copper, msg("The gold coins are outcomes too. Count every coin.")),
        ),
    )


def gold_or_silver(pouch: Pouch) -> Event:
    one_kind = msg("That is only one of the two metals. Either will do, so add them.")
    return replace(
        gold_coin(pouch),
        wish=msg("the coin is gold or silver"),
        favourable=pouch.gold + pouch.silver,
        miscounts=((pouch.gold, one_kind), (pouch.silver, one_kind)),
    )


def roll(wish: Message, fits: Callable[[Cell], bool], reading: Reading = Reading.SUM) -> Event:
    cells = tuple(filter(fits, ROLLS))
    unordered = sum(cell.x <= cell.y for cell in cells)
    order = msg("The dice can swap their numbers: 1 and 2 is another outcome than 2 and 1.")
    pairs = msg("Each face of one die goes with all six faces of the other.")
    return Event(
        msg("You roll two dice."),
        wish,
        len(cells),
        len(ROLLS),
        DiceTable(cells, reading),
        miscounts=((unordered, order),),
        wrong_totals=(
            (12, pairs),
            (11, msg("There are 11 sums, but they are not equally likely. Count the cells.")),
            (21, order),
        ),
    )


def sum_of(total: int) -> Event:
    return roll(msg("the sum is {sum}", sum=total), lambda cell: Reading.SUM.of(cell) == total)


def sum_from(least: int) -> Event:
    wish = msg("the sum is at least {sum}", sum=least)
    event = roll(wish, lambda cell: Reading.SUM.of(cell) >= least)
    above = event.favourable - sum_of(least).favourable
    return replace(event, miscounts=((above, _at_least(least)), *event.miscounts))


def heads_from(least: int, coins: int) -> Event:
    heads = {cell: sum(faces) for cell, faces in CoinFlips(coins).outcomes.items()}
    cells = tuple(cell for cell, count in heads.items() if count >= least)
    exactly = list(heads.values()).count(least)
    return Event(
        msg("You flip {coins} coins. A crown is heads.", coins=coins),
        msg_plural("at least {count} coin shows heads", "at least {count} coins show heads", least),
        len(cells),
        len(heads),
        CoinFlips(coins, cells),
        miscounts=((exactly, _at_least(least)), (len(cells) - exactly, _at_least(least))),
        wrong_totals=(
            (coins + 1, msg("It matters which coin shows which side. Count the cells.")),
        ),
    )


def gold_wheel(rng: Random, gold: int, sectors: int) -> tuple[int, ...]:
    return tuple(rng.sample([1] * gold + [0] * (sectors - gold), sectors))


def wheel_chance(wheel: tuple[int, ...]) -> Fraction:
    return Fraction(sum(wheel), len(wheel))


def describe_wheels(wheels: tuple[tuple[int, ...], ...]) -> Message:
    words = None
    for letter, wheel in zip("ABC", wheels, strict=False):
        line = msg(
            "Spinner {letter} has {sectors} equal sectors, {gold} of them gold.",
            letter=letter,
            sectors=len(wheel),
            gold=sum(wheel),
        )
        words = sentences(words, line)
    assert words
    return words


def _at_least(least: int) -> Message:
    return msg("“At least {least}” means {least} or anything more.", least=least)
