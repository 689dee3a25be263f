"""The engine's plan of the mansion is the one that `check` proves, and input can follow it."""

from godot import PackedScene, load
from numerola.bots.bot import Bot
from numerola.bots.hands import Hands
from numerola.bots.rambler import Rambler
from numerola.bots.running import run_bot
from numerola.services.paths import project_root
from numerola.services.topdown_maps import read_map

MAP = "scenes/mansion/map.tscn"


def start(session):
    run_bot(session, play(Bot(session).hands))


async def play(hands):
    view = load("res://scenes/topdown/topdown_view.tscn", PackedScene).instantiate()
    await hands.wait(5)
    hands.tree.change_scene_to_node(view)
    await hands.wait(60)
    view.enter(load(f"res://{MAP}", PackedScene).instantiate())
    assert view.zone.plan == read_map(project_root() / MAP).plan

    props, used = view.zone.props, []
    holders = [prop for prop in props.values() if prop.searchable] + [props["Door"]]
    view.pilot.allow(props.values())
    view.pilot.interacted.connect(lambda prop: used.append(prop.name))
    for mode in ("mouse", "keys"):
        for holder in holders:
            await Rambler(Hands(hands.tree, mode), view).use(holder)
            assert used == [holder.name], (mode, holder.name, used)
            used.clear()
    return "scenario: passed"
