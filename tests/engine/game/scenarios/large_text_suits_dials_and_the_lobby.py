"""At 200 % these windows scroll. A dial still turns under a finger, and a refusal is seen."""

from dataclasses import replace
from random import Random

from godot import Key, Vector2, spawn
from numerola.bots.mansion import Player
from numerola.bots.running import run_bot
from numerola.nodes.devlandia.challenge_window import ChallengeWindow
from numerola.nodes.lettering.pan import pan_of
from numerola.nodes.mansion.clue_window import ClueWindow
from numerola.nodes.mansion.dial import NOTCH
from numerola.nodes.mindwork.foreman import Foreman
from numerola.nodes.resources import add_scene, picture
from numerola.nodes.story.story_book import tell
from numerola.nodes.together.lobby import Lobby
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.devlandia.locks import draw_locks
from numerola.rules.journey.saga import CREDITS
from numerola.rules.mansion.run import AtClue, Clue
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

    padlock = add_scene(screen, "mansion/padlock_window", type(screen.padlock))
    padlock.show()
    turns, dial = [], padlock.dials[0]
    dial.turned.connect(lambda notches: turns.append(notches))
    await hands.wait(10)
    pan, middle = pan_of(padlock.centre), dial.face.get_global_rect().get_center()
    await hands.drag(middle, middle - Vector2(0, 3.5 * NOTCH))
    assert (pan.visible, pan.value, sum(turns)) == (True, 0, 3)
    padlock.queue_free()

    lobby = add_scene(screen, "together/lobby", Lobby)
    opened = spawn(lobby.open("devlandia"))
    await hands.wait(20)
    lobby.door.nickname.text = "Kai"
    await hands.push(lobby.door.join)
    await bot.album.shoot("no-code", 10)
    await hands.wait(10)
    assert lobby.note.text and pan_of(lobby.card).visible
    assert lobby.get_global_rect().encloses(lobby.note.get_global_rect())
    opened.cancel()
    lobby.free()
    screen.focus_behavior_recursive = screen.FOCUS_BEHAVIOR_INHERITED
    hands.mode = "keys"
    await a_prompt_is_large_until_the_next_press(hands, screen)
    await a_pictures_labels_grow_and_owl_makes_way(hands, screen)
    await a_long_page_says_that_it_goes_on(hands, screen)
    await owl_leaves_the_question_in_sight(hands, screen)
    await the_credits_show_the_whole_logo(hands, screen, session)
    return "scenario: passed"


async def a_prompt_is_large_until_the_next_press(hands, screen):
    foreman = add_scene(screen, "mindwork/foreman", Foreman)
    await hands.wait(4)
    sizes = []
    for key in (Key.KEY_F9, Key.KEY_R, Key.KEY_F9, None):
        if key:
            await hands.press(key)
        else:
            foreman.words.say(msg("Continue"))
        await hands.wait(4)
        sizes.append(foreman.words.get_theme_font_size("font_size"))
    assert sizes == [15, 24, 15, 24]
    foreman.free()


async def a_pictures_labels_grow_and_owl_makes_way(hands, screen):
    panel = add_scene(screen, "ui/puzzle_panel", PuzzlePanel)
    panel.open(msg("Continue"), "scale")
    asking = spawn(panel.ask(Attempt(generate("mean", 2, Random(2)))))
    await hands.wait(30)
    view = panel.drawing.view
    at, size = view.lay_out("15", Vector2.ZERO, 12, Vector2.INF)
    assert size == 24 and at.x >= 0
    assert view.lay_out("15", Vector2.ZERO, 12, Vector2(99, 18))[1] == 18
    for _ in range(3):
        await hands.press(Key.KEY_H)
        await hands.wait(4)
    assert panel.perch.covers_picture
    await hands.press(Key.KEY_ESCAPE)
    assert not (panel.perch.card.visible or hands.tree.paused)
    asking.cancel()
    panel.free()


async def a_long_page_says_that_it_goes_on(hands, screen):
    panel = add_scene(screen, "ui/puzzle_panel", PuzzlePanel)
    panel.spotlight_moved.connect(lambda _cells: None)  # As in a Focus.
    panel.open(msg("Continue"), "scale")
    arrow, page = panel.get_node("%ReadOn"), panel.page
    for topic, long in (("area", False), ("balance", True)):
        asking = spawn(panel.ask(Attempt(generate(topic, 1, Random(2)))))
        await hands.wait(30)
        assert arrow.is_visible_in_tree() == long, topic
        assert long or panel.check.get_theme_font_size("font_size") == 20
        if long:
            await hands.click(arrow.get_global_rect().get_center())
            assert page.scroll_vertical > 0
            await hands.press(Key.KEY_PAGEDOWN)
        await hands.wait(2)
        assert page.get_global_rect().encloses(page.prompt.get_global_rect()), topic
        assert not arrow.visible, topic
        asking.cancel()
    panel.free()


async def owl_leaves_the_question_in_sight(hands, screen):
    clue = Clue("", Attempt(generate("missing_side", 1, Random(1))))
    room = add_scene(screen, "mansion/clue_window", ClueWindow)
    room.hide()
    room.show_clue(clue, AtClue(0), picture("owl", "button"))
    await hands.wait(6)
    room.show_owl(clue)
    await check_clear(hands, room, room.asked)

    gate = add_scene(screen, "devlandia/gate_window", ChallengeWindow)
    gate.show_challenge(draw_locks(Random(1)).gate)
    await hands.wait(6)
    advice = gate.box_of(gate.toy.get_node("Advice"))
    assert advice.position.y > 175 and advice.end.y <= gate.toy.size.y, "it is not under the gate"
    gate.ask_owl.pressed.emit()
    await check_clear(hands, gate, gate.goal)


async def check_clear(hands, window, question):
    await hands.wait(6)
    asked, owl = question.get_global_rect(), window.owl.get_global_rect()
    assert window.owl.visible and window.get_global_rect().grow(1).encloses(asked)
    assert asked.end.y <= owl.position.y, (asked, owl)
    window.free()


async def the_credits_show_the_whole_logo(hands, screen, session):
    spawn(tell(screen, session, CREDITS), owner=screen)
    await hands.wait(10)
    frame = screen.get_node("StoryBook").frame
    logo = frame.picture.get_node("Logo")
    assert frame.get_global_rect().encloses(logo.global_transform * logo.get_rect())
