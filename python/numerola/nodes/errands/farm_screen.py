"""A visit to Helmi: plan her field on the first, and bring the seed bags on a later one."""

from __future__ import annotations

from godot import exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.app.sound import Sound
from numerola.nodes.errands.choice_card import ChoiceCard
from numerola.nodes.errands.errand_screen import ErrandScreen
from numerola.nodes.errands.field_view import FieldView
from numerola.nodes.lands.host import Host
from numerola.nodes.motion import fade_in, wait
from numerola.nodes.resources import picture
from numerola.rules.journey import farm, farm_talk
from numerola.rules.journey.story import Line
from numerola.rules.puzzles import Puzzle
from numerola.rules.puzzles.topics.field import Way
from numerola.rules.text import Message, msg

_PUZZLES = 2


@exposed
class FarmScreen(ErrandScreen):
    session = onready(Session, "/root/Session")
    sound = onready(Sound, "/root/Sound")
    field = onready(FieldView, "%Field")
    card = onready(ChoiceCard, "%Card")

    @property
    def errand(self) -> farm.Errand:
        return farm.errand_of(self.session.journey)

    async def visit(self, host: Host) -> None:
        self._host = host
        self.session.journey = journey = farm.begin(self.session.journey)
        self.field.lay_out(self.errand.field, self.errand.tiles_sown_by(self.errand.delivered))
        fade_in(self)
        if farm.DONE in journey.marks:
            await self._say(msg("Shh! The turnips are growing. I count them every evening."))
        elif farm.PLANNED in journey.marks or await self._plan():
            await self._deliver()

    async def _plan(self) -> bool:
        """Work out the area and the bags. Return False if the player leaves it for later."""
        while farm.PLANNED not in self.session.journey.marks:
            if puzzle := self.errand.puzzle:
                if await self._solve(puzzle):
                    await self._say(farm_talk.on_progress(self.session.journey))
                elif self.errand.measured:
                    return False
                else:
                    self.session.journey = farm.choose(self.session.journey, None)
            elif way := await self._choose_way():
                self.session.journey = farm.choose(self.session.journey, way)
            else:
                return False
        return True

    async def _choose_way(self) -> Way | None:
        self.card.present(
            "field",
            msg("Helmi's field"),
            msg("How many tiles of soil are there? Choose your way to find out."),
        )
        answers = {
            Way.COUNT: msg("Count the tiles"),
            Way.SPLIT: msg("Split it in two"),
            Way.SUBTRACT: msg("Subtract the corner"),
            None: msg("Later"),
        }
        return await self.card.choose(
            answers,
            declining=None,
            icon_of=lambda way: picture("errands", f"way_{way.value}") if way else None,
        )

    async def _solve(self, puzzle: Puzzle) -> bool:
        panel = self._host.panel
        panel.open(msg("Helmi's field"), farm.SEED_BAG if self.errand.measured else "field")
        panel.show_stars(self.errand.stars, _PUZZLES)
        panel.spotlight_moved.connect(self.field.light)
        attempt = await self._host.ask(puzzle)
        panel.spotlight_moved.disconnect(self.field.light)
        self.field.light()
        if attempt:
            self.session.journey = farm.record(self.session.journey, attempt.grade)
            panel.show_stars(self.errand.stars, _PUZZLES)
            await panel.acknowledge()
        panel.close()
        return attempt is not None

    async def _deliver(self) -> None:
        errand, bags = self.errand, farm.bags_carried(self.session.journey)
        if not bags:
            await self._say(farm_talk.shopping_list(errand))
            return
        if bags < errand.bags and not await self._sows_anyway(bags):
            return
        self.session.journey = farm.deliver(self.session.journey)
        await self.field.sow(errand.tiles_sown_by(bags))
        await wait(self, 0.4)
        await self._say(*farm_talk.on_sowing(errand, bags))
        self.sound.play("coin")
        await self._host.notice.announce(
            picture("icons", "field"),
            msg("Field sown!"),
            *farm_talk.account_of(farm.reward_for(errand, bags)),
        )

    async def _sows_anyway(self, bags: int) -> bool:
        self.field.light(self.errand.field.cells[self.errand.tiles_sown_by(bags) :])
        self.card.present(farm.SEED_BAG, msg("Too few bags"), *farm_talk.warning(self.errand, bags))
        answers = {False: msg("Fetch more bags"), True: msg("Sow anyway")}
        sowing = await self.card.choose(answers, declining=False)
        self.field.light()
        return sowing

    async def _say(self, *words: Message) -> None:
        await self._host.say([Line(self._host.person, text) for text in words])
