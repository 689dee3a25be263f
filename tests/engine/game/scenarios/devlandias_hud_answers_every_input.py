from dataclasses import replace

from godot import Key, spawn
from numerola.bots import devlandia_hud
from numerola.bots.bot import Bot
from numerola.bots.running import run_bot
from numerola.nodes.devlandia.hud.class_picker import ClassPicker
from numerola.nodes.devlandia.hud.hud import DevlandiaHud
from numerola.nodes.resources import add_scene
from numerola.rules.devlandia.commands import Eat, SetWeather
from numerola.rules.devlandia.state import ExplorerClass, ExplorerState, Game


def start(session):
    run_bot(session, play(Bot(session)))


async def play(bot):
    hands, session = bot.hands, bot.session
    await hands.wait(5)
    hands.tree.unload_current_scene()
    hud = add_scene(hands.tree.root, "devlandia/hud/hud", DevlandiaHud)
    picker = add_scene(hud, "devlandia/hud/class_picker", ClassPicker)
    commands = []
    hud.commanded.connect(commands.append)
    hud.show_game(Game(seed=1))

    for hands.mode in ("touch", "mouse", "keys"):
        picking = spawn(picker.pick())
        await devlandia_hud.choose_class(hands, picker, ExplorerClass.TANK)
        assert picking.done
        commands.clear()
        await devlandia_hud.eat(hands, hud)
        await devlandia_hud.run_command(hands, hud, "/weather clear")
        assert commands == [Eat(), SetWeather(snow=False)], hands.mode
        assert not hud.busy
        assert hud.side.visible == (hands.mode != "touch")

    commands.clear()
    await hands.type("/{q}[b]")
    await hands.press(Key.KEY_ENTER)
    assert hud.busy
    assert "Unknown command: /{q}[b]" in hud.sheet.history.text
    await hands.press(Key.KEY_ESCAPE)
    await hands.press(Key.KEY_H)
    await hands.press(Key.KEY_Q)
    assert hud.help_window.visible
    assert commands == []
    await hands.press(Key.KEY_ESCAPE)
    await hands.press(Key.KEY_F)
    assert not hud.side.visible

    hud.show_game(Game(seed=1, explorer=ExplorerState(hearts=2)))
    await hands.wait(15)
    assert hud.health.warning.visible
    assert hud.health.modulate.a < 1
    session.settings = replace(session.settings, gentle=True, reduced_motion=True)
    session.settings_changed.emit()
    hud.flash(hurt=True)
    await hands.wait(15)
    assert not hud.health.warning.visible
    assert not hud.health.glow.visible
    assert hud.health.modulate.a == 1
    return "scenario: passed"
