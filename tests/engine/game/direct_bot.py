"""Compares what the screen shows when a place is drawn straight onto it with the usual way."""

import numpy as np

from godot import DisplayServer, Image, Key, OptionButton, Rect2i, RenderingServer, Vector2i
from numerola.bots.bot import Bot
from numerola.bots.hands import button_at
from numerola.bots.running import run_bot
from numerola.nodes.app.direct_drawing import suits
from numerola.nodes.app.rescue import MISHAP_SCREEN
from numerola.nodes.app.thrift import thrift_of
from numerola.nodes.lands.land_screen import LandScreen
from numerola.nodes.resources import descendants_of
from numerola.rules.journey.profile import Profile

SPECK = 4
TIES = 500
"""An edge that falls on the middle of a pixel may round the other way when it is turned over."""


def start(session):
    run_bot(session, play(Bot(session)))


def pixels(image):
    image.convert(Image.FORMAT_RGB8)
    shape = image.get_height(), image.get_width(), 3
    return np.frombuffer(image.get_data(), np.uint8).reshape(shape).astype(int)


async def play(bot):
    root, thrift = bot.hands.tree.root, thrift_of(bot.session)
    assert thrift.keeps_texture, "an outside script cannot read the window"
    thrift.keeps_texture = False
    assert not suits("X11", "mobile") and not suits("X11", "forward_plus"), "upside down"

    async def differing(size=None):
        if size:
            root.size, root.position = Vector2i(*size), Vector2i(0, 0)
        await bot.hands.wait(20)
        for _ in range(2):  # The driver learns of a new size when a frame is shown.
            RenderingServer.force_draw(True)
        seen = DisplayServer.screen_get_image(0).get_region(Rect2i(root.position, root.size))
        return (abs(pixels(seen) - pixels(thrift.photograph())).max(axis=2) > 8).sum()

    bot.session.profile = Profile("Ada", 1, place="numerola")
    await bot.curtain.go_on()
    screen = await bot.screen(LandScreen)
    assert thrift._direct.active
    for size in ((1280, 720), (800, 360), (1001, 577)):
        assert await differing(size) <= SPECK

    await bot.hands.push(button_at(screen, "%Menu"), Key.KEY_ESCAPE)
    await bot.hands.push(button_at(screen.get_node("%PauseMenu"), "%Settings"))
    assert await differing((1280, 720)) <= SPECK
    lists = [it for it in descendants_of(screen, OptionButton) if it.is_visible_in_tree()]
    lists[0].show_popup()
    assert await differing() <= SPECK
    assert thrift._direct.active
    lists[0].get_popup().hide()

    for place in ("mansion", "mindwork", "teahouse"):
        bot.session.profile = Profile("Ada", 1, place=place)
        await bot.curtain.go_on()
        assert await differing() <= TIES, place
        assert thrift._direct.active, place

    bot.hands.tree.change_scene_to_file(MISHAP_SCREEN)
    assert thrift._direct.active, "the texture is made while the last screen is in memory"
    assert await differing() == 0
    assert not thrift._direct.active

    bot.session.profile = Profile("Ada", 1, place=None)
    await bot.curtain.go_on()
    assert not thrift._direct.active
    assert await differing() == 0
    return "direct: passed"
