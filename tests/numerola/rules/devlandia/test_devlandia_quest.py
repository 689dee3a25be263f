from dataclasses import dataclass, replace
from functools import partial

import pytest

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia import events, talk, things
from numerola.rules.devlandia.bearings import bearing
from numerola.rules.devlandia.challenge import Judged
from numerola.rules.devlandia.clock import DAY_SECONDS, DayClock, DayPhase
from numerola.rules.devlandia.commands import (
    Eat,
    PassTime,
    Refusal,
    Revive,
    StepAway,
    Submit,
    Use,
    Walk,
    Work,
)
from numerola.rules.devlandia.questions import draw_question
from numerola.rules.devlandia.reducer import apply, begin
from numerola.rules.devlandia.state import QUEST, ExplorerClass, Feat, Food, Region
from numerola.rules.journey.profile import Profile
from numerola.rules.text import msg
from numerola.rules.topdown.plan import Spot
from numerola.services.content import load_content
from numerola.services.devlandia_chests import load_chests
from numerola.services.saves.profiles import dump_profile, load_profile

HERE = Spot(1.5, 1.5)


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    place: str = "palm"

    def judge(self):
        return Judged(self.verdict, msg("OK"))

    def missed(self):
        return self


RIGHT = (Work(Answer(Verdict.RIGHT)), Submit(), StepAway())
WRONG = (Work(Answer(Verdict.WRONG)), Submit())


def new_game(seed=1):
    return begin(seed, ExplorerClass.MAGE, partial(draw_question, load_chests()))


def play(game, *commands, gentle=False):
    for command in commands:
        game = apply(game, command, gentle).game
    return game


def test_a_seed_decides_the_whole_game():
    assert new_game(3) == new_game(3)
    assert new_game(3).locks != new_game(4).locks


def test_the_quest_goes_step_by_step_and_ada_has_a_hint_for_each():
    game = new_game()
    steps = [
        (Use("Gate"), *RIGHT),
        (Use("Tower"), *RIGHT),
        (Use("RiverSurvey"),),
        (Walk(Region.FOREST, HERE), Use("Cache"), StepAway()),
        (Use("Cache"), *RIGHT),
        (Walk(Region.ISLAND, HERE), Use("DigWell"), Use("DigPalm")),
    ]
    hints = set()
    for feat, commands in zip(QUEST, steps, strict=True):
        assert game.shared.next_step is feat
        hints.add(talk.ada(game))
        game = play(game, *commands)
    assert game.won
    assert len(hints) == 6


def test_no_step_can_be_skipped():
    game = new_game()
    for command in (Use("Tower"), Use("RiverSurvey"), Use("Ada"), Walk(Region.ISLAND, HERE)):
        assert apply(game, command) is Refusal.OUT_OF_REACH
    assert play(game, Walk(Region.FOREST, HERE), Use("Cache")).shared.feats == set()
    early = play(game.having(Feat.TOWER), Walk(Region.ISLAND, HERE), Use(things.treasure(game)))
    assert not early.won


def test_a_badge_is_personal_and_the_archive_is_shared():
    game = play(new_game(), Walk(Region.VILLAGE, HERE))
    assert apply(game, Use("ChestCsharp")) is Refusal.OUT_OF_REACH
    opened = play(game, Use("Keypad"), *RIGHT)
    earned = play(opened, Use("ChestCsharp"), *RIGHT)
    assert earned.shared == opened.shared
    assert earned.shared.feats == {Feat.ARCHIVE}
    assert list(earned.explorer.badges) == ["csharp"]


@pytest.mark.parametrize(
    ("verdict", "gentle", "hearts"),
    [(Verdict.WRONG, False, 4), (Verdict.WRONG, True, 5), (Verdict.AGAIN, False, 5)],
)
def test_only_a_wrong_answer_takes_a_heart(verdict, gentle, hearts):
    game = play(new_game(), Use("Gate"), Work(Answer(verdict)), Submit(), gentle=gentle)
    assert game.explorer.hearts == hearts


