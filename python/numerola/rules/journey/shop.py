"""Pekka's shop: a basket, its bill and change, and the journey's one haggle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

from numerola.rules.combat.kinds import Item
from numerola.rules.journey import farm
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.story import Land
from numerola.rules.puzzles import Attempt, Grade, Puzzle
from numerola.rules.puzzles.topics import money, percentages

HAGGLED, HAGGLE_WON = "haggled", "haggle_won"
DISCOUNT_PERCENT = 20
MOST_CARRIED = 15
THANK_YOU = 2
"""No more than the cheapest ware costs, so that counting change never makes a profit."""

_PAID_IN = 10

Basket: TypeAlias = Mapping[Item, int]


class Refusal(Enum):
    EMPTY_BASKET = auto()
    TOO_DEAR = auto()
    TOO_HEAVY = auto()
    FIELD_SOWN = auto()


@dataclass(frozen=True)
class Bill:
    entries: tuple[money.Entry, ...]
    percent_off: int

    @property
    def cost(self) -> int:
        return sum(entry.cost for entry in self.entries)

    @property
    def discount(self) -> int:
        """To the nearest coin."""
        return (self.cost * self.percent_off + 50) // 100

    @property
    def total(self) -> int:
        return self.cost - self.discount


@dataclass(frozen=True)
class Sale:
    journey: Journey
    bill: Bill
    paid: int

    @property
    def change(self) -> int:
        return max(0, self.paid - self.bill.total)

    @property
    def on_tab(self) -> int:
        return max(0, self.bill.total - self.paid)


def wares_in(land: Land, items: Iterable[Item]) -> list[Item]:
    """Seed bags are sold only where there is a field to sow."""
    has_farm = any(farm.DONE in talk.gives for talk in land.conversations)
    return [item for item in items if has_farm or item.id != farm.SEED_BAG]


def bill_for(journey: Journey, basket: Basket) -> Bill:
    entries = (money.Entry(item.name, count, item.price) for item, count in basket.items() if count)
    return Bill(tuple(entries), DISCOUNT_PERCENT if HAGGLE_WON in journey.marks else 0)


def pick(journey: Journey, basket: Basket, item: Item, change: int) -> Basket | Refusal:
    """Put wares in the basket or take them out. The purse has no say until it is time to pay."""
    picked = {**basket, item: max(0, basket.get(item, 0) + change)}
    return _unsellable(journey, picked) or picked


def buy(journey: Journey, basket: Basket) -> Sale | Refusal:
    """Pay in tens, or with the whole purse when that is less."""
    bill = bill_for(journey, basket)
    if not bill.entries:
        return Refusal.EMPTY_BASKET
    if refusal := _unsellable(journey, basket):
        return refusal
    if (short := bill.total - journey.gold) > 0 and not _is_for_helmi(journey, basket):
        return Refusal.TOO_DEAR
    paid = min(journey.gold, -(-bill.total // _PAID_IN) * _PAID_IN)
    if short > 0:
        errand = farm.errand_of(journey)
        journey = replace(journey, errand=replace(errand, tab=errand.tab + short))
    for item, count in basket.items():
        journey = journey.with_items(item.id, count)
    return Sale(replace(journey, gold=max(0, -short)), bill, paid)


def may_count_change(sale: Sale) -> bool:
    """Pekka asks for help once between battles."""
    return sale.change > 0 and _counted_mark(sale.journey) not in sale.journey.marks


def begin_counting(sale: Sale) -> Journey:
    puzzle = money.change_from(sale.paid, sale.bill.entries, sale.bill.discount)
    return replace(sale.journey.marked(_counted_mark(sale.journey)), attempts=(Attempt(puzzle),))


def may_haggle(journey: Journey) -> bool:
    return HAGGLED not in journey.marks


def begin_haggle(journey: Journey) -> Journey:
    generator, _ = journey.stream("haggle").draw()
    puzzle = percentages.discount_of(DISCOUNT_PERCENT, generator)
    return replace(journey, attempts=(Attempt(puzzle),))


def open_puzzle(journey: Journey) -> Puzzle | None:
    """Find the haggle or the counting of change that has been begun and not recorded."""
    puzzles = (attempt.puzzle for attempt in journey.attempts)
    return next((p for p in puzzles if p.topic in (money.TOPIC, percentages.TOPIC)), None)


def is_haggle(puzzle: Puzzle) -> bool:
    return puzzle.topic == percentages.TOPIC


def record(journey: Journey, grade: Grade) -> Journey:
    """Put the open puzzle away, and give what a right answer earns."""
    puzzle = open_puzzle(journey)
    if puzzle is None:
        return journey
    journey = replace(journey, attempts=())
    if is_haggle(puzzle):
        return (journey.marked(HAGGLE_WON) if grade.right else journey).marked(HAGGLED)
    return replace(journey, gold=journey.gold + THANK_YOU * grade.right)


def _unsellable(journey: Journey, basket: Basket) -> Refusal | None:
    for item, count in basket.items():
        if count and item.id == farm.SEED_BAG and farm.DONE in journey.marks:
            return Refusal.FIELD_SOWN
        if count and journey.items.get(item.id, 0) + count > MOST_CARRIED:
            return Refusal.TOO_HEAVY
    return None


def _is_for_helmi(journey: Journey, basket: Basket) -> bool:
    """Only the bags that her field still lacks may go on her tab."""
    lacking = {farm.SEED_BAG: farm.bags_missing(journey)}
    return all(count <= lacking.get(item.id, 0) for item, count in basket.items())


def _counted_mark(journey: Journey) -> str:
    return f"counted_change_{journey.battles_begun}"
