from dataclasses import replace

from godot import Input, Key, Node, Vector2
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.bots.thumb import Thumb


def start(session):
    run_bot(session, play(Playthrough(session)))


def tilt():
    return Input.get_vector("walk_left", "walk_right", "walk_up", "walk_down", 0)


async def play(bot):
    hands, session, screen = bot.hands, bot.session, await bot.enter_land()
    await bot.play_until(screen, lambda: screen.explorer.active)
    kit, leader = screen.hud.controls, screen.party.leader
    thumb = Thumb(hands, kit)
    assert not kit.visible

    hands.mode = "touch"
    start = leader.cell
    await hands.drag(Vector2(320, 100), Vector2(300, 100))
    assert kit.visible and kit.stick.modulate.a < 1 and not kit.action.lit
    assert leader.cell == start and not screen.view.following

    await thumb.steer(Vector2(0.5, 0))
    await hands.wait(2)
    assert tilt().is_equal_approx(Vector2(0.5, 0)) and kit.stick.modulate.a == 1
    assert leader.walking and screen.view.following

    await hands.push(screen.get_node("%Menu"))
    assert screen.pause_menu.visible and not tilt()
    await hands.push(screen.pause_menu.resume)
    assert not screen.pause_menu.visible and not tilt()

    await thumb.steer(Vector2.LEFT)
    await hands.wait()
    assert tilt()
    hands.tree.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
    assert not tilt()
    await thumb.release()

    session.change_settings(replace(session.settings, touch_pad=True, steer_on_right=True))
    await hands.wait(30)
    assert kit.action.global_position.x < 20 < 500 < kit.stick.global_position.x
    start = leader.cell
    await thumb.steer(Vector2(-0.5, 0.1))
    await hands.wait(50)
    assert tilt() == Vector2.LEFT and leader.cell.distance(start) > 2
    await thumb.release()

    await bot.play_until(screen, lambda: kit.action.lit)
    await bot.play_until(screen, lambda: screen.dialogue.line)
    await bot.play_until(screen, lambda: screen.explorer.active)
    assert kit.action.lit
    await thumb.steer(Vector2.ZERO)
    await thumb.act()
    await hands.wait(30)
    assert screen.dialogue.line and kit.stick.finger is None
    await bot.play_until(screen, lambda: screen.explorer.active)
    await thumb.release()
    await hands.wait(5)
    assert not leader.walking

    hands.mode = "keys"
    await hands.press(Key.KEY_SHIFT)
    assert not kit.visible
    return "scenario: passed"
