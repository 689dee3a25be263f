"""The worst case: the narrowest layout, in Finnish, with buttons sized for fingers."""

from dataclasses import replace
from random import Random

from godot import Vector2, Vector2i
from numerola.bots.hands import Hands
from numerola.bots.mansion import Player
from numerola.bots.running import run_bot
from numerola.rules.mansion.run import AtClue, Clue
from numerola.rules.puzzles import Attempt, generate
from numerola.rules.puzzles.topics.measures import MEASURE_TOPICS

UNDER_THE_CODE = 26


def start(session):
    run_bot(session, play(Player(session)))


async def play(bot):
    screen = await bot.arrive()
    bot.session.change_language("fi")
    bot.hands.tree.root.size = Vector2i(640, 360)
    await Hands(bot.hands.tree, "touch").tap(Vector2(320, 100))
    room = screen.get_global_rect().grow_individual(0, -UNDER_THE_CODE, 0, 0)
    window, holder = screen.clue, screen.house.portrait(screen.run.clues[0].holder)
    faults = set()

    async def check(frame, puzzle):
        await bot.hands.wait(4)
        if not room.encloses(card := frame.get_node("Card").get_global_rect()):
            faults.add((frame.name, puzzle.topic, puzzle.level, card.size))

    def longest(messages):
        return max(messages, key=lambda message: len(bot.session.text(message)))

    rng = Random(1)
    puzzles = [generate(it, level, rng) for it in MEASURE_TOPICS for level in (1, 2, 3) * 3]
    for puzzle in puzzles:
        window.hide()
        window.show_clue(Clue("", Attempt(puzzle)), AtClue(0), holder)
        window.show_missed(longest([*puzzle.hints, *(it.message for it in puzzle.steps[0].slips)]))
        await bot.hands.wait(14)
        await check(window.centre, puzzle)
    window.hide()
    screen.ending.review.show()
    for puzzle in puzzles:
        clue = Clue("", Attempt(puzzle, hints_shown=3), tuple(range(10)))
        screen.ending.open(replace(screen.run, clues=(clue,) * 6))
        screen.ending.tabs[0].pressed.emit()
        await check(screen.ending.review, puzzle)
    assert not faults, sorted(faults)
    return "scenario: passed"
