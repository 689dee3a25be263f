from dataclasses import replace
from random import Random

from godot import Control, Key, Vector2i, spawn
from numerola.bots.album import Album
from numerola.bots.hands import Hands
from numerola.bots.pupil import Pupil
from numerola.bots.running import run_bot
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.notebook import Notebook
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.journey.profile import Profile
from numerola.rules.puzzles import Attempt, generate
from numerola.rules.puzzles.beam import Beam
from numerola.rules.text import msg


def start(session):
    run_bot(session, play(session))


async def play(session):
    tree = session.get_tree()
    tree.root.size = Vector2i(640, 360)
    await tree.process_frame
    tree.unload_current_scene()
    await beside_puzzles(tree)
    await in_the_notebook(session, tree)
    return "scenario: passed"


async def beside_puzzles(tree):
    panel = add_scene(tree.root, "ui/puzzle_panel", PuzzlePanel)
    panel.open(msg("Continue"), "scale")
    for mode in ("touch", "mouse", "keys"):
        hands = Hands(tree, mode)
        pupil = Pupil(hands, Album(hands, None), panel)
        for topic in ("beacon_ships", "triangle_angles", "radians"):
            puzzle = generate(topic, 2, Random(1))
            asking = spawn(panel.ask(Attempt(puzzle)))
            for _ in puzzle.steps:
                await pupil.answer(panel.attempt, "practice")
            assert (await asking).grade.right, (mode, topic)

    asking = spawn(panel.ask(Attempt(generate("lighthouse", 1, Random(1)), beam=Beam(39))))
    await hands.type("0.8")
    await hands.press(Key.KEY_UP)
    assert (panel.attempt.beam.degrees, panel.field.text) == (40, "0.8")
    asking.cancel()

    puzzle = generate("aim_beam", 1, Random(1))
    aimed = Attempt(puzzle, beam=Beam(int(puzzle.steps[0].expected)))
    assert (await panel.ask(aimed, seconds=1)).grade.right, "time ran out on a right beam"
    panel.queue_free()


async def in_the_notebook(session, tree):
    hands = Hands(tree, "mouse")
    screen = Control()
    tree.root.add_child(screen)
    screen.size = tree.root.get_visible_rect().size
    book = add_scene(screen, "ui/notebook", Notebook)
    book.hide()
    session.profile = Profile("Meri", 1)
    reading = spawn(book.open())
    await hands.wait(30)
    assert not book.lens_tab.visible
    await hands.press(Key.KEY_ESCAPE)
    await reading

    session.profile = replace(session.profile, topics=frozenset({"radians"}))
    spawn(book.open())
    await hands.push(book.lens_tab)
    dial = book.lens.lens.dial
    await hands.drag(*(dial.global_position + dial.on_wave(angle) for angle in (10, 133)))
    assert dial.beam.degrees == 135
    await hands.press(Key.KEY_UP)
    await hands.press(Key.KEY_LEFT)
    assert dial.beam.degrees == 149
