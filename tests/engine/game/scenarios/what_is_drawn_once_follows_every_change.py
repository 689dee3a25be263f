"""A formula and a plot's ruling are kept between frames, but never once they are out of date."""

from dataclasses import replace
from random import Random

from godot import Control, Vector2
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lettering.faces import LIMIT
from numerola.nodes.puzzles.formula_view import FormulaView
from numerola.nodes.puzzles.plot_view import PlotView
from numerola.nodes.resources import add_scene
from numerola.rules.formulas import row
from numerola.rules.puzzles import Attempt, generate, submit


def start(session):
    run_bot(session, play(Playthrough(session)))


def scale_text(session, scale):
    session.change_settings(replace(session.settings, text_scale=scale))


async def a_plot_is_ruled_anew(bot, page):
    view, rulings = add_scene(page, "puzzles/plot_view", PlotView), []
    attempt = Attempt(generate("vector_sums", 1, Random(1)))
    view.ruling.draw.connect(lambda: rulings.append(view.ruling.size))
    for change in (
        lambda: view.show_attempt(attempt),
        lambda: view.set_size(Vector2(300, 220)),
        lambda: view.show_attempt(submit(attempt, "30", "en")[0]),
        lambda: scale_text(bot.session, 2.0),
    ):
        rulings.clear()
        change()
        await bot.hands.wait(3)
        assert rulings[-1] == view.size
        rulings.clear()
        await bot.hands.wait(30)
        assert not rulings, "an arrow grows over a ruling that stays"


async def a_formula_takes_the_size_that_its_row_allows(bot, page):
    view = add_scene(page, "puzzles/formula_view", FormulaView)
    view.size = Vector2(400, 0)
    view.show_formula(row("1 + 2"))
    await bot.hands.wait()
    assert {run.size for run in view._box.runs} == {2 * view.font_size}
    page.set_meta(LIMIT, 1.0)
    view.size += Vector2(0, 10)
    await bot.hands.wait()
    assert {run.size for run in view._box.runs} == {view.font_size}


async def play(bot):
    page = Control()
    bot.hands.tree.current_scene.add_child(page)
    await a_plot_is_ruled_anew(bot, page)
    await a_formula_takes_the_size_that_its_row_allows(bot, page)
    return "scenario: passed"
