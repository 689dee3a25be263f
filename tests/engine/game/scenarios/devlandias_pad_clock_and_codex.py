from dataclasses import replace

from godot import Key, Vector2
from numerola.bots.devlandia import Player
from numerola.bots.running import run_bot
from numerola.rules.devlandia.state import Region


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    screen, hands, session = await bot.arrive(), bot.hands, bot.session

    await hands.press(Key.KEY_C)
    stopped = bot.game.clock
    await hands.wait(60)
    assert screen.codex.visible
    assert bot.game.clock == stopped
    await hands.press(Key.KEY_C)
    await hands.wait(60)
    assert not screen.codex.visible
    assert bot.game.clock != stopped

    await hands.press(Key.KEY_N)
    await hands.push(screen.notebook.codex_button)
    assert screen.notebook.has_node("CodexReader")
    await hands.press(Key.KEY_ESCAPE)
    await hands.wait(2)
    assert screen.notebook.visible
    assert not screen.notebook.has_node("CodexReader")
    await hands.press(Key.KEY_ESCAPE)

    assert screen.hud.column.modulate.a == 1
    await bot.go_to(Region.VILLAGE)
    assert screen.hud.column.modulate.a < 1, "the village is entered behind the mini-map"
    assert screen.hud.event_log.panel.visible
    await hands.wait(300)
    assert not screen.hud.event_log.panel.visible
    await bot.go_to(Region.PEAKS)

    session.change_settings(replace(session.settings, touch_pad=True, reduced_motion=True))
    assert not screen.countryside.snow.visible
    await hands.tap(screen.view.to_screen(screen.view.walker.position))
    await hands.wait(30)
    before = screen.view.walker.spot.cell
    await hands.tap(screen.touch.stick.get_global_rect().get_center() + Vector2(28, 0))
    await hands.wait(40)
    assert screen.view.walker.spot.cell == before.shifted(1, 0)

    kit, hands.mode = screen.touch, "touch"
    assert kit.stick.modulate.a == 1, "the pad stays awake after a tap"
    await bot.album.shoot("pad")
    for switch in (kit.shape, kit.side):
        await hands.push(switch)
    await hands.wait(120)
    await bot.album.shoot("swapped")
    assert kit.stick.modulate.a < 1
    assert session.settings.steer_on_right and not session.settings.touch_pad
    assert kit.action.global_position.x < kit.stick.global_position.x
    assert screen.view.walker.spot.cell == before.shifted(1, 0)
    return "scenario: passed"
