from dataclasses import replace

from godot import (
    Input,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    JoyAxis,
    JoyButton,
    Key,
    Rect2,
)
from numerola.bots.running import run_bot
from numerola.bots.teahouse import Player
from numerola.nodes.resources import add_scene
from numerola.nodes.teahouse.bubble import Bubble
from numerola.rules.journey.profile import Profile
from numerola.rules.teahouse.layout import SHELVES
from numerola.rules.teahouse.setup import TeaSetup
from numerola.rules.teahouse.state import TeaPhase
from numerola.rules.text import msg

SEATS = ["arrows", "wasd", "pad0", "pad1", "pointer"]


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    bot.session.profile = Profile("Ada", 1, place="teahouse")
    await bot.curtain.go_on()
    bot.house = bot.hands.tree.current_scene
    assert bot.house.get_node("%ChatCorner").over_jars.get_rect() == Rect2(44, 50, 184, 250)
    await make_a_team(bot)
    await each_device_moves_its_own_cursor(bot)
    await a_pause_hides_the_light_and_stops_the_clock(bot)
    await the_spotter_calls_the_turns(bot)
    await two_fingers_send_two_players(bot)
    await large_words_keep_clear_of_the_header(bot)
    await the_timer_setting_applies_at_once(bot)
    await the_set_up_keeps_the_game(bot)
    return "scenario: passed"


async def pad(bot, device, button):
    for pressed in (True, False):
        event = InputEventJoypadButton()
        event.device, event.button_index, event.pressed = device, button, pressed
        Input.parse_input_event(event)
        await bot.hands.wait(2)


async def lean(bot, device, *values):
    for value in values:
        event = InputEventJoypadMotion()
        event.device, event.axis, event.axis_value = device, JoyAxis.JOY_AXIS_LEFT_Y, value
        Input.parse_input_event(event)
        await bot.hands.wait()


async def make_a_team(bot):
    card = bot.house.set_up
    for button in (card.counts[4], card.sectors, card.spotter, card.choosers[2], card.choosers[3]):
        await bot.hands.push(button)
    await bot.hands.push(card.choosers[3])
    assert card.devices == SEATS
    await bot.album.shoot("team")
    card.start.grab_focus()
    await pad(bot, 0, JoyButton.JOY_BUTTON_A)
    assert bot.game.setup == TeaSetup(5, sectors=True, spotter=True)


async def each_device_moves_its_own_cursor(bot):
    await bot.hands.press(Key.KEY_UP, Key.KEY_S)
    await pad(bot, 0, JoyButton.JOY_BUTTON_DPAD_UP)
    await pad(bot, 0, JoyButton.JOY_BUTTON_DPAD_UP)
    await lean(bot, 1, 0.7, 0.9, 1.0, 0.0, 1.0, 0.0)
    await pad(bot, 4, JoyButton.JOY_BUTTON_DPAD_UP)
    assert [aim.row for aim in bot.house.controls.aims] == [1, 3, 0, 4]
    for _ in range(5):
        await bot.hands.press(Key.KEY_RIGHT)
        assert bot.game.setup.sector_of(bot.house.controls.aims[0]) == 0


async def a_pause_hides_the_light_and_stops_the_clock(bot):
    await pad(bot, 1, JoyButton.JOY_BUTTON_A)
    assert sum(jar.lit for jar in bot.house.parlour.jars.values()) == 21
    await bot.album.shoot("team-lit")
    await pad(bot, 1, JoyButton.JOY_BUTTON_START)
    paused = bot.game
    await bot.hands.wait(10)
    assert bot.game == paused and not bot.house.parlour.glows.visible
    await pad(bot, 1, JoyButton.JOY_BUTTON_A)
    assert bot.house.parlour.glows.visible
    while bot.game.phase is TeaPhase.SHOWING:
        await bot.hands.wait()


async def the_spotter_calls_the_turns(bot):
    aims, call = bot.house.controls.aims, bot.house.parlour.calls[2]
    mine = [it for it in bot.game.lit if bot.game.setup.sector_of(it) == 2]
    shelf = min(mine, key=lambda it: it.row)
    while aims[2].column != shelf.column:
        await pad(bot, 0, JoyButton.JOY_BUTTON_DPAD_RIGHT)
    await pad(bot, 0, JoyButton.JOY_BUTTON_DPAD_DOWN)
    while aims[2] != shelf:
        await pad(bot, 0, JoyButton.JOY_BUTTON_DPAD_DOWN)
    while bot.game.guests[2].at != shelf:
        await bot.hands.wait()
    assert call.visible
    await bot.album.shoot("team-call")
    for _ in range(int(call.words.text[0])):
        await pad(bot, 0, JoyButton.JOY_BUTTON_A)
    while bot.game.guests[2].chores:
        await bot.hands.wait()
    assert bot.game.jar(shelf).turns_needed == 0


async def two_fingers_send_two_players(bot):
    parlour, game = bot.house.parlour, bot.game
    pair = [next(it for it in game.lit if game.setup.sector_of(it) == who) for who in (0, 3)]
    for finger, shelf in enumerate(pair):
        bot.hands.touch(parlour.global_position + parlour.centre_of(shelf), finger)
    await bot.hands.wait(2)
    for finger in (0, 1):
        bot.hands.lift(finger)
    while any(guest.chores for guest in bot.game.guests):
        await bot.hands.wait()
    turns = {it: (bot.game.jar(it).face - game.jar(it).face) % 4 for it in SHELVES}
    assert {shelf: count for shelf, count in turns.items() if count} == dict.fromkeys(pair, 1)
    assert [bot.game.guests[who].at for who in (0, 3)] == pair
    await bot.album.shoot("team-fingers")


async def large_words_keep_clear_of_the_header(bot):
    session, parlour, usual = bot.session, bot.house.parlour, bot.session.settings
    session.change_settings(replace(usual, text_scale=2.0))
    bubble = add_scene(parlour, "teahouse/bubble", Bubble)
    for shelf in {it.row: it for it in SHELVES}.values():
        bubble.say(msg("Continue"), parlour.centre_of(shelf), parlour.size.x)
        await bot.hands.wait(4)
        header = bot.house.get_node("Hud/Bar").get_global_rect()
        assert not bubble.panel.get_global_rect().intersects(header), shelf
    bubble.free()
    session.change_settings(usual)


async def the_timer_setting_applies_at_once(bot):
    bot.session.change_settings(replace(bot.session.settings, timer_scale=0))
    heat = bot.game.heat
    await bot.hands.wait(20)
    assert bot.game.heat == heat > 0


async def the_set_up_keeps_the_game(bot):
    await bot.hands.press(Key.KEY_ESCAPE)
    left = bot.game
    await bot.hands.push(bot.house.pause_menu.retreat)
    assert bot.house.record.game == left
    assert bot.house.set_up.resume.has_focus() and not bot.hands.tree.paused
