from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from numerola.rules.journey import farm, farm_talk, shop, shop_talk
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.shop import Refusal
from numerola.rules.puzzles import Grade
from numerola.rules.puzzles.topics.field import Field, Way
from numerola.services.content import load_content
from numerola.services.text import load_translator

TONIC, TEA, BAG = (load_content().items[name] for name in ("tonic", "tea", "seed_bag"))
RIGHT, WRONG = Grade(True, Fraction(1), None), Grade(False, Fraction(0), None)
english = load_translator("en")


def planned(gold=40, bags=0, grade=WRONG):
    """A field of 29 tiles, which takes 58 seeds from 6 bags."""
    journey = Journey(1, gold=gold, errand=farm.Errand(Field(7, 5, 3, 2), 2))
    journey = farm.record(farm.record(farm.choose(journey, Way.SPLIT), grade), grade)
    return journey.with_items("seed_bag", bags)


def test_every_field_needs_rounding_up_and_its_bags_can_be_carried():
    errands = {farm.begin(Journey(seed)).errand for seed in range(200)}
    assert len(errands) > 30
    for errand in errands:
        seeds = len(set(errand.field.cells)) * errand.seeds_per_tile
        assert (errand.bags - 1) * 10 < seeds < errand.bags * 10
        assert 1 < errand.bags <= shop.MOST_CARRIED


def test_the_plan_is_marked_after_the_second_puzzle_and_survives_a_new_visit():
    journey = farm.record(farm.choose(farm.begin(Journey(1)), Way.COUNT), RIGHT)
    assert (journey.marks, journey.errand.puzzle.topic) == ({"farm_begun"}, "whole_bags")
    assert farm.begin(journey) == journey
    assert farm.record(journey, WRONG).marks == {"farm_begun", "farm_planned"}


@pytest.mark.parametrize(("bags", "coins"), [(1, 10), (5, 26), (6, 30), (7, 26), (15, 5)])
def test_the_right_number_of_bags_pays_best(bags, coins):
    done = farm.deliver(planned(gold=0, bags=bags))
    assert (done.gold, done.items["seed_bag"], "farm_done" in done.marks) == (coins, 0, True)


def test_careful_working_pays_more():
    assert farm.deliver(planned(gold=0, bags=6, grade=RIGHT)).gold == 36


def test_helmi_pays_once_and_only_for_bags():
    again = farm.deliver(planned(bags=6)).with_items("seed_bag", 6)
    assert farm.deliver(again) == again
    assert farm.deliver(planned()) == planned()


@pytest.mark.parametrize(
    ("bags", "words"), [(5, "4 tiles stay bare"), (7, "1 is left unopened"), (6, "the 2 seeds")]
)
def test_helmi_says_why(bags, words):
    assert words in " ".join(map(english, farm_talk.on_sowing(planned().errand, bags)))


@pytest.mark.parametrize(("gold", "paid", "change"), [(40, 20, 2), (19, 19, 1), (18, 18, 0)])
def test_a_sale_is_paid_in_tens_or_with_the_whole_purse(gold, paid, change):
    sale = shop.buy(Journey(1, gold=gold), {TONIC: 2, TEA: 1, BAG: 0})
    assert (sale.paid, sale.change, sale.journey.gold) == (paid, change, gold - 18)
    assert (sale.journey.items["tonic"], sale.journey.items["tea"]) == (4, 1)


@pytest.mark.parametrize(
    ("journey", "basket", "refusal", "words"),
    [
        (Journey(1), {TEA: 0}, Refusal.EMPTY_BASKET, "basket first"),
        (Journey(1, gold=7), {TEA: 1}, Refusal.TOO_DEAR, "1 coin short"),
        (Journey(1, gold=999), {TONIC: 14}, Refusal.TOO_HEAVY, "carry 15"),
        (farm.deliver(planned(bags=6)), {BAG: 1}, Refusal.FIELD_SOWN, "is sown"),
        (Journey(1, gold=0), {BAG: 1}, Refusal.TOO_DEAR, "2 coins short"),
        (planned(gold=0, bags=2), {BAG: 5}, Refusal.TOO_DEAR, "her tab"),
        (planned(gold=0), {BAG: 1, TONIC: 1}, Refusal.TOO_DEAR, "her tab"),
    ],
)
def test_a_refusal_has_a_reason(journey, basket, refusal, words):
    assert shop.buy(journey, basket) is refusal
    assert words in english(shop_talk.reason_for(refusal, journey, basket)[-1])


def test_a_basket_never_holds_less_than_nothing():
    assert shop.pick(Journey(1), {}, TEA, -1) == {TEA: 0}


def test_a_poor_party_finishes_the_farm_on_helmis_tab():
    sale = shop.buy(planned(gold=3), {BAG: 6})
    assert (sale.on_tab, sale.journey.gold) == (9, 0)
    assert farm.deliver(sale.journey).gold == 30 - 9


@pytest.mark.parametrize(("grade", "total"), [(RIGHT, 10), (WRONG, 13)])
def test_there_is_one_haggle_and_a_right_answer_lowers_every_bill(grade, total):
    journey = shop.record(shop.begin_haggle(Journey(1)), grade)
    assert not shop.may_haggle(journey)
    assert shop.record(journey, RIGHT) == journey
    assert shop.bill_for(journey, {TONIC: 1, TEA: 1}).total == total


def test_pekka_thanks_once_between_battles():
    thanked = shop.record(shop.begin_counting(shop.buy(Journey(1), {TEA: 1})), RIGHT)
    assert thanked.gold == 40 - 8 + 2
    assert not shop.may_count_change(shop.buy(thanked, {TEA: 1}))
    assert shop.may_count_change(shop.buy(replace(thanked, battles_begun=1), {TEA: 1}))


def test_no_shopping_makes_money_or_blocks_the_farm():
    for seed in range(100):
        rng = Random(seed)
        journey = planned(gold=rng.randrange(60))
        if seed % 2:
            journey = journey.marked(shop.HAGGLE_WON)
        for battles in range(12):
            sale = shop.buy(journey, {ware: rng.choice((0, 0, 1, 2)) for ware in (TONIC, TEA, BAG)})
            if isinstance(sale, shop.Sale):
                counts = shop.may_count_change(sale)
                after = shop.record(shop.begin_counting(sale), RIGHT) if counts else sale.journey
                assert 0 <= after.gold <= journey.gold
                journey = replace(after, battles_begun=battles)
        if missing := farm.bags_missing(journey):
            journey = shop.buy(journey, {BAG: missing}).journey
        assert "farm_done" in farm.deliver(journey).marks


@pytest.mark.parametrize(
    ("land", "wares"), [("numerola", [TONIC, TEA, BAG]), ("chancewood", [TONIC, TEA])]
)
def test_seed_bags_are_sold_only_in_a_land_with_a_farm(land, wares):
    assert shop.wares_in(load_content().lands[land], [TONIC, TEA, BAG]) == wares
