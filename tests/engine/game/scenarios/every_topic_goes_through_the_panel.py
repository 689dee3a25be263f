from random import Random

from godot import Vector2i, spawn
from numerola.bots.album import Album
from numerola.bots.hands import Hands
from numerola.bots.pupil import Pupil
from numerola.bots.running import run_bot
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.puzzles import LEVELS, TOPICS, Attempt, generate
from numerola.rules.puzzles.equation import Equation, Side
from numerola.rules.puzzles.guessing import open_guess
from numerola.rules.text import msg


def start(session):
    run_bot(session, play(session))


async def play(session):
    tree = session.get_tree()
    tree.root.size = Vector2i(640, 360)
    await tree.process_frame
    tree.unload_current_scene()
    panel = add_scene(tree.root, "ui/puzzle_panel", PuzzlePanel)
    panel.open(msg("Continue"), "scale")
    for use_mouse, language in ((True, "en"), (False, "fi")):
        session.change_language(language)
        hands = Hands(tree, "mouse" if use_mouse else "keys")
        pupil = Pupil(hands, Album(hands, None), panel)
        puzzles = [generate(topic, level, Random(level)) for topic in TOPICS for level in LEVELS]
        for puzzle in (*puzzles, open_guess(Equation(Side(3, 4), Side(1, 18)), 3, (2,), 9)):
            asking = spawn(panel.ask(Attempt(puzzle)))
            for _ in puzzle.steps:
                await pupil.answer(panel.attempt, "practice")
            assert asking.done, (puzzle.topic, puzzle.level)
            assert (await asking).grade.right, (puzzle.topic, puzzle.level)
    return "scenario: passed"
