"""Helmi's side quest: measure her field, and bring the right number of seed bags."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING

from numerola.rules.puzzles import Grade, Puzzle
from numerola.rules.puzzles.topics.field import Field, Way, measure
from numerola.rules.puzzles.topics.whole_bags import sowing

if TYPE_CHECKING:  # A journey holds its errand.
    from numerola.rules.journey.progress import Journey

BEGUN, PLANNED, DONE = "farm_begun", "farm_planned", "farm_done"
SEED_BAG = "seed_bag"
BAG_SIZE = 10

_FULL_PAY = 30
_LEAST_PAY = 5
_LOST_FOR_A_BAG = 4
"""More than a bag costs, so that bringing too few never pays."""
_COINS_FOR_A_STAR = 3
_MOST_SEEDS = 90


@dataclass(frozen=True)
class Errand:
    field: Field
    seeds_per_tile: int
    puzzle: Puzzle | None = None
    """The puzzle being worked on. There is none while a way to measure is being chosen."""
    measured: bool = False
    stars: int = 0
    """The puzzles that were answered without a slip."""
    tab: int = 0
    """The coins that Helmi owes Pekka for bags that the party could not pay for."""
    delivered: int = 0

    @property
    def seeds(self) -> int:
        return self.field.area * self.seeds_per_tile

    @property
    def bags(self) -> int:
        return -(-self.seeds // BAG_SIZE)

    def tiles_sown_by(self, bags: int) -> int:
        return min(self.field.area, bags * BAG_SIZE // self.seeds_per_tile)


@dataclass(frozen=True)
class Reward:
    pay: int
    lost: int
    """What the wrong number of bags took from the full pay."""
    bonus: int
    tab: int

    @property
    def coins(self) -> int:
        return self.pay + self.bonus - self.tab


def begin(journey: Journey) -> Journey:
    """Lay out a field whose last bag is never full, so that rounding up matters."""
    if journey.errand:
        return journey
    errands = [
        Errand(Field(width, height, across, down), per_tile)
        for width, height, per_tile in product(range(6, 9), range(5, 7), (2, 3))
        for across, down in product(range(2, width - 2), range(2, height - 1))
    ]
    fair = [errand for errand in errands if errand.seeds % BAG_SIZE and errand.seeds < _MOST_SEEDS]
    generator, _ = journey.stream("farm").draw()
    return replace(journey.marked(BEGUN), errand=generator.choice(fair))


def errand_of(journey: Journey) -> Errand:
    assert journey.errand, "the farm has not been visited"
    return journey.errand


def choose(journey: Journey, way: Way | None) -> Journey:
    """Take up a way of measuring the field, or with None put it down again."""
    errand = errand_of(journey)
    puzzle = measure(errand.field, way) if way else None
    return replace(journey, errand=replace(errand, puzzle=puzzle), attempts=())


def record(journey: Journey, grade: Grade) -> Journey:
    """Move on from the finished puzzle. After a slip, the plan takes the right number."""
    errand = errand_of(journey)
    if errand.measured:
        journey, puzzle = journey.marked(PLANNED), None
    else:
        puzzle = sowing(errand.field.area, errand.seeds_per_tile, BAG_SIZE)
    errand = replace(errand, puzzle=puzzle, measured=True, stars=errand.stars + grade.right)
    return replace(journey, errand=errand, attempts=())


def bags_carried(journey: Journey) -> int:
    return journey.items.get(SEED_BAG, 0)


def bags_planned(journey: Journey) -> int:
    """Say how many bags Helmi is waiting for: none before the plan, or after the delivery."""
    waiting = PLANNED in journey.marks and DONE not in journey.marks
    return journey.errand.bags if journey.errand and waiting else 0


def bags_missing(journey: Journey) -> int:
    return max(0, bags_planned(journey) - bags_carried(journey))


def reward_for(errand: Errand, bags: int) -> Reward:
    pay = max(_LEAST_PAY, _FULL_PAY - _LOST_FOR_A_BAG * abs(bags - errand.bags))
    bonus = _COINS_FOR_A_STAR * errand.stars
    return Reward(pay, _FULL_PAY - pay, bonus, min(errand.tab, pay + bonus))


def deliver(journey: Journey) -> Journey:
    """Hand over every bag and take the reward. Nothing happens unless Helmi is waiting for them."""
    bags = bags_carried(journey)
    if not (bags and bags_planned(journey)):
        return journey
    errand = errand_of(journey)
    return replace(
        journey.marked(DONE).with_items(SEED_BAG, -bags),
        gold=journey.gold + reward_for(errand, bags).coins,
        errand=replace(errand, delivered=bags),
    )
