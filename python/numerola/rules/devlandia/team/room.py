"""Devlandia in a room: the authority on the clock, the feats and gifts of food.

It checks a feat's answer and its order in the quest, but takes a player's word for their position,
bag and badges. The seed is no secret, so a changed game could work out an answer.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from numerola.rules.devlandia.state import CHESTS, Feat, Food, Region
from numerola.rules.devlandia.team.feats import proves
from numerola.rules.devlandia.team.news import (
    BESIDE_TILES,
    GIFT_SECONDS,
    GiftFate,
    Mate,
    News,
    Whereabouts,
)
from numerola.rules.rooms.place import Broadcast, Illegal, Json, Step

_LAG_TILES = 1.5
"""How far two explorers may have drifted apart while an offer was on its way."""
_FEATS = {feat.name.lower(): feat for feat in Feat}
_FOODS = {food.value: food for food in Food}
_UNREADABLE, _NOT_PROVED = Illegal("unreadable"), Illegal("not proved")


@dataclass(frozen=True)
class _Quest:
    seed: int
    news: News = field(default_factory=News)
    began: float | None = None
    """When the first explorer arrived, which starts the clock."""
    gave: dict[str, float] = field(default_factory=dict)
    """When each member last gave food."""

    def to_json(self) -> Json:
        return {**vars(self), "news": self.news.to_json()}

    @classmethod
    def from_json(cls, data: Json) -> _Quest:
        return cls(data["seed"], News.from_json(data["news"]), data["began"], data["gave"])

    def at(self, now: float) -> _Quest:
        began, seconds = _clock(self.began, self.news.seconds, now)
        return replace(self, began=began, news=replace(self.news, seconds=seconds))

    def mate(self, member: int) -> Mate:
        return self.news.mates.get(member, Mate())

    def having(self, member: int, mate: Mate) -> _Quest:
        return replace(self, news=replace(self.news, mates={**self.news.mates, member: mate}))


class DevlandiaRoom:
    """Every broadcast and snapshot is a `News`."""

    def begin(self, seed: int, members: tuple[int, ...]) -> Json:
        return _Quest(seed, News(mates=dict.fromkeys(members, Mate()))).to_json()

    def apply(self, state: Json, member: int, payload: Json, now: float) -> Step | Illegal:
        if "walk" in payload:
            return _walk(state, member, payload["walk"], now)
        before = _Quest.from_json(state).at(now)
        after = _do(before, member, payload, now)
        if isinstance(after, Illegal):
            return after
        mates = after.news.mates.items()
        changed = {it: mate for it, mate in mates if it == member or mate != before.mate(it)}
        return after.to_json(), [Broadcast(replace(after.news, mates=changed).to_json())]

    def regroup(self, state: Json, members: tuple[int, ...], now: float) -> Step:
        """An absent explorer is nowhere, and is remembered only for their food and badges."""
        quest = _Quest.from_json(state)
        mates = {
            member: replace(mate, at=None)
            for member, mate in quest.news.mates.items()
            if mate.offers or mate.received or mate.badges
        } | {member: quest.mate(member) for member in members}
        return replace(quest, news=replace(quest.news, mates=mates)).to_json(), []

    def snapshot(self, state: Json, member: int, now: float) -> Json:
        return _Quest.from_json(state).at(now).news.to_json()


def _do(quest: _Quest, member: int, deed: Json, now: float) -> _Quest | Illegal:
    me = quest.mate(member)
    match deed:
        case {"achieve": str(feat), "answer": answer} if feat in _FEATS:
            return _achieve(quest, member, _FEATS[feat], answer)
        case {"badge": str(chest)} if chest in CHESTS:
            return quest.having(member, replace(me, badges=me.badges | {chest}))
        case {"give": str(food), "to": int(to), "number": int(number)} if (
            food in _FOODS and to != member and number <= me.offers + 1
        ):
            return (
                quest if number <= me.offers else _give(quest, member, int(to), _FOODS[food], now)
            )
    return _UNREADABLE


def _walk(state: Json, member: int, to: object, now: float) -> Step | Illegal:
    """Most of a server's work is footsteps, so this changes the JSON without building a quest."""
    try:
        at = Whereabouts.from_json(to)
    except ValueError:
        return _UNREADABLE
    news, key = state["news"], str(member)
    if at.region is Region.ISLAND and Feat.TOWER.name.lower() not in news["feats"]:
        return _NOT_PROVED
    began, seconds = _clock(state["began"], news["seconds"], now)
    moved = {key: {**(news["mates"].get(key) or Mate().to_json()), "at": at.to_json()}}
    told = {**news, "seconds": seconds, "mates": moved}
    kept = {**told, "mates": news["mates"] | moved}
    return {**state, "began": began, "news": kept}, [Broadcast(told)]


def _clock(began: float | None, seconds: float, now: float) -> tuple[float, float]:
    """When the quest began, and its time now, which never runs backwards."""
    began = now if began is None else began
    return began, max(seconds, round(now - began, 2))


def _achieve(quest: _Quest, member: int, feat: Feat, answer: object) -> _Quest | Illegal:
    feats = quest.news.feats
    if feat in feats:
        return quest
    if not proves(answer, feat, quest.seed, feats):
        return _NOT_PROVED
    return replace(quest, news=replace(quest.news, feats={**feats, feat: member}))


def _give(quest: _Quest, member: int, to: int, food: Food, now: float) -> _Quest:
    me, friend, last = quest.mate(member), quest.mate(to), quest.gave.get(str(member))
    if not (me.at and me.at.near(friend.at, BESIDE_TILES + _LAG_TILES)):
        fate = GiftFate.TOO_FAR
    elif last is not None and now - last < GIFT_SECONDS:
        fate = GiftFate.TOO_SOON
    else:
        fate = GiftFate.GIVEN
        received = {**friend.received, food: friend.received.get(food, 0) + 1}
        quest = quest.having(to, replace(friend, received=received, giver=member))
        quest = replace(quest, gave={**quest.gave, str(member): now})
    return quest.having(member, replace(me, offers=me.offers + 1, fate=fate))
