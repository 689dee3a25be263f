"""The errands on the narrowest screen, by touch and the Back button."""

from dataclasses import replace

from godot import Node, Vector2i
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules.journey import farm
from numerola.rules.journey.shop import HAGGLE_WON


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    hands, session = bot.hands, bot.session
    hands.mode, hands.tree.root.size = "touch", Vector2i(640, 360)
    screen = await bot.enter_land()

    async def back():
        hands.tree.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
        await hands.wait(3)
        assert not screen.pause_menu.visible

    async def meet(person):
        session.journey = replace(session.journey, talking_to=person)
        screen = await bot.quit_and_resume(LandScreen)
        await bot.play_until(screen, lambda: screen.visit.errand)
        await hands.wait(30)
        return screen, screen.visit.errand

    await bot.play_until(screen, lambda: screen.visit.errand)
    await hands.wait(30)
    assert screen.visit.errand.card.visible
    await back()
    assert screen.visit.errand is None
    assert farm.PLANNED not in session.journey.marks
    screen, _ = await meet("helmi")
    await bot.play_until(screen, lambda: farm.PLANNED in session.journey.marks)
    await bot.play_until(screen, lambda: screen.visit.errand is None)

    screen, shop = await meet("pekka")

    async def speech_is_clear_of(sheet):
        for language in ("en", "fi"):
            session.change_language(language)
            await hands.wait(4)
            await bot.album.shoot(f"{sheet.name}-{language}")
            speech, paper = shop.remark.get_parent().get_global_rect(), sheet.get_global_rect()
            assert sheet.visible and not speech.intersects(paper), (language, speech, paper)
            assert shop.get_global_rect().encloses(speech.merge(paper)), (language, speech, paper)

    await speech_is_clear_of(shop.sheet)
    await hands.push(shop.haggle)
    await speech_is_clear_of(shop.card)
    await back()
    assert shop.haggle.is_visible_in_tree() and not shop.card.visible
    session.journey = session.journey.marked(HAGGLE_WON)
    for row in shop.rows:
        await hands.push(row.more)
    await speech_is_clear_of(shop.sheet)
    assert shop.reminder.visible and len(shop.bill.messages) == 2, "the sheet is not at its fullest"
    await hands.push(shop.pay)
    await speech_is_clear_of(shop.card)
    await back()
    assert screen.puzzles.attempt is None
    await speech_is_clear_of(shop.sheet)
    await back()
    assert screen.visit.errand is None
    return "scenario: passed"
