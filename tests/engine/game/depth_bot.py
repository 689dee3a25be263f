"""Stands a hero all over the village, and compares the depth chart's work with a true y-sort."""

import numpy as np

from godot import (
    AnimatedSprite2D,
    CanvasItemMaterial,
    Node2D,
    PlaceholderTexture2D,
    RenderingServer,
    TileMapLayer,
)
from numerola.bots.bot import Bot
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.nodes.lands.party import EYE_LINE
from numerola.nodes.resources import add_scene, children_of, scene_path
from numerola.nodes.world.ambience import set_still
from numerola.nodes.world.board import Layer
from numerola.nodes.world.stand_ins import standing_in_for_sheets
from numerola.rules.journey.profile import Profile
from numerola.rules.routes import find_routes


def start(session):
    run_bot(session, play(Bot(session)))


async def play(bot):
    bot.session.profile = Profile("Ada", 1, place="numerola")
    await bot.curtain.go_on()
    screen = await bot.screen(LandScreen)
    view, hero, terrain = screen.view, screen.party.leader, screen.scene.terrain
    set_still(screen.scene.map, True)
    cells = [*sorted(find_routes(terrain, [hero.cell]).costs)[::23], hero.cell]

    async def picture(cell):
        hero.place(terrain, cell)
        for sprite in view.world.find_children("*", "AnimatedSprite2D", True, False):
            assert isinstance(sprite, AnimatedSprite2D)
            sprite.stop()
        view.look_at(hero.body, EYE_LINE, at_once=True)
        await bot.hands.wait(2)
        RenderingServer.force_draw(False, 0.0)
        image = view.viewport.get_texture().get_image()
        whole = np.frombuffer(image.get_data(), np.uint8).reshape(image.get_height(), -1, 4)
        x, y = map(int, hero.sprite.get_global_transform_with_canvas().origin)
        return whole[y - 32 : y + 8, x - 16 : x + 16, :3].astype(int)

    def unlike(first, second):
        return int((abs(first - second).max(axis=2) > 48).sum())

    traced = [await picture(cell) for cell in cells]
    hero.show_through(False)
    charted = [await picture(cell) for cell in cells]

    view.board.paint_all(Layer.MARK, cells[-1].shifted(-1, -1).block(3), "blast")
    assert unlike(await picture(cells[-1]), charted[-1]) > 20, "a new marker is not shown at once"
    view.board.clear()

    hero.body.material = None
    in_front = [await picture(cell) for cell in cells]
    for layer in children_of(view.stills.tiles, TileMapLayer):
        layer.reparent(screen.scene.map)
    view.stills.picture.z_index = -1
    true = [await picture(cell) for cell in cells]
    assert sum(unlike(*pair) > 60 for pair in zip(in_front, true, strict=True)) >= 3
    wrong = {cell: unlike(a, b) for cell, a, b in zip(cells, charted, true, strict=True)}
    assert not any(wrong.values()), wrong
    for whole, cut, faint in zip(in_front, charted, traced, strict=True):
        hidden, shown = unlike(whole, cut), unlike(faint, cut)
        assert hidden < 100 or shown > hidden / 4, "a hidden hero leaves no silhouette"
    take_a_designers_map(view)
    leave_sheets_on_the_disk(view)
    return "depth: passed"


def take_a_designers_map(view):
    """A layer that is left on the map would be drawn over every other, or behind their picture."""
    painted = add_scene(view.world, "lands/numerola/map", Node2D, keep=False)
    grouped, lowered, dyed = map(painted.get_node, ("Ground1", "Cover1", "Scenery1"))
    grouped.reparent(painted.get_node("Lamps"))
    lowered.z_index = -1
    dyed.material = dye = CanvasItemMaterial()
    view.flats.take_from(painted, view.bounds)
    assert {it.get_parent() for it in (grouped, lowered, dyed)} == {view.stills.tiles}
    assert dyed.material == dye


def leave_sheets_on_the_disk(view):
    """A layer that a designer has hidden is not repacked, and may be shown later."""
    name = "lands/numerola/marsh_map"
    with standing_in_for_sheets(scene_path(name)):
        painted = add_scene(view.world, name, Node2D, keep=False)
        hidden = children_of(painted, TileMapLayer)[-1]
        hidden.hide()
        atlas = hidden.tile_set.get_source(0)
        assert isinstance(atlas.texture, PlaceholderTexture2D), "the sheet was loaded with the map"
        view.flats.take_from(painted, view.bounds)
    assert atlas.texture.get_image().get_used_rect().has_area(), "the hidden layer has no picture"
