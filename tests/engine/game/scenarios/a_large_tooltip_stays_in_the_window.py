from dataclasses import replace

from godot import Button, Label, Rect2, Vector2
from numerola.bots import front_door
from numerola.bots.bot import Bot
from numerola.bots.running import run_bot


def start(session):
    run_bot(session, play(Bot(session)))


async def play(bot):
    session, root = bot.session, bot.hands.tree.root
    title = await front_door.reach_title(bot.hands, session)
    session.change_settings(replace(session.settings, text_scale=2.0))
    window, button = root.get_visible_rect(), Button()
    button.tooltip_text = "Notebook"
    title.add_child(button)
    for corner in (Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)):
        button.global_position = (window.size - button.size) * corner
        await bot.hands.hover(button.get_global_rect().get_center())
        await bot.hands.wait(60)
        (popup,) = root.get_embedded_subwindows()
        (words,) = [it for it in popup.get_children() if isinstance(it, Label)]
        assert words.get_theme_font_size("font_size") >= 20
        assert window.encloses(Rect2(*popup.position, *popup.size)), corner
        await bot.hands.hover(window.get_center())
    return "scenario: passed"
