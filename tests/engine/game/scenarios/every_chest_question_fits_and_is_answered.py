from dataclasses import replace
from random import Random

from numerola.bots.devlandia_chests import answer
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.devlandia.chest_window import ChestWindow
from numerola.nodes.devlandia.codex import Codex
from numerola.nodes.resources import add_scene
from numerola.rules.devlandia.questions import QuestionKind, draw_question
from numerola.services.devlandia_chests import load_chests

WIDTH, HEIGHT = 640, 360


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    await bot.hands.wait(1)
    root = bot.hands.tree.root
    bot.hands.tree.current_scene.hide()
    window = add_scene(root, "devlandia/chest_window", ChestWindow)
    codex = add_scene(root, "devlandia/codex", Codex)
    asked = [
        draw_question({chest: (question,)}, chest, Random(1))
        for chest, questions in load_chests().items()
        for question in questions
    ]
    bot.session.change_language("fi")
    await answer_every_kind(bot, window, asked)
    misfits = []  # Touch came last, so the buttons are at their largest.
    for challenge in asked:
        misfits += [it async for it in misfits_of(bot, window, codex, challenge)]
    assert not misfits, misfits[:8]
    window.queue_free()
    codex.queue_free()
    return "scenario: passed"


async def answer_every_kind(bot, window, asked):
    verdicts = []

    def judge():
        judged = window.challenge.judge()
        verdicts.append(judged.verdict)
        window.show_challenge(window.challenge.missed())
        window.show_judged(judged)

    window.submitted.connect(judge)
    by_kind = {challenge.question.kind: challenge for challenge in asked}
    for bot.hands.mode in ("mouse", "keys", "touch"):
        for kind, challenge in by_kind.items():
            window.show_challenge(challenge)
            await bot.hands.push(window.submit)
            await answer(bot.hands, window, right=False)
            await bot.album.shoot(f"{kind}-missed", 1)
            await answer(bot.hands, window, right=True)
            assert verdicts[-3:] == ["again", "wrong", "right"], (bot.hands.mode, kind, verdicts)
            window.hide()
    window.show_challenge(by_kind[QuestionKind.TYPED].entered("[b]x[/b]"))
    assert "[b]x[/b]" in window.code.get_parsed_text()
    window.hide()


async def misfits_of(bot, window, codex, challenge):
    question = challenge.question
    links = tuple(pair.text for pair in question.pairs)
    won = replace(challenge, entry=question.answer, links=links, misses=2)

    async def fits(view):
        await bot.hands.wait(3)
        card = view.get_node("%Card")
        return card.size.x <= WIDTH and card.get_global_rect().end.y <= HEIGHT

    window.show_challenge(won)
    if not await fits(window):
        yield question.id, "hint"
    window.show_judged(won.judge())
    if not await fits(window):
        yield question.id, "explanation"
    await bot.album.shoot(f"{question.kind}-solved", 1)
    window.hide()
    codex.show_badges({won.chest: won})
    if not await fits(codex):
        yield question.id, "codex"
    await bot.album.shoot(f"{question.kind}-codex", 1)
    codex.hide()
