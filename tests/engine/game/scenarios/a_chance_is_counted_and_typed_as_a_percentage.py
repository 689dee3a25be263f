from random import Random

from godot import Vector2i, spawn
from numerola.bots.hands import Hands
from numerola.bots.running import run_bot
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.puzzles import Attempt, generate
from numerola.rules.puzzles.topics.probability.seal import ChanceSeal
from numerola.rules.terrain import Cell
from numerola.rules.text import msg


def start(session):
    run_bot(session, play(session))


async def play(session):
    tree = session.get_tree()
    tree.root.size = Vector2i(640, 360)
    hands = Hands(tree, "mouse")
    await hands.wait()
    tree.unload_current_scene()
    panel = add_scene(tree.root, "ui/puzzle_panel", PuzzlePanel)
    panel.open(msg("Continue"), "scale")
    asking = spawn(panel.ask(Attempt(ChanceSeal(3, 1, 2).probing())))
    await hands.wait(30)
    view = panel.drawing.view
    await hands.click(view.global_position + view.area_of(Cell(1, 0)).get_center())
    assert panel.attempt.counted == (Cell(1, 0),)
    for key in ("Seven", "Five", "Percent"):
        await hands.push(panel.keypad.get_node(key))
    await hands.push(panel.check)
    assert (await asking).grade.right
    panel.keypad.suit(generate("area", 1, Random(0)))
    assert not panel.keypad.percent.visible
    return "scenario: passed"
