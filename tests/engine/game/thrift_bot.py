"""Draws the world map and the Notebook with the cheaper shader and without, and compares."""

from godot import RID, Control, Key, Label, PanelContainer, RenderingServer, Vector2i
from numerola.bots.bot import Bot
from numerola.bots.running import run_bot
from numerola.nodes.resources import add_scene, descendants_of
from numerola.nodes.ui.large_panel import LargePanel
from numerola.rules.journey.profile import Profile


def start(session):
    run_bot(session, play(Bot(session)))


async def play(bot):
    root = bot.hands.tree.root
    RenderingServer.render_loop_enabled = False
    bot.session.profile = Profile("Ada", 1, place=None)
    await bot.curtain.go_on()
    await bot.hands.press(Key.KEY_N)
    await bot.hands.wait(30)

    def picture():
        RenderingServer.force_draw(False, 0.0)
        return root.get_texture().get_image().get_data()

    cheap = picture()
    shader = root.get_node("Thrift")._material.shader
    code = shader.code
    shader.code = "shader_type canvas_item; void fragment() { COLOR.r = 0.0; }"
    assert picture() != cheap
    for item in root.find_children("*", "CanvasItem", True, False):
        if item.material is None:
            RenderingServer.canvas_item_set_material(item.get_canvas_item(), RID())
    assert picture() == cheap
    shader.code = code

    sheet = add_scene(bot.curtain, "ui/puzzle_panel", Control)
    sheet.show()
    await bot.hands.wait(3)
    sliced = picture()
    for panel in descendants_of(sheet, PanelContainer):
        if isinstance(panel, LargePanel):
            RenderingServer.free_rid(panel._middle)
            panel.queue_redraw()
            panel.set_script(None)
    await bot.hands.wait(3)
    assert sliced == picture() != cheap

    def filters():
        return {label.texture_filter for label in root.find_children("*", "Label", True, False)}

    root.size = Vector2i(800, 450)
    await bot.hands.wait(3)
    assert filters() == {Label.TEXTURE_FILTER_LINEAR}, "small text loses rows at this size"
    root.size = Vector2i(1366, 768)
    await bot.hands.wait(2)
    assert filters() == {Label.TEXTURE_FILTER_LINEAR}, "stems are uneven at this size"
    root.size = Vector2i(1280, 720)
    await bot.hands.wait(3)
    assert filters() == {Label.TEXTURE_FILTER_PARENT_NODE}
    return "thrift: passed"
