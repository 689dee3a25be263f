from dataclasses import replace

from godot import Key
from numerola.bots.playthrough import Playthrough
from numerola.bots.running import run_bot
from numerola.nodes.lands.land_screen import LandScreen
from numerola.rules.journey.profile import Profile

ARROWS = (Key.KEY_UP, Key.KEY_RIGHT, Key.KEY_DOWN, Key.KEY_LEFT)


def start(session):
    run_bot(session, play(Playthrough(session)))


async def play(bot):
    hands, session = bot.hands, bot.session
    session.profile = Profile("Ada", 1, place=None)
    await bot.curtain.go_on()
    chart = hands.tree.current_scene
    assert chart.markers.keys() == chart.atlas.places.keys()
    assert chart.token.position == chart.markers["numerola"].camp_position
    assert (chart.chosen, chart.travel.text) == ("numerola", "Travel")
    await bot.album.shoot("map")

    await hands.push(chart.markers["bitforge"].button)
    assert "fog" in chart.advice.text
    assert not chart.travel.visible
    await hands.press(Key.KEY_ENTER)
    assert session.profile.place is None
    await bot.album.shoot("fog")
    await hands.press(Key.KEY_TAB)
    assert chart.open_notebook.has_focus()

    await arrows_reach_every_place(hands, chart)
    await the_road_is_only_advice(bot, chart)

    await hands.push(chart.markers["numerola"].button)
    await hands.press(Key.KEY_ENTER)
    while bot.curtain.drawn:
        await hands.wait()
    assert session.profile.place == "numerola"
    assert isinstance(hands.tree.current_scene, LandScreen)
    return "scenario: passed"


async def arrows_reach_every_place(hands, chart):
    reached = ["numerola"]
    for place in reached:
        for arrow in ARROWS:
            await hands.push(chart.markers[place].button)
            await hands.press(arrow)
            if chart.chosen not in reached:
                reached.append(chart.chosen)
    assert set(reached) == chart.markers.keys()


async def the_road_is_only_advice(bot, chart):
    bot.session.profile = replace(bot.session.profile, cleared=frozenset({"numerola"}))
    chart.show_atlas(replace(chart.atlas, built=frozenset({"numerola", "tidewatch", "eigenvale"})))
    assert [place for place, marker in chart.markers.items() if marker.flag.visible] == ["numerola"]

    await bot.hands.push(chart.markers["teahouse"].button)
    assert (chart.advice.text, chart.travel.visible) == ("This place is not open yet.", False)
    await bot.hands.push(chart.markers["tidewatch"].button)
    assert (chart.advice.visible, chart.travel.text) == (False, "Travel")
    await bot.hands.push(chart.markers["eigenvale"].button)
    assert chart.advice.text == "It is best to clear Tidewatch first."
    assert (chart.travel.text, chart.travel.has_focus()) == ("Travel anyway", True)
    await bot.album.shoot("anyway")
