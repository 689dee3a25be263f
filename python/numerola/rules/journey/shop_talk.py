"""What Pekka says, and what stands on his bill."""

from __future__ import annotations

from numerola.rules.journey import farm, shop
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.shop import Basket, Bill, Refusal, Sale
from numerola.rules.text import Maths, Message, msg, msg_plural

_DISCOUNT = Maths(f"{shop.DISCOUNT_PERCENT}%")

HAGGLE_TERMS = (
    msg("Work out one discount, and Pekka takes {percent} off every bill.", percent=_DISCOUNT),
    msg("You get one try in the whole journey. There is no hurry, and hints are free."),
)
COUNTING_TERMS = msg(
    "Work out the bill and the change for Pekka, and he thanks you with {coins} coins.",
    coins=shop.THANK_YOU,
)


def greeting(journey: Journey) -> Message:
    if farm.bags_missing(journey):
        return msg("Seeds for Helmi? Whole bags only, whatever she told you.")
    if shop.HAGGLE_WON in journey.marks:
        return msg("My favourite customer, and my most expensive one!")
    return msg("Have a look! Looking is the one thing here that is free.")


def reminder(journey: Journey) -> Message | None:
    bags = farm.bags_planned(journey)
    return msg("Your plan for Helmi's field: {bags} bags.", bags=bags) if bags else None


def sum_up(bill: Bill) -> list[Message]:
    if not bill.entries:
        return [msg("Your basket is empty.")]
    working = " + ".join(f"{entry.count} * {entry.price}" for entry in bill.entries)
    lines = [msg("Basket: {working}", working=Maths(f"{working} = {bill.cost}"))]
    if bill.percent_off:
        exact = bill.cost * bill.percent_off % 100 == 0
        percent = Maths(f"{bill.percent_off}%")
        less = Maths(f"{bill.cost} - {bill.discount} = {bill.total}")
        lines.append(
            msg("{percent} off: {working}", percent=percent, working=less)
            if exact
            else msg("{percent} off, rounded: {working}", percent=percent, working=less)
        )
    return lines


def receipt(sale: Sale) -> Message:
    total = sale.bill.total
    if sale.on_tab:
        return msg(
            "The bill is {total} and you have {paid}. The rest goes on Helmi's tab!",
            total=total,
            paid=sale.paid,
        )
    if not sale.change:
        return msg("The bill is {total}, and you have it exactly. Lovely!", total=total)
    return msg(
        "The bill is {total} and you give me {paid}. Your change: {working}.",
        total=total,
        paid=sale.paid,
        working=Maths(f"{sale.paid} - {total} = {sale.change}"),
    )


def verdict(haggling: bool, right: bool) -> Message:
    if haggling and right:
        return msg("Ow, my profits! {percent} off for you, now and always.", percent=_DISCOUNT)
    if haggling:
        return msg("Bravely haggled! The prices stay, but the working is yours for free.")
    if right:
        return msg("Better than an abacus! Here are {coins} coins more.", coins=shop.THANK_YOU)
    return msg("We got there together. You have the right change.")


def reason_for(refusal: Refusal, journey: Journey, basket: Basket) -> list[Message]:
    match refusal:
        case Refusal.EMPTY_BASKET:
            return [msg("Nothing costs nothing. Put something in the basket first!")]
        case Refusal.TOO_HEAVY:
            return [
                msg("You can carry {most} of each. Think of your back!", most=shop.MOST_CARRIED)
            ]
        case Refusal.FIELD_SOWN:
            return [msg("Helmi's field is sown. Keep your coins!")]
        case Refusal.TOO_DEAR:
            short = shop.bill_for(journey, basket).total - journey.gold
            lines = [
                msg_plural("You are {count} coin short.", "You are {count} coins short.", short)
            ]
            if farm.bags_missing(journey):
                lines.append(
                    msg("Take only the bags that Helmi needs, and they can go on her tab.")
                )
            return lines
