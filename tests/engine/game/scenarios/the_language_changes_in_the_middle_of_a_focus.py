from godot import Key
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.services.settings import read_settings


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    hands, screen = bot.hands, await bot.enter_land()
    panel = screen.puzzles
    desk = screen.battle.desk
    while not panel.attempt:
        await bot.play_until(screen, lambda: desk.battle or panel.clock.is_visible_in_tree())
        if desk.battle and desk.battle.active.id == "kai":
            for key in (Key.KEY_F, Key.KEY_TAB, Key.KEY_ENTER):
                await hands.press(key)
        if desk.battle:
            await hands.press(Key.KEY_SPACE)
    await hands.type("1")
    await hands.press(Key.KEY_ESCAPE)
    seconds_left = panel.clock.value
    await hands.push(screen.pause_menu.get_node("%Settings"))
    for key in (Key.KEY_ENTER, Key.KEY_DOWN, Key.KEY_ENTER):
        await hands.press(key)
    assert panel.title.text == "Keskity: Iskusarja"
    assert panel.check.atr(panel.check.text) == "Vastaa"
    assert read_settings(bot.session.data_dir)[0].language == "fi"
    assert panel.clock.value == seconds_left

    await hands.press(Key.KEY_ESCAPE)
    await hands.press(Key.KEY_ESCAPE)
    await hands.type("2")
    assert panel.get_viewport().gui_get_focus_owner().text == "12"
    await hands.wait(9 * 60)
    assert panel.feedback.text.startswith("Aika loppui.")
    return "scenario: passed"
