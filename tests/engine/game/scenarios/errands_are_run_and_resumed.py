from dataclasses import replace

from godot import Control, Key, Vector2i, spawn
from numerola.bots.album import Album
from numerola.bots.hands import Hands
from numerola.bots.pupil import Pupil
from numerola.bots.running import run_bot
from numerola.bots.shopper import Shopper
from numerola.nodes.errands.errand_screen import ErrandScreen
from numerola.nodes.lands.host import Host
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.dialogue_box import DialogueBox
from numerola.nodes.ui.notice import Notice
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.journey.profile import Profile
from numerola.rules.journey.progress import Journey
from numerola.rules.puzzles.topics.field import Way
from numerola.services.content import load_content
from numerola.services.saves.codec import decode, encode


def start(session):
    run_bot(session, play(session))


class Visitor:
    """Opens the errands on a bare screen, as a land does."""

    def __init__(self, session, use_mouse, journey, shots):
        self.session, self.screen = session, None
        self.hands = Hands(session.get_tree(), "mouse" if use_mouse else "keys")
        self.album = Album(self.hands, shots)
        self.shopper = Shopper(self.hands, self.album)
        session.open_throw_away(Profile("Aino", 1, journeys={"numerola": journey}))

    async def open(self, name):
        """Start from the saved profile alone, as after quitting."""
        session, content = self.session, load_content()
        if self.screen:
            self.screen.queue_free()
        await self.hands.wait(2)
        session.profile = decode(encode(session.profile), Profile, content)
        keeper = {"farm": "helmi", "shop": "pekka"}[name]
        session.journey = replace(session.journey, talking_to=keeper)
        self.screen = Control()
        self.hands.tree.root.add_child(self.screen)
        self.screen.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
        self.errand = add_scene(self.screen, f"errands/{name}", ErrandScreen)
        parts = {"dialogue_box": DialogueBox, "puzzle_panel": PuzzlePanel, "notice": Notice}
        windows = [add_scene(self.screen, f"ui/{part}", kind) for part, kind in parts.items()]
        for window in windows:
            window.hide()
        self.host = Host(session, content, *windows)
        self.pupil = Pupil(self.hands, self.album, self.host.panel)
        self.visit = spawn(self.errand.visit(self.host), owner=self.errand)
        await self.hands.wait(2)

    async def carry_on(self, until=lambda: False):
        host = self.host
        while not (self.visit.done or until()):
            if host.dialogue.line:
                await self.album.shoot(f"talk-{len(self.session.journey.marks)}", 100)
                await self.hands.push(host.dialogue, Key.KEY_ENTER)
            elif host.notice.visible:
                await self.album.shoot("reward")
                await self.hands.push(host.notice.proceed)
            elif host.panel.attempt:
                await self.pupil.answer(host.panel.attempt, "errand")
            elif host.panel.proceed.visible:
                await self.hands.push(host.panel.proceed)
            else:
                await self.shopper.respond(self.errand)
            await self.hands.wait()

    async def quit_and_resume_in(self, name, topic):
        def begun():
            attempt = self.host.panel.attempt
            return attempt and attempt.puzzle.topic == topic and attempt.marks

        await self.carry_on(begun)
        left = self.host.panel.attempt
        await self.open(name)
        assert left.marks
        assert self.host.panel.attempt == left


async def play(session):
    tree = session.get_tree()
    tree.root.size = Vector2i(*session.launch.size)
    tree.unload_current_scene()
    shots = session.launch.shots
    await careful(Visitor(session, False, Journey(6), shots))
    await penniless(Visitor(session, True, Journey(2, gold=0), shots and shots.parent))
    return "scenario: passed"


async def careful(bot):
    await bot.open("farm")
    await bot.quit_and_resume_in("farm", "field")
    await bot.quit_and_resume_in("farm", "whole_bags")
    await bot.carry_on()
    assert bot.session.journey.marks == {"farm_begun", "farm_planned"}

    await bot.open("shop")
    await bot.quit_and_resume_in("shop", "percentages")
    await bot.quit_and_resume_in("shop", "money")
    await bot.carry_on()
    journey = bot.session.journey
    assert journey.items == {"tonic": 3, "tea": 1, "seed_bag": journey.errand.bags}
    assert journey.gold == 40 - round(0.8 * (13 + 2 * journey.errand.bags)) + 2

    await bot.open("farm")
    await bot.carry_on()
    assert bot.session.journey.gold == journey.gold + 36
    assert bot.errand.field.sown == journey.errand.field.area


async def penniless(bot):
    await bot.open("farm")
    await bot.hands.push(bot.errand.card.buttons[Way.COUNT])
    await bot.album.shoot("counting")
    await bot.hands.push(bot.host.panel.leave)
    await bot.carry_on()

    await bot.open("shop")
    tonics, _, bags = bot.errand.rows
    for button in (tonics.more, bot.errand.pay):
        await bot.hands.push(button)
    await bot.album.shoot("refused")
    assert bot.errand.remark.messages[0].id == "You are {count} coin short."
    for button in (tonics.fewer, bags.more, bags.more, bot.errand.pay, bot.errand.leave):
        await bot.hands.push(button)
    assert bot.visit.done

    await bot.open("farm")
    await bot.carry_on()
    assert bot.session.journey.items["seed_bag"] == 2
    await bot.open("farm")
    await bot.hands.push(bot.errand.card.buttons[True])
    await bot.carry_on()
    assert "farm_done" in bot.session.journey.marks
    assert bot.errand.field.sown == 20 // bot.session.journey.errand.seeds_per_tile
