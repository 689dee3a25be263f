"""Starts a place's bot, and is the bot of the isometric lands."""

from __future__ import annotations

from collections.abc import Callable

from godot import Button, Key
from numerola.bots.bot import Bot, bot_for
from numerola.bots.captain import Captain
from numerola.bots.hands import BotError
from numerola.bots.pupil import Pupil
from numerola.bots.running import run_bot
from numerola.bots.shopper import Shopper
from numerola.bots.walker import Walker
from numerola.bots.watchdog import Watchdog
from numerola.nodes.app.session import Session
from numerola.nodes.lands.land_screen import LandScreen
from numerola.nodes.resources import children_of
from numerola.nodes.ui.world_map import WorldMap
from numerola.rules.combat.coach import Lesson
from numerola.rules.journey.progress import current_goal, heading, side_goal
from numerola.rules.learning import topics_in


def start(session: Session) -> None:
    async def play() -> str:
        bot = bot_for(session)
        await bot.play()
        if topics_in(bot.place) and not session.profile.knowledge:
            raise BotError("no answer reached the learner model")
        return f"playthrough: reached {session.launch.until}"

    run_bot(session, play())


class Playthrough(Bot):
    @property
    def on_site(self) -> bool:
        return isinstance(self.hands.tree.current_scene, LandScreen)

    def scenery(self) -> str:
        screen = self.hands.tree.current_scene
        if not isinstance(screen, LandScreen):
            return self.place
        return f"{self.place} {screen.area.id}" + " battle" * bool(screen.battle.battle)

    async def play(self) -> None:
        screen = await self.enter_land()
        stages = [stage.id for stage in screen.land.stages]
        until = self.session.launch.until or stages[-1]

        def done() -> bool:
            if until == stages[-1]:
                land, journey = screen.land, screen.journey
                return not (current_goal(land, journey) or side_goal(land, journey))
            return until in screen.journey.marks

        def half_way() -> bool:
            battle = screen.battle.battle
            return bool(battle and battle.round > 1 and screen.puzzles.attempt)

        await self.play_until(screen, half_way)
        screen = await self._quit_and_resume(screen)
        await self.play_until(screen, lambda: screen.explorer.active and done())
        if Lesson.FOCUS not in self.session.profile.lessons:
            raise BotError("the land was won without a Focus")
        await self.album.shoot("end")
        await self.leave_by("%ToMap")
        await self.screen(WorldMap)
        await self.album.shoot("world-map")

    async def enter_land(self) -> LandScreen:
        return await self.enter(LandScreen)

    async def play_until(self, screen: LandScreen, done: Callable[[], bool]) -> None:
        """Respond to whatever the game is waiting for."""
        hands, album = self.hands, self.album
        walker, captain = Walker(hands, album, screen), Captain(hands, album, screen.battle)
        pupil = Pupil(hands, album, screen.puzzles)
        shopper = Shopper(hands, album)
        watchdog = Watchdog(screen)
        while not done():
            watchdog.check()
            if line := screen.dialogue.line:
                if screen.dialogue.more.visible:
                    await album.shoot(f"{screen.area.id}-talk-{line.speaker.id}")
                await hands.push(screen.dialogue, Key.KEY_ENTER)
            elif screen.notice.visible:
                await album.shoot(f"notice-{len(screen.journey.marks)}")
                buttons = children_of(screen.notice.buttons, Button)
                await hands.push(next(button for button in buttons if button.visible))
            elif attempt := screen.puzzles.attempt:
                await pupil.answer(attempt, "focus" if screen.battle.battle else "trial")
            elif screen.puzzles.proceed.visible:
                if screen.battle.battle:
                    await album.shoot("focus-ready")
                await hands.push(screen.puzzles.proceed)
            elif battle := screen.battle.desk.battle:
                await captain.give_order(battle, screen.journey.stage or "")
            elif errand := screen.visit.errand:
                await shopper.respond(errand)
            elif screen.explorer.active and not screen.party.leader.walking:
                await walker.head_for(_destination(screen))
            elif screen.board.has_node("SealBreak"):
                await album.shoot("seal-broken", 14)
            elif screen.board.has_node("Pillar"):
                await album.shoot("focus-released", 14)
            await self.hands.wait()

    async def _quit_and_resume(self, screen: LandScreen) -> LandScreen:
        """Close the profile in mid-battle, and check that it comes back from the disk."""
        battle, attempt = screen.battle.battle, screen.puzzles.attempt
        screen = await self.quit_and_resume(LandScreen)
        await self.play_until(screen, lambda: screen.puzzles.attempt is not None)
        if (screen.battle.battle, screen.puzzles.attempt) != (battle, attempt):
            raise BotError("the battle did not resume where it was left")
        print("playthrough: quit and resumed in the middle of a battle")
        return screen


def _destination(screen: LandScreen) -> str:
    """Follow the goals, doing a side quest first once the party is about to leave its area."""
    land, journey = screen.land, screen.journey
    goal, side = current_goal(land, journey), side_goal(land, journey)
    if side and (goal is None or side.area == screen.area.id != goal.area):
        shopping = side.until == "farm_done" and not journey.items.get("seed_bag")
        return "pekka" if shopping else heading(land, journey, side)
    if goal is None:
        raise BotError("there is nothing left to do")
    return heading(land, journey, goal)
