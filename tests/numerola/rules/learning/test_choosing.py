from dataclasses import replace
from random import Random

import boards
import pytest
from pupils import worked

from numerola.rules.chance import Stream
from numerola.rules.combat.focus import pose_riddle
from numerola.rules.combat.resolution import Resolution
from numerola.rules.combat.state import Charge
from numerola.rules.journey.trial import answered, begin_trial
from numerola.rules.learning import TopicRecord, place_of, topic_title, topics_in
from numerola.rules.learning.chart import MOST_STOPS, suggested, trail
from numerola.rules.mansion.hiding import begin_run
from numerola.rules.puzzles import TOPICS
from numerola.services.content import load_content
from numerola.services.places import load_atlas

TRIALS = {trial.id: trial for land in load_content().lands.values() for trial in land.trials}


def sit(trial, *answers, known=()):
    """An answer is `right`, `hinted` or `wrong`. Give the sitting and the questions' numbers."""
    sitting, asked = begin_trial(TRIALS[trial], Stream(1, "trial")), []
    for answer in answers:
        asked.append(len(sitting.trial.questions) if sitting.leaping else sitting.right + 1)
        assert sitting.puzzle.level == sitting.question.level
        attempt = worked(sitting.puzzle, answer != "wrong", answer == "hinted", Random(1))
        sitting = answered(sitting, attempt, known)
    return sitting.passed, asked


@pytest.mark.parametrize("trial", TRIALS)
def test_one_who_knows_the_topics_passes_in_two_questions(trial):
    assert sit(trial, "right", "right", known=TOPICS)[0]


def test_a_newcomer_can_leap_too():
    assert sit("gate", "right", "right") == (True, [1, 3])


def test_a_missed_leap_keeps_its_star_and_goes_on_in_order():
    assert sit("gate", "right", "wrong", "right", "right") == (True, [1, 3, 2, 3])


def test_a_hint_earns_a_star_but_no_leap():
    assert sit("gate", "hinted", "right", "right") == (True, [1, 2, 3])
    assert sit("gate", "right", "hinted", "right") == (True, [1, 3, 3])


def test_a_leap_skips_no_unknown_topic():
    assert sit("chancewood_unbind", "right", "right") == (False, [1, 2])


@pytest.mark.parametrize("trial", TRIALS)
def test_a_leap_needs_no_topic_that_only_its_own_trial_teaches(trial):
    others = {it.topic for name in TRIALS.keys() - {trial} for it in TRIALS[name].questions}
    assert sit(trial, "right", "right", known=others)[0]


def test_the_mansion_asks_a_met_topic_at_the_players_level():
    usual = begin_run(1, 1, "abcdefg").clues
    suited = begin_run(1, 1, "abcdefg", suited={usual[0].puzzle.topic: 3}).clues
    assert [it.puzzle.level for it in suited] == [3, *(it.puzzle.level for it in usual[1:])]


@pytest.mark.parametrize(("skill", "level"), [("mark", 3), ("shadow_step", 1)])
def test_only_an_untimed_focus_takes_the_players_level(skill, level):
    skill = load_content().skills[skill]
    battle = replace(boards.battle("Hs"), levels=((skill.focus.topics[0], 3),))
    work = Resolution(battle)
    pose_riddle(work, Charge(skill, skill.focus, battle.units[-1].id))
    assert work.battle.riddle.puzzles[0].level == level


def test_every_topic_has_a_name_and_a_stop_on_the_map():
    trails = {place: topics_in(place) for place in load_atlas().places}
    assert max(map(len, trails.values())) <= MOST_STOPS
    assert all(topic in trails[place_of(topic)] for topic in TOPICS)
    titles = [topic_title(topic) for topics in trails.values() for topic in topics]
    assert len(set(titles)) == len(titles)


def test_the_map_suggests_a_review_that_the_notebook_can_hold():
    due = TopicRecord(0.9, right=3, seen=1, due=2)
    knowledge = {"money": due, "area": replace(due, known=0.3, due=9), "chest:sql": due}
    assert suggested(trail("numerola", knowledge, (), today=5)).topic == "money"
    assert suggested(trail("numerola", knowledge, (), today=1)).topic == "area"
    assert not any(stop.due for stop in trail("devlandia", knowledge, (), today=5))
