from dataclasses import replace
from functools import partial
from random import Random

from godot import Input, InputEventKey, InputEventScreenTouch, Key, Vector2i, spawn
from numerola.bots.hands import Hands
from numerola.bots.running import run_bot
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.dialogue_box import DialogueBox
from numerola.nodes.ui.puzzle_panel import PuzzlePanel
from numerola.rules.journey.story import Line
from numerola.rules.puzzles import Attempt, generate
from numerola.rules.puzzles.equation import Equation, Side
from numerola.rules.puzzles.topics.equations import solve
from numerola.rules.puzzles.weighing import Move
from numerola.rules.text import msg
from numerola.services.content import load_content

EQUATION = solve(Equation(Side(3, 4), Side(0, 25)), 2)
SUM = generate("mental_arithmetic", 1, Random(1))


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
    await hands.wait(30)
    for check in (
        work_is_saved_and_restored,
        a_tap_explains_a_term_and_typing_still_answers,
        unreadable_input_is_explained_once,
        the_notebook_is_only_for_untimed_puzzles,
        an_answer_left_in_the_field_is_judged,
        a_double_click_does_not_skip_the_feedback,
        a_shape_on_the_board_is_not_covered,
        keys_left_over_from_a_dialogue_answer_nothing,
    ):
        await check(hands, panel)
    return "scenario: passed"


async def tap(hands, place):
    for pressed in (True, False):
        touch = InputEventScreenTouch()
        touch.position, touch.pressed = place, pressed
        Input.parse_input_event(touch)
        await hands.wait(2)


async def work_is_saved_and_restored(hands, panel):
    saved = []
    panel.progressed.connect(saved.append)
    spawn(panel.ask(Attempt(EQUATION), may_leave=True))
    await hands.wait(4)
    await hands.type("29")
    balance = panel.drawing.view.balance
    for _ in range(2):
        await tap(hands, balance.global_position + balance.loads[-1].area.get_center())
        await hands.press(Key.KEY_H)
    await hands.push(panel.drawing.view.undo)
    await hands.push(panel.check)
    assert len(saved) == 7
    assert (saved[-1].scale_moves, saved[-1].hints_shown) == ((Move.TAKE_RIGHT_WEIGHT,), 2)
    feedback = panel.feedback.text
    await hands.push(panel.leave)

    asking = spawn(panel.ask(saved[-1]))
    assert panel.feedback.text == feedback
    assert feedback.startswith("It looks as if you added.")
    assert (panel.perch.card.asking.level, panel.page.steps.get_child_count()) == (2, 1)
    assert panel.drawing.view.balance.dip < 0
    asking.cancel()


async def a_tap_explains_a_term_and_typing_still_answers(hands, panel):
    asking = spawn(panel.ask(Attempt(EQUATION)))
    await hands.wait(4)
    formula = panel.page.formula
    await tap(hands, formula.targets[1].get_global_rect().get_center())
    assert formula.bubble.visible
    assert "loose weights" in formula.meaning.text
    await hands.type("21")
    assert (panel.field.text, formula.bubble.visible) == ("21", False)
    asking.cancel()


async def unreadable_input_is_explained_once(hands, panel):
    asking = spawn(panel.ask(Attempt(SUM)))
    await hands.type("1/2")
    assert panel.page.reading.text == "I read this as 1/2"
    await hands.type("/")
    await hands.press(Key.KEY_ENTER)
    assert (panel.page.reading.visible, panel.feedback.visible) == (True, False)
    assert (panel.field.text, panel.attempt.marks) == ("1/2/", ())
    asking.cancel()


async def the_notebook_is_only_for_untimed_puzzles(hands, panel):
    requests = []
    panel.notebook_requested.connect(lambda: requests.append(panel.field.text))
    for seconds, offered in ((9, True), (0, False), (0, True)):
        panel.offers_notebook = offered
        asking = spawn(panel.ask(Attempt(SUM), seconds))
        await hands.type("1")
        await hands.press(Key.KEY_N, character="n")
        asking.cancel()
    await hands.push(panel.notebook)
    assert requests == ["1", "1"]


async def an_answer_left_in_the_field_is_judged(hands, panel):
    asking = spawn(panel.ask(Attempt(SUM), seconds=1))
    await hands.type(SUM.steps[0].expected)
    assert (await asking).grade.right


async def a_double_click_does_not_skip_the_feedback(hands, panel):
    async def ask_and_wait():
        await panel.ask(Attempt(SUM))
        await panel.acknowledge()

    asking = spawn(ask_and_wait())
    await hands.type("99")
    place = panel.check.get_global_rect().get_center()
    await hands.click(place)
    await hands.click(place)
    assert not asking.done
    await hands.wait(30)
    await hands.click(place)
    assert asking.done


async def a_shape_on_the_board_is_not_covered(hands, panel):
    attempt = Attempt(generate("area", 2, Random(1)))
    spawn(panel.ask(attempt)).cancel()
    assert panel.drawing.easel.visible
    panel.spotlight_moved.connect(lambda cells: None)
    spawn(panel.ask(attempt)).cancel()
    assert (panel.drawing.easel.visible, panel.drawing.beside_question.visible) == (False, True)


async def keys_left_over_from_a_dialogue_answer_nothing(hands, panel):
    box = add_scene(hands.tree.root, "ui/dialogue_box", DialogueBox)
    line = Line(next(iter(load_content().people.values())), msg("Continue"))
    word = replace(SUM, steps=(replace(SUM.steps[0], letters=tuple("els")),))

    async def talk_and_ask(puzzle):
        await box.play([line])
        await box.play([line])
        panel.show()
        await panel.ask(Attempt(puzzle))

    async def mash(puzzle, press):
        panel.hide()
        asking = spawn(talk_and_ask(puzzle))
        for _ in range(12):
            await press()
            await hands.wait(10)
        assert (panel.field.text, panel.attempt.marks) == ("", ()), (press, panel.field.text)
        assert not panel.page.reading.visible
        await hands.wait(40)
        return asking

    hands.hasty = True
    for key, character in ((Key.KEY_ENTER, ""), (Key.KEY_SPACE, " "), (Key.KEY_E, "e")):
        asking = await mash(SUM, partial(hands.press, key, character=character))
        await hands.press(Key.KEY_E, character="e")
        await hands.type("pi")
        assert panel.field.text == "pi"
        asking.cancel()

    asking = await mash(word, partial(hands.press, Key.KEY_E, character="e"))
    held = InputEventKey()
    held.keycode = held.physical_keycode = Key.KEY_E
    held.unicode, held.pressed, held.echo = ord("e"), True, True
    Input.parse_input_event(held)
    await hands.wait(2)
    await hands.press(Key.KEY_E, character="e")
    await hands.type("lse")
    assert panel.field.text == "else"
    asking.cancel()

    asking = await mash(SUM, partial(hands.act, "ui_accept"))
    await hands.act("ui_accept")
    assert len(panel.field.text) == 1
    asking.cancel()

    key = next(it for it in panel.keypad.get_children()[::-1] if it.visible)
    asking = await mash(SUM, partial(hands.click, key.get_global_rect().get_center()))
    await hands.push(key)
    assert panel.field.text
    asking.cancel()