def test_the_river_takes_a_heart_every_four_and_a_half_seconds():
    tick = PassTime(0.25, on_the_river=True)
    hearts = [play(new_game(), *[tick] * ticks).explorer.hearts for ticks in (17, 18, 35, 36)]
    assert hearts == [5, 4, 4, 3]
    assert play(new_game(), *[tick] * 36, gentle=True).explorer.hearts == 5


def test_an_open_window_stops_time():
    assert apply(play(new_game(), Use("Gate")), PassTime(9, True)) is Refusal.WINDOW_OPEN


def test_the_last_heart_closes_the_window_and_the_drone_revives():
    game = play(new_game(), Use("Keeper"), Walk(Region.BEACH, HERE), Use("Lamp"), *WRONG * 4)
    fall = apply(game, Submit())
    assert events.Downed() in fall.events
    assert fall.game.explorer.window is None
    assert apply(fall.game, Eat()) is Refusal.DOWN
    me = play(fall.game, Revive(HERE)).explorer
    assert (me.hearts, me.region, me.bag) == (5, Region.PEAKS, (Food.SOUP,))


def test_food_heals_one_heart_and_is_kept_at_full_health():
    assert apply(new_game(), Eat()) is Refusal.NO_FOOD
    game = play(new_game(), Use("Keeper"), Use("Keeper"))
    assert apply(game, Eat()) is Refusal.NOT_HUNGRY
    me = play(game.with_explorer(hearts=2), Eat()).explorer
    assert (me.hearts, me.bag) == (3, ())


@pytest.mark.parametrize(
    ("region", "person", "find", "food"),
    [
        (Region.FOREST, "Ranger", "Mushroom", Food.STEW),
        (Region.DESERT, "Nomad", "Jar", Food.WATERSKIN),
    ],
)
def test_three_finds_earn_one_reward(region, person, find, food):
    game = play(new_game(), Walk(region, HERE), Use(f"{find}1"), Use(f"{find}2"), Use(person))
    assert game.explorer.bag == ()
    assert play(game, Use(f"{find}3"), Use(person), Use(person)).explorer.bag == (food,)


def test_the_day_turns_to_dusk_and_night_and_back():
    phases = [DayClock(seconds).phase for seconds in (0, 250, 300, DAY_SECONDS)]
    assert phases == [DayPhase.DAY, DayPhase.DUSK, DayPhase.NIGHT, DayPhase.DAY]


def test_a_game_is_saved_whole_and_an_impossible_one_is_dropped():
    profile = Profile("Kai", 1, devlandia=play(new_game(), PassTime(1), Use("ChestCss")))
    assert load_profile(dump_profile(profile), load_content()).profile == profile
    edited = replace(profile, devlandia=profile.devlandia.with_explorer(window="nothing"))
    loaded = load_profile(dump_profile(edited), load_content())
    assert loaded.profile.devlandia is None
    assert loaded.remarks


def test_the_drone_points_to_the_next_thing_or_to_the_road_there():
    def way(done, region):
        game = new_game().with_explorer(region=region)
        for feat in QUEST[:done]:
            game = game.having(feat)
        return bearing(game)

    assert [way(done, Region.PEAKS) for done in range(4)] == [
        *("Gate", "Tower", "RiverSurvey"),
        Region.FOREST,
    ]
    assert way(0, Region.HALL) is Region.VILLAGE
    assert [way(5, region) for region in (Region.DESERT, Region.FOREST, Region.BEACH)] == [
        *(Region.FOREST, Region.BEACH, Region.ISLAND)
    ]
    assert way(5, Region.ISLAND) is None
    assert way(6, Region.PEAKS) is None


@pytest.mark.parametrize(("bag", "advice"), [((), "soup"), ((Food.HERB,), "Eat something")])
def test_the_warning_of_low_health_suits_the_bag(bag, advice):
    game = play(new_game().with_explorer(hearts=3, bag=bag), Use("Gate"), WRONG[0])
    assert advice in str(apply(game, Submit(), False).events)


def test_the_goal_keeps_what_the_scroll_said():
    game = new_game()
    for feat in QUEST[:-1]:
        assert game.locks.cipher.place not in game.goal.id
        game = game.having(feat)
    assert game.locks.cipher.place in game.goal.id
