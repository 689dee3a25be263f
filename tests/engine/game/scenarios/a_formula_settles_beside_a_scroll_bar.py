"""At some heights a page needs its bar only while the formula is wide. That must not hang."""

from godot import Control, ScrollContainer, Vector2
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.puzzles.formula_view import FormulaView
from numerola.nodes.resources import add_scene
from numerola.rules.formulas import Over, row


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    page = ScrollContainer()
    page.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
    bot.hands.tree.current_scene.add_child(page)
    view = add_scene(page, "puzzles/formula_view", FormulaView)
    view.size_flags_horizontal = Control.SIZE_EXPAND_FILL
    bars = set()
    for width in range(130, 200, 10):
        for height in range(24, 56):
            page.size = Vector2(width, height)
            view.show_formula(Over(row("12345 + 67890 + 12345"), row(2)))
            await bot.hands.wait()
            bars.add(page.get_v_scroll_bar().visible)
    assert bars == {False, True}
    return "scenario: passed"
