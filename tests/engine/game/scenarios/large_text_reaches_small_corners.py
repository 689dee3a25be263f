"""At 200 % no word breaks, a sliding panel keeps its width, and the smallest texts grow too."""

from dataclasses import replace
from random import Random

from godot import Vector2, spawn
from numerola.bots.mansion import Player
from numerola.bots.running import run_bot
from numerola.nodes.devlandia.challenge_window import ChallengeWindow
from numerola.nodes.devlandia.hud.hud import DevlandiaHud
from numerola.nodes.lettering.pan import pan_of
from numerola.nodes.lettering.whole_words import word_width
from numerola.nodes.mindwork.foreman import Foreman
from numerola.nodes.puzzles.trig_lens import TrigLens
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.notebook_lens import NotebookLens
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.nodes.world.floater import Floater
from numerola.rules.devlandia.locks import draw_locks
from numerola.rules.mansion.run import AtClue
from numerola.rules.puzzles import Attempt, generate
from numerola.rules.text import msg


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    screen, hands, session = await bot.arrive(), bot.hands, bot.session
    session.change_language("fi")
    session.change_settings(replace(session.settings, text_scale=2.0))
    hands.mode = "touch"
    await hands.tap(Vector2(320, 100))
    await hands.wait(4)
    assert size_of(screen.hud.room) == size_of(screen.touch.action.label) == 20
    await a_long_word_shrinks_and_a_short_one_grows_back(bot, screen)
    await a_sliding_panel_stays_in_one_piece(hands, screen)
    await the_view_makes_room_for_the_whole_sheet(hands, screen)
    await small_texts_double(hands, screen)
    await large_buttons_leave_the_lens_in_sight(hands, screen)
    await a_reply_leaves_the_focused_button_in_sight(hands, screen)
    await the_rooms_name_makes_way_for_a_window(hands, screen)
    return "scenario: passed"


def size_of(text):
    return text.get_theme_font_size("font_size")


async def a_long_word_shrinks_and_a_short_one_grows_back(bot, screen):
    panel = add_scene(screen, "ui/puzzle_panel", PuzzlePanel)
    panel.open(msg("The Determinant Door"), "scale")
    panel.show_stars(0, 3)
    asking = spawn(panel.ask(Attempt(generate("invertible", 1, Random(2)))))
    await bot.hands.wait(30)
    await bot.album.shoot("long-title")
    title = panel.title
    assert size_of(title) < 15 and word_width(title) <= title.size.x
    title.say(msg("Continue"))
    await bot.hands.wait(4)
    assert size_of(title) == 15
    asking.cancel()
    panel.free()


async def a_sliding_panel_stays_in_one_piece(hands, screen):
    panel = add_scene(screen, "ui/puzzle_panel", PuzzlePanel)
    await hands.wait(2)
    panel.offset_right += 0.001  # Many slides leave such an error.
    panel.open(msg("Continue"), "scale")
    for _ in range(20):
        await hands.wait(1)
        assert panel.sheet.offset_right == -4
    panel.free()


async def the_view_makes_room_for_the_whole_sheet(hands, screen):
    panel = add_scene(screen, "ui/puzzle_panel", PuzzlePanel)
    panel.hide()
    aside = panel.elbow_room(screen.view).x * screen.view.magnification
    panel.open(msg("Continue"), "scale")
    await hands.wait(30)
    assert abs(2 * aside - panel.sheet.size.x) < 1, (aside, panel.sheet.size)
    panel.free()


async def small_texts_double(hands, screen):
    for scene, kind, path, size in (
        ("world/floater", Floater, "%Words", 20),
        ("mindwork/foreman", Foreman, "%Button", 20),
        ("devlandia/hud/hud", DevlandiaHud, "%Eat", 20),
        ("ui/notebook_lens", NotebookLens, "Rows/Lens/Dial/Buttons/Switches/TanWall", 20),
    ):
        node = add_scene(screen, scene, kind)
        await hands.wait(4)
        assert size_of(node.get_node(path)) == size, scene
        node.free()


async def large_buttons_leave_the_lens_in_sight(hands, screen):
    lens = add_scene(screen, "puzzles/trig_lens", TrigLens)
    await hands.wait(4)
    row = lens.buttons.get_rect()
    assert row.size.y >= 44
    assert max(lens.dial.tip(270).y, lens.dial.on_wave(270, -1).y) < row.position.y
    lens.position = Vector2(600, 0)  # As while the panel slides in.
    await hands.wait(4)
    assert lens.readings.position.x == 0
    lens.free()


async def the_rooms_name_makes_way_for_a_window(hands, screen):
    screen.run = replace(screen.run, window=AtClue(0))
    screen._show_run()
    await hands.wait(4)
    assert not screen.hud.room.visible


async def a_reply_leaves_the_focused_button_in_sight(hands, screen):
    window = add_scene(screen, "devlandia/cipher_window", ChallengeWindow)
    window.show_challenge(draw_locks(Random(1)).cipher)
    await hands.wait(10)
    assert window.toy.get_node("Places").get_rect().end.y <= window.toy.size.y
    window.get_node("Centre/Card/Rows/Foot/Remark").say(*[msg("Continue")] * 3)
    button = window.ask_owl
    button.focus_mode = button.FOCUS_ALL
    button.grab_focus()
    await hands.wait(6)
    assert window.get_global_rect().encloses(button.get_global_rect())
    button.release_focus()  # As under a finger.
    pan_of(window.get_node("Centre")).value = 0
    window._on_hint_pressed()
    await hands.wait(6)
    assert window.get_global_rect().encloses(window.remark.get_global_rect())
    window.free()
