"""Each puzzle's window is answered wrongly and then rightly, by mouse, keys and touch."""

from dataclasses import fields
from random import Random

from godot import CanvasLayer, Control, Vector2
from numerola.bots.bot import Bot
from numerola.bots.devlandia_locks import answer
from numerola.bots.running import run_bot
from numerola.nodes.devlandia.challenge_window import ChallengeWindow
from numerola.nodes.devlandia.locks.cipher_window import HUB
from numerola.nodes.resources import add_scene
from numerola.nodes.touch.outfitter import FINGER
from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.locks import Locks, draw_locks

UNDER_THE_HEARTS = 26


def start(session):
    run_bot(session, play(Bot(session)))


async def play(bot):
    await bot.screen(Control)
    bot.hands.tree.current_scene.hide()
    layer = CanvasLayer()
    bot.hands.tree.current_scene.add_child(layer)
    for seed, mode in enumerate(("touch", "mouse", "keys")):
        bot.hands.mode = mode
        bot.session.change_language("fi" if mode == "touch" else "en")
        locks = draw_locks(Random(seed))
        for field in fields(Locks):
            window = add_scene(layer, f"devlandia/{field.name}_window", ChallengeWindow)
            await work(bot, field.name, window, getattr(locks, field.name))
            window.queue_free()
            await bot.hands.wait()
    return "scenario: passed"


async def work(bot, name, window, lock):
    hands, states, heard = bot.hands, [lock], []

    def judge():
        judged = states[-1].judge()
        heard.append(judged.verdict)
        if judged.verdict is Verdict.WRONG:
            states.append(states[-1].missed())
        window.show_challenge(states[-1])
        window.show_judged(judged)

    window.changed.connect(lambda changed: states.append(changed))
    window.submitted.connect(judge)
    window.closed.connect(lambda: heard.append("closed"))
    window.show_challenge(lock)
    if name == "circuit":
        assert "XOR" in window.remark.text
        await fits(hands, window)
    await hands.push(window.hint)
    assert window.remark.messages == (lock.hint(),)
    await fits(hands, window)
    if name == "cipher" and hands.use_mouse:
        hub = window.toy.global_position + HUB
        await hands.drag(hub + Vector2(0, -60), hub + Vector2(45, -45))
        assert states[-1].turn in (3, 4)
    for right in (False, True):
        await answer(hands, window, right)
        await bot.album.shoot(f"{name}-{'right' if right else 'wrong'}", 60)
        await fits(hands, window)
    for button in window.toy.find_children("*", "Button", True, False):
        assert window.toy.get_global_rect().encloses(button.get_global_rect()), button.name
        assert hands.mode != "touch" or min(button.size) >= FINGER, (name, button.name)
    await hands.push(window.leave if hands.mode == "mouse" else window.submit)
    assert heard == [Verdict.WRONG, Verdict.RIGHT, "closed"], (name, hands.mode, heard)


async def fits(hands, window):
    await hands.wait(4)
    room = window.get_global_rect().grow_individual(0, -UNDER_THE_HEARTS, 0, 0)
    card = window.get_node("Centre/Card").get_global_rect()
    assert room.encloses(card), (window.name, card)
