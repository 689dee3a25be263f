"""The Tea House in a room. The room orders and times the moves, and every game replays them.

Every game therefore holds both the jars and the scrolls, and only its screen hides one.
"""

from __future__ import annotations

from random import Random

from numerola.rules.rooms import limits
from numerola.rules.rooms.place import Broadcast, Illegal, Json, Step
from numerola.rules.teahouse.commands import Refusal, Tick
from numerola.rules.teahouse.dealing import deal
from numerola.rules.teahouse.reducer import apply
from numerola.rules.teahouse.setup import Difficulty, TeaSetup
from numerola.rules.teahouse.state import TeaPhase
from numerola.rules.teahouse.team.moves import read_move, shelf_in
from numerola.rules.teahouse.team.packing import pack, unpack

_LONGEST_TICK = 1.0
"""A longer silence is the network's fault, and does not heat the kettle."""
_TIMER_SCALES = (0, 1, 2)


class TeaRoom:
    """`seats` holds the members' ids by player, so the last of them is the spotter."""

    def begin(self, seed: int, members: tuple[int, ...]) -> Json:
        table: Json = {"game": None, "seats": [], "wishes": {}, "deals": 0, "clock": 0.0}
        return {**table, "seed": seed, "online": list(members)}

    def snapshot(self, state: Json, member: int, now: float) -> Json:
        return {"game": state["game"], "seats": state["seats"]}

    def apply(self, state: Json, member: int, payload: Json, now: float) -> Step | Illegal:
        if payload.get("do") == "ready":
            return _wish(state, member, payload, now)
        if not _under_way(state) or member not in state["seats"]:
            return Illegal("not playing")
        if payload.get("do") == "call":
            return _call(state, member, payload)
        return _move(state, state["seats"].index(member), payload, now)

    def regroup(self, state: Json, members: tuple[int, ...], now: float) -> Step:
        """Somebody who only watches takes over from a player who is away."""
        state = {**state, "online": list(members)}
        if not _under_way(state):
            return _deal_if_all_are_ready(state, now)
        spare = iter(member for member in members if member not in state["seats"])
        seats = [it if it in members else next(spare, it) for it in state["seats"]]
        return {**state, "seats": seats}, [Broadcast({"seats": seats})]


def _under_way(state: Json) -> bool:
    game = state["game"]
    return game is not None and TeaPhase[game["phase"]] not in (TeaPhase.WON, TeaPhase.LOST)


def _wish(state: Json, member: int, payload: Json, now: float) -> Step | Illegal:
    kinds, timer = payload.get("difficulty"), payload.get("timer")
    if kinds not in [it.value for it in Difficulty] or timer not in _TIMER_SCALES:
        return Illegal("no such game")
    if _under_way(state):
        return Illegal("already playing")
    wishes = {it: wish for it, wish in state["wishes"].items() if int(it) in state["online"]}
    return _deal_if_all_are_ready({**state, "wishes": {**wishes, str(member): [kinds, timer]}}, now)


def _deal_if_all_are_ready(state: Json, now: float) -> Step:
    """Take the first member's difficulty and the kindest timer, and change the spotter."""
    online, deals = sorted(state["online"]), state["deals"]
    if len(online) < limits.FEWEST_PLAYERS or any(str(it) not in state["wishes"] for it in online):
        return state, []
    kinds, timers = zip(*(state["wishes"][str(it)] for it in online), strict=True)
    setup = TeaSetup(len(online), Difficulty(kinds[0]), spotter=True)
    timer = 0 if 0 in timers else int(max(timers))
    game = deal(setup, Random(f"{state['seed']}/teahouse/{deals}"), timer)
    cut = (deals + 1) % len(online)
    table = {"game": pack(game), "seats": online[cut:] + online[:cut]}
    return {**state, **table, "wishes": {}, "deals": deals + 1, "clock": now}, [Broadcast(table)]


def _call(state: Json, member: int, payload: Json) -> Step | Illegal:
    shelf, playing = shelf_in(payload), state["game"]["phase"] == TeaPhase.PLAYING.name
    if shelf is None or not playing or member != state["seats"][-1]:
        return Illegal("no call")
    return state, [Broadcast({"do": "call", "jar": shelf.number})]


def _move(state: Json, player: int, payload: Json, now: float) -> Step | Illegal:
    if (command := read_move(payload, player)) is None:
        return Illegal("no such move")
    # A spotter cannot turn jars, so the kettle waits for somebody who can.
    manned = any(member in state["online"] for member in state["seats"][:-1])
    seconds = min(max(now - state["clock"], 0.0), _LONGEST_TICK) if manned else 0.0
    game = unpack(state["game"])
    for each in (Tick(seconds), command):
        if isinstance(outcome := apply(game, each), Refusal):
            return Illegal(outcome.name)
        game = outcome.game
    news = {"seconds": seconds, "player": player, "do": payload["do"]}
    if shelf := shelf_in(payload):
        news["jar"] = shelf.number
    return {**state, "game": pack(game), "clock": now}, [Broadcast(news)]
