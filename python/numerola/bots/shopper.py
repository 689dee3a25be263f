"""The bot on an errand. It haggles, counts its change, and brings Helmi just what she needs."""

from __future__ import annotations

from numerola.bots.album import Album
from numerola.bots.hands import Hands
from numerola.nodes.errands.errand_screen import ErrandScreen
from numerola.nodes.errands.farm_screen import FarmScreen
from numerola.nodes.errands.shop_screen import ShopScreen
from numerola.rules.journey import farm, shop
from numerola.rules.puzzles.topics.field import Way


class Shopper:
    def __init__(self, hands: Hands, album: Album) -> None:
        self._hands, self._album = hands, album
        self._has_shopped = False

    async def respond(self, errand: ErrandScreen) -> None:
        """Do the next thing, if the errand is waiting for one. The errand may end with it."""
        if isinstance(errand, FarmScreen):
            await self._farm(errand)
        elif isinstance(errand, ShopScreen):
            await self._shop(errand)

    async def _farm(self, screen: FarmScreen) -> None:
        buttons = screen.card.buttons
        if Way.COUNT in buttons:
            await self._album.shoot("farm-ways")
            await self._hands.push(buttons[list(Way)[screen.session.journey.seed % len(Way)]])
        elif buttons:
            await self._album.shoot("farm-too-few")
            await self._hands.push(buttons[False])
        elif screen.field.sown:
            await self._album.shoot("farm-sowing", 100)

    async def _shop(self, screen: ShopScreen) -> None:
        journey = screen.session.journey
        if screen.card.buttons:
            await self._album.shoot("shop-haggle" if shop.may_haggle(journey) else "shop-change")
            await self._hands.push(screen.card.buttons[True])
        elif not screen.sheet.visible:
            return
        elif shop.may_haggle(journey):
            await self._album.shoot("shop")
            await self._hands.push(screen.haggle)
        elif await self._fill_basket(screen):
            await self._album.shoot("shop-basket")
            self._has_shopped = True
            await self._hands.push(screen.pay)
        else:
            await self._album.shoot("shop-paid")
            await self._hands.push(screen.leave)

    async def _fill_basket(self, screen: ShopScreen) -> bool:
        """Take the missing bags, and on the first purchase one of each affordable ware."""
        journey = screen.session.journey
        for row in sorted(screen.rows, key=lambda row: row.item.for_battle):
            if row.item.for_battle:
                sale = shop.buy(journey, {**screen.basket, row.item: 1})
                wanted = int(not self._has_shopped and isinstance(sale, shop.Sale))
            else:
                wanted = farm.bags_missing(journey)
            for _ in range(wanted - screen.basket.get(row.item, 0)):
                await self._hands.push(row.more)
        return any(screen.basket.values())
