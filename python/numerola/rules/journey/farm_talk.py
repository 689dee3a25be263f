"""What Helmi says while her field is planned and sown."""

from __future__ import annotations

from numerola.rules.journey import farm
from numerola.rules.journey.farm import BAG_SIZE, Errand, Reward
from numerola.rules.journey.progress import Journey
from numerola.rules.text import Message, msg, msg_plural


def on_progress(journey: Journey) -> Message:
    errand = farm.errand_of(journey)
    if farm.PLANNED in journey.marks:
        return msg(
            "{seeds} seeds, so {bags} bags. Pekka won't sell half a bag. I have asked.",
            seeds=errand.seeds,
            bags=errand.bags,
        )
    return msg(
        "{area} tiles! So that's where that number went. Now, how much seed do we need?",
        area=errand.field.area,
    )


def shopping_list(errand: Errand) -> Message:
    return msg(
        "Bring me {bags} seed bags from Pekka's shop. If your purse runs dry, I have a tab there.",
        bags=errand.bags,
    )


def warning(errand: Errand, bags: int) -> tuple[Message, ...]:
    return (
        msg("Bags in the plan: {planned}. You have {bags}.", planned=errand.bags, bags=bags),
        _shortage(errand, bags),
        msg("Helmi will pay less for a smaller harvest."),
    )


def on_sowing(errand: Errand, bags: int) -> tuple[Message, ...]:
    if bags < errand.bags:
        return (
            _shortage(errand, bags),
            msg("Fewer turnips to sell means less to pay you. The hens will love the dust bath!"),
        )
    if spare := bags - errand.bags:
        return (
            msg_plural(
                "All green! But {planned} bags were enough, and {count} is left unopened.",
                "All green! But {planned} bags were enough, and {count} are left unopened.",
                spare,
                planned=errand.bags,
            ),
            msg("Spare seed brings mice, so part of your pay must go to the cat. Thank you, dear!"),
        )
    return (
        msg("Every tile is green, and not a bag wasted! My grandmother would have hugged you."),
        msg_plural(
            "The hens get the {count} seed that is left over.",
            "The hens get the {count} seeds that are left over.",
            bags * BAG_SIZE - errand.seeds,
        ),
    )


def account_of(reward: Reward) -> list[Message]:
    parts = (
        (reward.pay, msg("Pay: {coins}", coins=reward.pay + reward.lost)),
        (reward.lost, msg("Wrong number of bags: {coins}", coins=-reward.lost)),
        (reward.bonus, msg("Careful working: +{coins}", coins=reward.bonus)),
        (reward.tab, msg("Pekka's tab: {coins}", coins=-reward.tab)),
    )
    earned = msg_plural("You earned {count} coin.", "You earned {count} coins.", reward.coins)
    return [*(line for coins, line in parts if coins), earned]


def _shortage(errand: Errand, bags: int) -> Message:
    return msg_plural(
        "We need {needed} seeds. With only {seeds} of them, {count} tile stays bare.",
        "We need {needed} seeds. With only {seeds} of them, {count} tiles stay bare.",
        errand.field.area - errand.tiles_sown_by(bags),
        seeds=bags * BAG_SIZE,
        needed=errand.seeds,
    )
